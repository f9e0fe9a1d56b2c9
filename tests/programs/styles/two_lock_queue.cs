// A linked queue with one lock for each end, whose node is a generic class of its own.
using System;
using System.Threading;

namespace Collections
{
    namespace Linked
    {
        internal sealed class Node<TItem>
        {
            internal TItem item;
            internal volatile Node<TItem> next;
        }

        public class TwoLockQueue<TItem>
        {
            private readonly object headLock = new object(), tailLock = new object();
            private Node<TItem> head, tail;

            public TwoLockQueue()
            {
                head = tail = new Node<TItem>();
            }

            public void Enqueue(TItem item)
            {
                Node<TItem> node = new Node<TItem>() { item = item };
                lock (tailLock)
                    tail = tail.next = node;
            }

            public bool TryDequeue(ref TItem item)
            {
                lock (headLock)
                {
                    if (head.next is Node<TItem> first)
                    {
                        item = (head = first).item;
                        return true;
                    }
                }
                return false;
            }
        }
    }
}

namespace Collections.Tests
{
    class Driver
    {
        static void Main()
        {
            Linked.TwoLockQueue<double> queue = new Collections.Linked.TwoLockQueue<double>();
            new Thread(() => { for (int i = 0; i < 300; i++) queue.Enqueue(i / 4.0); }).Start();

            double last = -1, next = 0, sum = 0;
            bool ordered = true;
            for (int taken = 0; taken < 300;)
            {
                if (!queue.TryDequeue(ref next)) { Thread.Yield(); continue; }
                ordered = ordered && next > last;
                sum += last = next;
                taken++;
            }
            Console.WriteLine("in order: {0}; sum: {1:N2}; last: {2}", ordered, sum, last);
        }
    }
}
