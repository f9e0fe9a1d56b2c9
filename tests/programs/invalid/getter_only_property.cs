// refuse: 5 Size
class Buffer
{
    public int Size { get; }
    public void Grow() { Size = 8; }
    static void Main() { }
}
