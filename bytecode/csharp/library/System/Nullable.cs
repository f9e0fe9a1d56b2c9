// Nullable.cs: the struct behind `int?`. The compiler supplies its operators; see bytecode/csharp/check/nullable.c.
namespace System;

public readonly struct Nullable<T> where T : struct
{
    readonly bool hasValue;
    readonly T value;

    public Nullable(T value)
    {
        hasValue = true;
        this.value = value;
    }

    public bool HasValue => hasValue;
    public T Value => hasValue ? value : throw new InvalidOperationException("Nullable object must have a value.");
    public T GetValueOrDefault() => value;
    public T GetValueOrDefault(T defaultValue) => hasValue ? value : defaultValue;

    public override bool Equals(object other) => hasValue ? other != null && value.Equals(other) : other == null;
    public override int GetHashCode() => hasValue ? value.GetHashCode() : 0;
    public override string ToString() => hasValue ? value.ToString() : "";

    internal static bool HaveEqualValues(T? x, T? y) => Defaults<T>.AreEqual(x.value, y.value);
    internal static int CompareValues(T? x, T? y) => Defaults<T>.Compare(x.value, y.value);

    // A Nullable is never boxed itself. It becomes null, or the box of its value.
    internal static object Wrap(T? nullable) => nullable.hasValue ? (object)nullable.value : null;
    internal static T? Unwrap(object box) => box == null ? default(T?) : new Nullable<T>((T)box);
}

public static class Nullable
{
    public static bool Equals<T>(T? n1, T? n2) where T : struct => n1.Equals(n2);

    // Null sorts before every value.
    public static int Compare<T>(T? n1, T? n2) where T : struct =>
        n1.HasValue && n2.HasValue ? Comparer<T>.Default.Compare(n1.Value, n2.Value) : n1.HasValue.CompareTo(n2.HasValue);
}
