// The colours are in a static table, which is made before the harness starts.
// fails with: the heap is in use before any pixel is made

class Pixel : Dot
{
    static readonly byte[] table = new byte[3 * 4000];
    static int used;

    public Pixel(int red, int green, int blue)
    {
        table[used++] = (byte)red;
        table[used++] = (byte)green;
        table[used++] = (byte)blue;
    }

    public int Red => table[3 * Position];
    public int Green => table[3 * Position + 1];
    public int Blue => table[3 * Position + 2];
}
