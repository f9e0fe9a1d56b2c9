/* call.c: emitting calls of methods and constructors.
 *
 * The checker does not box the object of a call, since a T may stand for a value or a reference.
 * If a value type has the method itself, that is called directly, with no box; the CLR calls this a
 * *constrained* call. Only a method that the type inherits needs a box.
 */
#include "bytecode/csharp/emit/emit.h"

typedef struct {
    BoundSymbol method;
    const Expr *object; /* NULL for a static method or a constructor. */
    void (*push_object)(Emitter *e, const Expr *object);
    Opcode opcode;
    bool is_exact; /* It is known that no override of the method will run in its place. */
} CallPlan;

static bool belongs_to(BoundSymbol method, const CsType *type)
{
    return method.symbol->parent == type->symbol;
}

static CallPlan plan_call(Emitter *e, const Expr *call)
{
    Compiler *c = e->c;
    const Expr *object = call->left;
    if (!object || object->is_through_base)
        return (CallPlan){call->member, object, emit_value, OP_CALL, .is_exact = true};
    BoundSymbol method = {call->member.symbol, emit_concrete(e, call->member.owner)};
    const CsType *type = emit_concrete(e, object->type);

    /* In `((I)value).M()`, a plain copy of the value will do in place of the box. */
    const CsType *inner =
        object->kind == EXPR_CONVERT ? emit_concrete(e, object->left->type) : type;
    if (type->kind == CS_INTERFACE && cs_is_value_kind(inner) && cs_is_subtype(c, inner, type) &&
        belongs_to(dispatch_target(c, inner, method), inner))
        return (CallPlan){dispatch_target(c, inner, method), object->left, emit_value, OP_CALL,
                          .is_exact = true};

    if (cs_is_value_kind(type)) {
        BoundSymbol target = dispatch_target(c, type, method);
        return belongs_to(target, type)
                   ? (CallPlan){target, object, emit_in_place, OP_CALL, .is_exact = true}
                   : (CallPlan){method, object, emit_box, OP_CALLVIRT, .is_exact = false};
    }
    if (type->kind == CS_STRING)
        method = dispatch_target(c, type, method);
    if (type->kind == CS_ARRAY && method.owner->kind == CS_INTERFACE)
        method = emit_array_member(e, type, method);

    /* As in .NET, `callvirt` both finds the override and checks the object for null. */
    bool is_this = object->kind == EXPR_LOCAL && object->local->is_this;
    return (CallPlan){method, object, emit_value,
                      is_this && !method.symbol->root ? OP_CALL : OP_CALLVIRT,
                      .is_exact = type->kind == CS_STRING};
}

void emit_arguments(Emitter *e, const Expr *call)
{
    CallPlan plan = plan_call(e, call);
    if (plan.object)
        plan.push_object(e, plan.object);
    if (plan.push_object == emit_box && plan.method.owner->kind != CS_OBJECT)
        emit_with_type(e, OP_CASTCLASS, emit_type(e, bound_class(e->c, plan.method)));
    for (uint32_t i = 0; i < call->items.count; i++)
        emit_value(e, call->items.items[i]);
}

void emit_dispatch(Emitter *e, const Expr *call)
{
    CallPlan plan = plan_call(e, call);
    const Symbol *symbol = plan.method.symbol;
    e->place = call->place;
    if (symbol_is(symbol, IS_EXTERN) && emit_intrinsic(e, plan.method))
        return;
    /* A local function takes the variables that it captures as extra arguments. */
    for (uint32_t i = 0; symbol->role == ROLE_LOCAL_FUNCTION && i < symbol->code->captures.count;
         i++)
        emit_variable(e, OP_LDLOC, symbol->code->captures.items[i]->slot);
    emit_call(e, plan.opcode, (plan.is_exact ? emit_exact_method : emit_method)(e, plan.method));
}

/* Constructors */

void emit_register_finalizer(Emitter *e, const CsType *type)
{
    if (check_has_finalizer(e->c, type)) {
        emit(e, OP_DUP);
        emit_call(e, OP_CALL, emit_library_method(e, "Finalizers", "Register"));
    }
}

void emit_new(Emitter *e, const Expr *expr)
{
    const CsType *type = emit_concrete(e, expr->type);
    Expr call = *expr;
    if (expr->type->kind == CS_PARAMETER)
        call.member = (BoundSymbol){symbol_plain_constructor(e->c, type->symbol), type};
    if (cs_is_value_kind(type))
        emit_constant(e, type, (Constant){0});
    else if (emit_type(e, type)->kind == TYPE_THREAD)
        emit_call(e, OP_CALL, emit_library_method(e, "Native", "NewThread"));
    else
        emit_allocation(e, type);

    /* This comes first because, as in .NET, an object is finalized even if its constructor
     * throws. */
    emit_register_finalizer(e, type);
    if (!call.member.symbol)
        return;
    emit(e, OP_DUP);
    emit_arguments(e, &call);
    emit_dispatch(e, &call);
}
