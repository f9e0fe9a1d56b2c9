// AggregateException.cs: several exceptions as one, such as those of the tasks that a thread waited for.
namespace System;

// What an AggregateException keeps in Exception.details.
internal sealed class AggregateDetails
{
    internal readonly string OwnMessage;
    internal readonly Exception[] Inner;

    internal AggregateDetails(string message, IEnumerable<Exception> innerExceptions)
    {
        if (innerExceptions == null) throw new ArgumentNullException("innerExceptions");
        OwnMessage = message ?? "One or more errors occurred.";
        Inner = Elements<Exception>.From(innerExceptions);
        foreach (Exception each in Inner)
            if (each == null) throw new ArgumentException("An element of innerExceptions was null.");
    }

    internal string FullMessage() => OwnMessage + Messages(0, Inner.Length);

    // Joining halves keeps this from taking quadratic time, with no need for a StringBuilder.
    string Messages(int start, int count)
    {
        int half = count / 2;
        if (count > 1) return Messages(start, half) + Messages(start + half, count - half);
        return count == 0 ? "" : " (" + Inner[start].Message + ")";
    }
}

[BuiltIn] public class AggregateException : Exception
{
    public AggregateException() : this((string)null) { }
    public AggregateException(string message) : this(message, new Exception[0]) { }
    public AggregateException(params Exception[] innerExceptions) : this(null, innerExceptions) { }
    public AggregateException(IEnumerable<Exception> innerExceptions) : this(null, innerExceptions) { }

    public AggregateException(string message, Exception innerException)
        : this(message, new[] { innerException ?? throw new ArgumentNullException("innerException") }) { }

    public AggregateException(string message, params Exception[] innerExceptions)
        : this(new AggregateDetails(message, innerExceptions)) { }

    public AggregateException(string message, IEnumerable<Exception> innerExceptions)
        : this(new AggregateDetails(message, innerExceptions)) { }

    AggregateException(AggregateDetails made) : base(made.FullMessage(), made.Inner.Length > 0 ? made.Inner[0] : null)
    {
        details = made;
    }

    // One that bytecode made has no details.
    AggregateDetails Details =>
        details as AggregateDetails
        ?? new AggregateDetails(Message, InnerException == null ? new Exception[0] : new[] { InnerException });

    public ReadOnlyCollection<Exception> InnerExceptions => new ReadOnlyCollection<Exception>(Details.Inner);

    // Gathers the exceptions from all the nested aggregates, breadth first.
    public AggregateException Flatten()
    {
        var leaves = new List<Exception>();
        var aggregates = new List<AggregateException> { this };
        for (int i = 0; i < aggregates.Count; i++)
            foreach (Exception each in aggregates[i].Details.Inner)
            {
                if (each is AggregateException nested) aggregates.Add(nested);
                else leaves.Add(each);
            }
        return new AggregateException(Details.OwnMessage, leaves);
    }

    // Throws a new aggregate of the exceptions for which the predicate is false, if there are any.
    public void Handle(Func<Exception, bool> predicate)
    {
        if (predicate == null) throw new ArgumentNullException("predicate");
        var unhandled = new List<Exception>();
        foreach (Exception each in Details.Inner)
            if (!predicate(each)) unhandled.Add(each);
        if (unhandled.Count > 0) throw new AggregateException(Message, unhandled);
    }
}
