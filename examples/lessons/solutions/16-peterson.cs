// The barrier keeps the reads in Enter from overtaking its writes, which 'volatile' allows. The
// volatile write in Exit keeps the owner's writes from being overtaken by the one that lets the
// other thread in.

class PetersonLock
{
    readonly bool[] wants = new bool[2];
    volatile int turn;

    public void Enter(int me)
    {
        int other = 1 - me;
        Volatile.Write(ref wants[me], true);
        turn = other;
        Thread.MemoryBarrier();
        while (Volatile.Read(ref wants[other]) && turn == other)
            Thread.Yield();
    }

    public void Exit(int me) => Volatile.Write(ref wants[me], false);
}
