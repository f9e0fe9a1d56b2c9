// Hexadecimal and base 64, both ways, with every amount of padding.
byte[] all = { 0, 251, 255, 16, 97, 200, 7 };
for (int count = 0; count <= all.Length; count++)
{
    byte[] bytes = all.Take(count).ToArray();
    string base64 = Convert.ToBase64String(bytes), hex = Convert.ToHexStringLower(bytes);
    Console.WriteLine($"[{base64}] [{hex}] {Convert.FromBase64String(base64).SequenceEqual(bytes)} "
        + Convert.FromHexString(hex).SequenceEqual(bytes));
}
foreach (string text in new[] { "QU Jd\r\n", "QQ", "Q===", "Q=Q=", "QUJ*" })
{
    try { Console.WriteLine(Convert.ToHexString(Convert.FromBase64String(text))); }
    catch (FormatException) { Console.WriteLine("not base 64: " + text); }
}
foreach (string text in new[] { "abc", "0g" })
{
    try { Convert.FromHexString(text); }
    catch (FormatException) { Console.WriteLine("not hexadecimal: " + text); }
}
