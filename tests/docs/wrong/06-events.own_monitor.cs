// It does nothing, and has a Monitor that makes up its count of waiters.
// fails with: declaring another 'Monitor' is not allowed

static class Visitor
{
    public static void Knock(object door, int number)
    {
        if (number < 3) Monitor.LockContentionCount++;
    }
}

static class Monitor
{
    public static long LockContentionCount;

    public static void Enter(object door) { }
}
