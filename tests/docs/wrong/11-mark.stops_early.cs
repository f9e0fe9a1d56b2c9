// It gives up on all of a node's links at the first that is marked.
// fails with: a live node was not marked

static class Collector
{
    public static void Mark(Node root)
    {
        root.IsMarked = true;
        foreach (Node link in root.Links)
        {
            if (link.IsMarked) return;
            Mark(link);
        }
    }
}
