// refuse: 3 bool?
string text = null;
if (text?.StartsWith("a")) { }
