// Mutex.cs: a wait handle that is a recursive lock. Only its owner may release it.
//
// A monitor whose owner ends stays locked for ever. A mutex is *abandoned* instead: it goes to the next waiter, whose
// wait throws AbandonedMutexException to say that the data may be half changed. That thread does own the mutex.
namespace System.Threading;

[Described("mutex")]
public sealed class Mutex : WaitHandle
{
    [ThreadStatic, InternalState] static List<Mutex> owned; // By this thread.

    [Holder] int owner; // A thread's id, or 0.
    int depth;
    [InternalState] bool isAbandoned;

    public Mutex(bool initiallyOwned = false)
    {
        if (!initiallyOwned) return;
        Consume(Environment.CurrentManagedThreadId);
        NoteAcquired();
    }

    internal override bool IsSignalledFor(int thread) => owner == 0 || owner == thread;
    internal override void Signal() => ReleaseMutex();

    internal override void Consume(int thread)
    {
        owner = thread;
        depth++;
    }

    // This needs no lock, since no other thread uses these fields while this one is the owner.
    internal override bool NoteAcquired()
    {
        if (depth == 1) (owned ??= new List<Mutex>()).Add(this);
        bool wasAbandoned = isAbandoned;
        isAbandoned = false;
        return wasAbandoned;
    }

    public void ReleaseMutex()
    {
        ThrowIfDisposed();
        EnterLock();
        try
        {
            if (owner != Environment.CurrentManagedThreadId) throw new ApplicationException("This thread does not own the mutex.");
            if (--depth == 0) PassOn();
        }
        finally { ExitLock(); }
    }

    void PassOn()
    {
        owned.Remove(this);
        owner = depth = 0;
        ServeWaiters();
    }

    // A thread calls this as it ends.
    internal static void AbandonAll()
    {
        while (owned?.Count > 0)
        {
            Mutex mutex = owned[0];
            mutex.EnterLock();
            try
            {
                mutex.isAbandoned = true;
                mutex.PassOn();
            }
            finally { mutex.ExitLock(); }
        }
    }
}

public class AbandonedMutexException : SystemException
{
    public AbandonedMutexException(string message = null, Exception inner = null)
        : base(message ?? "The mutex's last owner ended without releasing it.", inner) { }

    public AbandonedMutexException(int location, WaitHandle handle) : this()
    {
        MutexIndex = location;
        Mutex = handle as Mutex;
    }

    // As in .NET, only WaitAny says which mutex it was.
    public int MutexIndex { get; } = -1;
    public Mutex Mutex { get; }
}
