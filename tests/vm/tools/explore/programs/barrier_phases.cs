// expect: clean
// A barrier separates each phase of writing from each phase of reading.
using System.Diagnostics;

var barrier = new Barrier(3);
var cells = new int[3];
void Work(object argument)
{
    int me = (int)argument;
    for (int round = 1; round <= 2; round++)
    {
        cells[me] = round;
        barrier.SignalAndWait();
        Debug.Assert(cells[(me + 1) % 3] == round);
        barrier.SignalAndWait();
    }
}
for (int i = 0; i < 3; i++) new Thread(Work).Start(i);
