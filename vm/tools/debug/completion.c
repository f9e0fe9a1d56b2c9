/* completion.c: lists the words that Tab can complete.
 *
 * The words come from the tables of opcodes, directives and commands, so a new row is offered too.
 */
#include "vm/tools/debug/completion.h"

#include "vm/tools/debug/debugger.h"
#include "vm/tools/debug/directive_help.h"
#include "vm/tools/debug/native_help.h"

void completion_add_variables(Buffer *words, const Variables *variables)
{
    for (uint32_t i = 0; i < variables->count; i++)
        if (!(variables->items[i]->flags & VARIABLE_GENERATED))
            buffer_printf(words, "%s\n", variables->items[i]->name);
}

void completion_add_bytecode(Buffer *words)
{
    for (Opcode opcode = 0; opcode < OPCODE_COUNT; opcode++)
        buffer_printf(words, "%s\n", opcode_info[opcode].mnemonic);
    for (const DirectiveHelp *directive = directive_help; directive->name; directive++)
        if (opcode_named(span_of(directive->name)) == OPCODE_COUNT)
            buffer_printf(words, "%s\n", directive->name);
}

void completion_add_types(Buffer *words, const Module *module)
{
    for (uint32_t i = 0; i < module->types.count; i++) {
        const Type *type = module->types.items[i];
        if (type->name && type->kind != TYPE_NULL)
            buffer_printf(words, "%s\n", type->name);
        for (uint32_t field = 0; field < type->fields.count; field++)
            buffer_printf(words, "%s.%s\n", type->name, type->fields.items[field]->name);
    }
}

void completion_add_debugger(Buffer *words, const Module *module)
{
    for (size_t i = 0; debugger_command_name(i); i++)
        buffer_printf(words, "%s\n", debugger_command_name(i));
    buffer_add_text(words, "directives\nnatives\n");
    for (const NativeHelp *native = native_help; native->name; native++)
        buffer_printf(words, BUILTIN_PREFIX "%s\n", native->name);
    if (!module)
        return;
    completion_add_variables(words, &module->statics);
    for (uint32_t i = 0; i < module->methods.count; i++) {
        const Method *method = module->methods.items[i];
        Span name = name_as_written(method->name);
        if (!memchr(name.start, '$', name.length) || !method_is_library(method))
            buffer_printf(words, "%.*s\n", SPAN_ARGS(name));
    }
}
