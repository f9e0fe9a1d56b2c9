/* opcode.h: the instruction set, as one table. The assembler, the verifier, the disassembler, the
 * .sbc format and `help` all read it.
 *
 * What an instruction pops and pushes is a string with a letter for each value, deepest first:
 *
 *     i  int      b  bool      s  string      t  Thread      m  a timeout, which is an int
 *     o  any reference         e  an exception               v  any value
 *     n  a number              a  an array                   c  an instance of the operand's class
 *     r  a ref: not a reference to an object, but the address of a field, a static or an element
 *
 * The verifier checks the letters that name one type, and r. To check more, or to push a type that
 * no letter names, an instruction needs a rule of its own in verifier/typecheck.c. apply_rule there
 * is run if `pushes` is "*", and then decides the type of the result; or if it is "-", which means
 * that nothing is pushed. In `pops`, a "*" stands for a method's arguments or its result.
 * An instruction whose `pops` starts with "a" gets apply_array_rule instead. Apart from dup and
 * swap, none pushes more than one value.
 *
 * The markers .try, .filter, .catch, .finally and .end are instructions too, as in WebAssembly.
 * A method is then one flat list, and no separate table of offsets can disagree with it.
 *
 * To add an instruction, put its row at the end, since a row's position is its number in a .sbc
 * file. Then write it as a service (vm/services/services.h). docs/architecture.md lists every step.
 */
#ifndef BYTECODE_MODULE_OPCODE_H
#define BYTECODE_MODULE_OPCODE_H

#include "bytecode/support/span.h"

typedef enum {
    OPERAND_NONE,
    OPERAND_LITERAL,
    OPERAND_TEXT,    /* A string. */
    OPERAND_MESSAGE, /* A string, or nothing. */
    OPERAND_LOCAL,
    OPERAND_STATIC,
    OPERAND_FIELD,
    OPERAND_TYPE,
    OPERAND_METHOD,
    OPERAND_LABEL,
} OperandKind;

