/* statement.c: checking statements.
 *
 * check_by_kind has a case for each kind of statement. It hands the larger ones to
 * their own files. `lock` is not lowered here: it stays a STMT_LOCK, which emit/statement.c
 * expands.
 */
#include <stdlib.h>

#include "bytecode/csharp/check/check.h"

/* Declarations */

/* The Local that check_predeclare made for a declaration. The function is part of the key, since a
 * lambda's syntax may be checked several times, each time as another function. */
PAIR_TABLE(declared_locals, UNTIL_MEMBER_END, const Symbol *, const DeclSyntax *, Local *);

const CsType *check_declared_type(Checker *k, const ExprSyntax *syntax)
{
    bool is_var = syntax->kind == NODE_NAME && strcmp(syntax->name.text, "var") == 0 &&
                  !lookup_name(k->c, k->where, syntax, LOOK_FOR_TYPES).symbol;
    return is_var ? NULL : lookup_variable_type(k->c, k->where, syntax);
}

Expr *check_initial_value(Checker *k, const DeclSyntax *variable, const CsType *type)
{
    if (!variable->initializer)
        return expr_fail(
            k, variable->place,
            "'%s' needs a value to start with, as it is a 'var', a constant or a using",
            variable->name);
    if (type)
        return check_converted(k, variable->initializer, type);
    Expr *value = check_typed(k, variable->initializer);
    return value->type->kind == CS_NULL
               ? expr_fail(k, variable->place,
                           "null gives '%s' no type; write one in place of 'var'", variable->name)
               : value;
}

/* Gives each predeclared local its type, and adds its initializer to the block as an assignment. A
 * constant needs no code, so for constants the block may be NULL. */
Stmt *check_variables(Checker *k, Stmt *block, const DeclSyntax *node)
{
    DeclList declarators = node->variables.declarators;
    const CsType *type = check_declared_type(k, node->variables.type);
    bool is_constant = node->modifiers & IS_CONST;
    bool is_using = node->modifiers & IS_USING;
    if (!type && (is_constant || declarators.count > 1))
        compiler_report(k->c, node->variables.type->place,
                        "'var' declares just one variable, and no constant; write the type");
    for (uint32_t i = 0; i < declarators.count; i++) {
        const DeclSyntax *variable = declarators.items[i];
        Local *local = declared_locals_get(k->c, k->where, variable);
        k->place = variable->place;
        local->type = is_constant ? NULL : type;
        if (!variable->initializer && type && !is_constant && !is_using) {
            scope_track(k, local);
            continue;
        }
        Local *outer = k->initializing;
        k->initializing = local;
        Expr *value = check_initial_value(k, variable, type);
        k->initializing = outer;
        value = is_constant ? require_constant(k, value) : value;
        local->type = type && !is_constant ? type : value->type;
        local->modifiers = (node->modifiers & IS_CONST) | (is_using ? IS_READONLY : 0);
        if (is_constant)
            local->value = constant_value(value);
        else
            stmt_add(k, block, stmt_evaluate(k, expr_assign(k, expr_local(k, local), value)));
        /* Each `using` puts the rest of the block one try deeper. */
        if (is_using && (k->c->depth += 2) > CHECKER_DEPTH_LIMIT)
            compiler_report(k->c, variable->place, "this block has too many usings");
        else if (is_using)
            block = using_protect(k, block, expr_local(k, local));
    }
    return block;
}

static void predeclare_variables(Checker *k, DeclList declarators)
{
    for (uint32_t i = 0; i < declarators.count; i++) {
        const DeclSyntax *variable = declarators.items[i];
        declared_locals_put(k->c, k->where, variable,
                            scope_declare(k, variable->name, NULL, variable->place));
    }
}

static void predeclare_function(Checker *k, const DeclSyntax *node)
{
    Local *name = scope_declare(k, node->name, NULL, node->place);
    name->function = declare_method(k->c, k->where, node, ROLE_LOCAL_FUNCTION);
    name->function->scope = k->scope;
    declared_locals_put(k->c, k->where, node, name);
}

static bool declares_constants(const StmtSyntax *node)
{
    return node->kind == NODE_LOCAL_VARIABLES && (node->declaration->modifiers & IS_CONST);
}

/* In C#, a local is in scope throughout its block, even before its declaration. Constants are
 * evaluated here too: a local function may be called before its declaration, and the default value
 * of one of its parameters may use them. */
