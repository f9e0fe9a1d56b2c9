// Object.cs: the class `object`. Native.cs explains the library's layout and attributes.
namespace System;

public class Object
{
    // Bytecode cannot override a method for a class that is built into the VM. So this one method
    // also handles strings, boxed values and exceptions.
    public virtual string ToString() => this is Exception e ? e.Describe(true) : Native.Concat(this, "");
    public virtual bool Equals(object other) => Native.AreEqual(this, other);

    // A string or a boxed value is hashed by its contents. Any other object has an identity hash,
    // which is kept in its header word or its sync block.
    public virtual int GetHashCode() =>
        Native.IsValue(this) ? Native.ValueHash(this) : RuntimeHelpers.HeaderHash(this);

    public Type GetType() => Type.Of(Native.FullTypeName(this), this);

    [Instruction("ceq")] public static extern bool ReferenceEquals(object a, object b);
    public static bool Equals(object a, object b) => Same(a, b);
    internal static bool Same(object a, object b) => a == b || (a != null && b != null && a.Equals(b));

    // A finalizer, `~C()`, is compiled as an override of this method.
    internal virtual void Finalize() { }

    protected object MemberwiseClone() => ShallowCopy();

    // The compiler generates an override for each of the program's classes.
    internal virtual object ShallowCopy() => throw new NotSupportedException();
}
