/* translator.c: turning a method's stack instructions into ops on slots, in one pass.
 * vm/state/code.h describes ops and slots, and is best read first.
 *
 * The translator simulates the operand stack. Entry d of that stack has a slot of its own, but a
 * push does not copy the value there at once. The entry is *deferred*: the translator only
 * remembers "the constant 7" or "whatever local x holds", so that the op which pops it can use the
 * constant or the local directly. To *flush* an entry is to emit the copy into its own slot.
 *
 * Entries are flushed before x changes, wherever paths of control part or meet, and before anything
 * that can block or collect. A read from the heap is never deferred, since another thread could
 * change the answer.
 */
#include "vm/interpreter/translator.h"

#include <string.h>

#include "vm/builtins/builtin.h"
#include "vm/interpreter/interpreter.h"
#include "vm/services/services.h"

#define MOST_DEFERRED 8 /* Older entries are flushed, so no instruction searches a deep stack. */

/* Where the value of a stack entry is: it is a constant, or in some slot. */
typedef struct {
    bool is_constant;
    int32_t slot;
    Value constant;
} Operand;

typedef struct {
    uint32_t position; /* The op whose `a` must be patched, once the target's position is known. */
    uint32_t target;   /* The index of the instruction that it goes to. */
} Jump;

typedef struct {
    Program *program;
    Arena *scratch;

    Function *function;
    /* The indices of the current instruction, and of the next to translate. */
    uint32_t index, next;
    const Instruction *instruction;
    VECTOR(Op) ops;
    VECTOR(uint32_t) instruction_of;
    VECTOR(Jump) jumps;

    /* The simulated operand stack. */
    int32_t depth;
    int32_t flushed; /* Every entry below this one is flushed. */
    /* Entry d, if it is deferred, is deferred[d % MOST_DEFERRED]. */
    Operand deferred[MOST_DEFERRED];
} Translator;

/* Appends an op, and returns a pointer to it that is valid until the next one is emitted. Its
 * `handler` holds its kind until `translate` puts in the addresses. */
static Op *emit(Translator *t, OpKind kind, int32_t a, int32_t b, int32_t c)
{
    VECTOR_PUSH(t->scratch, t->instruction_of, t->index);
    VECTOR_PUSH_TIGHT(t->scratch, t->ops, (Op){kind, a, b, c, t->ops.count, {{0}}});
    return &VECTOR_LAST(t->ops);
}

/* Records that the last op jumps to this instruction. */
static void set_jump_target(Translator *t, uint32_t target)
{
    VECTOR_PUSH(t->scratch, t->jumps, (Jump){t->ops.count - 1, target});
}

/* The operand stack */

static int32_t own_slot(const Translator *t, int32_t entry)
{
    return t->function->operand_slot + entry;
}

static Operand in_slot(int32_t slot)
{
    return (Operand){.slot = slot};
}

static Operand constant(int64_t bits)
{
    return (Operand){true, NO_SLOT, {.integer = bits}};
}

static Operand copy_to(Translator *t, int32_t slot, Operand value)
{
    if (value.is_constant)
        emit(t, DO_CONSTANT, slot, 0, 0)->constant = value.constant;
    else if (value.slot != slot)
        emit(t, DO_MOVE, slot, value.slot, 0);
    return in_slot(slot);
}

static void flush_below(Translator *t, int32_t end)
{
    for (; t->flushed < end; t->flushed++)
        copy_to(t, own_slot(t, t->flushed), t->deferred[t->flushed % MOST_DEFERRED]);
}

static void flush_all(Translator *t)
{
    flush_below(t, t->depth);
}

/* The local is about to change, so each deferred entry that stands for it must get its old value
 * now. */
static void flush_reads_of(Translator *t, int32_t local)
{
    for (int32_t entry = t->flushed; entry < t->depth; entry++) {
        Operand *operand = &t->deferred[entry % MOST_DEFERRED];
        if (!operand->is_constant && operand->slot == local)
            *operand = copy_to(t, own_slot(t, entry), *operand);
    }
}

static void push(Translator *t, Operand value)
{
    flush_below(t, t->depth + 1 - MOST_DEFERRED);
    t->deferred[t->depth++ % MOST_DEFERRED] = value;
}

