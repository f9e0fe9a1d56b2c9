// This is a collector's mark phase, and it stops too soon. Set IsMarked on every Node that the root
// leads to through Links, and on no other.

static class Collector
{
    public static void Mark(Node root)
    {
        root.IsMarked = true;
        foreach (Node link in root.Links)
            link.IsMarked = true;
    }
}
