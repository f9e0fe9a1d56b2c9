// The source of format_2.sbc. Never build that again: it stands for the modules that users have
// stored. It has every display and all flags but two of format 2, and the library code that stands on the natives
// which 0.1.0 lacked.
using System;
using System.Collections.Concurrent;
using System.Threading;
using System.Threading.Tasks;

[Flags] enum Access { Read = 1, Write = 2 }
interface IShape { int Area(); }
record Square(int Side) : IShape { public int Area() => Side * Side; }
struct Point { public int X, Y; }
class Refusal : Exception { public override string ToString() => "refused in its own words"; }
class Mortal { ~Mortal() => Console.WriteLine("finalized"); }

static class Program
{
    [ThreadStatic] static int perThread;
    static readonly SemaphoreSlim permits = new SemaphoreSlim(0);

    static async Task<int> AfterPermit()
    {
        await permits.WaitAsync();
        return 42;
    }

    static void Values()
    {
        IShape shape = new Square(3);
        (int Count, string Name) pair = (2, "two");
        int? maybe = pair.Count;
        object access = Access.Read | Access.Write;
        ulong large = ulong.MaxValue;
        float third = 1f / 3;
        var point = new Point { X = 1, Y = 2 };
        Console.WriteLine($"{shape} {shape.Area()} {pair} {maybe} {access} {large} {third} {1.10m + 2} {point.X + point.Y}");
        var numbers = (int[])new[] { 1, 2, 3 }.Clone();
        Array.Copy(numbers, 0, numbers, 1, 2);
        Console.WriteLine(string.Join(",", numbers) + " " + new string("abc".ToCharArray(), 1, 2));
        try { throw new InvalidOperationException("filtered"); }
        catch (Exception e) when (e.Message == "another") { Console.WriteLine("wrong"); }
        catch (Exception e) when (e.Message == "filtered") { Console.WriteLine(e.Message); }
    }

    static void Numbers(double x)
    {
        foreach (double y in new[] {
                     Math.Floor(x), Math.Ceiling(x), Math.Truncate(x), Math.Round(x), Math.Round(x, MidpointRounding.AwayFromZero),
                     Math.Cbrt(x), Math.Exp(x), Math.Log(x), Math.Log2(x), Math.Log10(x), Math.Pow(x, 3), Math.IEEERemainder(x, 2),
                     Math.Sin(x), Math.Cos(x), Math.Tan(x), Math.Asin(x), Math.Acos(x), Math.Atan(x), Math.Atan2(x, 2),
                     Math.Sinh(x), Math.Cosh(x), Math.Tanh(x), Math.Asinh(x), Math.Acosh(1 + x), Math.Atanh(x) })
            Console.Write($"{y:F3} ");
        Console.WriteLine(BitConverter.Int64BitsToDouble(BitConverter.DoubleToInt64Bits(x) + 1) + " " + float.Parse("0.1"));
    }

    static void Threads()
    {
        perThread = 1;
        int seen = -1;
        var gate = new Lock();
        var thread = new Thread(() => { lock (gate) seen = perThread; });
        thread.Start();
        thread.Join();
        lock (thread) Console.WriteLine($"{seen} {thread.ThreadState} {Monitor.Wait(thread, 0)} {new Random().Next(1)}");

        Task<int> waiting = AfterPermit();
        Task.Run(() => permits.Release());
        Console.WriteLine(waiting.Result);

        var items = new BlockingCollection<int>();
        items.Add(7);
        items.CompleteAdding();
        try { while (true) Console.WriteLine(items.Take()); }
        catch (InvalidOperationException) { Console.WriteLine("no more"); }
    }

    static int Main(string[] args)
    {
        if (args.Length > 0) throw new Refusal();
        if (!Console.IsInputRedirected) Console.WriteLine(Console.KeyAvailable);
        CancellationToken.None.ThrowIfCancellationRequested();
        Values();
        Numbers(0.5);
        Threads();
        var mortal = new Mortal();
        GC.SuppressFinalize(mortal);
        GC.ReRegisterForFinalize(mortal);
        Console.WriteLine($"{GC.GetTotalMemory(true) > 0} {GC.CollectionCount(0) > 0} {DateTime.Now.Year >= 2025} {Console.IsInputRedirected}");
        GC.KeepAlive(mortal);
        return 7;
    }
}
