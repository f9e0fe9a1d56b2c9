// Searching, splitting, comparing and formatting strings, at their edges; and which calls return the same object.
string text = " a,b,,c , d ";
Show(text.Split(','));
Show(text.Split(',', 2));
Show(text.Split(',', 3, StringSplitOptions.RemoveEmptyEntries | StringSplitOptions.TrimEntries));
Show(text.Split());
Show(text.Split(new[] { ",,", " , " }, StringSplitOptions.None));
Show("".Split(','));
Console.WriteLine($"{text.IndexOf(",,")} {text.IndexOf("", 3)} {text.LastIndexOf(',')} {text.LastIndexOf("")}");
Console.WriteLine($"{text.IndexOf("B,", StringComparison.OrdinalIgnoreCase)} {text.IndexOfAny(new[] { 'c', 'b' })}");
Console.WriteLine($"[{text.Trim(' ', 'a', 'd')}] [{text.TrimStart()}] [{text.Replace(",", "")}] "
    + $"[{"x".PadLeft(4, '.')}]");
Console.WriteLine("Aa aA".Replace("aa", "-", StringComparison.OrdinalIgnoreCase) + "abc".Insert(3, "!").Remove(0, 1));
Console.WriteLine("Ärger σοφία Привет ß".ToUpper() + " " + "ÄRGER ПРИВЕТ".ToLowerInvariant());

var words = new List<string> { "b", "A", "é", "a", "_", "B2" };
words.Sort();
Console.WriteLine(string.Join(" ", words));
words.Remove("A");
words.Sort(StringComparer.OrdinalIgnoreCase);
Console.WriteLine(string.Join('/', words));
Console.WriteLine($"{"a".CompareTo("d")} {string.Compare(null, "")} {string.CompareOrdinal("a", "abc")}");
Console.WriteLine(new Dictionary<string, int>(StringComparer.OrdinalIgnoreCase) { ["Key"] = 1 }["kEY"]);

Console.WriteLine(string.Format("{0,4}|{1,-4}|{{{2:X}}}|{3:X}", 1, null, 255, "plain"));
Console.WriteLine(string.Join(",", 1, null, 2.5) + string.Concat(new[] { 1, 2 }) + string.Concat("abc".Reverse()));
foreach (string same in new[] { text.Substring(0), text.Replace("z", "y"), text.ToLower(), text.PadLeft(2) })
    Console.WriteLine(ReferenceEquals(same, text));
Console.WriteLine(ReferenceEquals(text.Remove(0), string.Empty));

foreach (char c in "a7_+ \tÉжΩ٣中²")
    Console.WriteLine($"{char.IsLetter(c)} {char.IsUpper(c)} {char.IsDigit(c)} {char.IsNumber(c)} "
        + $"{char.IsPunctuation(c)} {char.IsSymbol(c)} {char.IsWhiteSpace(c)} {(int)char.ToLower(c)}");
Console.WriteLine($"{char.GetNumericValue('٣')} {char.ConvertToUtf32(char.ConvertFromUtf32(0x1F600), 0):X}");

Try(() => text.Substring(2, 99));
Try(() => text.IndexOf((string)null));
Try(() => text.Replace("", "x"));
Try(() => text.PadLeft(-1));
Try(() => text.CompareTo(5));
Try(() => string.Format("{1}", 0));
Try(() => char.Parse("ab"));

static void Show(string[] parts) => Console.WriteLine(parts.Length + " [" + string.Join("|", parts) + "]");

static void Try(Func<object> action)
{
    try { Console.WriteLine(action()); }
    catch (Exception e) { Console.WriteLine(e.GetType().Name); }
}
