/* files_test.c: a program means the same in every encoding and with every kind of line end,
 * whether it is run, built, piped to a prompt or loaded through the C API. */
#include <unistd.h>

#include "bytecode/support/unicode.h"
#include "tests/support.h"
#include "vm/syncvm.h"

SUITE(files);

/* One way of saving text. In a sample, each "~" stands for `space`, which goes between tokens, and
 * each "@" for `letter`, which goes in a comment. */
typedef struct {
    const char *name, *start, *line_end, *space, *letter;
    int unit_bytes; /* 0 for UTF-8. */
    bool is_big_endian, lacks_last_line_end;
} TextFormat;

static const TextFormat clean = {"clean", "", "\n", " ", "e", .unit_bytes = 0};
static const TextFormat formats[] = {
    {"Notepad", "\ufeff", "\r\n", "\t", "é", .lacks_last_line_end = true},
    {"Windows-1252", "", "\r\n", " ", "\xe9", .unit_bytes = 0},
    {"old Mac", "", "\r", " ", "e", .unit_bytes = 0},
    {"web page", "", "\n", "\u00a0", "ש", .unit_bytes = 0},
    {"right to left", "", "\n", "\u200f", "ש", .unit_bytes = 0},
    /* In UTF-16, one byte of U+010A is 0x0A, which must not be taken for a newline. */
    {"PowerShell", "\ufeff", "\r\n", " ", "\u010a", .unit_bytes = 2},
    {"UTF-16BE", "\ufeff", "\n", " ", "😀", .unit_bytes = 2, .is_big_endian = true},
    {"UTF-32", "\ufeff", "\n", " ", "😀", .unit_bytes = 4},
};
#define EACH_FORMAT(format)                                                                       \
    for (const TextFormat *format = formats; format < formats + sizeof formats / sizeof *formats; \
         format++)

static void add_unit(Buffer *out, uint32_t unit, const TextFormat *format)
{
    for (int i = 0; i < format->unit_bytes; i++)
        buffer_add_char(
            out, (char)(unit >> 8 * (format->is_big_endian ? format->unit_bytes - 1 - i : i)));
}

/* Writes the sample to a scratch file in this format, and returns the file's path. */
static char *save(const char *name, const char *sample, const TextFormat *format)
{
    Buffer text = {0};
    buffer_add_text(&text, format->start);
    for (const char *c = sample; *c && !(format->lacks_last_line_end && !c[1]); c++)
        buffer_add_text(&text, *c == '\n'  ? format->line_end
                               : *c == '~' ? format->space
                               : *c == '@' ? format->letter
                                           : (char[]){*c, '\0'});
    const char *at = text_kept(&text);
    if (!format->unit_bytes)
        return scratch_text(name, at);
    for (const char *end = at + strlen(at); at < end;) {
        uint32_t character = utf8_next(&at, end);
        uint16_t units[2];
        size_t count = format->unit_bytes == 2 ? utf16_encode(character, units) : 1;
        for (size_t i = 0; i < count; i++)
            add_unit(&text, format->unit_bytes == 2 ? units[i] : character, format);
    }
    char *path = scratch_bytes(name, text.bytes, text.length);
    buffer_free(&text);
    return path;
}

#define SHEBANG "#!/usr/bin/env syncvm\n"
#define PRINTED "שלום\n3\n"

static const struct {
    const char *name, *text, *prompt_option, *call;
} samples[] = {
    {"my תוכנית.SASM",
     SHEBANG ".method~void~main()~; caf@ שלום\n~~ldc~\"שלום\"\nprint\nldc~3\nprint\n.end\n",
     "--spin=0", "call main\n"},
    {"my תוכנית.CS",
     SHEBANG "// caf@ שלום\nif~(true)~/* @ */~Console.WriteLine(\"שלום\");\n"
             "~~Console.WriteLine(3);\n",
     "--csharp", ""},
};
#define EACH_SAMPLE(i) for (size_t i = 0; i < sizeof samples / sizeof *samples; i++)

static const char *output_of(Child child, const TextFormat *format)
{
    cr_assert(child.status == 0 && !*child.errors, "%s: status %d: %s", format->name, child.status,
              child.errors);
    return child.output;
}