/* clang-format off */
#define OPCODES(X)                                                                                 \
    /* opcode      mnemonic       operand  pops  pushes  summary */                                \
    X(NOP,         "nop",         NONE,    "",   "",  "Do nothing.")                               \
    X(LDC,         "ldc",         LITERAL, "",   "*", "Push a constant.")                          \
    X(LDNULL,      "ldnull",      NONE,    "",   "*", "Push null.")                                \
    X(DUP,         "dup",         NONE,    "v",  "vv","Push the top value again.")                 \
    X(POP,         "pop",         NONE,    "v",  "",  "Drop the top value.")                       \
    X(SWAP,        "swap",        NONE,    "vv", "vv","Exchange the top two values.")              \
    X(LDLOC,       "ldloc",       LOCAL,   "",   "*", "Push a local.")                             \
    X(STLOC,       "stloc",       LOCAL,   "v",  "-", "Pop into a local.")                         \
    X(INC,         "inc",         LOCAL,   "",   "",  "Add 1 to an integer local.")                \
    X(LDSFLD,      "ldsfld",      STATIC,  "",   "*", "Push a static.")                            \
    X(STSFLD,      "stsfld",      STATIC,  "v",  "-", "Pop into a static.")                        \
    X(NEWOBJ,      "newobj",      TYPE,    "",   "*", "Push a new, zeroed object.")                \
    X(LDFLD,       "ldfld",       FIELD,   "c",  "*", "Push a field of an object.")                \
    X(STFLD,       "stfld",       FIELD,   "cv", "-", "Store a value in a field of an object.")    \
    X(NEWARR,      "newarr",      TYPE,    "i",  "*", "Push a new, zeroed array of that length.")  \
    X(LDLEN,       "ldlen",       NONE,    "a",  "*", "Push the length of an array.")              \
    X(LDELEM,      "ldelem",      NONE,    "ai", "*", "Push the element of an array at an index.") \
    X(STELEM,      "stelem",      NONE,    "aiv","-", "Store a value in an array at an index.")    \
    X(BOX,         "box",         NONE,    "v",  "*", "Wrap a value in a new object.")             \
    X(UNBOX,       "unbox",       TYPE,    "o",  "*", "Take the value out of a box.")              \
    X(CASTCLASS,   "castclass",   TYPE,    "o",  "*", "Cast a reference, or throw.")               \
    X(ISINST,      "isinst",      TYPE,    "o",  "*", "Cast a reference, or give null.")           \
    X(ADD,         "add",         NONE,    "nn", "*", "Add; integers wrap around.")                \
    X(SUB,         "sub",         NONE,    "nn", "*", "Subtract the top value from the other.")    \
    X(MUL,         "mul",         NONE,    "nn", "*", "Multiply.")                                 \
    X(DIV,         "div",         NONE,    "nn", "*", "Divide; integers round toward zero.")       \
    X(REM,         "rem",         NONE,    "nn", "*", "The remainder, with the dividend's sign.")  \
    X(NEG,         "neg",         NONE,    "n",  "*", "Negate.")                                   \
    X(AND,         "and",         NONE,    "vv", "*", "Bitwise or logical and.")                   \
    X(OR,          "or",          NONE,    "vv", "*", "Bitwise or logical or.")                    \
    X(XOR,         "xor",         NONE,    "vv", "*", "Bitwise or logical exclusive or.")          \
    X(NOT,         "not",         NONE,    "v",  "*", "Bitwise or logical not.")                   \
    X(SHL,         "shl",         NONE,    "ni", "*", "Shift left.")                               \
    X(SHR,         "shr",         NONE,    "ni", "*", "Shift right, keeping the sign.")            \
    X(CONV,        "conv",        TYPE,    "n",  "*", "Convert a number, as a C# cast does.")      \
    X(CEQ,         "ceq",         NONE,    "vv", "*", "Push whether two values are equal.")        \
    X(CNE,         "cne",         NONE,    "vv", "*", "Push whether two values differ.")           \
    X(CLT,         "clt",         NONE,    "vv", "*", "Push whether the deeper one is less.")      \
    X(CLE,         "cle",         NONE,    "vv", "*", "Push whether it is less or equal.")         \
    X(CGT,         "cgt",         NONE,    "vv", "*", "Push whether the deeper one is greater.")   \
    X(CGE,         "cge",         NONE,    "vv", "*", "Push whether it is greater or equal.")      \
    X(BEQ,         "beq",         LABEL,   "vv", "-", "Branch if two values are equal.")           \
    X(BNE,         "bne",         LABEL,   "vv", "-", "Branch if two values differ.")              \
    X(BLT,         "blt",         LABEL,   "vv", "-", "Branch if the deeper one is less.")         \
    X(BLE,         "ble",         LABEL,   "vv", "-", "Branch if it is less or equal.")            \
    X(BGT,         "bgt",         LABEL,   "vv", "-", "Branch if the deeper one is greater.")      \
    X(BGE,         "bge",         LABEL,   "vv", "-", "Branch if it is greater or equal.")         \
    X(BR,          "br",          LABEL,   "",   "",  "Branch.")                                   \
    X(BRTRUE,      "brtrue",      LABEL,   "v",  "-", "Branch on true, non-zero or non-null.")     \
    X(BRFALSE,     "brfalse",     LABEL,   "v",  "-", "Branch on false, zero or null.")            \
    X(CALL,        "call",        METHOD,  "*",  "*", "Call a method.")                            \
    X(RET,         "ret",         NONE,    "*",  "",  "Return, with the result if there is one.")  \
    X(THROW,       "throw",       NONE,    "e",  "",  "Throw an exception.")                       \
    X(LEAVE,       "leave",       LABEL,   "",   "",  "Jump out of a .try, running finallys.")     \
    X(TRY,         ".try",        NONE,    "",   "",  "Start protected code.")                     \
    X(CATCH,       ".catch",      TYPE,    "",   "",  "Handle exceptions of a class.")             \
    X(FINALLY,     ".finally",    NONE,    "",   "",  "Run this however the .try is left.")        \
    X(END_TRY,     ".end",        NONE,    "",   "",  "Close a .try.")                             \
    X(CONCAT,      "concat",      NONE,    "vv", "s", "Join any two values as text.")              \
    X(FORMAT,      "format",      TEXT,    "n",  "*", "Format a number: D, F, N or X.")            \
    X(TYPENAME,    "typename",    NONE,    "o",  "s", "Push the name of an object's type.")        \
    X(PRINT,       "print",       NONE,    "v",  "",  "Write any value and a newline.")            \
    X(ASSERT,      "assert",      MESSAGE, "b",  "",  "End the program if the value is false.")    \
    X(MONENTER,    "monenter",    NONE,    "o",  "",  "Lock an object, waiting if need be.")       \
    X(MONEXIT,     "monexit",     NONE,    "o",  "",  "Undo one monenter.")                        \
    X(MONTRYENTER, "montryenter", NONE,    "om", "b", "Lock an object, or give up at a timeout.")  \
    X(MONWAIT,     "monwait",     NONE,    "om", "b", "Unlock, wait for a pulse, lock again.")     \
    X(MONPULSE,    "monpulse",    NONE,    "o",  "",  "Wake the thread longest in monwait.")       \
    X(MONPULSEALL, "monpulseall", NONE,    "o",  "",  "Wake every thread in monwait.")             \
    X(MONHELD,     "monheld",     NONE,    "o",  "b", "Push whether this thread holds the lock.")  \
    X(HASH,        "hash",        NONE,    "o",  "i", "Push an object's identity hash.")           \
    X(HEADER,      "header",      NONE,    "o",  "i", "Push an object's header word.")             \
    X(SPAWN,       "spawn",       METHOD,  "*",  "t", "Run a method on a new thread.")             \
    X(JOIN,        "join",        NONE,    "t",  "",  "Wait for a thread to end.")                 \
    X(INTERRUPT,   "interrupt",   NONE,    "t",  "",  "Break a thread out of its wait.")           \
    X(BLOCKED,     "blocked",     NONE,    "t",  "b", "Push whether a thread is asleep.")          \
    X(SLEEP,       "sleep",       NONE,    "m",  "",  "Sleep for that many milliseconds.")         \
    X(YIELD,       "yield",       NONE,    "",   "",  "Offer the CPU to another thread.")          \
    X(THREADID,    "threadid",    NONE,    "",   "i", "Push this thread's id.")                    \
    X(COLLECT,     "collect",     NONE,    "",   "",  "Collect garbage; deflate idle locks.")      \
    X(BREAK,       "break",       NONE,    "",   "",  "Stop in the debugger, if there is one.")    \
    X(CALLVIRT,    "callvirt",    METHOD,  "*",  "*", "Call the first argument's override.")       \
    X(RETHROW,     "rethrow",     NONE,    "e",  "",  "Throw it again, and keep its stack trace.") \
    X(START,       "start",       METHOD,  "t",  "",  "Start a Thread that has been made ready.")  \
    X(LDFLDA,      "ldflda",      FIELD,   "c",  "*", "Push a ref to a field of an object.")       \
    X(LDSFLDA,     "ldsflda",     STATIC,  "",   "*", "Push a ref to a static.")                   \
    X(LDELEMA,     "ldelema",     NONE,    "ai", "*", "Push a ref to an element of an array.")     \
    X(LDIND,       "ldind",       NONE,    "r",  "*", "Push the value that a ref leads to.")       \
    X(STIND,       "stind",       NONE,    "rv", "-", "Store a value through a ref.")              \
    X(LDVOLATILE,  "ldvolatile",  NONE,    "r",  "*", "As ldind, but a volatile read.")            \
    X(STVOLATILE,  "stvolatile",  NONE,    "rv", "-", "As stind, but a volatile write.")           \
    X(ATOMICADD,   "atomicadd",   NONE,    "rv", "*", "Add in one step; push the sum.")            \
    X(ATOMICSWAP,  "atomicswap",  NONE,    "rv", "*", "Store in one step; push the old value.")    \
    X(ATOMICCAS,   "atomiccas",   NONE,    "rvv","*", "As atomicswap, if it holds the top value.") \
    X(FENCE,       "fence",       NONE,    "",   "",  "A full memory barrier.")                    \
    X(ISBOX,       "isbox",       TYPE,    "o",  "b", "Push whether it is a box of that type.")  \
    X(FILTER,      ".filter",     TYPE,    "",   "",  "Decide if the next .catch is entered.")

#define AS_OPCODE(name, ...) OP_##name,
typedef enum { OPCODES(AS_OPCODE) OPCODE_COUNT } Opcode;
#undef AS_OPCODE
/* clang-format on */

typedef struct {
    const char *mnemonic;
    OperandKind operand;
    const char *pops, *pushes;
    const char *summary;
} OpcodeInfo;

extern const OpcodeInfo opcode_info[OPCODE_COUNT];

/* Ignores case. Returns OPCODE_COUNT if there is no such mnemonic. */
Opcode opcode_named(Span mnemonic);

static inline bool opcode_is_call(Opcode opcode)
{
    return opcode == OP_CALL || opcode == OP_CALLVIRT;
}

/* Whether it is a .filter, a .catch, a .finally or an .end: the end of one part of a .try. */
static inline bool opcode_ends_part(Opcode opcode)
{
    return opcode == OP_FILTER || opcode == OP_CATCH || opcode == OP_FINALLY ||
           opcode == OP_END_TRY;
}

#endif
