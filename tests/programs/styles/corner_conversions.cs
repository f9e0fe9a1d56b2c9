// Implicit conversions happen at every place that takes a value, and explicit ones truncate.
class Program
{
    enum Level { Zero, One, Two }
    static double field = 'A';
    static long Widen(int x) { return x; }
    static object Box(char c) => c;
    static double Half(double x = 3) => x / 2;
    static void Show(object o) => Console.Write(o + ":" + o.GetType().Name + " ");

    static void Main()
    {
        int i = 70000, minus = -1;
        long wide = 0x1_2345_6789;
        double d = -7.9;
        char c = 'x';
        Show(field); Show(Widen(c)); Show(Box(c)); Show(Half()); Show(Half(c));
        Console.WriteLine();
        Show((int)(char)i); Show((int)(char)minus); Show((int)wide); Show((int)(char)wide);
        Show((int)d); Show((long)-d); Show((char)(d + 73)); Show((double)c);
        Console.WriteLine();
        Show((Level)2L); Show((Level)1.9); Show((double)Level.Two); Show((long)Level.One); Show((Level)c);
        Console.WriteLine();
        Show(new[] { 1, 2L }[0]); Show(new[] { 'a', 1 }[0]); Show(new[] { 1, 0.5, 'c' }[2]);
        Show(new double[] { c, i, wide }[1]); Show(new object[] { 1, 2L }[1]);
        Console.WriteLine();
        Show(i > 0 ? 1 : 2.5); Show(i > 0 ? 'a' : 0); Show(i > 0 ? (object)1 : "s"); Show(i < 0 ? null : "s");
        object either = i > 0 ? 1 : "one";
        Show(either);
        Console.WriteLine();

        Show((int)d * 2); Show((int)(d * 2)); Show((long)i * i); Show((long)(i * i)); Show((double)1 / 2);
        Show((i) - 1); Show((int)-d); Show((Level)(-1)); Show((i) + (minus));
        Console.WriteLine();

        int[] cells = new int[3L];
        cells[1L] = 5;
        cells['\x02'] = 6;
        Func<int, double> asDouble = x => x;
        Func<object> asObject = () => 5;
        Show(cells[wide - wide + 1]); Show(asDouble(3) / 2); Show(asObject());
        foreach (double each in cells) Show(each / 4);
        foreach (int each in new[] { 1.9, -2.9 }) Show(each);
        foreach (int each in "hi") Show(each);
        Console.WriteLine();

        object boxed = 1;
        Show((Level)boxed); Show((int)(object)Level.Two); Show((long)(int)boxed);
        try { Show((long)boxed); } catch (InvalidCastException) { Show("no long"); }
        try { Show((int)(object)c); } catch (InvalidCastException) { Show("no int"); }
        try { Show((int)(object)null); } catch (NullReferenceException) { Show("no box"); }
        try { foreach (string s in new object[] { "a", 1 }) Show(s); }
        catch (InvalidCastException) { Show("no string"); }
        Console.WriteLine();
    }
}
