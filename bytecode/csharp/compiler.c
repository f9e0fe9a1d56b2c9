/* compiler.c: running the compiler's stages in order, and finding the program's entry point.
 *
 * A syntax error stops the compiler after parsing, and any other error stops it before emitting.
 */
#include <stdlib.h>

#include "bytecode/csharp/check/check.h"
#include "bytecode/csharp/compiler.h"
#include "bytecode/csharp/emit/emit.h"

/* Choosing an overload may check a lambda several times; each check is a *trial* (check/lambda.c).
 * Nested lambdas need exponentially many. A text is allowed this many repeated trials, and one more
 * for each of its bytes. */
#define SPARE_LAMBDA_TRIALS 10000

static Compiler *new_compiler(Module *module, Arena *arena, Arena *scratch)
{
    Compiler *c = ARENA_NEW(arena, Compiler);
    *c =
        (Compiler){module, .arena = arena, .scratch = scratch, .evaluate_constant = check_constant};
    library_open(c);
    return c;
}

Compiler *compiler_of(Module *module, CsharpSession *session, Arena *scratch)
{
    if (!session->compiler)
        session->compiler = new_compiler(module, &module->arena, scratch);
    Compiler *c = session->compiler;
    c->scratch = scratch;
    c->member_table = (Map){0};
    c->errors.count = 0;
    c->new_classes.count = 0;
    c->depth = 0;
    c->folded_units = 0;
    return c;
}

/* The entry point */

static ExprSyntax *builtin_type_syntax(Compiler *c, CsKind kind)
{
    ExprSyntax *type = ARENA_NEW(c->arena, ExprSyntax);
    *type = (ExprSyntax){NODE_BUILTIN, .builtin.kind = kind};
    return type;
}

/* `string[] args` */
static ParameterSyntax args_parameter(Compiler *c, Place place)
{
    ExprSyntax *type = ARENA_NEW(c->arena, ExprSyntax);
    *type = (ExprSyntax){NODE_ARRAY_TYPE, .inner_type = builtin_type_syntax(c, CS_STRING)};
    return (ParameterSyntax){place, .name = compiler_name(c, "args"), .type = type};
}

/* Declares the method whose body is the file's top-level statements. For a program, that is
 * Program.Main. For a line at a prompt, it is a method of the prompt's class. */
