// refuse: 3 Shape
class Shape { }
struct Dot : Shape { }
class Program { static void Main() { } }
