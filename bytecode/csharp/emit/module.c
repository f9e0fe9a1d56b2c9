/* module.c: the list of what is still to be emitted, from the entry point on. */
#include "bytecode/csharp/emit/emit.h"
#include "bytecode/support/unicode.h"

#define MOST_GENERIC_COPIES 100000u
#define ROOM_FOR_NUMBER     16 /* In bytes, at the end of a name. */

/* The last number used to make a name unique, such as the 2 of "name$2", by list and name. */
PAIR_TABLE(last_suffixes, PERMANENT, const void *, const char *, uint32_t *);

_Noreturn void emit_fail(Emitter *e)
{
    compiler_report(e->c, e->job.origin, "%s", e->error.message);
    longjmp(e->escape, 1);
}

void *emit_checked(Emitter *e, const void *declaration)
{
    if (!declaration)
        emit_fail(e);
    return (void *)declaration;
}

Name emit_name(Emitter *e, const void *list, const char *wanted)
{
    Span name = span_of(wanted);
    if (name.length > NAME_MAX_BYTES - ROOM_FOR_NUMBER) {
        name.length = NAME_MAX_BYTES - ROOM_FOR_NUMBER;
        while (!utf8_starts_character(name.start[name.length]))
            name.length--;
        name.length = name_qualified_length(name);
    }
    const char *stem = compiler_intern(e->c, name);
    if (!name_is_reserved(name) && !map_get(&e->module->names, list, name.start, name.length))
        return (Name){span_of(stem), e->place};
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

void emit_add_job(Emitter *e, BoundSymbol member, Method *method)
{
    bool is_own_code = e->job.member.symbol && !e->job.member.symbol->imports->is_library;
    Place origin = member.symbol && !member.symbol->imports->is_library ? member.symbol->place
                   : is_own_code                                        ? e->place
                                                                        : e->job.origin;
    VECTOR_PUSH_TIGHT(e->c->arena, e->jobs, (Job){member, method, origin});
    if (member.owner->depth > NESTING_LIMIT ||
        (member.owner->arguments.count > 0 && ++e->generic_count > MOST_GENERIC_COPIES)) {
        diagnostic_set(&e->error, origin,
                       "the generic class '%s' needs too many copies: the limits are 256 deep, and "
                       "100,000 classes and methods",
                       member.owner->symbol->name);
        emit_fail(e);
    }
}

/* The whole */

static void finish_jobs(Emitter *e)
{
    /* The newest first, so that a chain with no end meets a limit soon. */
    while (e->jobs.count > 0) {
        Job job = e->jobs.items[--e->jobs.count];
        emit_begin(e, job);
        if (job.method) {
            emit_routine(e);
            emit_end(e);
        } else {
            emit_add_fields(e, job.member.owner);
            emit_offer_overrides(e, job.member.owner);
        }
    }
}

static void ask_for_class(Emitter *e, Symbol *class)
{
    if (class->type->is_open || class->type->kind != CS_CLASS)
        return;
    e->place = e->job.origin = class->place;
    if (class->syntax && !symbol_is(class, IS_STATIC))
        emit_type(e, class->type);
    for (uint32_t i = 0; i < class->members.count; i++) {
        BoundSymbol member = {class->members.items[i], class->type};
        e->place = member.symbol->place;
        if (member.symbol->role == ROLE_TYPE_INITIALIZER)
            emit_early(e, member);
        if (member.symbol->kind == SYMBOL_FIELD && symbol_is(member.symbol, IS_STATIC))
            emit_field(e, member);
        else if (member.symbol->kind == SYMBOL_METHOD && member.symbol->syntax &&
                 !(member.symbol->property && member.symbol->property->backing))
            emit_method(e, member);
    }
}

static Method *add_generated(Emitter *e, Name name, const Type *result)
{
    Method *method = emit_checked(e, module_add_method(e->module, name, result, &e->error));
    method->file = GENERATED_FILE;
    method->flags = METHOD_IN_LIBRARY;
    method->place = PLACE_NONE;
    return method;
}

/* Fills in a method that runs the initializers that need no check, and then `own`. */
static void emit_start(Emitter *e, Method *start, Symbol *own, bool initializes)
{
    const Method *callee = own ? emit_method(e, (BoundSymbol){own, own->parent->type}) : NULL;
    const Method *arguments =
        own && own->parameters.count ? emit_library_method(e, "Native", "Arguments") : NULL;
    finish_jobs(e);
    emit_begin(e, (Job){.method = start, .origin = PLACE_START});
    for (uint32_t i = 0; initializes && i < e->early_initializers.count; i++)
        emit_call(e, OP_CALL, e->early_initializers.items[i]);
    if (arguments)
        emit_call(e, OP_CALL, arguments);
    if (callee)
        emit_call(e, OP_CALL, callee);
    emit(e, OP_RET);
    emit_end(e);
}

static void emit_all(Emitter *e, Symbol *entry)
{
    Compiler *c = e->c;
    Method *start = c->mode == CSHARP_PROGRAM
                        ? NULL
                        : add_generated(e, emit_name(e, &e->module->methods, "$start"),
                                        module_builtin(e->module, TYPE_VOID));
    const Method *own = entry ? emit_method(e, (BoundSymbol){entry, entry->parent->type}) : NULL;
    for (uint32_t i = 0; i < c->new_classes.count; i++)
        ask_for_class(e, c->new_classes.items[i]);
    if (c->mode == CSHARP_LINE)
        ask_for_class(e, c->prompt);
    if (own && c->mode != CSHARP_LINE) {
        e->module->methods.items[own->index]->flags |= METHOD_IS_MAIN;
        e->job.origin = entry->place;
        emit_start(e, add_generated(e, (Name){span_of("main"), PLACE_START}, own->result), entry,
                   !start);
    }
    if (start)
        emit_start(e, start, c->mode == CSHARP_LINE ? entry : NULL, true);
    emit_refuse_covariance(e);
}

void emit_module(Compiler *c, Symbol *entry)
{
    Emitter e = {c, c->module, .job.origin = PLACE_START, .place = PLACE_START};
    if (setjmp(e.escape) == 0)
        emit_all(&e, entry);
}
