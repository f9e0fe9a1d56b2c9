/* programs_test.c: runs every script in tests/programs/ and examples/, in every way there is.
 *
 * A script says in comments what it expects; docs/testing.md lists the marks.
 */
#include <glob.h>
#include <stdio.h>
#include <unistd.h>

#include "bytecode/load.h"
#include "tests/support.h"
#include "vm/tools/cli/arguments.h"

#include <criterion/parameterized.h> /* It must follow criterion.h. */

#define MOST_MARKS 256

SUITE(programs);

typedef struct {
    char path[256];
} Script;

typedef struct {
    const char *path;
    int status;
    const char *output;
    const char *errors[MOST_MARKS];
    const char *options[MOST_MARKS];
} Expectation;

static glob_t find_scripts(void)
{
    glob_t found = {0};
    glob("tests/programs/*/*.sasm", 0, NULL, &found);
    glob("tests/programs/*/*.cs", GLOB_APPEND, NULL, &found);
    glob("examples/*.sasm", GLOB_APPEND, NULL, &found);
    glob("examples/*.cs", GLOB_APPEND, NULL, &found);
    return found;
}

static const char *comment_opener = ";";

/* What follows each "; MARK:", or in C# "// MARK:", on its line. Returns how many there are. */
static size_t find_marks(const char *source, const char *mark, const char **values)
{
    size_t count = 0;
    const char *opener = text_of("%s %s:", comment_opener, mark);
    for (const char *at = source; (at = strstr(at, opener)) != NULL; count++) {
        at += strlen(opener);
        at += *at == ' ';
        cr_assert(count + 1 < MOST_MARKS);
        values[count] = text_of("%.*s", (int)strcspn(at, "\n"), at);
    }
    values[count] = NULL;
    return count;
}

static Expectation expect_of(const char *path, const char *source)
{
    Expectation expected = {.path = path};
    const char *values[MOST_MARKS];
    if (find_marks(source, "exit", values))
        expected.status = (int)strtol(values[0], NULL, 10);
    find_marks(source, "stderr", expected.errors);
    if (find_marks(source, "options", values))
        for (size_t i = 0; (expected.options[i] = strtok(i ? NULL : (char *)values[0], " ")); i++)
            continue;

    const char *answers = text_of("%.*s.out", (int)(strrchr(path, '.') - path), path);
    Buffer output = {0};
    find_marks(source, "prints", values);
    for (size_t i = 0; values[i]; i++)
        buffer_printf(&output, "%s\n", values[i]);
    expected.output = text_kept(&output);
    if (access(answers, F_OK) == 0)
        expected.output = read_file(answers);
    cr_assert(*expected.output || expected.errors[0], "%s expects nothing", path);
    return expected;
}

static void compare(const Expectation *expected, const char *way, Child got)
{
    cr_assert_eq(got.status, expected->status, "%s (%s): status %d, not %d\n%s", expected->path,
                 way, got.status, expected->status, got.errors);
    cr_assert(strcmp(got.output, expected->output) == 0, "%s (%s) printed:\n%s\nand not:\n%s",
              expected->path, way, got.output, expected->output);
    for (size_t i = 0; expected->errors[i]; i++)
        cr_assert(strstr(got.errors, expected->errors[i]), "%s (%s): no \"%s\" in:\n%s",
                  expected->path, way, expected->errors[i], got.errors);
    if (!expected->errors[0]) {
        bool should_report =
            expected->status == STATUS_FAILED || expected->status == STATUS_DEADLOCK;
        cr_assert_eq(*got.errors != '\0', should_report, "%s (%s): standard error has:\n%s",
                     expected->path, way, got.errors);
    }
}

/* Fills `words` with "run OPTION... FILE", and returns how many that is. */
static int command_for(const Expectation *expected, const char *option, const char *file,
                       const char **words)
{
    int count = 0;
    words[count++] = "run";
    if (option)
        words[count++] = option;
    for (size_t i = 0; expected->options[i]; i++)
        words[count++] = expected->options[i];
    words[count++] = file;
    words[count] = NULL;
    return count;
}

static Child run(const Expectation *expected, Conditions conditions, const char *option,
                 const char *file)
{
    const char *words[MOST_MARKS];
    command_for(expected, option, file, words);
    return child_wait(child_start(conditions, words));
}

static bool capture(void *context, Stream stream, const char *text, size_t length)
{
    buffer_add((Buffer *)context + stream, text, length);
    return true;
}

/* Ends the program, and so fails the test, if a probe's stack is not as deep as it should be. */
static bool check_probe(Thread *self, const Instruction *instruction)
{
    const Value *operands = self->fp + op_function(self->ip)->operand_slot;
    return op_instruction(self->ip) == instruction &&
           self->mutator.top == operands + instruction->stack->depth;
}

static Child run_probed(const Expectation *expected, const char *source)
{
    const char *words[MOST_MARKS] = {"syncvm"};
    int count = 1 + command_for(expected, NULL, expected->path, words + 1);
    Arguments arguments;
    Diagnostic error;
    cr_assert(arguments_parse(count, (char **)words, &arguments, &error));

    Buffer streams[2] = {0};
    RuntimeOptions options = arguments.runtime;
    options.write = capture;
    options.context = streams;
    options.observer = check_probe;
    Module *module = load_bytes(expected->path, source, strlen(source), &error);
    cr_assert(module, "%s", error.message);
    Child result = {.status = run_here(module, &options) & 0xff};
    result.output = text_kept(&streams[STREAM_OUTPUT]);
    result.errors = text_kept(&streams[STREAM_ERROR]);
    return result;
}

