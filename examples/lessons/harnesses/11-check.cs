// The check for lesson 11: in 50 random graphs, Mark must mark just the nodes that survive a real
// collection.
using static System.Diagnostics.Debug;

const int Size = 12;
var random = new Random(11);
var watched = new WeakReference[Size];
var marks = new bool[Size];

// Returns the root, which is then the only way to any of the nodes.
Node BuildAndMark()
{
    var nodes = new Node[Size];
    for (int i = 0; i < Size; i++) watched[i] = new WeakReference(nodes[i] = new Node());
    foreach (Node node in nodes)
        node.Links = Enumerable.Range(0, random.Next(4)).Select(_ => nodes[random.Next(Size)]).ToList();

    // The real collector gets the graph as it was, whatever Mark does to it.
    var links = nodes.Select(node => node.Links.ToList()).ToArray();
    Collector.Mark(nodes[0]);
    for (int i = 0; i < Size; i++) (marks[i], nodes[i].Links) = (nodes[i].IsMarked, links[i]);
    return nodes[0];
}

for (int graph = 0; graph < 50; graph++)
{
    Node root = BuildAndMark();
    GC.Collect();
    for (int i = 0; i < Size; i++)
        Assert(marks[i] == watched[i].IsAlive,
               marks[i] ? "garbage was marked" : "a live node was not marked, and would be freed");
    GC.KeepAlive(root);
}

class Node
{
    public List<Node> Links;
    public bool IsMarked;
}
