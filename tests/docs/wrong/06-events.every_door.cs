// It waits at every door.
// fails with: door 3 has an event

static class Visitor
{
    public static void Knock(object door, int number)
    {
        Monitor.TryEnter(door, 1);
    }
}
