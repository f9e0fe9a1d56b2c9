// Random.cs: pseudo-random numbers. The generator is SplitMix64, so a seed does not give .NET's sequence.
//
// As in .NET, a Random is not safe to use from two threads at once. Random.Shared is, and needs no lock,
// because it passes each call on to a Random that belongs to the calling thread.
namespace System;

public class Random
{
    static long made; // Counts unseeded Randoms, so that two made at the same moment differ.
    long state;

    [SeedsRandom] public Random() { state = Native.NowNs() * 31 + Interlocked.Increment(ref made); }
    public Random(int Seed) { state = Seed; }

    public static Random Shared => PerThread.Instance;

    sealed class PerThread : Random
    {
        internal static readonly Random Instance = new PerThread();
        [ThreadStatic] static Random own;

        PerThread() : base(0) { }
        internal override long NextBits() => (own ??= new Random()).NextBits();
    }

    // 64 random bits.
    internal virtual long NextBits()
    {
        long bits = state += unchecked((long)0x9E3779B97F4A7C15);
        bits = (bits ^ (bits >>> 30)) * unchecked((long)0xBF58476D1CE4E5B9);
        bits = (bits ^ (bits >>> 27)) * unchecked((long)0x94D049BB133111EB);
        return bits ^ (bits >>> 31);
    }

    public virtual int Next() => Between(0, int.MaxValue);
    public virtual int Next(int maxValue) => maxValue >= 0 ? Between(0, maxValue) : throw NegativeMax(maxValue);
    public virtual int Next(int minValue, int maxValue) => Between(minValue, maxValue);

    int Between(int minValue, int maxValue)
    {
        if (minValue > maxValue) throw EmptyRange();
        long bits = NextBits() >>> 1;
        return minValue == maxValue ? minValue : (int)(minValue + bits % ((long)maxValue - minValue));
    }

    public virtual long NextInt64() => NextInt64(0, long.MaxValue);

    public virtual long NextInt64(long maxValue) =>
        maxValue >= 0 ? NextInt64(0, maxValue) : throw NegativeMax(maxValue);

    public virtual long NextInt64(long minValue, long maxValue)
    {
        if (minValue > maxValue) throw EmptyRange();
        ulong count = (ulong)(maxValue - minValue);
        if (count == 0) return minValue;
        // Unless `count` divides 2^64, some remainders would be likelier than others. Skip the excess.
        ulong excess = (0 - count) % count, bits;
        do bits = (ulong)NextBits(); while (bits < excess);
        return minValue + (long)(bits % count);
    }

    // A double has 53 significant bits, and a float 24.
    protected virtual double Sample() => (NextBits() >>> 11) / (double)(1L << 53);
    public virtual double NextDouble() => Sample();
    public virtual float NextSingle() => (NextBits() >>> 40) / (float)(1 << 24);

    public virtual void NextBytes(byte[] buffer)
    {
        if (buffer == null) throw new ArgumentNullException("buffer");
        for (int i = 0; i < buffer.Length; i++) buffer[i] = (byte)NextBits();
    }

    // The Fisher-Yates shuffle.
    public void Shuffle<T>(T[] values)
    {
        if (values == null) throw new ArgumentNullException("values");
        for (int i = 0; i < values.Length - 1; i++)
        {
            int chosen = Next(i, values.Length);
            T displaced = values[i];
            values[i] = values[chosen];
            values[chosen] = displaced;
        }
    }

    public T[] GetItems<T>(T[] choices, int length)
    {
        if (choices == null) throw new ArgumentNullException("choices");
        if (length < 0) throw new ArgumentOutOfRangeException("length");
        if (choices.Length == 0) throw new ArgumentException("There is nothing to choose from.", "choices");
        var items = new T[length];
        for (int i = 0; i < length; i++) items[i] = choices[Next(choices.Length)];
        return items;
    }

    static Exception NegativeMax(long maxValue) =>
        new ArgumentOutOfRangeException("maxValue", "maxValue ('" + maxValue + "') must be a non-negative value.");

    static Exception EmptyRange() =>
        new ArgumentOutOfRangeException("minValue", "'minValue' cannot be greater than maxValue.");
}
