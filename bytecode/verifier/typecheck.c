/* typecheck.c: checking that one instruction finds the types that it needs on the operand stack,
 * and working out the types that it leaves there.
 *
 * For most instructions, the letters in the opcode table (bytecode/module/opcode.h) say it all.
 * apply_rule has the rules for those whose `pushes` is "*" or "-".
 */
#include <assert.h>
#include <string.h>

#include "bytecode/support/number.h"
#include "bytecode/verifier/parts.h"

#define MOST_POPPED 3 /* The longest `pops` in the opcode table. */

static const Type *builtin(const Verifier *v, TypeKind kind)
{
    return module_builtin(v->module, kind);
}

/* The type for a letter of the opcode table; NULL if the letter alone demands nothing. */
static const Type *type_for_letter(const Verifier *v, char letter)
{
    switch (letter) {
    case 'i':
    case 'm':
        return builtin(v, TYPE_INT);
    case 'b':
        return builtin(v, TYPE_BOOL);
    case 's':
        return builtin(v, TYPE_STRING);
    case 't':
        return builtin(v, TYPE_THREAD);
    case 'o':
        return builtin(v, TYPE_OBJECT);
    case 'e':
        return module_exception(v->module, EXCEPTION_BASE);
    default:
        return NULL;
    }
}

static bool need(Verifier *v, bool is_met, const char *wanted, const Type *found)
{
    return is_met || REFUSE(v, "needs %s, but found %s", wanted, type_name(found).text);
}

static bool need_type(Verifier *v, const Type *found, const Type *wanted)
{
    if (type_fits(found, wanted))
        return true;
    if (wanted->kind == TYPE_OBJECT)
        return REFUSE(v,
                      "needs an object reference, but found %s; 'box' makes an object of a value",
                      type_name(found).text);
    return need(v, false, type_name(wanted).text, found);
}

static bool need_depth(Verifier *v, const Stack *stack, uint32_t depth)
{
    if (stack->depth >= depth)
        return true;
    if (stack->depth == 0)
        return REFUSE(v, "needs %u value%s on the stack, but it is empty", depth,
                      depth > 1 ? "s" : "");
    return REFUSE(v, "needs %u values on the stack, but it holds only %u", depth, stack->depth);
}

static bool is_convertible(const Type *type)
{
    return type_is_number(type) || type->kind == TYPE_CHAR;
}

static bool is_bitwise(const Type *type)
{
    return type_is_integer(type) || type->kind == TYPE_BOOL;
}

/* Operands */

static bool check_literal(Verifier *v, const Type *type, int64_t value)
{
    switch (type->kind) {
    case TYPE_BOOL:
        return value == 0 || value == 1 || REFUSE(v, "has a bool that is neither true nor false");
    case TYPE_CHAR:
        return value == (uint16_t)value || REFUSE(v, "has a char that is out of range");
    case TYPE_INT:
        return value == (int32_t)value || REFUSE(v, "has an int that is out of range");
    default:
        return need(v, type_is_number(type) || type->kind == TYPE_STRING, "a literal", type);
    }
}

static bool check_thread_method(Verifier *v, const Method *method)
{
    if (method_is_native(method))
        return REFUSE(v, "needs a method, but '%s' is a .native", method->name);
    if (method->result->kind != TYPE_VOID)
        return REFUSE(v, "needs a void method, but '%s' returns %s", method->name,
                      type_name(method->result).text);
    return v->current->opcode == OP_SPAWN ||
           (method->parameter_count == 1 && method->locals.items[0]->type->kind == TYPE_THREAD) ||
           REFUSE(v, "needs a method whose one parameter is a Thread, and '%s' is not one",
                  method->name);
}

static bool check_receiver(Verifier *v, const Method *method)
{
    return (!method_is_native(method) && method->parameter_count > 0 &&
            type_is_reference(method->locals.items[0]->type)) ||
           REFUSE(v, "needs a .method whose first parameter is a reference, and '%s' is not one",
                  method->name);
}

/* The runtime enters a .catch that has a .filter by the filter's type alone. So that type must fit
 * the catch's, even if no path leads to the end of the filter. */
