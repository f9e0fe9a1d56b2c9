// With no timeout, TryEnter never sleeps, and so needs no event. One millisecond is enough.

static class Visitor
{
    public static void Knock(object door, int number)
    {
        Monitor.TryEnter(door, number < 3 ? 1 : 0);
    }
}
