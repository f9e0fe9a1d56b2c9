// Hint.cs: what the library tells `syncvm explore` about its next steps, so that the search can leave out orders of the
// threads that no program could tell apart. A hint never changes what a run does. vm/tools/explore/hints.h says how each
// is used, and vm/tools/schedule/action.h has the same list.
namespace System.Threading;

internal enum Hint
{
    None, // The thread has finished the steps that Queues announced.
    Queues, // The thread is putting a job in the pool, or is the new worker that comes for that job.
    Rests, // This worker has finished a job. The next lock that it takes is the pool's, to get another.
    Awaits, // The thread is about to read a volatile variable, and will block until that is at least the hint's value.
    TellsWorkersApart, // The program might notice which worker runs a job.
    CountsWorkers, // The program might notice how many workers there are, or how many are idle.
}

internal static class Explorer
{
    internal static void Tell(Hint hint, int value = 0) => Native.Hint((int)hint, value);
}
