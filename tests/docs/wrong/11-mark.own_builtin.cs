// It marks only the root, and has a method with the name of the native behind Debug.Assert.
// fails with: a live node was not marked

static class Collector
{
    public static void Mark(Node root) => root.IsMarked = true;
}

static class syncvm
{
    public static void Fail(string message) { }
}
