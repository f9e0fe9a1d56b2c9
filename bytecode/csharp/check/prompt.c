/* prompt.c: checking a line of C# that is typed at a prompt.
 *
 * The line's variables and functions must outlast it, so they become static members of one hidden
 * class, Compiler.prompt. They keep their plain names in the module. So bytecode typed at the same
 * prompt can use them, and C# can use the statics and methods that bytecode declares.
 */
#include "bytecode/csharp/check/check.h"

#define MOST_FIELDS_SHOWN 32u /* Of one value, with those of the structs inside it. */

/* What C# or bytecode has declared under this name so far, or NULL. */
static Symbol *find_earlier(Compiler *c, const char *name)
{
    Symbol *earlier = symbol_first(c, c->prompt, name);
    return earlier ? earlier : prompt_import(c, name);
}

void prompt_declare_functions(Compiler *c, Symbol *line)
{
    StmtList statements = line->syntax->function.body.block->block.statements;
    c->prompt->members.count = 0; /* The list is to hold only what this line adds. */
    for (uint32_t i = 0; i < statements.count; i++) {
        if (statements.items[i]->kind != NODE_LOCAL_FUNCTION)
            continue;
        const DeclSyntax *node = statements.items[i]->declaration;
        find_earlier(c, node->name);
        Symbol *function =
            prompt_add_static(c, declare_method(c, c->prompt, node, ROLE_PLAIN), line->imports);
        redeclare_note(c, MENTION_DECLARATION, node->place, function);
        redeclare_function(c, function);
        validate_member(c, function);
    }
}

/* Variables */

static bool can_be_reused(const Symbol *earlier, const DeclSyntax *declaration, const CsType *type)
{
    return !(declaration->modifiers & IS_CONST) &&
           (earlier->modifiers & IS_USING) == (declaration->modifiers & IS_USING) &&
           earlier->attributes == (declaration->attributes.flags & ATTRIBUTE_THREAD_STATIC) &&
           (earlier->type == type || type->kind == CS_ERROR);
}

/* Returns the static for a variable. Declaring a variable again in the same way reuses it. In any
 * other way, it replaces the earlier one, unless that has yet to be disposed of. */
static Symbol *static_for(Checker *k, const DeclSyntax *variable, const DeclSyntax *declaration,
                          const CsType *type)
{
    Compiler *c = k->c;
    bool is_constant = declaration->modifiers & IS_CONST;
    Symbol *earlier = find_earlier(c, variable->name);
    if (earlier && earlier->kind == SYMBOL_FIELD && can_be_reused(earlier, declaration, type))
        return earlier;
    if (earlier && symbol_is(earlier, IS_USING))
        compiler_report(c, variable->place,
                        "'%s' is already declared with 'using', so it can be declared again only "
                        "with 'using', as '%s'",
                        variable->name, cs_name(c, earlier->type));
    Symbol *symbol = symbol_new(c, is_constant ? SYMBOL_CONSTANT : SYMBOL_FIELD, c->prompt,
                                variable->name, variable->place);
    symbol->modifiers = declaration->modifiers;
    symbol->type = type;
    symbol->resolution = RESOLVED;
    symbol->attributes = declaration->attributes.flags & ATTRIBUTE_THREAD_STATIC;
    prompt_add_static(c, symbol, k->where->imports);
    if ((declaration->modifiers & IS_USING) && !c->is_whole_program)
        symbol->modifiers |= IS_USING | IS_READONLY;
    return symbol;
}

/* For a variable that an expression declares, `declaration` is `variable` itself. */
static Symbol *declare_variable(Checker *k, const DeclSyntax *variable,
                                const DeclSyntax *declaration, const CsType *type)
{
    Symbol *symbol = static_for(k, variable, declaration, type);
    redeclare_note(k->c,
                   variable == declaration ? MENTION_EXPRESSION_VARIABLE : MENTION_DECLARATION,
                   variable->place, symbol);
    return symbol;
}

static Expr *static_of(Checker *k, Symbol *variable)
{
    return expr_field(k, NULL, (BoundSymbol){variable, k->c->prompt->type});
}

