/* flow.c: following the paths through checked code, to see what is assigned and what is reached.
 *
 * The state at a point is a set of bits: one for each local that is certainly assigned there. Where
 * paths meet, only what is true of both stays. Where no path comes, everything is vacuously true,
 * so bit 0, which nothing else sets, means "unreachable". A loop can only add to what is assigned
 * at its start, so one pass through it is enough.
 *
 * A local function is summed up by what it reads of the variables around it, and what it assigns.
 * As they may call each other, those summaries are refined until they no longer change.
 */
#include "bytecode/csharp/check/bit_set.h"
#include "bytecode/csharp/check/tree.h"

#define UNREACHABLE      0u
#define NO_PATH          (&bit_set_full)
#define NOTHING_ASSIGNED (&bit_set_empty)

typedef const BitSet *State;

typedef struct {
    VECTOR(const Local *) reads;
    State is_read; /* The same, as a set. */
    State writes;
} Summary;

/* A break, a continue or a return, on its way. */
typedef struct {
    const Stmt *statement;
    State state;
} Jump;

typedef struct {
    Compiler *c;
    Map summaries;
    Symbols changed; /* The local functions whose callers need another look. */
    bool reports;    /* Not until the summaries are final. */

    Symbol *function; /* The innermost local function, or NULL. */
    State state;
    VECTOR(Jump) jumps;
} Flow;

static State with(const Flow *f, State state, uint32_t bit)
{
    return bit_set_put(f->c->scratch, state, bit, true);
}

static State reachable(const Flow *f, State state)
{
    return bit_set_put(f->c->scratch, state, UNREACHABLE, false);
}

/* The state where two paths come together. */
static State meet(const Flow *f, State a, State b)
{
    return bit_set_intersection(f->c->scratch, a, b);
}

/* The state after two pieces of code that have both run. */
static State both(const Flow *f, State a, State b)
{
    return bit_set_union(f->c->scratch, a, b);
}

/* Returns the state as it was, and goes on with this one. */
static State exchange(Flow *f, State state)
{
    State was = f->state;
    f->state = state;
    return was;
}

/* Variables and local functions */

static Summary *summary_of(Flow *f, Symbol *function)
{
    Summary *summary = map_get(&f->summaries, function, "", 0);
    if (!summary) {
        summary = ARENA_NEW(f->c->scratch, Summary);
        /* Even a call that cannot return leaves the code after it reachable. */
        *summary = (Summary){.is_read = &bit_set_empty, .writes = reachable(f, NO_PATH)};
        map_put(&f->summaries, f->c->scratch, function, "", 0, summary);
    }
    return summary;
}

static bool is_from_outside(const Flow *f, const Local *local)
{
    const Symbol *owner = local->method;
    while (f->function && owner != f->function && owner->kind == SYMBOL_METHOD)
        owner = owner->parent;
    return f->function && owner != f->function;
}

static void note_read(Flow *f, const Local *local, Place place)
{
    if (!local->bit || bit_set_has(f->state, local->bit))
        return;
    if (is_from_outside(f, local)) {
        Summary *summary = summary_of(f, f->function);
        if (!bit_set_has(summary->is_read, local->bit)) {
            summary->is_read = with(f, summary->is_read, local->bit);
            VECTOR_PUSH(f->c->scratch, summary->reads, local);
            VECTOR_PUSH(f->c->scratch, f->changed, f->function);
        }
        return;
    }
    if (f->reports && local->type && local->type->kind != CS_ERROR)
        compiler_report(f->c, place, "'%s' is used here, but may not have been assigned a value",
                        local->name);
    f->state = with(f, f->state, local->bit); /* One message is enough. */
}

static void note_write(Flow *f, const Expr *target)
{
    if (target->kind == EXPR_LOCAL && target->local->bit)
        f->state = with(f, f->state, target->local->bit);
}

static void call_local_function(Flow *f, const Expr *call)
{
    const Summary *summary = summary_of(f, call->member.symbol);
    for (uint32_t i = 0; i < summary->reads.count; i++)
        note_read(f, summary->reads.items[i], call->place);
    f->state = both(f, f->state, summary->writes);
}

/* Expressions */

static void visit(Flow *f, const Expr *e);
static State run_function(Flow *f, Symbol *function, State start);

