// refuse: 3 zero
const int Workers = 0;
Console.WriteLine(100 / Workers);
