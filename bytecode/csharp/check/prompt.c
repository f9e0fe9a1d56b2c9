/* prompt.c: checking a line of C# that is typed at a prompt.
 *
 * The line's variables and functions must outlast it, so they become static members of one hidden
 * class, Compiler.prompt. They keep their plain names in the module. So bytecode typed at the same
 * prompt can use them, and C# can use the statics and methods that bytecode declares.
 */
#include "bytecode/csharp/check/check.h"

void prompt_declare_functions(Compiler *c, Symbol *line)
{
    StmtList statements = line->syntax->function.body.block->block.statements;
    c->prompt->members.count = 0; /* The list is to hold only what this line adds. */
    for (uint32_t i = 0; i < statements.count; i++)
        if (statements.items[i]->kind == NODE_LOCAL_FUNCTION)
            validate_member(
                c,
                prompt_add_static(
                    c, declare_method(c, c->prompt, statements.items[i]->declaration, ROLE_PLAIN),
                    line->imports));
}

/* Returns the static for a variable. Declaring a variable again with the same type reuses it. */
static Symbol *declare_variable(Checker *k, const DeclSyntax *variable,
                                const DeclSyntax *declaration, const CsType *type)
{
    Compiler *c = k->c;
    bool is_constant = declaration->modifiers & IS_CONST;
    Symbol *earlier = symbol_first(c, c->prompt, variable->name);
    earlier = earlier ? earlier : prompt_import(c, variable->name);
    if (earlier && earlier->kind == SYMBOL_FIELD && !is_constant &&
        (cs_same(earlier->type, type) || type->kind == CS_ERROR))
        return earlier;
    if (earlier && earlier->kind == SYMBOL_FIELD)
        compiler_report(c, variable->place,
                        "'%s' is already declared as '%s', and cannot change its type",
                        variable->name, cs_name(c, earlier->type));
    Symbol *symbol = symbol_new(c, is_constant ? SYMBOL_CONSTANT : SYMBOL_FIELD, c->prompt,
                                variable->name, variable->place);
    symbol->modifiers = declaration->modifiers;
    symbol->type = type;
    symbol->resolution = RESOLVED;
    return prompt_add_static(c, symbol, k->where->imports);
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
        Expr *value = symbol && !variable->initializer ? expr_default(k, type)
                                                       : check_initial_value(k, variable, type);
        symbol = symbol ? symbol : declare_variable(k, variable, declaration, value->type);
        Expr *target = expr_new(k, EXPR_FIELD, symbol->type, NULL, NULL);
        target->member = (BoundSymbol){symbol, k->c->prompt->type};
        if (is_constant)
            symbol->value = constant_value(require_constant(k, value));
        else
            stmt_add(k, block, stmt_evaluate(k, expr_assign(k, target, value)));
    }
}

/* An expression with no `;` becomes  Strings.Display(expression),  unless it has no value to show.
 */
static Stmt *check_display(Checker *k, const StmtSyntax *node)
{
    k->place = node->place;
    Expr *value = check_value(k, node->evaluate.expression);
    if (value->type->kind == CS_VOID)
        return stmt_evaluate(k, value);
    return stmt_evaluate(k, LIBRARY_CALL(k, "Strings.Display", value));
}

void prompt_check_line(Checker *k, Stmt *block, StmtList statements)
{
    for (uint32_t i = 0; i < statements.count; i++) {
        const StmtSyntax *node = statements.items[i];
        if (node->kind == NODE_LOCAL_VARIABLES)
            declare_statics(k, block, node->declaration);
        else if (node->kind == NODE_EVALUATE && node->evaluate.is_displayed)
            stmt_add(k, block, check_display(k, node));
        else if (node->kind != NODE_LOCAL_FUNCTION)
            stmt_add(k, block, check_statement(k, node));
    }
}
