// refuse: 2 readonly
new Sprite().Place.X = 1;
struct Point { public int X; }
class Sprite { public readonly Point Place; }
