// refuse: 3 string
int count = 1;
if (count is string text) { }
