// The check for lesson 2: 4,000 pixels must keep their colours, in 32 bytes each. It needs
// --seed, since only the collector of a scheduled run counts bytes exactly.
using static System.Diagnostics.Debug;

// The colours need 12,000 bytes, so a heap this small has no table that is ready for them.
const int Count = 4000;
Assert(GC.GetTotalMemory(true) < 8000, "the heap is in use before any pixel is made");

// A new object's hash is a number that a Pixel cannot guess.
int[] Colours() =>
    Enumerable.Range(0, Count).Select(_ => new object().GetHashCode() % 256).ToArray();
int[] reds = Colours(), greens = Colours(), blues = Colours();

var pixels = new Pixel[Count];
Dot[] dots = pixels;
long before = GC.GetTotalMemory(true);
for (int i = 0; i < Count; i++)
    pixels[i] = new Pixel(reds[i], greens[i], blues[i]) { Position = i };
long size = (GC.GetTotalMemory(true) - before) / Count;

for (int i = 0; i < Count; i++)
{
    int red = pixels[i].Red, green = pixels[i].Green, blue = pixels[i].Blue;
    Assert((red, green, blue) == (reds[i], greens[i], blues[i]), "a pixel has lost its colour");
    Assert(dots[i].Position == i, "a pixel has lost its position");
}

// The heap rounds each size up to a multiple of 16, so an object of 40 bytes takes 48.
Assert(size == 32, $"a pixel takes {size} bytes of the heap");

class Dot
{
    public int Position;
}
