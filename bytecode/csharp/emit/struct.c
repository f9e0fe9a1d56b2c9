/* struct.c: making and copying structs.
 *
 * The VM has no structs. Each variable of a struct type owns a *hidden object*, and reading the
 * variable copies that object. Assigning to a field, an element, a static or a ref copies into the
 * object that is there, one field at a time. So a race can tear a struct, as it can in .NET.
 *
 *     Point b = a;   becomes  b = Point.$Copy(a);
 *     line.End = b;  becomes  Point.$Assign(line.End, b);
 *
 * A hidden object is never null: it is made along with the object, the array or the cell that has
 * the variable, or for a static, when the program starts. A boxed struct is just one more copy.
 */
#include "bytecode/csharp/emit/emit.h"

/* The generated methods of each type, by their interned names. */
PAIR_TABLE(helpers, UNTIL_UNDO, const CsType *, const char *, Method *);

bool emit_is_struct(Emitter *e, const CsType *type)
{
    return cs_may_be_struct(type) && cs_is_struct(emit_concrete(e, type));
}

/* Assigning to a plain local gives it another hidden object, and leaves the old one as it is. */
bool emit_is_immutable(Emitter *e, const Expr *expr)
{
    return expr_is_plain_local(expr) && !expr->local->is_this && !expr->local->is_alias &&
           symbol_is(emit_concrete(e, expr->type)->symbol, IS_READONLY);
}

/* The instance fields of a concrete type, with those that it inherits. */
static BoundSymbols fields_of(Emitter *e, const CsType *type)
{
    BoundSymbols fields = {0};
    for (; type->kind != CS_OBJECT; type = cs_base(e->c, type)) {
        declare_fields(e->c, type->symbol);
        for (uint32_t i = 0; i < type->symbol->members.count; i++) {
            Symbol *member = type->symbol->members.items[i];
            if (member->kind != SYMBOL_FIELD || symbol_is(member, IS_STATIC))
                continue;
            resolve(e->c, member);
            VECTOR_PUSH(e->c->scratch, fields, (BoundSymbol){member, type});
        }
    }
    return fields;
}

/* The bodies of the generated methods. The type is the owner of the current item. */

static void emit_new_body(Emitter *e)
{
    emit_with_type(e, OP_NEWOBJ, emit_type(e, e->current.member.owner));
    emit_fill_fields(e, e->current.member.owner);
    emit(e, OP_RET);
}

static void emit_copy_body(Emitter *e)
{
    const CsType *type = e->current.member.owner;
    BoundSymbols fields = fields_of(e, type);
    emit_with_type(e, OP_NEWOBJ, emit_type(e, type));
    for (uint32_t i = 0; i < fields.count; i++) {
        emit(e, OP_DUP);
        emit_variable(e, OP_LDLOC, e->current.method->locals.items[0]);
        emit_variable(e, OP_LDFLD, emit_field(e, fields.items[i]));
        emit_copy(e, bound_type(e->c, fields.items[i]));
        emit_variable(e, OP_STFLD, emit_field(e, fields.items[i]));
    }
    emit_register_finalizer(e, type);
    emit(e, OP_RET);
}

static void emit_assign_body(Emitter *e)
{
    BoundSymbols fields = fields_of(e, e->current.member.owner);
    for (uint32_t i = 0; i < fields.count; i++) {
        const Variable *field = emit_field(e, fields.items[i]);
        emit_variable(e, OP_LDLOC, e->current.method->locals.items[0]);
        if (field->type->is_struct)
            emit_variable(e, OP_LDFLD, field);
        emit_variable(e, OP_LDLOC, e->current.method->locals.items[1]);
        emit_variable(e, OP_LDFLD, field);
        if (field->type->is_struct)
            emit_copy_into(e, bound_type(e->c, fields.items[i]));
        else
            emit_variable(e, OP_STFLD, field);
    }
    emit(e, OP_RET);
}

/* Returns the type's generated method of this name, and declares it if it is new. Its parameters
 * are of that type, and so is its result, unless `result` gives another. */
static Method *helper(Emitter *e, const CsType *type, const char *name, uint32_t parameter_count,
                      const Type *result, void (*emit_body)(Emitter *e))
{
    type = emit_concrete(e, type);
    name = compiler_intern(e->c, span_of(name));
    Method *method = helpers_get(e->c, type, name);
    if (method)
        return method;
    const Type *class = emit_type(e, type);
    method = emit_add_generated_method(e, compiler_name(e->c, "%s.%s", class->name, name),
                                       result ? result : class);
    method->flags |= METHOD_ACTS_FOR_CALLER;
    for (uint32_t i = 0; i < parameter_count; i++)
        emit_add_parameter(e, method, i + 1 < parameter_count ? "target" : "source", class,
                           VARIABLE_GENERATED);
    helpers_put(e->c, type, name, method);
    emit_add_work(e, (WorkItem){emit_body, .member.owner = type, .method = method});
    return method;
}

/* Making */

void emit_fill_fields(Emitter *e, const CsType *type)
{
    BoundSymbols fields = fields_of(e, emit_concrete(e, type));
    for (uint32_t i = 0; i < fields.count; i++) {
        const CsType *held = bound_type(e->c, fields.items[i]);
        if (!cs_is_struct(held))
            continue;
        emit(e, OP_DUP);
        emit_allocation(e, held);
        emit_variable(e, OP_STFLD, emit_field(e, fields.items[i]));
    }
}

void emit_allocation(Emitter *e, const CsType *type)
{
    BoundSymbols fields = fields_of(e, emit_concrete(e, type));
    bool has_structs = false;
    for (uint32_t i = 0; i < fields.count; i++)
        has_structs |= cs_is_struct(bound_type(e->c, fields.items[i]));
    if (has_structs)
        emit_call(e, OP_CALL, helper(e, type, "$New", 0, NULL, emit_new_body));
    else
        emit_with_type(e, OP_NEWOBJ, emit_type(e, type));
}

void emit_add_struct_static(Emitter *e, const Variable *variable, const CsType *type)
{
    StructStatic entry = {variable, helper(e, type, "$New", 0, NULL, emit_new_body)};
    VECTOR_PUSH(e->c->arena, e->struct_statics, entry);
}

/* Copying */

void emit_copy(Emitter *e, const CsType *type)
{
    if (emit_is_struct(e, type))
        emit_call(e, OP_CALL, helper(e, type, "$Copy", 1, NULL, emit_copy_body));
}

void emit_copy_into(Emitter *e, const CsType *type)
{
    emit_call(
        e, OP_CALL,
        helper(e, type, "$Assign", 2, module_builtin(e->module, TYPE_VOID), emit_assign_body));
}

void emit_add_clone_method(Emitter *e, const CsType *class, const Method *root)
{
    Method *method = helper(e, class, "$Clone", 1, root->result, emit_copy_body);
    if (!method->root && !module_set_root(e->module, method, root, &e->error))
        emit_fail(e);
}