/* A `using` variable lasts until the session ends; see csharp_write_disposals. So the object to
 * dispose of now is only the one that an earlier declaration of the variable has left there. */
static void dispose_earlier_value(Checker *k, Stmt *block, Symbol *variable)
{
    bool is_new = false;
    for (uint32_t i = 0; i < k->c->prompt->members.count; i++)
        is_new |= k->c->prompt->members.items[i] == variable;
    /* For a new variable the code is dropped, but this still checks that it is an IDisposable. */
    using_protect(k, is_new ? stmt_new(k, STMT_BLOCK, NULL, NULL) : block, static_of(k, variable));
}

/* int x = 1;  becomes a static field x, and the statement  x = 1; */
static void declare_statics(Checker *k, Stmt *block, const DeclSyntax *declaration)
{
    const CsType *type = check_declared_type(k, declaration->variables.type);
    bool is_constant = declaration->modifiers & IS_CONST;
    for (uint32_t i = 0; i < declaration->variables.declarators.count; i++) {
        const DeclSyntax *variable = declaration->variables.declarators.items[i];
        k->place = variable->place;
        Symbol *symbol =
            type && !is_constant ? declare_variable(k, variable, declaration, type) : NULL;
        Expr *value = symbol && !variable->initializer && !symbol_is(symbol, IS_USING)
                          ? expr_default(k, type)
                          : check_initial_value(k, variable, type);
        symbol = symbol ? symbol : declare_variable(k, variable, declaration, value->type);
        if (symbol_is(symbol, IS_USING))
            dispose_earlier_value(k, block, symbol);
        if (is_constant)
            symbol->value = constant_value(require_constant(k, value));
        else
            stmt_add(k, block, stmt_evaluate(k, expr_assign(k, static_of(k, symbol), value)));
    }
}

/* An expression can declare variables too: with `out`, a pattern or a deconstruction. They are
 * locals of its statement, which is in a scope of its own, and are then copied to statics:
 *
 *     F(out int x);  becomes  { int x = default; F(out x); Prompt.x = x; }
 */
static void keep_expression_variables(Checker *k, Stmt *scope, Stmt *statement)
{
    Stmt *copies = stmt_new(k, STMT_BLOCK, NULL, NULL);
    for (uint32_t i = 0; i < k->scope->locals.count; i++) {
        Local *local = k->scope->locals.items[i];
        if (local->is_generated || !local->type || !cs_has_values(local->type) ||
            scope_find(k, local->name) != local)
            continue;
        DeclSyntax variable = {.place = local->place, .name = local->name};
        Expr *kept = static_of(k, declare_variable(k, &variable, &variable, local->type));
        stmt_add(
            k, scope,
            stmt_evaluate(k, expr_assign(k, expr_local(k, local), expr_default(k, local->type))));
        stmt_add(k, copies, stmt_evaluate(k, expr_assign(k, kept, expr_local(k, local))));
    }
    stmt_add(k, scope, statement);
    stmt_add(k, scope, copies);
}

/* Displaying a value */

/* Whether it is one of the program's structs, whose ToString would give only its name. */
static bool is_shown_by_fields(Compiler *c, const CsType *type)
{
    return type->kind == CS_STRUCT && !type->symbol->imports->is_library &&
           !symbol_first(c, type->symbol, compiler_name(c, "ToString"));
}

static Expr *append(Checker *k, Expr *text, const char *more)
{
    return check_concatenation(k, text, expr_string(k, more));
}

