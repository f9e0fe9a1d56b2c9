// refuse: 2 width
Area(1, width: 2);
static int Area(int width, int height = 1) => width * height;