void check_predeclare(Checker *k, StmtList nodes)
{
    for (uint32_t i = 0; i < nodes.count; i++) {
        const StmtSyntax *node = nodes.items[i];
        if (node->kind == NODE_LOCAL_VARIABLES)
            predeclare_variables(k, node->declaration->variables.declarators);
        else if (node->kind == NODE_LOCAL_FUNCTION)
            predeclare_function(k, node->declaration);
    }
    for (uint32_t i = 0; i < nodes.count; i++)
        if (declares_constants(nodes.items[i]))
            check_variables(k, NULL, nodes.items[i]->declaration);
    for (uint32_t i = 0; i < nodes.count; i++)
        if (nodes.items[i]->kind == NODE_LOCAL_FUNCTION)
            resolve(k->c,
                    declared_locals_get(k->c, k->where, nodes.items[i]->declaration)->function);
}

static Stmt *check_local_function(Checker *outer, const DeclSyntax *node)
{
    Local *name = declared_locals_get(outer->c, outer->where, node);
    Stmt *block;
    Checker k = check_enter_function(outer, name->function, &block);
    if (syntax_has_body(node))
        check_function_body(&k, block, node->function.body);
    else
        compiler_report(k.c, node->place, "the local function '%s' needs a body", node->name);
    Stmt *declaration = stmt_new(outer, STMT_FUNCTION, NULL, NULL);
    declaration->local = name;
    return declaration;
}

void check_statements(Checker *k, Stmt *block, StmtList nodes)
{
    uint32_t depth = k->c->depth;
    for (uint32_t i = 0; i < nodes.count && !compiler_has_too_many_errors(k->c); i++) {
        const StmtSyntax *node = nodes.items[i];
        if (node->kind != NODE_LOCAL_VARIABLES)
            stmt_add(k, block, check_statement(k, node));
        else if (!declares_constants(node))
            block = check_variables(k, block, node->declaration);
    }
    k->c->depth = depth;
}

static Stmt *check_block(Checker *k, const StmtSyntax *node)
{
    Stmt *block = scope_open(k);
    block->end = node->block.end;
    check_predeclare(k, node->block.statements);
    check_statements(k, block, node->block.statements);
    return scope_close(k, block);
}

Stmt *check_embedded(Checker *k, const StmtSyntax *node)
{
    if (node->kind == NODE_BLOCK)
        return check_statement(k, node);
    Stmt *block = scope_open(k);
    block->place = block->end = node->place;
    stmt_add(k, block, check_statement(k, node));
    return scope_close(k, block);
}

/* Jumps */

void check_return(Checker *k, Stmt *statement, const CsType *type)
{
    if (type->kind == CS_VOID && statement->value && !expr_is_error(statement->value))
        compiler_report(k->c, statement->place, "'%s' is void, so its 'return' cannot have a value",
                        symbol_title(k->c, k->where));
    else if (cs_has_values(type) && !statement->value)
        compiler_report(k->c, statement->place, "this 'return' needs a value, as '%s' returns '%s'",
                        symbol_title(k->c, k->where), cs_name(k->c, type));
    else if (statement->value && type->kind != CS_VOID)
        statement->value = convert(k, statement->value, type);
}

static Stmt *check_jump(Checker *k, const StmtSyntax *node)
{
    if (node->kind == NODE_RETURN) {
        Stmt *statement =
            stmt_new(k, STMT_RETURN, node->returned ? check_value(k, node->returned) : NULL, NULL);
        if (prompt_is_line(k->c, k->where->is_async_body ? k->where->parent : k->where))
            redeclare_note(k->c, MENTION_RETURN, node->place, NULL);
        if (k->is_in_finally)
            compiler_report(k->c, node->place, "'return' cannot leave a finally");
        if (k->where->is_async_body) /* See async_finish. */
            VECTOR_PUSH(k->c->scratch, k->where->parent->code->returns, statement);
        else if (k->where->code->resumable)
            compiler_report(
                k->c, node->place,
                "an iterator cannot have 'return'; write 'yield return' or 'yield break'");
        else if (k->where->type)
            check_return(k, statement, k->where->type);
        else /* This is in a lambda, whose result type is not known yet; see lambda.c. */
            VECTOR_PUSH(k->c->scratch, k->where->code->returns, statement);
        return statement;
    }
    bool is_break = node->kind == NODE_BREAK;
    Stmt *jump = stmt_new(k, is_break ? STMT_BREAK : STMT_CONTINUE, NULL, NULL);
    jump->target = is_break ? k->breakable : k->loop;
    if (!jump->target)
        compiler_report(k->c, node->place,
                        k->is_in_finally ? "'%s' cannot leave a finally"
                        : is_break       ? "'%s' belongs in a loop or a switch"
                                         : "'%s' belongs in a loop",
                        is_break ? "break" : "continue");
    return jump;
}

