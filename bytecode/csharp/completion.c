/* completion.c: the questions that a prompt asks between lines: whether a line is complete, which
 * words can complete a name, what a line has replaced, and what is left to do at the end. */
#include "bytecode/csharp/common/words.h"
#include "bytecode/csharp/compiler.h"
#include "bytecode/csharp/parse/token.h"
#include "bytecode/csharp/symbols/symbol.h"

/* How far ahead we look for the `;` of a statement. With no limit, a long text would take quadratic
 * time. */
#define MOST_LINES_AHEAD 100

typedef struct {
    Arena scratch;
    Span text, next_lines;
    CsharpOutline *outline;
    bool is_type;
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

static Compiler compiler_for_parsing(Request *request)
{
    Arena *arena = &request->scratch;
    return (Compiler){.arena = arena, .bodies = arena, .scratch = arena};
}

static bool is_unfinished(void *context)
{
    Request *request = context;
    Compiler c = compiler_for_parsing(request);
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

static bool is_one_of(const CsToken *token, const char *words)
{
    for (Span rest = span_of(words); rest.length > 0 && token->kind != CS_TOKEN_LITERAL;)
        if (span_equals(span_take_word(&rest), token->text))
            return true;
    return false;
}

static bool lacks_semicolon(void *context)
{
    Request *request = context;
    Compiler c = compiler_for_parsing(request);
    TopItems items = parse_file(&c, request->text, 0, PARSE_LINE).items;
    return items.count > 0 && VECTOR_LAST(items).lacks_semicolon;
}

bool csharp_lacks_semicolon(Span text)
{
    return run_guarded(lacks_semicolon, (Request){.text = text});
}

static Span first_lines(Span text, int count)
{
    Span rest = text;
    for (; count > 0 && rest.length > 0; count--) {
        span_take_until(&rest, "\n");
        span_take_char(&rest, '\n');
    }
    return (Span){text.start, text.length - rest.length};
}

/* Whether the text's last statement parses, up to a `;`, when the next lines are joined to it. */
static bool ends_in_next_lines(Request *request)
{
    Compiler c = compiler_for_parsing(request);
    uint32_t count = parse_file(&c, request->text, 0, PARSE_LINE).items.count;
    Span ahead = first_lines(request->next_lines, MOST_LINES_AHEAD);
    size_t length = request->text.length + 1 + ahead.length;
    char *joined = arena_alloc(&request->scratch, length + 1);
    memcpy(joined, request->text.start, request->text.length);
    joined[request->text.length] = '\n';
    memcpy(joined + request->text.length + 1, ahead.start, ahead.length);
    TopItems items = parse_file(&c, (Span){joined, length}, 0, PARSE_LINE).items;
    if (count == 0 || items.count < count || items.items[count - 1].lacks_semicolon)
        return false;
    for (uint32_t i = 0; i < c.errors.count; i++)
        if (c.errors.items[i].kind == ERROR_MISTAKE &&
            c.errors.items[i].place.line <= items.items[count - 1].end.line)
            return false;
    return true;
}

/* Whether a line that could stand alone could also be the rest of an expression. A line that starts
 * like `(a, b) =` or `((T)x).` is taken for a new statement. `line` is its first token. */
static bool may_continue_expression(const CsToken *line)
{
    if (token_is(line, "("))
        return !line->partner || !is_one_of(&line[line->partner + 1], "= .");
    return is_one_of(line, "[ + - with and or");
}

static bool is_continued(void *context)
{
    Request *request = context;
    Compiler c = compiler_for_parsing(request);
    CsTokens tokens = tokenize(&c, request->text, PLACE_START, DEFER_NOTHING);
    const CsToken *next =
        tokenize(&c, first_lines(request->next_lines, 1), PLACE_START, DEFER_NOTHING).items;
    if (tokens.count < 2 || VECTOR_LAST(tokens).follows_error)
        return false;
    if (next->kind == CS_TOKEN_KEYWORD && is_one_of(next, "else catch finally"))
        return true;
    if (token_is(next, "{")) { /* It starts a block, or else an initializer or a pattern. */
        bool has_new = false;
        for (uint32_t i = 0; i < tokens.count; i++)
            has_new |= token_is(&tokens.items[i], "new");
        return lacks_semicolon(request) && (has_new || ends_in_next_lines(request));
    }
    /* A text with no `;` could be all that was meant, so the line must not look like a new one. */
    bool cannot_start_statement =
        (next->kind == CS_TOKEN_PUNCTUATOR && !is_one_of(next, "( [ + - ++ -- ! ~")) ||
        (next->kind == CS_TOKEN_KEYWORD && is_one_of(next, "is as switch") &&
         !token_is(next + 1, "("));
    if (cannot_start_statement)
        return lacks_semicolon(request);
    return next->place.column > tokens.items[0].place.column && may_continue_expression(next) &&
           lacks_semicolon(request) && ends_in_next_lines(request);
}

bool csharp_is_continued(Span text, Span next_lines)
{
    return run_guarded(is_continued, (Request){.text = text, .next_lines = next_lines});
}

static bool outline(void *context)
{
    Request *request = context;
    Compiler c = compiler_for_parsing(request);
    FileSyntax file = parse_file(&c, request->text, 0, PARSE_FILE);
    for (uint32_t i = 0; i < c.errors.count; i++)
        if (c.errors.items[i].kind == ERROR_MISTAKE)
            return false;
    CsTokens tokens = tokenize(&c, request->text, PLACE_START, DEFER_NOTHING);
    bool has_main = false, reports_or_loops = false;
    for (uint32_t i = 0; i + 1 < tokens.count; i++) {
        reports_or_loops |= is_one_of(&tokens.items[i], "Console Assert for foreach while");
        has_main |= is_one_of(&tokens.items[i], "Main") && token_is(&tokens.items[i + 1], "(");
    }
    uint32_t statements = file.statements->block.statements.count;
    const char *first = request->text.start + strspn(request->text.start, " \t\n");
    *request->outline = (CsharpOutline){
        .is_program = statements + file.top.usings.count + file.top.members.count > 1 ||
                      (has_main && statements == 0),
        .starts_as_file = *first == '/' || *first == '#' || file.top.usings.count > 0 ||
                          (has_main && statements == 0),
        .is_plain = !reports_or_loops && !has_main && file.top.members.count == 0,
        .has_statements = statements > 0,
        .has_types = file.top.members.count > 0};
    return true;
}

CsharpOutline csharp_outline(Span text)
{
    CsharpOutline result = {0};
    run_guarded(outline, (Request){.text = text, .outline = &result});
    return result;
}

const char *csharp_replaced_name(const CsharpSession *session, uint32_t index, bool *is_type)
{
    const Symbols *replaced = &session->last_text->replaced;
    if (index >= replaced->count)
        return NULL;
    *is_type = replaced->items[index]->kind == SYMBOL_CLASS;
    return replaced->items[index]->name;
}

static bool forget(void *context)
{
    Request *request = context;
    Compiler *c = compiler_of(request->module, request->session, &request->scratch);
    const char *name = compiler_intern(c, request->text);
    for (const Symbol *symbol =
             symbol_first_entered(c, request->is_type ? c->global : c->prompt, name);
         symbol; symbol = symbol_next(c, symbol))
        if (symbol->kind != SYMBOL_NAMESPACE && !symbol->imports->is_library)
            symbol_remove(c, symbol);
    return true;
}

void csharp_forget(Module *module, CsharpSession *session, const char *name, bool is_type)
{
    if (session->last_text && !session->is_broken)
        run_guarded(forget, (Request){.text = span_of(name),
                                      .is_type = is_type,
                                      .module = module,
                                      .session = session});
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
