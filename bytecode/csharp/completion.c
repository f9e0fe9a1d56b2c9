/* completion.c: what a prompt needs to know while a line is still being typed. */
#include "bytecode/csharp/compiler.h"
#include "bytecode/csharp/parse/token.h"
#include "bytecode/csharp/symbols/symbol.h"

typedef struct {
    Arena scratch;
    Span text;
    Module *module;
    CsharpSession *session;
    Buffer *words;
} Question;

static bool ask(bool (*answer)(void *question), Question question)
{
    bool out_of_memory;
    bool result = arena_guard(answer, &question, &out_of_memory);
    arena_free(&question.scratch);
    return result;
}

static bool stops_too_soon(void *context)
{
    Question *question = context;
    Compiler c = {.arena = &question->scratch, .scratch = &question->scratch};
    CsTokens tokens = tokenize(&c, question->text, PLACE_START, false);
    if (c.errors.count > 0)
        return c.is_in_open_text;
    /* Even with a mistake in it, the rest of a block belongs with its start. */
    for (uint32_t i = 0; i < tokens.count; i++)
        if (tokens.items[i].kind == CS_TOKEN_PUNCTUATOR && *tokens.items[i].text == '{' &&
            !tokens.items[i].partner)
            return true;
    parse_file(&c, question->text, PARSE_LINE);
    return c.errors.count == 1 &&
           memcmp(&c.errors.items[0].place, &VECTOR_LAST(tokens).place, sizeof(Place)) == 0;
}

bool csharp_is_unfinished(Span text)
{
    return ask(stops_too_soon, (Question){.text = text});
}

static bool list_words(void *context)
{
    Question *question = context;
    for (const char *const *keyword = csharp_keywords; *keyword; keyword++)
        buffer_printf(question->words, "%s\n", *keyword);
    Compiler *c = compiler_of(question->module, question->session, &question->scratch);
    for (uint32_t i = 0; i < c->library_classes.count; i++) {
        Symbol *class = c->library_classes.items[i];
        if (!symbol_is(class, IS_PUBLIC))
            continue;
        buffer_printf(question->words, "%s\n", class->name);
        declare_members(c, class);
        for (uint32_t m = 0; m < class->members.count; m++) {
            const Symbol *member = class->members.items[m];
            if (symbol_is(member, IS_PUBLIC) && symbol_is(member, IS_STATIC) && !member->property)
                buffer_printf(question->words, "%s.%s\n", class->name, member->name);
        }
    }
    return true;
}

void csharp_list_words(Module *module, CsharpSession *session, Buffer *words)
{
    if (!session->is_broken)
        ask(list_words, (Question){.module = module, .session = session, .words = words});
}
