/* structure.c: the verifier's first step: finding the parts of each .try, and checking the jumps
 * between them. A *part* is the protected code, one .filter, one .catch, or the .finally.
 *
 * A finally can be relied on only if there is no way round it. So control may enter a part only at
 * its top, and get out only by reaching its end, by `leave` or by an exception. The runtime runs
 * the finally in all three cases.
 */
#include "bytecode/verifier/parts.h"

/* A .try whose .end has not come yet. */
typedef struct {
    TryPart *first, *last;
} OpenTry;

static TryPart *new_part(Verifier *v, uint32_t start, const TryPart *parent)
{
    TryPart *part = ARENA_NEW(&v->module->arena, TryPart);
    *part = (TryPart){.kind = v->current->opcode,
                      .start = start,
                      .nesting = parent ? parent->nesting + 1 : 1,
                      .parent = parent};
    if (part->nesting > v->method->max_nesting)
        v->method->max_nesting = part->nesting;
    return part;
}

static bool close_try(Verifier *v, OpenTry open, uint32_t after)
{
    if (open.first == open.last) {
        v->current = &v->method->code[open.first->start];
        return REFUSE(v, "needs a '.catch' or a '.finally' before its '.end'");
    }
    for (TryPart *part = open.first; part; part = part->next) {
        part->after = after;
        part->finally = open.last->kind == OP_FINALLY && part != open.last ? open.last : NULL;
    }
    return true;
}

static bool may_be_in_filter(Opcode opcode)
{
    return opcode == OP_CATCH || !(opcode_ends_part(opcode) || opcode == OP_TRY ||
                                   opcode == OP_LEAVE || opcode == OP_RET);
}

static bool find_parts(Verifier *v)
{
    OpenTry open[NESTING_LIMIT + 1];
    open[0] = (OpenTry){0}; /* The method itself, which is no part. */
    uint32_t depth = 0;
    for (uint32_t i = 0; i < v->method->length; i++) {
        Instruction *instruction = &v->method->code[i];
        v->current = instruction;
        TryPart *part = open[depth].last;
        instruction->part = part;
        if (part && part->kind == OP_FILTER && !may_be_in_filter(instruction->opcode))
            return REFUSE(v, "cannot be in a '.filter', which must run on to a '.catch'");
        if (instruction->opcode == OP_TRY) {
            if (depth == NESTING_LIMIT)
                return REFUSE(v, "nests too deeply: the limit is 256");
            TryPart *first = new_part(v, i, part);
            open[++depth] = (OpenTry){first, first};
        } else if (!opcode_ends_part(instruction->opcode)) {
            continue;
        } else if (!part) {
            return REFUSE(v, "has no '.try' before it");
        } else if (instruction->opcode == OP_END_TRY) {
            if (!close_try(v, open[depth--], i + 1))
                return false;
        } else if (part->kind == OP_FINALLY) {
            return REFUSE(v, "cannot follow a '.finally', which must be the last part of its .try");
        } else {
            open[depth].last = part->next = new_part(v, i, part->parent);
        }
    }
    if (depth > 0) {
        v->current = &v->method->code[open[depth].first->start];
        return REFUSE(v, "is never closed: it has no '.end'");
    }
    return true;
}

static const char *part_name(const Verifier *v, const TryPart *part)
{
    if (v->method->code[part->start].from_lock)
        return "'.lock', which is a '.try'";
    if (part->kind == OP_FILTER)
        return "'.filter'";
    return part->kind == OP_TRY ? "'.try'" : part->kind == OP_CATCH ? "'.catch'" : "'.finally'";
}

/* Checks a jump from the current instruction to code in the part `to`, which is NULL for code
 * outside every .try. A `ret` counts as such a jump. */
static bool check_jump(Verifier *v, const TryPart *to)
{
    const TryPart *from = v->current->part;
    const TryPart *finally = NULL;
    const TryPart *part = from;
    for (; part && part != to; part = part->parent)
        if (part->kind == OP_FINALLY)
            finally = part;
    if (part != to)
        return REFUSE(v, "cannot jump into a %s; a .try is entered only at its top",
                      part_name(v, to));
    if (finally)
        return REFUSE(v, "cannot jump out of a '.finally'; it must run to its end");
    if (from != to && from->kind == OP_FILTER)
        return REFUSE(v, "cannot jump out of a '.filter', which must run on to a '.catch'");
    if (from != to && v->current->opcode != OP_LEAVE)
        return REFUSE(v, "cannot jump out of a %s; only 'leave' can", part_name(v, from));
    return true;
}

bool structure_check(Verifier *v)
{
    Method *method = v->method;
    if (method->code[method->length - 1].opcode != OP_RET)
        return FAIL(v->error, method->place, "the code of '%s' does not end in a 'ret'",
                    method->name);
    if (!find_parts(v))
        return false;

    for (uint32_t i = 0; i < method->length; i++) {
        const Instruction *instruction = v->current = &method->code[i];
        if (opcode_ends_part(instruction->opcode))
            method->code[i + 1].is_target = true;
        if (instruction->opcode == OP_RET && !check_jump(v, NULL))
            return false;
        if (opcode_info[instruction->opcode].operand != OPERAND_LABEL)
            continue;
        if (instruction->target >= method->length)
            return REFUSE(v, "jumps past the end of its method");
        method->code[instruction->target].is_target = true;
        if (!check_jump(v, method->code[instruction->target].part))
            return false;
    }
    return true;
}
