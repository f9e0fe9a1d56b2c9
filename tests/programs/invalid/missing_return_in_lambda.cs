// refuse: 2 return
Func<int, int> sign = n => { if (n > 0) return 1; };
Console.WriteLine(sign(1));
