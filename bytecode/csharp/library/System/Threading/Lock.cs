// Lock.cs: the lock of .NET 9, which has a state of its own and leaves its object's header alone.
//
// `lock (x)` on one of these calls Enter and Exit. So to lock it as an `object` takes a different lock altogether.
// It calls Monitor's methods by name, because a `lock` statement in the library could not be interrupted.
namespace System.Threading;

[Described("lock"), ActsForCaller]
public sealed class Lock
{
    [Gate] readonly object gate = new object();

    public bool IsHeldByCurrentThread => Monitor.IsEntered(gate);

    public void Enter() => Monitor.Enter(gate);
    public void Exit() => Monitor.Exit(gate);
    public bool TryEnter() => Monitor.TryEnter(gate);
    public bool TryEnter(int millisecondsTimeout) => Monitor.TryEnter(gate, millisecondsTimeout);
    public bool TryEnter(TimeSpan timeout) => Monitor.TryEnter(gate, timeout);

    public Scope EnterScope()
    {
        Enter();
        return new Scope(this);
    }

    [ActsForCaller] public struct Scope : IDisposable
    {
        [InternalState] Lock held;

        internal Scope(Lock held) => this.held = held;

        public void Dispose()
        {
            Lock once = held;
            held = null;
            once?.Exit();
        }
    }
}
