/* flow.c: definite assignment and reachability, by dataflow analysis of the typed tree.
 *
 * C# requires that a local is assigned on every path to a read of it. The *state* at a point in the
 * code is the set of locals that are definitely assigned there, each named by its Local.bit. Where
 * paths meet, the state is the intersection of theirs. Unreachable code has the full set, which
 * leaves an intersection unchanged. No local has bit 0, so that bit is set only in unreachable
 * code. A loop can only add to the state at its start, so one pass through it is enough.
 *
 * A local function can be called from anywhere in its scope, so it gets a *summary*: the outer
 * locals that it needs to be assigned, and the locals that it assigns. Local functions may call
 * each other, so the summaries are recomputed until they stop changing (a fixed point).
 */
#include "bytecode/csharp/check/bit_set.h"
#include "bytecode/csharp/check/tree.h"

#define UNREACHABLE      0u              /* The bit that no local has. */
#define NO_PATH          (&bit_set_full) /* The state of unreachable code. */
#define NOTHING_ASSIGNED (&bit_set_empty)

typedef const BitSet *State;

typedef struct {
    VECTOR(const Local *) reads; /* The outer locals that it may read before it assigns them. */
    State is_read;               /* The same locals, as a set. */
    State writes;                /* The locals that it has definitely assigned when it returns. */
} Summary;

/* A break, a continue or a return whose target the analysis has not reached yet. */
typedef struct {
    const Stmt *statement;
    State state;
} Jump;

typedef struct {
    Compiler *c;
    Map summaries;   /* By the Symbol of the local function. */
    Symbols changed; /* The worklist: local functions whose summaries have changed. */
    bool reports;    /* Whether to report errors. False until the summaries are final. */

    Symbol *function; /* The innermost local function, or NULL. */
    State state;      /* At the point that the analysis has reached. */
    VECTOR(Jump) jumps;
} Flow;

static State with_bit(const Flow *f, State state, uint32_t bit)
{
    return bit_set_put(f->c->scratch, state, bit, true);
}

static State as_reachable(const Flow *f, State state)
{
    return bit_set_put(f->c->scratch, state, UNREACHABLE, false);
}

/* The state where two paths come together. */
static State meet(const Flow *f, State a, State b)
{
    return bit_set_intersection(f->c->scratch, a, b);
}

/* The state after two pieces of code that have both run. */
static State after_both(const Flow *f, State a, State b)
{
    return bit_set_union(f->c->scratch, a, b);
}

/* Makes this the current state, and returns the previous one. */
static State exchange(Flow *f, State state)
{
    State previous = f->state;
    f->state = state;
    return previous;
}

/* Variables and local functions */

static Summary *summary_of(Flow *f, Symbol *function)
{
    Summary *summary = map_get(&f->summaries, function, "", 0);
    if (!summary) {
        summary = ARENA_NEW(f->c->scratch, Summary);
        /* Start by assuming that it assigns everything; each pass can only remove locals. Bit 0 is
         * left out, since code after a call counts as reachable even if the call cannot return. */
        *summary = (Summary){.is_read = &bit_set_empty, .writes = as_reachable(f, NO_PATH)};
        map_put(&f->summaries, f->c->scratch, function, "", 0, summary);
    }
    return summary;
}

/* Whether we are in a local function, and the local is declared outside that function. */
static bool is_from_outside(const Flow *f, const Local *local)
{
    const Symbol *owner = local->method;
    while (f->function && owner != f->function && owner->kind == SYMBOL_METHOD)
        owner = owner->parent;
    return f->function && owner != f->function;
}

/* Reports a read of an unassigned local. If it is an outer local of a local function, the read goes
 * in the summary instead, and is checked at each call. */
static void note_read(Flow *f, const Local *local, Place place)
{
    if (!local->bit || bit_set_has(f->state, local->bit))
        return;
    if (is_from_outside(f, local)) {
        Summary *summary = summary_of(f, f->function);
        if (!bit_set_has(summary->is_read, local->bit)) {
            summary->is_read = with_bit(f, summary->is_read, local->bit);
            VECTOR_PUSH(f->c->scratch, summary->reads, local);
            VECTOR_PUSH(f->c->scratch, f->changed, f->function);
        }
        return;
    }
    if (f->reports && local->type && local->type->kind != CS_ERROR)
        compiler_report(f->c, place, "'%s' is used here, but may not have been assigned a value",
                        local->name);
    f->state = with_bit(f, f->state, local->bit); /* So that it is reported only once. */
}

