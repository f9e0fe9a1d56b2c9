/* closure.c: giving lambdas and local functions the variables that they capture.
 *
 * A lambda gets a class with a field for each (closure conversion). A local function gets an extra
 * parameter for each (lambda lifting). Both hold copies, which is safe since a variable that can be
 * assigned is in a *cell*, an object that the copies share (see local_needs_cell).
 */
#include "bytecode/csharp/emit/emit.h"

/* A lambda's class has the name of its method. Where the compiler made the lambda, the class is
 * named for what the program sees: a delegate's type, "Numbers.iterator" or "Shop.Load.async". */
static const char *class_name(Emitter *e, const Symbol *lambda, const CsType *type,
                              const char *method)
{
    if (cs_is_delegate(type))
        return lambda->is_generated ? cs_spell(e->c, type, SPELL_BYTECODE) : method;
    if (lambda->is_async_body)
        return compiler_name(e->c, "%s.async", method);
    const char *dot = strrchr(method, '.');
    return dot ? compiler_name(e->c, "%.*s.%s", (int)(dot - method), method,
                               lambda->code->resumable ? "iterator" : "sequence")
               : method;
}

/* The class has its fields in the order of `captures`. A delegate is an interface to the VM, so
 * interface.c connects the class to that. */
const Type *emit_add_closure_class(Emitter *e, const Symbol *lambda, const char *name)
{
    const CsType *type = emit_concrete(e, lambda->code->invoke.owner);
    const Type *base = emit_type(e, type);
    Type *class =
        emit_add_class(e, class_name(e, lambda, type, name), base->is_interface ? base->base : base,
                       cs_is_delegate(type) ? type : NULL);
    for (uint32_t i = 0; i < lambda->code->captures.count; i++) {
        const Local *local = lambda->code->captures.items[i];
        /* The delegate for `list.Add` captures a temporary for `list`, which is its target. */
        const char *field_name =
            lambda->code->has_target && local->is_generated ? "target" : local->name;
        Variable *field = emit_add_field(e, class, field_name, emit_local_type(e, local),
                                         VARIABLE_INTERNAL | local_flags(local));
        emit_name_elements(e, field, local->type);
    }
    return class;
}

/* For the class of each lambda that captures nothing, the static that caches its object. */
SIDE_TABLE(shared_closures, UNTIL_UNDO, const Type *, Variable *);

/* As in .NET, a lambda that captures nothing is allocated on first use and then reused. The code is
 * `cache ?? (cache = new Class())`. */
static void emit_shared_closure(Emitter *e, const Type *class)
{
    Variable *cache = shared_closures_get(e->c, class);
    if (!cache) {
        cache = module_add_static(
            e->module,
            emit_unique_name(e, &e->module->statics, compiler_name(e->c, "$%s", class->name)),
            class, &e->error);
        emit_checked(e, cache);
        cache->is_volatile = true;
        cache->flags = VARIABLE_GENERATED | VARIABLE_INTERNAL;
        shared_closures_put(e->c, class, cache);
    }
    uint32_t end = label_new(e);
    emit_variable(e, OP_LDSFLD, cache);
    emit(e, OP_DUP);
    label_jump(e, OP_BRTRUE, end);
    emit(e, OP_POP);
    emit_with_type(e, OP_NEWOBJ, class);
    emit(e, OP_DUP);
    emit_variable(e, OP_STSFLD, cache);
    label_place(e, end);
}

void emit_closure(Emitter *e, const Expr *closure)
{
    const Symbol *lambda = closure->member.symbol;
    const Locals *captures = &lambda->code->captures;
    /* The first parameter of a lambda's method is the closure, so it has the class to allocate. */
    const Type *class = emit_method(e, closure->member)->locals.items[0]->type;
    bool is_delegate = cs_is_delegate(closure->type);
    if (is_delegate && captures->count == 0 && !lambda->is_generated) {
        emit_shared_closure(e, class);
        return;
    }

    emit_with_type(e, OP_NEWOBJ, class);
    if (!is_delegate)
        emit_fill_fields(e, closure->type);
    for (uint32_t i = 0; i < captures->count; i++) {
        const Local *local = captures->items[i];
        emit(e, OP_DUP);
        emit_variable(e, OP_LDLOC, local->slot);
        /* An iterator works on a copy of its struct. */
        if (local->is_this && !local_needs_cell(local))
            emit_copy(e, local->type);
        emit_variable(e, OP_STFLD, class->fields.items[i]);
    }
    if (lambda->code->identity) { /* What Equals compares; see check/delegate.c. */
        emit(e, OP_DUP);
        emit_constant(e, e->c->types[CS_STRING], compiler_string(e->c, class->name));
        emit_variable(e, OP_LDLOC, lambda->code->identity->slot);
        emit_call(e, OP_CALL, emit_library_method(e, "Delegate", "BindToAny"));
    }
}

/* A lambda copies its captures from its closure into locals, where they are faster to read and a
 * debugger shows them. */
void emit_bind_captures(Emitter *e, uint32_t first_parameter)
{
    const Symbol *function = e->current.member.symbol;
    Variable *const *parameters = e->current.method->locals.items;
    const Variable *closure = function->role == ROLE_LAMBDA ? parameters[0] : NULL;
    for (uint32_t i = 0; i < function->code->captures.count; i++) {
        const Local *local = function->code->captures.items[i];
        if (!closure) {
            slot_bind(local, parameters[first_parameter + i]);
            continue;
        }
        const Variable *field = closure->type->fields.items[i];
        slot_take_for(e, local, field->type);
        emit_variable(e, OP_LDLOC, closure);
        emit_variable(e, OP_LDFLD, field);
        emit_variable(e, OP_STLOC, local->slot);
    }
}
