/* call.c: emitting calls, and the code that makes a delegate from a lambda. A call of one of the
 * library's extern methods is usually replaced by a single instruction (an intrinsic). */
#include "bytecode/csharp/emit/emit.h"

void emit_arguments(Emitter *e, const Expr *call)
{
    if (call->left)
        emit_value(e, call->left);
    for (uint32_t i = 0; i < call->items.count; i++)
        emit_value(e, call->items.items[i]);
}

/* The library's extern methods */

/* Converts a string constant, which is UTF-16, to C text. It must hold only ASCII. */
static Span ascii_of(Emitter *e, Constant string)
{
    char *text = arena_alloc(e->c->scratch, string.length + 1);
    for (uint32_t i = 0; i < string.length; i++)
        text[i] = (char)string.units[i];
    return span_of(text);
}

/* Emits the instruction that an attribute names: [Instruction("monenter")], or with a method as its
 * operand, [Instruction("call", Native.Length)]. If the instruction needs a type as its operand, it
 * gets `result`, which is the result type of the extern method. */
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

/* Emits code that pops a value of the enum, and pushes the name of the first member that has that
 * value, or null if none has. */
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

/* Emits the code that stands for a call of an extern method. Returns false, having emitted nothing,
 * if the method is one of the runtime's builtins, which are called like any other method. */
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
                  emit_method(e, (BoundSymbol){emit_initializer_of(e, owner->arguments.items[0]),
                                               owner->arguments.items[0]}));
    else
        return false;
    return true;
}

/* Calls */

/* As in .NET, `callvirt` both finds the override and checks the object for null. So a call with an
 * object can do without it only if the object is `base`, a value, or `this` with a method that is
 * not virtual. */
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
    /* A local function takes the variables that it captures as extra arguments. */
    for (uint32_t i = 0; symbol->role == ROLE_LOCAL_FUNCTION && i < symbol->code->captures.count;
         i++)
        emit_variable(e, OP_LDLOC, slot_of(e, symbol->code->captures.items[i]));
    emit_call(e, needs_callvirt(call) ? OP_CALLVIRT : OP_CALL, emit_method(e, call->member));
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