static Operand pop(Translator *t)
{
    if (--t->depth >= t->flushed)
        return t->deferred[t->depth % MOST_DEFERRED];
    t->flushed = t->depth;
    return in_slot(own_slot(t, t->depth));
}

/* Pops an entry and returns the slot that holds it. A constant is first copied into a slot. */
static int32_t pop_slot(Translator *t)
{
    Operand value = pop(t);
    return value.is_constant ? copy_to(t, own_slot(t, t->depth), value).slot : value.slot;
}

/* Pushes the result of an op that is about to be emitted, and says where it must write it.
 * If a stloc comes next, that is the local itself, and the stloc is skipped. */
static int32_t push_result(Translator *t)
{
    const Instruction *next = t->instruction + 1;
    if (next->opcode == OP_STLOC && !next->is_target && !t->program->is_probed) {
        flush_reads_of(t, (int32_t)next->variable->index);
        t->next++;
        return (int32_t)next->variable->index;
    }
    push(t, in_slot(own_slot(t, t->depth)));
    return own_slot(t, t->depth - 1);
}

/* Arithmetic */

static TypeKind kind_below_top(const Translator *t, int entries)
{
    const Stack *stack = t->instruction->stack;
    while (entries-- > 0)
        stack = stack->below;
    return stack->type->kind;
}

/* code.h lists each such op twice: for a `y` in a slot, and then for a constant one. */
static OpKind variant_for(OpKind kind, Operand y)
{
    return y.is_constant ? kind + 1 : kind;
}

static bool commutes(OpKind kind)
{
    return kind == DO_ADD_INT || kind == DO_ADD_LONG || kind == DO_ADD_REAL || kind == DO_MUL_INT ||
           kind == DO_MUL_LONG || kind == DO_MUL_REAL || kind == DO_AND || kind == DO_OR ||
           kind == DO_XOR;
}

/* Emits result = x op y. If the op before produced `y` and the order does not matter, `y` becomes
 * operand b, because only then can the two ops form a chain (chains.h). */
static void emit_arithmetic(Translator *t, OpKind kind, int32_t result, int32_t x, Operand y)
{
    if (commutes(kind) && !y.is_constant && VECTOR_LAST(t->ops).a == y.slot)
        emit(t, kind, result, y.slot, x);
    else
        emit(t, variant_for(kind, y), result, x, y.slot)->constant = y.constant;
}

/* Pops x, and pushes x op y. */
static void apply(Translator *t, OpKind kind, Operand y)
{
    int32_t x = pop_slot(t);
    int32_t result = push_result(t);
    emit_arithmetic(t, kind, result, x, y);
}

static OpKind arithmetic_kind(Opcode opcode, TypeKind type)
{
    static const OpKind kinds[][3] = {
        [OP_ADD] = {DO_ADD_INT, DO_ADD_LONG, DO_ADD_REAL},
        [OP_SUB] = {DO_SUB_INT, DO_SUB_LONG, DO_SUB_REAL},
        [OP_MUL] = {DO_MUL_INT, DO_MUL_LONG, DO_MUL_REAL},
        [OP_DIV] = {DO_DIV_INT, DO_DIV_LONG, DO_DIV_REAL},
        [OP_REM] = {DO_REM_INT, DO_REM_LONG, DO_REM_REAL},
        [OP_AND] = {DO_AND, DO_AND},
        [OP_OR] = {DO_OR, DO_OR},
        [OP_XOR] = {DO_XOR, DO_XOR},
        [OP_SHL] = {DO_SHL_INT, DO_SHL_LONG},
        [OP_SHR] = {DO_SHR_INT, DO_SHR_LONG},
    };
    return kinds[opcode][type == TYPE_DOUBLE ? 2 : type == TYPE_LONG];
}

/* Multiplying by -1 wraps as negation does, and turns 0.0 into -0.0. */
static void translate_negation(Translator *t)
{
    TypeKind type = kind_below_top(t, 0);
    Value minus_one = type == TYPE_DOUBLE ? (Value){.real = -1} : (Value){.integer = -1};
    apply(t, arithmetic_kind(OP_MUL, type), constant(minus_one.integer));
}

