/* scope.c: local variables: declaring them, finding them, and closure capture.
 *
 * A lambda or a local function, here called an *inner function*, *captures* each local of an
 * enclosing function that it uses. This file lists the captures in Routine.captures. The emitter
 * then passes each one by value, or in a shared object (a *cell*) if local_needs_cell says so.
 */
#include "bytecode/csharp/check/check.h"

/* The locals that the program can name, by scope and interned name. */
PAIR_TABLE(locals_by_name, UNTIL_MEMBER_END, const Scope *, const char *, Local *);
/* Routine.captures as a set, by function and local. */
PAIR_TABLE(capture_set, UNTIL_MEMBER_END, const Symbol *, const Local *, const Local *);

Stmt *scope_open(Checker *k)
{
    Stmt *block = stmt_new(k, STMT_BLOCK, NULL, NULL);
    block->scope = ARENA_NEW(k->c->arena, Scope);
    *block->scope = (Scope){k->scope, .method = k->where, .storage = block->scope};
    k->scope = block->scope;
    return block;
}

Stmt *scope_close(Checker *k, Stmt *block)
{
    k->scope = block->scope->outer;
    return block;
}

void scope_open_for_names(Checker *k)
{
    Scope scope = {k->scope, .method = k->where, .storage = k->scope->storage};
    k->scope = arena_copy(k->c->arena, &scope, sizeof scope);
}

/* Returns the innermost local of this name, and stores the scope that has its name; or NULL. */
static Local *find_with_scope(const Checker *k, const char *name, const Scope **holder)
{
    uint64_t bit = name_filter_bit(name);
    for (*holder = k->scope; *holder; *holder = (*holder)->outer) {
        Local *local =
            (*holder)->name_filter & bit ? locals_by_name_get(k->c, *holder, name) : NULL;
        if (local)
            return local;
    }
    return NULL;
}

Local *scope_find(const Checker *k, const char *name)
{
    const Scope *holder;
    return find_with_scope(k, name, &holder);
}

/* A lambda or a local function may reuse a name from outside it. A nested block may not. */
void scope_add(Checker *k, Local *local)
{
    const Scope *holder = NULL;
    const Local *other = local->is_generated ? NULL : find_with_scope(k, local->name, &holder);
    if (other && holder->method == k->where)
        compiler_report(k->c, local->place, "'%s' is already declared in %s scope, on line %u",
                        local->name, holder == k->scope ? "this" : "an enclosing",
                        other->place.line);
    local->scope = k->scope->storage;
    VECTOR_PUSH(k->c->arena, local->scope->locals, local);
    if (holder != k->scope && !local->is_generated) {
        k->scope->name_filter |= name_filter_bit(local->name);
        locals_by_name_put(k->c, k->scope, local->name, local);
    }
}

Local *scope_declare(Checker *k, const char *name, const CsType *type, Place place)
{
    Local *local = local_new(k->c, k->where, compiler_intern(k->c, span_of(name)), type, place);
    scope_add(k, local);
    return local;
}

Local *scope_declare_generated(Checker *k, const char *name, const CsType *type, Place place)
{
    Local *local = local_generate(k->c, k->where, name, type, place);
    scope_add(k, local);
    return local;
}

Expr *scope_save(Checker *k, Stmt *block, const char *name, Expr *value)
{
    Local *local = scope_declare_generated(k, name, value->type, k->place);
    stmt_add(k, block, stmt_evaluate(k, expr_assign(k, expr_local(k, local), value)));
    return expr_local(k, local);
}

/* Gives the local a bit in the sets of flow.c, which then checks that it is assigned before use. */
void scope_track(Checker *k, Local *local)
{
    Routine *member = symbol_member(k->where)->code;
    /* A struct may be assigned one field at a time, which flow.c does not follow. */
    bool is_mutable_struct = local->type && local->type->kind == CS_STRUCT &&
                             !symbol_is(local->type->symbol, IS_READONLY);
    if (is_mutable_struct)
        local->starts_as_default = !local->is_parameter;
    else if (!local->bit)
        local->bit = ++member->last_bit;
}

/* Returns whether the local is a new capture of the function. */
static bool capture(Compiler *c, Symbol *function, Local *local)
{
    if (local->method == function || capture_set_get(c, function, local))
        return false;
    capture_set_put(c, function, local, local);
    VECTOR_PUSH(c->arena, function->code->captures, local);
    local->is_captured = true;
    return true;
}

Expr *scope_use(Checker *k, Local *local)
{
    if (local->method != k->where && local_is_by_ref(local))
        return expr_fail(
            k, k->place,
            "the ref, out or in parameter '%s' cannot be used in a lambda or a local function",
            local->name);
    for (const Symbol *function = k->where; function != local->method; function = function->parent)
        if (local->is_this && cs_is_struct(local->type) && function->syntax)
            return expr_fail(k, k->place,
                             "in a struct, a lambda or a local function cannot use 'this' or its "
                             "members; copy them to a local first");
    capture(k->c, k->where, local);
    /* Even a local with an initializer can be read unassigned: in that initializer, or by a local
     * function that is called before the declaration has run. */
    bool is_in_local_function = false;
    for (const Symbol *function = k->where; function != local->method; function = function->parent)
        is_in_local_function |= function->role == ROLE_LOCAL_FUNCTION;
    if (local == k->initializing ||
        (is_in_local_function && !local->is_parameter && !local->is_generated))
        scope_track(k, local);
    return expr_local(k, local);
}

void scope_use_function(Checker *k, Symbol *function)
{
    VECTOR_PUSH(k->c->arena, function->users, k->where);
}

typedef struct {
    Symbol *function;
    Local *local;
} Capture;

/* Code that creates or calls an inner function must supply its captures. So it must capture them
 * too, unless it declares them. A worklist repeats this until nothing is added. */
void scope_propagate_captures(Compiler *c, Symbol *member)
{
    VECTOR(Capture) worklist = {0};
    for (uint32_t i = 0; i < member->code->inner.count; i++) {
        Symbol *function = member->code->inner.items[i];
        for (uint32_t n = 0; n < function->code->captures.count; n++)
            VECTOR_PUSH(c->scratch, worklist,
                        (Capture){function, function->code->captures.items[n]});
    }
    while (worklist.count > 0) {
        Capture next = worklist.items[--worklist.count];
        for (uint32_t i = 0; i < next.function->users.count; i++)
            if (capture(c, next.function->users.items[i], next.local))
                VECTOR_PUSH(c->scratch, worklist,
                            (Capture){next.function->users.items[i], next.local});
    }
}
