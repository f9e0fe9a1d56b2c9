// One object is finalized even if its constructor threw, and a long weak reference outlasts that.
// needs: collector
using System.Runtime.CompilerServices;

class Program
{
    static WeakReference brief, lasting;
    static Program risen;
    readonly int never = Fail();

    static int Fail() => brief == null ? throw new TimeoutException() : 0;
    ~Program() { risen = this; }

    [MethodImpl(MethodImplOptions.NoInlining)]
    static void Make()
    {
        try { new Program(); }
        catch (TimeoutException) { brief = new WeakReference(null); }
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    static void Watch()
    {
        var another = new Program();
        brief = new WeakReference(another);
        lasting = new WeakReference(another, true);
    }

    static void Settle()
    {
        GC.Collect();
        GC.WaitForPendingFinalizers();
    }

    static void Main()
    {
        Make();
        Settle();
        Console.WriteLine("finalized: " + (risen != null));
        Watch();
        Settle();
        Console.WriteLine(brief.IsAlive + " " + (lasting.Target == risen));
    }
}
