// refuse: 2 3
var (a, b) = (1, 2, 3);
