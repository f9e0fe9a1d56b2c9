/* format_1.c: working out the flags that version 1 of the .sbc format does not store. They are
 * the MethodFlag and VariableFlag bits and Type.is_cell, which only the tools use.
 *
 * syncvm 0.1.0 recognised its compiler's and its library's declarations by their names. This is the
 * only place that still does, and the names here are those of that release.
 */
#include "bytecode/binary/sbc.h"

#include <string.h>

static bool starts_with(const char *text, const char *prefix)
{
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

static bool is_delegate(const Type *class)
{
    for (; class; class = class->base)
        if (class->full_name && strcmp(class->full_name, "System.Delegate") == 0)
            return true;
    return false;
}

static void infer_variables(const Variables *list, uint32_t first, uint32_t common_flags)
{
    for (uint32_t i = first; i < list->count; i++)
        list->items[i]->flags =
            common_flags | (*list->items[i]->name == '$' ? VARIABLE_GENERATED : 0);
}

static void infer_class(Type *class)
{
    const Variables *fields = &class->fields;
    infer_variables(fields, 0, is_delegate(class) ? VARIABLE_INTERNAL : 0);
    class->is_cell = *class->name == '$' && fields->count == 1 && *fields->items[0]->name == '$';
}

/* The library's Statics<T> had two statics. A program may have a generic class of that name too. */
static bool is_initialization_state(const char *name)
{
    Span member = name_without_class(name);
    return starts_with(name, "Statics<") &&
           (span_equals(member, "AreReady") || span_equals(member, "initializer"));
}

static void infer_method(Method *method)
{
    infer_variables(&method->locals, 0, 0);
    for (uint32_t i = 0; i < method->locals.count; i++)
        if (starts_with(method->locals.items[i]->name, "$lock"))
            method->locals.items[i]->flags |= VARIABLE_LOCK_OBJECT;
    if (!starts_with(method->file, "<library>/"))
        return;
    method->flags = METHOD_IN_LIBRARY;
    if (strcmp(method->file, "<library>/Monitor.cs") == 0)
        method->flags |= METHOD_ACTS_FOR_CALLER | METHOD_TIMES_WAITS;
    if (starts_with(method->name, "Random."))
        method->flags |= METHOD_SEEDS_RANDOM;
}

/* The last thing that a generated `main` did before its `ret` was to call Main. */
static void infer_main(Module *module)
{
    const Method *entry = module_entry(module);
    if (!entry || !method_is_library(entry) || entry->length < 2)
        return;
    const Instruction *call = &entry->code[entry->length - 2];
    if (call->opcode == OP_CALL)
        module->methods.items[call->method->index]->flags |= METHOD_IS_MAIN;
}

void format_1_infer_flags(Module *module)
{
    ModuleMark first = module->file_start;
    for (uint32_t i = first.types; i < module->types.count; i++)
        if (type_is_declared_class(module->types.items[i]))
            infer_class(module->types.items[i]);
    infer_variables(&module->statics, first.statics, 0);
    for (uint32_t i = first.statics; i < module->statics.count; i++) {
        Variable *variable = module->statics.items[i];
        if (variable->flags || is_initialization_state(variable->name))
            variable->flags |= VARIABLE_INTERNAL;
    }
    for (uint32_t i = first.methods; i < module->methods.count; i++)
        infer_method(module->methods.items[i]);
    infer_main(module);
}
