// A textbook bounded buffer: a generic ring with Wait and PulseAll, in a block namespace.
using System;
using System.Threading;

namespace Chapter7.Monitors
{
    /// <summary>A queue of fixed size that blocks when it is full or empty.</summary>
    /// <typeparam name="T">The type of the items.</typeparam>
    public class BoundedBuffer<T>
    {
        private readonly T[] m_items;
        private int m_head = 0, m_tail = 0, m_count = 0;

        public BoundedBuffer(int capacity)
        {
            if (capacity <= 0)
                throw new ArgumentOutOfRangeException(nameof(capacity), "must be positive");
            this.m_items = new T[capacity];
        }

        public void Put(T item)
        {
            lock (this)
            {
                while (m_count == m_items.Length)
                    Monitor.Wait(this);
                m_items[m_tail] = item;
                m_tail = (m_tail + 1) % m_items.Length;
                ++m_count;
                Monitor.PulseAll(this);
            }
        }

        public T Take()
        {
            lock (this)
            {
                while (m_count == 0)
                    Monitor.Wait(this);
                T item = m_items[m_head];
                m_items[m_head++] = default(T);
                m_head %= m_items.Length;
                --m_count;
                Monitor.PulseAll(this);
                return item;
            }
        }
    }

    internal class Test
    {
        static BoundedBuffer<long> numbers = new BoundedBuffer<long>(3);
        static BoundedBuffer<string> words = new BoundedBuffer<string>(1);

        static void Produce()
        {
            for (int i = 1; i <= 100; i++)
                numbers.Put(i);
        }

        static void Consume()
        {
            long sum = 0;
            for (int i = 0; i < 200; i++)
                sum += numbers.Take();
            words.Put("The sum is " + sum.ToString());
        }

        [STAThread]
        public static void Main(String[] args)
        {
            new Thread(new ThreadStart(Produce)).Start();
            new Thread(new ThreadStart(Test.Produce)).Start();
            new Thread(new ThreadStart(Consume)).Start();
            Console.WriteLine(words.Take());
            try
            {
                new BoundedBuffer<char>(args.Length);
            }
            catch (ArgumentOutOfRangeException)
            {
                Console.WriteLine("A buffer needs room.");
            }
        }
    }
}