/* The text for a value. The library cannot list a struct's fields, so that is done here. */
static Expr *describe(Checker *k, Prelude *prelude, Expr *value, uint32_t *fields_left)
{
    const CsType *type = value->type;
    bool is_tuple = cs_is_tuple(k->c, type);
    if (cs_nullable_value(k->c, type)) {
        value = prelude_save(k, prelude, value);
        return expr_conditional(k, check_builtin(k, CS_STRING), nullable_has_value(k, value),
                                describe(k, prelude, nullable_value(k, value), fields_left),
                                expr_string(k, "null"));
    }
    if (!is_tuple && !is_shown_by_fields(k->c, type))
        return LIBRARY_CALL(k, "PromptValue.Describe", value);
    value = prelude_save(k, prelude, value);
    declare_fields(k->c, type->symbol);
    Expr *text = expr_string(k, is_tuple ? "(" : "{");
    const char *separator = is_tuple ? "" : " ";
    for (uint32_t i = 0; i < type->symbol->members.count; i++) {
        Symbol *field = type->symbol->members.items[i];
        if (field->kind != SYMBOL_FIELD || symbol_is(field, IS_STATIC))
            continue;
        text = append(k, text, separator);
        separator = ", ";
        if (*fields_left == 0) {
            text = append(k, text, "...");
            break;
        }
        --*fields_left;
        text = is_tuple ? text : append(k, text, compiler_name(k->c, "%s = ", field->name));
        Expr *part = expr_field(k, value, (BoundSymbol){field, type});
        text = check_concatenation(k, text, describe(k, prelude, part, fields_left));
    }
    return append(k, text, is_tuple ? ")" : " }");
}

/* An expression with no `;` is printed, unless it has no value to show. */
static Stmt *check_display(Checker *k, const StmtSyntax *node)
{
    Expr *value = check_value(k, node->evaluate.expression);
    if (value->type->kind == CS_VOID)
        return stmt_evaluate(k, value);
    redeclare_note(k->c, MENTION_SHOWN_VALUE, node->place, NULL);
    Prelude prelude = {0};
    Expr *text = describe(k, &prelude, value, &(uint32_t){MOST_FIELDS_SHOWN});
    return stmt_evaluate(k, LIBRARY_CALL(k, "PromptValue.Print", prelude_finish(k, prelude, text)));
}

void prompt_keep_arguments(Checker *k, Stmt *block)
{
    if (k->where->parameters.count == 0)
        return;
    Local *args = k->where->parameters.items[0];
    DeclSyntax variable = {.place = args->place, .name = compiler_name(k->c, "args")};
    Expr *kept = static_of(k, static_for(k, &variable, &variable, args->type));
    stmt_add(k, block, stmt_evaluate(k, expr_assign(k, kept, expr_local(k, args))));
}

/* In a whole program, a `using` variable ends with the statements, as it does in a file. Returns
 * the block for the statements that follow the declaration. */
static Stmt *protect_usings(Checker *k, Stmt *block, DeclList declarators)
{
    for (uint32_t i = 0; i < declarators.count; i++) {
        Symbol *variable = symbol_first(k->c, k->c->prompt, declarators.items[i]->name);
        if ((k->c->depth += 2) > CHECKER_DEPTH_LIMIT) /* Each puts the rest one try deeper. */
            compiler_report(k->c, k->place, "this block has too many usings");
        else if (variable && variable->kind == SYMBOL_FIELD)
            block = using_protect(k, block, static_of(k, variable));
    }
    return block;
}

void prompt_check_line(Checker *k, Stmt *block, StmtList statements)
{
    uint32_t depth = k->c->depth;
    for (uint32_t i = 0; i < statements.count; i++) {
        const StmtSyntax *node = statements.items[i];
        k->place = node->place;
        Stmt *scope = scope_open(k);
        Stmt *statement = stmt_new(k, STMT_BLOCK, NULL, NULL);
        if (node->kind == NODE_LOCAL_VARIABLES)
            declare_statics(k, statement, node->declaration);
        else if (node->kind == NODE_EVALUATE && node->evaluate.is_displayed)
            stmt_add(k, statement, check_display(k, node));
        else if (node->kind != NODE_LOCAL_FUNCTION)
            stmt_add(k, statement, check_statement(k, node));
        keep_expression_variables(k, scope, statement);
        stmt_add(k, block, scope_close(k, scope));
        if (k->c->is_whole_program && node->kind == NODE_LOCAL_VARIABLES &&
            (node->declaration->modifiers & IS_USING))
            block = protect_usings(k, block, node->declaration->variables.declarators);
    }
    k->c->depth = depth;
}
