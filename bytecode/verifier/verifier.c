/* verifier.c: following every path through a method, to find the types on the operand stack before
 * each instruction.
 *
 * This is a dataflow analysis with a worklist: it runs the code on types in place of values. Where
 * two paths meet, their stacks are merged, so that a Dog from one and a Bird from the other make an
 * Animal. If that changes what an instruction starts with, the instruction is checked again. Types
 * only ever widen, so in the end nothing changes: the analysis has reached its fixed point.
 *
 * The file also checks the signatures of main and of .natives, and the size of the virtual tables.
 */
#include "bytecode/verifier/verifier.h"

#include "bytecode/verifier/parts.h"

/* Real code needs a few steps for each instruction. Code built to need millions is refused. */
#define WORK_PER_MODULE      1000000u
#define WORK_PER_INSTRUCTION 16u

#define MOST_TABLE_ENTRIES         16000000u /* In all the tables of virtual methods together. */
#define ENTRIES_PER_IMPLEMENTATION 8u        /* The most room that one takes in its hash table. */

static const Stack empty_stack;

/* The instructions that are yet to be checked, or to be checked again. */
typedef VECTOR(uint32_t) Worklist;

static bool spend_work(Verifier *v, uint32_t steps)
{
    v->work_left -= steps;
    return v->work_left >= 0 || REFUSE(v,
                                       "is in code too tangled to verify: the limit is %u steps, "
                                       "and %u more for each instruction",
                                       WORK_PER_MODULE, WORK_PER_INSTRUCTION);
}

typedef struct {
    Verifier *v;
    Worklist worklist;
    VECTOR(const Type *) widened; /* Temporary space for merge. */
} Paths;

/* Merges the stacks of two paths that meet, entry by entry, into their common base types. Returns
 * NULL if they do not agree. */
static const Stack *merge(Paths *paths, const Stack *a, const Stack *b)
{
    Verifier *v = paths->v;
    if (a->depth != b->depth) {
        verifier_refuse(v, "is reached with a stack of depth %u on one path and %u on another",
                        a->depth, b->depth);
        return NULL;
    }
    for (; a != b; a = a->below, b = b->below) {
        VECTOR_PUSH(v->scratch, paths->widened, type_common_base(a->type, b->type));
        if (!VECTOR_LAST(paths->widened)) {
            verifier_refuse(v, "is reached with %s on the stack on one path and %s on another",
                            type_name(a->type).text, type_name(b->type).text);
            return NULL;
        }
    }
    if (!spend_work(v, paths->widened.count))
        return NULL;
    while (paths->widened.count > 0)
        a = verifier_push(v, a, paths->widened.items[--paths->widened.count]);
    return a;
}

/* Records that a path arrives at this instruction with this stack. If that is new or wider than
 * before, the instruction goes on the worklist. */
static bool arrive(Paths *paths, uint32_t index, const Stack *stack)
{
    Verifier *v = paths->v;
    if (stack->depth > METHOD_MAX_STACK)
        return REFUSE(v, "makes the stack deeper than the limit of 65535");
    if (stack->depth > v->method->max_stack)
        v->method->max_stack = stack->depth;

    Instruction *instruction = &v->method->code[index];
    if (instruction->stack && instruction->is_target) { /* Elsewhere, only one path arrives. */
        const Instruction *from = v->current;
        v->current = instruction;
        stack = merge(paths, instruction->stack, stack);
        v->current = from;
    }
    if (stack && stack != instruction->stack) {
        instruction->stack = stack;
        VECTOR_PUSH(v->scratch, paths->worklist, index);
    }
    return stack != NULL;
}

/* Any instruction in a .try may throw, so a path that reaches the .try reaches all its parts: the
 * protected code, each .filter and .catch, and the .finally. */
