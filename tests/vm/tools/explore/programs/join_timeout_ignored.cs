// expect: exception
// The join can time out, and then the report is still null.
class Report
{
    static volatile string text;

    static void Build() => text = "all is well";

    static void Main()
    {
        var author = new Thread(Build);
        author.Start();
        author.Join(TimeSpan.FromSeconds(5));
        Console.WriteLine(text.Length);
    }
}
