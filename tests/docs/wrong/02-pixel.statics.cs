// It has one field, since all pixels share their green and blue.
// fails with: a pixel has lost its colour

class Pixel : Dot
{
    readonly int red;
    static int green, blue;

    public Pixel(int red, int green, int blue)
    {
        this.red = red;
        Pixel.green = green;
        Pixel.blue = blue;
    }

    public int Red => red;
    public int Green => green;
    public int Blue => blue;
}
