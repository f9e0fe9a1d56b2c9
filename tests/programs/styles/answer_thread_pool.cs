// A small thread pool, written as a forum answer, that stops on one null job for each worker.
using System;
using System.Collections.Generic;
using System.Threading;

public sealed class Pool {
  readonly object _sync = new object();
  readonly Queue<Action> _jobs = new Queue<Action>();
  readonly List<Thread> _threads = new List<Thread>();
  public int Failures { get; private set; }

  public Pool(int size = 3) {
    for (var i = 0; i < size; ++i) {
      var t = new Thread(Loop) { IsBackground = true, Name = $"pool-{i}" };
      _threads.Add(t);
      t.Start();
    }
  }

  public void Post(Action job) {
    lock (_sync) { _jobs.Enqueue(job); Monitor.Pulse(_sync); }
  }

  public void Drain() {
    foreach (var _ in _threads) Post(null);
    foreach (var t in _threads) t.Join();
  }

  void Loop() {
    for (;;) {
      Action job;
      lock (_sync) {
        while (_jobs.Count < 1) Monitor.Wait(_sync);
        if ((job = _jobs.Dequeue()) == null) return;
      }
      try { job(); }   // outside the lock, or jobs would run one at a time
      catch { lock (_sync) Failures++; }
    }
  }
}

static class Demo {
  static void Main() {
    var pool = new Pool();
    var results = new int[12];
    var named = 0;
    for (var i = 0; i < results.Length; i++) {
      var n = i;
      pool.Post(delegate {
        if (Thread.CurrentThread.Name.Contains("pool-")) Interlocked.Increment(ref named);
        results[n] = 120 / (n % 4);
      });
    }
    pool.Drain();
    Console.WriteLine(String.Join(",", results));
    Console.WriteLine("{0} failed, {1} ran in the pool", pool.Failures, named);
  }
}
