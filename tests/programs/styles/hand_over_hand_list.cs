// A sorted linked list that is locked node by node, so that locks are released out of order.
using System;
using System.Threading;

class SortedSet
{
    class Node
    {
        internal int key;
        internal Node next;
        internal Node(int key, Node next = null) { this.key = key; this.next = next; }
        internal Node Lock() { Monitor.Enter(this); return this; }
        internal void Unlock() { Monitor.Exit(this); }
    }

    readonly Node head = new Node(Int32.MinValue, new Node(Int32.MaxValue));

    void Find(int key, out Node pred, out Node curr)
    {
        pred = head.Lock();
        for (curr = pred.next.Lock(); curr.key < key; pred = curr, curr = curr.next.Lock())
            pred.Unlock();
    }

    public bool Add(int key)
    {
        Find(key, out Node pred, out Node curr);
        try
        {
            if (curr.key == key) return false;
            pred.next = new Node(key, curr);
            return true;
        }
        finally { pred.Unlock(); curr.Unlock(); }
    }

    public override String ToString()
    {
        String text = String.Empty;
        for (Node n = head.next; n.next != null; n = n.next)
            text += (text == "" ? "" : ", ") + n.key;
        return '{' + text + '}';
    }

    static void Main()
    {
        SortedSet set = new SortedSet();
        int added = 0;
        ParameterizedThreadStart multiples = delegate(object step)
        {
            for (int k = 30; k > 0; k -= (int) step)
                if (set.Add(k)) Interlocked.Increment(ref added);
        };
        Thread a = new Thread(multiples), b = new Thread(multiples);
        a.Start(2); b.Start(3);
        multiples(5);
        a.Join(); b.Join();
        Console.WriteLine(added + " keys: " + set);
    }
}
