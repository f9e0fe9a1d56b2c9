/* completion.c: the questions that a prompt asks between lines: whether a line is complete, which
 * words can complete a name, and what is left to do at the end. */
#include "bytecode/csharp/compiler.h"
#include "bytecode/csharp/parse/token.h"
#include "bytecode/csharp/symbols/symbol.h"

typedef struct {
    Arena scratch;
    Span text;
    Module *module;
    CsharpSession *session;
    Buffer *out;
} Request;

/* Returns the job's result, or false if memory runs out. */
static bool run_guarded(bool (*job)(void *request), Request request)
{
    bool out_of_memory;
    bool result = arena_guard(job, &request, &out_of_memory);
    arena_free(&request.scratch);
    return result;
}

static bool is_unfinished(void *context)
{
    Request *request = context;
    Compiler c = {.arena = &request->scratch, .scratch = &request->scratch};
    CsTokens tokens = tokenize(&c, request->text, PLACE_START, DEFER_NOTHING);
    if (VECTOR_LAST(tokens).follows_error)
        return c.is_in_open_text;
    /* While a `{` is open, more lines belong to this input, even if it has an error already. */
    for (uint32_t i = 0; i < tokens.count; i++)
        if (tokens.items[i].kind == CS_TOKEN_PUNCTUATOR && *tokens.items[i].text == '{' &&
            !tokens.items[i].partner)
            return true;
    /* Otherwise the text is unfinished if its first mistake is at its very end. */
    parse_file(&c, request->text, 0, PARSE_LINE);
    for (uint32_t i = 0; i < c.errors.count; i++)
        if (c.errors.items[i].kind == ERROR_MISTAKE)
            return memcmp(&c.errors.items[i].place, &VECTOR_LAST(tokens).place, sizeof(Place)) == 0;
    return false;
}

bool csharp_is_unfinished(Span text)
{
    return run_guarded(is_unfinished, (Request){.text = text});
}

static bool list_words(void *context)
{
    Request *request = context;
    for (const char *const *keyword = csharp_keywords; *keyword; keyword++)
        buffer_printf(request->out, "%s\n", *keyword);
    Compiler *c = compiler_of(request->module, request->session, &request->scratch);
    const Symbols *classes = library_all_classes(c);
    for (uint32_t i = 0; i < classes->count; i++) {
        Symbol *class = classes->items[i];
        if (!symbol_is(class, IS_PUBLIC))
            continue;
        buffer_printf(request->out, "%s\n", class->name);
        declare_members(c, class);
        for (uint32_t m = 0; m < class->members.count; m++) {
            const Symbol *member = class->members.items[m];
            if (symbol_is(member, IS_PUBLIC) && symbol_is(member, IS_STATIC) && !member->property &&
                member->role != ROLE_OPERATOR)
                buffer_printf(request->out, "%s.%s\n", class->name, member->name);
        }
    }
    return true;
}

void csharp_list_words(Module *module, CsharpSession *session, Buffer *words)
{
    if (!session->is_broken)
        run_guarded(list_words, (Request){.module = module, .session = session, .out = words});
}

static bool write_disposals(void *context)
{
    Request *request = context;
    Compiler *c = compiler_of(request->module, request->session, &request->scratch);
    const Variables *statics = &request->module->statics;
    for (uint32_t i = 0; i < statics->count; i++) {
        const char *name = compiler_intern(c, name_as_written(statics->items[i]->name));
        const Symbol *variable = symbol_first(c, c->prompt, name);
        if (variable && symbol_is(variable, IS_USING))
            buffer_printf(request->out, "using (@%s) ", name);
    }
    buffer_add_text(request->out, request->out->length > 0 ? "{ }" : "");
    return true;
}

void csharp_write_disposals(Module *module, CsharpSession *session, Buffer *line)
{
    if (session->compiler && !session->is_broken)
        run_guarded(write_disposals, (Request){.module = module, .session = session, .out = line});
}
