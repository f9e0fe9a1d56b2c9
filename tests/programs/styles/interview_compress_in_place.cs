// Run-length encoding within the array, of which only the start is then a string.
char[] text = { 'a', 'a', 'a', 'b', 'c', 'c' };
int written = 0;
for (int start = 0, end = 0; start < text.Length; start = end)
{
    while (end < text.Length && text[end] == text[start]) end++;
    text[written++] = text[start];
    if (end - start > 1) text[written++] = (char)('0' + end - start);
}
Console.WriteLine(new string(text, 0, written));
Console.WriteLine(new string(text, 2, 1) + new string(text, text.Length, 0).Length);

foreach (int[] range in new[] { new[] { -1, 1 }, new[] { 1, -1 }, new[] { 4, 3 }, new[] { 1, int.MaxValue } })
{
    try { Console.WriteLine(new string(text, range[0], range[1])); }
    catch (ArgumentException e) { Console.WriteLine(e.GetType().Name); }
}
try { Console.WriteLine(new string((char[])null, 0, 0)); }
catch (ArgumentException e) { Console.WriteLine(e.GetType().Name); }
