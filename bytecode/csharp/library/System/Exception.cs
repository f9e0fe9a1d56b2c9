// Exception.cs: the base class of all exceptions, and the text that describes one.
//
// An exception class that is marked [BuiltIn] is the VM's (see bytecode/module/type.h), and the library only gives it
// methods. It can add no field and override no method. So whatever else it holds is in `details`, and where .NET would
// override a method, the one here tests the type.
namespace System;

[BuiltIn] public class Exception
{
    readonly string message; // These three fields are the VM's own, so their order must not change.
    readonly Exception inner;
    internal object details;

    public Exception() { }
    public Exception(string message) { this.message = message; }

    public Exception(string message, Exception innerException)
    {
        this.message = message;
        inner = innerException;
    }

    public virtual string Message => message ?? Native.Message(this);
    public Exception InnerException => inner;

    // Null until the exception has been thrown. The builtin puts a line end before each frame.
    public virtual string StackTrace
    {
        get
        {
            string trace = Native.StackTrace(this);
            return trace.Length == 0 ? null : trace.Substring(1);
        }
    }

    // The innermost exception. From an AggregateException, the search goes on only through aggregates that have
    // exactly one inner exception.
    public virtual Exception GetBaseException()
    {
        Exception cause = this;
        if (this is AggregateException)
            while (cause.details is AggregateDetails aggregate && aggregate.Inner.Length == 1) cause = cause.inner;
        else
            while (cause.inner != null) cause = cause.inner;
        return cause;
    }

    // The type, the message and any inner exceptions. With their stack traces, this is the text that ToString gives.
    internal string Describe(bool hasTraces)
    {
        string shownMessage = Message;
        string text = Native.FullTypeName(this) + (string.IsNullOrEmpty(shownMessage) ? "" : ": " + shownMessage);
        if (inner != null)
            text += "\n ---> " + inner.AsInner(hasTraces) + "\n   --- End of inner exception stack trace ---";
        if (hasTraces) text += Native.StackTrace(this);
        if (details is not AggregateDetails aggregate) return text;
        return text + DescribeOthers(aggregate.Inner, 0, aggregate.Inner.Length, hasTraces);
    }

    string AsInner(bool hasTraces) => hasTraces ? ToString() : Describe(false);

    // Describes those of an aggregate's exceptions that are not its InnerException. Joining halves keeps that from
    // taking quadratic time, with no need for a StringBuilder in every program that calls ToString.
    string DescribeOthers(Exception[] all, int start, int count, bool hasTraces)
    {
        int half = count / 2;
        if (count > 1)
            return DescribeOthers(all, start, half, hasTraces) + DescribeOthers(all, start + half, count - half, hasTraces);
        if (count == 0 || all[start] == inner) return "";
        return "\n ---> (Inner Exception #" + start + ") " + all[start].AsInner(hasTraces) + "<---\n";
    }
}
