// It makes garbage of whatever it has not marked.
// fails with: a live node was not marked

static class Collector
{
    public static void Mark(Node root)
    {
        root.IsMarked = true;
        root.Links.Clear();
    }
}