static void note_write(Flow *f, const Expr *target)
{
    if (target->kind == EXPR_LOCAL && target->local->bit)
        f->state = with_bit(f, f->state, target->local->bit);
}

static void call_local_function(Flow *f, const Expr *call)
{
    const Summary *summary = summary_of(f, call->member.symbol);
    for (uint32_t i = 0; i < summary->reads.count; i++)
        note_read(f, summary->reads.items[i], call->place);
    f->state = after_both(f, f->state, summary->writes);
}

/* Expressions */

static void visit(Flow *f, const Expr *e);
static State visit_function(Flow *f, Symbol *function, State start);

/* Visits a condition. Afterwards, f->state is the state when the condition is true, and the result
 * is the state when it is false. They differ in `a && F(out x)`, which definitely assigns x only
 * when it is true. */
static State visit_condition(Flow *f, const Expr *e)
{
    if (e->kind == EXPR_CONSTANT && e->type->kind == CS_BOOL)
        return e->value.integer ? NO_PATH : exchange(f, NO_PATH);
    if (e->kind == EXPR_OPERATION && e->opcode == OP_NOT)
        return exchange(f, visit_condition(f, e->left));
    if (e->kind == EXPR_AND) {
        State short_circuit = visit_condition(f, e->left);
        return meet(f, visit_condition(f, e->right), short_circuit);
    }
    if (e->kind == EXPR_OR) {
        State short_circuit = exchange(f, visit_condition(f, e->left));
        State if_false = visit_condition(f, e->right);
        f->state = meet(f, f->state, short_circuit);
        return if_false;
    }
    if (e->kind == EXPR_CONDITIONAL && e->right) {
        State otherwise = visit_condition(f, e->condition);
        State if_false = visit_condition(f, e->left);
        State if_true = exchange(f, otherwise);
        if_false = meet(f, if_false, visit_condition(f, e->right));
        f->state = meet(f, f->state, if_true);
        return if_false;
    }
    bool is_equality = e->kind == EXPR_OPERATION && (e->opcode == OP_CEQ || e->opcode == OP_CNE);
    /* `x == true` and `x != false` split the state as x does; the other two, as !x does. */
    if (is_equality && e->left->type->kind == CS_BOOL && e->right->kind == EXPR_CONSTANT) {
        State if_false = visit_condition(f, e->left);
        return (e->opcode == OP_CEQ) == (e->right->value.integer != 0) ? if_false
                                                                       : exchange(f, if_false);
    }
    if ((e->kind == EXPR_LET || e->kind == EXPR_SEQUENCE) && e->right) {
        visit(f, e->left);
        for (uint32_t i = 0; i < e->items.count; i++)
            visit(f, e->items.items[i]);
        return visit_condition(f, e->right);
    }
    visit(f, e);
    return f->state;
}

/* Visits the target of a write. `a[i] = 0` reads a and i, but `x = 0` does not read x. */
static void visit_target(Flow *f, const Expr *target)
{
    if (target->kind != EXPR_LOCAL)
        visit(f, target);
}

/* Visits the operands in the order of evaluation. An `out` argument is assigned after the call. */
static void visit_parts(Flow *f, const Expr *e)
{
    visit(f, e->left);
    for (uint32_t i = 0; i < e->items.count; i++)
        visit(f, e->items.items[i]);
    visit(f, e->right);
    if (e->kind == EXPR_CALL && e->member.symbol->role == ROLE_LOCAL_FUNCTION)
        call_local_function(f, e);
    for (uint32_t i = 0; i < e->items.count; i++) {
        const Expr *argument = e->items.items[i];
        if (argument->kind == EXPR_SEQUENCE && argument->right) /* Named arguments lead to this. */
            argument = argument->right;
        if (argument->kind == EXPR_ADDRESS)
            note_write(f, argument->left);
    }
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
    } else if (e->kind == EXPR_ADDRESS && e->passing == IS_OUT) {
        visit_target(f, e->left);
    } else if (e->kind == EXPR_AND || e->kind == EXPR_OR) {
        State if_false = visit_condition(f, e);
        f->state = meet(f, f->state, if_false);
    } else if (e->kind == EXPR_CONDITIONAL) {
        State otherwise = visit_condition(f, e->condition);
        visit(f, e->left);
        State after_left = exchange(f, otherwise);
        visit(f, e->right);
        f->state = meet(f, f->state, after_left);
    } else if (e->kind == EXPR_CLOSURE) {
        /* The lambda may never be called, so what it assigns does not count here. */
        visit_function(f, e->member.symbol, f->state);
    } else {
        visit_parts(f, e);
    }
}

