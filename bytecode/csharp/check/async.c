/* async.c: async functions and `await`.
 *
 * The body becomes a lambda that can be suspended, as an iterator's does (see emit/suspend.c). Its
 * closure is an AsyncMethod, from library/System/Threading/Tasks/AsyncMethod.cs. That runs the body
 * up to the first `await` that must wait, and arranges for it to be resumed.
 *
 *     async Task<T> F() { body }   becomes
 *     Task<T> F() => new AsyncTask<T> { Resume = at => { body } }.Start();
 *
 *     return x;  becomes  result = x; return false;
 *     await x    becomes  (t = x.GetAwaiter(),
 *                          if (!t.IsCompleted) { Await(t); suspend },
 *                          t.GetResult())
 *
 * The lambda returns true when it is suspended, and false when the body has ended.
 */
#include "bytecode/csharp/check/check.h"

static bool is_instance(Compiler *c, const CsType *type, const char *class)
{
    return type->arguments.count <= 1 && type->symbol &&
           library_type(c, class, type->arguments) == type;
}

const CsType *async_returned_type(Compiler *c, const CsType *result)
{
    if (result->kind == CS_VOID || result->kind == CS_ERROR)
        return result;
    if (!is_instance(c, result, "Task") && !is_instance(c, result, "ValueTask"))
        return NULL;
    return result->arguments.count > 0 ? result->arguments.items[0] : c->types[CS_VOID];
}

/* Functions */

void async_check_body(Checker *outer, BodySyntax body)
{
    Compiler *c = outer->c;
    Symbol *function = outer->where;
    for (uint32_t i = 0; i < function->parameters.count; i++)
        if (local_is_by_ref(function->parameters.items[i]))
            compiler_report(c, function->parameters.items[i]->place,
                            "an async function cannot have a ref, out or in parameter such as '%s'",
                            function->parameters.items[i]->name);

    const CsType *base = library_class(c, "AsyncMethod", 0)->type;
    Symbol *lambda =
        lambda_generate(outer, (BoundSymbol){library_member(c, "AsyncMethod", "Resume"), base});
    lambda->is_generated = false; /* Its code is the program's. */
    lambda->is_async_body = true;
    lambda->place = function->place;
    function->code->async_body = lambda;
    Stmt *block;
    Checker k = check_enter_function(outer, lambda, &block);
    lambda->code->resumable = local_generate(c, lambda, "$closure", base, k.place);
    lambda->code->resumable->is_parameter = true;
    if (body.block && prompt_is_line(c, function))
        prompt_check_line(&k, block, body.block->block.statements);
    else if (body.block)
        stmt_add(&k, block, check_statement(&k, body.block));
    else
        function->code->result = check_value(&k, body.expression);
    block->end = body.block ? body.block->block.end : body.expression->place;
}

static void finish_return(Checker *k, Stmt *statement, const CsType *returned)
{
    k->place = statement->place;
    check_return(k, statement, returned);
    Expr *done = expr_integer(k, CS_BOOL, false);
    if (!statement->value || !cs_has_values(returned)) {
        statement->value = done;
        return;
    }
    Expr *closure = expr_local(k, k->where->code->resumable);
    Expr *result = expr_field(
        k, closure,
        (BoundSymbol){symbol_first(k->c, closure->type->symbol, compiler_name(k->c, "result")),
                      closure->type});
    statement->value = expr_then(k, expr_assign(k, result, statement->value), done);
}

void async_finish(Checker *outer, Stmt *outer_block)
{
    Compiler *c = outer->c;
    Symbol *function = outer->where;
    Symbol *lambda = function->code->async_body;
    const CsType *returned = async_returned_type(c, function->type);
    if (!returned) {
        compiler_report(c, function->place,
                        "an async function must return void, a Task or a ValueTask, and not '%s'",
                        cs_name(c, function->type));
        returned = c->types[CS_ERROR];
    }
    const CsType *class =
        function->type->kind == CS_VOID
            ? library_class(c, "AsyncVoid", 0)->type
            : library_type(c, "AsyncTask",
                           cs_has_values(returned) ? ONE_TYPE(returned) : (CsTypes){0});
    lambda->code->resumable->type = class;

    Stmt *block = lambda->code->body;
    Checker k = {c, lambda, block->scope,
                 .place = syntax_body_place(function->syntax->function.body)};
    Expr *result = function->code->result;
    if (result && cs_has_values(returned)) {
        stmt_add(&k, block, stmt_new(&k, STMT_RETURN, result, NULL));
        finish_return(&k, VECTOR_LAST(block->items), returned);
    } else if (result) {
        stmt_add(&k, block,
                 stmt_evaluate(
                     &k, require_effect(&k, result, function->syntax->function.body.expression)));
    }
    for (uint32_t i = 0; i < function->code->returns.count; i++)
        finish_return(&k, function->code->returns.items[i], returned);
    k.place = block->end;
    if (!cs_has_values(returned) || function->is_top_level)
        stmt_add(&k, block, stmt_new(&k, STMT_RETURN, expr_integer(&k, CS_BOOL, false), NULL));
    if (c->errors.count == 0)
        spill_statement(&k, block);

    outer->place = function->place;
    Expr *closure = lambda_closure(
        outer, lambda, (BoundSymbol){library_member(c, "AsyncMethod", "Resume"), class});
    Symbol *start =
        symbol_first(c, class->symbol,
                     compiler_name(c, cs_is_struct(function->type) ? "StartAsValue" : "Start"));
    Expr *call = expr_call(outer, (BoundSymbol){start, class}, closure, NULL);
    stmt_add(
        outer, outer_block,
        stmt_new(outer, function->type->kind == CS_VOID ? STMT_EVALUATE : STMT_RETURN, call, NULL));
}

