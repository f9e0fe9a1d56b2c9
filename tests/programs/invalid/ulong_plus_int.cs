// refuse: 4 ulong
ulong total = 1;
int step = -1;
Console.WriteLine(total + step);
