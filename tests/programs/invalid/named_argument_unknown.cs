// refuse: 2 heigth
Area(width: 1, heigth: 2);
static int Area(int width, int height) => width * height;
