// expect: clean
// Tickets are unique, and they are served one at a time.
using System.Diagnostics;

var counter = new TicketCounter();
Task.WaitAll(Task.Run(counter.Add), Task.Run(counter.Add), Task.Run(counter.Add));
Debug.Assert(counter.Total == 3);

sealed class TicketCounter
{
    int issued;
    volatile int serving = 1;
    public int Total { get; private set; }

    public void Add()
    {
        int mine = Interlocked.Increment(ref issued);
        while (serving != mine) Thread.Yield();
        Total++;
        serving = mine + 1;
    }
}
