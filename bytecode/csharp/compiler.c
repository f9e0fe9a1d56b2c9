/* compiler.c: the stages, in order. One runs only if those before it have found no error. */
#include <stdlib.h>

#include "bytecode/csharp/check.h"
#include "bytecode/csharp/emit.h"

#define SPARE_LAMBDA_TRIALS 10000 /* And one more for each byte of the text. */

Compiler *compiler_of(Module *module, Arena *scratch)
{
    Compiler *c = module->compiler ? module->compiler : ARENA_NEW(&module->arena, Compiler);
    c->scratch = scratch;
    c->errors = (Errors){0};
    c->new_classes.items = NULL;
    c->new_classes.count = c->new_classes.capacity = 0;
    c->depth = 0;
    c->folded_units = 0;
    if (!module->compiler) {
        c->module = module;
        c->arena = &module->arena;
        library_open(c);
    }
    return module->compiler = c;
}

/* The entry point */

static Node *new_node(Compiler *c, Node node)
{
    return arena_copy(c->arena, &node, sizeof node);
}

/* Top-level statements are the body of a Main, and a line at a prompt that of a method too. */
static Symbol *wrap_statements(Compiler *c, const Imports *imports, Node *body)
{
    bool is_line = c->mode == CSHARP_LINE;
    Place place = body->items.count > 0 ? body->items.items[0]->place : PLACE_START;
    Node *node =
        new_node(c, (Node){NODE_METHOD, .modifiers = IS_STATIC | IS_RETURNING, .place = place,
                           .body = body, .name = compiler_name(c, is_line ? "$line" : "Main")});
    node->type = new_node(
        c, (Node){NODE_BUILTIN,
                  .builtin = (body->modifiers & IS_RETURNING) && !is_line ? CS_INT : CS_VOID});
    if (!is_line) {
        Node *strings =
            new_node(c, (Node){NODE_ARRAY_TYPE,
                               .left = new_node(c, (Node){NODE_BUILTIN, .builtin = CS_STRING})});
        VECTOR_PUSH(c->arena, node->parameters,
                    new_node(c, (Node){NODE_PARAMETER, .place = place,
                                       .name = compiler_name(c, "args"), .type = strings}));
    }
    Symbol *class = is_line ? c->prompt : declare_hidden_class(c, "Program", imports);
    if (!is_line && !symbol_first(c, c->global, class->name))
        symbol_enter(c, class);
    Symbol *method = declare_method(c, class, node, ROLE_PLAIN);
    method->imports = imports;
    return method;
}

static bool can_be_main(Compiler *c, const Symbol *method)
{
    const Locals *parameters = &method->parameters;
    return method->kind == SYMBOL_METHOD && symbol_is(method, IS_STATIC) &&
           (method->type->kind == CS_VOID || method->type->kind == CS_INT) &&
           (parameters->count == 0 ||
            (parameters->count == 1 &&
             parameters->items[0]->type == cs_array(c, c->types[CS_STRING]) &&
             !local_is_by_ref(parameters->items[0])));
}

static Symbol *find_main(Compiler *c)
{
    Symbol *entry = NULL;
    Place place = PLACE_START; /* That of a Main that will not do, if there is one. */
    for (uint32_t i = 0; i < c->new_classes.count; i++) {
        Symbol *class = c->new_classes.items[i];
        for (Symbol *method = symbol_first(c, class, compiler_name(c, "Main")); method;
             method = symbol_next(c, method)) {
            place = method->place;
            if (class->type->is_open || !can_be_main(c, method))
                continue;
            if (entry)
                compiler_report(
                    c, place,
                    "a program has one entry point, and there is another 'Main' on line %u",
                    entry->place.line);
            entry = method;
        }
    }
    if (!entry && c->mode == CSHARP_PROGRAM && c->errors.count == 0)
        compiler_report(
            c, place,
            "no entry point: a program needs top-level statements, or a 'static void Main()'");
    return entry;
}

/* The stages */

static void check_class(Compiler *c, Symbol *class)
{
    for (uint32_t i = 0; i < class->members.count && !compiler_has_said_enough(c); i++)
        if (class->members.items[i]->kind == SYMBOL_METHOD &&
            (class != c->prompt || class->members.items[i]->syntax))
            check_member(c, class->members.items[i]);
}

static void compile(Compiler *c, Span text)
{
    bool is_line = c->mode == CSHARP_LINE;
    Node *file = parse_file(c, text, is_line ? PARSE_LINE : PARSE_FILE);
    if (c->errors.count > 0)
        return;

    const Imports *imports = declare_file(
        c, file,
        (Imports){is_line ? c->prompt_imports : c->usual_imports, c->global,
                  .file = c->module->file,
                  compiler_source(
                      c, (Span){arena_copy(c->arena, text.start, text.length), text.length})});
    Symbol *first =
        is_line || file->body->items.count > 0 ? wrap_statements(c, imports, file->body) : NULL;
    for (uint32_t i = 0; i < c->new_classes.count; i++) /* This finds the nested ones. */
        declare_members(c, c->new_classes.items[i]);
    for (uint32_t i = 0; i < c->new_classes.count; i++)
        resolve(c, c->new_classes.items[i]);
    for (uint32_t i = 0; i < c->new_classes.count; i++)
        resolve_class(c, c->new_classes.items[i]);

    if (is_line)
        prompt_declare_functions(c, first);
    if (first)
        check_member(c, first);
    if (is_line)
        check_class(c, c->prompt);
    for (uint32_t i = 0; i < c->new_classes.count; i++)
        check_class(c, c->new_classes.items[i]);
    first = first ? first : find_main(c);
    if (c->trials_left < 0) {
        c->errors.count = 0; /* They may be of overloads that were chosen for want of a trial. */
        compiler_report(c, c->too_many_trials,
                        "these overloaded calls nest their lambdas past the limit; give the "
                        "parameters their types");
    }
    if (c->errors.count > 0)
        return;

    emit_module(c, first);
    if (is_line && imports->list.count > 0 && c->errors.count == 0)
        c->prompt_imports = imports;
}

static int compare_errors(const void *left, const void *right)
{
    Place a = ((const LaterError *)left)->place;
    Place b = ((const LaterError *)right)->place;
    return a.line != b.line ? (a.line > b.line) - (a.line < b.line)
                            : (a.column > b.column) - (a.column < b.column);
}

bool csharp_compile(Module *module, Span text, CsharpMode mode, Arena *scratch, Diagnostic *error)
{
    Compiler *c = compiler_of(module, scratch);
    c->mode = mode;
    c->trials_left = SPARE_LAMBDA_TRIALS + (int64_t)text.length;
    compile(c, text);
    if (c->errors.count == 0)
        return module_check_bases(module, error);
    qsort(c->errors.items, c->errors.count, sizeof(LaterError), compare_errors);
    diagnostic_set(error, c->errors.items[0].place, "%s", c->errors.items[0].message);
    error->later_count = c->errors.count - 1;
    memcpy(error->later, c->errors.items + 1, error->later_count * sizeof(LaterError));
    return false;
}
