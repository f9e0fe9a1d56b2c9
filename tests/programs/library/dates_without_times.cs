// DateOnly: the calendar, comparing, formats and parsing.
var leap = new DateOnly(2028, 2, 29);
var (year, month, day) = leap.AddYears(1);
Console.WriteLine($"{year} {month} {day} {leap.DayOfWeek} {leap.DayOfYear} {leap.AddDays(-60)} {leap.AddMonths(13)}");
Console.WriteLine($"{DateOnly.MinValue} {DateOnly.MaxValue.DayNumber} {DateOnly.FromDayNumber(leap.DayNumber) == leap}");
Console.WriteLine($"{DateOnly.FromDateTime(new DateTime(2001, 2, 3, 23, 59, 59)) < leap} {new[] { leap, default }.Min()}");
foreach (string format in new[] { "", "D", "M", "Y", "O", "R", "dd.MM.yy 'h'", "G", "t", "yyyy HH" })
{
    try { Console.WriteLine(leap.ToString(format)); }
    catch (FormatException) { Console.WriteLine("no format for a date: " + format); }
}
foreach (string text in new[] { "2030-01-02", " 1/2/2030 ", "2 January 2030", "2030-02-30", "2030-01-02 10:00", "10:00", null })
    Console.WriteLine(DateOnly.TryParse(text, out DateOnly read) + " " + read);
try { DateOnly.MinValue.AddDays(-1); }
catch (ArgumentOutOfRangeException) { Console.WriteLine("too early"); }