/* Leaves the state for when it is true, and returns that for when it is false. */
static State split(Flow *f, const Expr *e)
{
    if (e->kind == EXPR_CONSTANT)
        return e->value.integer ? NO_PATH : exchange(f, NO_PATH);
    if (e->kind == EXPR_OPERATION && e->opcode == OP_NOT)
        return exchange(f, split(f, e->left));
    if (e->kind == EXPR_AND) {
        State early = split(f, e->left);
        return meet(f, split(f, e->right), early);
    }
    if (e->kind == EXPR_OR) {
        State early = exchange(f, split(f, e->left));
        State if_false = split(f, e->right);
        f->state = meet(f, f->state, early);
        return if_false;
    }
    if (e->kind == EXPR_CONDITIONAL && e->right) {
        State otherwise = split(f, e->condition);
        State if_false = split(f, e->left);
        State if_true = exchange(f, otherwise);
        if_false = meet(f, if_false, split(f, e->right));
        f->state = meet(f, f->state, if_true);
        return if_false;
    }
    bool is_equality = e->kind == EXPR_OPERATION && (e->opcode == OP_CEQ || e->opcode == OP_CNE);
    /* `x == true` and the like say as much as x does. */
    if (is_equality && e->left->type->kind == CS_BOOL && e->right->kind == EXPR_CONSTANT) {
        State if_false = split(f, e->left);
        return (e->opcode == OP_CEQ) == (e->right->value.integer != 0) ? if_false
                                                                       : exchange(f, if_false);
    }
    if ((e->kind == EXPR_LET || e->kind == EXPR_SEQUENCE) && e->right) {
        visit(f, e->left);
        for (uint32_t i = 0; i < e->items.count; i++)
            visit(f, e->items.items[i]);
        return split(f, e->right);
    }
    visit(f, e);
    return f->state;
}

/* What is worked out to find a variable, which is not itself read. */
static void visit_target(Flow *f, const Expr *target)
{
    if (target->kind != EXPR_LOCAL)
        visit(f, target);
}

static void visit_parts(Flow *f, const Expr *e)
{
    if (e->kind == EXPR_PENDING)
        visit(f, e->condition);
    visit(f, e->left);
    for (uint32_t i = 0; i < e->items.count; i++)
        visit(f, e->items.items[i]);
    visit(f, e->right);
    if (e->kind == EXPR_CALL && e->member.symbol->role == ROLE_LOCAL_FUNCTION)
        call_local_function(f, e);
    for (uint32_t i = 0; i < e->items.count; i++)
        if (e->items.items[i]->kind == EXPR_ADDRESS)
            note_write(f, e->items.items[i]->left);
    if (e->kind == EXPR_THROW)
        f->state = NO_PATH;
}

static void visit(Flow *f, const Expr *e)
{
    if (!e)
        return;
    if (e->kind == EXPR_LOCAL) {
        note_read(f, e->local, e->place);
    } else if (e->kind == EXPR_ASSIGN) {
        visit_target(f, e->left);
        visit(f, e->right);
        note_write(f, e->left);
    } else if (e->kind == EXPR_ADDRESS && e->is_out) {
        visit_target(f, e->left);
    } else if (e->kind == EXPR_AND || e->kind == EXPR_OR) {
        State if_false = split(f, e);
        f->state = meet(f, f->state, if_false);
    } else if (e->kind == EXPR_CONDITIONAL) {
        State otherwise = split(f, e->condition);
        visit(f, e->left);
        State after_left = exchange(f, otherwise);
        visit(f, e->right);
        f->state = meet(f, f->state, after_left);
    } else if (e->kind == EXPR_CLOSURE) {
        run_function(f, e->member.symbol, f->state); /* It may never be called. */
    } else {
        visit_parts(f, e);
    }
}

/* Statements */

static void run(Flow *f, const Stmt *statement);

/* Meets the state with those of the jumps from `first` on that end here. */
static void land(Flow *f, uint32_t first, StmtKind kind, const Stmt *target)
{
    uint32_t kept = first;
    for (uint32_t i = first; i < f->jumps.count; i++) {
        Jump jump = f->jumps.items[i];
        if (jump.statement->kind == kind && jump.statement->target == target)
            f->state = meet(f, f->state, jump.state);
        else
            f->jumps.items[kept++] = jump;
    }
    f->jumps.count = kept;
}

static void run_loop(Flow *f, const Stmt *loop)
{
    uint32_t first = f->jumps.count;
    State finished = loop->tests_last ? NULL : split(f, loop->value);
    run(f, loop->body);
    land(f, first, STMT_CONTINUE, loop);
    run(f, loop->step);
    f->state = finished ? finished : split(f, loop->value);
    land(f, first, STMT_BREAK, loop);
}

static void run_switch(Flow *f, const Stmt *whole)
{
    uint32_t first = f->jumps.count;
    State *entries = ARENA_ARRAY(f->c->scratch, State, whole->items.count);
    for (uint32_t i = 0; i < whole->items.count; i++) {
        entries[i] = NO_PATH;
        for (uint32_t test = 0; test < whole->items.items[i]->tests.count; test++)
            entries[i] = meet(f, entries[i],
                              exchange(f, split(f, whole->items.items[i]->tests.items[test])));
    }
    State unmatched = f->state;
    for (uint32_t i = 0; i < whole->items.count; i++) {
        const Stmt *section = whole->items.items[i];
        f->state = section == whole->default_section ? meet(f, entries[i], unmatched) : entries[i];
        run(f, section->body);
        if (!bit_set_has(f->state, UNREACHABLE) && f->reports)
            compiler_report(
                f->c, section->place,
                "a case cannot fall through or off the end of its switch; end it with 'break'");
    }
    f->state = whole->default_section ? NO_PATH : unmatched;
    land(f, first, STMT_BREAK, whole);
}

