/* interpreter.c: a direct-threaded loop. Each op holds the address of its handler, and each
 * handler ends by jumping to the next op's. code.h says what the ops do.
 *
 * The loop keeps its whole state in two variables, `ip` and `fp`, and never calls itself. Before
 * anything that may block, collect or throw, it saves them in the Thread, where a stack trace or
 * the collector can find them. Whatever takes more than a few lines is a service (services.h).
 */
#include "vm/interpreter.h"

#include <math.h>

#include "sync/monitor.h"
#include "vm/exception.h"
#include "vm/runtime.h"
#include "vm/services.h"

/* Taking the address of a label is a GNU extension. Without it, a switch does the same job. */
#if defined(__GNUC__) && !defined(SYNCVM_SWITCH_DISPATCH)
#define HANDLER(name)    handle_##name:
#define DISPATCH()       goto *(const void *)ip->handler
#define HANDLER_OF(name) [DO_##name] = (uintptr_t) && handle_##name,
#else
#define HANDLER(name)    case DO_##name:
#define DISPATCH()       goto dispatch
#define HANDLER_OF(name) [DO_##name] = DO_##name,
#endif

/* The only two ways in which a handler ends, apart from a plain goto. */
#define GO_BY(distance)   \
    do {                  \
        ip += (distance); \
        DISPATCH();       \
    } while (0)
#define GO_NEXT() GO_BY(1)

#define A fp[ip->a]
#define B fp[ip->b]
#define C fp[ip->c]

/* As .NET does it: the nearest value that fits, and 0 for NaN. */
static int64_t saturate(double real, int64_t smallest, int64_t largest)
{
    if (isnan(real))
        return 0;
    return real <= (double)smallest ? smallest : real >= (double)largest ? largest : (int64_t)real;
}

static void save(Thread *self, const Op *ip, Value *fp, int32_t slots_in_use)
{
    self->ip = ip;
    self->fp = fp;
    self->mutator.top = fp + slots_in_use;
}

/* An exception empties the operand stack, so it does not matter what state that is in. */
static void save_for_throw(Thread *self, const Op *ip, Value *fp)
{
    save(self, ip, fp, op_function(ip)->operand_slot);
}

static void save_at_back_edge(Thread *self, const Op *ip, Value *fp)
{
    const Function *function = op_function(ip);
    const Instruction *target = &function->method->code[op_instruction(ip)->target];
    save(self, ip, fp, function->operand_slot + (int32_t)target->stack->depth);
}

/* clang-format off */
#define WITH_EITHER_OPERAND(name, BODY, slot, ...)     \
    HANDLER(name) BODY(slot, __VA_ARGS__)              \
    HANDLER(name##_CONSTANT) BODY(ip->constant, __VA_ARGS__)

#define COMPUTE(operand, member, type, formula) {      \
        type x = B.member;                             \
        type y = (operand).member;                     \
        A.member = (formula);                          \
        GO_NEXT();                                     \
    }
#define DIVIDE(operand, type, smallest, operator) {    \
        type x = (type)B.integer;                      \
        type y = (type)(operand).integer;              \
        if (y == 0 || (y == -1 && x == (smallest))) {  \
            fault = y ? EXCEPTION_OVERFLOW : EXCEPTION_DIVIDE_BY_ZERO; \
            goto raise_fault;                          \
        }                                              \
        A.integer = x operator y;                      \
        GO_NEXT();                                     \
    }
#define SET_IF(operand, member, operator) {            \
        C.integer = A.member operator (operand).member; \
        GO_NEXT();                                     \
    }
#define JUMP_IF(operand, member, operator) {           \
        if (A.member operator (operand).member)        \
            GO_BY(ip->c);                              \
        GO_NEXT();                                     \
    }
#define LOOP_IF(operand, member, operator) {           \
        if (!(A.member operator (operand).member))     \
            GO_NEXT();                                 \
        if (thread_stack_limit(self) == 0)             \
            goto poll;                                 \
        GO_BY(ip->c);                                  \
    }

