// Local functions may be used before they appear, call each other, capture, and become delegates.
class Counter
{
    int count;
    static string Name() => "the method";

    public int Steps
    {
        get
        {
            return Twice() + count;
            int Twice() => ++count + ++this.count;
        }
    }

    static Func<int> MakeSequence(int start, int step)
    {
        return Next;
        int Next() { Advance(); return start; }
        void Advance() => start += step++;
    }

    static void Main()
    {
        int calls = 0;
        bool IsEven(int n) { calls++; return n == 0 || IsOdd(n - 1); }
        bool IsOdd(int n) => n != 0 && IsEven(n - 1);
        Console.WriteLine(IsEven(10) + " " + IsOdd(10) + " " + calls);

        void Swap(ref string a, ref string b) { var t = a; a = b; b = t; }
        void Split(int n, out int tens, out int ones, int radix = 10) { tens = n / radix; ones = n % radix; }
        string left = "L", right = "R";
        Swap(ref left, ref right);
        Split(47, out var high, out int low);
        Split(47, out calls, out _, 16);
        Console.WriteLine(left + right + high + low + calls);

        Func<int> one = MakeSequence(0, 1), two = MakeSequence(100, 10);
        Console.WriteLine($"{one()} {one()} {two()} {one()} {two()} {new Counter().Steps}");

        { Console.WriteLine(Name()); string Name() => "the local function"; }
        Console.WriteLine(Name());

        int Outer(int depth)
        {
            int mine = depth * 10;
            int Middle() { int Inner() => mine + depth + low; mine++; return Inner(); }
            return depth == 0 ? Middle() : Outer(depth - 1) * 100 + Middle();
        }
        Console.WriteLine(Outer(2));

        var actions = new Queue<Action>();
        foreach (string word in new[] { "first", "second" })
        {
            void Print() => Console.WriteLine(word + " " + high++);
            actions.Enqueue(Print);
            actions.Enqueue(() => { void Again() { Print(); } Again(); });
        }
        while (actions.Count > 0) actions.Dequeue()();

        int Shadow(int calls) { int low = calls * 2; return low; }
        Func<int, int> shadow = high => high + 1;
        Console.WriteLine(Shadow(21) + " " + shadow(1) + " " + low + " " + high);
    }
}
