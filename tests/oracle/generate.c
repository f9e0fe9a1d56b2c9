/* generate.c: prints random C#, for comparing syncvm with .NET. With the files in prelude/, it
 * makes a program:
 *
 *     make build/generate
 *     build/generate SEED COUNT | cat - tests/oracle/prelude/[a-z]*.cs >program.cs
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
#include "grammar.h"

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
        fputs("usage: generate SEED COUNT\nPrints COUNT random cases in C#.\n", stderr);
        return 2;
    }
    printf("// Random cases, made by: generate %" PRIu64 " %" PRIu64 "\n", seed, count);
    printf("partial class Program\n{");

    grammar_build();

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
