// expect: clean
// The static constructor runs once, and ends before either task reads the table.
using System.Diagnostics;

void Check() => Debug.Assert(Squares.Table[2] == 4);
Task.WaitAll(Task.Run(Check), Task.Run(Check));

static class Squares
{
    public static readonly int[] Table;

    static Squares()
    {
        Table = new int[3];
        for (int i = 0; i < 3; i++) Table[i] = i * i;
    }
}
