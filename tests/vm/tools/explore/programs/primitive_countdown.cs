// expect: clean
// A countdown is set only by its last signal, and exactly one Signal says so.
using System.Diagnostics;

var countdown = new CountdownEvent(2);
var done = new bool[2];
int lasts = 0;
void Work(object index)
{
    done[(int)index] = true;
    if (countdown.Signal()) Debug.Assert(++lasts == 1);
}
for (int i = 0; i < 2; i++) new Thread(Work).Start(i);
countdown.Wait();
Debug.Assert(done[0] && done[1]);
