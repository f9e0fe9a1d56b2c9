/* from_bytecode.c: letting C# at a prompt use the statics and methods that bytecode declared.
 * They become statics of the hidden class Compiler.prompt, as those declared in C# there do. */
#include "bytecode/csharp/symbols/symbol.h"

Symbol *prompt_add_static(Compiler *c, Symbol *member, const Imports *imports)
{
    member->modifiers = (member->modifiers & (IS_VOLATILE | IS_ASYNC)) | IS_PUBLIC | IS_STATIC;
    member->imports = imports;
    VECTOR_PUSH(c->arena, c->prompt->members, member);
    symbol_enter(c, member);
    return member;
}

/* The C# type for a type of the bytecode. A ref gives the type that it points to. */
static const CsType *import_type(Compiler *c, const Type *type)
{
    static const CsKind kinds[] = {
        [TYPE_VOID] = CS_VOID,     [TYPE_BOOL] = CS_BOOL,    [TYPE_CHAR] = CS_CHAR,
        [TYPE_INT] = CS_INT,       [TYPE_LONG] = CS_LONG,    [TYPE_DOUBLE] = CS_DOUBLE,
        [TYPE_OBJECT] = CS_OBJECT, [TYPE_STRING] = CS_STRING};
    if (emitted_source_type(c, type))
        return emitted_source_type(c, type);
    if (type->kind <= TYPE_STRING) /* An alias has the kind of its underlying type. */
        return c->types[kinds[type->kind]];
    if (type->element)
        return type->kind == TYPE_ARRAY ? cs_array(c, import_type(c, type->element))
                                        : import_type(c, type->element);
    if (!type_is_declared_class(type))
        return library_class(c, type->clr_name, 0)->type;
    /* A class that bytecode declared gets no members, so C# can only pass its objects around. */
    Symbol *class = declare_hidden_class(c, type->name, c->prompt_imports);
    class->base = import_type(c, type->base);
    class->resolution = RESOLVED;
    emitted_add_class(c, class->type, type);
    return class->type;
}

Symbol *prompt_import(Compiler *c, const char *name)
{
    const Variable *variable = module_find_static(c->module, (Name){.text = span_of(name)}, NULL);
    const Method *method =
        variable ? NULL : module_find_method(c->module, (Name){.text = span_of(name)}, NULL);
    if (!variable && !method)
        return NULL;
    Symbol *symbol =
        symbol_new(c, variable ? SYMBOL_FIELD : SYMBOL_METHOD, c->prompt, name, PLACE_START);
    symbol->type = import_type(c, variable ? variable->type : method->result);
    symbol->resolution = RESOLVED;
    for (uint32_t i = 0; method && i < method->parameter_count; i++) {
        const Variable *parameter = method->locals.items[i];
        VECTOR_PUSH(
            c->arena, symbol->parameters,
            local_new(c, symbol, parameter->name, import_type(c, parameter->type), PLACE_START));
        VECTOR_LAST(symbol->parameters)->modifiers = parameter->type->kind == TYPE_REF ? IS_REF : 0;
    }
    BoundSymbol member = {symbol, c->prompt->type};
    if (variable)
        emitted_add_field(c, member, variable);
    else
        emitted_add_method(c, member, method);
    return prompt_add_static(c, symbol, c->prompt_imports);
}