static bool check_handler(Verifier *v, const Type *caught)
{
    const TryPart *before = v->current->part;
    const Type *filtered = before->kind == OP_FILTER ? v->method->code[before->start].type : caught;
    return need(v, type_fits(caught, type_for_letter(v, 'e')), "Exception or a subclass", caught) &&
           (type_fits(filtered, caught) ||
            REFUSE(v, "must take every %s, as its '.filter' does", filtered->name));
}

bool typecheck_operand(Verifier *v)
{
    const Instruction *instruction = v->current;
    const Type *type = instruction->type;
    NumberFormat format;
    switch (instruction->opcode) {
    case OP_LDC:
        return check_literal(v, type, instruction->integer);
    case OP_INC:
        type = instruction->variable->type;
        return need(v, type_is_integer(type), "an int or long local", type);
    case OP_NEWOBJ:
        if (type->is_interface)
            return REFUSE(v, "cannot create %s, which is an interface", type->name);
        return type->kind == TYPE_CLASS || type->kind == TYPE_OBJECT ||
               REFUSE(v, "cannot create %s: only object, a declared class or an exception class",
                      type_name(type).text);
    case OP_NEWARR:
        return module_array_of(v->module, type, instruction->place, v->error) != NULL;
    case OP_UNBOX:
    case OP_ISBOX:
        return need(v, type_is_value(type), "a value type", type);
    case OP_CASTCLASS:
    case OP_ISINST:
        return need(v, type_is_reference(type), "a reference type", type);
    case OP_CONV:
        return need(v, is_convertible(type), "int, long, double or char", type);
    case OP_FILTER:
    case OP_CATCH:
        return check_handler(v, type);
    case OP_FORMAT:
        return number_parse_format(instruction->literal->units, instruction->literal->length,
                                   &format) ||
               REFUSE(v, "needs a format of D, F, N or X and an optional number up to 999");
    case OP_SPAWN:
    case OP_START:
        return check_thread_method(v, instruction->method);
    case OP_CALLVIRT:
        return check_receiver(v, instruction->method);
    default:
        return true;
    }
}

/* What is popped */

static bool pop_arguments(Verifier *v, const Stack **stack)
{
    const Method *callee = v->current->method;
    if ((*stack)->depth < callee->parameter_count)
        return REFUSE(v, "needs %u argument%s for '%s' on the stack, but it holds %u",
                      callee->parameter_count, callee->parameter_count > 1 ? "s" : "", callee->name,
                      (*stack)->depth);
    for (uint32_t i = callee->parameter_count; i-- > 0; *stack = (*stack)->below) {
        const Variable *parameter = callee->locals.items[i];
        if (!type_fits((*stack)->type, parameter->type))
            return REFUSE(v, "needs %s for parameter '%s' of '%s', but found %s",
                          type_name(parameter->type).text, parameter->name, callee->name,
                          type_name((*stack)->type).text);
        if (parameter->type->kind == TYPE_REF && v->current->opcode == OP_SPAWN)
            return REFUSE(v, "cannot hand a ref to another thread, as '%s' would need",
                          callee->name);
    }
    return true;
}

static bool check_return(Verifier *v, const Stack *stack)
{
    const Type *result = v->method->result;
    if (result->kind == TYPE_VOID)
        return stack->depth == 0 ||
               REFUSE(v, "needs an empty stack, as '%s' is void, but it holds %u (%s on top)",
                      v->method->name, stack->depth, type_name(stack->type).text);
    if (stack->depth != 1)
        return REFUSE(v, "needs just the %s result of '%s' on the stack, but it holds %u values",
                      type_name(result).text, v->method->name, stack->depth);
    return need_type(v, stack->type, result);
}

/* Pops what the table lists into `popped`, deepest first. */
static bool pop_listed(Verifier *v, const Stack **stack, const char *letters, const Type **popped)
{
    uint32_t count = (uint32_t)strlen(letters);
    assert(count <= MOST_POPPED);
    if (!need_depth(v, *stack, count))
        return false;
    for (uint32_t i = count; i-- > 0; *stack = (*stack)->below) {
        const Type *wanted = type_for_letter(v, letters[i]);
        popped[i] = (*stack)->type;
        if (wanted && !need_type(v, popped[i], wanted))
            return false;
        if (letters[i] == 'r' && !need(v, popped[i]->kind == TYPE_REF, "a ref", popped[i]))
            return false;
    }
    return true;
}

