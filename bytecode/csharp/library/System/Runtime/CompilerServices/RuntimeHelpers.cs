// RuntimeHelpers.cs: getting an object's identity hash, even if its class overrides GetHashCode.
namespace System.Runtime.CompilerServices;

public static class RuntimeHelpers
{
    [Instruction("hash")] internal static extern int HeaderHash(object value);
    public static int GetHashCode(object value) => value == null ? 0 : HeaderHash(value);
}
