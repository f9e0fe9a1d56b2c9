/* transcript.c: a transcript is a row of steps, each a typed line and the output under it.
 *
 * The REPL is driven through a pipe, where its output is the same every time, but has no prompts
 * to show where one answer ends. So each step runs the session again, up to and including its line.
 */
#include "tests/docs/transcript.h"

#include <limits.h>
#include <stdio.h>

#include "sync/host.h"

#define GAP          "..."
#define SHELL_PROMPT "$ "
#define REPL_PROMPT  "^([[:alnum:]_]+|\\.\\.\\.)> (.*)"

/* In each of these, the first group is what varies from run to run. */
static const char *const masks[] = {
    /* An address; but not a small number in a wide word, nor the bits that !header shows. */
    "0x([0-9a-f]{6,})",
    "^(0{4,10}[1-9a-f][0-9a-f]{5,11})",
    " (0{4,10}[1-9a-f][0-9a-f]{5,11})",
    /* The system's id for an owner, in !syncblk: it follows two numbers and a masked address. */
    "[0-9] +[0-9]+ #( +[0-9a-f]+) ",
    /* An event's descriptor, for whose number it races with the attach socket. */
    "descriptor ([0-9]+)",
    /* The time that a search took. */
    "\\(([0-9.]+) s\\)",
};

typedef struct {
    const char *command;
    const char *input;    /* What has been typed to it so far, */
    const char *expected; /* and what the page says that it has printed. */
    const char *thread;   /* The name in the REPL's prompt. */
} Session;

bool looks_like_transcript(const char *text)
{
    return has_pattern(text, "^[ \t>]*(\\$|[[:alnum:]_:.]+>) ");
}

/* The examples are copied, so that no command can write into the source tree. */
static const char *reader_folder(void)
{
    static const char *folder;
    if (folder)
        return folder;
    folder = scratch_path("top");
    char build[PATH_MAX];
    cr_assert(realpath(built(""), build));
    const char *script = "mkdir \"$1\" && cp -R examples \"$1\" && chmod -R u+w \"$1\" && "
                         "ln -s \"$2\" \"$1/build\"";
    Child made = child_wait(
        child_start((Conditions){.program = "sh"}, WORDS("-c", script, "sh", folder, build)));
    cr_assert_eq(made.status, 0, "%s", made.errors);
    return folder;
}

Child run_as_reader(const char *command, const char *input)
{
    /* A limit also closes the runner's descriptors, which lesson 6 would otherwise count. */
    Conditions conditions = {.program = "sh",
                             .input_from = scratch_bytes("input", input, strlen(input)),
                             .descriptor_limit = 256};
    const char *script =
        text_of("exec 2>&1; cd \"$1\" || exit; PATH=\"$PWD/build:$PATH\"; %s", command);
    return child_wait(child_start(conditions, WORDS("-c", script, "sh", reader_folder())));
}

static const char *replace_groups(const char *text, const char *pattern, const char *replacement)
{
    regmatch_t groups[3];
    while (find_pattern(text, pattern, groups))
        text = text_of("%.*s%s%s", (int)groups[1].rm_so, text, replacement, text + groups[1].rm_eo);
    return text;
}

static const char *masked(const char *text, const Block *block)
{
    for (size_t i = 0; i < sizeof masks / sizeof *masks; i++)
        text = replace_groups(text, masks[i], "#");
    /* A sanitizer build says this whenever `explore` starts. */
    text = replace_groups(text, "^(==[0-9]+==WARNING: ASan .* makecontext/swapcontext .*\n)", "");

    regmatch_t groups[3];
    if (find_pattern(block->before, "^<!-- varies: ([a-z_ ]+) -->$", groups)) {
        const char *counters = replace_groups(group_text(block->before, groups[1]), "( )", "|");
        regmatch_t count[3];
        while (find_pattern(text, text_of("^(%s): ([0-9]+)$", counters), count))
            text = text_of("%.*s#%s", (int)count[2].rm_so, text, text + count[2].rm_eo);
    }
    return text;
}

/* Returns the lines up to the next prompt. With one CPU, nothing spins, or says that it has. */
static const char *take_output(const char **at)
{
    Buffer output = {0};
    const char *line;
    for (const char *next = *at; (line = take_line(&next)); *at = next) {
        if (has_pattern(line, "^\\$ |" REPL_PROMPT))
            break;
        if (host_spin_rounds(1) > 0 || !has_pattern(line, " spun [0-9]+ rounds in vain$"))
            buffer_printf(&output, "%s\n", line);
    }
    return text_kept(&output);
}

bool transcript_matches(const char *output, const char *expected)
{
    /* With a newline before it, the first line can be searched for like any other. */
    output = text_of("\n%s", output);
    expected = text_of("\n%s", expected);
    bool follows_gap = false;
    for (const char *gap; (gap = strstr(expected, "\n" GAP "\n")); follows_gap = true) {
        const char *part = text_of("%.*s\n", (int)(gap - expected), expected);
        const char *found = strstr(output, part);
        if (!found || (found != output && !follows_gap))
            return false;
        output = found + strlen(part) - 1;
        expected = gap + strlen("\n" GAP);
    }
    if (follows_gap && strlen(output) > strlen(expected))
        output += strlen(output) - strlen(expected);
    return strcmp(output, expected) == 0;
}

static void type_to_repl(Session *session, const char *line, const Page *page)
{
    regmatch_t groups[3];
    cr_assert(find_pattern(line, REPL_PROMPT, groups), "%s: a transcript cannot start with: %s",
              page->path, line);
    const char *prompt = group_text(line, groups[1]);
    const char *typed = group_text(line, groups[2]);
    cr_assert(strcmp(prompt, session->thread) == 0 || strcmp(prompt, "...") == 0,
              "%s: the prompt would be '%s> ' in: %s", page->path, session->thread, line);
    if (find_pattern(typed, "^:thread (.+)", groups))
        session->thread = group_text(typed, groups[1]);
    session->input = text_of("%s%s\n", session->input, typed);
}

void transcript_check(const Page *page, const Block *block)
{
    Session session = {"syncvm --csharp", "", "", "main"};
    int status = 0;
    const char *line;
    for (const char *at = block->text; (line = take_line(&at));) {
        if (strncmp(line, SHELL_PROMPT, strlen(SHELL_PROMPT)) == 0) {
            /* Each command has a new shell, so `echo $?` needs the last one's status put back. */
            const char *command = text_of("(exit %d); %s", status, line + strlen(SHELL_PROMPT));
            session = (Session){command, "", "", "main"};
        } else {
            type_to_repl(&session, line, page);
        }
        session.expected = text_of("%s%s", session.expected, take_output(&at));

        Child got = run_as_reader(session.command, session.input);
        status = got.status;
        if (!transcript_matches(masked(got.output, block), masked(session.expected, block))) {
            /* Criterion cuts a long message short. */
            fprintf(stderr, "The page has:\n%s\nThe output is:\n%s\n", session.expected,
                    got.output);
            cr_assert_fail("%s is out of date at: %s", page->path, line);
        }
    }
}
