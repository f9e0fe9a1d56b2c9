// StringBuilder's edits and their ranges, and text as bytes.
using System.Text;

var text = new StringBuilder();
for (int i = 0; i < 20000; i++) text.Append(i % 10);
Console.WriteLine(text.Length + " " + text.ToString(19995, 5));
text.Clear().Append("one").Append(' ', 2).Append(2.5).Append((object)null).AppendJoin(',', 1, 2).AppendLine("!");
Console.Write(text.Insert(0, 7).Insert(1, "ab", 2).Remove(5, 1).Replace("ab", "<->").Replace('2', '3', 0, 11));
text.Length = 2;
text.Length = 3;
text[0] = '#';
Console.WriteLine(text.AppendFormat("{0,3}", 5).Replace('\0', '0'));
Try(() => text[6]);
Try(() => text[6] = 'x');
Try(() => text.Remove(4, 3));
Try(() => text.Insert(7, "x"));
Try(() => text.Length = -1);

foreach (Encoding encoding in new[] { Encoding.UTF8, Encoding.Unicode, Encoding.ASCII })
{
    byte[] bytes = encoding.GetBytes("aé€😀");
    Console.WriteLine(string.Join(" ", bytes) + " " + encoding.GetString(bytes));
}
Console.WriteLine(Encoding.UTF8.GetString(new byte[] { 0xE2, 0x82, 65, 0xC0, 0x80 }));

static void Try(Func<object> action)
{
    try { Console.WriteLine(action()); }
    catch (Exception e) { Console.WriteLine(e.GetType().Name); }
}
