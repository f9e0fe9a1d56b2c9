/* member.c: finding the module's field or method for each C# member. Each is declared when it is
 * first needed; a method's code is emitted later, from the worklist. A lambda or a local function
 * becomes an ordinary method too; see closure.c. */
#include <assert.h>

#include "bytecode/csharp/emit/emit.h"

static const char *source_name(Emitter *e, BoundSymbol member);

/* The name of a lambda or a local function is that of the function around it, and then its own. */
static const char *inner_function_name(Emitter *e, BoundSymbol member, const char *own)
{
    Symbol *symbol = member.symbol;
    if (symbol->is_async_body)
        return source_name(e, (BoundSymbol){symbol->parent, member.owner});
    bool is_in_iterator =
        symbol->role == ROLE_LAMBDA && !cs_is_delegate(symbol->code->invoke.owner);
    if (symbol->is_generated && !is_in_iterator)
        return "Delegate.Forward";
    if (is_in_iterator)
        own = symbol->code->resumable ? "MoveNext" : "GetEnumerator";
    Symbol *parent = symbol->parent;
    while (parent->is_generated)
        parent = parent->parent;
    const char *outer = source_name(
        e, (BoundSymbol){parent, cs_substitute(e->c, symbol_context(parent), member.owner)});
    return strlen(outer) > NAME_MAX_BYTES ? outer : compiler_join(e->c, outer, ".", own);
}

/* The name that a static or a method should have in the module, such as "List<int>.Add". It need
 * not be unique: overloads share one, until emit_unique_name adds a suffix. */
static const char *source_name(Emitter *e, BoundSymbol member)
{
    Symbol *symbol = member.symbol;
    const char *own = symbol->generic ? cs_spell(e->c, member.owner, SPELL_BYTECODE) : symbol->name;
    if (symbol->parent->kind == SYMBOL_METHOD)
        return inner_function_name(e, member, own);
    if (symbol->parent == e->c->prompt)
        return own;
    if (symbol_is(symbol, IS_EXTERN))
        return compiler_join(e->c, BUILTIN_PREFIX, own, "");
    const char *name =
        compiler_join(e->c, cs_spell(e->c, bound_class(e->c, member), SPELL_BYTECODE), ".", own);
    /* A program may have a class called `syncvm`, whose methods must not pass for the builtins. */
    bool is_reserved = strncmp(name, BUILTIN_PREFIX, strlen(BUILTIN_PREFIX)) == 0;
    return is_reserved ? compiler_name(e->c, "$%s", name) : name;
}

/* The body of an async function has the function's name, so the code that starts it needs another.
 */
static const char *qualified_name(Emitter *e, BoundSymbol member)
{
    const char *name = source_name(e, member);
    return symbol_is(member.symbol, IS_ASYNC) ? compiler_name(e->c, "%s.$Start", name) : name;
}

/* Fields */

/* Adds a static to the module, or an instance field to its class. */
static Variable *add_variable(Emitter *e, BoundSymbol field)
{
    Symbol *symbol = field.symbol;
    resolve(e->c, symbol);
    const CsType *held = bound_type(e->c, field);
    const Type *type = emit_type(e, held);
    Variable *variable;
    if (symbol_is(symbol, IS_STATIC)) {
        Name name = emit_unique_name(e, &e->module->statics, qualified_name(e, field));
        variable = emit_checked(e, module_add_static(e->module, name, type, &e->error));
        if (cs_is_struct(held))
            emit_add_struct_static(e, variable, held);
    } else {
        variable = emit_add_field(e, emit_type(e, field.owner), symbol->name, type, 0);
    }
    emit_name_elements(e, variable, held);
    variable->is_volatile = symbol_is(symbol, IS_VOLATILE);
    variable->flags = emit_field_flags(symbol);
    return variable;
}

/* The set of classes whose instance fields have been declared. */
SIDE_TABLE(classes_with_fields, UNTIL_UNDO, const CsType *, const CsType *);

void emit_add_fields(Emitter *e, const CsType *type)
{
    Compiler *c = e->c;
    if (classes_with_fields_get(c, type))
        return;
    classes_with_fields_put(c, type, type);
    declare_fields(c, type->symbol);
    /* A [BuiltIn] class already has its fields in the module. The library declares them in the same
     * order, so they are matched by position. */
    bool is_built_in = symbol_has_attribute(type->symbol, ATTRIBUTE_BUILT_IN);
    uint32_t position = 0;
    for (uint32_t i = 0; i < type->symbol->members.count; i++) {
        BoundSymbol field = {type->symbol->members.items[i], type};
        if (field.symbol->kind == SYMBOL_FIELD && !symbol_is(field.symbol, IS_STATIC))
            emitted_add_field(c, field,
                              is_built_in ? emit_type(e, type)->fields.items[position++]
                                          : add_variable(e, field));
    }
}

