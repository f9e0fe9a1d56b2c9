// Threads take turns: two print numbers with events, then three print letters with semaphores.
using System;
using System.Threading;

namespace OddEven
{
    class Program
    {
        static AutoResetEvent oddTurn = new AutoResetEvent(true);
        static AutoResetEvent evenTurn = new AutoResetEvent(false);

        static void Main(string[] args)
        {
            Thread t1 = new Thread(() => Print(1, oddTurn, evenTurn));
            Thread t2 = new Thread(() => Print(2, evenTurn, oddTurn));
            t1.Name = "Odd";
            t2.Name = "Even";
            t2.Start();
            t1.Start();
            t1.Join();
            t2.Join();

            SemaphoreSlim[] turns = { new(1), new(0), new(0) };
            Thread last = null;
            foreach (char letter in "ABC")
            {
                last = new Thread(() =>
                {
                    for (int round = 0; round < 3; round++)
                    {
                        turns[letter - 'A'].Wait();
                        Console.Write(letter);
                        turns[(letter - 'A' + 1) % 3].Release();
                    }
                });
                last.Start();
            }
            last?.Join();
            Console.Write("\n");
        }

        static void Print(int start, AutoResetEvent mine, AutoResetEvent theirs)
        {
            for (int i = start; i <= 6; i += 2)
            {
                mine.WaitOne();
                Console.WriteLine(Thread.CurrentThread.Name + "\t" + i);
                theirs.Set();
            }
        }
    }
}
