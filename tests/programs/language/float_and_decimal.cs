// A float is rounded to 24 bits after every operation. A decimal is exact and remembers its scale.
float tenth = 0.1f, third = 1f / 3, large = 16777216f, zero = 0;
Show(tenth, third, (double)tenth, tenth + 0.2f, tenth + 0.2, tenth * tenth, tenth == 0.1, tenth == (float)0.1);
Show(large + 1, large + 1 + 1, large + 2, large + 1.0, large + 1 == large, 5.5f % 2, -tenth, 1e10f, 1.5e-7f);
Show(1 / zero, -1 / zero, zero / zero, -zero, float.MaxValue * (2 + zero), float.Epsilon / (2 + zero), float.MinValue);
Show(16777216f + 1f, 0.1f + 0.2f, (double)(0.1f * 3), (float)1e40, (int)2.9f);

float sum = 0;
for (int i = 0; i < 1000; i++) sum += tenth;
large++;
int odd = 16777217;
long wide = long.MaxValue;
float fromInt = odd, fromLong = wide;
Show(sum, large, fromInt, (int)fromInt, fromLong, odd == large, odd * 1f, (long)(sum * 1e9f), (float)Math.PI);
odd = 10;
odd = (int)(odd * 0.7f);
Show(odd, (int)(10 * (double)0.7f), MathF.Sqrt(2), Math.Sqrt(2f), Math.Abs(-tenth), Math.Max(tenth, 1));

float nan = zero / zero;
object boxed = tenth;
Show(nan == nan, nan != nan, nan < 1, nan.Equals(nan), float.IsNaN(nan), boxed is float, boxed is double);
Show(boxed.Equals(0.1f), boxed.Equals(0.1), (tenth + 1).GetType().Name, (tenth + 1L).GetType().Name, new float[1]);
Console.WriteLine($"{third:F3} {third,12} {1234.5f:N1} {sum:0.00} " + third);
Console.WriteLine(third);

decimal price = 19.90m, rate = 0.075m;
Show(price, price * rate, price + 0.1m, price - price, price / 4, price % 3, -price, 1m / 3, 2m / 3 * 3, 1e3m);
Show(0.1m + 0.2m == 0.3m, 1.0m == 1.00m, 1.0m.Equals(1.00m), price > 19, price <= 19.9m, price != 20, 1.0m * 1.00m);
decimal total = default;
for (int i = 0; i < 10; i++) total += 0.1m;
decimal before = total++;
decimal copy = total;
total *= 2;
Show(before, copy, total--, --total, total + 'a', total * wide, 5 / total, (byte)3 + total);
Show((int)price, (long)-price, (double)price, (float)rate, (decimal)tenth, (decimal)0.1, (decimal)wide, (byte)price);
Show(Math.Round(2.5m), Math.Round(price * rate, 2), Math.Floor(-price), decimal.MaxValue, Tax(100), Tax(100, 0.5m));

const decimal Dozen = 12m, Gross = Dozen * Dozen;
var prices = new decimal[2];
prices[0] += Gross;
prices[1]++;
Show(prices[0], prices[1], prices.Sum(), prices.Average());
Show(price switch { < 10 => "cheap", 19.9m => "usual", _ => "dear" });
Console.WriteLine($"{price:F1} {price * 1000:N2} {rate:P1} {price,8}|" + price);
Attempt(() => price / (total - total));
Attempt(() => decimal.MaxValue + price);
Attempt(() => (int)(price * 1e12m));
Attempt(() => (decimal)nan);
Attempt(() => (double)(object)price);

static decimal Tax(decimal amount, decimal rate = 0.20m) => amount * rate;
static void Show(params object[] values) => Console.WriteLine(string.Join(" ", values));

static void Attempt(Func<object> make)
{
    try { Console.WriteLine(make()); }
    catch (Exception e) { Console.WriteLine(e.GetType().Name); }
}
