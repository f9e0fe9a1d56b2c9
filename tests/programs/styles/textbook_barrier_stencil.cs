// Threads smooth a jagged grid in phases, once with a home-made barrier and once with the library's.
using System;
using System.Threading;

class CyclicBarrier {
   readonly int parties; int waiting, generation;
   public CyclicBarrier(int parties) { this.parties = parties; }

   public void Await() {
      lock (this) {
         int mine = generation;
         if (++waiting == parties) { waiting = 0; generation++; Monitor.PulseAll(this); }
         else do Monitor.Wait(this); while (mine == generation);
      }
   }
}

class Heat {
   const int N = 3, Steps = 4;

   static double[] Simulate(Action meet) {
      double[][] grid = { new double[N + 2], new double[N + 2] };
      grid[0][0] = grid[1][0] = 64;
      Thread[] ts = new Thread[N];
      for (int k = 1; k <= N; k++) {
         int cell = k;
         (ts[k - 1] = new Thread(() => {
            for (int step = 0; step < Steps; step++) {
               double[] from = grid[step & 1], to = grid[~step & 1];
               to[cell] = (from[cell - 1] + from[cell + 1]) / 2;
               meet();
            }
         })).Start();
      }
      foreach (Thread t in ts) t.Join();
      return grid[Steps % 2];
   }

   static void Main() {
      Console.WriteLine(String.Join(" ", Simulate(new CyclicBarrier(N).Await)));
      Barrier barrier = new Barrier(N);
      foreach (double degrees in Simulate(barrier.SignalAndWait))
         Console.Write("{0,7:F2}", degrees);
      Console.WriteLine();
   }
}