static Symbol *wrap_statements(Compiler *c, const Imports *imports, const FileSyntax *file)
{
    bool is_line = c->mode == CSHARP_LINE;
    StmtList statements = file->statements->block.statements;
    DeclSyntax *node = ARENA_NEW(c->arena, DeclSyntax);
    node->kind = NODE_METHOD;
    node->place = statements.count > 0 ? statements.items[0]->place : PLACE_START;
    node->name = compiler_name(c, is_line ? "$line" : "Main");
    node->modifiers = IS_STATIC;
    node->function.result =
        builtin_type_syntax(c, file->returns_value && !is_line ? CS_INT : CS_VOID);
    node->function.body.block = file->statements;
    if (!is_line)
        VECTOR_PUSH(c->arena, node->function.parameters, args_parameter(c, node->place));
    Symbol *class = is_line ? c->prompt : declare_hidden_class(c, "Program", imports);
    if (!is_line && !symbol_first(c, c->global, class->name))
        symbol_enter(c, class);
    Symbol *method = declare_method(c, class, node, ROLE_PLAIN);
    method->imports = imports;
    method->is_top_level = true;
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

/* Returns the new classes' Main. Only a whole program must have one. */
static Symbol *find_main(Compiler *c)
{
    Symbol *entry = NULL;
    Place place = PLACE_START; /* For an error: that of the last Main, even an unsuitable one. */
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

/* A method that the prompt has taken from bytecode has no syntax, and needs no checking. */
static void check_class(Compiler *c, Symbol *class)
{
    for (uint32_t i = 0; i < class->members.count && !compiler_has_too_many_errors(c); i++) {
        Symbol *member = class->members.items[i];
        if (member->kind == SYMBOL_METHOD && (class != c->prompt || member->syntax)) {
            compiler_clear_scratch(c);
            check_member(c, member);
        }
    }
}

/* Returns the method that the file's top-level statements have become, if it has any. */
static Symbol *declare_all(Compiler *c, const FileSyntax *file, const Imports *imports)
{
    bool has_statements = c->mode == CSHARP_LINE || file->statements->block.statements.count > 0;
    Symbol *statements = has_statements ? wrap_statements(c, imports, file) : NULL;
    /* Declaring a class's members adds its nested classes to the list. */
    for (uint32_t i = 0; i < c->new_classes.count; i++)
        declare_members(c, c->new_classes.items[i]);
    for (uint32_t i = 0; i < c->new_classes.count; i++)
        resolve(c, c->new_classes.items[i]);
    for (uint32_t i = 0; i < c->new_classes.count; i++)
        validate_class(c, c->new_classes.items[i]);
    if (c->mode == CSHARP_LINE)
        prompt_declare_functions(c, statements);
    return statements;
}

static void check_all(Compiler *c, Symbol *statements)
{
    if (statements)
        check_member(c, statements);
    if (c->mode == CSHARP_LINE)
        check_class(c, c->prompt);
    for (uint32_t i = 0; i < c->new_classes.count; i++)
        check_class(c, c->new_classes.items[i]);
    if (c->trials_left < 0) {
        c->errors.count = 0; /* Without trials, wrong overloads were chosen, so these mislead. */
        compiler_report(c, c->too_many_trials,
                        "these overloaded calls nest their lambdas past the limit; give the "
                        "parameters their types");
    }
}

static void compile(Compiler *c, Span text)
{
    bool is_line = c->mode == CSHARP_LINE;
    FileSyntax file = parse_file(c, text, 0, is_line ? PARSE_LINE : PARSE_FILE);
    compiler_clear_scratch(c); /* This frees the tokens. */
    if (c->errors.count > 0)
        return;

    Span kept = {arena_copy(&c->module->arena, text.start, text.length), text.length};
    Imports top = {is_line ? c->prompt_imports : c->usual_imports, c->global,
                   .file = c->module->file, .source = compiler_source(c, kept)};
    const Imports *imports = declare_file(c, &file.top, top);
    Symbol *statements = declare_all(c, &file, imports);
    check_all(c, statements);
    Symbol *entry = statements ? statements : find_main(c);
    arena_free(c->bodies);
    if (c->errors.count > 0)
        return;

    emit_module(c, entry);
    if (is_line && imports->list.count > 0 && c->errors.count == 0)
        c->prompt_imports = imports; /* The line's usings stay in force for later lines. */
}

static int compare_errors(const void *left, const void *right)
{
    Place a = ((const CompileError *)left)->place;
    Place b = ((const CompileError *)right)->place;
    return a.line != b.line ? (a.line > b.line) - (a.line < b.line)
                            : (a.column > b.column) - (a.column < b.column);
}

/* Copies the errors into the diagnostic, in the order of their places. Returns false. */
static bool list_errors(Errors errors, Diagnostic *error)
{
    qsort(errors.items, errors.count, sizeof(CompileError), compare_errors);
    diagnostic_set(error, errors.items[0].place, "%s", errors.items[0].message);
    error->later_count = errors.count - 1;
    for (uint32_t i = 0; i < error->later_count; i++) {
        error->later[i].place = errors.items[i + 1].place;
        memcpy(error->later[i].message, errors.items[i + 1].message, MESSAGE_BYTES);
    }
    return false;
}

bool csharp_compile(Module *module, CsharpSession *session, Span text, CsharpMode mode,
                    Arena *scratch, Diagnostic *error)
{
    Arena *own = arena_nest(scratch);
    Compiler *c = mode == CSHARP_PROGRAM ? new_compiler(module, own, arena_nest(own))
                                         : compiler_of(module, session, arena_nest(own));
    c->bodies = arena_nest(own);
    c->mode = mode;
    c->trials_left = SPARE_LAMBDA_TRIALS + (int64_t)text.length;
    compile(c, text);
    bool succeeded =
        c->errors.count == 0 ? module_check_bases(module, error) : list_errors(c->errors, error);
    arena_free(own);
    return succeeded;
}
