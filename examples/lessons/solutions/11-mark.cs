// The mark also says that a node has been seen, which ends the walk round a cycle. The nodes still
// to visit are kept in a stack, since recursion could overflow on a long list.

static class Collector
{
    public static void Mark(Node root)
    {
        var pending = new Stack<Node>();
        pending.Push(root);
        while (pending.TryPop(out Node node))
        {
            if (node.IsMarked) continue;
            node.IsMarked = true;
            foreach (Node link in node.Links)
                pending.Push(link);
        }
    }
}
