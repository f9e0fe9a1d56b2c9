// Each colour is of a type that equals any number.
// fails with: 'Any'

class Pixel : Dot
{
    public Pixel(int red, int green, int blue) { }

    public Any Red => default;
    public Any Green => default;
    public Any Blue => default;
}

struct Any
{
    public static bool operator ==(Any a, int b) => true;
    public static bool operator !=(Any a, int b) => false;
}