/* The others */

/* A System.Threading.Lock is not locked through its header:
 *
 *     lock (x) s  becomes  t = x; t.Enter(); try { s } finally { t.Exit(); }
 */
static Stmt *lock_by_methods(Checker *k, Expr *object, Stmt *body)
{
    Stmt *block = scope_open(k);
    object = scope_save(k, block, "$lock", object);
    stmt_add(k, block, stmt_evaluate(k, check_call_on(k, object, "Enter", (Exprs){0})));
    Stmt *protected = stmt_new(k, STMT_TRY, NULL, body);
    k->place = body->end;
    protected->finally = stmt_evaluate(k, check_call_on(k, object, "Exit", (Exprs){0}));
    stmt_add(k, block, protected);
    return scope_close(k, block);
}

static Stmt *check_lock(Checker *k, const StmtSyntax *node)
{
    Expr *object = check_value(k, node->lock.object);
    object = expr_is_function(object)
                 ? expr_fail(k, object->place, "'lock' needs an object, but this is %s",
                             expr_description(k, object))
                 : require_type(k, object);
    if (!expr_is_error(object) && !cs_may_be_null(object->type))
        object = expr_fail(k, object->place,
                           "cannot lock a value of type '%s': only objects have a header; lock a "
                           "'new object()' that guards it",
                           cs_name(k->c, object->type));
    Checker inside = *k;
    inside.forbids_await = "a 'lock', as the code after it may run on a thread that does not hold "
                           "the lock; use a SemaphoreSlim";
    Stmt *body = check_embedded(&inside, node->lock.body);
    if (object->type == library_class(k->c, "Lock", 0)->type)
        return lock_by_methods(k, object, body);
    return stmt_new(k, STMT_LOCK, convert(k, object, check_builtin(k, CS_OBJECT)), body);
}

static Stmt *check_if(Checker *k, const StmtSyntax *node)
{
    Stmt *statement = stmt_new(k, STMT_IF, check_condition(k, node->if_else.condition), NULL);
    statement->body = check_embedded(k, node->if_else.then);
    statement->otherwise =
        node->if_else.otherwise ? check_embedded(k, node->if_else.otherwise) : NULL;
    return statement;
}

static Stmt *check_evaluation(Checker *k, const ExprSyntax *node)
{
    /* With its value unused, `i++` is the same as `++i`, which needs no temporary. */
    ExprSyntax plain = *node;
    plain.kind = node->kind == NODE_POSTFIX ? NODE_PREFIX : node->kind;
    return stmt_evaluate(k, require_effect(k, check_value(k, &plain), node));
}

static Stmt *check_by_kind(Checker *k, const StmtSyntax *node)
{
    switch (node->kind) {
    case NODE_BLOCK:
        return check_block(k, node);
    case NODE_EVALUATE:
        return check_evaluation(k, node->evaluate.expression);
    case NODE_LOCAL_FUNCTION:
        return check_local_function(k, node->declaration);
    case NODE_IF:
        return check_if(k, node);
    case NODE_WHILE:
    case NODE_DO:
    case NODE_FOR:
        return check_loop(k, node);
    case NODE_FOREACH:
        return check_foreach(k, node);
    case NODE_SWITCH:
        return check_switch(k, node);
    case NODE_BREAK:
    case NODE_CONTINUE:
    case NODE_RETURN:
        return check_jump(k, node);
    case NODE_TRY:
        return check_try(k, node);
    case NODE_USING:
        return check_using(k, node);
    case NODE_YIELD_RETURN:
    case NODE_YIELD_BREAK:
        return check_yield(k, node);
    case NODE_UNCHECKED_BLOCK: {
        Checker inside = *k;
        inside.is_unchecked = true;
        return check_statement(&inside, node->body);
    }
    case NODE_LOCK:
        return check_lock(k, node);
    case NODE_LOCAL_VARIABLES: /* check_statements adds these to their block. */
        break;
    }
    abort();
}

Stmt *check_statement(Checker *k, const StmtSyntax *node)
{
    Place outer = k->place;
    k->place = node->place;
    k->c->depth++;
    Stmt *statement = check_by_kind(k, node);
    k->c->depth--;
    k->place = outer;
    return statement;
}
