/* save.c: writing the texts that were typed at a prompt as one C# program.
 *
 * A file wants its usings first, then its statements, then its types. So each text is parsed again
 * and its top-level items are sorted into those parts. What was declared again is written under its
 * former name, such as F_old1, so old callers call what they called at the prompt.
 *
 * A prompt allows more than top-level statements do: a class can use a variable, a function can be
 * overloaded, and a variable can be declared twice. For those cases there is a second form, in
 * which the variables and the functions are *hoisted*: they become statics of one class.
 */
#include "bytecode/csharp/common/words.h"
#include "bytecode/csharp/compiler.h"
#include "bytecode/csharp/symbols/symbol.h"
#include "bytecode/support/unicode.h"

#define HOISTED_CLASS "Typed"

/* For lines that were typed on several threads. */
static const char thread_runner[] =
    "    static readonly Dictionary<string, System.Collections.Concurrent.BlockingCollection"
    "<Action>> lineQueues = new();\n"
    "    static int unfinishedLines;\n"
    "\n"
    "    // Runs a line on the named thread. As at the prompt, a line that blocks is left "
    "waiting.\n"
    "    public static void OnThread(string name, bool blocks, Action line)\n"
    "    {\n"
    "        if (!lineQueues.TryGetValue(name, out var queue))\n"
    "        {\n"
    "            queue = lineQueues[name] = new();\n"
    "            new Thread(() => { while (true) queue.Take()(); }) { Name = name, IsBackground = "
    "true }.Start();\n"
    "        }\n"
    "        var done = new ManualResetEventSlim();\n"
    "        Interlocked.Increment(ref unfinishedLines);\n"
    "        queue.Add(() => { line(); Interlocked.Decrement(ref unfinishedLines); done.Set(); "
    "});\n"
    "        if (!blocks) done.Wait();\n"
    "        SpinWait.SpinUntil(() => Volatile.Read(ref unfinishedLines) == 0, 200);\n"
    "    }\n";

/* A symbol whose name was declared again, and the index of the line that did so. */
typedef struct {
    size_t line;
    const Symbol *symbol;
} Replacement;

typedef VECTOR(Replacement) Replacements;

typedef struct {
    Module *module;
    CsharpSession *session;
    const CsharpLine *lines;
    size_t line_count;
    bool hoists, has_threads, has_entry_point, omits_statements;
    const char *hoisted_class; /* HOISTED_CLASS, with a number if the user has taken that name. */
    Arena scratch;
    Compiler *c;

    Map replacements; /* The Replacements of each name, oldest first. */
    Map mentions;     /* By kind and place. */
    Map used;         /* The set of symbols that some text uses. */
    Map written;      /* The set of the usings and the fields that have been written. */
    Buffer usings, statements, members, types;
    Buffer code; /* The statements of the line that is being written. */

    /* The line that is being written. */
    size_t line;
    const TypedText *text;
    VECTOR(const char *) line_starts;
} Writer;

/* Returns whether the key is new to the set. */
static bool add_to_set(Writer *w, Map *set, const void *scope, Span key)
{
    if (map_get(set, scope, key.start, key.length))
        return false;
    map_put(set, &w->scratch, scope, arena_copy(&w->scratch, key.start, key.length), key.length, w);
    return true;
}

/* Names */

static const void *scope_of(const Writer *w, MentionKind kind)
{
    return (const char *)w + kind; /* A Map's scope: any address that is unique to the kind. */
}

static const Mention *mention_at(const Writer *w, MentionKind kind, Place place)
{
    return map_get(&w->mentions, scope_of(w, kind), &place, sizeof place);
}

