// expect: clean
// A barrier's action runs once for each phase, after all have arrived and before any goes on.
using System.Diagnostics;

var reached = new int[2];
int phases = 0;
var barrier = new Barrier(2, _ => Debug.Assert(++phases == reached[0] && phases == reached[1]));
void Work(object me)
{
    for (int phase = 1; phase <= 2; phase++)
    {
        reached[(int)me] = phase;
        barrier.SignalAndWait();
        Debug.Assert(phases == phase);
    }
}
for (int i = 0; i < 2; i++) new Thread(Work).Start(i);
