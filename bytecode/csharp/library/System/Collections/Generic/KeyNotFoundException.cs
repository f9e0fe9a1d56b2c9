// KeyNotFoundException.cs: the constructor for this exception, which is built into the VM.
namespace System.Collections.Generic;

[BuiltIn] public class KeyNotFoundException : SystemException
{
    public KeyNotFoundException(string message = null, Exception innerException = null)
        : base(message ?? "The given key was not present in the dictionary.", innerException) { }
}
