/* sbc_write.c: writing a module as a .sbc file; docs/sbc.md gives the format. Each put_ function is
 * mirrored by a get_ function of bytecode/binary/sbc_read.c. */
#include "vm/tools/write/sbc_write.h"

#include <string.h>

#include "bytecode/binary/sbc.h"

static void store_word(char *at, uint32_t word)
{
    for (int i = 0; i < 4; i++)
        at[i] = (char)(word >> (8 * i));
}

/* Unsigned LEB128: seven bits in each byte, lowest first. A byte's top bit says that more
 * follow. */
static void put_number(Buffer *out, uint64_t number)
{
    for (; number >= 0x80; number >>= 7)
        buffer_add_char(out, (char)(number | 0x80));
    buffer_add_char(out, (char)number);
}

/* Zigzag encoding: 0, -1, 1, -2 become 0, 1, 2, 3, so that a small negative number is short too. */
static void put_signed(Buffer *out, int64_t number)
{
    put_number(out, ((uint64_t)number << 1) ^ (number < 0 ? UINT64_MAX : 0));
}

static void put_text(Buffer *out, const char *text)
{
    put_number(out, strlen(text));
    buffer_add_text(out, text);
}

static void put_name(Buffer *out, const char *name, Place place)
{
    put_text(out, name);
    put_number(out, place.line);
    put_number(out, place.column);
}

/* For int[][]&: the name "int", then twice the number of "[]", plus 1 because it is a ref. */
static void put_type(Buffer *out, const Type *type)
{
    uint32_t rank;
    put_text(out, type_innermost(type, &rank)->name);
    put_number(out, 2 * rank + (type->kind == TYPE_REF));
}

static void put_named_numbers(Buffer *out, const NamedNumbers *list)
{
    put_number(out, list->count);
    for (uint32_t i = 0; i < list->count; i++) {
        put_text(out, list->items[i].name);
        put_signed(out, list->items[i].number);
    }
}

static void put_variables(Buffer *out, const Variables *list, bool can_be_volatile)
{
    put_number(out, list->count);
    for (uint32_t i = 0; i < list->count; i++) {
        put_name(out, list->items[i]->name, list->items[i]->place);
        put_type(out, list->items[i]->type);
        if (can_be_volatile)
            put_number(out, list->items[i]->is_volatile);
        put_number(out, list->items[i]->flags);
        put_named_numbers(out, &list->items[i]->tuple_names);
    }
}

static void put_aliases(Buffer *out, const Module *module)
{
    Type *const *types = module->types.items;
    uint32_t count = 0;
    for (uint32_t i = 0; i < module->types.count; i++)
        count += types[i]->underlying != NULL;
    put_number(out, count);
    for (uint32_t i = 0; i < module->types.count; i++) {
        if (types[i]->underlying) {
            put_name(out, types[i]->name, types[i]->place);
            put_type(out, types[i]->underlying);
            put_text(out, types[i]->full_name ? types[i]->full_name : "");
            put_number(out, types[i]->display);
            put_named_numbers(out, &types[i]->members);
        }
    }
}

uint32_t sbc_class_flags(const Type *class)
{
    return (class->is_cell ? SBC_CELL : 0) | (class->is_interface ? SBC_INTERFACE : 0) |
           (class->is_struct ? SBC_STRUCT : 0) | (class->noun ? SBC_DESCRIBED : 0);
}

static void put_classes(Buffer *out, const Module *module)
{
    Type *const *types = module->types.items;
    uint32_t count = 0;
    for (uint32_t i = 0; i < module->types.count; i++)
        count += type_is_declared_class(types[i]);
    put_number(out, count);
    for (uint32_t i = 0; i < module->types.count; i++)
        if (type_is_declared_class(types[i]))
            put_name(out, types[i]->name, types[i]->place);
    for (uint32_t i = 0; i < module->types.count; i++) {
        if (type_is_declared_class(types[i])) {
            put_type(out, types[i]->base);
            put_text(out, types[i]->full_name ? types[i]->full_name : "");
            put_variables(out, &types[i]->fields, true);
            put_number(out, sbc_class_flags(types[i]));
            put_number(out, types[i]->display);
            if (types[i]->noun) {
                put_text(out, types[i]->noun);
                put_text(out, types[i]->state);
            }
        }
    }
}