static void translate_conversion(Translator *t, TypeKind from, TypeKind to)
{
    if (from == TYPE_DOUBLE && to == TYPE_CHAR) { /* By way of int, as in .NET. */
        int32_t real = pop_slot(t);
        push(t, in_slot(own_slot(t, t->depth)));
        emit(t, DO_REAL_TO_INT, own_slot(t, t->depth - 1), real, 0);
        from = TYPE_INT;
    }
    if ((from == TYPE_DOUBLE) != (to == TYPE_DOUBLE)) {
        OpKind kind = to == TYPE_DOUBLE ? DO_INTEGER_TO_REAL
                      : to == TYPE_LONG ? DO_REAL_TO_LONG
                                        : DO_REAL_TO_INT;
        int32_t value = pop_slot(t);
        emit(t, kind, push_result(t), value, 0);
    } else if (to == TYPE_CHAR) {
        apply(t, DO_AND, constant(UINT16_MAX));
    } else if (to == TYPE_INT && from == TYPE_LONG) {
        apply(t, DO_ADD_INT, constant(0)); /* Any int operation keeps just the low 32 bits. */
    }                                      /* Otherwise the slot already holds the right bits. */
}

/* Comparing and branching */

/* Finds a comparison's op. `relation` is 0 to 5 for ==, !=, <, <=, > and >=. Each relation has two
 * rows in COMPARISONS, for integers and for doubles, and each row has a pair of ops for each
 * ComparisonUse. */
static OpKind comparison_kind(uint32_t relation, TypeKind type, ComparisonUse use, Operand y)
{
    enum { PER_USE = 2, PER_ROW = PER_USE * COMPARISON_USE_COUNT };
    _Static_assert(DO_LOOP_GE_REAL == DO_SET_EQ_INTEGER + 11 * PER_ROW + COMPARE_AND_LOOP * PER_USE,
                   "the ops are in the order that this function counts on");
    uint32_t row = 2 * relation + (type == TYPE_DOUBLE);
    return variant_for(DO_SET_EQ_INTEGER + row * PER_ROW + use * PER_USE, y);
}

static void translate_comparison(Translator *t, uint32_t relation)
{
    Operand y = pop(t);
    int32_t x = pop_slot(t);
    int32_t result = push_result(t);
    emit(t, comparison_kind(relation, kind_below_top(t, 0), COMPARE_AND_SET, y), result, x, y.slot)
        ->constant = y.constant;
}

/* Every loop has a jump that goes back, so polling there is enough to stop any loop. */
static bool goes_back(const Translator *t, uint32_t target)
{
    return target <= t->index;
}

static void translate_branch(Translator *t, uint32_t relation, Operand y)
{
    uint32_t target = t->instruction->target;
    ComparisonUse use = goes_back(t, target) ? COMPARE_AND_LOOP : COMPARE_AND_JUMP;
    int32_t x = pop_slot(t);
    flush_all(t);
    emit(t, comparison_kind(relation, kind_below_top(t, 0), use, y), 0, x, y.slot)->constant =
        y.constant;
    set_jump_target(t, target);
}

static void emit_jump(Translator *t, uint32_t target)
{
    emit(t, goes_back(t, target) ? DO_LOOP : DO_JUMP, 0, 0, 0);
    set_jump_target(t, target);
}

/* Finallys
 *
 * A jump out of a .try must run each finally on its way, from the innermost outwards. It becomes a
 * LEAVE op, followed by the jump itself. Each finally has a slot that says why it is running; see
 * finally_slot.
 *
 * The LEAVE stores its own address in slot b, that of the innermost finally, and goes to that
 * finally. Its c is the slot of the last finally that must run.
 *
 * A finally ends in an END_FINALLY, whose b is its own slot. If the slot holds no op, an exception
 * started the finally, and unwinding goes on. If it holds a LEAVE whose last finally this is,
 * control returns to the jump after that LEAVE. Otherwise the LEAVE is passed on to the next
 * finally out, whose slot is c, and that runs next.
 */

/* The first finally that runs on the way from `from` out to `to`, or NULL. */
static const TryPart *next_finally(const TryPart *from, const TryPart *to)
{
    while (from != to && !from->finally)
        from = from->parent;
    return from == to ? NULL : from->finally;
}

