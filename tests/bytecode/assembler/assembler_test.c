/* assembler_test.c: what is accepted: awkward but valid scripts, and files as people save them. */
#include "bytecode/load.h"
#include "tests/support.h"
#include "vm/tools/write/disassembler.h"

SUITE(assembler);

static const char *listing_of(const Module *module)
{
    Buffer text = {0};
    disassemble(&text, module);
    return text_kept(&text);
}

static const char plain[] = ".method void main()\n"
                            "        ldc \"שלום\"\n"
                            "        print\n"
                            ".end\n";

static void check_same_as_plain(const char *how, const void *bytes, size_t length)
{
    Diagnostic error = {0};
    const Module *module = load_bytes("script.sasm", bytes, length, &error);
    cr_assert(module, "%s: %s", how, error.message);
    cr_assert_str_eq(listing_of(module), plain, "%s", how);
    cr_assert_eq(module_entry(module)->code[1].place.line, 3, "%s", how);
}

#define CHECK_SAVED(how, text) check_same_as_plain(how, text, sizeof(text) - sizeof *(text))

Test(assembler, reads_a_file_however_it_was_saved)
{
    CHECK_SAVED("CRLF", ".method void main()\r\nldc \"שלום\"\r\nprint\r\n.end\r\n");
    CHECK_SAVED("CR", ".method void main()\rldc \"שלום\"\rprint\r.end");
    CHECK_SAVED("BOM, tabs", "\xef\xbb\xbf.method\tvoid main()\n\tldc\t\"שלום\"\n\tprint\n.end");
    CHECK_SAVED("web spaces", ".method\u00a0void main()\n\u00a0ldc \"שלום\"\nprint\u200b\n.end");
    CHECK_SAVED("Windows-1252", ".method void main() ; caf\xe9\nldc \"שלום\"\nprint // \x93\n.end");
    CHECK_SAVED("UTF-16", u"\ufeff.method void main()\r\nldc \"שלום\"\r\nprint\r\n.end\r\n");
    CHECK_SAVED("any case", ".METHOD VOID main ( )\nLdc \"שלום\"\nPRINT\n.End\n");

    uint16_t swapped[] = u"\ufeff.method void main()\nldc \"שלום\"\nprint\n.end";
    for (size_t i = 0; i < sizeof swapped / sizeof *swapped; i++)
        swapped[i] = (uint16_t)(swapped[i] << 8 | swapped[i] >> 8);
    CHECK_SAVED("UTF-16, other byte order", swapped);

    cr_assert_str_eq(listing_of(must_assemble(text_of("#!/usr/bin/env syncvm\n%s", plain))), plain);
}

Test(assembler, lowers_lock_as_csharp_does)
{
    const Module *module = must_assemble(".method void main()\n.local int $lock0\n"
                                         "ldnull\n.lock\nnop\n.end\n.end");
    cr_assert_str_eq(listing_of(module), ".method void main()\n"
                                         "        .local int $lock0\n"
                                         "        .local object $lock1\n"
                                         "        ldnull\n"
                                         "        dup\n"
                                         "        monenter\n"
                                         "        stloc $lock1\n"
                                         "        .try\n"
                                         "            nop\n"
                                         "        .finally\n"
                                         "            ldloc $lock1\n"
                                         "            monexit\n"
                                         "        .end\n"
                                         ".end\n");
}

Test(assembler, a_literal_is_listed_so_that_it_reads_back_the_same)
{
    static const char *const literals[][2] = {
        {"0xFFFFFFFF", "-1"},
        {"-0x80000000", "-2147483648"},
        {"0xFFFFFFFFFFFFFFFFL", "-1L"},
        {"-9223372036854775808L", "-9223372036854775808L"},
        {"2e9", "2000000000.0"},
        {"-0.0", "-0.0"},
        {"1E+300", "1E+300"},
        {"4.9e-324", "5E-324"},
        {"-Infinity", "-Infinity"},
        {"NaN", "NaN"},
        {"TRUE", "true"},
        {"'\\''", "'\\''"},
        {"'\"'", "'\"'"},
        {"';'", "';'"},
        {"'\\ud800'", "'\\uD800'"},
        {"\"\\x41\\x0042C\\0\\e\\t\\\\\\u202e\"", "\"ABC\\0\\e\\t\\\\\\u202E\""},
        {"\"\\U0001F512\"", "\"\U0001F512\""},
    };
    for (size_t i = 0; i < sizeof literals / sizeof *literals; i++) {
        const char *script = ".method void main()\n        ldc %s\n        pop\n.end\n";
        const char *expected = text_of(script, literals[i][1]);
        cr_assert_str_eq(listing_of(must_assemble(text_of(script, literals[i][0]))), expected);
        cr_assert_str_eq(listing_of(must_assemble(expected)), expected);
    }
}

Test(assembler, a_name_may_spell_a_mnemonic_or_be_used_once_in_each_kind)
{
    const Module *module =
        must_assemble(".class Volatile\n.field volatile Volatile add\n.end\n"
                      ".static Volatile add\n.static Volatile[] sub\n"
                      ".method void add(int add)\nadd: ldloc add\nbrtrue add\n.end\n"
                      ".method void main()\nldloc מונה\n.local int מונה\ncall add\n.end");
    assert_contains(listing_of(module), ".field volatile Volatile add\n");
    assert_contains(listing_of(module), ".static Volatile add\n.static Volatile[] sub\n");
}