static void put_literals(Buffer *out, const Module *module)
{
    put_number(out, module->literals.count);
    for (uint32_t i = 0; i < module->literals.count; i++) {
        const Literal *literal = module->literals.items[i];
        put_number(out, literal->length);
        for (uint32_t unit = 0; unit < literal->length; unit++)
            put_number(out, literal->units[unit]);
    }
}

static void put_instruction(Buffer *out, const Instruction *instruction)
{
    put_number(out, instruction->opcode);
    switch (opcode_info[instruction->opcode].operand) {
    case OPERAND_NONE:
        break;
    case OPERAND_LITERAL:
        put_number(out, instruction->type->kind);
        if (instruction->type->kind == TYPE_STRING)
            put_number(out, instruction->literal->index);
        else
            put_signed(out, instruction->integer); /* For a double, these are its bits. */
        break;
    case OPERAND_MESSAGE:
        put_number(out, instruction->literal != NULL);
        if (instruction->literal)
            put_number(out, instruction->literal->index);
        break;
    case OPERAND_TEXT:
        put_number(out, instruction->literal->index);
        break;
    case OPERAND_LOCAL:
    case OPERAND_STATIC:
        put_number(out, instruction->variable->index);
        break;
    case OPERAND_FIELD:
        put_type(out, instruction->type);
        put_text(out, instruction->variable->name);
        break;
    case OPERAND_TYPE:
        put_type(out, instruction->type);
        break;
    case OPERAND_METHOD:
        put_number(out, instruction->method->index);
        break;
    case OPERAND_LABEL:
        put_number(out, instruction->target);
        break;
    }
}

static void put_code(Buffer *out, const Method *method)
{
    put_number(out, method->length);
    for (uint32_t i = 0; i < method->length; i++)
        put_instruction(out, &method->code[i]);
    int64_t line = method->place.line; /* The line table: each line is relative to the last. */
    for (uint32_t i = 0; i < method->length; i++) {
        put_signed(out, method->code[i].place.line - line);
        put_number(out, method->code[i].place.column);
        line = method->code[i].place.line;
    }
}

static void put_interfaces(Buffer *out, const Module *module)
{
    const Conformance *const *pairs = module->conformances.items;
    uint32_t count = 0;
    for (uint32_t i = 0; i < module->conformances.count; i++)
        count += !pairs[i]->is_implied;
    put_number(out, count);
    for (uint32_t i = 0; i < module->conformances.count; i++) {
        if (!pairs[i]->is_implied) {
            put_type(out, pairs[i]->type);
            put_type(out, pairs[i]->interface);
        }
    }
    put_number(out, module->implementations.count);
    for (uint32_t i = 0; i < module->implementations.count; i++) {
        const Implementation *entry = module->implementations.items[i];
        put_type(out, entry->type);
        put_number(out, entry->interface_method->index);
        put_number(out, entry->method->index);
    }
}

void sbc_write(Buffer *out, const Module *module)
{
    buffer_add(out, (char[SBC_BODY_AT]){SBC_MAGIC}, SBC_BODY_AT);
    put_text(out, module->file);
    put_aliases(out, module);
    put_classes(out, module);
    put_variables(out, &module->statics, true);
    put_literals(out, module);
    put_number(out, module->methods.count);
    for (uint32_t i = 0; i < module->methods.count; i++) {
        const Method *method = module->methods.items[i];
        put_name(out, method->name, method->place);
        put_type(out, method->result);
        put_variables(out, &method->locals, false);
        put_number(out, method->parameter_count);
        put_text(out, strcmp(method->file, module->file) == 0 ? "" : method->file);
        put_number(out, method->root == method);
        put_number(out, method->flags);
    }
    for (uint32_t i = 0; i < module->methods.count; i++) {
        const Method *method = module->methods.items[i];
        put_number(out, method->root && method->root != method ? method->root->index + 1 : 0);
        put_code(out, method);
    }
    put_interfaces(out, module);
    if (out->failed)
        return;

    Span body = {out->bytes + SBC_BODY_AT, out->length - SBC_BODY_AT};
    store_word(out->bytes + SBC_VERSION_AT, SBC_VERSION);
    store_word(out->bytes + SBC_LENGTH_AT, (uint32_t)body.length);
    store_word(out->bytes + SBC_CHECKSUM_AT, sbc_checksum(body));
}
