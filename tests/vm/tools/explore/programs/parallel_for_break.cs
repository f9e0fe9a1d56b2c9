// expect: clean
// However two threads share the rounds, none runs twice, and all run up to the lowest one that breaks.
using System.Diagnostics;

int[] runs = new int[3];
ParallelLoopResult result = Parallel.For(0, runs.Length, new ParallelOptions { MaxDegreeOfParallelism = 2 }, (i, state) =>
{
    runs[i]++;
    if (i >= 1) state.Break();
});
Debug.Assert(result.LowestBreakIteration == 1 && runs[0] == 1 && runs[1] == 1 && runs[2] <= 1);
