// refuse: 2 index
for (int index = 0; index < 3; index++) { }
int index = 0;
