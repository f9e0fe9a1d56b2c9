/* emit_module.c: declaring in the module what the code asks for. */
#include <assert.h>

#include "bytecode/csharp/emit.h"
#include "bytecode/unicode.h"

#define MOST_GENERIC_COPIES 100000u
#define ROOM_FOR_NUMBER     16 /* In bytes, at the end of a name. */

_Noreturn void emit_fail(Emitter *e)
{
    compiler_report(e->c, e->job.origin, "%s", e->error.message);
    longjmp(e->escape, 1);
}

static void *checked(Emitter *e, const void *declaration)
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
    uint32_t *last = compiler_recall(e->c, FACT_LAST_SUFFIX, list, stem);
    if (!last) {
        last = ARENA_NEW(e->c->arena, uint32_t);
        *last = 1;
        compiler_remember_always(e->c, FACT_LAST_SUFFIX, list, stem, last);
    }
    do
        name = span_of(compiler_name(e->c, "%s$%u", stem, ++*last));
    while (map_get(&e->module->names, list, name.start, name.length));
    return (Name){name, e->place};
}

static void add_job(Emitter *e, Meaning meaning, Method *method)
{
    bool is_own_code = e->job.meaning.symbol && !e->job.meaning.symbol->imports->is_library;
    Place origin = meaning.symbol && !meaning.symbol->imports->is_library ? meaning.symbol->place
                   : is_own_code                                          ? e->place
                                                                          : e->job.origin;
    VECTOR_PUSH_TIGHT(e->c->arena, e->jobs, (Job){meaning, method, origin});
    if (meaning.owner->depth > NESTING_LIMIT ||
        (meaning.owner->arguments.count > 0 && ++e->generic_count > MOST_GENERIC_COPIES)) {
        diagnostic_set(&e->error, origin,
                       "the generic class '%s' needs too many copies: the limits are 256 deep, and "
                       "100,000 classes and methods",
                       meaning.owner->symbol->name);
        emit_fail(e);
    }
}

/* Types */

const CsType *emit_concrete(Emitter *e, const CsType *type)
{
    return cs_substitute(e->c, type, e->job.meaning.owner);
}

const CsType *emit_enum_box(Emitter *e, const CsType *type)
{
    return cs_instance(e->c, library_class(e->c, "EnumBox"), (CsTypes){&type, 1, 1});
}

static Type *add_class(Emitter *e, const char *name, const Type *base, const CsType *shown_as)
{
    Name unique = emit_name(e, &e->module->types, name);
    Type *class = checked(e, module_add_class(e->module, unique, &e->error));
    Span full_name = span_of(shown_as ? cs_spell(e->c, shown_as, SPELL_CLR) : class->name);
    if (!module_set_base(class, base, e->place, &e->error) ||
        (!span_equals(full_name, class->name) &&
         !module_set_full_name(e->module, class, (Name){full_name, e->place}, &e->error)))
        emit_fail(e);
    return class;
}

static const Type *class_for(Emitter *e, const CsType *type)
{
    Compiler *c = e->c;
    const Type *class = compiler_recall(c, FACT_CLASS, type, NULL);
    if (class)
        return class;
    if (symbol_is(type->symbol, IS_BUILT_IN)) {
        class = module_find_type(e->module, (Name){.text = span_of(type->symbol->name)}, NULL);
    } else {
        const CsType *shown_as =
            type->symbol == library_class(c, "EnumBox") ? type->arguments.items[0] : type;
        class = add_class(e, cs_spell(c, type, SPELL_BYTECODE), emit_type(e, cs_base(c, type)),
                          shown_as);
        add_job(e, (Meaning){.owner = type}, NULL); /* Its fields wait, as they may lead far. */
    }
    compiler_remember(c, FACT_CLASS, type, NULL, class);
    compiler_remember(c, FACT_SOURCE_TYPE, class, NULL, type);
    return class;
}

