/* module.c: emitting a whole program, by working through the worklist.
 *
 * The worklist has the methods and classes that are declared but not yet filled in. The program's
 * own go on it first, and emitting them adds whatever they use. Last comes a generated method,
 * `main` or `$start`. It runs the *early* static initializers, which need not wait for their class
 * to be used (see static_init.c), and then the program's entry point.
 */
#include "bytecode/csharp/emit/emit.h"
#include "bytecode/support/unicode.h"

#define MAX_GENERIC_COPIES 100000u
#define MAX_SUFFIX_BYTES   16 /* The room that a name must leave for a suffix such as "$2". */

/* The last number used to make a name unique, such as the 2 of "name$2", by list and name. */
PAIR_TABLE(last_suffixes, PERMANENT, const void *, const char *, uint32_t *);

_Noreturn void emit_fail(Emitter *e)
{
    compiler_report(e->c, e->current.origin, "%s", e->error.message);
    longjmp(e->escape, 1);
}

void *emit_checked(Emitter *e, const void *declaration)
{
    if (!declaration)
        emit_fail(e);
    return (void *)declaration;
}

Name emit_unique_name(Emitter *e, const void *list, const char *wanted)
{
    Span name = span_of(wanted);
    if (name.length > NAME_MAX_BYTES - MAX_SUFFIX_BYTES) {
        name.length = NAME_MAX_BYTES - MAX_SUFFIX_BYTES;
        while (!utf8_starts_character(name.start[name.length]))
            name.length--;
        name.length = name_qualified_length(name);
    }
    if (!name_is_reserved(name) && !map_get(&e->module->names, list, name.start, name.length))
        return (Name){name, e->place};
    const char *stem = compiler_intern(e->c, name);
    uint32_t *last = last_suffixes_get(e->c, list, stem);
    if (!last) {
        last = ARENA_NEW(e->c->arena, uint32_t);
        *last = 1;
        last_suffixes_put(e->c, list, stem, last);
    }
    do
        name = span_of(compiler_name(e->c, "%s$%u", stem, ++*last));
    while (map_get(&e->module->names, list, name.start, name.length));
    return (Name){name, e->place};
}

void emit_add_work(Emitter *e, WorkItem item)
{
    BoundSymbol member = item.member;
    bool is_in_program = e->current.member.symbol && !e->current.member.symbol->imports->is_library;
    /* An error must point into the program. So an item from the library takes the place of the
     * program's code that uses it, directly or through other items. */
    item.origin = member.symbol && !member.symbol->imports->is_library ? member.symbol->place
                  : is_in_program                                      ? e->place
                                                                       : e->current.origin;
    if (!emit_postpone(e, item))
        VECTOR_PUSH_TIGHT(e->c->arena, e->worklist, item);

    /* Generic code is copied for each set of type arguments, and that might never end: C<T> can
     * use C<List<T>>, which uses C<List<List<T>>>, and so on. */
    e->generic_count += member.owner->arguments.count > 0 && !item.is_second_part;
    if (member.owner->depth > NESTING_LIMIT || e->generic_count > MAX_GENERIC_COPIES) {
        diagnostic_set(&e->error, item.origin,
                       "the generic '%s' needs too many copies: the limits are 256 deep, and "
                       "100,000 classes and methods",
                       member.owner->symbol->name);
        emit_fail(e);
    }
}

static void drain_worklist(Emitter *e)
{
    /* Taking the newest item first follows an endless chain of generic types straight down, so that
     * it reaches the depth limit quickly. */
    while (e->worklist.count > 0) {
        WorkItem item = e->worklist.items[--e->worklist.count];
        emit_begin(e, item);
        item.run(e);
        if (item.method)
            emit_end(e);
    }
}

/* Whether the method is emitted even if nothing calls it. A generic one is not, since it has no
 * code until it has type arguments. What the compiler has supplied, such as the accessors of an
 * automatic property, is also left until it is called. */
static bool is_root_method(const Symbol *member)
{
    return member->kind == SYMBOL_METHOD && member->syntax && !member->generic &&
           !member->template && !(member->property && member->property->backing);
}

/* Declares a class of the program, with its statics and methods, whether or not anything uses them.
 */
static void add_root_class(Emitter *e, Symbol *class)
{
    if (class->type->is_open || (class->type->kind != CS_CLASS && class->type->kind != CS_STRUCT))
        return;
    e->place = e->current.origin = class->place;
    if (class->syntax && !symbol_is(class, IS_STATIC))
        emit_type(e, class->type);
    for (uint32_t i = 0; i < class->members.count; i++) {
        BoundSymbol member = {class->members.items[i], class->type};
        e->place = member.symbol->place;
        if (member.symbol->role == ROLE_TYPE_INITIALIZER)
            emit_initialize_early(e, member);
        if (member.symbol->kind == SYMBOL_FIELD && symbol_is(member.symbol, IS_STATIC))
            emit_field(e, member);
        else if (is_root_method(member.symbol))
            emit_method(e, member);
    }
}

static Method *add_generated_method(Emitter *e, Name name, const Type *result)
{
    Method *method = emit_checked(e, module_add_method(e->module, name, result, &e->error));
    method->file = GENERATED_FILE;
    method->flags = METHOD_IN_LIBRARY;
    method->place = PLACE_NONE;
    return method;
}

Method *emit_add_generated_method(Emitter *e, const char *name, const Type *result)
{
    return add_generated_method(e, emit_unique_name(e, &e->module->methods, name), result);
}

