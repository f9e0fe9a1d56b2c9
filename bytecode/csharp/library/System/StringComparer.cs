// StringComparer.cs: a StringComparison as an object, for sorting and for the keys of a dictionary.
namespace System;

public abstract class StringComparer : IComparer<string>, IEqualityComparer<string>
{
    sealed class Standard : StringComparer
    {
        internal static readonly Standard Ordinal = new(StringComparison.Ordinal);
        internal static readonly Standard Culture = new(StringComparison.InvariantCulture);
        internal static readonly Standard IgnoringCase = new(StringComparison.OrdinalIgnoreCase);

        readonly StringComparison comparison;

        Standard(StringComparison comparison) { this.comparison = comparison; }

        public override int Compare(string x, string y) => string.Compare(x, y, comparison);
        public override bool Equals(string x, string y) => string.Equals(x, y, comparison);

        public override int GetHashCode(string obj) =>
            (obj ?? throw new ArgumentNullException("obj")).GetHashCode(comparison);
    }

    public static StringComparer Ordinal => Standard.Ordinal;
    public static StringComparer OrdinalIgnoreCase => Standard.IgnoringCase;
    public static StringComparer InvariantCulture => Standard.Culture;
    public static StringComparer InvariantCultureIgnoreCase => Standard.IgnoringCase;
    public static StringComparer CurrentCulture => Standard.Culture;
    public static StringComparer CurrentCultureIgnoreCase => Standard.IgnoringCase;

    public static StringComparer FromComparison(StringComparison comparisonType) =>
        string.IgnoresCase(comparisonType) ? OrdinalIgnoreCase
        : comparisonType == StringComparison.Ordinal ? Ordinal
        : InvariantCulture;

    public abstract int Compare(string x, string y);
    public abstract bool Equals(string x, string y);
    public abstract int GetHashCode(string obj);
}
