// Type.cs: what `typeof` and GetType give. There is no reflection, so a Type has little more than a name.
namespace System;

// There is exactly one Type object for each type, so that `lock (typeof(T))` always takes the same
// lock. They are kept in a linked list, from `newest` through `older`.
public sealed class Type
{
    static volatile Type newest;
    Type older;
    readonly string fullName;

    // For an enum, some value of it. Enum.GetValues and the like ask that for the members.
    internal readonly Enum Sample;

    Type(string fullName, Enum sample)
    {
        this.fullName = fullName;
        Sample = sample;
    }

    // Finds or adds the Type with this name, without a lock. If another thread adds one meanwhile,
    // the compare-and-swap fails and the search starts again.
    internal static Type Of(string fullName, object sample)
    {
        while (true)
        {
            Type first = newest;
            for (Type known = first; known != null; known = known.older)
                if (known.fullName == fullName) return known;
            var made = new Type(fullName, sample as Enum) { older = first };
            if (Interlocked.CompareExchange(ref newest, made, first) == first) return made;
        }
    }

    // .NET's FullName also says which assembly each type argument is from.
    public string FullName => fullName;

    // The name without its namespace, outer classes or type arguments. For example,
    // "Shop.Till+Drawer`1[System.Int32][]" gives "Drawer`1[]".
    public string Name
    {
        get
        {
            int start = 0, end = 0, suffix = fullName.Length;
            for (; end < fullName.Length && fullName[end] != '['; end++)
                if (fullName[end] == '.' || fullName[end] == '+') start = end + 1;
            while (suffix > end && fullName[suffix - 2] == '[') suffix -= 2; // Each "[]" at the end is kept.
            return fullName.Substring(start, end - start) + fullName.Substring(suffix);
        }
    }

    // Null for a type that is in no namespace.
    public string Namespace
    {
        get
        {
            int dot = fullName.Split('[')[0].LastIndexOf('.');
            return dot < 0 ? null : fullName.Substring(0, dot);
        }
    }

    public bool IsEnum => Sample != null;
    public override string ToString() => fullName;
}