const Type *emit_type(Emitter *e, const CsType *type)
{
    static const TypeKind kinds[] = {
        [CS_VOID] = TYPE_VOID,        [CS_BOOL] = TYPE_BOOL,    [CS_CHAR] = TYPE_CHAR,
        [CS_INT] = TYPE_INT,          [CS_LONG] = TYPE_LONG,    [CS_DOUBLE] = TYPE_DOUBLE,
        [CS_TIME_SPAN] = TYPE_DOUBLE, [CS_ENUM] = TYPE_INT,     [CS_NULL] = TYPE_OBJECT,
        [CS_OBJECT] = TYPE_OBJECT,    [CS_STRING] = TYPE_STRING};
    type = emit_concrete(e, type);
    if (type->kind == CS_ARRAY)
        return checked(
            e, module_array_of(e->module, emit_type(e, type->element), e->place, &e->error));
    return type->kind == CS_CLASS ? class_for(e, type)
                                  : module_builtin(e->module, kinds[type->kind]);
}

const Type *emit_local_type(Emitter *e, const Local *local)
{
    const Type *type = emit_type(e, local->type);
    if (local_is_by_ref(local))
        return checked(e, module_ref_to(e->module, type, e->place, &e->error));
    if (!local_needs_cell(local))
        return type;
    Type *cell = compiler_recall(e->c, FACT_CELL, type, NULL);
    if (!cell) {
        cell = add_class(e, compiler_name(e->c, "$Cell<%s>", type_name(type).text),
                         module_builtin(e->module, TYPE_OBJECT), NULL);
        checked(e, module_add_field(e->module, cell, (Name){span_of("$value"), e->place}, type,
                                    &e->error));
        compiler_remember(e->c, FACT_CELL, type, NULL, cell);
    }
    return cell;
}

/* Fields */

static const char *qualified_name(Emitter *e, Meaning member)
{
    Symbol *symbol = member.symbol;
    if (symbol_is(symbol, IS_FORWARDER))
        return "Delegate.Forward";
    if (symbol->parent->kind == SYMBOL_METHOD) {
        const char *outer = qualified_name(e, (Meaning){symbol->parent, member.owner});
        return strlen(outer) > NAME_MAX_BYTES ? outer
                                              : compiler_name(e->c, "%s.%s", outer, symbol->name);
    }
    if (symbol->parent == e->c->prompt)
        return symbol->name;
    if (symbol_is(symbol, IS_EXTERN))
        return compiler_name(e->c, BUILTIN_PREFIX "%s", symbol->name);
    const char *class =
        cs_spell(e->c, symbol->generic ? symbol->parent->type : member.owner, SPELL_BYTECODE);
    if (symbol->generic)
        return compiler_name(e->c, "%s.%s<%s>", class, symbol->name,
                             cs_spell(e->c, member.owner->arguments.items[0], SPELL_BYTECODE));
    return compiler_name(e->c, "%s.%s", class, symbol->name);
}

static Variable *add_variable(Emitter *e, Meaning field)
{
    Symbol *symbol = field.symbol;
    resolve(e->c, symbol);
    const Type *type = emit_type(e, cs_substitute(e->c, symbol->type, field.owner));
    Type *class = symbol_is(symbol, IS_STATIC)
                      ? NULL
                      : e->module->types.items[emit_type(e, field.owner)->index];
    Variable *variable;
    if (!class)
        variable = module_add_static(e->module,
                                     emit_name(e, &e->module->statics, qualified_name(e, field)),
                                     type, &e->error);
    else if (type_is_declared_class(class))
        variable = module_add_field(e->module, class, emit_name(e, &class->fields, symbol->name),
                                    type, &e->error);
    else /* The library's Exception lists the two fields that the VM's has. */
        return class->fields
            .items[type->kind == TYPE_STRING ? EXCEPTION_MESSAGE_FIELD : EXCEPTION_INNER_FIELD];
    ((Variable *)checked(e, variable))->is_volatile = symbol_is(symbol, IS_VOLATILE);
    return variable;
}

static void add_fields(Emitter *e, const CsType *type)
{
    Compiler *c = e->c;
    if (compiler_recall(c, FACT_HAS_FIELDS, type, NULL))
        return;
    compiler_remember(c, FACT_HAS_FIELDS, type, NULL, type);
    declare_members(c, type->symbol);
    for (uint32_t i = 0; i < type->symbol->members.count; i++) {
        Symbol *member = type->symbol->members.items[i];
        if (member->kind == SYMBOL_FIELD && !symbol_is(member, IS_STATIC))
            compiler_remember(c, FACT_MEMBER, member, type,
                              add_variable(e, (Meaning){member, type}));
    }
}