static bool arrive_at_parts(Paths *paths, const TryPart *first)
{
    Verifier *v = paths->v;
    for (const TryPart *part = first; part; part = part->next) {
        const Stack *stack = &empty_stack;
        if (part->kind == OP_CATCH || part->kind == OP_FILTER)
            stack = verifier_push(v, stack, v->method->code[part->start].type);
        if (!arrive(paths, part->start + 1, stack))
            return false;
    }
    return true;
}

/* Checks one instruction, and passes the stack that it leaves to each one that can come next. */
static bool follow(Paths *paths, uint32_t index)
{
    Verifier *v = paths->v;
    const Instruction *instruction = v->current = &v->method->code[index];
    const Stack *stack = instruction->stack;
    if (!typecheck_instruction(v, &stack, false))
        return false;
    if (!stack)
        return true;
    uint32_t arguments = opcode_info[instruction->opcode].operand == OPERAND_METHOD
                             ? instruction->method->parameter_count
                             : 0;
    if (!spend_work(v, 1 + arguments))
        return false;

    switch (instruction->opcode) {
    case OP_RET:
    case OP_THROW:
    case OP_RETHROW:
        return true;
    case OP_BR:
        return arrive(paths, instruction->target, stack);
    case OP_LEAVE:
        return arrive(paths, instruction->target, &empty_stack);
    case OP_TRY: /* The first part begins at the next instruction, not at the .try. */
        return arrive_at_parts(paths, instruction[1].part);
    /* The end of a part leads to the code after the whole .try. A finally's does not: it returns to
     * whichever jump or exception started it. Nor does a filter's, which only gives an answer. */
    case OP_FILTER:
    case OP_CATCH:
    case OP_FINALLY:
    case OP_END_TRY:
        return instruction->part->kind == OP_FINALLY || instruction->part->kind == OP_FILTER ||
               arrive(paths, instruction->part->after, stack);
    default:
        if (opcode_info[instruction->opcode].operand == OPERAND_LABEL &&
            !arrive(paths, instruction->target, stack))
            return false;
        return arrive(paths, index + 1, stack);
    }
}

/* A .native from a program that embeds syncvm may take and return only values and strings. Those
 * are copied, so it can neither corrupt an object nor keep one alive. The runtime's own builtins
 * may take objects; vm/builtins/native_check.h checks their signatures. */
static bool verify_native(const Method *native, Diagnostic *error)
{
    if (native->locals.count != native->parameter_count || native->root)
        return FAIL(error, native->place, "the .native '%s' cannot have locals or be virtual",
                    native->name);
    for (uint32_t i = 0; i <= native->parameter_count && !method_is_builtin(native); i++) {
        const Type *type =
            i < native->parameter_count ? native->locals.items[i]->type : native->result;
        if (type->kind > TYPE_DOUBLE && type->kind != TYPE_STRING)
            return FAIL(
                error, native->place,
                "a .native takes and returns only numbers, bools, chars and strings, not %s",
                type_name(type).text);
    }
    return true;
}

/* Only a parameter may be a ref. A local starts as zero, and a ref must never be null. */
static bool check_refs(const Method *method, Diagnostic *error)
{
    for (uint32_t i = method->parameter_count; i < method->locals.count; i++)
        if (method->locals.items[i]->type->kind == TYPE_REF)
            return FAIL(error, method->locals.items[i]->place,
                        "a local cannot be a ref; only a parameter can");
    return method->result->kind != TYPE_REF ||
           FAIL(error, method->place, "'%s' cannot return a ref", method->name);
}

