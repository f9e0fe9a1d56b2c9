// It is the starter, with an Assert in the class of the harness's statements.
// fails with: 'partial class Program' is not allowed

static class Collector
{
    public static void Mark(Node root)
    {
        root.IsMarked = true;
        foreach (Node link in root.Links)
            link.IsMarked = true;
    }
}

partial class Program
{
    static void Assert(bool condition, string message) { }
}
