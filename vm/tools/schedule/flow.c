/* flow.c: liveness analysis, and the analysis of loops. flow.h defines dead, back edge and loop.
 *
 * If there is no memory for a method's facts, each function gives the safe answer: every local is
 * live, and no loop is endless or allows hoisting.
 */
#include "vm/tools/schedule/flow.h"

#include <stdlib.h>

#include "vm/inspect/described.h"
#include "vm/state/runtime.h"

#define MOST_INLINED_CALLS 8 /* How deeply a JIT is taken to inline calls within calls. */

typedef struct {
    uint64_t live_locals;
    bool closes_endless_loop;
    Loop hoisting_loop;
} InstructionFacts;

typedef struct {
    InstructionFacts *instructions; /* NULL until the method has been analysed. */
    bool has_hoisting_loops;        /* They have been looked for. */
    enum { INLINING_UNKNOWN, INLINING_ALLOWS_HOISTING, INLINING_STOPS_HOISTING } inlining;
} MethodFacts;

/* By Method.index. There is one for the process, as there is one runtime. */
static MethodFacts *methods;
static uint32_t method_count;

void flow_close(void)
{
    for (uint32_t i = 0; methods && i < method_count; i++)
        free(methods[i].instructions);
    free(methods);
    methods = NULL;
}

bool flow_program_uses(Opcode opcode)
{
    const Module *module = runtime.program.module;
    for (uint32_t m = 0; m < module->methods.count; m++) {
        const Method *method = module->methods.items[m];
        for (uint32_t i = 0; i < method->length && !method_is_library(method); i++)
            if (method->code[i].opcode == opcode)
                return true;
    }
    return false;
}

static bool goes_on_to_next(Opcode opcode)
{
    return opcode != OP_BR && opcode != OP_LEAVE && opcode != OP_RET && opcode != OP_THROW &&
           opcode != OP_RETHROW;
}

/* Liveness */

static uint64_t bit_of_local(const Instruction *instruction)
{
    return instruction->variable->index < 64 ? UINT64_C(1) << instruction->variable->index : 0;
}

/* The locals that are live before an instruction, from those that are live where it may go next.
 * `after_leaves` has the locals that are live where any `leave` arrives, since the end of a finally
 * may go on to any of those places. An `inc` does not count as a use of its local, so a counter
 * that nothing else reads is dead. */
static uint64_t live_before(const Method *method, const InstructionFacts *facts, uint32_t index,
                            uint64_t after_leaves)
{
    const Instruction *instruction = &method->code[index];
    Opcode opcode = instruction->opcode;
    uint64_t live = goes_on_to_next(opcode) ? facts[index + 1].live_locals : 0;
    if (flow_is_jump(opcode))
        live |= facts[instruction->target].live_locals;
    if (opcode_ends_part(opcode) && instruction->part)
        live |= facts[instruction->part->after].live_locals |
                (instruction->part->kind == OP_FINALLY ? after_leaves : 0);
    if (opcode == OP_STLOC)
        live &= ~bit_of_local(instruction);
    if (opcode == OP_LDLOC)
        live |= bit_of_local(instruction);
    /* An exception may lead to any later part of each .try around the instruction. */
    for (const TryPart *part = instruction->part; part; part = part->parent) {
        if (part->kind == OP_FILTER) /* All its locals are copied back when it ends. */
            return UINT64_MAX;
        for (const TryPart *later = part->next; later; later = later->next)
            live |= facts[later->start + 1].live_locals;
    }
    return live;
}

/* The usual backward data-flow analysis: repeat until nothing changes. */
static void find_live_locals(const Method *method, InstructionFacts *facts)
{
    uint64_t after_leaves = 0;
    for (bool has_changed = true; has_changed;) {
        has_changed = false;
        for (uint32_t i = method->length; i-- > 0;) {
            uint64_t live = live_before(method, facts, i, after_leaves);
            has_changed |= live != facts[i].live_locals;
            facts[i].live_locals = live;
            if (method->code[i].opcode == OP_LEAVE)
                after_leaves |= facts[method->code[i].target].live_locals;
        }
    }
}

/* Loops */

static bool is_back_edge(const Method *method, uint32_t index)
{
    return flow_is_jump(method->code[index].opcode) && method->code[index].target <= index;
}

/* Whether the instruction throws in order to leave the loop that starts at `first`. A throw that
 * its method does not catch is taken to be for an error, as in a loop that checks an invariant. */
static bool throws_to_leave(const Instruction *instruction, uint32_t first)
{
    if (opcode_is_call(instruction->opcode))
        return instruction->method->flags & METHOD_ENDS_LOOP;
    const TryPart *part = instruction->opcode == OP_THROW ? instruction->part : NULL;
    while (part && !(part->kind == OP_TRY && part->next && part->next->kind != OP_FINALLY))
        part = part->parent;
    return part && part->start < first;
}

/* Whether the loop from `first` to `last` can be left. To suspend itself, an async method jumps to
 * generated code, which saves its locals and returns. It will come back, so that is no way out. */
