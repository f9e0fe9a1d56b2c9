// ThreadStatics.cs: the storage of [ThreadStatic] fields. Each thread has a list of its own, so no lock is needed.
// The compiler turns each use of such a field into a call of Find; see bytecode/csharp/check/variable.c.
namespace System.Threading;

internal class ThreadStatics
{
    [InternalState] string className, fieldName;
    [InternalState] ThreadStatics next;

    // The names are literals, so equal ones are the same object. Gives the default value on first use.
    internal static ThreadStatic<T> Find<T>(string className, string fieldName, T initial)
    {
        ThreadContext thread = ThreadContext.Current;
        ThreadStatics first = thread.Statics;
        for (ThreadStatics known = first; known != null; known = known.next)
            if (ReferenceEquals(known.fieldName, fieldName) && ReferenceEquals(known.className, className))
                return (ThreadStatic<T>)known;
        var made = new ThreadStatic<T> { className = className, fieldName = fieldName, next = first, Value = initial };
        thread.Statics = made;
        return made;
    }
}

internal sealed class ThreadStatic<T> : ThreadStatics
{
    internal T Value;
}