static void check_runs(const char *path, const char *source)
{
    Expectation expected = expect_of(path, source);
    Conditions usual = {0};
    compare(&expected, "source", run(&expected, usual, NULL, path));

    /* Most of the ways run the built module, which saves compiling it for each. The first kind of
     * event is the default, so that has been tried. */
    const char *binary = scratch_path("built.sbc");
    cr_assert_eq(run_syncvm("build", path, "-o", binary).status, 0, "%s does not build", path);
    for (const SyncManager *const *manager = host_managers + 1; *manager; manager++) {
        const char *option = text_of("--event=%s", (*manager)->name);
        compare(&expected, option, run(&expected, usual, option, binary));
    }
    compare(&expected, "--spin=0", run(&expected, usual, "--spin=0", binary));
    compare(&expected, "one CPU", run(&expected, (Conditions){.on_one_cpu = true}, NULL, binary));

    const char *again = scratch_script(run_syncvm("dis", path).output);
    compare(&expected, "disassembled", run(&expected, usual, NULL, again));
    cr_assert(strcmp(run_syncvm("dis", again).output, run_syncvm("dis", binary).output) == 0,
              "%s: the listing and the .sbc are different programs", path);

    compare(&expected, "probed", run_probed(&expected, source));
}

/* `mark` is "LINE WORD", where line 0 stands for any. */
static void check_refusal(const char *path, const char *mark)
{
    char *word;
    long line = strtol(mark, &word, 10);
    Child got = run_syncvm("run", path);
    cr_assert(got.status == STATUS_REFUSED && !*got.output, "%s: status %d", path, got.status);
    const char *start = line ? text_of("%s:%ld:", path, line) : text_of("%s:", path);
    const char *message = strstr(got.errors, ": error: ");
    cr_assert(strncmp(got.errors, start, strlen(start)) == 0 && message, "%s", got.errors);
    cr_assert(strcasestr(text_of("%.*s", (int)strcspn(message, "\n"), message), word + 1), "%s",
              got.errors);
    cr_assert_eq(count_of(got.errors, ": error: "), 1, "one mistake, but:\n%s", got.errors);
}

static void free_scripts(struct criterion_test_params *parameters)
{
    cr_free(parameters->params);
}

ParameterizedTestParameters(programs, behaves_as_its_comments_say)
{
    glob_t found = find_scripts();
    Script *scripts = cr_calloc(found.gl_pathc + 1, sizeof *scripts);
    size_t count = 0;
    for (size_t i = 0; i < found.gl_pathc; i++)
        if (!strstr(found.gl_pathv[i], "examples/contention")) /* It never ends; see below. */
            snprintf(scripts[count++].path, sizeof scripts->path, "%s", found.gl_pathv[i]);
    globfree(&found);
    return cr_make_param_array(Script, scripts, count, free_scripts);
}

ParameterizedTest(Script *script, programs, behaves_as_its_comments_say)
{
    const char *source = read_file(script->path);
    const char *values[MOST_MARKS];
    comment_opener = load_is_csharp(script->path) ? "//" : ";";
    if (find_marks(source, "needs", values))
        need_real_collector();
    if (find_marks(source, "refuse", values))
        check_refusal(script->path, values[0]);
    else
        check_runs(script->path, source);
}

Test(programs, the_example_in_the_manual_works)
{
    const char *start = strstr(read_file("docs/bytecode.md"), "```\n") + strlen("```\n");
    const char *source = text_of("%.*s", (int)(strstr(start, "```") - start), start);
    check_runs(scratch_bytes("manual.sasm", source, strlen(source)), source);
}

/* Criterion passes a parameterized test that has no parameters. */
Test(programs, are_found)
{
    glob_t found = find_scripts();
    cr_assert_geq(found.gl_pathc, 250, "run the tests from the top of the repository");
    globfree(&found);
}

static void check_contention(const char *path)
{
    Expectation expected = expect_of(path, read_file(path));
    for (const SyncManager *const *manager = host_managers; *manager; manager++) {
        Child child = start_syncvm("run", text_of("--event=%s", (*manager)->name), path);
        child_await_text(&child, child.output_path, expected.output);
        usleep(100 * 1000); /* Time for a false verdict, if one were coming. */
        cr_assert_str_empty(child_stop(child).errors);
    }
}

Test(programs, the_contention_example_blocks_for_good_and_is_no_deadlock)
{
    check_contention("examples/contention.sasm");
    comment_opener = "//";
    check_contention("examples/contention.cs");
}

Test(programs, the_example_in_the_csharp_manual_works)
{
    const char *start = strstr(read_file("docs/csharp.md"), "```csharp\n") + strlen("```csharp\n");
    const char *source = text_of("%.*s", (int)(strstr(start, "```") - start), start);
    comment_opener = "//";
    check_runs(scratch_bytes("manual.cs", source, strlen(source)), source);
}
