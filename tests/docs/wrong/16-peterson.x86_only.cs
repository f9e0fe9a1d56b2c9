// The barrier is enough for x86. On Arm, the write in Exit can overtake those before it.
// fails with: an update was lost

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

    public void Exit(int me) => wants[me] = false;
}
