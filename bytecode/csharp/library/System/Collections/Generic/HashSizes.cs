// HashSizes.cs: the sizes that a hash table can have.
//
// They are prime, so that keys with a pattern, such as multiples of 8, still spread over all the buckets.
// After 3 and 7, each is the first prime that is a fifth larger than the one before. These are .NET's sizes,
// so a table grows, and a race on its growth can happen, at the same counts as there.
namespace System.Collections.Generic;

internal static class HashSizes
{
    const int LastStep = 7199369; // Above this, every prime is a size.

    internal static int AtLeast(int wanted)
    {
        if (wanted <= 3) return 3;
        if (wanted > LastStep) return PrimeFrom(wanted);
        int size = 7;
        while (size < wanted) size = PrimeFrom(size + size / 5 + 1);
        return size;
    }

    static int PrimeFrom(int start)
    {
        for (int odd = start | 1; ; odd += 2)
        {
            int divisor = 3;
            while (divisor <= odd / divisor && odd % divisor != 0) divisor += 2;
            if (divisor > odd / divisor) return odd;
        }
    }
}
