// What an exception says about the type that was asked for and the parameter at fault, and other corners.
using System.Text;

object[] unconvertible = { 1e25m, ulong.MaxValue, "99999999999999999999", DateTime.MinValue };
foreach (object value in unconvertible)
{
    Try(() => Convert.ToSByte(value));
    Try(() => Convert.ToUInt16(value));
    Try(() => Convert.ToInt32(value));
    Try(() => Convert.ToInt64(value));
    Try(() => Convert.ToChar(value));
    Try(() => Convert.ToBoolean(value));
}
Try(() => Convert.ToInt32((object)1e30));
Try(() => Convert.ToBoolean((object)'a'));
Try(() => Convert.ToDecimal((object)DateTime.MinValue));

foreach (int bad in new[] { -1, 5 })
{
    Try(() => "abc".Substring(bad));
    Try(() => "abc".Substring(1, bad));
    Try(() => "abc".Remove(bad));
    Try(() => "abc".Remove(1, bad));
    Try(() => "abc".Insert(bad, "x"));
    Try(() => "abc".IndexOf('a', 1, bad));
    Try(() => "abc".IndexOf("a", 1, bad));
    Try(() => { "abc".CopyTo(bad, new char[9], 0, 1); return 0; });
    Try(() => { "abc".CopyTo(0, new char[9], 0, bad); return 0; });
    Try(() => new StringBuilder("abc").Insert(bad, "x"));
    Try(() => new StringBuilder("abc").Remove(1, bad));
    Try(() => Encoding.UTF8.GetString(new byte[2], bad, 0));
    Try(() => Encoding.UTF8.GetString(new byte[2], 1, bad));
}

// A tick is the seventh decimal of a second.
foreach (string fraction in new[] { "5", "1234567", "00000001", "01234567", "001234549", "123456789", "99999999" })
{
    Try(() => TimeSpan.TryParse("0:0:0." + fraction, out TimeSpan span) ? span.Ticks : "refused");
    Try(() => DateTime.Parse("2024-12-31T23:59:59." + fraction).ToString("o"));
}

Try(() => bool.Parse(" true\0 \0"));

static void Try(Func<object> attempt)
{
    try { Console.WriteLine(attempt()); }
    catch (ArgumentException e) { Console.WriteLine(e.GetType().Name + ": " + e.ParamName); }
    catch (Exception e) { Console.WriteLine(e.GetType().Name + ": " + e.Message); }
}
