/* member.c: finding the module's field or method for each C# member. Each is declared when it is
 * first needed; a method's code is emitted later, from the worklist.
 *
 * A nested function becomes an ordinary method. A lambda gets a class with a field for each
 * variable that it captures (closure conversion). A local function gets an extra parameter for each
 * (lambda lifting).
 *
 * An override is declared only once both its class and its *root*, the virtual method that it
 * overrides, are in the module. Until then no call can reach it (rapid type analysis).
 */
#include <assert.h>

#include "bytecode/csharp/emit/emit.h"

/* The name that a static or a method should have in the module, such as "List<int>.Add". It need
 * not be unique: overloads share one, until emit_unique_name adds a suffix. */
static const char *qualified_name(Emitter *e, BoundSymbol member)
{
    Symbol *symbol = member.symbol;
    if (symbol->is_forwarder)
        return "Delegate.Forward";
    if (symbol->parent->kind == SYMBOL_METHOD) {
        const char *outer = qualified_name(e, (BoundSymbol){symbol->parent, member.owner});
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

/* Fields */

/* Adds a static to the module, or an instance field to its class. */
static Variable *add_variable(Emitter *e, BoundSymbol field)
{
    Symbol *symbol = field.symbol;
    resolve(e->c, symbol);
    const Type *type = emit_type(e, cs_substitute(e->c, symbol->type, field.owner));
    Type *class = symbol_is(symbol, IS_STATIC)
                      ? NULL
                      : e->module->types.items[emit_type(e, field.owner)->index];
    Variable *variable;
    if (!class)
        variable = module_add_static(
            e->module, emit_unique_name(e, &e->module->statics, qualified_name(e, field)), type,
            &e->error);
    else
        variable = module_add_field(
            e->module, class, emit_unique_name(e, &class->fields, symbol->name), type, &e->error);
    emit_checked(e, variable);
    variable->is_volatile = symbol_is(symbol, IS_VOLATILE);
    variable->flags =
        symbol_has_attribute(symbol, ATTRIBUTE_INTERNAL_STATE) ? VARIABLE_INTERNAL : 0;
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
    declare_members(c, type->symbol);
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

typedef VECTOR(BoundSymbol) Overrides;

/* For each virtual method that is not in the module yet, its overrides in classes that are. */
PAIR_TABLE(waiting_overrides, PERMANENT, const Symbol *, const CsType *, Overrides *);

static Overrides *overrides_waiting_for(Emitter *e, BoundSymbol root)
{
    Overrides *waiting = waiting_overrides_get(e->c, root.symbol, root.owner);
    if (!waiting) {
        waiting = ARENA_NEW(e->c->arena, Overrides);
        waiting_overrides_put(e->c, root.symbol, root.owner, waiting);
    }
    return waiting;
}

/* The virtual method that `method` overrides, bound to the ancestor class that declares it. */
static BoundSymbol root_of(Emitter *e, BoundSymbol method)
{
    Symbol *root = method.symbol->root;
    return (BoundSymbol){root, cs_ancestor(e->c, method.owner, root->parent)};
}

void emit_add_overrides(Emitter *e, const CsType *type)
{
    for (uint32_t i = 0; i < type->symbol->members.count; i++) {
        BoundSymbol method = {type->symbol->members.items[i], type};
        if (method.symbol->kind != SYMBOL_METHOD || !symbol_is(method.symbol, IS_OVERRIDE))
            continue;
        resolve(e->c, method.symbol);
        BoundSymbol root = root_of(e, method);
        Overrides *waiting = overrides_waiting_for(e, root);
        if (emitted_method(e->c, root))
            emit_method(e, method);
        else
            VECTOR_PUSH(e->c->arena, *waiting, method);
    }
}

/* Marks a new method as virtual, or as an override. A lambda overrides its delegate's Invoke. For a
 * virtual method, this also declares the overrides that were waiting for it. */
static void link_overrides(Emitter *e, BoundSymbol member, Method *method)
{
    Symbol *symbol = member.symbol;
    const Method *root = symbol->root == symbol
                             ? method
                             : emit_method(e, symbol->role == ROLE_LAMBDA ? symbol->code->invoke
                                                                          : root_of(e, member));
    if (!module_set_root(e->module, method, root, &e->error))
        emit_fail(e);
    const Overrides *waiting = overrides_waiting_for(e, member);
    /* An override's class may be gone again: module_undo removes the classes of a line that the
     * prompt has refused. */
    for (uint32_t i = 0; root == method && i < waiting->count; i++)
        if (emitted_class(e->c, waiting->items[i].owner))
            emit_method(e, waiting->items[i]);
}

static void add_parameter(Emitter *e, Method *method, const char *name, const Type *type,
                          uint32_t flags)
{
    Variable *parameter = emit_checked(
        e, module_add_local(e->module, method, emit_unique_name(e, &method->locals, name), type,
                            &e->error));
    parameter->flags = flags;
    method->parameter_count++;
}

/* Declares the class of a lambda's closure. It derives from the delegate type, and has a field for
 * each captured variable, in the order of `captures`. */
static const Type *add_closure_class(Emitter *e, const Symbol *lambda, const char *name)
{
    const CsType *delegate = emit_concrete(e, lambda->code->invoke.owner);
    Type *class = emit_add_class(e, name, emit_type(e, delegate), delegate);
    for (uint32_t i = 0; i < lambda->code->captures.count; i++) {
        const Local *local = lambda->code->captures.items[i];
        const Type *type = emit_local_type(e, local);
        Name field_name = emit_unique_name(e, &class->fields, local->name);
        Variable *field =
            emit_checked(e, module_add_field(e->module, class, field_name, type, &e->error));
        field->flags = VARIABLE_INTERNAL | local_flags(local);
    }
    return class;
}

/* Declares a method's parameters: first the closure or `this`, if it has one; then those in the
 * source; and last, for a local function, the variables that it captures. */
static void add_parameters(Emitter *e, Method *method, const Symbol *symbol, const char *name)
{
    if (symbol->role == ROLE_LAMBDA)
        add_parameter(e, method, "$closure", add_closure_class(e, symbol, name),
                      VARIABLE_GENERATED);
    else if (symbol->role != ROLE_LOCAL_FUNCTION && !symbol_is(symbol, IS_STATIC))
        add_parameter(e, method, "this", emit_type(e, symbol->parent->type), 0);
    for (uint32_t i = 0; i < symbol->parameters.count; i++) {
        const Local *local = symbol->parameters.items[i];
        /* A parameter that must live in a heap object (a cell) arrives as a plain value, which the
         * method moves there. The cell's local gets the source name, so this one is "$name". */
        if (local_needs_cell(local))
            add_parameter(e, method, compiler_name(e->c, "$%s", local->name),
                          emit_type(e, local->type), VARIABLE_GENERATED);
        else
            add_parameter(e, method, local->name, emit_local_type(e, local), local_flags(local));
    }
    for (uint32_t i = 0; symbol->role == ROLE_LOCAL_FUNCTION && i < symbol->code->captures.count;
         i++) {
        const Local *local = symbol->code->captures.items[i];
        add_parameter(e, method, local->name, emit_local_type(e, local), local_flags(local));
    }
}

/* The method's MethodFlag bits. An attribute of a class counts for each method in the class. */
static uint32_t method_flags(Symbol *method)
{
    uint32_t attributes = method->attributes | symbol_class(method)->attributes;
    bool is_library = method->imports->is_library || method->is_forwarder;
    return (is_library ? METHOD_IN_LIBRARY : 0u) |
           (attributes & ATTRIBUTE_ACTS_FOR_CALLER ? METHOD_ACTS_FOR_CALLER : 0u) |
           (attributes & ATTRIBUTE_TIMES_WAITS ? METHOD_TIMES_WAITS : 0u) |
           (attributes & ATTRIBUTE_SEEDS_RANDOM ? METHOD_SEEDS_RANDOM : 0u);
}

/* Splits the source into lines, unless that has been done, and returns it. */
static const Source *with_lines(Emitter *e, Source *source)
{
    if (source->lines.count > 0)
        return source;
    for (Span rest = source->text; rest.length > 0; span_take_char(&rest, '\n'))
        VECTOR_PUSH_TIGHT(&e->module->arena, source->lines,
                          span_trimmed(span_take_until(&rest, "\n")));
    return source;
}

const Method *emit_method(Emitter *e, BoundSymbol member)
{
    Compiler *c = e->c;
    Symbol *symbol = member.symbol;
    /* A lambda or a local function has the type arguments of the member that it is in. */
    member.owner = emit_concrete(e, symbol->parent->kind == SYMBOL_METHOD ? symbol_context(symbol)
                                                                          : member.owner);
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
    if (!is_native)
        check_member(c, symbol_member(symbol));
    /* The program was checked before emitting began. Only library code is first checked here, and a
     * test makes sure that the library has no errors. */
    assert(c->errors.count == 0);

    /* While the signature is declared, emit_concrete must use the type arguments of the new method,
     * and not those of the method that refers to it. */
    const CsType *saved_owner = e->current.member.owner;
    e->current.member.owner = member.owner;
    const Type *result = emit_type(e, symbol->type);
    Name unique = emit_unique_name(e, &e->module->methods, name);
    Method *method = emit_checked(e, module_add_method(e->module, unique, result, &e->error));
    bool is_generated = symbol->is_forwarder;
    method->file = is_generated ? GENERATED_FILE : symbol->imports->file;
    method->flags = method_flags(symbol);
    method->place = is_generated ? PLACE_NONE : symbol->place;
    method->source = with_lines(e, symbol->imports->source);
    emitted_add_method(c, member, method);
    add_parameters(e, method, symbol, name);
    if (!is_native)
        emit_add_work(e, member, method);
    if (symbol->root || symbol->role == ROLE_LAMBDA)
        link_overrides(e, member, method);
    e->current.member.owner = saved_owner;
    return method;
}

const Method *emit_library_method(Emitter *e, const char *class, const char *name)
{
    Symbol *method = library_member(e->c, class, name);
    return emit_method(e, (BoundSymbol){method, method->parent->type});
}
