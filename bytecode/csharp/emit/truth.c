/* truth.c: finding the conditions whose value follows from the type arguments.
 *
 * Each copy of a generic method knows what T is. In the copy for int, `item == null` is false and
 * `item is IEquatable<T>` is true. Leaving such tests out saves boxing the value, as it does in the
 * CLR's JIT.
 *
 * The library can also ask the compiler a question, by calling a method such as Native.IsStruct<T>
 * or Native.IsExplored. truth_of_call gives the answers.
 */
#include "bytecode/csharp/emit/emit.h"

static Truth truth_of(bool value)
{
    return value ? TRUTH_TRUE : TRUTH_FALSE;
}

/* If the expression boxes a local that cannot be null, gives the local's type; otherwise NULL. */
static const CsType *boxed_local_type(Emitter *e, const Expr *expr)
{
    if (!expr_is_upcast(expr) || expr->left->kind != EXPR_LOCAL)
        return NULL;
    const CsType *type = emit_concrete(e, expr->left->type);
    return cs_is_value_kind(type) && !cs_nullable_value(e->c, type) ? type : NULL;
}

static bool overrides(Compiler *c, Symbol *class, const char *name)
{
    const Symbol *member = symbol_first(c, class, compiler_name(c, "%s", name));
    return member && symbol_is(member, IS_OVERRIDE);
}

/* It does if some exception class overrides Message or ToString. At a prompt, a later line may
 * declare such a class. */
bool emit_describes_unhandled(Emitter *e)
{
    Compiler *c = e->c;
    bool is_needed = c->mode != CSHARP_PROGRAM;
    for (uint32_t i = 0; i < c->new_classes.count && !is_needed; i++) {
        Symbol *class = c->new_classes.items[i];
        is_needed = cs_ancestor(c, class->type, library_class(c, "Exception", 0)) &&
                    (overrides(c, class, "Message") || overrides(c, class, "ToString"));
    }
    return is_needed;
}

static Truth truth_of_call(Emitter *e, BoundSymbol method)
{
    if (!symbol_is(method.symbol, IS_EXTERN) ||
        method.symbol->parent != library_class(e->c, "Native", 0))
        return TRUTH_UNKNOWN;
    const char *name = method.symbol->name;
    if (strcmp(name, "IsExplored") == 0)
        return e->c->is_for_plain_run ? TRUTH_FALSE : TRUTH_UNKNOWN;
    if (strcmp(name, "IsStruct") == 0)
        return truth_of(emit_is_struct(e, method.owner->arguments.items[0]));
    if (strcmp(name, "IsNullable") == 0)
        return truth_of(
            cs_nullable_value(e->c, emit_concrete(e, method.owner->arguments.items[0])));
    if (strcmp(name, "IsSubtype") == 0) {
        CsTypes types = emit_concrete(e, method.owner)->arguments;
        return truth_of(cs_is_subtype(e->c, types.items[0], types.items[1]));
    }
    if (strcmp(name, "HasPlainConstructor") == 0)
        return truth_of(
            cs_can_be_made_with_new(e->c, emit_concrete(e, method.owner->arguments.items[0])));
    /* At a prompt, a later line may name the class. */
    if (strcmp(name, "ProgramNames") == 0)
        return truth_of(e->c->mode != CSHARP_PROGRAM ||
                        method.owner->arguments.items[0]->symbol->is_named_by_program);
    if (strcmp(name, "DescribesUnhandled") == 0)
        return truth_of(emit_describes_unhandled(e));
    return TRUTH_UNKNOWN;
}

static Truth truth_of_operation(Emitter *e, const Expr *operation)
{
    if (operation->opcode == OP_NOT) {
        Truth operand = emit_known_truth(e, operation->left);
        return operand ? truth_of(operand == TRUTH_FALSE) : TRUTH_UNKNOWN;
    }
    bool is_test_for_null = (operation->opcode == OP_CEQ || operation->opcode == OP_CNE) &&
                            operation->right->kind == EXPR_CONSTANT;
    return is_test_for_null && boxed_local_type(e, operation->left)
               ? truth_of(operation->opcode == OP_CNE)
               : TRUTH_UNKNOWN;
}

Truth emit_known_truth(Emitter *e, const Expr *condition)
{
    if (condition->type->kind != CS_BOOL)
        return TRUTH_UNKNOWN;
    switch (condition->kind) {
    case EXPR_CONSTANT:
        return truth_of(condition->value.integer != 0);
    case EXPR_CALL:
        return truth_of_call(e, condition->member);
    case EXPR_OPERATION:
        return truth_of_operation(e, condition);
    case EXPR_AND:
    case EXPR_OR: {
        Truth left = emit_known_truth(e, condition->left);
        return !left || left == truth_of(condition->kind == EXPR_OR)
                   ? left
                   : emit_known_truth(e, condition->right);
    }
    case EXPR_LET:
        return condition->left->kind == EXPR_LOCAL ? emit_known_truth(e, condition->right)
                                                   : TRUTH_UNKNOWN;
    case EXPR_IS: {
        const CsType *type = boxed_local_type(e, condition->left);
        const CsType *wanted = cs_without_nullable(e->c, emit_concrete(e, condition->member.owner));
        return type ? truth_of(cs_is_subtype(e->c, type, wanted)) : TRUTH_UNKNOWN;
    }
    default:
        return TRUTH_UNKNOWN;
    }
}

/* All of the program's own code is kept, for listings and breakpoints. */
Truth emit_known_branch(Emitter *e, const Expr *condition)
{
    const Symbol *function = e->current.member.symbol;
    return function->imports->is_library ? emit_known_truth(e, condition) : TRUTH_UNKNOWN;
}
