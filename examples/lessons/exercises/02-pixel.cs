// Make a Pixel take 24 bytes. Each colour is from 0 to 255. Leave Program as it is.

class Pixel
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
