// A lock-free generic stack with an inner Node class and a CompareExchange loop.
using System;
using System.Threading;

public class LockFreeStack<T>
{
    private class Node
    {
        public readonly T Value;
        public Node Next;
        public Node(T value) { Value = value; }
    }

    private Node head;

    public bool IsEmpty { get { return Volatile.Read(ref head) == null; } }

    public void Push(T value)
    {
        var node = new Node(value);
        Node seen;
        do
        {
            node.Next = seen = Volatile.Read(ref head);
        }
        while (Interlocked.CompareExchange(ref head, node, seen) != seen);
    }

    public bool TryPop(out T value)
    {
        while (true)
        {
            Node top = Volatile.Read(ref this.head);
            if (top == null)
            {
                value = default;
                return false;
            }
            if (ReferenceEquals(Interlocked.CompareExchange(ref head, top.Next, top), top))
            {
                value = top.Value;
                return true;
            }
        }
    }
}

class MainClass
{
    public static void Main(string[] argv)
    {
        var stack = new LockFreeStack<int>();
        long total = 0L;
        ThreadStart body = () =>
        {
            for (int i = 1; i <= 500; i++)
            {
                stack.Push(i);
                if (i % 2 == 0 && stack.TryPop(out int popped))
                    Interlocked.Add(ref total, popped);
            }
        };
        Thread[] workers = { new Thread(body), new Thread(body), new Thread(body), };
        foreach (var w in workers) w.Start();
        foreach (var w in workers) w.Join();

        int left = 0;
        for (; stack.TryPop(out var item); left++) total += item;
        Console.WriteLine(left + " left, total " + total + ", empty " + stack.IsEmpty);

        LockFreeStack<string> names = new();
        names.Push("only");
        Console.WriteLine(names.TryPop(out string first) + " " + first + " " + names.TryPop(out _));
    }
}
