/* intrinsic.c: the code that stands for a call of one of the library's extern methods. Most are a
 * single instruction, which an attribute names. A few ask for something that only the compiler
 * knows, such as the members of an enum. Those that give a bool are in truth.c. */
#include <stdlib.h>

#include "bytecode/csharp/emit/emit.h"

/* Converts a string constant, which is UTF-16, to C text. It must hold only ASCII. */
static Span ascii_of(Emitter *e, Constant string)
{
    char *text = arena_alloc(e->c->scratch, string.length + 1);
    for (uint32_t i = 0; i < string.length; i++)
        text[i] = (char)string.units[i];
    return span_of(text);
}

/* Emits the instruction that an attribute names: [Instruction("monenter")], or with a method as its
 * operand, [Instruction("call", Native.Length)]. If the instruction needs a type as its operand, it
 * gets `result`, which is the result type of the extern method. */
static void emit_instruction(Emitter *e, const InstructionAttribute *attribute,
                             const CsType *result)
{
    Opcode opcode = opcode_named(ascii_of(e, attribute->mnemonic));
    if (attribute->callee)
        emit_call(e, opcode, emit_library_method(e, attribute->callee_class, attribute->callee));
    else
        emit_with_type(e, opcode,
                       opcode_info[opcode].operand == OPERAND_TYPE ? emit_type(e, result) : NULL);
}

/* Enums */

/* .NET lists an enum's members in the order of their values, taken as unsigned. */
static int compare_members(const void *left, const void *right)
{
    const Symbol *a = *(Symbol *const *)left;
    const Symbol *b = *(Symbol *const *)right;
    if (a->value.integer != b->value.integer)
        return (uint64_t)a->value.integer < (uint64_t)b->value.integer ? -1 : 1;
    if (a->place.line != b->place.line)
        return a->place.line < b->place.line ? -1 : 1;
    return (a->place.column > b->place.column) - (a->place.column < b->place.column);
}

/* Pushes a new array with each member's name if `element` is string, or else with its value. */
static void emit_enum_members(Emitter *e, Symbol *class, const CsType *element)
{
    declare_members(e->c, class);
    uint32_t count = class->members.count;
    Symbol **members = ARENA_ARRAY(e->c->scratch, Symbol *, count + 1);
    for (uint32_t i = 0; i < count; i++)
        resolve(e->c, members[i] = class->members.items[i]);
    qsort(members, count, sizeof(Symbol *), compare_members);

    emit_integer(e, CS_INT, count);
    emit_with_type(e, OP_NEWARR, emit_type(e, element));
    for (uint32_t i = 0; i < count; i++) {
        emit(e, OP_DUP);
        emit_integer(e, CS_INT, i);
        emit_constant(e, element,
                      element->kind == CS_STRING ? compiler_string(e->c, members[i]->name)
                                                 : members[i]->value);
        emit(e, OP_STELEM);
    }
}

/* Calls a static method of a type argument, which C# has no way to name, such as its ".cctor". */
static void call_static(Emitter *e, const CsType *class, const char *name)
{
    Symbol *method = symbol_first(e->c, class->symbol, compiler_name(e->c, "%s", name));
    emit_call(e, OP_CALL, emit_method(e, (BoundSymbol){method, class}));
}

/* Refuses a call for its type argument, which the checker may have seen only as a T. */
static _Noreturn void refuse(Emitter *e, const char *message)
{
    diagnostic_set(&e->error, e->place, "%s", message);
    if (!method_is_library(e->current.method))
        e->current.origin = e->place;
    emit_fail(e);
}

bool emit_intrinsic(Emitter *e, BoundSymbol method)
{
    Compiler *c = e->c;
    const Symbol *symbol = method.symbol;
    CsTypes arguments = emit_concrete(e, method.owner)->arguments;
    const CsType *type = arguments.count > 0 ? arguments.items[0] : NULL;
    const InstructionAttribute *instruction = symbol->syntax->attributes.instruction;
    if (instruction && type && symbol->generic && cs_is_struct(type))
        refuse(e, compiler_name(c,
                                "'%s' cannot work on the struct '%s', which no instruction reads "
                                "or writes whole; use a lock",
                                symbol_title(c, method.symbol), cs_name(c, type)));
    if (type && !instruction && symbol == library_member(c, "Delegate", "Multicast") &&
        !cs_is_delegate(type))
        refuse(e, "combining values of the type 'Delegate' is not in syncvm's subset of C#; cast "
                  "them to their delegate type");

    /* If the program could notice Console.Out's lock, output takes it; see check/call.c. */
    if (instruction && c->locks_console && symbol->parent == library_class(c, "Console", 0) &&
        symbol->parameters.count == 1) {
        bool ends_line = symbol->name == library_member(c, "Console", "WriteLine")->name;
        emit_constant(e, c->types[CS_STRING], compiler_string(c, ends_line ? "\n" : ""));
        emit(e, OP_CONCAT);
        emit_call(e, OP_CALL, emit_library_method(e, "Console", "WriteUnderLock"));
    } else if (instruction)
        emit_instruction(e, instruction, symbol->type);
    else if (!type)
        return false;
    else if (symbol == library_member_of(c, library_class(c, "Statics", 1), "RunInitializers"))
        call_static(e, type, ".cctor");
    else if (symbol == library_member(c, "Delegate", "Multicast"))
        call_static(e, type, ".multicast");
    else if (symbol->parent == library_class(c, "Defaults", 1))
        call_static(e, type, symbol->name);
    else if (symbol == library_member_of(c, library_class(c, "EnumBox", 2), "HasFlagsAttribute"))
        emit_integer(e, CS_BOOL, symbol_has_attribute(type->symbol, ATTRIBUTE_FLAGS));
    else /* EnumBox.MemberNames or EnumBox.MemberValues */
        emit_enum_members(e, type->symbol, symbol->type->element);
    return true;
}
