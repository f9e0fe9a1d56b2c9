// refuse: 3 long
long total = 5;
int copy = total;
