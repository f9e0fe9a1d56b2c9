/* assembler.c: the assembler's first two passes over a script. The first finds where each
 * declaration starts, and declares the types. The second reads fields, statics and signatures,
 * which may mention any class. Then code.c reads each method's code. */
#include "bytecode/assembler/assembler.h"

#include "bytecode/assembler/parts.h"

typedef struct {
    /* A bookmark for the next pass. The first pass leaves it on the directive, or just after a
     * class's name. The second moves a method's on to where its code starts. */
    Lexer start;
    Type *class;
    Method *method;
    bool is_virtual;
    bool is_implement; /* An .implement line, which is read once every method is declared. */
    Name overridden;   /* Empty unless the method is an override. */
} Declaration;

typedef VECTOR(Declaration) Outline;

/* The first pass */

/* ["Full.Name"], and the end of the line */
static bool assemble_full_name(Assembler *a, Type *type)
{
    Token token = a->lexer.token;
    if (token.kind == TOKEN_STRING) {
        Name name = {{token.text.start + 1, token.text.length - 2}, token.place};
        if (!module_set_full_name(a->module, type, name, a->error) || !lexer_advance(&a->lexer))
            return false;
    }
    return assemble_end_of_line(a);
}

/* .alias Name : TYPE ["Full.Name"] */
static bool assemble_alias(Assembler *a)
{
    Name name;
    const Type *underlying;
    if (!lexer_advance(&a->lexer) || !assemble_name(a, "a name for the alias", &name) ||
        !assemble_mark(a, ':', "':' and a value type") || !assemble_type(a, &underlying))
        return false;
    Type *alias = module_add_alias(a->module, name, underlying, a->error);
    return alias && assemble_full_name(a, alias);
}

/* Finds the .end of the class or method that `opener` starts. It goes on after a bad line, so that
 * a later pass can list more than one error. */
static bool skip_block(Assembler *a, Token opener)
{
    Token open[NESTING_LIMIT + 1] = {opener};
    uint32_t depth = 1;
    Token last_closed = {0};
    while (depth > 0 && lexer_has_next_line(&a->lexer)) {
        Name label;
        bool has_start = assemble_start_of_line(a, &label);
        Lexer ahead = a->lexer;
        if (!has_start || !lexer_advance(&ahead))
            assembler_recover(a);
        if (!has_start)
            continue;
        Token token = a->lexer.token;
        if (assembler_is_at_block(a))
            break;
        if (assembler_is_at(a, ".end")) {
            last_closed = open[--depth];
        } else if (assembler_is_at(a, ".try") || assembler_is_at(a, ".lock")) {
            if (depth > NESTING_LIMIT)
                return FAIL(a->error, token.place, "'%.*s' nests too deeply: the limit is 256",
                            SPAN_ARGS(token.text));
            open[depth++] = token;
        } else if (token.kind == TOKEN_WORD && *token.text.start == '.' &&
                   opcode_named(token.text) == OPCODE_COUNT && !assembler_is_at_declaration(a) &&
                   !assembler_is_at(a, ".local") && !assembler_is_at(a, ".field")) {
            assembler_refuse_word(a); /* A misspelt .try or .end will upset the count. */
            assembler_recover(a);
        }
    }
    if (depth == 0)
        return true;

    Token unclosed = open[depth - 1];
    diagnostic_set(a->error, unclosed.place, "this '%.*s' is never closed: it has no '.end'",
                   SPAN_ARGS(unclosed.text));
    if (last_closed.place.line > unclosed.place.line)
        diagnostic_add(a->error, " (the last one went to the '%.*s' on line %u)",
                       SPAN_ARGS(last_closed.text), last_closed.place.line);
    return false;
}

static bool outline_declaration(Assembler *a, Declaration *declaration)
{
    Token opener = a->lexer.token;
    if (!assembler_is_at_declaration(a))
        return assembler_refuse_word(a);
    bool is_block = assembler_is_at_block(a);
    bool is_interface = assembler_is_at(a, ".interface");
    bool is_struct = assembler_is_at(a, ".struct");
    declaration->is_implement = assembler_is_at(a, ".implement");
    if (is_interface || is_struct || assembler_is_at(a, ".class")) {
        Name name;
        if (!lexer_advance(&a->lexer) || !assemble_name(a, "a name for the class", &name))
            return false;
        declaration->class = module_add_class(a->module, name, a->error);
        if (!declaration->class)
            return false;
        declaration->class->is_interface = is_interface;
        declaration->class->is_struct = is_struct;
    }
    declaration->start = a->lexer;
    return !is_block || skip_block(a, opener);
}

