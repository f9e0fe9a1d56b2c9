// ThreadLocal.cs: a variable of which each thread has its own copy, made when that thread first uses it.
//
// Each ThreadLocal has a number, and each thread has an array of slots that the numbers index. Only that thread uses its
// array, so to read the value takes no lock. The array goes when the thread ends.
namespace System.Threading;

internal class LocalSlot
{
    [ThreadStatic, InternalState] static LocalSlot[] slots;

    static class Numbers
    {
        internal static readonly Stack<int> Free = new Stack<int>(); // Its lock guards `Count` too.
        [InternalState] internal static int Count;
    }

    [InternalState] internal object Owner; // Numbers are used again, so a slot may be left from a ThreadLocal that is disposed of.

    internal static int TakeNumber()
    {
        lock (Numbers.Free) return Numbers.Free.Count > 0 ? Numbers.Free.Pop() : Numbers.Count++;
    }

    internal static void FreeNumber(int number)
    {
        lock (Numbers.Free) Numbers.Free.Push(number);
    }

    internal static LocalSlot Find(int number, object owner)
    {
        LocalSlot[] mine = slots;
        LocalSlot slot = mine != null && number < mine.Length ? mine[number] : null;
        return slot?.Owner == owner ? slot : null;
    }

    internal void Install(int number)
    {
        LocalSlot[] mine = slots;
        if (mine == null || number >= mine.Length) Array.Resize(ref mine, 2 * number + 2);
        mine[number] = this;
        slots = mine;
    }
}

public class ThreadLocal<T> : IDisposable
{
    sealed class Slot : LocalSlot
    {
        internal T Value;
    }

    [InternalState] readonly int number;
    [InternalState] readonly Func<T> factory;
    [InternalState] readonly List<Slot> tracked; // Every thread's slot, newest first, under its own lock; or null.
    [InternalState] bool isDisposed;

    public ThreadLocal(bool trackAllValues = false)
    {
        number = LocalSlot.TakeNumber();
        if (trackAllValues) tracked = new List<Slot>();
    }

    public ThreadLocal(Func<T> valueFactory, bool trackAllValues = false) : this(trackAllValues) =>
        factory = valueFactory ?? throw new ArgumentNullException("valueFactory");

    Slot Find()
    {
        ObjectDisposedException.ThrowIf(Volatile.Read(ref isDisposed), this);
        return (Slot)LocalSlot.Find(number, this);
    }

    void Create(T value)
    {
        var slot = new Slot { Owner = this, Value = value };
        slot.Install(number);
        if (tracked != null) lock (tracked) tracked.Insert(0, slot);
    }

    public bool IsValueCreated => Find() != null;

    public T Value
    {
        get
        {
            if (Find() is Slot slot) return slot.Value;
            T value = factory == null ? default : factory();
            if (IsValueCreated) throw new InvalidOperationException("The factory has used the value that it was to make.");
            Create(value);
            return value;
        }
        set
        {
            if (Find() is Slot slot) slot.Value = value;
            else Create(value);
        }
    }

    // The values of threads that have ended are there too.
    public IList<T> Values
    {
        get
        {
            if (tracked == null) throw new InvalidOperationException("This ThreadLocal was not made with trackAllValues.");
            ObjectDisposedException.ThrowIf(Volatile.Read(ref isDisposed), this);
            lock (tracked) return tracked.ConvertAll(slot => slot.Value);
        }
    }

    public override string ToString() => Value.ToString();

    public void Dispose()
    {
        if (!Interlocked.Exchange(ref isDisposed, true)) LocalSlot.FreeNumber(number);
    }
}
