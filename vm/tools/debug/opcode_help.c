/* opcode_help.c: puts a row of the table in bytecode/module/opcode.h into words. */
#include "vm/tools/debug/opcode_help.h"

/* Writes a row's `pops` or `pushes` in words. `star` is what a "*" means in this row. */
static void write_values(Buffer *out, const char *letters, const char *star)
{
    static const char *const words[] = {
        ['i'] = "int",          ['b'] = "bool",   ['s'] = "string",    ['t'] = "Thread",
        ['m'] = "milliseconds", ['o'] = "object", ['e'] = "exception", ['v'] = "value",
        ['n'] = "number",       ['a'] = "array",  ['c'] = "object",    ['r'] = "ref"};
    if (!*letters || *letters == '-')
        buffer_add_text(out, " nothing");
    for (; *letters && *letters != '-'; letters++)
        buffer_printf(out, " %s", *letters == '*' ? star : words[(int)*letters]);
}

void opcode_describe(Buffer *out, Opcode opcode)
{
    static const char *const operands[] = {[OPERAND_NONE] = "",
                                           [OPERAND_LITERAL] = " LITERAL",
                                           [OPERAND_TEXT] = " \"TEXT\"",
                                           [OPERAND_MESSAGE] = " [\"MESSAGE\"]",
                                           [OPERAND_LOCAL] = " LOCAL",
                                           [OPERAND_STATIC] = " STATIC",
                                           [OPERAND_FIELD] = " CLASS.FIELD",
                                           [OPERAND_TYPE] = " TYPE",
                                           [OPERAND_METHOD] = " METHOD",
                                           [OPERAND_LABEL] = " LABEL"};
    const OpcodeInfo *info = &opcode_info[opcode];
    buffer_printf(out, "%s%s: %s\n  pops", info->mnemonic, operands[info->operand], info->summary);
    write_values(out, info->pops, opcode == OP_RET ? "any result" : "the arguments");
    buffer_add_text(out, "; pushes");
    write_values(out, info->pushes, opcode_is_call(opcode) ? "any result" : "the result");
    buffer_add_char(out, '\n');
}