/* An exception may come before anything in the try has run, so each handler starts as it did. */
static void run_try(Flow *f, const Stmt *whole)
{
    uint32_t first = f->jumps.count;
    State start = f->state;
    run(f, whole->body);
    State end = f->state;
    for (uint32_t i = 0; i < whole->items.count; i++) {
        f->state = start;
        run(f, whole->items.items[i]->body);
        end = meet(f, end, f->state);
    }
    f->state = start;
    run(f, whole->finally);
    for (uint32_t i = first; i < f->jumps.count; i++)
        f->jumps.items[i].state = both(f, f->jumps.items[i].state, f->state);
    f->state = both(f, f->state, end);
}

static void run_local_function(Flow *f, Symbol *function)
{
    Symbol *outer = f->function;
    f->function = function;
    Summary *summary = summary_of(f, function);
    State before = summary->writes;
    summary->writes = meet(f, before, run_function(f, function, NOTHING_ASSIGNED));
    if (summary->writes != before)
        VECTOR_PUSH(f->c->scratch, f->changed, function);
    f->function = outer;
}

static void run(Flow *f, const Stmt *statement)
{
    if (!statement)
        return;
    switch (statement->kind) {
    case STMT_FUNCTION:
        run_local_function(f, statement->local->function);
        break;
    case STMT_IF: {
        State otherwise = split(f, statement->value);
        run(f, statement->body);
        State after_body = exchange(f, otherwise);
        run(f, statement->otherwise);
        f->state = meet(f, f->state, after_body);
        break;
    }
    case STMT_LOOP:
        run_loop(f, statement);
        break;
    case STMT_SWITCH:
        run_switch(f, statement);
        break;
    case STMT_TRY:
        run_try(f, statement);
        break;
    case STMT_BREAK:
    case STMT_CONTINUE:
    case STMT_RETURN:
        visit(f, statement->value);
        VECTOR_PUSH(f->c->scratch, f->jumps, (Jump){statement, exchange(f, NO_PATH)});
        break;
    default:
        visit(f, statement->value);
        run(f, statement->body);
        for (uint32_t i = 0; i < statement->items.count; i++)
            run(f, statement->items.items[i]);
    }
}

/* Functions */

static void check_exit(Flow *f, const Symbol *function, State state, Place place)
{
    for (uint32_t i = 0; i < function->parameters.count && f->reports; i++) {
        const Local *parameter = function->parameters.items[i];
        if ((parameter->modifiers & IS_OUT) && !bit_set_has(state, parameter->bit))
            compiler_report(f->c, place,
                            "the out parameter '%s' must be assigned before '%s' returns",
                            parameter->name, function->name);
    }
}

/* Returns what is assigned whichever way it returns, and leaves the state as it was. */
static State run_function(Flow *f, Symbol *function, State start)
{
    uint32_t first = f->jumps.count;
    State outer = exchange(f, reachable(f, start));
    run(f, function->code->body);
    bool may_fall_off =
        function->type && (!cs_has_values(function->type) || function->is_top_level);
    if (!bit_set_has(f->state, UNREACHABLE) && !may_fall_off && f->reports)
        compiler_report(f->c, function->place,
                        function->role == ROLE_LAMBDA
                            ? "%s must return a value, but can reach its end without a 'return'"
                            : "'%s' must return a value, but can reach its end without a 'return'",
                        symbol_title(f->c, function));
    check_exit(f, function, f->state, function->place);
    for (uint32_t i = first; i < f->jumps.count; i++)
        check_exit(f, function, f->jumps.items[i].state, f->jumps.items[i].statement->place);
    land(f, first, STMT_RETURN, NULL);
    f->jumps.count = first;
    return exchange(f, outer);
}

void flow_check(Compiler *c, Symbol *member)
{
    Flow f = {.c = c};
    if (member->code->inner.count > 0)
        run_function(&f, member, NOTHING_ASSIGNED);
    while (f.changed.count > 0) {
        const Symbol *function = f.changed.items[--f.changed.count];
        for (uint32_t i = 0; i < function->users.count; i++) {
            Symbol *caller = function->users.items[i];
            while (caller->role == ROLE_LAMBDA)
                caller = caller->parent;
            if (caller->role == ROLE_LOCAL_FUNCTION &&
                (i == 0 || function->users.items[i - 1] != function->users.items[i]))
                run_local_function(&f, caller);
        }
    }
    f.reports = true;
    run_function(&f, member, NOTHING_ASSIGNED);
}

bool flow_can_reach_end(Compiler *c, Symbol *lambda)
{
    Flow f = {c, .state = NOTHING_ASSIGNED};
    run(&f, lambda->code->body);
    return !bit_set_has(f.state, UNREACHABLE);
}
