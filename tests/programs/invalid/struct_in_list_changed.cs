// refuse: 3 copy
var points = new List<Point> { new Point() };
points[0].X = 1;
struct Point { public int X; }