static bool read_outline(Assembler *a, Outline *outline)
{
    while (lexer_has_next_line(&a->lexer)) {
        if (!assemble_start_of_plain_line(a))
            return false;
        if (a->lexer.token.kind == TOKEN_END_OF_LINE)
            continue;
        if (assembler_is_at(a, ".alias")) {
            if (!assemble_alias(a))
                return false;
            continue;
        }
        Declaration declaration = {0};
        if (!outline_declaration(a, &declaration))
            return false;
        VECTOR_PUSH(a->scratch, *outline, declaration);
    }
    return true;
}

/* The second pass */

/* .field [volatile] TYPE name, or the same with .static if there is no `owner`. */
static bool assemble_shared_variable(Assembler *a, Type *owner)
{
    if (!lexer_advance(&a->lexer))
        return false;
    bool is_volatile = false;
    if (assembler_is_at(a, "volatile")) {
        /* "volatile" is the modifier unless it is the type: a class may be called Volatile. In that
         * case only a name, or "[]" and a name, follows it. */
        Lexer second = a->lexer;
        if (!lexer_advance(&second))
            return false;
        Lexer third = second;
        if (!lexer_advance(&third))
            return false;
        is_volatile = second.token.kind == TOKEN_WORD && third.token.kind != TOKEN_END_OF_LINE;
        if (is_volatile)
            a->lexer = second;
    }
    const Type *type;
    Name name;
    if (!assemble_type(a, &type) || !assemble_name(a, "a name after the type", &name))
        return false;
    Variable *variable = owner ? module_add_field(a->module, owner, name, type, a->error)
                               : module_add_static(a->module, name, type, a->error);
    if (!variable)
        return false;
    variable->is_volatile = is_volatile;
    return assemble_end_of_line(a);
}

/* [: Base, Interface, ...] ["Full.Name"]. The base may be left out. */
static bool assemble_class_heading(Assembler *a, Type *class)
{
    for (char mark = ':'; lexer_is_at_mark(&a->lexer, mark); mark = ',') {
        const Type *type;
        if (!lexer_advance(&a->lexer))
            return false;
        Place place = a->lexer.token.place;
        if (!assemble_type(a, &type) ||
            !(mark == ':' && !type->is_interface
                  ? module_set_base(class, type, place, a->error)
                  : module_add_interface(a->module, class, type, place, a->error)))
            return false;
    }
    return assemble_full_name(a, class);
}

static bool assemble_class(Assembler *a, Type *class)
{
    if (!assemble_class_heading(a, class) && !assembler_recover(a))
        return false;
    while (assemble_start_of_plain_line(a)) {
        if (assembler_is_at(a, ".end"))
            return lexer_advance(&a->lexer) && assemble_end_of_line(a);
        if (a->lexer.token.kind == TOKEN_END_OF_LINE)
            continue;
        bool is_field = assembler_is_at(a, ".field") || assembler_refuse_word(a);
        if (!(is_field && assemble_shared_variable(a, class)) && !assembler_recover(a))
            return false;
    }
    return false;
}

/* [virtual | override METHOD] */
static bool assemble_dispatch(Assembler *a, Declaration *declaration)
{
    declaration->is_virtual = assembler_is_at(a, "virtual");
    if (!assembler_is_at(a, "override"))
        return !declaration->is_virtual || lexer_advance(&a->lexer);
    return lexer_advance(&a->lexer) &&
           assemble_name(a, "the method that it overrides", &declaration->overridden);
}

/* To override an interface's method is to implement it for the type of the first parameter. */
static bool connect_override(Assembler *a, Method *method, const Method *root)
{
    if (!method_is_of_interface(root) || method->parameter_count == 0)
        return module_set_root(a->module, method, root, a->error);
    return module_implement(a->module, method->locals.items[0]->type, root, method, method->place,
                            a->error);
}

/* An override may come before its virtual method, so those are all marked first. */
static bool connect_overrides(Assembler *a, const Outline *outline)
{
    for (uint32_t i = 0; i < outline->count; i++) {
        Method *method = outline->items[i].method;
        if (outline->items[i].is_virtual && !module_set_root(a->module, method, method, a->error))
            return false;
    }
    for (uint32_t i = 0; i < outline->count; i++) {
        const Declaration *declaration = &outline->items[i];
        if (declaration->overridden.text.length == 0)
            continue;
        const Method *root = module_find_method(a->module, declaration->overridden, a->error);
        if (root && root == declaration->method)
            return FAIL(a->error, root->place, "'%s' cannot override itself", root->name);
        if (!root || !connect_override(a, declaration->method, root))
            return false;
    }
    return true;
}

