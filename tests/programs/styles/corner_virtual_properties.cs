// Properties and indexers can be abstract or virtual, and an override may replace one accessor only.
abstract class Store
{
    protected readonly int[] cells = new int[4];
    public abstract string Kind { get; }
    public abstract int Limit { get; protected set; }
    public virtual int Size { get; set; } = 1;

    public virtual int this[int i]
    {
        get => cells[i];
        set => cells[i] = value;
    }

    public abstract string this[string key, int times] { get; }
    protected Store() { Console.WriteLine("building a " + Kind + " with limit " + Limit); }
}

class Doubling : Store
{
    public override string Kind => "doubling store";
    public override int Limit { get; protected set; } = 10;
    public override int Size { set { base.Size = value * 2; } }
    public override int this[int i] { set { base[i] = value * 2; } }
    public override string this[string key, int times] => times == 0 ? "" : key + this[key, times - 1];
    public Doubling() { Limit++; }
}

class Logging : Doubling
{
    public sealed override string Kind { get { return "logged " + base.Kind; } }
    public override int Size { get { Console.Write("(size) "); return base.Size; } }
    public override int this[int i] { get { Console.Write($"(get {i}) "); return base[i]; } }
    public void Grow() { base.Size += 1; base[0]++; }
    public Func<string> Later() => () => base.Kind;
}

class Settings
{
    public static int Version { get; set; } = 3;
    public static string Title => "v" + Version;
    public List<int> Ports { get; } = new List<int> { 80 };
    public Settings Fallback { get; set; }
    public string Fixed { get; }
    public string Sink { set { Console.WriteLine("sunk " + value); } }
    public Settings() { Fixed = "set once"; Fixed += "!"; }
}

class Program
{
    static void Main()
    {
        Store store = new Doubling();
        Console.WriteLine((store.Size = 4) + " " + store.Size + " " + (store[1] = 3) + " " + store[1] + " " + store.Limit);
        Console.WriteLine(store[1]++ + " " + store[1] + " " + store["ab", 3]);

        var logging = new Logging { Size = 2, [0] = 5 };
        logging.Size += 1;
        logging[0] -= 1;
        logging.Grow();
        store = logging;
        Console.WriteLine(store.Size + " " + store[0] + " " + logging.Later()());

        Settings.Version <<= 2;
        var settings = new Settings { Ports = { 443, 8080 }, Fallback = new() { Sink = "inner" }, Sink = "outer" };
        Console.WriteLine($"{Settings.Title} {string.Join(",", settings.Ports)} {settings.Fallback.Fixed}");
    }
}
