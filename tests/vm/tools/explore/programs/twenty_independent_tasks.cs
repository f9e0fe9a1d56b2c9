// expect: clean
// The tasks share nothing but the pool, whose inner steps add no schedules.
using System.Diagnostics;

var squares = new Task<int>[20];
for (int i = 0; i < squares.Length; i++)
{
    int n = i;
    squares[i] = Task.Run(() => n * n);
}
int sum = 0;
foreach (Task<int> square in squares) sum += square.Result;
Debug.Assert(sum == 2470);
