/* emitted.c: which declaration in the module stands for each C# class and member.
 *
 * The emitter records what it declares. from_bytecode.c records the symbols that it makes for what
 * bytecode has declared. Every entry is undone along with its declaration.
 */
#include "bytecode/csharp/symbols/symbol.h"

SIDE_TABLE(classes, UNTIL_UNDO, const CsType *, const Type *);
SIDE_TABLE(source_types, UNTIL_UNDO, const Type *, const CsType *);
PAIR_TABLE(methods, UNTIL_UNDO, const Symbol *, const CsType *, const Method *);
PAIR_TABLE(fields, UNTIL_UNDO, const Symbol *, const CsType *, const Variable *);

const Type *emitted_class(const Compiler *c, const CsType *type)
{
    return classes_get(c, type);
}

const CsType *emitted_source_type(const Compiler *c, const Type *class)
{
    return source_types_get(c, class);
}

const Method *emitted_method(const Compiler *c, BoundSymbol member)
{
    return methods_get(c, member.symbol, member.owner);
}

const Variable *emitted_field(const Compiler *c, BoundSymbol member)
{
    return fields_get(c, member.symbol, member.owner);
}

void emitted_add_class(Compiler *c, const CsType *type, const Type *class)
{
    classes_put(c, type, class);
    source_types_put(c, class, type);
}

void emitted_add_method(Compiler *c, BoundSymbol member, const Method *method)
{
    methods_put(c, member.symbol, member.owner, method);
}

void emitted_add_field(Compiler *c, BoundSymbol member, const Variable *field)
{
    fields_put(c, member.symbol, member.owner, field);
}
