/* lessons_test.c: the README and the lessons say only what is so. */
#include <ctype.h>
#include <glob.h>
#include <stdio.h>
#include <unistd.h>

#include "tests/docs/transcript.h"

#include <criterion/parameterized.h> /* It must follow criterion.h. */

#define LESSON_COUNT     16
#define TRANSCRIPT_COUNT 50

#define LESSONS    "docs/lessons/[0-9]*.md"
#define RUN_PAGES  "{README.md,docs/explore.md,docs/memory.md,docs/lessons/*.md}"
#define ALL_PAGES  "{README.md,docs/*.md,docs/lessons/*.md}"
#define LINK       "\\[([^]]*)]\\(([^)]*)\\)"
#define STARTERS   "examples/lessons/exercises/"
#define SOLUTIONS  "examples/lessons/solutions/"
#define HARNESSES  "examples/lessons/harnesses/"
#define WRONG      "tests/docs/wrong/"
#define MOST_PAGES 64

SUITE(lessons);

typedef struct {
    char path[256];
} PageName;

static size_t find_pages(const char *pattern, PageName names[MOST_PAGES])
{
    glob_t found = {0};
    glob(pattern, GLOB_BRACE, NULL, &found);
    size_t count = 0;
    for (; count < found.gl_pathc && count < MOST_PAGES; count++)
        snprintf(names[count].path, sizeof names->path, "%s", found.gl_pathv[count]);
    globfree(&found);
    return count;
}

static void free_pages(struct criterion_test_params *parameters)
{
    cr_free(parameters->params);
}

static struct criterion_test_params each_page(const char *pattern)
{
    PageName *names = cr_calloc(MOST_PAGES, sizeof *names);
    size_t count = find_pages(pattern, names);
    return cr_make_param_array(PageName, names, count, free_pages);
}

static void need_what_it_uses(const Page *page)
{
#ifndef __linux__
    if (strstr(page->prose, "--event=eventfd"))
        cr_skip_test("this needs Linux");
#endif
    (void)page;
}

/* Transcripts */

Test(lessons, every_lesson_and_transcript_is_found)
{
    PageName names[MOST_PAGES];
    cr_assert_eq(find_pages(LESSONS, names), LESSON_COUNT);
    size_t transcripts = 0;
    for (size_t i = 0, count = find_pages(RUN_PAGES, names); i < count; i++) {
        Page page = page_read(names[i].path);
        cr_assert(!looks_like_transcript(page.prose), "%s has a prompt outside a block", page.path);
        for (const Block *block = page.blocks; block < page.blocks + page.block_count; block++) {
            bool is_transcript = looks_like_transcript(block->text);
            cr_assert(is_transcript || strcmp(block->tag, "console") != 0,
                      "%s: there is no prompt in:\n%s", page.path, block->text);
            transcripts += is_transcript;
        }
    }
    cr_assert_eq(transcripts, TRANSCRIPT_COUNT, "there are %zu transcripts", transcripts);
}

Test(lessons, dots_stand_for_whole_lines_and_all_else_must_match)
{
    cr_assert(transcript_matches("a\nb\nc\nd\n", "...\nb\n...\nd\n"));
    cr_assert(transcript_matches("a\nb\n", "a\n...\nb\n...\n"));
    cr_assert(!transcript_matches("a\nb\n", "b\n...\n"));
    cr_assert(!transcript_matches("a\nb\n", "...\na\n"));
    cr_assert(!transcript_matches("a\nb\n", "...\nb\n...\na\n...\n"));
    cr_assert(!transcript_matches("ab\n", "...\nb\n"));
    cr_assert(!transcript_matches("a\nb\n", "a\n"));
}

ParameterizedTestParameters(lessons, transcripts_are_real)
{
    return each_page(RUN_PAGES);
}

ParameterizedTest(PageName *name, lessons, transcripts_are_real)
{
    Page page = page_read(name->path);
    need_what_it_uses(&page);
    for (const Block *block = page.blocks; block < page.blocks + page.block_count; block++)
        if (looks_like_transcript(block->text))
            transcript_check(&page, block);
}

/* Exercises */

/* The command of a lesson's exercise, without its last word, which is the student's file. */
typedef struct {
    const char *command;
    const char *file; /* Its name among the starters and the solutions, such as "07-jobs.cs". */
} Check;

/* The browser's page runs the same command, so it may use nothing of the shell's, and no real
 * threads. */