static void index_text(Writer *w, size_t line)
{
    const TypedText *text = w->lines[line].text;
    for (uint32_t i = 0; i < text->mentions.count; i++) {
        Mention *mention = &text->mentions.items[i];
        map_put(&w->mentions, &w->scratch, scope_of(w, mention->kind), &mention->place,
                sizeof(Place), mention);
        if (mention->kind == MENTION_USE)
            add_to_set(w, &w->used, mention->symbol, span_of(""));
    }
    for (uint32_t i = 0; i < text->replaced.count; i++) {
        const Symbol *symbol = text->replaced.items[i];
        Replacements *list = map_get(&w->replacements, symbol->name, "", 0);
        if (!list)
            map_put(&w->replacements, &w->scratch, symbol->name, "", 0,
                    list = ARENA_NEW(&w->scratch, Replacements));
        VECTOR_PUSH(&w->scratch, *list, (Replacement){line, symbol});
    }
}

/* The first replacement of a function of this name that comes after the line, or NULL. */
static const Replacement *next_replacement(const Writer *w, const char *name, size_t line)
{
    const Replacements *list = map_get(&w->replacements, name, "", 0);
    for (uint32_t i = 0; list && i < list->count; i++)
        if (list->items[i].line > line && list->items[i].symbol->kind == SYMBOL_METHOD)
            return &list->items[i];
    return NULL;
}

/* What the program calls the symbol. A call may mean any overload, so all the functions of one name
 * are renamed together; see write_function. */
static const char *name_for(const Writer *w, const Symbol *symbol)
{
    const Replacement *next =
        symbol->kind == SYMBOL_METHOD ? next_replacement(w, symbol->name, w->line) : NULL;
    const char *former = redeclare_former_name(w->c, next ? next->symbol : symbol);
    return former ? former : symbol->name;
}

/* Copying text */

static const char *text_at(const Writer *w, Place place)
{
    const char *end = w->text->text.start + w->text->text.length;
    const char *at =
        place.line <= w->line_starts.count ? w->line_starts.items[place.line - 1] : end;
    for (uint32_t column = 1; column < place.column && at < end; column++)
        utf8_next(&at, end);
    return at;
}

/* Copies the text between the places, with the names changed. The function that is declared in it
 * is called `declared_as`, unless that is NULL. */
static void copy(Writer *w, Buffer *out, Place place, Place end_place, const char *declared_as)
{
    const char *end = text_at(w, end_place);
    for (const char *at = text_at(w, place); at < end;) {
        const Mention *declaration = mention_at(w, MENTION_DECLARATION, place);
        const Mention *mention = declaration ? declaration : mention_at(w, MENTION_USE, place);
        const char *name = mention ? mention->symbol->name : "";
        size_t length = strlen(name);
        bool is_name = mention && length <= (size_t)(end - at) && memcmp(at, name, length) == 0;
        if (is_name)
            buffer_add_text(out, declaration && declared_as ? declared_as
                                                            : name_for(w, mention->symbol));
        for (const char *stop = at + (is_name ? length : 1); at < stop;) {
            const char *character = at;
            bool ends_line = utf8_next(&at, end) == '\n';
            place = (Place){place.line + ends_line, ends_line ? 1 : place.column + 1, place.file};
            if (!is_name)
                buffer_add(out, character, (size_t)(at - character));
        }
    }
}

/* Ends a statement or a declaration, which at a prompt may lack its `;`. */
static void end_item(Buffer *out, const TopItem *item)
{
    buffer_add_text(out, item->lacks_semicolon ? ";\n" : "\n");
}

/* The items of one text */

static void write_using(Writer *w, const TopItem *item)
{
    const char *start = text_at(w, item->start);
    if (!add_to_set(w, &w->written, NULL, (Span){start, (size_t)(text_at(w, item->end) - start)}))
        return;
    copy(w, &w->usings, item->start, item->end, NULL);
    end_item(&w->usings, item);
}

/* A `namespace N;` would take in all the types after it, so it gets braces. */
static void write_type(Writer *w, const TopItem *item)
{
    buffer_add_char(&w->types, '\n');
    size_t start = w->types.length;
    copy(w, &w->types, item->start, item->end, NULL);
    size_t head = start + strcspn(buffer_text(&w->types) + start, "{;");
    bool needs_braces =
        item->type->kind == NODE_NAMESPACE && head < w->types.length && w->types.bytes[head] == ';';
    if (needs_braces)
        w->types.bytes[head] = '{';
    end_item(&w->types, item);
    buffer_add_text(&w->types, needs_braces ? "}\n" : "");
}

