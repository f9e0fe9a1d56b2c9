// expect: clean
// Peterson's algorithm excludes under sequential consistency, and the volatiles order the counter.
using System.Diagnostics;

class Peterson
{
    static volatile bool wantsA, wantsB;
    static volatile int turn;
    static int count;

    static void A() { wantsA = true; turn = 1; while (wantsB && turn == 1) { } count++; wantsA = false; }
    static void B() { wantsB = true; turn = 0; while (wantsA && turn == 0) { } count++; wantsB = false; }

    static void Main()
    {
        var other = new Thread(() => { B(); B(); });
        other.Start();
        A();
        A();
        other.Join();
        Debug.Assert(count == 4);
    }
}