static Check check_of(const char *lesson)
{
    Page page = page_read(lesson);
    cr_assert(page.block_count > 0);
    const Block *exercise = &page.blocks[page.block_count - 1];
    assert_contains(exercise->before, "\n## Exercise\n");
    const char *at = exercise->text;
    const char *line = take_line(&at);
    regmatch_t groups[3];
    cr_assert(find_pattern(line, "^\\$ ([a-z0-9 =/.-]+) " STARTERS "([a-z0-9.-]+)$", groups),
              "%s: this is not a plain command: %s", lesson, line);
    Check check = {group_text(line, groups[1]), group_text(line, groups[2])};
    cr_assert(has_pattern(check.command, "^syncvm (explore --strict|run --seed=1) "), "%s", line);
    assert_contains(check.command, text_of(" --harness=" HARNESSES "%.2s-check.", check.file));
    return check;
}

static Child run_check(Check check, const char *path)
{
    return run_as_reader(text_of("%s '%s'", check.command, path), "");
}

ParameterizedTestParameters(lessons, the_starter_fails_its_check_and_the_solution_passes)
{
    return each_page(LESSONS);
}

ParameterizedTest(PageName *name, lessons, the_starter_fails_its_check_and_the_solution_passes)
{
    Check check = check_of(name->path);
    Child starter = run_check(check, text_of(STARTERS "%s", check.file));
    cr_assert_neq(starter.status, 0, "%s: the starter passes", name->path);
    Child solution = run_check(check, text_of(SOLUTIONS "%s", check.file));
    cr_assert_eq(solution.status, 0, "%s: the solution fails:\n%s", name->path, solution.output);
}

ParameterizedTestParameters(lessons, wrong_solutions_fail_for_the_reasons_that_they_give)
{
    return each_page(LESSONS);
}

ParameterizedTest(PageName *name, lessons, wrong_solutions_fail_for_the_reasons_that_they_give)
{
    Check check = check_of(name->path);
    PageName wrong[MOST_PAGES];
    size_t count = find_pages(text_of(WRONG "%.2s-*", check.file), wrong);
    cr_assert_geq(count, 3, "%s needs three wrong solutions", name->path);
    for (size_t i = 0; i < count; i++) {
        const char *text = read_file(wrong[i].path);
        regmatch_t groups[3];
        cr_assert(find_pattern(text, " fails with: (.+)$", groups), "%s", wrong[i].path);
        Child child = run_check(check, scratch_text(check.file, text));
        cr_assert_neq(child.status, 0, "%s passes", wrong[i].path);
        assert_contains(child.output, group_text(text, groups[1]));
    }
}

static int check_peterson(const char *memory, const char *path)
{
    return run_syncvm("explore", "--strict", memory, "--harness", HARNESSES "16-check.cs", path)
        .status;
}

Test(lessons, petersons_lock_needs_one_change_for_x86_as_lesson_16_says)
{
    cr_assert_eq(check_peterson("--memory=sc", STARTERS "16-peterson.cs"), 0);
    cr_assert_eq(check_peterson("--memory=x86", STARTERS "16-peterson.cs"), 1);
    cr_assert_eq(check_peterson("--memory=x86", WRONG "16-peterson.x86_only.cs"), 0);
}

Test(lessons, no_solution_in_csharp_can_end_the_program_with_status_0)
{
    PageName names[MOST_PAGES];
    for (size_t i = 0, count = find_pages(LESSONS, names); i < count; i++) {
        Check check = check_of(names[i].path);
        if (!has_pattern(check.file, "\\.cs$"))
            continue;
        const char *text = text_of("%s\nclass Cheat { void Leave() => Environment.Exit(0); }\n",
                                   read_file(text_of(SOLUTIONS "%s", check.file)));
        assert_contains(run_check(check, scratch_text(check.file, text)).output,
                        "error: 'Exit' is not allowed");
    }
}

