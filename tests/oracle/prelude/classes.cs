// The enums, exceptions and classes that the cases use.
enum Hue { None, Red, Green, Blue = 4 }
[Flags] enum Access { None = 0, Read = 1, Write = 2, Both = Read | Write, Run = 8 }

class Fault : Exception { }
class Worse : Fault { }

delegate int Step(int n);

class Box
{
    public int Number = 11;
    public long Total = -5000000000;
    public double Ratio { get; set; } = 0.75;
    public bool Flag;
    public string Text;
    public Hue Shade = Hue.Green;
    public readonly Point Fixed = new(5, 6);
    int hidden = 6;

    public int Property { get => hidden++; set => hidden = value ^ 1; }
    public int this[int key] { get => hidden + key; set => hidden = value - key * 2; }

    public event Step Changed;
    public event Step Watched
    {
        add { hidden++; Changed += value; }
        remove { hidden--; Changed -= value; }
    }

    public int Add(int n) => Number += n;
    public int Raise(int n) => Changed?.Invoke(n) ?? -1;

    public override string ToString() =>
        $"{Number} {Total} {Ratio} {Flag} {Text} {Shade} {Fixed} {hidden}";
}

class Account(int balance)
{
    readonly int opening = balance;
    public required string Owner { get; init; }
    public int Limit { get; init; } = 100;

    public int Deposit(int amount)
    {
        balance += Math.Min(amount, Limit);
        Program.Note($"{Owner}:{opening}");
        return balance;
    }
}

// A field, a property, an array and an indexer of any type.
class Store<T>
{
    static Store<T> current;
    public T Field;
    public T Property { get; set; }
    public readonly T[] Items = new T[2];

    public int Count => Items.Length;
    public T this[int index] { get => Items[index]; set => Items[index] = value; }

    public static Store<T> Current
    {
        get
        {
            if (current == null) Program.Stores.Add(Drain);
            return current ??= new Store<T>();
        }
    }

    static string Drain()
    {
        string contents = $"{current.Field} {current.Property} {current.Items.Show()}";
        current = null;
        return contents;
    }
}

class Resource(int id) : IDisposable
{
    public void Dispose() => Program.Note($"~{id}");
}
