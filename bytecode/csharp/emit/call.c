/* call.c: calls, delegates, and the check that runs a class's static initializers. */
#include "bytecode/csharp/emit/emit.h"

void emit_arguments(Emitter *e, const Expr *call)
{
    if (call->left)
        emit_value(e, call->left);
    for (uint32_t i = 0; i < call->items.count; i++)
        emit_value(e, call->items.items[i]);
}

/* The library's extern methods */

static Span ascii_of(Emitter *e, Constant string)
{
    char *text = arena_alloc(e->c->scratch, string.length + 1);
    for (uint32_t i = 0; i < string.length; i++)
        text[i] = (char)string.units[i];
    return span_of(text);
}

/* [Instruction("monenter")], or with an operand, [Instruction("call", Native.Length)]. */
static void emit_instruction(Emitter *e, const InstructionAttribute *attribute,
                             const CsType *result)
{
    Opcode opcode = opcode_named(ascii_of(e, attribute->mnemonic));
    if (attribute->callee)
        emit_call(e, opcode, emit_library_method(e, attribute->callee_class, attribute->callee));
    else
        emit_with_type(e, opcode,
                       opcode_info[opcode].operand == OPERAND_TYPE ? emit_type(e, result) : NULL);
}

/* Replaces a value of the enum with its first name, or with null. */
static void emit_enum_name(Emitter *e, const CsType *type)
{
    const CsType *string = e->c->types[CS_STRING];
    uint32_t end = label_new(e);
    for (uint32_t i = 0; i < type->symbol->members.count; i++) {
        const Symbol *member = type->symbol->members.items[i];
        uint32_t next = label_new(e);
        emit(e, OP_DUP);
        emit_integer(e, CS_INT, member->value.integer);
        label_jump(e, OP_BNE, next);
        emit(e, OP_POP);
        emit_constant(e, string, compiler_string(e->c, member->name));
        label_jump(e, OP_BR, end);
        label_place(e, next);
    }
    emit(e, OP_POP);
    emit_constant(e, string, (Constant){0});
    label_place(e, end);
}

static Symbol *initializer_of(Emitter *e, const CsType *class)
{
    return symbol_first(e->c, class->symbol, compiler_name(e->c, ".cctor"));
}

/* Returns false for one of the runtime's natives, which is called like any method. */
static bool emit_extern(Emitter *e, BoundSymbol method)
{
    const CsType *owner = emit_concrete(e, method.owner);
    const InstructionAttribute *instruction = method.symbol->syntax->attributes.instruction;
    if (instruction)
        emit_instruction(e, instruction, method.symbol->type);
    else if (method.symbol == library_member(e->c, "EnumBox", "NameOf"))
        emit_enum_name(e, owner->arguments.items[0]);
    else if (method.symbol == library_member(e->c, "Statics", "RunInitializers"))
        emit_call(e, OP_CALL,
                  emit_method(e, (BoundSymbol){initializer_of(e, owner->arguments.items[0]),
                                               owner->arguments.items[0]}));
    else
        return false;
    return true;
}

/* Calls */

/* As in .NET, `callvirt` is also how a call checks its object for null. */
static bool needs_callvirt(const Expr *call)
{
    const Expr *object = call->left;
    if (!object || object->is_through_base || !cs_may_be_null(object->type))
        return false;
    return call->member.symbol->root || object->kind != EXPR_LOCAL || !object->local->is_this;
}

void emit_dispatch(Emitter *e, const Expr *call)
{
    const Symbol *symbol = call->member.symbol;
    e->place = call->place;
    if (symbol_is(symbol, IS_EXTERN) && emit_extern(e, call->member))
        return;
    for (uint32_t i = 0; symbol->role == ROLE_LOCAL_FUNCTION && i < symbol->code->captures.count;
         i++)
        emit_variable(e, OP_LDLOC, slot_of(e, symbol->code->captures.items[i]));
    emit_call(e, needs_callvirt(call) ? OP_CALLVIRT : OP_CALL, emit_method(e, call->member));
}

/* The static that holds the only object of a lambda's class. */
SIDE_TABLE(shared_closures, UNTIL_UNDO, const Type *, Variable *);

/* As in .NET, a lambda that captures nothing is the same object each time. */
static void emit_shared_closure(Emitter *e, const Type *class)
{
    Variable *cache = shared_closures_get(e->c, class);
    if (!cache) {
        cache = module_add_static(
            e->module, emit_name(e, &e->module->statics, compiler_name(e->c, "$%s", class->name)),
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
    const Type *class = emit_method(e, closure->member)->locals.items[0]->type;
    if (captures->count == 0 && !lambda->is_forwarder) {
        emit_shared_closure(e, class);
        return;
    }
    emit_with_type(e, OP_NEWOBJ, class);
    for (uint32_t i = 0; i < captures->count; i++) {
        emit(e, OP_DUP);
        emit_variable(e, OP_LDLOC, slot_of(e, captures->items[i]));
        emit_variable(e, OP_STFLD, class->fields.items[i]);
    }
}

/* Static initializers */

/* What emit_early has returned, by type initializer and owner. */
PAIR_TABLE(early_answers, UNTIL_UNDO, const Symbol *, const CsType *, const bool *);

bool emit_early(Emitter *e, BoundSymbol initializer)
{
    static const bool answers[] = {false, true};
    Compiler *c = e->c;
    const bool *known = early_answers_get(c, initializer.symbol, initializer.owner);
    if (known)
        return *known;
    bool is_early = early_statics_can_run(c, initializer.symbol);
    early_answers_put(c, initializer.symbol, initializer.owner, &answers[is_early]);
    const Method *method = is_early ? emit_method(e, initializer) : NULL;
    if (method)
        VECTOR_PUSH(c->arena, e->early_initializers, method);
    return is_early;
}

/* A static constructor must have run before any use of its class; mere initializers, only before a
 * use of a static field. */
void emit_type_check(Emitter *e, const CsType *class, bool is_for_field)
{
    class = emit_concrete(e, class);
    Symbol *initializer = initializer_of(e, class);
    bool is_inside = initializer == e->job.member.symbol && class == e->job.member.owner;
    if (!initializer || (!is_for_field && !initializer->syntax) ||
        emit_early(e, (BoundSymbol){initializer, class}) || is_inside)
        return;
    const CsType *statics =
        cs_instance(e->c, library_class(e->c, "Statics"), (CsTypes){&class, 1, 1});
    uint32_t end = label_new(e);
    emit_variable(
        e, OP_LDSFLD,
        emit_field(e, (BoundSymbol){library_member(e->c, "Statics", "AreReady"), statics}));
    label_jump(e, OP_BRTRUE, end);
    emit_call(
        e, OP_CALL,
        emit_method(e, (BoundSymbol){library_member(e->c, "Statics", "Initialize"), statics}));
    label_place(e, end);
}
