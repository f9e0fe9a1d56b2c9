// A course assignment: a reader-writer lock that prefers writers, with banners and regions.
/*****************************************************************
 * Assignment 3, part b: readers and writers                     *
 *****************************************************************/
#region Using directives
using System;
using System.Threading;
#endregion

namespace Assignment3
{
	class ReadWriteLock
	{
		#region Fields
		private int readers, waitingWriters;
		private bool writing = false;
		private Object mutex = new Object();
		#endregion

		public void StartRead()
		{
			Monitor.Enter(mutex);
			while (writing == true || waitingWriters > 0) { Monitor.Wait(mutex); }
			readers = readers + 1;
			Monitor.Exit(mutex);
		}

		public void EndRead()
		{
			lock (mutex) if (--readers == 0) Monitor.PulseAll(mutex);
		}

		public void StartWrite()
		{
			lock (mutex)
			{
				waitingWriters++;
				while (writing | readers != 0) Monitor.Wait(mutex, Timeout.Infinite);
				waitingWriters--;
				writing = true;
			}
		}

		public void EndWrite()
		{
			lock (mutex) { writing = false; Monitor.PulseAll(mutex); };
		}
	};

	class Program
	{
		const int ROUNDS = 150, THREADS = 5;
		static ReadWriteLock rw = new ReadWriteLock();
		static int left, right, torn;

		static void Reader(object id)
		{
			for (int i = 0; i < ROUNDS; i++)
			{
				rw.StartRead();
				try { if (left != -right) Interlocked.Add(ref torn, 1); }
				finally { rw.EndRead(); }
			}
		}

		static void Writer(object id)
		{
			for (int i = 0; i < ROUNDS; i++)
			{
				rw.StartWrite();
				left += (int)id; /* the pair is unequal here */ right -= (int)id;
				rw.EndWrite();
			}
		}

		static int Main(string[] args)
		{
			Thread[] threads = new Thread[THREADS];
			for (int i = 0; i < THREADS; i++)
			{
				if (i % 2 == 0) threads[i] = new Thread(new ParameterizedThreadStart(Reader));
				else threads[i] = new Thread(Writer);
				threads[i].Start(i);
			}
			foreach (Thread thread in threads) thread.Join();
			Console.WriteLine("left = {0}, right = {1}, torn reads = {2}", left, right, torn);
			return 0;
		}
	}
}