/* Emits a LEAVE or an END_FINALLY, with the slots of finallys `b` and `c`, that goes to `to`. */
static void emit_finally_op(Translator *t, OpKind kind, const TryPart *b, const TryPart *c,
                            const TryPart *to)
{
    const Method *method = t->function->method;
    emit(t, kind, 0, finally_slot(method, b), c ? finally_slot(method, c) : 0);
    if (to)
        set_jump_target(t, to->start + 1);
}

/* The finally of a `lock` is just "ldloc x; monexit". That is cheaper than a LEAVE there and back,
 * so each way out of the `lock` gets its own EXIT op, as in code from the CLR's JIT. The op is
 * attributed to the finally's monexit, so if it throws, it does so from inside the finally. Returns
 * false, and emits nothing, for any other finally. */
static bool inline_lock_exit(Translator *t, const TryPart *finally)
{
    const Instruction *code = &t->function->method->code[finally->start + 1];
    if (t->program->is_probed || code[0].opcode != OP_LDLOC || code[1].opcode != OP_MONEXIT ||
        code[2].opcode != OP_END_TRY)
        return false;
    uint32_t index = t->index;
    t->index = finally->start + 2;
    emit(t, DO_EXIT, own_slot(t, 0), (int32_t)code[0].variable->index, own_slot(t, 0));
    t->index = index;
    return true;
}

static void translate_leave(Translator *t, uint32_t target)
{
    const TryPart *to = t->function->method->code[target].part;
    const TryPart *first = next_finally(t->instruction->part, to);
    if (first && inline_lock_exit(t, first))
        first = next_finally(first->parent, to);
    if (first) {
        const TryPart *last = first;
        while (next_finally(last->parent, to))
            last = next_finally(last->parent, to);
        emit_finally_op(t, DO_LEAVE, first, last, first);
    }
    t->depth = t->flushed = 0;
    emit_jump(t, target);
}

/* Control has reached the end of a try, a filter, a catch or a finally. */
static void translate_end_of_part(Translator *t)
{
    const TryPart *part = t->instruction->part;
    if (part->kind == OP_FILTER) { /* The service of its .catch takes the answer. */
        flush_all(t);
        emit(t, DO_SERVICE, pop(t).slot, 1, 0)->instruction = t->instruction;
        return;
    }
    if (part->kind != OP_FINALLY) {
        translate_leave(t, part->after);
        return;
    }
    const TryPart *outer = next_finally(part->parent, NULL);
    emit_finally_op(t, DO_END_FINALLY, part, outer, outer);
}

/* The heap */

static OpKind element_kind(const Type *element, bool is_store)
{
    switch (element->kind) {
#define AS_CASE(name, ...) \
    case TYPE_##name:      \
        return is_store ? DO_STORE_##name : DO_LOAD_##name;
        NARROW_ELEMENTS(AS_CASE)
    default:
        return !is_store                    ? DO_LOAD_WIDE
               : type_is_reference(element) ? DO_STORE_REFERENCE
                                            : DO_STORE_WIDE;
    }
}

static void translate_element_load(Translator *t)
{
    OpKind kind = element_kind(t->instruction->stack->below->type->element, false);
    int32_t index = pop_slot(t);
    int32_t array = pop_slot(t);
    emit(t, kind, push_result(t), array, index);
}

static void translate_element_store(Translator *t)
{
    const Type *type = t->instruction->stack->below->below->type;
    OpKind kind = element_kind(type->element, true);
    /* Only the store of a narrow element has a variant for a constant. */
    bool is_wide = kind == DO_STORE_WIDE || kind == DO_STORE_REFERENCE;
    Operand value = is_wide ? in_slot(pop_slot(t)) : pop(t);
    int32_t index = pop_slot(t);
    int32_t array = pop_slot(t);
    if (value.is_constant)
        emit(t, variant_for(kind, value), array, 0, index)->constant = value.constant;
    else
        emit(t, kind, array, value.slot, index)->table = program_table(t->program, type);
}

static void translate_field(Translator *t, uint32_t position, bool is_store)
{
    int32_t value = is_store ? pop_slot(t) : 0;
    int32_t object = pop_slot(t);
    emit(t, is_store ? DO_STORE_FIELD : DO_LOAD_FIELD, is_store ? object : push_result(t),
         is_store ? value : object, (int32_t)position);
}

