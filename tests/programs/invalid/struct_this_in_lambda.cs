// refuse: 5 struct
struct Counter
{
    int count;
    public Func<int> Reader() => () => count;
    static void Main() { }
}
