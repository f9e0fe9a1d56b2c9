// refuse: 2 null
Point origin = null;
struct Point { }
