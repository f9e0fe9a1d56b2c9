// The arithmetic, limits, formats and parsing of TimeSpan and DateTime.
var span = new TimeSpan(1, 2, 3, 4, 500);
Console.WriteLine($@"{span} {-span:g} {TimeSpan.Zero:G} {span:d\.hh\:mm\:ss\.FFF} {span:%h' hours'} {span / 7}");
Console.WriteLine($"{TimeSpan.FromMilliseconds(0.00019).Ticks} {TimeSpan.FromMinutes(1, 30)} {TimeSpan.MinValue}");
Console.WriteLine($"{TimeSpan.Parse("-1.02:03")} {TimeSpan.Parse("5")} {TimeSpan.TryParse("1:60", out _)}");
Try(() => span.ToString("hh:mm"));
Try(() => TimeSpan.MaxValue + span);
Try(() => TimeSpan.FromSeconds(double.NaN));
Try(() => TimeSpan.FromSeconds(1e20));
Try(() => TimeSpan.FromSeconds(long.MaxValue));

var leap = new DateTime(2000, 2, 29, 0, 5, 9, 120, DateTimeKind.Utc);
foreach (char format in "dDfFgGMoRstTuY") Console.WriteLine(leap.ToString("" + format));
Console.WriteLine($"{leap:h t yy MMM ddd} {leap:ss.FFFF} {leap.Date:ss.FFF} {leap.AddYears(100):d} "
    + $"{leap.AddDays(-0.5)}");
Console.WriteLine($"{DateTime.MinValue} {DateTime.MaxValue:o} {DateTime.MaxValue.DayOfYear} "
    + $"{leap - DateTime.UnixEpoch}");
Console.WriteLine($"{DateTime.IsLeapYear(1900)} {DateTime.DaysInMonth(2024, 2)} "
    + $"{leap.ToLocalTime().ToUniversalTime() == leap}");
foreach (string text in new[] { "2021-03-05T10:20:30.5", "3/5/2021 7:08 pm", "Friday, 5 March 2021", "2021-02-29", "" })
    Console.WriteLine($"{DateTime.TryParse(text, out DateTime parsed)} {parsed:o}");
Try(() => DateTime.ParseExact("05.03.21 23h", @"dd.MM.yy HH\h", null));
Try(() => DateTime.ParseExact("5.3.21", "dd.MM.yy", null));
Try(() => DateTime.MinValue.AddTicks(-1));
Try(() => new DateTime(2020, 1, 1, 24, 0, 0));
Try(() => leap.ToString("h"));

static void Try(Func<object> action)
{
    try { Console.WriteLine(action()); }
    catch (Exception e) { Console.WriteLine(e.GetType().Name); }
}
