// Making, printing, parsing and comparing a Guid.
Guid made = Guid.NewGuid();
string text = made.ToString();
Console.WriteLine($"{text.Length} {text[14]} {"89ab".Contains(text[19])} {Guid.Parse(text) == made} {made != Guid.NewGuid()}");
Console.WriteLine($"{Guid.Empty} {new Guid() == Guid.Empty}");

var known = new Guid("F0112233-4455-6677-8899-AABBCCDDEEFF");
Console.WriteLine($"{known} {known:N} {known:B} {known:P}");
Console.WriteLine($"{known.CompareTo(Guid.Empty)} {new HashSet<Guid> { known, made, Guid.Parse($" {known:B} ") }.Count}");
foreach (string input in new[] { known.ToString("N"), "{" + known, "f0112233-4455", "", null })
    Console.WriteLine(Guid.TryParse(input, out Guid read) + " " + read);
try { Guid.Parse("not one"); }
catch (FormatException) { Console.WriteLine("refused"); }
