// A StringWriter collects what is written, and a StringReader gives it back by lines.
var writer = new StringWriter();
using (TextWriter output = writer)
{
    output.Write('a');
    output.WriteLine("{0:F1} {1}", 2.25, true);
    output.Write("b\r\n\rlast");
}
var reader = new StringReader(writer.ToString());
Console.WriteLine($"{(char)reader.Peek()} {(char)reader.Read()}");
while (reader.ReadLine() is string line) Console.WriteLine($"[{line}]");
Console.WriteLine(reader.Read() + writer.ToString().ReplaceLineEndings("|"));
reader.Close();
try { reader.Read(); }
catch (ObjectDisposedException) { Console.WriteLine("reader closed"); }
try { writer.Write(1); }
catch (ObjectDisposedException) { Console.WriteLine("writer closed"); }