Test(assembler, null_becomes_an_array_whichever_path_is_followed_first)
{
    const char *script = ".method int main()\nldc true\nbrtrue b\n%s\nbr m\nb: %s\n"
                         "m: ldc 0\nldelem\n.end";
    const char *array = "ldc 1\nnewarr int";
    cr_assert(must_assemble(text_of(script, "ldnull", array)));
    cr_assert(must_assemble(text_of(script, array, "ldnull")));
}

Test(assembler, a_merge_below_a_deep_stack_is_not_paid_for_at_every_instruction)
{
    const char *script = ".method void main()\nldc true\nbrtrue b\n%s\nbr m\nb: %s\nm:\n%s%s.end";
    const char *pushes = text_repeated("ldc 0\n", 20000);
    const char *pops = text_repeated("pop\n", 20001);
    cr_assert(must_assemble(text_of(script, "ldnull", "ldc \"\"", pushes, pops)));
    cr_assert(must_assemble(text_of(script, "ldc \"\"", "ldnull", pushes, pops)));
}

Test(assembler, a_listing_drops_its_indentation_to_fit_the_limit_or_is_refused)
{
    const char *nested =
        text_of(".method void main()\n%s%s%s.end", text_repeated(".try\n", 200),
                text_repeated("nop\n", 30000), text_repeated(".finally\n.end\n", 200));
    cr_assert_str_eq(listing_of(must_assemble(nested)), text_of("%s\n", nested));

    Module *module = must_assemble(
        text_of(".method void main()\nldc \"%s\"\n%s%s.end", text_repeated("x", 100000),
                text_repeated("ldc \"\"\n", 200), text_repeated("pop\n", 201)));
    Instruction *code = module_entry(module)->code;
    for (int i = 1; i <= 200; i++)
        code[i].literal = code[0].literal; /* A .sbc file can say this in a few bytes. */
    Buffer text = {0};
    cr_assert(!disassemble(&text, module));
    buffer_free(&text);
}

static bool add_script(Module *module, const Buffer *text, Diagnostic *error)
{
    Sources sources = {.name = "more.sasm"};
    bool is_added =
        sources_add(&sources, sources.name, span_in(text), error) &&
        load_files(module, &(CsharpSession){0}, &sources, CSHARP_ADDITION, false, error);
    sources_free(&sources);
    return is_added;
}

Test(assembler, a_refused_addition_leaves_no_trace)
{
    Module *module = must_assemble(plain);
    const char *additions = ".class A\n.field A[] all\n.end\n.static int[][] grid\n.method void "
                            "f()\nldc \"new\"\n%s\n.end\n";
    Buffer text = {0};
    Diagnostic error;
    buffer_printf(&text, additions, "add");
    cr_assert(!add_script(module, &text, &error));
    cr_assert_str_eq(listing_of(module), plain);
    cr_assert_null(module_builtin(module, TYPE_INT)->array);

    buffer_clear(&text);
    buffer_printf(&text, additions, "pop");
    cr_assert(add_script(module, &text, &error), "%s", error.message);
    buffer_free(&text);
}

Test(assembler, every_opcode_is_in_the_manual)
{
    const char *manual = read_file("docs/bytecode.md");
    for (Opcode opcode = 0; opcode < OPCODE_COUNT; opcode++) {
        const char *mnemonic = opcode_info[opcode].mnemonic;
        cr_assert_eq(opcode_named(span_of(mnemonic)), opcode);
        cr_assert(strstr(manual, text_of("`%s`", mnemonic)) ||
                      strstr(manual, text_of("`%s ", mnemonic)),
                  "docs/bytecode.md lacks %s", mnemonic);
    }
}

/* The line of each error that the script is refused with, and "+" if the list is incomplete. */
static const char *lines_of_errors(const char *script)
{
    Child child = run_syncvm("run", scratch_script(script));
    cr_assert_eq(child.status, 2);
    Buffer lines = {0};
    for (const char *at = child.errors; (at = strstr(at, ".sasm:")) != NULL; at++)
        buffer_printf(&lines, at[6] == ' ' ? "+" : "%ld ", strtol(at + 6, NULL, 10));
    return text_kept(&lines);
}

Test(assembler, lists_each_mistake_once_and_in_the_order_of_the_lines)
{
    cr_assert_str_eq(lines_of_errors(".method void main()\n"
                                     "br nowhere\n"
                                     "again: monentr\n"
                                     "ldc \"open\n"
                                     ".local Acount a\n"
                                     "ldloc a\n"
                                     "ldsfld total\n"
                                     "ldfld Account.owner\n"
                                     "br again\n"
                                     ".locl int n\n"
                                     "last: @\n"
                                     "br last\n"
                                     "last: .end\n"
                                     ".static itn total\n"
                                     ".class Account\n"
                                     ".field int\n"
                                     ".field string owner\n"
                                     ".end\n"
                                     ".method void other()\n"
                                     "ldloc missing\n"
                                     ".end\n"),
                     "2 3 4 5 10 11 13 14 16 20 ");
}

Test(assembler, a_misspelt_try_is_not_followed_by_errors_about_its_end)
{
    cr_assert_str_eq(lines_of_errors(".method void main()\n.tyr\n.finally\n.end\nret\n.end"), "2 ");
}

Test(assembler, lists_20_errors_and_says_if_there_are_more)
{
    const char *twenty = text_numbered("%2$d ", 21) + strlen("1 ");
    const char *script = ".method void main()\n%s.end";
    cr_assert_str_eq(lines_of_errors(text_of(script, text_repeated("oops\n", 20))), twenty);
    cr_assert_str_eq(lines_of_errors(text_of(script, text_repeated("oops\n", 500))),
                     text_of("%s+", twenty));
}
