// ImpliedMembers.cs: the members that C# gives to each struct and record that does not declare its own.
//
// The generic classes here are templates, which are never used as classes. The compiler declares their members again in
// each struct or record, with Self as that type; see bytecode/csharp/symbols/implied.c.
namespace System;

internal class StructMembers<Self>
{
    public override bool Equals(object obj) => this.ValueTypeEquals(obj);
    public override int GetHashCode() => this.ValueTypeGetHashCode();

    // The struct's own overrides reach these two as base.Equals and base.GetHashCode.
    bool ValueTypeEquals(object obj) => obj is Self other && Fields.AreEqual(this, other);
    int ValueTypeGetHashCode() => Fields.Hash(this, 0);
}

internal class RecordMembers<Self>
{
    public override bool Equals(object obj) => obj is Self other && this.Equals(other);

    public static bool operator ==(Self left, Self right) => Fields.AreSameRecord(left, right);
    public static bool operator !=(Self left, Self right) => !Fields.AreSameRecord(left, right);

    public override string ToString()
    {
        var builder = new StringBuilder(Fields.ShortName(this) + " { ");
        return builder.Append(this.PrintMembers(builder) ? " }" : "}").ToString();
    }
}

// For a record with no base record.
internal class RootRecordMembers<Self>
{
    public virtual bool Equals(Self other) =>
        Fields.AreSameObject(this, other) || (Fields.HaveSameType(this, other) && Fields.AreEqual(this, other));

    public override int GetHashCode() => Fields.Hash(this, 0);
    protected virtual bool PrintMembers(StringBuilder builder) => Fields.Print(this, builder, "");
}

internal class DerivedRecordMembers<Self, Base>
{
    public override bool Equals(Base other) => this.Equals((object)other);
    public virtual bool Equals(Self other) => base.Equals((Base)other) && Fields.AreEqual(this, other);
    public override int GetHashCode() => Fields.Hash(this, base.GetHashCode());

    protected override bool PrintMembers(StringBuilder builder)
    {
        bool hasPrinted = base.PrintMembers(builder);
        return Fields.Print(this, builder, hasPrinted ? ", " : "") || hasPrinted;
    }
}

internal static class Fields
{
    // The compiler expands each call of these to code for every field that T itself declares.
    internal static extern bool AreEqual<T>(T a, T b);
    internal static extern int Hash<T>(T value, int seed);
    internal static extern bool Print<T>(T value, StringBuilder builder, string separator); // True if T has any.
    internal static extern string ShortName<T>(T value);

    // That code calls these three.
    internal static bool Same<T>(T a, T b) => Defaults<T>.AreEqual(a, b);
    internal static int Mix<T>(int hash, T field) => hash * -1521134295 + Defaults<T>.Hash(field);

    internal static void Append<T>(StringBuilder builder, string separator, string name, T value) =>
        builder.Append(separator + name + " = " + Strings.Of(value));

    internal static bool AreSameObject<T>(T a, T b) => !Native.IsStruct<T>() && (object)a == (object)b;
    internal static bool AreSameRecord<T>(T a, T b) where T : IEquatable<T> => AreSameObject(a, b) || (a != null && a.Equals(b));

    internal static bool HaveSameType<T>(T a, T b) =>
        Native.IsStruct<T>() || (b != null && Native.FullTypeName(a) == Native.FullTypeName(b));
}
