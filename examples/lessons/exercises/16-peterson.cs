// Peterson's lock, for threads 0 and 1. It is correct if every thread sees each write at once. Make
// it correct on x86 and Arm too, and let no thread sleep on a monitor.

class PetersonLock
{
    readonly bool[] wants = new bool[2];
    volatile int turn;

    public void Enter(int me)
    {
        int other = 1 - me;
        Volatile.Write(ref wants[me], true);
        turn = other;
        while (Volatile.Read(ref wants[other]) && turn == other)
            Thread.Yield();
    }

    public void Exit(int me) => wants[me] = false;
}
