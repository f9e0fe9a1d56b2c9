// Interfaces with bodies and statics, implemented again lower down, or in two variants by one class.
foreach (IGreeter greeter in new IGreeter[] { new Plain(), new Own(), new Value() })
    Console.WriteLine(greeter.Greet());
Console.WriteLine($"{IGreeter.Greetings} {IGreeter.Most} {IGreeter.Left()}");

foreach (INamed named in new INamed[] { new Child(), new Relisted(), new BelowRelisted() })
    Console.WriteLine(named.Name());

// Of two variants that fit, a call takes the one that the lowest class lists first.
ISource<object> source = new TwoSources();
Console.WriteLine(source.Get<int>());
source = new ThreeSources();
Console.WriteLine(source.Get<char>());

try { throw new Coded(); }
catch (Exception e) when (e is INamed named) { Console.WriteLine(named.Name()); }

interface IGreeter
{
    const int Most = 10;
    static int Greetings;
    static int Left() => Most - Greetings;
    string Name { get; }
    string Greet() => $"{++Greetings}: hello, {Name}";
}

class Plain : IGreeter { public string Name => "plain"; }
struct Value : IGreeter { public string Name => "value"; }

class Own : IGreeter
{
    public string Name => "own";
    public string Greet() => "no greeting";
}

interface INamed { string Name(); }
class Parent : INamed { string INamed.Name() => "parent"; }
class Child : Parent { public string Name() => "child"; }
class Relisted : Child, INamed { }
class BelowRelisted : Relisted { public new string Name() => "below"; }
class Coded : Exception, INamed { public string Name() => "an exception"; }

interface ISource<out T> { T Get<U>(); }

class TwoSources : ISource<string>, ISource<int[]>
{
    string ISource<string>.Get<U>() => "text for " + typeof(U).Name;
    int[] ISource<int[]>.Get<U>() => new int[1];
}

class ThreeSources : TwoSources, ISource<Plain>
{
    Plain ISource<Plain>.Get<U>() => new Plain();
}
