// Lock.cs: the lock of .NET 9, which has a state of its own and leaves its object's header alone.
//
// `lock (x)` on one of these calls Enter and Exit. So to lock it as an `object` takes a different lock altogether.
namespace System.Threading;

public sealed class Lock
{
    readonly object gate = new object();

    public void Enter() => Monitor.Enter(gate);
    public void Exit() => Monitor.Exit(gate);
}
