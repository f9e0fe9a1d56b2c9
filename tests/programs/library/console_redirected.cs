// Console's overloads, and its terminal members when no stream is a terminal.
Console.WriteLine(1.50m);
Console.WriteLine(0.1f);
Console.WriteLine(ulong.MaxValue);
Console.Write(uint.MaxValue);
Console.WriteLine(new[] { 'a', 'b', 'c' }, 1, 2);
Console.WriteLine("{0} {1:D}", new Noisy(), DayOfWeek.Friday);
Console.Out.WriteLine(new Noisy());
string face = "😀";
Console.Write(face.Substring(0, 1));
Console.Write(face[1]);
Console.WriteLine();

Console.ForegroundColor = ConsoleColor.Green;
Console.CursorVisible = false;
Console.Title = "title";
Console.SetCursorPosition(3, 4);
Console.Beep();
Console.WriteLine($"{Console.ForegroundColor} {Console.BackgroundColor} {Console.CursorLeft} "
    + $"{Console.IsOutputRedirected}");
Console.WriteLine($"{Console.Read()} {Console.ReadLine() == null} [{Console.In.ReadToEnd()}]");
Try(() => Console.ForegroundColor = (ConsoleColor)16);
Try(() => Console.CursorLeft = -1);
Try(() => Console.WindowWidth = 100);
Try(() => Console.Title);
Try(() => Console.ReadKey());

static void Try(Func<object> action)
{
    try { Console.WriteLine(action()); }
    catch (Exception e) { Console.WriteLine(e.GetType().Name); }
}

class Noisy
{
    public override string ToString() => "locked: " + Monitor.IsEntered(Console.Out);
}
