// Thread.cs: the members of Thread. The class is built into the VM, which keeps each thread's state.
namespace System.Threading
{
    public delegate void ThreadStart();
    public delegate void ParameterizedThreadStart(object obj);

    public enum ThreadPriority { Lowest, BelowNormal, Normal, AboveNormal, Highest }

    // Only Background, Unstarted, Stopped and WaitSleepJoin are ever set, as in .NET.
    [Flags] public enum ThreadState
    {
        Running = 0, StopRequested = 1, SuspendRequested = 2, Background = 4, Unstarted = 8, Stopped = 16, WaitSleepJoin = 32,
        Suspended = 64, AbortRequested = 128, Aborted = 256,
    }

    [BuiltIn] public sealed class Thread
    {
        // What a thread is to run. Thread can have no fields in C#, so the VM stores this for it.
        sealed class Job
        {
            internal ThreadStart Plain;
            internal ParameterizedThreadStart WithArgument;
            internal object Argument;
            internal bool IsTaken; // Set atomically by Start, so that only one call can succeed.
        }

        public Thread(ThreadStart start, int maxStackSize = 0) => Prepare(new Job { Plain = start }, maxStackSize);
        public Thread(ParameterizedThreadStart start, int maxStackSize = 0) => Prepare(new Job { WithArgument = start }, maxStackSize);

        void Prepare(Job job, int maxStackSize)
        {
            if (job.Plain == null && job.WithArgument == null) throw new ArgumentNullException("start");
            if (maxStackSize < 0) throw new ArgumentOutOfRangeException("maxStackSize");
            Native.SetThreadJob(this, job);
        }

        public void Start() => Launch(false, null);
        public void Start(object parameter) => Launch(true, parameter);

        void Launch(bool hasArgument, object argument)
        {
            var job = Native.ThreadJob(this) as Job;
            if (job != null && hasArgument && job.Plain != null && !Volatile.Read(ref job.IsTaken))
                throw new InvalidOperationException("This thread's code takes no argument.");
            if (job == null || Interlocked.Exchange(ref job.IsTaken, true))
                throw new ThreadStateException("The thread has already been started.");
            job.Argument = argument;
            if (Native.ProgramNames<AsyncLocal<object>>()) CarryFlow(job);
            Begin();
        }

        // Makes the job begin with the AsyncLocals that this thread has now.
        static void CarryFlow(Job job)
        {
            ExecutionContext flow = ExecutionContext.Present;
            if (flow == null) return;
            ThreadStart plain = job.Plain;
            ParameterizedThreadStart withArgument = job.WithArgument;
            job.WithArgument = argument =>
            {
                ThreadContext.Current.Flow = flow;
                if (plain != null) plain();
                else withArgument(argument);
            };
            job.Plain = null;
        }

        // Starts a background thread that serves the library. No AsyncLocal flows to it, and this does not wait for it to run.
        internal static Thread StartForLibrary(ThreadStart body, string name, bool isInPool)
        {
            Thread thread = null;
            thread = new Thread(isInPool ? () => thread.RunInPool(body) : body) { IsBackground = true, Name = name };
            Native.SkipStartWait(thread);
            thread.Begin();
            return thread;
        }

        // Marks a pool thread. It is stored in place of the Job, which a running thread no longer needs.
        sealed class PoolMark { }

        void RunInPool(ThreadStart body)
        {
            Native.SetThreadJob(this, new PoolMark());
            body();
        }

        public bool IsThreadPoolThread => Native.ThreadJob(IfNotEnded()) is PoolMark;
        public ThreadState ThreadState => (ThreadState)Native.ThreadState(this);
        [Instruction("blocked")] internal extern bool IsAsleep();

        Thread IfNotEnded() =>
            this != CurrentThread && ThreadState == ThreadState.Stopped ? throw new ThreadStateException("The thread has ended.") : this;

        // As in .NET on Linux, a priority is stored, and changes nothing.
        static class Priorities
        {
            internal static readonly Dictionary<int, ThreadPriority> ById = new Dictionary<int, ThreadPriority>();
        }

        public ThreadPriority Priority
        {
            get
            {
                int id = IfNotEnded().ManagedThreadId;
                lock (Priorities.ById) return Priorities.ById.TryGetValue(id, out ThreadPriority set) ? set : ThreadPriority.Normal;
            }
            set
            {
                if (value < ThreadPriority.Lowest || value > ThreadPriority.Highest) throw new ArgumentOutOfRangeException("value");
                int id = IfNotEnded().ManagedThreadId;
                lock (Priorities.ById) Priorities.ById[id] = value;
            }
        }

        // Starts the new thread, whose first method is Run, and waits until it is running.
        [Instruction("start", Thread.Run)] extern void Begin();

        static void Run(Thread self)
        {
            var job = (Job)Native.ThreadJob(self);
            Native.SetThreadJob(self, null); // Otherwise the Thread would keep the captured variables alive.
            if (Native.DescribesUnhandled()) RunDescribed(job);
            else if (job.Plain != null) job.Plain();
            else job.WithArgument(job.Argument);
            if (Native.ProgramNames<Mutex>()) Mutex.AbandonAll();
        }

        // Unhandled.cs says what the filter is for.
        static void RunDescribed(Job job)
        {
            try
            {
                if (job.Plain != null) job.Plain();
                else job.WithArgument(job.Argument);
            }
            catch (Exception e) when (Unhandled.Describe(e)) { }
        }

        [Instruction("join")] public extern void Join();
        [Instruction("call", Native.Join)] public extern bool Join(int millisecondsTimeout);
        public bool Join(TimeSpan timeout) => Join(Timeout.Of(timeout));
        [Instruction("interrupt")] public extern void Interrupt();

        public extern int ManagedThreadId { [Instruction("call", Native.ThreadId)] get; }
        public extern bool IsAlive { [Instruction("call", Native.IsAlive)] get; }

        public extern string Name
        {
            [Instruction("call", Native.ThreadName)] get;
            [Instruction("call", Native.SetThreadName)] set;
        }

        public extern bool IsBackground
        {
            [Instruction("call", Native.IsBackground)] get;
            [Instruction("call", Native.SetBackground)] set;
        }

        public static extern Thread CurrentThread { [Instruction("call", Native.CurrentThread)] get; }

        [Instruction("sleep")] public static extern void Sleep(int millisecondsTimeout);
        public static void Sleep(TimeSpan timeout) => Sleep(Timeout.Of(timeout));
        [Instruction("fence")] public static extern void MemoryBarrier();
        [Instruction("yield")] static extern void OfferCpu();

        public static bool Yield()
        {
            OfferCpu();
            return true;
        }

        // The builtin spins for a limited time and returns the iterations that are left, so that a long
        // spin cannot hold up a garbage collection.
        public static void SpinWait(int iterations)
        {
            while (iterations > 0) iterations = Native.SpinWait(iterations);
        }
    }
}