const Variable *emit_field(Emitter *e, BoundSymbol field)
{
    field.owner = emit_concrete(e, field.owner);
    if (!symbol_is(field.symbol, IS_STATIC))
        emit_add_fields(e, field.owner);
    const Variable *variable = emitted_field(e->c, field);
    if (!variable) {
        variable = add_variable(e, field);
        emitted_add_field(e->c, field, variable);
    }
    return variable;
}

/* Methods */

Variable *emit_add_parameter(Emitter *e, Method *method, const char *name, const Type *type,
                             uint32_t flags)
{
    Variable *parameter = emit_checked(
        e, module_add_local(e->module, method, emit_unique_name(e, &method->locals, name), type,
                            &e->error));
    parameter->flags = flags;
    method->parameter_count++;
    return parameter;
}

static void add_parameter_for(Emitter *e, Method *method, const Local *local, const Type *type)
{
    emit_name_elements(e, emit_add_parameter(e, method, local->name, type, local_flags(local)),
                       local->type);
}

void emit_hide_parameter(Emitter *e, Variable *parameter)
{
    Variables *locals = &e->current.method->locals;
    module_put(e->module, (MapKey){locals, parameter->name, strlen(parameter->name)}, NULL);
    Span name = emit_unique_name(e, locals, compiler_name(e->c, "$%s", parameter->name)).text;
    parameter->name = arena_copy(&e->module->arena, name.start, name.length);
    parameter->flags = VARIABLE_GENERATED;
    module_put(e->module, (MapKey){locals, parameter->name, name.length}, parameter);
}

/* Declares a method's parameters: first the closure or `this`, if it has one; then those in the
 * source; and last, for a local function, the variables that it captures. */
static void add_parameters(Emitter *e, Method *method, const Symbol *symbol, const char *name)
{
    if (symbol->role == ROLE_LAMBDA)
        emit_add_parameter(e, method, "$closure", emit_add_closure_class(e, symbol, name),
                           VARIABLE_GENERATED | VARIABLE_INTERNAL);
    else if (symbol->role != ROLE_LOCAL_FUNCTION && !symbol_is(symbol, IS_STATIC))
        emit_add_parameter(e, method, "this", emit_type(e, symbol->parent->type), VARIABLE_THIS);
    for (uint32_t i = 0; i < symbol->parameters.count; i++) {
        const Local *local = symbol->parameters.items[i];
        /* A parameter that must live in a heap object (a cell) arrives as a plain value. */
        add_parameter_for(e, method, local,
                          local_is_by_ref(local) ? emit_local_type(e, local)
                                                 : emit_type(e, local->type));
    }
    for (uint32_t i = 0; symbol->role == ROLE_LOCAL_FUNCTION && i < symbol->code->captures.count;
         i++) {
        const Local *local = symbol->code->captures.items[i];
        add_parameter_for(e, method, local, emit_local_type(e, local));
    }
}

/* All that is written in an async function is in its body, which is a method of its own. */
static bool has_no_source(const Symbol *method)
{
    return method->is_generated || symbol_is(method, IS_ASYNC);
}

/* The method's MethodFlag bits. An attribute of a class counts for each method in the class. */
static uint32_t method_flags(Symbol *method)
{
    const Symbol *class = symbol_class(method);
    uint32_t attributes = method->attributes | class->attributes;
    bool is_library = method->imports->is_library || has_no_source(method);
    bool is_hidden = is_library && class->imports->is_library && !symbol_is(class, IS_PUBLIC);
    return (is_library ? METHOD_IN_LIBRARY : 0u) | (is_hidden ? METHOD_IS_HIDDEN : 0u) |
           (attributes & ATTRIBUTE_ACTS_FOR_CALLER ? METHOD_ACTS_FOR_CALLER : 0u) |
           (attributes & ATTRIBUTE_TIMES_WAITS ? METHOD_TIMES_WAITS : 0u) |
           (attributes & ATTRIBUTE_AWAITS_WORK ? METHOD_AWAITS_WORK : 0u) |
           (attributes & ATTRIBUTE_ONE_STEP ? METHOD_IS_ONE_STEP : 0u) |
           (attributes & ATTRIBUTE_ENDS_LOOP ? METHOD_ENDS_LOOP : 0u) |
           (attributes & ATTRIBUTE_RUNS_WORK ? METHOD_RUNS_WORK : 0u) |
           (attributes & ATTRIBUTE_SEEDS_RANDOM ? METHOD_SEEDS_RANDOM : 0u);
}

