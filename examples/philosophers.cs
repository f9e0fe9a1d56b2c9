// Five philosophers sit in a ring, with a fork between each two. Eating takes both forks.
//
// If each took the left fork first, all five could end up holding one and waiting for the next.
// So the forks are numbered, and everybody takes the lower number first. A circle of waits would
// need somebody to wait for a lower fork while holding a higher one, and nobody does.
//
// Try:  lock `left` and then `right`, and put Thread.Sleep(1) between the two locks.

class Program
{
    const int Seats = 5;
    static readonly object[] forks = new object[Seats];
    static readonly int[] meals = new int[Seats];

    static void Dine(int seat)
    {
        int left = seat;
        int right = (seat + 1) % Seats;
        int first = Math.Min(left, right); // The last seat has fork 0 on its right.
        int second = Math.Max(left, right);

        while (meals[seat] < 1000)
        {
            lock (forks[first])
            {
                lock (forks[second])
                {
                    meals[seat]++;
                }
            }
        }
    }

    static void Main()
    {
        for (int seat = 0; seat < Seats; seat++)
            forks[seat] = new object();

        var diners = new Thread[Seats];
        for (int seat = 0; seat < Seats; seat++)
        {
            int mine = seat; // The lambdas would all share `seat`, which goes on changing.
            diners[seat] = new Thread(() => Dine(mine));
            diners[seat].Start();
        }

        for (int seat = 0; seat < Seats; seat++)
        {
            diners[seat].Join();
            Console.WriteLine($"philosopher {seat} ate {meals[seat]}");
        }
        // prints: philosopher 0 ate 1000
        // prints: philosopher 1 ate 1000
        // prints: philosopher 2 ate 1000
        // prints: philosopher 3 ate 1000
        // prints: philosopher 4 ate 1000
    }
}
