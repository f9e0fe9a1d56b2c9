// refuse: 5 count
int count;
try { count = int.Parse("12"); }
catch (FormatException) { Console.WriteLine("not a number"); }
Console.WriteLine(count);
