// refuse: 3 +
Add(1, 2);
static T Add<T>(T a, T b) => a + b;
