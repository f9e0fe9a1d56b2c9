// The four-thread FizzBuzz puzzle, with predicates and printers passed as delegates.
using System;
using System.Threading;

public class FizzBuzz {
    private int n;
    private int current = 1;

    public FizzBuzz(int n) {
        this.n = n;
    }

    private void Run(Func<int, bool> mine, Action<int> print) {
        lock (this) {
            while (current <= n) {
                if (mine(current)) {
                    print.Invoke(current++);
                    Monitor.PulseAll(this);
                } else {
                    Monitor.Wait(this);
                }
            }
        }
    }

    public void Fizz(Action printFizz) { Run(x => x % 3 == 0 && x % 5 != 0, _ => printFizz()); }
    public void Buzz(Action printBuzz) { Run((x) => x % 3 != 0 && x % 5 == 0, x => { printBuzz(); }); }
    public void Both(Action printBoth) { Run((int x) => x % 15 == 0, delegate { printBoth(); }); }
    public void Number(Action<int> printNumber) { Run(IsPlain, printNumber); }
    private static bool IsPlain(int x) { return x % 3 * (x % 5) > 0; }
}

public class Solution {
    public static void Main() {
        var game = new FizzBuzz(16);
        var threads = new[] {
            new Thread(() => game.Fizz(() => Console.WriteLine("fizz"))),
            new Thread(() => game.Buzz(() => Console.WriteLine("buzz"))),
            new Thread(delegate() { game.Both(delegate() { Console.WriteLine("fizzbuzz"); }); }),
            new Thread(() => game.Number(Console.WriteLine))
        };
        for (int i = threads.Length; i-- > 0;) threads[i].Start();
        for (int i = 0; i < threads.Length; i += 1) threads[i].Join();
    }
}