static void translate_field_address(Translator *t, const Variable *field)
{
    size_t offset = program_field_position(field) * sizeof(Cell) + ref_offset_in_cell(field->type);
    int32_t object = pop_slot(t);
    emit(t, DO_FIELD_ADDRESS, push_result(t), object, (int32_t)offset);
}

/* Calls and services */

/* Flushes the whole stack, since the callee may block or collect, and pops `count` arguments.
 * Returns the slot of the first. With `has_result`, an entry in that slot is left on the stack. */
static int32_t pass_arguments(Translator *t, int32_t count, bool has_result)
{
    flush_all(t);
    int32_t first = own_slot(t, t->depth - count);
    t->depth = t->flushed = t->depth - count + has_result;
    return first;
}

static void translate_service(Translator *t)
{
    const Instruction *instruction = t->instruction;
    const OpcodeInfo *info = &opcode_info[instruction->opcode];
    /* `pops` and `pushes` have a letter for each value; "-" pushes nothing. See opcode.h. */
    int32_t count = info->operand == OPERAND_METHOD ? (int32_t)instruction->method->parameter_count
                                                    : (int32_t)strlen(info->pops);
    bool has_result = instruction->opcode == OP_CALL
                          ? instruction->method->result->kind != TYPE_VOID
                          : info->pushes[0] != '\0' && info->pushes[0] != '-';
    int32_t first = pass_arguments(t, count, has_result);
    const Builtin *builtin =
        instruction->opcode == OP_CALL ? builtin_for(instruction->method) : NULL;
    if (builtin)
        emit(t, DO_BUILTIN, first, count, 0)->builtin = builtin;
    else if (info->pops[0] == 'r')
        emit(t, DO_ACCESS, first, (int32_t)instruction->opcode, 0)->type = target_type(instruction);
    else
        emit(t, DO_SERVICE, first, count, 0)->instruction = instruction;
}

/* Whether the method is "try { lock its one argument } catch ...", and no more. The C# library
 * takes its locks through such a method, which need be called only if the lock is not free. */
static bool only_enters(const Method *method)
{
    const Instruction *code = method->code;
    return method->parameter_count == 1 && method->result->kind == TYPE_VOID &&
           code[0].opcode == OP_TRY && code[1].opcode == OP_LDLOC && code[1].variable->index == 0 &&
           code[2].opcode == OP_MONENTER && code[3].opcode == OP_CATCH && !code[2].part->finally &&
           code[code[2].part->after].opcode == OP_RET;
}

static void translate_call(Translator *t, const Method *callee)
{
    if (method_is_native(callee)) {
        translate_service(t);
        return;
    }
    int32_t first = pass_arguments(t, (int32_t)callee->parameter_count, false);
    int32_t result = callee->result->kind == TYPE_VOID ? first : push_result(t);
    /* Only a virtual method or an override has a `root`: the virtual method itself. */
    OpKind kind = t->instruction->opcode == OP_CALL ? DO_CALL
                  : method_is_of_interface(callee)  ? DO_CALL_INTERFACE
                  : callee->root                    ? DO_CALL_VIRTUAL
                                                    : DO_CALL_CHECKED;
    if (kind == DO_CALL && !t->program->is_probed && only_enters(callee))
        kind = DO_ENTER_OR_CALL;
    emit(t, kind, result, 0, first)->function =
        t->program->functions.items[(kind == DO_CALL_VIRTUAL ? callee->root : callee)->index];
}

static void translate_return(Translator *t)
{
    /* A line of the REPL keeps its frame, for the next line. */
    if (t->function->method->is_fragment) {
        flush_all(t);
        emit(t, DO_FINISH, own_slot(t, t->depth), 0, 0);
    } else {
        int32_t result = t->depth > 0 ? pop_slot(t) : 0;
        emit(t, DO_RETURN, 0, result, t->function->return_slot);
    }
}

static void translate_new(Translator *t)
{
    int32_t first = pass_arguments(t, 0, false);
    emit(t, DO_NEW, push_result(t), 0, first)->table =
        program_table(t->program, t->instruction->type);
}

