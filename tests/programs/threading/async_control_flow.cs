// Jumps, exceptions and closures across awaits, and an awaiter of the program's own.
using System.Runtime.CompilerServices;

Console.WriteLine(await Jumps());
try { await Rethrows(); }
catch (Exception e) { Console.WriteLine(e.Message); }
try { await ReplacedInFinally(); }
catch (Exception e) { Console.WriteLine(e.Message); }

var readers = new List<Func<int>>();
foreach (int n in Numbers())
{
    int square = n * n;
    await Task.Delay(1);
    readers.Add(() => n + square++);
    if (n == 3) break;
}
Console.WriteLine(string.Join(",", readers.Select(read => read() + read())));

do
{
    int fresh = default;
    await Task.Yield();
    fresh += readers.Count;
    readers.RemoveAt(0);
    Console.Write(fresh + " ");
} while (await Task.FromResult(readers.Count > 0));
Console.WriteLine();

Func<int, ValueTask<int>> factorial = null;
factorial = async n => n < 2 ? 1 : n * await factorial(n - 1);
Console.WriteLine(await factorial(10));
Console.WriteLine(await new OnNewThread("own") + " " + await TimeSpan.FromMilliseconds(1));
Console.WriteLine(await new Square().Describe<string>("a"));

static async Task<string> Jumps()
{
    string log = "";
    for (int i = 0; ; i++)
    {
        try
        {
            try
            {
                await Task.Yield();
                if (i == 0) continue;
                if (i == 1) throw new InvalidOperationException("one");
                if (i == 3) return log;
            }
            catch (InvalidOperationException e) when (e.Message == "one")
            {
                await Task.Yield();
                log += " caught";
                continue;
            }
            finally
            {
                await Task.Yield();
                log += " inner" + i;
            }
            log += " through";
        }
        finally
        {
            using var noisy = new Noisy(i);
            await Task.Yield();
        }
    }
}

static async Task Rethrows()
{
    try { throw new FormatException("first"); }
    catch (FormatException)
    {
        try
        {
            await Task.Yield();
            throw new ArgumentException("second");
        }
        catch (ArgumentException) { await Task.Yield(); }
        throw;
    }
}

static async Task ReplacedInFinally()
{
    try { throw new FormatException("lost"); }
    finally { await Task.FromException(new TimeoutException("from the finally")); }
}

static IEnumerable<int> Numbers()
{
    try { for (int n = 1; ; n++) yield return n; }
    finally { Console.WriteLine("numbers disposed"); }
}

class Noisy(int id) : IDisposable
{
    public void Dispose() => Console.WriteLine("dispose " + id);
}

struct OnNewThread(string name) : INotifyCompletion
{
    public OnNewThread GetAwaiter() => this;
    public bool IsCompleted => false;
    public void OnCompleted(Action rest) => new Thread(() => rest()) { Name = name }.Start();
    public string GetResult() => Thread.CurrentThread.Name;
}

static class Waiting
{
    public static TaskAwaiter<int> GetAwaiter(this TimeSpan time) => Task.Delay(time).ContinueWith(_ => 42).GetAwaiter();
}

abstract class Shape
{
    protected virtual async Task<string> Name() => await Task.Run(() => "shape");
    public async Task<string> Describe<T>(T prefix) => prefix + " " + await Name();
}

class Square : Shape
{
    protected override async Task<string> Name() => "square " + await base.Name();
}
