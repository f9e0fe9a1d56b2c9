// 16 bytes go to the header and the type, and 8 to Position, which leaves room for one field.

class Pixel : Dot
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