/* A cast that the verifier has already proved needs no op. */
static void translate_cast(Translator *t)
{
    if (type_fits(t->instruction->stack->type, t->instruction->type))
        return;
    int32_t object = pop_slot(t);
    int32_t first = pass_arguments(t, 0, false);
    emit(t, DO_CAST, push_result(t), object, first)->type = t->instruction->type;
}

/* Emits an ENTER or an EXIT. The object stays where it is; the interpreter copies it to slot c if
 * it has to call the service. A `lock` begins with "dup; monenter; stloc x", and an ENTER gives its
 * object as a result, so those three become one op. */
static void translate_monitor(Translator *t, OpKind kind)
{
    int32_t object = pop_slot(t);
    int32_t first = pass_arguments(t, 0, false);
    bool keeps_copy = kind == DO_ENTER && t->depth > 0 && object == own_slot(t, t->depth - 1);
    if (keeps_copy)
        pop(t);
    emit(t, kind, keeps_copy ? push_result(t) : first, object, first);
}

static void translate_constant(Translator *t)
{
    Value value = {.integer = t->instruction->integer}; /* Or a double's bits. */
    if (t->instruction->type->kind == TYPE_STRING)
        value = (Value){.object = t->program->literals.items[t->instruction->literal->index]};
    push(t, constant(value.integer));
}

static void translate_variable(Translator *t, int32_t index)
{
    Operand value;
    switch (t->instruction->opcode) {
    case OP_LDLOC:
        push(t, in_slot(index));
        break;
    case OP_STLOC:
        value = pop(t);
        flush_reads_of(t, index);
        copy_to(t, index, value);
        break;
    case OP_INC:
        flush_reads_of(t, index);
        emit_arithmetic(t, arithmetic_kind(OP_ADD, t->instruction->variable->type->kind), index,
                        index, constant(1));
        break;
    case OP_LDSFLD:
        emit(t, DO_LOAD_STATIC, push_result(t), 0, 0)->cell = t->program->statics.items[index];
        break;
    default:
        emit(t, DO_STORE_STATIC, 0, pop_slot(t), 0)->cell = t->program->statics.items[index];
    }
}

static void translate_instruction(Translator *t)
{
    const Instruction *instruction = t->instruction;
    Opcode opcode = instruction->opcode;
    Operand value;
    switch (opcode) {
    case OP_NOP:
    case OP_TRY:
        break;
    case OP_LDC:
        translate_constant(t);
        break;
    case OP_LDNULL:
        push(t, constant(0));
        break;
    case OP_DUP:
        value = pop(t);
        push(t, value);
        push(t, value);
        break;
    case OP_POP:
        pop(t);
        break;
    case OP_SWAP:
        flush_all(t);
        emit(t, DO_SWAP, own_slot(t, t->depth - 1), own_slot(t, t->depth - 2), 0);
        break;

    case OP_LDLOC:
    case OP_STLOC:
    case OP_INC:
    case OP_LDSFLD:
    case OP_STSFLD:
        translate_variable(t, (int32_t)instruction->variable->index);
        break;
    case OP_LDFLD:
    case OP_STFLD:
        translate_field(t, program_field_position(instruction->variable), opcode == OP_STFLD);
        break;
    case OP_LDFLDA:
        translate_field_address(t, instruction->variable);
        break;
    case OP_LDLEN:
        translate_field(t, 0, false); /* An array's length is its field 0; see gc/object.h. */
        break;
    case OP_LDELEM:
        translate_element_load(t);
        break;
    case OP_STELEM:
        translate_element_store(t);
        break;

    case OP_ADD:
    case OP_SUB:
    case OP_MUL:
    case OP_DIV:
    case OP_REM:
    case OP_AND:
    case OP_OR:
    case OP_XOR:
    case OP_SHL:
    case OP_SHR:
        apply(t, arithmetic_kind(opcode, kind_below_top(t, 1)), pop(t));
        break;
    case OP_NEG:
        translate_negation(t);
        break;
    case OP_NOT:
        apply(t, DO_XOR, constant(kind_below_top(t, 0) == TYPE_BOOL ? 1 : -1));
        break;
    case OP_CONV:
        translate_conversion(t, kind_below_top(t, 0), instruction->type->kind);
        break;

    case OP_CEQ:
    case OP_CNE:
    case OP_CLT:
    case OP_CLE:
    case OP_CGT:
    case OP_CGE:
        translate_comparison(t, opcode - OP_CEQ);
        break;
    case OP_BEQ:
    case OP_BNE:
    case OP_BLT:
    case OP_BLE:
    case OP_BGT:
    case OP_BGE:
        translate_branch(t, opcode - OP_BEQ, pop(t));
        break;
    case OP_BRTRUE:
    case OP_BRFALSE:
        /* These branch on "!= 0" and on "== 0". */
        translate_branch(t, opcode == OP_BRTRUE ? OP_BNE - OP_BEQ : 0, constant(0));
        break;
    case OP_BR:
        flush_all(t);
        emit_jump(t, instruction->target);
        break;
    case OP_LEAVE:
        translate_leave(t, instruction->target);
        break;
    case OP_FILTER:
    case OP_CATCH:
    case OP_FINALLY:
    case OP_END_TRY:
        translate_end_of_part(t);
        break;

    case OP_CALL:
    case OP_CALLVIRT:
        translate_call(t, instruction->method);
        break;
    case OP_RET:
        translate_return(t);
        break;
    case OP_NEWOBJ:
        translate_new(t);
        break;
    case OP_CASTCLASS:
    case OP_ISINST:
        translate_cast(t);
        break;
    case OP_MONENTER:
        translate_monitor(t, DO_ENTER);
        break;
    case OP_MONEXIT:
        translate_monitor(t, DO_EXIT);
        break;
    default:
        translate_service(t);
    }
}