/* What is pushed */

static bool need_alike(Verifier *v, const Type *a, const Type *b)
{
    return a == b || REFUSE(v, "needs two values of one type, but found %s and %s%s",
                            type_name(a).text, type_name(b).text,
                            is_convertible(a) && is_convertible(b) ? "; 'conv' converts one" : "");
}

static bool check_comparison(Verifier *v, const Type *a, const Type *b)
{
    Opcode opcode = v->current->opcode;
    if (opcode == OP_CEQ || opcode == OP_CNE || opcode == OP_BEQ || opcode == OP_BNE)
        return (type_is_reference(a) && type_is_reference(b)) || need_alike(v, a, b);
    return need(v, is_convertible(a), "numbers or chars, which have an order", a) &&
           need_alike(v, a, b);
}

static const Type *ref_to(Verifier *v, const Type *type)
{
    return module_ref_to(v->module, type, v->current->place, v->error); /* This cannot fail. */
}

/* The rules that the table's letters cannot express. `popped` has the types that the instruction
 * pops, deepest first. `*result` gets the type that it pushes, if it pushes anything. */
static bool apply_rule(Verifier *v, const Type *const *popped, const Type **result)
{
    const Instruction *instruction = v->current;
    const Type *a = popped[0];
    const Type *b = popped[1];
    *result = a;
    switch (instruction->opcode) {
    case OP_ADD:
    case OP_SUB:
    case OP_MUL:
    case OP_DIV:
    case OP_REM:
        return need_alike(v, a, b) && need(v, type_is_number(a), "int, long or double", a);
    case OP_NEG:
        return need(v, type_is_number(a), "int, long or double", a);
    case OP_AND:
    case OP_OR:
    case OP_XOR:
        return need_alike(v, a, b) && need(v, is_bitwise(a), "int, long or bool", a);
    case OP_NOT:
        return need(v, is_bitwise(a), "int, long or bool", a);
    case OP_SHL:
    case OP_SHR:
        return need(v, type_is_integer(a), "int or long", a);
    case OP_CONV:
        *result = instruction->type;
        return need(v, is_convertible(a), "int, long, double or char", a);
    case OP_FORMAT:
        *result = builtin(v, TYPE_STRING);
        return need(v, type_is_number(a), "a number: int, long or double", a);
    case OP_BOX:
        *result = builtin(v, TYPE_OBJECT);
        return need(v, type_is_value(a), "a value type", a);

    case OP_CEQ:
    case OP_CNE:
    case OP_CLT:
    case OP_CLE:
    case OP_CGT:
    case OP_CGE:
        *result = builtin(v, TYPE_BOOL);
        return check_comparison(v, a, b);
    case OP_BEQ:
    case OP_BNE:
    case OP_BLT:
    case OP_BLE:
    case OP_BGT:
    case OP_BGE:
        return check_comparison(v, a, b);
    case OP_BRTRUE:
    case OP_BRFALSE:
        return need(v, is_bitwise(a) || type_is_reference(a), "bool, int, long or a reference", a);

    case OP_LDLOC:
    case OP_LDSFLD:
        *result = instruction->variable->type;
        return true;
    case OP_STLOC:
    case OP_STSFLD:
        return need_type(v, a, instruction->variable->type);
    case OP_LDFLD:
        *result = instruction->variable->type;
        return need_type(v, a, instruction->type);
    case OP_STFLD:
        return need_type(v, a, instruction->type) && need_type(v, b, instruction->variable->type);

    case OP_LDSFLDA:
    case OP_LDFLDA:
        *result = ref_to(v, instruction->variable->type);
        return instruction->opcode == OP_LDSFLDA || need_type(v, a, instruction->type);
    case OP_LDIND:
    case OP_LDVOLATILE:
        *result = a->element;
        return true;
    case OP_ATOMICADD:
        *result = a->element;
        return need(v, type_is_integer(a->element), "a ref to an int or a long", a) &&
               need_type(v, b, a->element);
    case OP_STIND:
    case OP_STVOLATILE:
    case OP_ATOMICSWAP:
    case OP_ATOMICCAS:
        *result = a->element;
        return need_type(v, b, a->element) &&
               (instruction->opcode != OP_ATOMICCAS || need_type(v, popped[2], a->element));

    case OP_LDNULL:
        *result = builtin(v, TYPE_NULL);
        return true;
    case OP_NEWARR:
        *result = instruction->type->array;
        return true;
    case OP_CALL:
    case OP_CALLVIRT:
        *result =
            instruction->method->result->kind == TYPE_VOID ? NULL : instruction->method->result;
        return true;
    default: /* ldc, newobj, unbox and the casts push their operand's type. */
        *result = instruction->type;
        return true;
    }
}

