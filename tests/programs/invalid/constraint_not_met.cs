// refuse: 2 IComparable
Larger(new object(), new object());
static T Larger<T>(T a, T b) where T : IComparable<T> => a.CompareTo(b) > 0 ? a : b;
