/* opcode.c: the array that the OPCODES table of opcode.h expands to. */
#include "bytecode/module/opcode.h"

#define AS_INFO(name, mnemonic, operand, ...) \
    [OP_##name] = {mnemonic, OPERAND_##operand, __VA_ARGS__},
const OpcodeInfo opcode_info[OPCODE_COUNT] = {OPCODES(AS_INFO)};

Opcode opcode_named(Span mnemonic)
{
    Opcode opcode = 0;
    while (opcode < OPCODE_COUNT && !span_spells(mnemonic, opcode_info[opcode].mnemonic))
        opcode++;
    return opcode;
}
