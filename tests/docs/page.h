/* page.h: the Markdown pages whose contents are tested, as text and as fenced blocks. */
#ifndef TESTS_DOCS_PAGE_H
#define TESTS_DOCS_PAGE_H

#include <regex.h>

#include "tests/support.h"

#define MOST_BLOCKS 32

typedef struct {
    const char *before; /* The prose between the last block and this one. */
    const char *tag;    /* What follows the opening fence. */
    const char *text;
} Block;

typedef struct {
    const char *path;
    const char *prose; /* All that is outside the blocks. */
    Block blocks[MOST_BLOCKS];
    size_t block_count;
} Page;

Page page_read(const char *path);

/* The path, from the top of the repository, of what a link on this page names. */
char *page_resolve(const Page *page, const char *target);

/* Returns the line at `*at`, without its newline, and moves past it; or NULL at the end. */
char *take_line(const char **at);

/* Finds the first match of an extended regular expression, in which ^ and $ match at each line.
 * `groups` gets the place of the match and of its first two groups. */
bool find_pattern(const char *text, const char *pattern, regmatch_t groups[3]);
bool has_pattern(const char *text, const char *pattern);
char *group_text(const char *text, regmatch_t group);

#endif