/* ldlen, ldelem, ldelema and stelem. Until `is_final`, a null may yet turn out to be an array on
 * another path; see typecheck_instruction in parts.h. */
static bool apply_array_rule(Verifier *v, const Type *const *popped, const Stack **stack,
                             bool is_final)
{
    const Type *array = popped[0];
    bool is_unknown = array->kind == TYPE_NULL && !is_final;
    if (!is_unknown && !need(v, array->kind == TYPE_ARRAY, "an array of a known type", array))
        return false;
    if (v->current->opcode == OP_STELEM)
        return is_unknown || need_type(v, popped[2], array->element);
    if (v->current->opcode == OP_LDLEN)
        *stack = verifier_push(v, *stack, builtin(v, TYPE_INT));
    else if (is_unknown)
        *stack = NULL;
    else
        *stack = verifier_push(v, *stack,
                               v->current->opcode == OP_LDELEMA ? ref_to(v, array->element)
                                                                : array->element);
    return true;
}

bool typecheck_instruction(Verifier *v, const Stack **stack, bool is_final)
{
    Opcode opcode = v->current->opcode;
    const OpcodeInfo *info = &opcode_info[opcode];
    if (opcode == OP_RET)
        return v->method->is_fragment || check_return(v, *stack);
    if (opcode == OP_CATCH && v->current->part->kind == OP_FILTER)
        return ((*stack)->depth == 1 && (*stack)->type->kind == TYPE_BOOL) ||
               REFUSE(v, "needs just one bool on the stack, as the answer of its '.filter'");
    if ((opcode == OP_TRY || opcode_ends_part(opcode)) && (*stack)->depth > 0)
        return REFUSE(v, "needs an empty stack, but it holds %u (%s on top); pop it or use a local",
                      (*stack)->depth, type_name((*stack)->type).text);

    const Type *nothing = builtin(v, TYPE_VOID);
    const Type *popped[MOST_POPPED] = {nothing, nothing, nothing};
    if (info->operand == OPERAND_METHOD ? !pop_arguments(v, stack)
                                        : !pop_listed(v, stack, info->pops, popped))
        return false;

    if ((opcode == OP_PRINT || opcode == OP_CONCAT) &&
        (popped[0]->kind == TYPE_REF || popped[1]->kind == TYPE_REF))
        return REFUSE(v, "needs a value, but found a ref; 'ldind' reads through one");
    if (info->pops[0] == 'a')
        return apply_array_rule(v, popped, stack, is_final);
    if (opcode == OP_DUP || opcode == OP_SWAP) {
        const Type *top = opcode == OP_DUP ? popped[0] : popped[1];
        *stack = verifier_push(v, verifier_push(v, *stack, top), popped[0]);
        return true;
    }
    assert(!info->pushes[0] || !info->pushes[1]);
    const Type *result = type_for_letter(v, info->pushes[0]);
    if ((info->pushes[0] == '*' || info->pushes[0] == '-') && !apply_rule(v, popped, &result))
        return false;
    if (result && info->pushes[0] != '-')
        *stack = verifier_push(v, *stack, result);
    return true;
}
