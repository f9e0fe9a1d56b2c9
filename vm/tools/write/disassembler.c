/* disassembler.c: writing a module as a .sasm script, laid out as a person would type it. */
#include "vm/tools/write/disassembler.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "bytecode/csharp/common/words.h"
#include "bytecode/support/escape.h"
#include "bytecode/support/number.h"
#include "bytecode/support/source.h"
#include "bytecode/support/unicode.h"

#define INDENT 4 /* Code starts two of these in, and goes one further for each .try. */

#define LONGEST_QUOTE 200 /* In bytes. One source line may be quoted many times over. */

static bool is_too_long(const Buffer *out)
{
    return out->length > SOURCE_MAX_BYTES;
}

static void write_variable(Buffer *out, const Variable *variable)
{
    buffer_printf(out, "%s%s %s", variable->is_volatile ? "volatile " : "",
                  type_name(variable->type).text, variable->name);
}

static void write_variable_lines(Buffer *out, const char *directive, const Variables *list,
                                 uint32_t first)
{
    for (uint32_t i = first; i < list->count; i++) {
        buffer_add_text(out, directive);
        write_variable(out, list->items[i]);
        buffer_add_char(out, '\n');
    }
}

void literal_write(Buffer *out, const Instruction *instruction)
{
    size_t start = out->length;
    switch (instruction->type->kind) {
    case TYPE_BOOL:
        buffer_add_text(out, instruction->integer ? "true" : "false");
        break;
    case TYPE_CHAR:
        escape_write_quoted(out, &(uint16_t){(uint16_t)instruction->integer}, 1, '\'');
        break;
    case TYPE_STRING:
        escape_write_quoted(out, instruction->literal->units, instruction->literal->length, '"');
        break;
    case TYPE_DOUBLE:
        number_write_double(out, instruction->real);
        if (isfinite(instruction->real) && !strpbrk(buffer_text(out) + start, ".E"))
            buffer_add_text(out, ".0"); /* Or it would be read as an int. */
        break;
    default:
        buffer_printf(out, "%" PRId64 "%s", instruction->integer,
                      instruction->type->kind == TYPE_LONG ? "L" : "");
    }
}

void disassemble_instruction(Buffer *out, const Instruction *instruction)
{
    const OpcodeInfo *info = &opcode_info[instruction->opcode];
    buffer_add_text(out, info->mnemonic);
    if (info->operand == OPERAND_NONE ||
        (info->operand == OPERAND_MESSAGE && !instruction->literal))
        return;
    buffer_add_char(out, ' ');
    switch (info->operand) {
    case OPERAND_LOCAL:
    case OPERAND_STATIC:
        buffer_add_text(out, instruction->variable->name);
        break;
    case OPERAND_FIELD:
        buffer_printf(out, "%s.%s", instruction->type->name, instruction->variable->name);
        break;
    case OPERAND_TYPE:
        buffer_add_text(out, type_name(instruction->type).text);
        break;
    case OPERAND_METHOD:
        buffer_add_text(out, instruction->method->name);
        break;
    case OPERAND_LABEL:
        buffer_printf(out, "L%u", instruction->target);
        break;
    default:
        literal_write(out, instruction);
    }
}

Span disassemble_line_text(const Source *source, uint32_t number)
{
    if (!source || number == 0)
        return (Span){0};
    bool is_indexed = number <= source->lines.count;
    const char *at = source->text.start + (is_indexed ? source->lines.items[number - 1] : 0);
    const char *end = source->text.start + source->text.length;
    for (uint32_t line = is_indexed ? number : 1; at < end; line++) {
        const char *newline = memchr(at, '\n', (size_t)(end - at));
        const char *next = newline ? newline + 1 : end;
        if (line == number)
            return span_trimmed((Span){at, (size_t)(next - at)});
        at = next;
    }
    return (Span){0};
}

void disassemble_source_line(Buffer *out, const Method *method, uint32_t number, int indent)
{
    Span line = disassemble_line_text(method->source, number);
    if (!line.start)
        return;
    const char *end = line.start + line.length;
    buffer_printf(out, "%*s; %u: ", indent, "", number);
    const char *at = line.start;
    while (at < end && at < line.start + LONGEST_QUOTE) {
        uint32_t c = utf8_next(&at, end);
        utf8_add(out, c == '\t' ? ' ' : unicode_is_hidden(c) ? UNICODE_REPLACEMENT : c);
    }
    buffer_add_text(out, at < end ? "...\n" : "\n");
}

bool *disassemble_find_labels(const Method *method)
{
    bool *has_label = calloc(method->length, sizeof *has_label);
    for (uint32_t i = 0; has_label && i < method->length; i++)
        if (opcode_info[method->code[i].opcode].operand == OPERAND_LABEL)
            has_label[method->code[i].target] = true;
    return has_label;
}

