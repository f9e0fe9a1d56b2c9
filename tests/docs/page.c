/* page.c: as much of Markdown as our pages use. */
#include "tests/docs/page.h"

#define FENCE "```"

char *take_line(const char **at)
{
    if (!**at)
        return NULL;
    size_t length = strcspn(*at, "\n");
    char *line = text_of("%.*s", (int)length, *at);
    *at += length + ((*at)[length] == '\n');
    return line;
}

bool find_pattern(const char *text, const char *pattern, regmatch_t groups[3])
{
    regex_t compiled;
    cr_assert_eq(regcomp(&compiled, pattern, REG_EXTENDED | REG_NEWLINE), 0, "%s", pattern);
    bool is_found = regexec(&compiled, text, 3, groups, 0) == 0;
    regfree(&compiled);
    return is_found;
}

bool has_pattern(const char *text, const char *pattern)
{
    regmatch_t groups[3];
    return find_pattern(text, pattern, groups);
}

char *group_text(const char *text, regmatch_t group)
{
    return text_of("%.*s", (int)(group.rm_eo - group.rm_so), text + group.rm_so);
}

/* Takes the lines up to the next fence, and the fence. `*tag` is NULL if the page ends first. */
static char *take_until_fence(const char **at, const char **tag)
{
    Buffer text = {0};
    const char *line;
    while ((line = take_line(at)) && strncmp(line, FENCE, strlen(FENCE)) != 0)
        buffer_printf(&text, "%s\n", line);
    *tag = line ? line + strlen(FENCE) : NULL;
    return text_kept(&text);
}

Page page_read(const char *path)
{
    Page page = {.path = path, .prose = ""};
    for (const char *at = read_file(path);;) {
        Block block;
        block.before = take_until_fence(&at, &block.tag);
        page.prose = text_of("%s%s", page.prose, block.before);
        if (!block.tag)
            return page;
        const char *closer;
        block.text = take_until_fence(&at, &closer);
        cr_assert(closer && !*closer, "%s: this block is not closed:\n%s", path, block.text);
        cr_assert(page.block_count < MOST_BLOCKS);
        page.blocks[page.block_count++] = block;
    }
}

char *page_resolve(const Page *page, const char *target)
{
    if (!*target)
        return text_of("%s", page->path);
    const char *slash = strrchr(page->path, '/');
    return text_of("%.*s%s", slash ? (int)(slash + 1 - page->path) : 0, page->path, target);
}
