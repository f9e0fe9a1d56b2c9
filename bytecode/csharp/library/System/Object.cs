// Object.cs: the class `object`, and the classes behind typeof, arrays, enums and delegates. Native.cs
// explains the library's layout and attributes.
namespace System
{
    public class Object
    {
        // Bytecode cannot override a method for a class that is built into the VM. So this one method
        // also handles strings, boxed values and exceptions.
        public virtual string ToString() => this is Exception e ? e.Describe() : Native.Concat(this, "");
        public virtual bool Equals(object other) => Native.AreEqual(this, other);

        // A string or a boxed value is hashed by its contents. Any other object has an identity hash,
        // which is kept in its header word or its sync block.
        public virtual int GetHashCode() =>
            Native.IsValue(this) ? Native.ValueHash(this) : RuntimeHelpers.HeaderHash(this);

        public Type GetType() => Type.Of(Native.FullTypeName(this));

        [Instruction("ceq")] public static extern bool ReferenceEquals(object a, object b);
        public static bool Equals(object a, object b) => Same(a, b);
        internal static bool Same(object a, object b) => a == b || (a != null && b != null && a.Equals(b));

        // A finalizer, `~C()`, is compiled as an override of this method.
        internal virtual void Finalize() { }
    }

    // There is exactly one Type object for each type, so that `lock (typeof(T))` always takes the same
    // lock. They are kept in a linked list, from `newest` through `older`.
    public sealed class Type
    {
        static volatile Type newest;
        Type older;
        readonly string fullName;

        Type(string fullName) { this.fullName = fullName; }

        // Finds or adds the Type with this name, without a lock. If another thread adds one meanwhile,
        // the compare-and-swap fails and the search starts again.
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

        // The name without its namespace, outer classes or type arguments. For example,
        // "Shop.Till+Drawer`1[System.Int32][]" gives "Drawer`1[]".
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

    // The members that every array has.
    internal abstract class Array
    {
        public extern int Length { [Instruction("ldlen")] get; }
    }

    // The base class of boxed enums. An enum value that is not boxed is a plain int.
    internal abstract class Enum
    {
        internal int Value;

        [Instruction("unbox")] static extern int UnboxInt(object box);
        internal static int Unbox(object box) => box is Enum e ? e.Value : UnboxInt(box);
        public override int GetHashCode() => Value;
    }

    // A boxed value of the enum T.
    internal sealed class EnumBox<T> : Enum
    {
        static extern string NameOf(int value); // The compiler generates its code for each enum.

        internal static object Box(int value) => new EnumBox<T> { Value = value };
        public override string ToString() => NameOf(Value) ?? "" + Value;
        public override bool Equals(object other) => other is EnumBox<T> box && box.Value == Value;
    }

    // Each lambda is a subclass of its delegate type, and overrides Invoke.
    internal abstract class Delegate
    {
        // A delegate that was made from a method's name records the method and its object, so that two
        // such delegates can be equal. For a lambda, both are null.
        [InternalState] string method;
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