static void emit_initializers(Emitter *e)
{
    for (uint32_t i = 0; i < e->struct_statics.count; i++) {
        emit_call(e, OP_CALL, e->struct_statics.items[i].maker);
        emit_variable(e, OP_STSFLD, e->struct_statics.items[i].variable);
    }
    for (uint32_t i = 0; i < e->early_initializers.count; i++)
        emit_call(e, OP_CALL, e->early_initializers.items[i]);
}

/* The calls that run the entry point. Each but `entry` may be NULL. */
typedef struct {
    const Method *arguments; /* Makes `args`. */
    const Method *entry;
    const Method *wait;     /* Waits for the task that an async Main returns. */
    const Method *describe; /* See library/System/Unhandled.cs. */
} EntryCalls;

static EntryCalls entry_calls(Emitter *e, Symbol *entry)
{
    Compiler *c = e->c;
    EntryCalls calls = {.entry = emit_method(e, (BoundSymbol){entry, entry->parent->type})};
    if (entry->parameters.count > 0)
        calls.arguments = emit_library_method(e, "Native", "Arguments");
    if (entry->type->kind == CS_CLASS)
        calls.wait = emit_method(
            e, (BoundSymbol){symbol_first(c, entry->type->symbol, compiler_name(c, "AwaitMain")),
                             entry->type});
    if (emit_describes_unhandled(e))
        calls.describe = emit_library_method(e, "Unhandled", "Describe");
    return calls;
}

static void emit_entry_calls(Emitter *e, EntryCalls calls)
{
    if (calls.arguments)
        emit_call(e, OP_CALL, calls.arguments);
    emit_call(e, OP_CALL, calls.entry);
    if (calls.wait)
        emit_call(e, OP_CALLVIRT, calls.wait);
    /* At a prompt, nothing takes the exit status. */
    if ((calls.wait ? calls.wait : calls.entry)->result != e->current.method->result)
        emit(e, OP_POP);
}

/* Emits `try { result = entry(); } catch (Exception e) when (describe(e)) { }`, and pushes the
 * result. The filter never lets the catch run. */
static void emit_described_calls(Emitter *e, EntryCalls calls)
{
    const Type *exception = module_exception(e->module, EXCEPTION_BASE);
    const Type *type = e->current.method->result;
    const Variable *result =
        type->kind == TYPE_VOID ? NULL : slot_take(e, "$result", type, VARIABLE_GENERATED);
    emit(e, OP_TRY);
    emit_entry_calls(e, calls);
    if (result)
        emit_variable(e, OP_STLOC, result);
    emit_with_type(e, OP_FILTER, exception);
    emit_call(e, OP_CALL, calls.describe);
    emit_with_type(e, OP_CATCH, exception);
    emit(e, OP_POP);
    emit(e, OP_END_TRY);
    if (result)
        emit_variable(e, OP_LDLOC, result);
}

/* Emits the code of `start`: it sets up the statics if `runs_initializers` is set, and then calls
 * `entry` unless that is NULL. */
static void emit_start(Emitter *e, Method *start, Symbol *entry, bool runs_initializers)
{
    EntryCalls calls = entry ? entry_calls(e, entry) : (EntryCalls){0};
    drain_worklist(e); /* Only after this are the lists of statics and initializers complete. */
    emit_finish_postponed(e);

    emit_begin(e, (WorkItem){.method = start, .origin = PLACE_START});
    if (runs_initializers)
        emit_initializers(e);
    if (entry)
        (calls.describe ? emit_described_calls : emit_entry_calls)(e, calls);
    emit(e, OP_RET);
    emit_end(e);
}

static void emit_all(Emitter *e, Symbol *entry)
{
    Compiler *c = e->c;
    /* Text that is added to a running program gets a `$start`, which runs the initializers in place
     * of `main`. It is declared first because csharp_compile's caller runs the first new method. */
    Method *start =
        c->mode == CSHARP_PROGRAM
            ? NULL
            : emit_add_generated_method(e, "$start", module_builtin(e->module, TYPE_VOID));
    const Method *entry_method =
        entry ? emit_method(e, (BoundSymbol){entry, entry->parent->type}) : NULL;
    for (uint32_t i = 0; i < c->new_classes.count; i++)
        add_root_class(e, c->new_classes.items[i]);
    if (c->mode == CSHARP_LINE)
        add_root_class(e, c->prompt);
    if (entry_method && c->mode != CSHARP_LINE) {
        Symbol *body = entry->code->async_body;
        const Method *source_main =
            body ? emit_method(e, (BoundSymbol){.symbol = body}) : entry_method;
        e->module->methods.items[source_main->index]->flags |= METHOD_IS_MAIN;
        bool has_status = entry->type->kind == CS_INT || entry->type->arguments.count > 0;
        e->current.origin = entry->place;
        emit_start(
            e,
            add_generated_method(e, (Name){span_of("main"), PLACE_START},
                                 module_builtin(e->module, has_status ? TYPE_INT : TYPE_VOID)),
            entry, !start);
    }
    if (start)
        emit_start(e, start, c->mode == CSHARP_LINE ? entry : NULL, true);
}

void emit_module(Compiler *c, Symbol *entry)
{
    Emitter e = {c, c->module, .current.origin = PLACE_START, .place = PLACE_START};
    if (setjmp(e.escape) == 0)
        emit_all(&e, entry);
}