const Variable *emit_field(Emitter *e, Meaning field)
{
    field.owner = emit_concrete(e, field.owner);
    if (!symbol_is(field.symbol, IS_STATIC))
        add_fields(e, field.owner);
    Variable *variable = compiler_recall(e->c, FACT_MEMBER, field.symbol, field.owner);
    if (!variable) {
        variable = add_variable(e, field);
        compiler_remember(e->c, FACT_MEMBER, field.symbol, field.owner, variable);
    }
    return variable;
}

/* Methods */

typedef VECTOR(Meaning) Overrides;

/* Those whose classes are there, while their virtual method is not. */
static Overrides *waiting_for(Emitter *e, Meaning root)
{
    Overrides *waiting = compiler_recall(e->c, FACT_WAITING_OVERRIDES, root.symbol, root.owner);
    if (!waiting) {
        waiting = ARENA_NEW(e->c->arena, Overrides);
        compiler_remember_always(e->c, FACT_WAITING_OVERRIDES, root.symbol, root.owner, waiting);
    }
    return waiting;
}

static Meaning root_of(Emitter *e, Meaning method)
{
    Symbol *root = method.symbol->root;
    return (Meaning){root, cs_ancestor(e->c, method.owner, root->parent)};
}

static void offer_overrides(Emitter *e, const CsType *type)
{
    for (uint32_t i = 0; i < type->symbol->members.count; i++) {
        Meaning method = {type->symbol->members.items[i], type};
        if (method.symbol->kind != SYMBOL_METHOD || !symbol_is(method.symbol, IS_OVERRIDE))
            continue;
        resolve(e->c, method.symbol);
        Meaning root = root_of(e, method);
        Overrides *waiting = waiting_for(e, root);
        if (compiler_recall(e->c, FACT_MEMBER, root.symbol, root.owner))
            emit_method(e, method);
        else
            VECTOR_PUSH(e->c->arena, *waiting, method);
    }
}

static void connect(Emitter *e, Meaning meaning, Method *method)
{
    Symbol *symbol = meaning.symbol;
    const Method *root = symbol->root == symbol
                             ? method
                             : emit_method(e, symbol->role == ROLE_LAMBDA ? symbol->code->invoke
                                                                          : root_of(e, meaning));
    if (!module_set_root(e->module, method, root, &e->error))
        emit_fail(e);
    const Overrides *waiting = waiting_for(e, meaning);
    /* A class that was waiting may have been undone since, with a refused line at a prompt. */
    for (uint32_t i = 0; root == method && i < waiting->count; i++)
        if (compiler_recall(e->c, FACT_CLASS, waiting->items[i].owner, NULL))
            emit_method(e, waiting->items[i]);
}

static void add_parameter(Emitter *e, Method *method, const char *name, const Type *type)
{
    checked(e, module_add_local(e->module, method, emit_name(e, &method->locals, name), type,
                                &e->error));
    method->parameter_count++;
}

/* A lambda is the Invoke of a class of its own, which has a field for each capture. */
static const Type *add_closure_class(Emitter *e, const Symbol *lambda, const char *name)
{
    const CsType *delegate = emit_concrete(e, lambda->code->invoke.owner);
    Type *class = add_class(e, name, emit_type(e, delegate), delegate);
    for (uint32_t i = 0; i < lambda->code->captures.count; i++) {
        const Local *local = lambda->code->captures.items[i];
        const Type *type = emit_local_type(e, local);
        checked(e, module_add_field(e->module, class, emit_name(e, &class->fields, local->name),
                                    type, &e->error));
    }
    return class;
}

/* The object, the parameters, and for a local function, what it captures. */
static void add_parameters(Emitter *e, Method *method, const Symbol *symbol, const char *name)
{
    if (symbol->role == ROLE_LAMBDA)
        add_parameter(e, method, "$closure", add_closure_class(e, symbol, name));
    else if (symbol->role != ROLE_LOCAL_FUNCTION && !symbol_is(symbol, IS_STATIC))
        add_parameter(e, method, "this", emit_type(e, symbol->parent->type));
    for (uint32_t i = 0; i < symbol->parameters.count; i++) {
        const Local *local = symbol->parameters.items[i];
        if (local_needs_cell(local)) /* The cell that it is moved into gets its name. */
            add_parameter(e, method, compiler_name(e->c, "$%s", local->name),
                          emit_type(e, local->type));
        else
            add_parameter(e, method, local->name, emit_local_type(e, local));
    }
    for (uint32_t i = 0; symbol->role == ROLE_LOCAL_FUNCTION && i < symbol->code->captures.count;
         i++)
        add_parameter(e, method, symbol->code->captures.items[i]->name,
                      emit_local_type(e, symbol->code->captures.items[i]));
}

