// Make a Pixel take 32 bytes. It inherits one field from Dot, and each colour is from 0 to 255.

class Pixel : Dot
{
    readonly int red, green, blue;

    public Pixel(int red, int green, int blue)
    {
        this.red = red;
        this.green = green;
        this.blue = blue;
    }

    public int Red => red;
    public int Green => green;
    public int Blue => blue;
}
