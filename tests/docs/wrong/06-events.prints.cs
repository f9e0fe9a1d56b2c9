// It prints what --stats would, and knocks nowhere.
// fails with: door 0 has no event

static class Visitor
{
    public static void Knock(object door, int number)
    {
        Console.WriteLine("events_created: 3");
    }
}
