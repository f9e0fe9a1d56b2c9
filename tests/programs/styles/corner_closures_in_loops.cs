// Which variables a loop shares among its closures, and which it makes afresh on each round.
class Program
{
    int total = 100;
    static readonly List<Func<int>> made = new List<Func<int>>();
    static Func<int, Func<int, int>> adder = a => b => a + b;

    static void Flush(string title)
    {
        Console.Write(title + ":");
        foreach (var f in made) Console.Write(" " + f());
        Console.WriteLine();
        made.Clear();
    }

    Program(int start) { made.Add(() => total += start++); start *= 2; }

    static void Bump(ref int x, Func<int> peek) { x += 5; Console.WriteLine("through ref: " + peek()); }

    static void Main()
    {
        for (int i = 0; i < 3; i++) made.Add(() => i);
        Flush("for");
        foreach (int i in new[] { 1, 2, 3 }) made.Add(() => i);
        Flush("foreach");
        for (int i = 0; i < 3; i++) { int copy = i; made.Add(() => copy++); made.Add(() => copy); }
        Flush("copy");
        for (int i = 0; i < 2; i++)
            for (int j = 0; j < 2; j++) { int both = i * 10 + j; made.Add(() => both * 100 + i * 10 + j); }
        Flush("nested");

        int round = 0;
        do
        {
            int fresh;
            made.Add(() => fresh = round);
            fresh = round * 7;
            if (round == 1) continue;
            made.Add(() => fresh);
        } while (++round < 3);
        made.RemoveAt(3);
        made.RemoveAt(0);
        Flush("do");

        for (int i = 0; i < 2; i++)
            try { throw new Exception(i == 0 ? "a" : "bb"); }
            catch (Exception e) { made.Add(() => e.Message.Length); }
        Flush("catch");
        for (int i = 0; i < 3; i++)
            switch (i)
            {
                case 0: int shared = 5; made.Add(() => shared); break;
                default: shared = i * 50; made.Add(() => shared); break;
            }
        Flush("switch");
        for (int i = 0; i < 6; i++) { Action skip = () => i++; skip(); int at = i; made.Add(() => at); }
        Flush("skipping");
        for (Func<int> f = () => 0; made.Count < 2; f = () => round) made.Add(f);
        Flush("iterator");

        new Program(4);
        made.Add(made[0]);
        Flush("constructor");
        Bump(ref round, () => round);
        Func<int> change = () => round = 1000;
        Console.WriteLine(round + change() + round + " " + adder(1)(2));
    }
}
