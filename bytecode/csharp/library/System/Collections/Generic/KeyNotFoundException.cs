// The VM has this class built in; this gives it its constructor.
namespace System.Collections.Generic;

[BuiltIn] public class KeyNotFoundException : Exception
{
    public KeyNotFoundException(string message = null, Exception innerException = null) : base(message, innerException) { }
}
