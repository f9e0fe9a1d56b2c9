// 16 bytes go to the header and the type, which leaves room for one field.

class Pixel
{
    readonly int bits;

    public Pixel(int red, int green, int blue)
    {
        bits = red << 16 | green << 8 | blue;
    }

    public int Red => bits >> 16;
    public int Green => bits >> 8 & 255;
    public int Blue => bits & 255;
}

class Program
{
    static Pixel pixel;

    static void Main()
    {
        var made = new Pixel(255, 128, 1);
        if (made.Red == 255 && made.Green == 128 && made.Blue == 1)
            pixel = made;
        Done();
    }

    static void Done() { }
}
