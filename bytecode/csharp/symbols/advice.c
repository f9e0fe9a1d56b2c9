/* advice.c: why a part of .NET is not in the library, and what a program can use instead.
 *
 * A row names members, as "Thread.Abort"; types, as "Mutex" or "Task`1"; and namespaces, as
 * "System.Net", which takes in those inside it. The most specific name wins. When the library gains
 * a type or a member, take it out of its row.
 */
#include "bytecode/csharp/symbols/dotnet.h"

/* Each name is between spaces. */
static const struct {
    const char *names, *advice;
} rows[] = {
    /* What .NET compiles, but no longer runs */
    {" Thread.Abort Thread.ResetAbort Thread.Suspend Thread.Resume ThreadAbortException ",
     ".NET has dropped aborting and suspending threads too, so use Interrupt, or a flag that the "
     "thread checks"},
    {" Action.BeginInvoke Action.EndInvoke IAsyncResult AsyncCallback ",
     ".NET has dropped a delegate's BeginInvoke too, so use Task.Run"},
    {" ApartmentState Thread.ApartmentState Thread.GetApartmentState Thread.SetApartmentState"
     " Thread.TrySetApartmentState ",
     "apartments are only for COM on Windows, so leave this out"},
    {" AppDomain Thread.GetDomain Thread.GetDomainID UnhandledExceptionEventArgs"
     " UnhandledExceptionEventHandler MarshalByRefObject ContextBoundObject ",
     "there are no application domains, so use static fields, and catch exceptions in each thread"},

    /* Threads and tasks */
    {" LocalDataStoreSlot Thread.AllocateDataSlot Thread.AllocateNamedDataSlot"
     " Thread.GetNamedDataSlot Thread.FreeNamedDataSlot Thread.GetData Thread.SetData ",
     "there are no data slots, so use a [ThreadStatic] field"},
    {" Thread.VolatileRead Thread.VolatileWrite ", "use Volatile.Read and Volatile.Write"},
    {" ReaderWriterLock LockCookie ", "use ReaderWriterLockSlim"},
    {" NamedWaitHandleOptions WaitHandleCannotBeOpenedException Mutex.OpenExisting"
     " Mutex.TryOpenExisting Semaphore.OpenExisting Semaphore.TryOpenExisting"
     " EventWaitHandle.OpenExisting EventWaitHandle.TryOpenExisting Mutex..ctor Semaphore..ctor"
     " EventWaitHandle..ctor ",
     "a handle's name is for sharing it with other processes, so leave the name out"},
    {" BackgroundWorker ", "use Task.Run, with a Progress<T> and a CancellationToken"},
    {" TaskScheduler ConcurrentExclusiveSchedulerPair ",
     "there is only the default scheduler, so give the work to threads of your own"},
    {" System.Threading.Channels System.Threading.Tasks.Dataflow ",
     "there are no channels or dataflow blocks, so use a BlockingCollection"},
    {" ParallelEnumerable ParallelQuery OrderedParallelQuery ParallelExecutionMode"
     " ParallelMergeOptions ",
     "there is no PLINQ, so use plain LINQ, or Parallel.ForEach"},
    {" IAsyncEnumerable IAsyncEnumerator IAsyncDisposable AsyncEnumerable ",
     "use IEnumerable<T> and IDisposable"},

    /* The world outside the program */
    {" System.IO ",
     "a program has no files or streams, so use Console, or keep the data in a collection"},
    {" System.Net ", "a program has no network, so let Task.Delay stand for a request"},
    {" Process ProcessStartInfo ProcessThread ",
     "a program cannot start or examine processes, so use threads"},
    {" System.Globalization Thread.CurrentCulture Thread.CurrentUICulture ",
     "text is always in the invariant culture, so leave the culture and its options out"},
    {" DateTimeOffset TimeOnly TimeZoneInfo TimeProvider ",
     "use DateTime, TimeSpan or a Stopwatch"},
    {" Trace TraceSource Debugger ", "use Console.WriteLine or Debug.Assert"},

    /* Memory and types */
    {" Span ReadOnlySpan Memory ReadOnlyMemory ArraySegment MemoryExtensions System.Buffers ",
     "there are no spans, so use an array or a string, with an index and a length"},
    {" Index Range ", "use an int for each position"},
    {" System.Runtime.InteropServices Unsafe ",
     "a program cannot reach raw memory or native code, so use arrays and 'ref' parameters"},
    {" System.Reflection System.Linq.Expressions System.Dynamic Type Activator Attribute"
     " AttributeTargets StackTrace StackFrame Delegate.Method Delegate.DynamicInvoke ",
     "there is no reflection, so use 'is', an interface or a delegate"},
    {" IntPtr UIntPtr Int128 UInt128 BigInteger Half ", "use long, ulong, double or decimal"},

    /* Collections and text */
    {" System.Collections ",
     "the non-generic collections are left out, so use List<T>, Queue<T>, Stack<T>, "
     "Dictionary<TKey, TValue> and their interfaces"},
    {" BitArray ", "use an array of bool"},
    {" System.Collections.Immutable System.Collections.Frozen System.Collections.Specialized"
     " System.Collections.ObjectModel ",
     "use a List, a HashSet or a Dictionary"},
    {" Queryable IQueryable ", "use LINQ on an IEnumerable<T>"},
    {" System.Text.RegularExpressions ",
     "there are no regular expressions, so use IndexOf, Split and the other methods of string"},
    {" System.Text.Json System.Xml System.Runtime.Serialization ",
     "there is no serialization, so build the text with a StringBuilder"},
};

static const char *find(Compiler *c, const char *name)
{
    const char *word = compiler_name(c, " %s ", name);
    for (size_t i = 0; i < sizeof rows / sizeof *rows; i++)
        if (strstr(rows[i].names, word))
            return rows[i].advice;
    return NULL;
}

/* The row for System.Collections is about its own types, and not those of the generic namespace. */
const char *advice_on_namespace(Compiler *c, const char *full_name)
{
    const char *advice = find(c, full_name);
    const char *dot = strrchr(full_name, '.');
    if (advice)
        return advice;
    if (!dot || strcmp(full_name, "System.Collections.Generic") == 0)
        return "its library has only the everyday part of .NET's";
    return advice_on_namespace(c, compiler_intern(c, (Span){full_name, (size_t)(dot - full_name)}));
}

const char *advice_on_type(Compiler *c, DotnetType type)
{
    const char *advice = find(c, compiler_name(c, "%s`%u", type.name, type.arity));
    advice = advice ? advice : find(c, type.name);
    return advice ? advice : advice_on_namespace(c, type.space);
}

const char *advice_on_member(Compiler *c, DotnetType owner, const char *name)
{
    const char *advice = find(c, compiler_name(c, "%s.%s", owner.name, name));
    advice = advice ? advice : find(c, owner.name);
    return advice ? advice : advice_on_namespace(c, "System");
}

const char *advice_on_overload(Compiler *c, const char *class, const char *name)
{
    return find(c, compiler_name(c, "%s.%s", class, name));
}
