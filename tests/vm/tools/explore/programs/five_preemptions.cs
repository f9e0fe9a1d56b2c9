// expect: assertion
// The observer sees 1, 2 and 3 only if the two threads alternate strictly.
using System.Diagnostics;

static class Gauge
{
    static volatile int level;

    static void Main()
    {
        new Thread(() => { for (int i = 1; i <= 8; i++) level = i; }).Start();
        int a = level, b = level, c = level;
        Debug.Assert(!(a == 1 && b == 2 && c == 3), "saw every early step");
    }
}
