/* conversion.c: emitting casts, boxing and unboxing. The emitter chooses their instructions,
 * because the checker cannot know whether a type parameter stands for a value or a reference.
 *
 * A box is a heap object, with a header of its own. What kind of object depends on the value:
 *
 *     bool, char, int, long, double   the VM's own box
 *     another number                  a Box<T> of the library, so that it keeps its type
 *     an enum                         an EnumBox<T, U>, where U is its underlying type
 *     a struct                        a copy of its hidden object
 *     a nullable value                null, or the box of its value
 */
#include "bytecode/csharp/emit/emit.h"

/* The library's class for a box of this concrete type; or NULL if it needs none. */
static const CsType *box_class(Compiler *c, const CsType *type)
{
    if (type->kind == CS_ENUM)
        return library_type(c, "EnumBox",
                            (CsTypes){(const CsType *[]){type, cs_underlying(c, type)}, 2, 2});
    return cs_is_number(type) && !cs_kinds[type->kind].is_in_vm
               ? library_type(c, "Box", ONE_TYPE(type))
               : NULL;
}

/* Calls the static method of this name in an instance of a generic class of the library. */
static void call_member(Emitter *e, const CsType *class, const char *name)
{
    emit_call(e, OP_CALL, emit_library_generic(e, class->symbol->name, name, class->arguments));
}

void emit_box(Emitter *e, const Expr *value)
{
    const CsType *type = emit_concrete(e, value->type);
    bool is_struct = cs_is_struct(type);
    const CsType *class = cs_nullable_value(e->c, type) ? type : box_class(e->c, type);
    Place place = e->place;
    emit_for_reading(e, value);
    e->place = place;
    if (class) {
        call_member(e, class, "Wrap");
        return;
    }
    if (is_struct)
        emit_copy(e, type);
    else
        emit(e, OP_BOX);
    emit_note_objects(e, type);
}

static void emit_unbox(Emitter *e, const CsType *type)
{
    Compiler *c = e->c;
    const CsType *class = cs_nullable_value(c, type) ? type : box_class(c, type);
    /* .NET can unbox an enum as its underlying type, and the other way round. */
    bool may_meet_enum =
        cs_is_integer(type) && c->has_enums && !method_is_library(e->current.method);
    if (type->kind == CS_ENUM || may_meet_enum) {
        emit_call(e, OP_CALL,
                  emit_library_generic(e, "Enum", "Unwrap", ONE_TYPE(cs_underlying(c, type))));
    } else if (class) {
        call_member(e, class, "Unwrap");
    } else if (cs_is_struct(type)) {
        emit_with_type(e, OP_CASTCLASS, emit_type(e, type));
        emit_copy(e, type);
    } else {
        emit_with_type(e, OP_UNBOX, emit_type(e, type));
    }
}

void emit_conversion(Emitter *e, const Expr *conversion)
{
    const CsType *from = emit_concrete(e, conversion->left->type);
    const CsType *to = emit_concrete(e, conversion->type);
    bool is_boxing = cs_is_value_kind(from) && !cs_is_value_kind(to);
    (is_boxing ? emit_box : emit_value)(e, conversion->left);
    e->place = conversion->place;
    if (from == to || to->kind == CS_OBJECT)
        return;

    const Type *wanted = type_without_alias(emit_type(e, to));
    if (!cs_is_value_kind(to)) {
        /* The verifier checks a store against the type that it sees for the array. */
        if (is_boxing || conversion->is_checked || to->kind == CS_ARRAY)
            emit_with_type(e, OP_CASTCLASS, wanted);
    } else if (!cs_is_value_kind(from)) {
        emit_unbox(e, to);
    } else if (type_without_alias(emit_type(e, from)) != wanted) {
        emit_with_type(e, OP_CONV, wanted);
    }
}

bool emit_type_test(Emitter *e, const Expr *test)
{
    const CsType *type = cs_without_nullable(e->c, emit_concrete(e, test->member.owner));
    const CsType *class = box_class(e->c, type);
    const Type *wanted = emit_type(e, class ? class : type);
    emit_value(e, test->left);
    e->place = test->place;
    emit_with_type(e, type_is_value(wanted) ? OP_ISBOX : OP_ISINST, wanted);
    return type_is_value(wanted);
}
