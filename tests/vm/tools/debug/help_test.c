/* help_test.c: `help` for directives and natives, and that it keeps in step with the runtime and
 * the docs. */
#include "tests/support.h"
#include "vm/builtins/builtin.h"
#include "vm/builtins/native_check.h"
#include "vm/tools/debug/directive_help.h"
#include "vm/tools/debug/native_help.h"

SUITE(help);

static const char *declaration_of(const NativeHelp *native)
{
    Buffer text = {0};
    native_write_declaration(&text, native);
    return text_kept(&text);
}

Test(help, describes_every_native_and_no_other)
{
    const Builtin *const tables[] = {text_builtins,  number_builtins, thread_builtins,
                                     array_builtins, heap_builtins,   system_builtins};
    size_t count = 0;
    for (size_t i = 0; i < sizeof tables / sizeof *tables; i++)
        for (const Builtin *builtin = tables[i]; builtin->name; builtin++, count++)
            cr_assert(native_named(span_of(builtin->name)), "add %s to native_help.c",
                      builtin->name);
    cr_assert_null(native_help[count].name);
}

Test(help, gives_declarations_of_natives_that_the_runtime_accepts)
{
    Buffer script = {0};
    for (const NativeHelp *native = native_help; native->name; native++) {
        const char *declaration = declaration_of(native);
        size_t names = *native->parameters ? count_of(native->parameters, " ") + 1 : 0;
        cr_assert_eq(strstr(declaration, "()") ? 0 : count_of(declaration, ",") + 1, names, "%s",
                     declaration);
        buffer_printf(&script, ".native %s\n", declaration);
    }
    Module *module = must_assemble(text_of("%s.method void main()\n.end", text_kept(&script)));
    Diagnostic error;
    cr_assert(native_check(module, 0, NULL, &error), "%s", error.message);
}

Test(help, and_the_docs_have_the_same_table_of_natives)
{
    Buffer tables = {0};
    for (const NativeHelp *native = native_help; native->name; native++) {
        if (native->heading)
            buffer_printf(&tables, "\n## %s\n\n| `.native` | Does or gives |\n|---|---|\n",
                          native->heading);
        buffer_printf(&tables, "| `%s` | %s |\n", declaration_of(native), native->summary);
    }
    const char *wanted = text_kept(&tables);
    const char *found = strstr(read_file("docs/natives.md"), "\n## ");
    size_t same = 0;
    while (wanted[same] && wanted[same] == found[same])
        same++;
    while (wanted[same] != found[same] && wanted[same - 1] != '\n')
        same--;
    cr_assert(strcmp(wanted, found) == 0, "docs/natives.md should have this line:\n%.*s",
              (int)strcspn(wanted + same, "\n"), wanted + same);
}

Test(help, describes_every_directive_that_the_docs_do)
{
    const char *page = read_file("docs/bytecode.md");
    const char *start = strstr(page, "## Directives");
    const char *table = text_of("%.*s", (int)(strstr(start, "\n## ") - start), start);
    for (const char *at = table; (at = strstr(at, "`.")) != NULL; at++) {
        Span name = {at + 1, 1 + strspn(at + 2, "abcdefghijklmnopqrstuvwxyz")};
        cr_assert(name.length == 1 || directive_named(name), "%.*s", SPAN_ARGS(name));
    }
    for (const DirectiveHelp *directive = directive_help; directive->name; directive++)
        assert_contains(table, text_of("`%s", directive->name));
}

Test(help, for_lock_begins_with_the_instructions_that_it_stands_for)
{
    const char *text = child_fed("help .lock\n", WORDS(NULL)).output;
    assert_in_order(text_of("%.*s", (int)strcspn(text, "\n"), text), WORDS("monenter", "monexit"));

    /* Each line of the expansion is one that `syncvm dis` shows, in the same order. */
    const char *script = scratch_script(".method void main()\nldnull\n.lock\n.end\n.end");
    const char *listing = run_syncvm("dis", script).output;
    size_t count = 0;
    for (const char *at = text; (at = strstr(at, "\n      ")) != NULL; count++) {
        at += strspn(at, "\n ");
        const char *line = text_of("%.*s", (int)strcspn(at, "\n"), at);
        listing = strcmp(line, "...") == 0 ? listing : strstr(listing, line);
        cr_assert_not_null(listing, "%s", line);
    }
    cr_assert_eq(count, 9);
}

Test(help, answers_in_the_repl)
{
    const char *typed =
        "help natives\nhelp syncvm.Join\nhelp join\nhelp copychars\nhelp directives\n"
        "help .static\nhelp .lokc\n";
    assert_in_order(
        child_fed(typed, WORDS(NULL)).output,
        WORDS("Threads:\n  NewThread ", ".native bool syncvm.Join(Thread t, int milliseconds)\n",
              "join: ", ".native bool syncvm.Join(", "for a null text or target.\n",
              "  .implement ", ".static [volatile] TYPE name:\n", "did you mean '.lock'?"));
}