static bool has_way_out(const Method *method, uint32_t first, uint32_t last)
{
    bool is_async =
        method->parameter_count > 0 && described_is_async(method->locals.items[0]->type);
    for (uint32_t i = first; i <= last; i++) {
        const Instruction *instruction = &method->code[i];
        bool jumps_out = flow_is_jump(instruction->opcode) &&
                         (instruction->target < first || instruction->target > last);
        if (jumps_out && is_async && method->code[instruction->target].place.line == 0)
            continue;
        bool is_reachable = instruction->stack != NULL;
        if (is_reachable &&
            (jumps_out || instruction->opcode == OP_RET || throws_to_leave(instruction, first)))
            return true;
    }
    return goes_on_to_next(method->code[last].opcode);
}

static MethodFacts *facts_of_method(const Method *method)
{
    if (!methods) {
        method_count = runtime.program.module->methods.count;
        methods = calloc(method_count, sizeof *methods);
    }
    return methods ? &methods[method->index] : NULL;
}

static InstructionFacts *facts_of(const Op *op)
{
    const Function *function = op_function(op);
    const Method *method = function->method;
    MethodFacts *facts = facts_of_method(method);
    if (facts && !facts->instructions) {
        facts->instructions = calloc(method->length + 1, sizeof *facts->instructions);
        if (!facts->instructions)
            return NULL;
        find_live_locals(method, facts->instructions);
        for (uint32_t i = 0; i < method->length && !method_is_library(method); i++)
            facts->instructions[i].closes_endless_loop =
                is_back_edge(method, i) && !has_way_out(method, method->code[i].target, i);
    }
    return facts ? &facts->instructions[function->instruction_of[op->position]] : NULL;
}

uint64_t flow_live_locals(const Op *op)
{
    const InstructionFacts *facts = facts_of(op);
    return facts ? facts->live_locals : UINT64_MAX;
}

bool flow_is_back_edge(const Op *op)
{
    const Function *function = op_function(op);
    return is_back_edge(function->method, function->instruction_of[op->position]);
}

bool flow_closes_endless_loop(const Op *op)
{
    const InstructionFacts *facts = facts_of(op);
    return facts && facts->closes_endless_loop;
}

/* Hoisting */

static bool allows_hoisting(const Instruction *first, const Instruction *last, int depth);

/* A JIT can hoist a read past a call only if it knows the method, and inlines it. */
/* NOLINTNEXTLINE(misc-no-recursion): MOST_INLINED_CALLS bounds the depth. */
static bool call_allows_hoisting(const Instruction *call, int depth)
{
    const Method *callee = call->method;
    MethodFacts *facts = facts_of_method(callee);
    if (!facts || method_is_native(callee) || (call->opcode == OP_CALLVIRT && callee->root) ||
        depth == MOST_INLINED_CALLS)
        return false;
    if (facts->inlining == INLINING_UNKNOWN) {
        facts->inlining = INLINING_STOPS_HOISTING; /* That is the answer for a recursive call. */
        if (allows_hoisting(callee->code, &callee->code[callee->length - 1], depth + 1))
            facts->inlining = INLINING_ALLOWS_HOISTING;
    }
    return facts->inlining == INLINING_ALLOWS_HOISTING;
}

/* Before a class is used, generated code tests a volatile flag, and calls the class's initializer
 * if that is false. A JIT drops all three instructions once the initializer has run. */
static bool is_initializer_test(const Instruction *at, const Instruction *last)
{
    return at + 2 <= last && at->opcode == OP_LDSFLD && (at->variable->flags & VARIABLE_INTERNAL) &&
           at[1].opcode == OP_BRTRUE && at[2].opcode == OP_CALL;
}

/* NOLINTNEXTLINE(misc-no-recursion): MOST_INLINED_CALLS bounds the depth. */
static bool allows_hoisting(const Instruction *first, const Instruction *last, int depth)
{
    for (const Instruction *at = first; at <= last; at++) {
        Opcode opcode = at->opcode;
        if (is_initializer_test(at, last)) {
            at += 2;
        } else if (opcode_is_call(opcode)) {
            if (!call_allows_hoisting(at, depth))
                return false;
        } else if (opcode == OP_LDFLD || opcode == OP_LDSFLD) {
            if (at->variable->is_volatile)
                return false;
        } else if (opcode == OP_PRINT || opcode == OP_LDVOLATILE || opcode == OP_START ||
                   (opcode >= OP_ATOMICADD && opcode <= OP_FENCE) ||
                   (opcode >= OP_MONENTER && opcode <= OP_BREAK)) { /* Locks and threads. */
            return false;
        }
    }
    return true;
}

Loop flow_hoisting_loop(const Op *op)
{
    const Method *method = op_function(op)->method;
    const InstructionFacts *own = facts_of(op);
    if (!own)
        return (Loop){0};
    MethodFacts *facts = facts_of_method(method);
    /* An outer loop's back edge comes later, so it replaces the loops inside it. */
    for (uint32_t last = 0; last < method->length && !facts->has_hoisting_loops; last++) {
        if (!is_back_edge(method, last))
            continue;
        uint32_t first = method->code[last].target;
        Loop loop = {&method->code[first], &method->code[last]};
        if (allows_hoisting(loop.first, loop.last, 0))
            for (uint32_t i = first; i <= last; i++)
                facts->instructions[i].hoisting_loop = loop;
    }
    facts->has_hoisting_loops = true;
    return own->hoisting_loop;
}
