// OperationCanceledException.cs: what work throws when it stops because it was asked to.
namespace System;

public class OperationCanceledException : SystemException
{
    public OperationCanceledException(string message = null, Exception innerException = null, CancellationToken token = default)
        : base(message ?? "The operation was canceled.", innerException) => CancellationToken = token;

    public OperationCanceledException(CancellationToken token) : this(null, null, token) { }
    public OperationCanceledException(string message, CancellationToken token) : this(message, null, token) { }

    public CancellationToken CancellationToken { get; }
}