/* Writes a function or a constant as a public member, in place of whatever access it was given. */
static void write_member(Writer *w, const TopItem *item, const char *prefix, const char *name)
{
    buffer_add_text(&w->members, "    ");
    const char *start = text_at(w, item->start);
    Place place = item->after_attributes;
    span_write(&w->members, (Span){start, (size_t)(text_at(w, place) - start)});
    buffer_add_text(&w->members, prefix);
    for (;;) {
        const char *at = text_at(w, place);
        Span word = {at, strspn(at, "abcdefghijklmnopqrstuvwxyz")};
        bool is_dropped = span_equals(word, "public") || span_equals(word, "private") ||
                          span_equals(word, "internal") || span_equals(word, "static");
        if (!is_dropped || at[word.length] != ' ')
            break;
        place.column += (uint32_t)(word.length + strspn(at + word.length, " "));
    }
    copy(w, &w->members, place, item->end, name);
    end_item(&w->members, item);
}

/* If an overload of the function is replaced later, the function is needed under both names. */
static void write_function(Writer *w, const TopItem *item, const Symbol *function)
{
    for (size_t line = w->line;;) {
        const Replacement *next = next_replacement(w, function->name, line);
        const char *name = next ? redeclare_former_name(w->c, next->symbol) : function->name;
        if (w->hoists) {
            write_member(w, item, "public static ", name);
        } else {
            copy(w, &w->statements, item->start, item->end, name);
            end_item(&w->statements, item);
        }
        if (!next || next->symbol == function)
            return;
        line = next->line;
    }
}

static void write_field(Writer *w, const Symbol *variable)
{
    if (add_to_set(w, &w->written, variable, span_of("")))
        buffer_printf(&w->members, "    %spublic static %s%s %s;\n",
                      symbol_has_attribute(variable, ATTRIBUTE_THREAD_STATIC) ? "[ThreadStatic] "
                                                                              : "",
                      symbol_is(variable, IS_VOLATILE) ? "volatile " : "",
                      cs_name(w->c, variable->type), name_for(w, variable));
}

/* int a = 1, b;  becomes two fields, and  a = 1; b = default; */
static void hoist_variables(Writer *w, const TopItem *item)
{
    const DeclSyntax *declaration = item->statement->declaration;
    DeclList declarators = declaration->variables.declarators;
    for (uint32_t i = 0; i < declarators.count; i++) {
        const DeclSyntax *node = declarators.items[i];
        const Mention *mention = mention_at(w, MENTION_DECLARATION, node->place);
        if (!mention)
            continue;
        write_field(w, mention->symbol);
        const char *name = name_for(w, mention->symbol);
        buffer_printf(&w->code, "%s = ", name);
        if (node->initializer && node->initializer->kind == NODE_INITIALIZER)
            buffer_printf(&w->code, "new %s ", cs_name(w->c, mention->symbol->type));
        if (node->initializer)
            copy(w, &w->code, node->value_start, node->value_end, NULL);
        buffer_add_text(&w->code, node->initializer ? ";\n" : "default;\n");
        if (declaration->modifiers & IS_USING)
            buffer_printf(&w->code, "using var %s_using%zu = %s;\n", name, w->line, name);
    }
}

static bool is_before(Place a, Place b)
{
    return a.line != b.line ? a.line < b.line : a.column < b.column;
}

/* Copies each variable that an expression of the item declares, such as an `out var`, to a field if
 * a later item uses it. Returns whether the item declares any. */
static bool hoist_expression_variables(Writer *w, const TopItem *item, bool writes)
{
    bool has_any = false;
    for (uint32_t i = 0; i < w->text->mentions.count; i++) {
        const Mention *mention = &w->text->mentions.items[i];
        if (mention->kind != MENTION_EXPRESSION_VARIABLE ||
            is_before(mention->place, item->start) || !is_before(mention->place, item->end))
            continue;
        has_any = true;
        if (writes && map_get(&w->used, mention->symbol, "", 0)) {
            write_field(w, mention->symbol);
            buffer_printf(&w->code, "%s.%s = %s;\n", w->hoisted_class, name_for(w, mention->symbol),
                          mention->symbol->name);
        }
    }
    return has_any;
}

