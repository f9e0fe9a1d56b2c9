// What every value has: object, and the classes behind types, arrays, enums and delegates.
namespace System
{
    public class Object
    {
        // A script cannot override a method for one of the VM's own classes, so this one serves them all.
        public virtual string ToString() => this is Exception e ? e.Describe() : Native.Concat(this, "");
        public virtual bool Equals(object other) => Native.AreEqual(this, other);

        // For all but strings and boxes, this is the hash that lives in the header word.
        public virtual int GetHashCode() =>
            Native.IsValue(this) ? Native.ValueHash(this) : RuntimeHelpers.HeaderHash(this);

        public Type GetType() => Type.Of(Native.FullTypeName(this));

        [Instruction("ceq")] public static extern bool ReferenceEquals(object a, object b);
        public static bool Equals(object a, object b) => Same(a, b);
        internal static bool Same(object a, object b) => a == b || (a != null && b != null && a.Equals(b));

        internal virtual void Finalize() { }
    }

    // There is one for each type, so that `lock (typeof(T))` is one lock.
    public sealed class Type
    {
        static volatile Type newest;
        Type older;
        readonly string fullName;

        Type(string fullName) { this.fullName = fullName; }

        internal static Type Of(string fullName)
        {
            while (true)
            {
                Type first = newest;
                for (Type known = first; known != null; known = known.older)
                    if (known.fullName == fullName) return known;
                var made = new Type(fullName) { older = first };
                if (Interlocked.CompareExchange(ref newest, made, first) == first) return made;
            }
        }

        // Of "Shop.Till+Drawer`1[System.Int32][]", that is "Drawer`1[]".
        public string Name
        {
            get
            {
                int start = 0, end = 0, rank = fullName.Length;
                for (; end < fullName.Length && fullName[end] != '['; end++)
                    if (fullName[end] == '.' || fullName[end] == '+') start = end + 1;
                while (rank > end && fullName[rank - 2] == '[') rank -= 2;
                return fullName.Substring(start, end - start) + fullName.Substring(rank);
            }
        }

        public override string ToString() => fullName;
    }

    internal abstract class Array
    {
        public extern int Length { [Instruction("ldlen")] get; }
    }

    // An enum is an int until it is boxed.
    internal abstract class Enum
    {
        internal int Value;

        [Instruction("unbox")] static extern int UnboxInt(object box);
        internal static int Unbox(object box) => box is Enum e ? e.Value : UnboxInt(box);
        public override int GetHashCode() => Value;
    }

    internal sealed class EnumBox<T> : Enum
    {
        static extern string NameOf(int value); // The compiler writes this for each enum.

        internal static object Box(int value) => new EnumBox<T> { Value = value };
        public override string ToString() => NameOf(Value) ?? "" + Value;
        public override bool Equals(object other) => other is EnumBox<T> box && box.Value == Value;
    }

    // Each lambda is a subclass of its delegate type, and overrides Invoke.
    internal abstract class Delegate
    {
        [InternalState] string method; // These are set in one that was made of a method's name.
        [InternalState] object target;

        internal void Bind(string method) { this.method = method; }

        internal void BindTo(string method, object target)
        {
            this.method = method;
            this.target = target ?? throw new ArgumentException("A delegate for a method of an object needs that object.");
        }

        internal static bool AreEqual(Delegate a, Delegate b) => Same(a, b);

        public override bool Equals(object other) =>
            this == other || (other is Delegate twin && method != null && method == twin.method && target == twin.target);

        public override int GetHashCode() => method == null ? base.GetHashCode() : method.GetHashCode();
    }

    public delegate void Action();
    public delegate void Action<T>(T value);
    public delegate R Func<R>();
    public delegate R Func<T, R>(T value);
}
