// The threads take strict turns, so neither can enter twice in a row.
// fails with: Found a hang

class PetersonLock
{
    volatile int turn;

    public void Enter(int me)
    {
        while (turn != me)
            Thread.Yield();
    }

    public void Exit(int me) => turn = 1 - me;
}
