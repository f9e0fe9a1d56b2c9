// Loops that end by storing an element, which the interpreter joins to the jump back: alone, nested, recursive, and throwing.
var flags = new bool[10];
var ints = new int[10];
var longs = new long[10];
int last = 9, step = 3;

void Fill(bool[] f, int[] n, long[] w, int limit, int by, bool truth)
{
    for (int i = 0; i <= limit; i++) f[i] = true;
    for (int i = 0; i < limit; i += by) f[i] = false;
    for (int i = 1; i < 3; i++) f[i] = truth;
    for (int i = 0; i <= 9; i++) n[i] = 7;
    for (int i = 1; i <= limit; i += by) n[i] = i;
    for (int i = 0; i < 9; i += by) w[i] = limit;
    for (int i = limit; i < limit; i++) w[i] = -1;
}
Fill(flags, ints, longs, last, step, false);
Console.WriteLine($"{string.Join(' ', flags)} | {string.Join(' ', ints)} | {string.Join(' ', longs)}");

static string Stops(int[] target, int limit)
{
    int i = 0;
    try
    {
        for (; i <= limit; i++) target[i] = 1;
        return $"ended at {i}";
    }
    catch (Exception e)
    {
        return $"{e.GetType().Name} at {i}";
    }
}
Console.WriteLine($"{Stops(ints, 9)}; {Stops(ints, 20)}; {Stops(null, 20)}");

static int Nest(int[] counts, int depth)
{
    for (int i = 0; i < 3; i++)
    {
        for (int k = 0; k <= i; k++) counts[k] = counts[k] + 1;
        if (i == 1) continue;
        counts[3 + depth] = depth == 0 ? counts[0] : Nest(counts, depth - 1);
    }
    return counts[1];
}
Array.Clear(ints);
Console.WriteLine($"{Nest(ints, 3)}: {string.Join(' ', ints)}");