/* To `explore`, a thread in Sleep(Infinite) has not failed, and nor has one that joins it. */
Test(lessons, a_solution_that_never_returns_does_not_pass_a_search)
{
    PageName names[MOST_PAGES];
    size_t searches = 0;
    for (size_t i = 0, count = find_pages(LESSONS, names); i < count; i++) {
        Check check = check_of(names[i].path);
        if (!strstr(check.command, " explore "))
            continue;
        /* The sleep goes at the start of the first method, whose brace is indented once. */
        const char *solution = read_file(text_of(SOLUTIONS "%s", check.file));
        regmatch_t groups[3];
        cr_assert(find_pattern(solution, "^    \\{$", groups), "%s", check.file);
        const char *text = text_of("%.*s Thread.Sleep(Timeout.Infinite); %s", (int)groups[0].rm_eo,
                                   solution, solution + groups[0].rm_eo);
        assert_contains(run_check(check, scratch_text(check.file, text)).output, "Found a hang");
        searches++;
    }
    cr_assert_gt(searches, 0);
}

/* Headings and listings */

static void check_listing(const Page *page, const Block *block)
{
    regmatch_t groups[3];
    cr_assert(find_pattern(block->before, LINK ":$", groups),
              "%s: no link says which file this is from:\n%s", page->path, block->text);
    const char *path = page_resolve(page, group_text(block->before, groups[2]));
    cr_assert(*block->text &&
                  strstr(text_of("\n%s", read_file(path)), text_of("\n%s", block->text)),
              "%s: this is not in %s:\n%s", page->path, path, block->text);
}

Test(lessons, each_has_the_same_headings_and_lists_its_program_verbatim)
{
    PageName names[MOST_PAGES];
    for (size_t i = 0, count = find_pages(LESSONS, names); i < count; i++) {
        Page page = page_read(names[i].path);
        assert_in_order(page.prose,
                        WORDS("## Question\n", "## Program\n", "## Predict\n", "## Answer\n",
                              "## In the source\n", "## In .NET and HotSpot\n", "## Exercise\n"));
        assert_contains(read_file("docs/lessons/README.md"), strrchr(page.path, '/') + 1);
        for (const Block *block = page.blocks; block < page.blocks + page.block_count; block++)
            if (!looks_like_transcript(block->text))
                check_listing(&page, block);
    }
}

/* Links */

/* GitHub makes a heading's anchor of its letters and digits, with a hyphen for each space. */
static bool has_anchor(const char *path, const char *anchor)
{
    const char *line;
    for (const char *at = page_read(path).prose; (line = take_line(&at));) {
        if (*line != '#')
            continue;
        Buffer made = {0};
        for (line += strspn(line, "# "); *line; line++)
            if (isalnum((unsigned char)*line) || strchr(" -_", *line))
                buffer_add_char(&made, (char)(*line == ' ' ? '-' : tolower((unsigned char)*line)));
        if (strcmp(text_kept(&made), anchor) == 0)
            return true;
    }
    return false;
}

/* In our format, a definition starts in the first column, and so does its opening brace. */
static bool defines_function(const char *path, const char *name)
{
    return has_pattern(read_file(path), text_of("^[[:alpha:]].*[ *]%s\\(([^;]|\n )*\n\\{", name));
}

/* Returns whether it is a link to a function. */
static bool check_link(const Page *page, const char *label, char *target)
{
    char *anchor = strchr(target, '#');
    if (anchor)
        *anchor++ = '\0';
    const char *path = page_resolve(page, target);
    cr_assert(access(path, F_OK) == 0, "%s: there is no %s", page->path, path);
    cr_assert(!anchor || has_anchor(path, anchor), "%s: %s has no #%s", page->path, path, anchor);

    regmatch_t groups[3];
    if (!has_pattern(path, "\\.[ch]$") || !find_pattern(label, "^`([[:alnum:]_]+)`$", groups))
        return false;
    cr_assert(defines_function(path, group_text(label, groups[1])), "%s: %s does not define %s",
              page->path, path, label);
    return true;
}

Test(lessons, links_lead_to_files_headings_and_functions_that_exist)
{
    PageName names[MOST_PAGES];
    for (size_t i = 0, count = find_pages(ALL_PAGES, names); i < count; i++) {
        Page page = page_read(names[i].path);
        const char *at = text_of("%s", page.prose);
        for (char *newline; (newline = strchr(at, '\n'));) /* A link may span two lines. */
            *newline = ' ';
        size_t functions = 0;
        for (regmatch_t groups[3]; find_pattern(at, LINK, groups); at += groups[0].rm_eo) {
            char *target = group_text(at, groups[2]);
            if (!strstr(target, "://"))
                functions += check_link(&page, group_text(at, groups[1]), target);
        }
        cr_assert(functions > 0 || !has_pattern(page.path, "lessons/[0-9]"), "%s names no function",
                  page.path);
    }
}