uint32_t disassemble_depth(const Instruction *instruction)
{
    return instruction->part ? instruction->part->nesting - opcode_ends_part(instruction->opcode)
                             : 0;
}

static void write_code(Buffer *out, const Method *method, int indent)
{
    bool *has_label = disassemble_find_labels(method);
    if (!has_label) {
        out->failed = true;
        return;
    }
    for (uint32_t i = 0; i < method->length && !is_too_long(out); i++) {
        const Instruction *instruction = &method->code[i];
        if (indent && (i == 0 || instruction->place.line != instruction[-1].place.line))
            disassemble_source_line(out, method, instruction->place.line, indent);
        size_t line_start = out->length;
        if (has_label[i])
            buffer_printf(out, "L%u:", i);
        if (i == method->length - 1) {
            buffer_add_text(out, has_label[i] ? "\n.end\n" : ".end\n");
            break;
        }
        int gap =
            indent * (int)(2 + disassemble_depth(instruction)) - (int)(out->length - line_start);
        buffer_printf(out, "%*s", gap > 0 ? gap : has_label[i], "");
        disassemble_instruction(out, instruction);
        buffer_add_char(out, '\n');
    }
    free(has_label);
}

void disassemble_signature(Buffer *out, const Method *method)
{
    buffer_printf(out, "%s %s(", type_name(method->result).text, method->name);
    for (uint32_t i = 0; i < method->parameter_count; i++) {
        buffer_add_text(out, i > 0 ? ", " : "");
        write_variable(out, method->locals.items[i]);
    }
    buffer_add_text(out, method->root == method ? ") virtual" : ")");
    if (method->root && method->root != method)
        buffer_printf(out, " override %s", method->root->name);
}

static void write_method(Buffer *out, const Method *method, int indent)
{
    buffer_add_text(out, method_is_native(method) ? ".native " : ".method ");
    disassemble_signature(out, method);
    if (method->source && method_is_library(method) && method->place.line && indent)
        buffer_printf(out, " ; %s", method->file);
    buffer_add_char(out, '\n');
    write_variable_lines(out, indent ? "        .local " : ".local ", &method->locals,
                         method->parameter_count);
    if (!method_is_native(method))
        write_code(out, method, indent);
}

/* Writes a class, an interface or an alias. */
static void write_type(Buffer *out, const Type *type)
{
    const Type *base = type->underlying ? type->underlying : type->base;
    const char *directive = type->underlying     ? "alias"
                            : type->is_interface ? "interface"
                            : type->is_struct    ? "struct"
                                                 : "class";
    buffer_printf(out, ".%s %s", directive, type->name);
    if (base->kind != TYPE_OBJECT)
        buffer_printf(out, " : %s", base->name);
    if (type->full_name)
        buffer_printf(out, " \"%s\"", type->full_name);
    buffer_add_char(out, '\n');
    write_variable_lines(out, "    .field ", &type->fields, 0);
    buffer_add_text(out, type->underlying ? "\n" : ".end\n\n");
}

static void write_implement_lines(Buffer *out, const Module *module)
{
    for (uint32_t i = 0; i < module->conformances.count; i++) {
        const Conformance *pair = module->conformances.items[i];
        if (!pair->is_implied)
            buffer_printf(out, ".implement %s : %s\n", type_name(pair->type).text,
                          pair->interface->name);
    }
    for (uint32_t i = 0; i < module->implementations.count; i++) {
        const Implementation *entry = module->implementations.items[i];
        buffer_printf(out, ".implement %s : %s with %s\n", type_name(entry->type).text,
                      entry->interface_method->name, entry->method->name);
    }
    buffer_add_text(out, module->conformances.count > 0 ? "\n" : "");
}

/* An `indent` of 0 asks for compact text, with no comments and with the code not indented. */
static bool write_module(Buffer *out, const Module *module, int indent)
{
    for (uint32_t i = 0; i < module->types.count; i++)
        if (module->types.items[i]->underlying)
            write_type(out, module->types.items[i]);
    for (uint32_t i = 0; i < module->types.count; i++)
        if (type_is_declared_class(module->types.items[i]))
            write_type(out, module->types.items[i]);
    write_implement_lines(out, module);
    write_variable_lines(out, ".static ", &module->statics, 0);
    for (uint32_t i = 0; i < module->methods.count; i++) {
        buffer_add_text(out, i > 0 || module->statics.count > 0 ? "\n" : "");
        write_method(out, module->methods.items[i], indent);
    }
    return !is_too_long(out);
}

bool disassemble(Buffer *out, const Module *module)
{
    if (write_module(out, module, INDENT))
        return true;
    buffer_clear(out); /* It may fit without its indentation and comments. */
    return write_module(out, module, 0);
}