/* Returns the file's source, with Source.lines filled in if it is the program's own. */
static const Source *indexed_source(Emitter *e, const Imports *imports)
{
    Source *source = imports->source;
    if (imports->is_library || source->lines.count > 0)
        return source;
    const char *end = source->text.start + source->text.length;
    for (const char *at = source->text.start; at < end;) {
        const char *newline = memchr(at, '\n', (size_t)(end - at));
        VECTOR_PUSH_TIGHT(&e->module->arena, source->lines, (uint32_t)(at - source->text.start));
        at = newline ? newline + 1 : end;
    }
    return source;
}

/* The program was checked before emitting began, but library code is checked as it is needed. It
 * can fail only if the program has led it to one of the compiler's limits. */
static void fail_if_errors(Emitter *e, const Symbol *function)
{
    Errors *errors = &e->c->errors;
    if (errors->count == 0)
        return;
    diagnostic_set(&e->error, errors->items[0].place, "in %s, line %u: %s", function->imports->file,
                   errors->items[0].place.line, errors->items[0].message);
    errors->count = 0;
    emit_fail(e);
}

static void emit_method_code(Emitter *e)
{
    Symbol *function = e->current.member.symbol;
    emit_link_method(e, e->current.member, e->current.method);
    if (symbol_is(function, IS_ABSTRACT) && function->imports->is_library) {
        emit_unreachable_body(e);
        return;
    }
    check_member(e->c, symbol_member(function));
    fail_if_errors(e, function);
    emit_routine(e);
}

/* A lambda or a local function has the type arguments of the code that it is in. */
static BoundSymbol with_concrete_owner(Emitter *e, BoundSymbol member)
{
    Symbol *symbol = member.symbol;
    bool is_inner = symbol->parent->kind == SYMBOL_METHOD && !symbol->generic;
    return (BoundSymbol){symbol, emit_concrete(e, is_inner || !member.owner ? symbol_context(symbol)
                                                                            : member.owner)};
}

const Method *emit_exact_method(Emitter *e, BoundSymbol member)
{
    Compiler *c = e->c;
    Symbol *symbol = member.symbol;
    member = with_concrete_owner(e, member);
    const Method *known = emitted_method(c, member);
    if (known)
        return known;
    bool is_native = symbol_is(symbol, IS_EXTERN);
    const char *name = qualified_name(e, member);
    /* At a prompt, bytecode may have declared the same builtin already. */
    const Method *declared =
        is_native ? module_find_method(e->module, (Name){.text = span_of(name)}, NULL) : NULL;
    if (declared)
        return declared;
    resolve(c, symbol);
    fail_if_errors(e, symbol);

    /* While the signature is declared, emit_concrete must use the type arguments of the new method,
     * and not those of the method that refers to it. */
    const CsType *saved_owner = e->current.member.owner;
    e->current.member.owner = member.owner;
    const Type *result = emit_type(e, symbol->type);
    Name unique = emit_unique_name(e, &e->module->methods, name);
    Method *method = emit_checked(e, module_add_method(e->module, unique, result, &e->error));
    bool is_generated = has_no_source(symbol);
    method->file = is_generated ? GENERATED_FILE : symbol->imports->file;
    method->flags = method_flags(symbol);
    method->place = is_generated ? PLACE_NONE : symbol->place;
    method->source = indexed_source(e, symbol->imports);
    emitted_add_method(c, member, method);
    add_parameters(e, method, symbol, name);
    bool has_this = symbol->parent->kind == SYMBOL_CLASS && !symbol_is(symbol, IS_STATIC);
    if (!is_native)
        emit_add_work(
            e, (WorkItem){emit_method_code, member, .method = method,
                          .required_class =
                              has_this ? emit_class_to_wait_for(e, bound_class(c, member)) : NULL});
    emit_link_override(e, member, method);
    e->current.member.owner = saved_owner;
    return method;
}

const Method *emit_method(Emitter *e, BoundSymbol member)
{
    const Method *method = emit_exact_method(e, member);
    if (member.symbol->root)
        emit_note_virtual_call(e, with_concrete_owner(e, member), method);
    return method;
}

const Method *emit_library_method(Emitter *e, const char *class, const char *name)
{
    Symbol *method = library_member(e->c, class, name);
    return emit_method(e, (BoundSymbol){method, method->parent->type});
}

const Method *emit_library_generic(Emitter *e, const char *class, const char *name,
                                   CsTypes arguments)
{
    Symbol *generic = library_class(e->c, class, arguments.count);
    Symbol *method =
        generic ? library_member_of(e->c, generic, name) : library_member(e->c, class, name);
    return emit_method(
        e, (BoundSymbol){method,
                         cs_instance(e->c, method->generic ? method : method->parent, arguments)});
}