/* Statements */

static void visit_statement(Flow *f, const Stmt *statement);

/* Merges into the state each jump of this kind to this target, and removes it from f->jumps. Only
 * the jumps from index `first` on are considered. */
static void merge_jumps(Flow *f, uint32_t first, StmtKind kind, const Stmt *target)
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

static void visit_loop(Flow *f, const Stmt *loop)
{
    uint32_t first = f->jumps.count;
    State finished = loop->tests_last ? NULL : visit_condition(f, loop->value);
    visit_statement(f, loop->body);
    merge_jumps(f, first, STMT_CONTINUE, loop);
    visit_statement(f, loop->step);
    f->state = finished ? finished : visit_condition(f, loop->value);
    merge_jumps(f, first, STMT_BREAK, loop);
}

static void visit_switch(Flow *f, const Stmt *statement)
{
    uint32_t first = f->jumps.count;
    State *entries = ARENA_ARRAY(f->c->scratch, State, statement->items.count);
    for (uint32_t i = 0; i < statement->items.count; i++) {
        entries[i] = NO_PATH;
        for (uint32_t test = 0; test < statement->items.items[i]->tests.count; test++)
            entries[i] =
                meet(f, entries[i],
                     exchange(f, visit_condition(f, statement->items.items[i]->tests.items[test])));
    }
    State unmatched = f->state;
    for (uint32_t i = 0; i < statement->items.count; i++) {
        const Stmt *section = statement->items.items[i];
        f->state =
            section == statement->default_section ? meet(f, entries[i], unmatched) : entries[i];
        visit_statement(f, section->body);
        if (!bit_set_has(f->state, UNREACHABLE) && f->reports)
            compiler_report(
                f->c, section->place,
                "a case cannot fall through or off the end of its switch; end it with 'break'");
    }
    /* Whether patterns cover every value is not worked out, so the program is trusted. */
    f->state = statement->default_section || statement->may_be_exhaustive ? NO_PATH : unmatched;
    merge_jumps(f, first, STMT_BREAK, statement);
}

/* An exception may be thrown before anything in the try has run, so each catch and the finally
 * start with the state from before the try. What the finally assigns holds on every way out. */
static void visit_try(Flow *f, const Stmt *statement)
{
    uint32_t first = f->jumps.count;
    State start = f->state;
    visit_statement(f, statement->body);
    State end = f->state;
    for (uint32_t i = 0; i < statement->items.count; i++) {
        f->state = start;
        if (statement->items.items[i]->value)
            visit_condition(f, statement->items.items[i]->value);
        visit_statement(f, statement->items.items[i]->body);
        end = meet(f, end, f->state);
    }
    f->state = start;
    visit_statement(f, statement->finally);
    for (uint32_t i = first; i < f->jumps.count; i++)
        f->jumps.items[i].state = after_both(f, f->jumps.items[i].state, f->state);
    f->state = after_both(f, f->state, end);
}

/* Updates the function's summary, and puts the function on the worklist if that changes it. */
static void visit_local_function(Flow *f, Symbol *function)
{
    Symbol *outer = f->function;
    f->function = function;
    Summary *summary = summary_of(f, function);
    State before = summary->writes;
    summary->writes = meet(f, before, visit_function(f, function, NOTHING_ASSIGNED));
    if (summary->writes != before)
        VECTOR_PUSH(f->c->scratch, f->changed, function);
    f->function = outer;
}