/* await */

/* A task is its own awaiter, which saves making one. */
static Expr *get_awaiter(Checker *k, Expr *awaited, bool is_task)
{
    if (is_task || expr_is_error(awaited))
        return awaited;
    if (!check_find_member(k, awaited->type, "GetAwaiter") &&
        !extension_group(k, awaited, syntax_name(k, "GetAwaiter")))
        return expr_fail(k, k->place,
                         "'await' needs a task, or something with a GetAwaiter, and this is '%s'",
                         cs_name(k->c, awaited->type));
    Expr *awaiter = require_type(k, check_call_on(k, awaited, "GetAwaiter", (Exprs){0}));
    if (!converts_by_standard(k, awaiter, library_class(k->c, "INotifyCompletion", 0)->type))
        return expr_fail(k, k->place, "the awaiter '%s' must implement INotifyCompletion",
                         cs_name(k->c, awaiter->type));
    return awaiter;
}

static Expr *get_result(Checker *k, Expr *awaiter, bool is_task)
{
    if (!is_task)
        return check_call_on(k, awaiter, "GetResult", (Exprs){0});
    const CsType *task = awaiter->type;
    while (!is_instance(k->c, task, "Task"))
        task = cs_base(k->c, task);
    return expr_call(
        k, (BoundSymbol){symbol_first(k->c, task->symbol, compiler_name(k->c, "GetResult")), task},
        awaiter, NULL);
}

/* Task.Yield() has no state and no result, so it needs no awaiter:
 *
 *     await Task.Yield()  becomes  if (MustYield()) { AwaitYield(); suspend }
 */
static Expr *await_yield(Checker *k, Expr *awaited, Place place)
{
    const CsType *nothing = k->c->types[CS_VOID];
    Local *closure = k->where->code->resumable;
    Expr *must = expr_library_call(k, "AsyncMethod.MustYield", (Expr *[]){expr_local(k, closure)});
    Expr *note =
        expr_library_call(k, "AsyncMethod.AwaitYield",
                          (Expr *[]){expr_local(k, closure), expr_integer(k, CS_INT, place.line)});
    Expr *suspend = expr_new(k, EXPR_AWAIT, nothing, note, NULL);
    return expr_then(k, awaited, expr_conditional(k, nothing, must, suspend, NULL));
}

Expr *check_await(Checker *k, const ExprSyntax *node)
{
    Compiler *c = k->c;
    Expr *awaited = check_typed(k, node->operand);
    bool is_task = cs_is_subtype(c, awaited->type, library_type(c, "Task", (CsTypes){0}));
    Expr *awaiter = get_awaiter(k, awaited, is_task);
    if (prompt_is_line(c, k->where)) /* The prompt's thread just waits. */
        return get_result(k, awaiter, is_task);
    if (!k->where->is_async_body)
        return expr_then(k, awaited,
                         expr_fail(k, node->place,
                                   "'await' belongs in an async function; put 'async' before %s",
                                   k->where->role == ROLE_LAMBDA ? "the lambda's parameters"
                                                                 : "the function's result type"));
    if (k->forbids_await)
        compiler_report(c, node->place, "'await' cannot be in %s", k->forbids_await);
    if (expr_is_error(awaiter))
        return awaiter;

    k->where->code->await_count++;
    if (!is_task && awaited->type == library_class(c, "YieldAwaitable", 0)->type)
        return await_yield(k, awaited, node->place);
    Local *saved = expr_temporary(k, awaiter);
    Expr *closure = expr_local(k, k->where->code->resumable);
    Expr *subscribe = expr_library_call(
        k, is_task ? "AsyncMethod.AwaitTask" : "AsyncMethod.Await",
        (Expr *[]){closure, expr_local(k, saved), expr_integer(k, CS_INT, node->place.line)});
    Expr *is_completed = convert(
        k,
        require_value(k, check_member_of(k, expr_local(k, saved), syntax_name(k, "IsCompleted"))),
        c->types[CS_BOOL]);
    Expr *wait =
        expr_conditional(k, c->types[CS_VOID], check_unary(k, OPERATOR_NOT, is_completed),
                         expr_new(k, EXPR_AWAIT, c->types[CS_VOID], subscribe, NULL), NULL);
    return expr_let(k, saved, awaiter,
                    expr_then(k, wait, get_result(k, expr_local(k, saved), is_task)));
}
