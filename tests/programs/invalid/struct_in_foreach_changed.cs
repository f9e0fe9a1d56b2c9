// refuse: 3 point
foreach (Point point in new Point[1])
    point.X = 1;
struct Point { public int X; }
