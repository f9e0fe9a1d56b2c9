// The check for lesson 2: 256 pixels must keep their colours, in 32 bytes each.
using static System.Diagnostics.Debug;

var pixels = new Pixel[256];
long before = GC.GetTotalMemory(true);
for (int i = 0; i < pixels.Length; i++)
    pixels[i] = new Pixel(i, 255 - i, i * 7 % 256) { Position = i };
long size = (GC.GetTotalMemory(true) - before) / pixels.Length;

for (int i = 0; i < pixels.Length; i++)
{
    Pixel pixel = pixels[i];
    Assert(pixel.Red == i && pixel.Green == 255 - i && pixel.Blue == i * 7 % 256,
           "a pixel has lost its colour");
    Assert(((Dot)pixel).Position == i, "a pixel has lost its position");
}

// The heap rounds each size up to a multiple of 16, so an object of 40 bytes takes 48.
Assert(size == 32, $"a pixel takes {size} bytes of the heap");

class Dot
{
    public int Position;
}

// This hides the library's class, so that Environment.Exit(0) is no way to pass.
namespace System { static class Environment { } }