static void write_statement(Writer *w, const TopItem *item)
{
    const StmtSyntax *node = item->statement;
    const Mention *function = node->kind == NODE_LOCAL_FUNCTION
                                  ? mention_at(w, MENTION_DECLARATION, node->declaration->place)
                                  : NULL;
    bool hoists_variables = w->hoists && node->kind == NODE_LOCAL_VARIABLES;
    if (function) {
        write_function(w, item, function->symbol);
        return;
    }
    if (hoists_variables && (node->declaration->modifiers & IS_CONST)) {
        write_member(w, item, "public ", NULL);
        return;
    }
    bool needs_block = w->hoists && hoist_expression_variables(w, item, false);
    buffer_add_text(&w->code, needs_block ? "{\n" : "");
    if (hoists_variables) {
        hoist_variables(w, item);
    } else {
        bool is_shown = mention_at(w, MENTION_SHOWN_VALUE, node->place) != NULL;
        buffer_add_text(&w->code, is_shown ? "Console.WriteLine(" : "");
        if (is_shown && node->evaluate.expression->kind == NODE_LITERAL &&
            node->evaluate.expression->literal.type == CS_NULL)
            buffer_add_text(&w->code, "(object)"); /* A bare null fits several overloads. */
        copy(w, &w->code, item->start, item->end, NULL);
        buffer_add_text(&w->code, is_shown ? ")" : "");
        end_item(&w->code, item);
    }
    if (needs_block && hoist_expression_variables(w, item, true))
        buffer_add_text(&w->code, "}\n");
}

/* Whether the line has a `return`, which in a program would skip the lines after it. */
static bool returns_early(const Writer *w, size_t line)
{
    const TypedText *text = w->lines[line].text;
    for (uint32_t i = 0; line + 1 < w->line_count && i < text->mentions.count; i++)
        if (text->mentions.items[i].kind == MENTION_RETURN)
            return true;
    return false;
}

/* Puts the line's statements in a function and calls it, so that a `return` leaves only that. */
static void wrap_in_function(Writer *w, const FileSyntax *file)
{
    const char *plain_type = file->returns_value ? "int" : "void";
    const char *async_type = file->returns_value ? "async Task<int>" : "async Task";
    Buffer body = w->code;
    w->code = (Buffer){.failed = body.failed};
    buffer_printf(&w->code, "%s TypedLine%zu()\n{\n%s}\n%sTypedLine%zu();\n",
                  file->awaits ? async_type : plain_type, w->line + 1, buffer_text(&body),
                  file->awaits ? "await " : "", w->line + 1);
    buffer_free(&body);
}

/* Moves the line's statements to the program, in a form that ends as the line did. */
static void write_code(Writer *w, const CsharpLine *line, bool awaits)
{
    Buffer *out = &w->statements;
    Span code = span_in(&w->code);
    if (code.length == 0)
        return;
    out->failed |= w->code.failed;
    bool exits_early = line->has_exited && w->line + 1 < w->line_count;
    if (line->was_stopped || exits_early || (!line->has_ended && !w->has_threads)) {
        buffer_add_text(out, exits_early ? "// This called Environment.Exit:\n"
                                         : "// This did not finish:\n");
        for (; code.length > 0; span_take_char(&code, '\n')) {
            buffer_add_text(out, "// ");
            span_write(out, span_take_until(&code, "\n"));
            buffer_add_char(out, '\n');
        }
        return;
    }
    w->has_entry_point = true;
    bool is_wrapped = w->has_threads || line->has_thrown;
    if (w->has_threads)
        buffer_printf(out, "OnThread(\"%s\", blocks: %s, () => %s{ ", line->thread,
                      line->has_blocked ? "true" : "false", awaits ? "Task.Run(async () => " : "");
    buffer_add_text(out, line->has_thrown ? "try { " : "");
    span_write(out, is_wrapped ? span_trimmed((Span){code.start, code.length - 1}) : code);
    if (line->has_thrown)
        buffer_add_text(out, " } catch (Exception thrown) { Console.Error.WriteLine(thrown); }");
    if (w->has_threads)
        buffer_add_text(out, awaits ? " }).Wait());" : " });");
    buffer_add_text(out, is_wrapped ? "\n" : "");
}

