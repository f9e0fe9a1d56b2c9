// It hands the work to a monitor.
// fails with: a thread slept on a monitor

class PetersonLock
{
    readonly bool[] wants = new bool[2];
    volatile int turn;

    public void Enter(int me)
    {
        Monitor.Enter(wants);
    }

    public void Exit(int me) => Monitor.Exit(wants);
}
