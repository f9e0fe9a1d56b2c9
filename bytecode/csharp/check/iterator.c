/* iterator.c: iterators, which are functions that have `yield` in them.
 *
 * A call of an iterator runs none of its body. The body becomes a lambda, whose closure is an
 * Iterator<T> (library/System/Iterator.cs). Each MoveNext runs that lambda up to its next `yield`:
 *
 *     IEnumerable<T> F(int n) { body }   becomes
 *     IEnumerable<T> F(int n) => new IteratorSequence<T> {
 *         Start = () => new Iterator<T> { Resume = at => { body; return false; } } };
 *
 *     yield return x;  becomes  current = x; suspend; if (isDisposing) return false;
 *
 * To suspend is to save the locals in the closure and return; emit/suspend.c generates that.
 * Dispose resumes the body too, so that its `return` runs the finally blocks, and so releases any
 * lock.
 */
#include "bytecode/csharp/check/check.h"

/* Returns the T of IEnumerable<T> or IEnumerator<T>, or object for the untyped ones; or NULL. */
static const CsType *yielded_type(Compiler *c, const CsType *result, const char *interface)
{
    if (result->kind != CS_INTERFACE || library_type(c, interface, result->arguments) != result)
        return NULL;
    return result->arguments.count > 0 ? result->arguments.items[0] : c->types[CS_OBJECT];
}

static BoundSymbol method_of(Compiler *c, const char *class, const char *name,
                             const CsType *element)
{
    const CsType *owner = library_type(c, class, ONE_TYPE(element));
    return (BoundSymbol){library_member_of(c, owner->symbol, name), owner};
}

static Stmt *return_false(Checker *k)
{
    return stmt_new(k, STMT_RETURN, expr_integer(k, CS_BOOL, false), NULL);
}

/* The closure that runs the body. `saved` has the values of the function's parameters. Each
 * enumeration starts with its own copies of those, which have the parameters' names. */
static Expr *make_iterator(Checker *outer, const Symbol *function, Locals saved,
                           const CsType *element, const StmtSyntax *body)
{
    BoundSymbol resume = method_of(outer->c, "Iterator", "Resume", element);
    Symbol *lambda = lambda_generate(outer, resume);
    lambda->is_generated = false; /* Its code is the program's. */
    lambda->place = function->place;
    Stmt *block;
    Checker k = check_enter_function(outer, lambda, &block);
    lambda->code->resumable = local_generate(k.c, lambda, "$closure", resume.owner, k.place);
    lambda->code->resumable->is_parameter = true;
    for (uint32_t i = 0; i < saved.count; i++) {
        const Local *parameter = function->parameters.items[i];
        Local *own = scope_declare(&k, parameter->name, parameter->type, parameter->place);
        stmt_add(
            &k, block,
            stmt_evaluate(&k, expr_assign(&k, expr_local(&k, own), scope_use(&k, saved.items[i]))));
    }
    stmt_add(&k, block, check_statement(&k, body));
    block->end = k.place = body->block.end;
    stmt_add(&k, block, return_false(&k));
    return lambda_closure(outer, lambda, resume);
}

void check_iterator_body(Checker *k, Stmt *block, const StmtSyntax *body)
{
    Compiler *c = k->c;
    Symbol *function = k->where;
    const CsType *result = function->type ? function->type : c->types[CS_VOID];
    const CsType *in_sequence = yielded_type(c, result, "IEnumerable");
    const CsType *element = in_sequence ? in_sequence : yielded_type(c, result, "IEnumerator");
    if (!element) {
        if (result->kind != CS_ERROR)
            compiler_report(c, function->place,
                            function->role == ROLE_LAMBDA
                                ? "%s cannot have 'yield'; use a local function"
                                : "'%s' has 'yield', so its result must be an IEnumerable<T> or an "
                                  "IEnumerator<T>",
                            symbol_title(c, function));
        element = c->types[CS_OBJECT];
    }

    k->place = function->place;
    Locals saved = {0};
    for (uint32_t i = 0; i < function->parameters.count; i++) {
        Local *parameter = function->parameters.items[i];
        if (local_is_by_ref(parameter))
            compiler_report(c, parameter->place,
                            "an iterator cannot have a ref, out or in parameter such as '%s'",
                            parameter->name);
        Expr *copy = scope_save(k, block, compiler_name(c, "$%s", parameter->name),
                                expr_local(k, parameter));
        VECTOR_PUSH(c->scratch, saved, copy->local);
    }

    Expr *made;
    if (in_sequence) {
        BoundSymbol start = method_of(c, "IteratorSequence", "Start", element);
        Symbol *lambda = lambda_generate(k, start);
        Stmt *inner;
        Checker inside = check_enter_function(k, lambda, &inner);
        Expr *iterator = make_iterator(&inside, function, saved, element, body);
        stmt_add(k, inner, stmt_new(k, STMT_RETURN, convert(k, iterator, lambda->type), NULL));
        made = lambda_closure(k, lambda, start);
    } else {
        made = make_iterator(k, function, saved, element, body);
    }
    stmt_add(k, block, stmt_new(k, STMT_RETURN, expr_retyped(k, made, result), NULL));
}

Stmt *check_yield(Checker *k, const StmtSyntax *node)
{
    bool is_break = node->kind == NODE_YIELD_BREAK;
    if (!k->where->code->resumable || k->where->is_async_body ||
        (is_break ? k->is_in_finally : k->forbids_yield))
        return stmt_evaluate(
            k, expr_fail(
                   k, node->place,
                   k->where->code->resumable
                       ? "this 'yield' cannot be in a catch, a finally, or a try that has a catch"
                       : "'yield' belongs in a method or a local function"));
    if (is_break)
        return return_false(k);

    Expr *iterator = expr_local(k, k->where->code->resumable);
    Expr *current = expr_library_field(k, iterator, library_class(k->c, "Iterator", 1), "current");
    Stmt *block = stmt_new(k, STMT_BLOCK, NULL, NULL);
    stmt_add(k, block,
             stmt_new(k, STMT_YIELD,
                      expr_assign(k, current, check_converted(k, node->returned, current->type)),
                      NULL));
    stmt_add(
        k, block,
        stmt_new(k, STMT_IF,
                 expr_library_field(k, iterator, library_class(k->c, "Iterator", 1), "isDisposing"),
                 return_false(k)));
    return block;
}