Test(files, run_and_build_give_the_same_however_it_was_saved)
{
    const char *module = scratch_path("my module.SBC");
    EACH_SAMPLE(i)
    {
        run_syncvm("build", save(samples[i].name, samples[i].text, &clean), "-o",
                   scratch_path("clean.sbc"));
        cr_assert_str_eq(output_of(run_syncvm(scratch_path("clean.sbc")), &clean), PRINTED);
        EACH_FORMAT(format)
        {
            const char *path = save(samples[i].name, samples[i].text, format);
            cr_assert_str_eq(output_of(run_syncvm(path), format), PRINTED);
            output_of(run_syncvm("build", path, "-o", module), format);
            /* A module has every line and column in it. */
            Conditions cmp = {.program = "cmp"};
            output_of(child_wait(child_start(cmp, WORDS(module, scratch_path("clean.sbc")))),
                      format);
        }
    }
    cr_assert_str_eq(run_syncvm(module).output, PRINTED);
}

Test(files, a_listing_and_a_trace_quote_the_source_as_utf8)
{
    const char *trace = scratch_path("my trace.HTML");
    EACH_FORMAT(format)
    {
        const char *path = save(samples[1].name, samples[1].text, format);
        const char *listing = output_of(run_syncvm("dis", path), format);
        assert_contains(listing, "; 4: Console.WriteLine(3);\n");
        cr_assert_str_eq(output_of(run_syncvm(scratch_script(listing)), format), PRINTED);

        unlink(trace);
        Child child = run_syncvm("explore", "--json", text_of("--trace=%s", trace), path);
        assert_contains(child.output, "\"clean\"");
        assert_contains(read_file(trace), "Console.WriteLine(\\\"שלום\\\");\\n");
    }
}

#define BYTES(name, literal) scratch_bytes(name, literal, sizeof(literal) - 1)

static Child fed_from(const char *path, const char *const *words)
{
    return child_wait(child_start((Conditions){.input_from = path}, words));
}

Test(files, the_repl_takes_them_through_a_pipe_and_by_name)
{
    EACH_FORMAT(format)
    {
        EACH_SAMPLE(i)
        {
            const char *lines = text_of("~:thread~b~\n%s%s", samples[i].text, samples[i].call);
            Child child = fed_from(save("lines", lines, format), WORDS(samples[i].prompt_option));
            assert_contains(output_of(child, format), PRINTED);
        }
        const char *path = save(samples[0].name, samples[0].text, format);
        Child child = fed_from(save("lines", "help~:load\n", format), WORDS(NULL));
        assert_contains(output_of(child, format), ":load FILE");
        child = child_fed(text_of(":load %s\ncall main\n", path), WORDS(NULL));
        assert_contains(output_of(child, format), PRINTED);
    }
}

Test(files, the_debugger_takes_its_commands_from_them)
{
    const char *program = save("program.sasm", samples[0].text, &clean);
    EACH_FORMAT(format)
    {
        Child child =
            fed_from(save("lines", "bp~program.sasm:5\n~g\n", format), WORDS("debug", program));
        assert_in_order(output_of(child, format), WORDS("שלום\nBreakpoint 0 hit", "=> ldc 3"));
    }
}

Test(files, piped_input_that_is_not_text_is_refused)
{
    const char *program = save("program.sasm", samples[0].text, &clean);
    const char *const *commands[] = {WORDS(NULL), WORDS("debug", program)};
    for (size_t i = 0; i < 2; i++) {
        Child child = fed_from(BYTES("lines", "a\0\nhelp\n"), commands[i]);
        assert_contains(child.errors, ":1:2: error: a zero byte");
        assert_contains(child.output, "!syncblk"); /* The next line still runs. */
        child = fed_from(BYTES("lines", "\xff\xfe\n\0;\0\0\xdc;\0"), commands[i]);
        assert_contains(child.errors, ":2:2: error: the file is damaged here");
    }
}

/* The first line's CR is the last byte of one read, and its LF is the first byte of the next. */
Test(files, a_program_reads_lines_of_any_length_with_any_line_end)
{
    const char *program = scratch_text(
        "a.cs",
        "for (string s; (s = Console.ReadLine()) != null;) Console.Write($\"{s.Length} \");");
    const char *lines =
        scratch_text("lines", text_of("%s\r\n%s\r\r\nab\n\rc", text_repeated("x", 4095),
                                      text_repeated("y", 200000)));
    cr_assert_str_eq(fed_from(lines, WORDS(program)).output, "4095 200000 0 2 0 1 ");
}

