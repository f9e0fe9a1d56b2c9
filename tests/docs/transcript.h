/* transcript.h: running what a page says was typed, and comparing what it says came back.
 *
 * docs/testing.md has the convention.
 */
#ifndef TESTS_DOCS_TRANSCRIPT_H
#define TESTS_DOCS_TRANSCRIPT_H

#include "tests/docs/page.h"

/* Whether any line starts with a prompt of the shell, the REPL or the debugger, even an indented
 * or a quoted one. That is more than transcript_check can run, and it fails on the rest. */
bool looks_like_transcript(const char *text);

/* Whether the output is as expected. A line of only "..." stands for any number of lines. */
bool transcript_matches(const char *output, const char *expected);

void transcript_check(const Page *page, const Block *block);

/* Runs a shell command as a reader would, but in a scratch folder that stands in for the top of
 * the repository. Both of its streams go to `output`. */
Child run_as_reader(const char *command, const char *input);

#endif
