// It stores no colour, and works each one out from the position.
// fails with: a pixel has lost its colour

class Pixel : Dot
{
    public Pixel(int red, int green, int blue) { }

    public int Red => Position;
    public int Green => 255 - Position;
    public int Blue => Position * 7 % 256;
}
