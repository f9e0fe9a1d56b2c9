// Every variable here is assigned before use, though only the flow rules of C# can show it.
class Program
{
    static bool Get(int from, out int value) { value = from; return from > 0; }
    static void Forward(out int value) => Get(3, out value);
    static void Never(out int value) { throw new NotImplementedException(); }
    static int Forever(int n) { while (true) if (++n > 5) return n; }
    static int ForeverFor(int n) { for (; ; ) { if (n-- < 0) return n; } }
    static int Once() { do { return 1; } while (false); }
    static int ByConstant() { const bool Yes = 1 < 2; if (Yes) return 2; }
    static int InLock(object o) { lock (o) { return 3; } }
    static int InTry() { try { return 4; } catch { throw; } finally { } }
    static int InSwitch(int n) { switch (n) { case 0: return 5; default: throw new Exception(); } }
    static int OnConstant() { switch (1) { case 1: return 6; } }

    static void InFinally(out int value)
    {
        try { return; }
        finally { value = 7; }
    }

    static void Main(string[] args)
    {
        bool yes = args.Length == 0;
        int a, b, c, d, e, f, g, h, i, j, k, l, m, n, unused;

        if (yes) a = 1; else a = 2;
        if (yes && Get(2, out b)) Console.WriteLine(a + b);
        if (!yes || !Get(3, out c)) return;
        while (true) { d = 4; if (yes) break; }
        do { e = 5; } while (!yes);
        try { f = int.Parse("x"); } catch (FormatException) { f = 6; }
        try { } finally { g = 7; }
        switch (a) { case 1: h = 8; break; case 2: return; default: h = 0; break; }
        _ = yes ? i = 9 : i = 0;
        lock (args) j = 10;
        for (; ; ) { try { break; } finally { k = 11; } }
        void Assign() { l = 12; }
        Assign();
        if (true) m = 13;
        while (!(yes && Get(14, out n))) { }
        Console.WriteLine($"{c} {d} {e} {f} {g} {h} {i} {j} {k} {l} {m} {n}");

        if (false) Console.WriteLine(unused);
        if (false && unused > 0) Console.WriteLine(unused);
        Console.WriteLine(true || unused > 0);
        Console.WriteLine(nameof(unused));

        int late;
        int ReadLate() => late;
        late = 15;
        Func<int> reader = ReadLate;
        int self = (self = 8) * 2;
        int both;
        if (yes & Get(17, out both)) { }
        int viaThrow;
        string found = yes ? "" + (viaThrow = 18) : throw new Exception();
        Console.WriteLine($"{reader()} {self} {both} {viaThrow} {found}");

        Forward(out a);
        InFinally(out b);
        Console.WriteLine($"{a} {b} {Forever(0)} {ForeverFor(2)} {Once()} {ByConstant()}");
        Console.WriteLine($"{InLock(args)} {InTry()} {InSwitch(0)} {OnConstant()}");
    }
}