Test(files, an_error_keeps_its_line_and_column_in_the_c_api_too)
{
    static const char *const cases[][3] = {
        {"bad.sasm", SHEBANG ".method void main() ; @\n\n~שם:~oops\n.end\n",
         ":4:6: error: unknown instruction 'oops'"},
        {"bad.cs", SHEBANG "\n/* @\n@ */~var~s~=~\"שלום\"~+~oops;\n", ":4:23: error: "}};
    syncvm *vm = syncvm_create();
    for (size_t i = 0; i < 2; i++) {
        EACH_FORMAT(format)
        {
            const char *path = save(cases[i][0], cases[i][1], format);
            cr_assert(!syncvm_load_file(vm, path));
            assert_contains(syncvm_error(vm), cases[i][2]);
            cr_assert_str_eq(run_syncvm(path).errors, syncvm_error(vm));
        }
    }
    syncvm_destroy(vm);
}

Test(files, the_caret_allows_for_letters_that_take_no_cell_or_two)
{
    /* Four letters, their four points and an emoji take six cells. */
    Child child = run_syncvm(scratch_text("a.cs", "/*ש\u05b8\u05c1לו\u05b9ם\u05b0😀*/ `"));
    assert_contains(child.errors, ":1:15: error:");
    assert_contains(child.errors, text_of("\n%s^\n", text_repeated(" ", 11)));
}

static void check_refused(const char *path, const char *message)
{
    const char *const *commands[] = {WORDS("run", path), WORDS("dis", path), WORDS("explore", path),
                                     WORDS("build", path, "-o", scratch_path("out.sbc"))};
    for (size_t i = 0; i < sizeof commands / sizeof *commands; i++) {
        Child child = child_wait(child_start((Conditions){0}, commands[i]));
        cr_assert(child.status == 2 && !*child.output, "%s: status %d", path, child.status);
        assert_contains(child.errors, text_of("%s%s", path, message));
    }
    assert_contains(child_fed(text_of(":load %s\n", path), WORDS(NULL)).errors, message);
}

Test(files, what_is_no_program_is_named_with_the_cause)
{
    check_refused("no-such.sasm", ": error: cannot open");
    check_refused("docs", ": error: this folder has no .cs file");
    check_refused("/dev/zero", ":1:1: error: the file is larger than the limit of 16 MiB");
    check_refused(BYTES("a.sbc", ""), ":1:1: error: the file is empty");
    check_refused(BYTES("a.cs", "\ufeff"), ":1:1: error: the file is empty");
    check_refused(BYTES("a.sasm", "\xff\xfe"), ":1:1: error: the file is empty");
    check_refused(BYTES("a.out", "\177ELF\0\0"), ":1:5: error: a zero byte: this is a binary file");
    check_refused(BYTES("a.cs", "i\0f\0(\0"),
                  ":1:2: error: a zero byte: this is a binary file, or UTF-16");
    check_refused(BYTES("a.cs", "\xff\xfe\n\0;\0\0\xdc;\0"),
                  ":2:2: error: the file is damaged here");
    assert_contains(run_syncvm(BYTES("a.SBC", ".method")).errors, "not a syncvm module");
    assert_contains(run_syncvm(BYTES("a.cs.txt", "using System;\n")).errors, "does not end in .cs");
}

Test(files, what_a_word_processor_has_changed_is_named)
{
    static const char *const cases[][3] = {
        {"a.cs", "F(“hi”);", ":1:3: error: a curly quote (U+201C)"},
        {"a.cs", "F($\"it’s”);", ":1:9: error: a curly quote (U+201D)"},
        {"a.cs", "F('a’);", ":1:5: error: a curly quote (U+2019)"},
        {"a.cs", "F(\"it’s);", ":1:3: error: unterminated string"},
        {"a.cs", "F(\x93hi\x94);",
         ":1:3: error: byte 0x93 is not valid UTF-8; save the file as UTF-8"},
        {"a.cs", "F(–1);", ":1:3: error: a dash (U+2013)"},
        {"a.sasm", ".method void main()\nldc \"hi”", ":2:8: error: a curly quote (U+201D)"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        assert_contains(run_syncvm(scratch_text(cases[i][0], cases[i][1])).errors, cases[i][2]);
    cr_assert_str_eq(run_syncvm(scratch_text("a.cs", "Console.Write(\"“hi”\");")).output, "“hi”");
}
