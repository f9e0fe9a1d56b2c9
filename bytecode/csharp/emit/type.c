/* type.c: finding the module's type for each C# type, and declaring it when it is first needed. */
#include "bytecode/csharp/emit/emit.h"

/* A *cell* is an object whose one field holds a local; see local_needs_cell. This table has the
 * cell class for each type of local. */
SIDE_TABLE(cells, UNTIL_UNDO, const Type *, Type *);

const CsType *emit_concrete(Emitter *e, const CsType *type)
{
    return cs_substitute(e->c, type, e->current.member.owner);
}

const CsType *emit_enum_box(Emitter *e, const CsType *type)
{
    return cs_instance(e->c, library_class(e->c, "EnumBox"), (CsTypes){&type, 1, 1});
}

Type *emit_add_class(Emitter *e, const char *name, const Type *base, const CsType *shown_as)
{
    Name unique = emit_unique_name(e, &e->module->types, name);
    Type *class = emit_checked(e, module_add_class(e->module, unique, &e->error));
    Span full_name = span_of(shown_as ? cs_spell(e->c, shown_as, SPELL_CLR) : class->name);
    if (!module_set_base(class, base, e->place, &e->error) ||
        (!span_equals(full_name, class->name) &&
         !module_set_full_name(e->module, class, (Name){full_name, e->place}, &e->error)))
        emit_fail(e);
    return class;
}

/* Returns the module's class for a C# class, and declares it if it is new. The type must be
 * *concrete*: emit_concrete has replaced its type parameters. */
static const Type *class_for(Emitter *e, const CsType *type)
{
    Compiler *c = e->c;
    const Type *class = emitted_class(c, type);
    if (class)
        return class;
    if (symbol_has_attribute(type->symbol, ATTRIBUTE_BUILT_IN)) {
        class = module_find_type(e->module, (Name){.text = span_of(type->symbol->name)}, NULL);
    } else {
        const CsType *shown_as =
            type->symbol == library_class(c, "EnumBox") ? type->arguments.items[0] : type;
        class = emit_add_class(e, cs_spell(c, type, SPELL_BYTECODE), emit_type(e, cs_base(c, type)),
                               shown_as);
        /* The fields are left to the worklist. Their types can lead to any number of other classes,
         * or back to this one. */
        emit_add_work(e, (BoundSymbol){.owner = type}, NULL);
    }
    emitted_add_class(c, type, class);
    return class;
}

const Type *emit_type(Emitter *e, const CsType *type)
{
    type = emit_concrete(e, type);
    if (type->kind == CS_ARRAY)
        return emit_checked(
            e, module_array_of(e->module, emit_type(e, type->element), e->place, &e->error));
    return type->kind == CS_CLASS ? class_for(e, type)
                                  : module_builtin(e->module, cs_kinds[type->kind].bytecode);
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
        Variable *field =
            emit_checked(e, module_add_field(e->module, cell, (Name){span_of("$value"), e->place},
                                             type, &e->error));
        field->flags = VARIABLE_GENERATED;
        cell->is_cell = true;
        cells_put(e->c, type, cell);
    }
    return cell;
}
