// refuse: 2 copy
new Sprite().Place.X++;
struct Point { public int X; }
class Sprite { public Point Place { get; set; } }
