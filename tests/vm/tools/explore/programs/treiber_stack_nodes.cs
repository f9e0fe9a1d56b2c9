// expect: clean
// Nodes are never reused, and the CAS publishes each one.
using System.Diagnostics;

Node top = null;
void Push(int value)
{
    var node = new Node { Value = value };
    do node.Next = Volatile.Read(ref top);
    while (Interlocked.CompareExchange(ref top, node, node.Next) != node.Next);
}
Task.WaitAll(Task.Run(() => Push(1)), Task.Run(() => Push(2)), Task.Run(() => Push(4)));
int sum = 0;
for (Node node = top; node != null; node = node.Next) sum += node.Value;
Debug.Assert(sum == 7);

class Node { public int Value; public Node Next; }
