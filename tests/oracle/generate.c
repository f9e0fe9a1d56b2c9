/* generate.c: prints a random C# program, for comparing syncvm with .NET.
 *
 *     cc -std=c11 -o generate generate.c generator.c grammar.c expression.c statement.c
 *     ./generate SEED COUNT
 *
 * The program has COUNT cases. Each starts from the same state, so one that differs can be studied
 * alone, and prints one line:
 *
 *     NUMBER RESULT | NOTES | HASH
 *
 * RESULT is what the case returned, or the type of its exception. NOTES are the first values that
 * it noted on its way. HASH covers all of those, and the fields and arrays as the case left them.
 */
#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "generator.h"

/* The types, fields and helpers that the grammar names, up to the first case. */
static const char prelude[] =
    "enum Hue { None, Red, Green, Blue = 4 }\n"
    "class Fault : Exception { }\n"
    "class Worse : Fault { }\n"
    "\n"
    "class Box\n"
    "{\n"
    "    public int Number = 11;\n"
    "    public long Total = -5000000000;\n"
    "    public double Ratio { get; set; } = 0.75;\n"
    "    public bool Flag;\n"
    "    public string Text;\n"
    "    public Hue Shade = Hue.Green;\n"
    "    int hidden = 6;\n"
    "    public int Property { get => hidden++; set => hidden = value ^ 1; }\n"
    "    public int this[int key] { get => hidden + key; set => hidden = value - key * 2; }\n"
    "    public override string ToString() =>\n"
    "        $\"{Number} {Total} {Ratio} {Flag} {Text} {Shade} {hidden}\";\n"
    "}\n"
    "\n"
    "class Program\n"
    "{\n"
    "    const int Seven = 7;\n"
    "    const long Billions = 3000000000L;\n"
    "    const string Word = \"word\";\n"
    "    static int count, hash;\n"
    "    static string notes;\n"
    "    static Box box, spare;\n"
    "    static int[] ints;\n"
    "    static long[][] grid;\n"
    "    static double[] doubles;\n"
    "    static char[] chars;\n"
    "    static object[] things;\n"
    "    static List<int> list;\n"
    "    static List<Func<string>> later;\n"
    "\n"
    "    static void Mix(string text) { foreach (char c in text + \";\") hash = hash * 31 + c; }\n"
    "    static void Note(object o) { Mix(\"\" + o); if (notes.Length < 80) notes += \" \" + o; }\n"
    "    static int Traced(int n) { Note(n); return n + 1; }\n"
    "    static Box Visit(int n) { Note(n); return box; }\n"
    "    static int Triple(ref int n) => (n *= 3) - 1;\n"
    "    static int Exchange(ref int n, int next, out int old) { old = n; return n = next; }\n"
    "\n"
    "    static string Clip(string text)\n"
    "    {\n"
    "        Mix(text);\n"
    "        return text == null || text.Length <= 12 ? text : text.Substring(0, 12);\n"
    "    }\n"
    "\n"
    "    static string Printable(string text)\n"
    "    {\n"
    "        string shown = \"\";\n"
    "        foreach (char c in text)\n"
    "            shown += c >= ' ' && c <= '~' ? c.ToString() : $\"<{(int)c:X}>\";\n"
    "        return shown;\n"
    "    }\n"
    "\n"
    "    static string Outcome(Func<string> body)\n"
    "    {\n"
    "        try { return body() ?? \"null\"; }\n"
    "        catch (Exception e) { return e.GetType().Name; }\n"
    "    }\n"
    "\n"
    "    static void Run(int number, Func<string> body)\n"
    "    {\n"
    "        count = hash = 1;\n"
    "        notes = \"\";\n"
    "        box = new Box();\n"
    "        spare = null;\n"
    "        ints = new[] { 3, -14, 159, 2653589 };\n"
    "        grid = new[] { new long[] { 1, -2, 3, Billions }, new long[4] };\n"
    "        doubles = new[] { 0.25, -1.5, 100, 1e-3 };\n"
    "        chars = new[] { 'a', 'Z', '0', 'b' };\n"
    "        things = new object[] { 4, \"thing\", 2.5, null };\n"
    "        list = new List<int> { 2, 71, -8, 28 };\n"
    "        later = new List<Func<string>>();\n"
    "\n"
    "        string result = Outcome(body);\n"
    "        for (int i = 0; i < later.Count && i < 8; i++) Note(Outcome(later[i]));\n"
    "        Mix($\"{count} {box} {spare} {Monitor.IsEntered(box)}\");\n"
    "        for (int i = 0; i < 4; i++)\n"
    "        {\n"
    "            Mix($\"{ints[i]} {grid[0][i]} {grid[1][i]} {doubles[i]}\");\n"
    "            Mix($\"{chars[i]} {things[i]} {list[i]}\");\n"
    "        }\n"
    "        Console.WriteLine(Printable($\"{number} {result} |{notes} | {hash:X8}\"));\n"
    "    }\n";

static bool parse_number(const char *text, uint64_t *number)
{
    char *end;
    errno = 0;
    *number = strtoull(text, &end, 10);
    return *text >= '0' && *text <= '9' && *end == '\0' && errno == 0;
}

int main(int argc, char **argv)
{
    uint64_t seed;
    uint64_t count;
    if (argc != 3 || !parse_number(argv[1], &seed) || !parse_number(argv[2], &count)) {
        fputs("usage: generate SEED COUNT\nPrints a C# program of COUNT random cases.\n", stderr);
        return 2;
    }
    printf("// Random cases, made by: generate %" PRIu64 " %" PRIu64 "\n%s", seed, count, prelude);

    Generator g = {.random_state = seed, .indent = 1, .last_printed = '\n'};
    for (uint64_t i = 0; i < count; i++) {
        printf("\n    static string Case%" PRIu64 "()\n", i + 1);
        statement_print_case(&g);
    }

    printf("\n    static void Main()\n    {\n");
    for (uint64_t i = 0; i < count; i++)
        printf("        Run(%" PRIu64 ", Case%" PRIu64 ");\n", i + 1, i + 1);
    printf("    }\n}\n");
    if (fflush(stdout) != 0 || ferror(stdout)) {
        perror("generate");
        return 1;
    }
    return 0;
}
