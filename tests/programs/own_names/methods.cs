// A program's own methods come before LINQ's, and before those that a base class in the library has.
using static Tally;

var scores = new Scores { 3, 1, 2 };
Console.WriteLine($"{scores.Sum()} {scores.First()} {scores.Where(n => n > 1)} {scores.Any} {scores.Max(7)}");
Console.WriteLine($"{scores.ToArray()} {scores.Sort()} {scores.Capacity} {scores.Summary()}");
Console.WriteLine($"{Select(scores)} {Range(1, 3)} {Count(scores)}");
var failure = new Failure();
Console.WriteLine($"{failure.Source} {failure.Data} {failure.GetBaseException()}");

string Count(Scores list) => "a local function";

class Scores : List<int>
{
    public string Sum() => "own Sum";
    public int First() => -1;
    public string Where(Func<int, bool> test) => "own Where";
    public bool Any => false;
    public long Max(long floor) => floor;
    public new string ToArray() => "own ToArray";
    public new string Sort() => "own Sort";
    public new int Capacity => 99;
    public string Summary() => Sum() + " " + this.First();
}

class Failure : Exception
{
    public new int Source = 5;
    public new string Data => "own Data";
    public new string GetBaseException() => "own GetBaseException";
}

static class Tally
{
    public static string Select(List<int> list) => "own Select";
    public static string Range(int from, int to) => from + ".." + to;
}
