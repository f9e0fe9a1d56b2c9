// refuse: 2 ==
Console.WriteLine(new Point() == new Point());
struct Point { }