static bool verify_method(Paths *paths, Method *method, const Stack *start)
{
    if (!check_refs(method, paths->v->error))
        return false;
    if (method_is_native(method))
        return verify_native(method, paths->v->error);
    Verifier *v = paths->v;
    v->method = method;
    v->work_left += (int64_t)method->length * WORK_PER_INSTRUCTION;
    if (!structure_check(v))
        return false;
    for (v->current = method->code; v->current < method->code + method->length; v->current++)
        if (!typecheck_operand(v))
            return false;

    arrive(paths, 0, start);
    while (paths->worklist.count > 0)
        if (!follow(paths, paths->worklist.items[--paths->worklist.count]))
            return false;

    /* The stacks are now final, so a null where an array is needed will stay one. */
    for (v->current = method->code; v->current < method->code + method->length; v->current++) {
        const Stack *stack = v->current->stack;
        if (stack && *opcode_info[v->current->opcode].pops == 'a' &&
            !typecheck_instruction(v, &stack, true))
            return false;
    }
    return true;
}

bool verify_entry(const Module *module, Diagnostic *error)
{
    const Method *entry = module_entry(module);
    if (!entry || method_is_native(entry))
        return FAIL(error, PLACE_START,
                    "no entry point: a program starts at '.method void main()' or 'int main()'");
    if (entry->parameter_count > 0)
        return FAIL(error, entry->place, "'main' cannot have parameters");
    if (entry->result->kind != TYPE_VOID && entry->result->kind != TYPE_INT)
        return FAIL(error, entry->place, "'main' must return void or int, not %s",
                    type_name(entry->result).text);
    return true;
}

static bool verify_all(Module *module, Method *const *methods, uint32_t count, const Stack *start,
                       Arena *scratch, Diagnostic *error)
{
    Verifier v = {
        .module = module, .scratch = scratch, .error = error, .work_left = WORK_PER_MODULE};
    Paths paths = {.v = &v};
    for (uint32_t i = 0; i < count; i++)
        if (!verify_method(&paths, methods[i], start))
            return false;
    return true;
}

/* Limits the memory that the tables of virtual methods will take. A class that adds or overrides
 * one gets a table with an entry for every virtual method of its ancestors, so a small module could
 * ask for a great deal. */
static bool check_table_sizes(const Module *module, Arena *scratch, Diagnostic *error)
{
    /* This reads the whole module, so it skips a REPL line that adds under 1/64 to the names. */
    if (module->keys.count - module->file_start.keys < module->file_start.keys / 64)
        return true;
    struct {
        uint32_t virtuals;
        bool has_table;
    } *classes = arena_alloc(scratch, module->types.count * sizeof *classes);
    for (uint32_t i = 0; i < module->methods.count; i++) {
        const Method *method = module->methods.items[i];
        if (method->root) {
            classes[method->locals.items[0]->type->index].virtuals += method->root == method;
            classes[method->locals.items[0]->type->index].has_table = true;
        }
    }
    for (uint32_t i = 0; i < module->implementations.count; i++) {
        uint32_t class = module->implementations.items[i]->type->index;
        classes[class].virtuals += ENTRIES_PER_IMPLEMENTATION;
        classes[class].has_table = true;
    }
    uint64_t entries = 0;
    for (uint32_t i = 0; i < module->types.count; i++) {
        const Type *class = module->types.items[i];
        for (const Type *ancestor = class; ancestor && classes[i].has_table;
             ancestor = ancestor->base)
            entries += classes[ancestor->index].virtuals;
        if (entries > MOST_TABLE_ENTRIES)
            return FAIL(error, class->place,
                        "with '%s', the classes' tables of virtual methods pass the limit of 16 "
                        "million entries",
                        type_name(class).text);
    }
    return true;
}

bool verify_methods(Module *module, uint32_t first, Arena *scratch, Diagnostic *error)
{
    uint32_t count = module->methods.count - first;
    return interfaces_check(module, error) && check_table_sizes(module, scratch, error) &&
           (count == 0 ||
            verify_all(module, module->methods.items + first, count, &empty_stack, scratch, error));
}

bool verify_fragment(Module *module, Method *fragment, const Stack *start, Arena *scratch,
                     Diagnostic *error)
{
    return verify_all(module, &fragment, 1, start ? start : &empty_stack, scratch, error);
}