#define AS_ARITHMETIC_HANDLERS(name, ...) WITH_EITHER_OPERAND(name, COMPUTE, C, __VA_ARGS__)
#define AS_DIVISION_HANDLERS(name, ...)   WITH_EITHER_OPERAND(name, DIVIDE, C, __VA_ARGS__)
#define AS_COMPARISON_HANDLERS(name, ...)                      \
    WITH_EITHER_OPERAND(SET_##name, SET_IF, B, __VA_ARGS__)    \
    WITH_EITHER_OPERAND(JUMP_##name, JUMP_IF, B, __VA_ARGS__)  \
    WITH_EITHER_OPERAND(LOOP_##name, LOOP_IF, B, __VA_ARGS__)

/* Relaxed: these elements are never references, and there is no volatile array. */
#define ELEMENT(type) ((_Atomic(type) *)array_elements(B.object) + C.integer)
#define AS_ELEMENT_HANDLERS(name, type)                                              \
    HANDLER(LOAD_##name)                                                             \
        if (!array_has_index(B.object, C.integer))                                   \
            goto raise_index;                                                        \
        A.integer = atomic_load_explicit(ELEMENT(type), memory_order_relaxed);       \
        GO_NEXT();                                                                   \
    HANDLER(STORE_##name)                                                            \
        if (!array_has_index(B.object, C.integer))                                   \
            goto raise_index;                                                        \
        atomic_store_explicit(ELEMENT(type), (type)A.integer, memory_order_relaxed); \
        GO_NEXT();

#define HANDLERS_OF_PAIR(name, ...) HANDLER_OF(name) HANDLER_OF(name##_CONSTANT)
#define HANDLERS_OF_COMPARISON(name, ...) \
    HANDLERS_OF_PAIR(SET_##name,) HANDLERS_OF_PAIR(JUMP_##name,) HANDLERS_OF_PAIR(LOOP_##name,)
#define HANDLERS_OF_ELEMENT(name, ...) HANDLER_OF(LOAD_##name) HANDLER_OF(STORE_##name)

/* Labels cannot be seen from outside their function. So with `handlers`, this only reveals them. */
static bool interpreter_loop(Thread *self, const uintptr_t **handlers)
{
    static const uintptr_t table[OP_KIND_COUNT] = {
        ARITHMETIC(HANDLERS_OF_PAIR)
        DIVISIONS(HANDLERS_OF_PAIR)
        COMPARISONS(HANDLERS_OF_COMPARISON)
        NARROW_ELEMENTS(HANDLERS_OF_ELEMENT)
        OTHER_OPS(HANDLER_OF)
    };
    if (handlers) {
        *handlers = table;
        return true;
    }

    const Op *ip;
    Value *fp;
    const Function *callee;
    ExceptionKind fault;
resume:
    ip = self->ip;
    fp = self->fp;
    DISPATCH();

dispatch: __attribute__((unused));
    switch ((OpKind)ip->handler) {
    ARITHMETIC(AS_ARITHMETIC_HANDLERS)
    DIVISIONS(AS_DIVISION_HANDLERS)
    COMPARISONS(AS_COMPARISON_HANDLERS)
    NARROW_ELEMENTS(AS_ELEMENT_HANDLERS)

    HANDLER(MOVE)
        A = B;
        GO_NEXT();
    HANDLER(CONSTANT)
        A = ip->constant;
        GO_NEXT();
    HANDLER(SWAP) {
        Value kept = A;
        A = B;
        B = kept;
        GO_NEXT();
    }
    HANDLER(INTEGER_TO_REAL)
        A.real = (double)B.integer;
        GO_NEXT();
    HANDLER(REAL_TO_INT)
        A.integer = saturate(B.real, INT32_MIN, INT32_MAX);
        GO_NEXT();
    HANDLER(REAL_TO_LONG)
        A.integer = saturate(B.real, INT64_MIN, INT64_MAX);
        GO_NEXT();

    HANDLER(LOAD_STATIC)
        A = cell_load(ip->cell);
        GO_NEXT();
    HANDLER(STORE_STATIC)
        cell_store(ip->cell, A);
        GO_NEXT();
    HANDLER(LOAD_FIELD)
        if (!B.object)
            goto raise_null;
        A = cell_load(&B.object->fields[ip->c]);
        GO_NEXT();
    HANDLER(STORE_FIELD)
        if (!B.object)
            goto raise_null;
        cell_store(&B.object->fields[ip->c], A);
        GO_NEXT();
    HANDLER(LOAD_WIDE)
        if (!array_has_index(B.object, C.integer))
            goto raise_index;
        A = cell_load(ELEMENT(int64_t));
        GO_NEXT();
    HANDLER(STORE_WIDE)
        if (!array_has_index(B.object, C.integer))
            goto raise_index;
        cell_store(ELEMENT(int64_t), A);
        GO_NEXT();

    HANDLER(JUMP)
        GO_BY(ip->c);
    HANDLER(LOOP)
        if (thread_stack_limit(self) == 0)
            goto poll;
        GO_BY(ip->c);

    HANDLER(CALL_VIRTUAL)
        if (!A.object)
            goto raise_null;
        callee = A.object->table->virtuals[ip->function->virtual_slot];
        goto call;
    HANDLER(CALL_CHECKED)
        if (!A.object)
            goto raise_null;
        callee = ip->function;
        goto call;
    HANDLER(CALL)
        callee = ip->function;
    call:
        /* One test covers both a full stack and a request to stop, which zeroes the limit. */
        if ((uintptr_t)&A + (size_t)callee->frame_size * sizeof(Value) > thread_stack_limit(self)) {
            save(self, ip, fp, ip->a + callee->parameter_count);
            if (!thread_prepare_call(self, ip->a + callee->frame_size))
                return false;
            fp = self->fp; /* The stack may have moved. */
        }
        fp = &A;
        for (int32_t slot = callee->parameter_count; slot < callee->return_slot; slot++)
            fp[slot].integer = 0;
        fp[callee->return_slot].op = ip;
        ip = callee->ops;
        GO_NEXT();
    HANDLER(RETURN) {
        const Op *call = B.op;
        fp[0] = A;
        fp -= call->a;
        ip = call;
        GO_NEXT();
    }

    HANDLER(LEAVE)
        A.op = ip;
        GO_BY(ip->c);
    HANDLER(END_FINALLY) {
        const Op *leave = A.op;
        if (!leave) {
            save_for_throw(self, ip, fp);
            self->exception = fp[ip->a + 1].object;
            goto unwind;
        }
        if (leave->b == ip->a) {
            ip = leave;
            GO_NEXT();
        }
        B.op = leave;
        GO_BY(ip->c);
    }

    HANDLER(FAST_NEW)
        A.object = mutator_take_cell(&self->mutator, ip->table, ip->table->size);
        if (A.object)
            GO_BY(ip->c);
        GO_NEXT();
    HANDLER(FAST_ENTER)
        if (A.object && monitor_enter_fast(object_header(A.object), &self->sync))
            GO_BY(ip->c);
        GO_NEXT();
    HANDLER(FAST_EXIT)
        if (A.object && monitor_exit(object_header(A.object), &self->sync) == SYNC_OK)
            GO_BY(ip->c);
        GO_NEXT();
    HANDLER(SERVICE)
        save(self, ip, fp, ip->a + ip->b);
        if (!service_for(ip->instruction->opcode)(self, &A, ip->instruction))
            goto unwind;
        GO_NEXT();

    HANDLER(PROBE)
        save(self, ip, fp, ip->a);
        if (!runtime.options.observer(self, ip->instruction))
            return false;
        GO_NEXT();
    HANDLER(FINISH)
    default:
        save(self, ip, fp, ip->a);
        return true;
    }
    /* clang-format on */

poll:
    save_at_back_edge(self, ip, fp);
    if (!thread_poll(self))
        return false;
    GO_BY(ip->c);

raise_index:
    save_for_throw(self, ip, fp);
    exception_raise_bad_index(self, B.object, C.integer);
    goto unwind;
raise_null:
    fault = EXCEPTION_NULL_REFERENCE;
raise_fault:
    save_for_throw(self, ip, fp);
    exception_raise(self, fault);
unwind:
    if (self->exception && exception_unwind(self))
        goto resume;
    return false;
}

bool interpret(Thread *self)
{
    return interpreter_loop(self, NULL);
}

uintptr_t interpreter_handler(OpKind kind)
{
    const uintptr_t *handlers;
    interpreter_loop(NULL, &handlers);
    return handlers[kind];
}
