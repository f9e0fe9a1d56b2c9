// It has one field, but that leads to a second object.
// fails with: a pixel takes 

class Pixel : Dot
{
    readonly int[] colours;

    public Pixel(int red, int green, int blue)
    {
        colours = new[] { red, green, blue };
    }

    public int Red => colours[0];
    public int Green => colours[1];
    public int Blue => colours[2];
}
