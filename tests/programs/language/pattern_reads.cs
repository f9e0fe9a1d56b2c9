// One match reads each property, and calls Deconstruct, at most once. The next match reads them again.
var gauge = new Gauge();
Console.WriteLine(gauge switch { { Level: 0 } => "empty", { Level: 7 } => "seven", { Level: var n } => $"{n}" });
Console.WriteLine(gauge switch { (0, 0) => "origin", (9, _) => "nine", (var a, var b) => $"{a},{b}" });
Console.WriteLine(gauge is { Level: 100 } or { Level: > 0 and < 100 });

for (int round = 0; round < 3; round++)
{
    switch (gauge)
    {
        case { IsOn: true, Level: 5 }: Console.WriteLine("on at five"); break;
        case { Level: 4 }: Console.WriteLine("four"); break;
        case { Level: var level, IsOn: false } when level > 0: Console.WriteLine("off at " + level); break;
    }
    gauge.IsOn = round == 0;
}

// The same property of two objects is two values.
var pair = (First: new Gauge(), Second: gauge);
Console.WriteLine(pair switch { ({ Level: 0 }, _) => "none", ({ Level: var a }, { Level: var b }) => $"{a} {b}" });
gauge.Backup = pair.First;
Console.WriteLine(gauge switch { { Backup.Level: 0 } => 0, { Level: 0 } => 0, { Backup.Level: var level } => level });

foreach (string text in Watch(gauge)) Console.WriteLine(text);

static IEnumerable<string> Watch(Gauge gauge)
{
    for (int i = 0; i < 2; i++)
        yield return gauge switch { { Level: < 0 } => "negative", { Level: var level } => "level " + level };
}

class Gauge
{
    int reads;
    public bool IsOn;
    public Gauge Backup;
    public int Level { get { Console.Write("get "); return ++reads; } }
    public void Deconstruct(out int a, out int b) { Console.Write("split "); a = b = reads; }
}