static const Source *with_lines(Emitter *e, Source *source)
{
    for (Span rest = source->lines.count ? (Span){0} : source->text; rest.length > 0;
         span_take_char(&rest, '\n'))
        VECTOR_PUSH_TIGHT(&e->module->arena, source->lines,
                          span_trimmed(span_take_until(&rest, "\n")));
    return source;
}

const Method *emit_method(Emitter *e, Meaning meaning)
{
    Compiler *c = e->c;
    Symbol *symbol = meaning.symbol;
    meaning.owner = emit_concrete(e, symbol->parent->kind == SYMBOL_METHOD ? symbol_context(symbol)
                                                                           : meaning.owner);
    Method *method = compiler_recall(c, FACT_MEMBER, symbol, meaning.owner);
    if (method)
        return method;
    bool is_native = symbol_is(symbol, IS_EXTERN);
    const char *name = qualified_name(e, meaning);
    if (is_native && module_find_method(e->module, (Name){.text = span_of(name)}, NULL))
        return module_find_method(e->module, (Name){.text = span_of(name)},
                                  NULL); /* Bytecode has declared it. */
    resolve(c, symbol);
    if (!is_native)
        check_member(c, symbol_member(symbol));
    assert(c->errors.count == 0); /* This checks only the library, and a test checks all of that. */

    const CsType *caller = e->job.meaning.owner;
    e->job.meaning.owner = meaning.owner;
    const Type *result = emit_type(e, symbol->type);
    Name unique = emit_name(e, &e->module->methods, name);
    method = checked(e, module_add_method(e->module, unique, result, &e->error));
    bool is_generated = symbol_is(symbol, IS_FORWARDER);
    method->file = is_generated ? GENERATED_FILE : symbol->imports->file;
    method->place = is_generated ? PLACE_NONE : symbol->place;
    method->source = with_lines(e, symbol->imports->source);
    compiler_remember(c, FACT_MEMBER, symbol, meaning.owner, method);
    add_parameters(e, method, symbol, name);
    if (!is_native)
        add_job(e, meaning, method);
    if (symbol->root || symbol->role == ROLE_LAMBDA)
        connect(e, meaning, method);
    e->job.meaning.owner = caller;
    return method;
}

const Method *emit_library_method(Emitter *e, const char *class, const char *name)
{
    Symbol *method = library_member(e->c, class, name);
    return emit_method(e, (Meaning){method, method->parent->type});
}

/* The whole */

static void finish_jobs(Emitter *e)
{
    while (e->jobs.count >
           0) { /* The newest first, so that a chain with no end meets a limit soon. */
        Job job = e->jobs.items[--e->jobs.count];
        emit_begin(e, job);
        if (job.method) {
            emit_routine(e);
            emit_end(e);
        } else {
            add_fields(e, job.meaning.owner);
            offer_overrides(e, job.meaning.owner);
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
        Meaning member = {class->members.items[i], class->type};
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
    Method *method = checked(e, module_add_method(e->module, name, result, &e->error));
    method->file = GENERATED_FILE;
    method->place = PLACE_NONE;
    return method;
}

/* Fills in a method that runs the initializers that need no check, and then `own`. */
static void emit_start(Emitter *e, Method *start, Symbol *own, bool initializes)
{
    const Method *callee = own ? emit_method(e, (Meaning){own, own->parent->type}) : NULL;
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
    const Method *own = entry ? emit_method(e, (Meaning){entry, entry->parent->type}) : NULL;
    for (uint32_t i = 0; i < c->new_classes.count; i++)
        ask_for_class(e, c->new_classes.items[i]);
    if (c->mode == CSHARP_LINE)
        ask_for_class(e, c->prompt);
    if (own && c->mode != CSHARP_LINE) {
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