static void write_text(Writer *w, const TypedText *text)
{
    w->text = text;
    w->line_starts.count = 0;
    for (Span rest = text->text; rest.length > 0; span_take_char(&rest, '\n')) {
        VECTOR_PUSH(&w->scratch, w->line_starts, rest.start);
        span_take_until(&rest, "\n");
    }
    Compiler parser = {.arena = &w->scratch, .scratch = &w->scratch};
    FileSyntax file = parse_file(&parser, text->text, text->file, PARSE_LINE);
    buffer_clear(&w->code);
    for (uint32_t i = 0; i < file.items.count; i++) {
        const TopItem *item = &file.items.items[i];
        if (item->type)
            write_type(w, item);
        else if (!item->statement)
            write_using(w, item);
        else if (text->is_line) /* The statements of a file that was loaded have not run. */
            write_statement(w, item);
        else
            w->omits_statements = true;
    }
    if (returns_early(w, w->line))
        wrap_in_function(w, &file);
    write_code(w, &w->lines[w->line], file.awaits);
    w->has_entry_point |= text->runs_main;
}

static const char *name_hoisted_class(Compiler *c)
{
    const char *name = compiler_name(c, HOISTED_CLASS);
    for (int number = 2;
         symbol_first_entered(c, c->global, name) || symbol_first_entered(c, c->prompt, name);
         number++)
        name = compiler_name(c, HOISTED_CLASS "%d", number);
    return name;
}

static bool write_all(void *context)
{
    Writer *w = context;
    for (size_t i = 0; i < w->line_count; i++) {
        index_text(w, i);
        w->has_threads |= strcmp(w->lines[i].thread, w->lines[0].thread) != 0;
        /* A variable that is declared in a `try` or a lambda would end with it. */
        w->hoists |= w->has_threads || !w->lines[i].has_ended || w->lines[i].has_thrown ||
                     w->lines[i].was_stopped || w->lines[i].has_exited || returns_early(w, i);
    }
    if (w->line_count > 0) {
        w->c = compiler_of(w->module, w->session, &w->scratch);
        w->hoisted_class = name_hoisted_class(w->c);
    }
    for (w->line = 0; w->line < w->line_count; w->line++)
        for (const TypedText *text = w->lines[w->line].text; text; text = text->next_file)
            write_text(w, text);
    return true;
}

bool csharp_write_program(Module *module, CsharpSession *session, const CsharpLine *lines,
                          size_t count, bool hoists, Buffer *out)
{
    Writer w = {module, session, lines, count, .hoists = hoists, .hoisted_class = HOISTED_CLASS};
    bool out_of_memory;
    out->failed |= session->is_broken || !arena_guard(write_all, &w, &out_of_memory);
    buffer_printf(out, "%s%s\n", buffer_text(&w.usings), PROMPT_USINGS);
    if (w.hoists)
        buffer_printf(out, "using static %s;\n", w.hoisted_class);
    buffer_printf(out, "\n%s%s", buffer_text(&w.statements), w.has_entry_point ? "" : "return;\n");
    if (w.hoists)
        buffer_printf(out, "\nstatic class %s\n{\n%s%s}\n", w.hoisted_class,
                      buffer_text(&w.members), w.has_threads ? thread_runner : "");
    span_write(out, span_in(&w.types));
    Buffer *parts[] = {&w.usings, &w.statements, &w.members, &w.types, &w.code};
    for (size_t i = 0; i < sizeof parts / sizeof *parts; i++) {
        out->failed |= parts[i]->failed;
        buffer_free(parts[i]);
    }
    arena_free(&w.scratch);
    return w.omits_statements;
}
