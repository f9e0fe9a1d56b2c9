// Another thread holds the locks of ten doors, numbered from 0, and never lets go. The visitor
// tries each, and yet no event is made. Have one made for doors 0, 1 and 2, and for no other.

static class Visitor
{
    public static void Knock(object door, int number)
    {
        Monitor.TryEnter(door);
    }
}