static void visit_statement(Flow *f, const Stmt *statement)
{
    if (!statement)
        return;
    switch (statement->kind) {
    case STMT_FUNCTION:
        visit_local_function(f, statement->local->function);
        break;
    case STMT_IF: {
        State otherwise = visit_condition(f, statement->value);
        visit_statement(f, statement->body);
        State after_body = exchange(f, otherwise);
        visit_statement(f, statement->otherwise);
        f->state = meet(f, f->state, after_body);
        break;
    }
    case STMT_LOOP:
        visit_loop(f, statement);
        break;
    case STMT_SWITCH:
        visit_switch(f, statement);
        break;
    case STMT_TRY:
        visit_try(f, statement);
        break;
    case STMT_BREAK:
    case STMT_CONTINUE:
    case STMT_RETURN:
        visit(f, statement->value);
        VECTOR_PUSH(f->c->scratch, f->jumps, (Jump){statement, exchange(f, NO_PATH)});
        break;
    default:
        visit(f, statement->value);
        visit_statement(f, statement->body);
        for (uint32_t i = 0; i < statement->items.count; i++)
            visit_statement(f, statement->items.items[i]);
    }
}

/* Functions */

/* Reports each `out` parameter that is unassigned at this exit from the function. */
static void check_exit(Flow *f, const Symbol *function, State state, Place place)
{
    for (uint32_t i = 0; i < function->parameters.count && f->reports; i++) {
        const Local *parameter = function->parameters.items[i];
        if ((parameter->modifiers & IS_OUT) && parameter->bit &&
            !bit_set_has(state, parameter->bit))
            compiler_report(f->c, place,
                            "the out parameter '%s' must be assigned before '%s' returns",
                            parameter->name, function->name);
    }
}

/* Returns the locals that are assigned at every exit from the function. f->state is unchanged. */
static State visit_function(Flow *f, Symbol *function, State start)
{
    uint32_t first = f->jumps.count;
    State outer = exchange(f, as_reachable(f, start));
    visit_statement(f, function->code->body);
    bool may_fall_off =
        function->type && (!cs_has_values(function->type) || function->is_top_level);
    if (!bit_set_has(f->state, UNREACHABLE) && !may_fall_off && f->reports)
        compiler_report(f->c, function->place,
                        (function->is_async_body ? function->parent : function)->role == ROLE_LAMBDA
                            ? "%s must return a value, but can reach its end without a 'return'"
                            : "'%s' must return a value, but can reach its end without a 'return'",
                        symbol_title(f->c, function));
    check_exit(f, function, f->state, function->place);
    for (uint32_t i = first; i < f->jumps.count; i++)
        check_exit(f, function, f->jumps.items[i].state, f->jumps.items[i].statement->place);
    merge_jumps(f, first, STMT_RETURN, NULL);
    f->jumps.count = first;
    return exchange(f, outer);
}

void flow_check(Compiler *c, Symbol *member)
{
    Flow f = {.c = c};
    /* First find the summaries, reporting nothing. When one changes, revisit its callers. */
    if (member->code->inner.count > 0)
        visit_function(&f, member, NOTHING_ASSIGNED);
    while (f.changed.count > 0) {
        const Symbol *function = f.changed.items[--f.changed.count];
        for (uint32_t i = 0; i < function->users.count; i++) {
            Symbol *caller = function->users.items[i];
            while (caller->role == ROLE_LAMBDA)
                caller = caller->parent;
            if (caller->role == ROLE_LOCAL_FUNCTION &&
                (i == 0 || function->users.items[i - 1] != function->users.items[i]))
                visit_local_function(&f, caller);
        }
    }
    /* A refused construct, such as `goto`, is not in the tree, so errors could be false. */
    f.reports = true;
    for (uint32_t i = 0; i < c->errors.count; i++)
        f.reports &= c->errors.items[i].kind != ERROR_UNSUPPORTED;
    visit_function(&f, member, NOTHING_ASSIGNED);
}

bool flow_can_reach_end(Compiler *c, Symbol *lambda)
{
    Flow f = {c, .state = NOTHING_ASSIGNED};
    visit_statement(&f, lambda->code->body);
    return !bit_set_has(f.state, UNREACHABLE);
}