void translate(Program *program, Function *function, const Method *method, Arena *scratch)
{
    Arena *arena = &program->arena;
    uint32_t *position_of = ARENA_ARRAY(arena, uint32_t, method->length);
    /* After the locals come two slots for each level of nested .try; see finally_slot. */
    int32_t return_slot = (int32_t)(method->locals.count + 2 * method->max_nesting);
    *function = (Function){.parameter_count = (int32_t)method->parameter_count,
                           .return_slot = return_slot,
                           .operand_slot = return_slot + 1,
                           .frame_size = return_slot + 1 + (int32_t)method->max_stack,
                           .method = method,
                           .builtin = builtin_for(method),
                           .position_of = position_of};
    Translator *t = &(Translator){program, scratch, .function = function};
    /* ops[0] is never run; it lets op_function find the function. */
    emit(t, DO_FINISH, 0, 0, 0)->function = function;

    for (; t->index < method->length; t->index = t->next) {
        t->next = t->index + 1;
        const Instruction *instruction = t->instruction = &method->code[t->index];
        /* The verifier gives no stack to an instruction that cannot be reached. */
        if (!instruction->stack)
            continue;
        if (instruction->is_target || t->program->is_probed || t->index == 0) {
            flush_all(t); /* For the path that falls through to here, if there is one. */
            t->depth = t->flushed = (int32_t)instruction->stack->depth;
        }
        position_of[t->index] = t->ops.count;
        if (t->program->is_probed)
            emit(t, DO_PROBE, own_slot(t, t->depth), 0, 0)->instruction = instruction;
        translate_instruction(t);
    }

    /* Every op now has its position, so the jumps can be patched and the handlers chosen. */
    for (uint32_t i = 0; i < t->jumps.count; i++) {
        Jump jump = t->jumps.items[i];
        Op *op = &t->ops.items[jump.position];
        const Op *target = &t->ops.items[position_of[jump.target]];
        op->a = (int32_t)((const char *)target - (const char *)op);
        if (op->handler == DO_JUMP && target->handler == DO_RETURN) /* Return at once instead. */
            *op = (Op){DO_RETURN, 0, target->b, target->c, op->position, {{0}}};
    }
    for (Op *op = t->ops.items, *last = &VECTOR_LAST(t->ops); op <= last; op++)
        op->handler = interpreter_handler(op_chained_kind(op, last));
    function->ops = arena_copy(arena, t->ops.items, t->ops.count * sizeof(Op));
    function->instruction_of =
        arena_copy(arena, t->instruction_of.items, t->ops.count * sizeof(uint32_t));
}
