// Random's ranges and exceptions. Its sequence differs from .NET's, so no number is printed.
var random = new Random(7);
var twin = new Random(7);
bool repeats = true, isInRange = true;
for (int i = 0; i < 200; i++) repeats &= random.Next() == twin.Next();
for (int i = 0; i < 200; i++)
{
    isInRange &= random.Next(-3, 3) is >= -3 and < 3 && random.NextInt64(long.MinValue, -5) < -5;
    isInRange &= random.NextDouble() is >= 0 and < 1 && random.NextSingle() is >= 0 and < 1;
}
Console.WriteLine($"{repeats} {isInRange} {random.Next(0)} {random.NextInt64(4, 4)}");

var cards = new int[30];
for (int i = 0; i < cards.Length; i++) cards[i] = i;
string ordered = string.Join(",", cards);
random.Shuffle(cards);
Console.WriteLine(string.Join(",", cards) == ordered);
Array.Sort(cards);
Console.WriteLine(string.Join(",", cards) == ordered);

var bytes = new byte[8];
random.NextBytes(bytes);
Console.WriteLine(BitConverter.ToInt64(bytes, 0) != 0);

Random shared = Random.Shared;
var thread = new Thread(() => Console.WriteLine(Random.Shared == shared && shared.Next(1, 7) is >= 1 and <= 6));
thread.Start();
thread.Join();
Try(() => random.Next(-1));
Try(() => random.NextInt64(2, 1));

static void Try(Func<object> attempt)
{
    try { Console.WriteLine(attempt()); }
    catch (Exception e) { Console.WriteLine(e.GetType().Name); }
}
