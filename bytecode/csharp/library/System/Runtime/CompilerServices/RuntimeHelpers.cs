// The hash code in an object's header, whatever its class overrides.
namespace System.Runtime.CompilerServices;

public static class RuntimeHelpers
{
    [Instruction("hash")] internal static extern int HeaderHash(object value);
    public static int GetHashCode(object value) => value == null ? 0 : HeaderHash(value);
}
