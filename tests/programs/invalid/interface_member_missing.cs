// refuse: 3 Area
interface IShape { double Area(); }
class Square : IShape { }
class Program { static void Main() { } }