/* .method RESULT name(TYPE a, ...), or the same with .native */
static bool assemble_signature(Assembler *a, Declaration *declaration)
{
    bool has_code = assembler_is_at(a, ".method");
    const Type *result;
    Name name;
    if (!lexer_advance(&a->lexer) || !assemble_type(a, &result) ||
        !assemble_name(a, "a name for the method", &name))
        return false;
    Method *method = module_add_method(a->module, name, result, a->error);
    if (!method || !assemble_mark(a, '(', "'(' and the parameters"))
        return false;
    for (; !lexer_is_at_mark(&a->lexer, ')'); method->parameter_count++)
        if ((method->parameter_count > 0 && !assemble_mark(a, ',', "',' or ')'")) ||
            !assemble_local(a, method))
            return false;
    if (!lexer_advance(&a->lexer) || (has_code && !assemble_dispatch(a, declaration)) ||
        !assemble_end_of_line(a))
        return false;
    declaration->method = has_code ? method : NULL;
    declaration->start = a->lexer;
    return true;
}

/* .implement TYPE : INTERFACE, or .implement TYPE : INTERFACE_METHOD with METHOD */
static bool assemble_implement(Assembler *a)
{
    Place place = a->lexer.token.place;
    const Type *type;
    Name name;
    if (!lexer_advance(&a->lexer) || !assemble_type(a, &type) || !assemble_mark(a, ':', "':'") ||
        !assemble_name(a, "an interface, or one of its methods", &name))
        return false;
    if (a->lexer.token.kind == TOKEN_END_OF_LINE) {
        const Type *interface = module_find_type(a->module, name, a->error);
        return interface && module_add_interface(a->module, type, interface, place, a->error);
    }
    if (!assembler_is_at(a, "with"))
        return lexer_expected(&a->lexer, "'with' or the end of the line");
    const Method *wanted = module_find_method(a->module, name, a->error);
    if (!wanted || !lexer_advance(&a->lexer) || !assemble_name(a, "a method after 'with'", &name))
        return false;
    const Method *method = module_find_method(a->module, name, a->error);
    return method && assemble_end_of_line(a) &&
           module_implement(a->module, type, wanted, method, place, a->error);
}

static bool assemble_declaration(Assembler *a, Declaration *declaration)
{
    a->lexer = declaration->start;
    if (declaration->class)
        return assemble_class(a, declaration->class);
    if (assembler_is_at(a, ".static"))
        return assemble_shared_variable(a, NULL);
    return declaration->is_implement || assemble_signature(a, declaration);
}

static bool assemble_outlined(Assembler *a, const Outline *outline)
{
    a->error_count = 0; /* These passes find again whatever errors the first went on after. */
    for (uint32_t i = 0; i < outline->count; i++)
        if (!assemble_declaration(a, &outline->items[i]) && !assembler_recover(a))
            return false;
    if (!module_check_bases(a->module, a->error) ||
        (a->error_count == 0 && !connect_overrides(a, outline) && !assembler_recover(a)))
        return false;
    for (uint32_t i = 0; i < outline->count; i++) {
        const Declaration *at = &outline->items[i];
        a->lexer = at->start;
        bool is_good = at->method ? assemble_code(a, at->method)
                                  : !at->is_implement || a->error_count || assemble_implement(a);
        if (!is_good && !assembler_recover(a))
            return false;
    }
    return true;
}

bool assemble(Module *module, Span text, Arena *scratch, Arena *kept, Diagnostic *error)
{
    Assembler a = {module, scratch, error, lexer_start(text, error),
                   .errors = ARENA_ARRAY(kept, Diagnostic, ASSEMBLER_MOST_ERRORS + 1)};
    Outline outline = {0};
    /* Lists the error that stopped a pass. But if the first pass stopped after finding an earlier
     * error, that one is the likely cause, and is enough. */
    if (read_outline(&a, &outline) ? !assemble_outlined(&a, &outline) : a.error_count == 0)
        assembler_recover(&a);
    if (a.error_count == 0)
        return true;
    bool has_more = a.error_count > ASSEMBLER_MOST_ERRORS;
    *error = a.errors[0];
    error->later = a.errors + 1;
    error->later_count = a.error_count - 1 - has_more;
    error->note = has_more ? "there are more errors than are listed" : NULL;
    return false;
}
