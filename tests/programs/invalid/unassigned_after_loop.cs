// refuse: 5 last
int last;
for (int i = 0; i < 3; i++)
    last = i;
Console.WriteLine(last);
