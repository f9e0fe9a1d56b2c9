/* type.c: finding the module's type for each C# type, and declaring it when it is first needed.
 *
 *     a class or a struct          a class; see struct.c
 *     an interface or a delegate   an interface; see interface.c
 *     an enum, byte, float, ...    an alias of the number type that holds it
 */
#include "bytecode/csharp/emit/emit.h"

/* A *cell* is an object whose one field holds a local; see local_needs_cell. This table has the
 * cell class for each type of local. */
SIDE_TABLE(cells, UNTIL_UNDO, const Type *, Type *);
/* The set of types that emit_note_objects has been called for. */
SIDE_TABLE(types_with_objects, UNTIL_UNDO, const CsType *, const CsType *);

const CsType *emit_concrete(Emitter *e, const CsType *type)
{
    return cs_substitute(e->c, type, e->current.member.owner)->erased;
}

static void set_full_name(Emitter *e, Type *type, const CsType *shown_as)
{
    Span full_name = span_of(cs_spell(e->c, shown_as, SPELL_CLR));
    if (!span_equals(full_name, type->name) &&
        !module_set_full_name(e->module, type, (Name){full_name, e->place}, &e->error))
        emit_fail(e);
}

Type *emit_add_class(Emitter *e, const char *name, const Type *base, const CsType *shown_as)
{
    Name unique = emit_unique_name(e, &e->module->types, name);
    Type *class = emit_checked(e, module_add_class(e->module, unique, &e->error));
    if (!module_set_base(class, base, e->place, &e->error))
        emit_fail(e);
    if (shown_as)
        set_full_name(e, class, shown_as);
    return class;
}

Variable *emit_add_field(Emitter *e, const Type *class, const char *name, const Type *type,
                         uint32_t flags)
{
    Variable *field = emit_checked(
        e, module_add_field(e->module, e->module->types.items[class->index],
                            emit_unique_name(e, &class->fields, name), type, &e->error));
    field->flags = flags;
    return field;
}

/* Types are completed from the worklist. Their fields and methods can lead to any number of other
 * types, or back to the same one. */

static void add_fields(Emitter *e)
{
    emit_add_fields(e, e->current.member.owner);
}

/* A class that has no objects needs no fields, unless some code refers to one; see emit_field. */
static void add_fields_when_needed(Emitter *e)
{
    const CsType *type = e->current.member.owner;
    emit_add_work(e, (WorkItem){add_fields, .member.owner = type, .is_second_part = true,
                                .required_class = emit_class_to_wait_for(e, type)});
}

static void add_overrides(Emitter *e)
{
    emit_add_overrides(e, e->current.member.owner);
}

static void link_type(Emitter *e)
{
    const CsType *type = e->current.member.owner;
    if (type->kind == CS_CLASS || cs_is_struct(type))
        emit_add_work(e, (WorkItem){add_overrides, .member.owner = type, .is_second_part = true,
                                    .required_class = emit_class_to_wait_for(e, type)});
    emit_link_type(e, type);
}

void emit_note_objects(Emitter *e, const CsType *type)
{
    if (types_with_objects_get(e->c, type))
        return;
    types_with_objects_put(e->c, type, type);
    emit_add_work(e, (WorkItem){link_type, .member.owner = type, .is_second_part = true});
}

/* The VM's own type for a class that is marked [BuiltIn]. A script's class may have hidden its
 * name, so the module's table of names is no use here. */
static const Type *built_in_class(Emitter *e, const Symbol *class)
{
    Type *const *type = e->module->types.items;
    while (!(*type)->name || strcmp((*type)->name, class->name) != 0)
        type++;
    return *type;
}

static const Type *add_class(Emitter *e, const CsType *type)
{
    Compiler *c = e->c;
    Display display = emit_display_of(e, type);
    bool is_box = display == DISPLAY_BOX; /* To a program, it has the type of the value in it. */
    Type *class =
        emit_add_class(e, cs_spell(c, type, SPELL_BYTECODE), emit_type(e, cs_base(c, type)),
                       is_box ? type->arguments.items[0] : type);
    class->is_interface = type->kind == CS_INTERFACE || type->kind == CS_DELEGATE;
    class->is_struct = cs_is_struct(type);
    class->display = display;
    emit_describe_class(e, class, type->symbol);
    if (!class->is_interface)
        emit_add_work(e, (WorkItem){add_fields_when_needed, .member.owner = type});
    /* A struct needs no overrides and no interfaces unless it is boxed. */
    if (!class->is_struct)
        emit_note_objects(e, type);
    return class;
}

static const Type *add_alias(Emitter *e, const CsType *type)
{
    const Type *holder =
        module_builtin(e->module, cs_kinds[cs_underlying(e->c, type)->kind].bytecode);
    Name name = emit_unique_name(e, &e->module->types, cs_spell(e->c, type, SPELL_BYTECODE));
    Type *alias = emit_checked(e, module_add_alias(e->module, name, holder, &e->error));
    set_full_name(e, alias, type);
    alias->display = emit_display_of(e, type);
    if (type->kind == CS_ENUM)
        emit_name_members(e, alias, type->symbol);
    return alias;
}

const Type *emit_type(Emitter *e, const CsType *type)
{
    type = emit_concrete(e, type);
    if (type->kind == CS_ARRAY || type->kind == CS_STRING)
        emit_note_objects(e, type);
    if (type->kind == CS_ARRAY)
        return emit_checked(
            e, module_array_of(e->module, emit_type(e, type->element), e->place, &e->error));
    if (cs_kinds[type->kind].is_in_vm)
        return module_builtin(e->module, cs_kinds[type->kind].bytecode);

    const Type *known = emitted_class(e->c, type);
    if (known)
        return known;
    known = symbol_has_attribute(type->symbol, ATTRIBUTE_BUILT_IN) ? built_in_class(e, type->symbol)
            : type->kind == CS_ENUM || cs_is_number(type)          ? add_alias(e, type)
                                                                   : add_class(e, type);
    emitted_add_class(e->c, type, known);
    return known;
}

const Type *emit_local_type(Emitter *e, const Local *local)
{
    const Type *type = emit_type(e, local->type);
    if (local_is_by_ref(local))
        return emit_checked(e, module_ref_to(e->module, type, e->place, &e->error));
    if (!local_needs_cell(local))
        return type;

    /* The local is boxed in a cell. All locals of one type share a cell class. */
    Type *cell = cells_get(e->c, type);
    if (!cell) {
        cell = emit_add_class(e, compiler_name(e->c, "$Cell<%s>", type_name(type).text),
                              module_builtin(e->module, TYPE_OBJECT), NULL);
        emit_add_field(e, cell, "$value", type, VARIABLE_GENERATED);
        cell->is_cell = true;
        cells_put(e->c, type, cell);
    }
    return cell;
}
