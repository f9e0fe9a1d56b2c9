/* interpreter.c: the interpreter's loop. It is *direct-threaded*: each op holds the address of the
 * code that runs it, its *handler*, and each handler ends by jumping straight to the next op's. An
 * *op* is a translated instruction, which works on the numbered *slots* of a frame; vm/state/code.h
 * lists the ops.
 *
 * The loop keeps its state in two variables, the instruction pointer `ip` and the frame
 * pointer `fp`, and never calls itself. Before anything that may block, collect or throw, it saves
 * them in the Thread, where a stack trace or the collector can find them. A, B and C stand for the
 * slots that the current op names.
 *
 * Macros generate most handlers, each from one function of steps.h or a chain of them
 * (vm/state/chains.h). An instruction that takes more than a few lines is a service
 * (vm/services/services.h).
 */
#include "vm/interpreter/interpreter.h"

#include "vm/builtins/builtin.h"
#include "vm/interpreter/steps.h"
#include "vm/interpreter/thread_start.h"
#include "vm/interpreter/virtual.h"
#include "vm/services/exception.h"
#include "vm/services/raise.h"
#include "vm/services/services.h"
#include "vm/state/runtime.h"
#include "vm/threads/poll.h"

/* Taking the address of a label is a GNU extension. Without it, a switch does the same job.
 * KIND gives an op's entry in the table of handlers; see EVERY_KIND in code.h. */
#if defined(__GNUC__) && !defined(SYNCVM_SWITCH_DISPATCH)
#define HANDLER(name) handle_##name:
#define DISPATCH()    goto *(const void *)ip->handler
#define KIND(name)    [DO_##name] = (uintptr_t) && handle_##name,
#else
#define HANDLER(name) \
    case DO_##name:   \
        handle_##name : UNUSED;
#define DISPATCH() goto dispatch
#define KIND(name) [DO_##name] = DO_##name,
#endif

/* How a handler passes control to the handler of another op. */
#define GO_TO(op)   \
    do {            \
        ip = (op);  \
        DISPATCH(); \
    } while (0)
#define GO_NEXT() GO_TO(ip + 1)

/* Saves the thread's state. It must not be inlined: gcc would then keep `ip` and `fp` together in a
 * vector register all through the loop, which is slower. */
static __attribute__((noinline)) void save(Thread *self, const Op *ip, Value *fp,
                                           int32_t slots_in_use)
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

/* Saves the state at a backward jump, where the operand stack is as deep as at its target. */
static void save_at_back_edge(Thread *self, const Op *ip, Value *fp)
{
    const Function *function = op_function(ip);
    const Instruction *target = &function->method->code[op_instruction(ip)->target];
    save(self, ip, fp, function->operand_slot + (int32_t)target->stack->depth);
}

static Service *service_for(Opcode opcode)
{
    return object_services[opcode]   ? object_services[opcode]
           : thread_services[opcode] ? thread_services[opcode]
           : ref_services[opcode]    ? ref_services[opcode]
                                     : start_services[opcode];
}

/* The slow path of NEW, CAST, ENTER and EXIT, as when the lock is held by another thread. It puts
 * the operand where a service expects it, in slot c, and calls the instruction's service. */
static bool call_service_instead(Thread *self, const Op *ip, Value *fp)
{
    const Instruction *instruction = op_instruction(ip);
    bool is_new = instruction->opcode == OP_NEWOBJ;
    if (!is_new)
        C = B;
    save(self, ip, fp, ip->c + !is_new);
    if (!service_for(instruction->opcode)(self, &C, instruction))
        return false;
    A = opcode_info[instruction->opcode].pushes[0] ? C : B;
    return true;
}

/* Finishes an op whose fast path has failed: it calls a service, or throws the right exception.
 * Returns false if it has thrown, or if the thread must end. */
static bool run_slow_path(Thread *self, const Op *ip, Value *fp)
{
    Opcode opcode = op_instruction(ip)->opcode;
    if (opcode == OP_NEWOBJ || opcode == OP_CASTCLASS || opcode == OP_ISINST ||
        opcode == OP_MONENTER || opcode == OP_MONEXIT)
        return call_service_instead(self, ip, fp);
    save_for_throw(self, ip, fp);
    if (opcode == OP_STELEM && array_has_index(A.object, C.integer))
        return exception_raise(self, EXCEPTION_ARRAY_TYPE_MISMATCH);
    if (opcode == OP_LDELEM || opcode == OP_STELEM)
        return exception_raise_bad_index(self, (opcode == OP_LDELEM ? B : A).object, C.integer);
    if (opcode != OP_DIV && opcode != OP_REM)
        return exception_raise(self, EXCEPTION_NULL_REFERENCE);
    Value divisor = ip->c == NO_SLOT ? ip->constant : C;
    return exception_raise(self, divisor.integer ? EXCEPTION_OVERFLOW : EXCEPTION_DIVIDE_BY_ZERO);
}

#define RARELY(condition) __builtin_expect(condition, false)

/* clang-format off */

/* Jumps back to the start of a loop, and *polls*: a stack limit of 0 means that another thread
 * wants this one to stop (vm/threads/safepoint.h). The last such jump is remembered, so that the
 * processor can begin the next round without waiting for op_target to read memory. */
#define GO_BACK()                                    \
    if (RARELY(thread_stack_limit(self) == 0))       \
        goto poll;                                   \
    if (RARELY(ip != loop_end)) {                    \
        loop_end = ip;                               \
        loop_start = op_target(ip);                  \
    }                                                \
    GO_TO(loop_start)

/* A generated handler loads slot b into `value`, and ends in one of four ways. STEP goes on to the
 * next op. JUMP branches if its test is true. LOOP does so backwards. RETURN goes back to the
 * caller's CALL op, and stores the result in that op's slot a. */
#define TAKE_STEP(name)  if (RARELY(!step_##name(self, ip, fp, &value))) goto slow_path;
#define TAKE_JUMP(name)  if (step_##name(self, ip, fp, &value)) GO_TO(op_target(ip));
#define STEP_ENDING(name) TAKE_STEP(name) GO_NEXT();
#define JUMP_ENDING(name) TAKE_JUMP(name) GO_NEXT();
#define LOOP_ENDING(name)                            \
    if (RARELY(!step_##name(self, ip, fp, &value)))  \
        GO_NEXT();                                   \
    GO_BACK();
#define RETURN_ENDING(name)                          \
    ip = C.op;                                       \
    fp -= ip->c;                                     \
    A = value;                                       \
    GO_NEXT();

/* These turn the lists of code.h and chains.h into handlers. */
#define ONE(name, ending)      HANDLER(name) value = B; ending##_ENDING(name)
#define EITHER(name, ending)   ONE(name, ending) ONE(name##_CONSTANT, ending)
#define AS_STEP_HANDLER(name)             ONE(name, STEP)
#define AS_ARITHMETIC_HANDLERS(name, ...) EITHER(name, STEP)
#define AS_ELEMENT_HANDLERS(name, ...)    ONE(LOAD_##name, STEP) EITHER(STORE_##name, STEP)
#define AS_COMPARISON_HANDLERS(name, ...) \
    EITHER(SET_##name, STEP) EITHER(JUMP_##name, JUMP) EITHER(LOOP_##name, LOOP)
#define AS_HANDLER_FOR_TWO(first, ending, second) \
    HANDLER(first##_THEN_##second) value = B; TAKE_STEP(first) ip++; ending##_ENDING(second)
#define AS_HANDLER_FOR_THREE(first, second, third)                             \
    HANDLER(first##_THEN_##second##_THEN_##third) value = B; TAKE_STEP(first) ip++; \
    TAKE_STEP(second) ip++; STEP_ENDING(third)
#define AS_HANDLER_FOR_PAIR(first, ending, second) \
    HANDLER(first##_BEFORE_##second) value = B; TAKE_##ending(first) ip++; goto handle_##second;

/* Runs the thread, as `interpret` describes. But if `handlers` is not NULL, it only returns the
 * table of the handlers' addresses there: they are labels, which no other function can see.
 *
 * It starts on a cache line. Otherwise where the linker happens to put it decides which handlers
 * straddle two lines, and that can slow virtual calls by a quarter or more. */
__attribute__((aligned(64)))
static bool interpreter_loop(Thread *self, const uintptr_t **handlers)
{
    static const uintptr_t table[OP_KIND_COUNT] = {EVERY_KIND};
    if (handlers) {
        *handlers = table;
        return true;
    }

    const Op *ip;
    Value *fp;
    const Function *callee;
    Value value;
    const Op *loop_start = NULL, *loop_end = NULL; /* See GO_BACK. */
resume:
    ip = self->ip;
    fp = self->fp;
    DISPATCH();

dispatch: __attribute__((unused));
    switch ((OpKind)ip->handler) {
    ARITHMETIC(AS_ARITHMETIC_HANDLERS)
    DIVISIONS(AS_ARITHMETIC_HANDLERS)
    COMPARISONS(AS_COMPARISON_HANDLERS)
    NARROW_ELEMENTS(AS_ELEMENT_HANDLERS)
    OTHER_STEPS(AS_STEP_HANDLER)
    CHAINS_OF_TWO(AS_HANDLER_FOR_TWO)
    CHAINS_OF_THREE(AS_HANDLER_FOR_THREE)
    PAIRS(AS_HANDLER_FOR_PAIR)

    HANDLER(JUMP)
        GO_TO(op_target(ip));
    HANDLER(LOOP)
        GO_BACK();

    HANDLER(CALL_VIRTUAL)
        if (!C.object)
            goto slow_path;
        callee = C.object->table->virtuals[ip->function->virtual_slot];
        goto call;
    HANDLER(CALL_INTERFACE)
        if (!C.object)
            goto slow_path;
        callee = virtual_find_entry(C.object->table->interface_entries,
                                    C.object->table->interface_mask, ip->function)->function;
        if (RARELY(!callee))
            callee = ip->function; /* The type has no implementation, so the default runs. */
        goto call;
    HANDLER(CALL_CHECKED)
        if (!C.object)
            goto slow_path;
        callee = ip->function;
        goto call;
    HANDLER(ENTER_OR_CALL)
        value = C;
        if (RARELY(!step_ENTER(self, ip, fp, &value)))
            goto handle_CALL;
        GO_NEXT();
    HANDLER(CALL)
        callee = ip->function;
    call:
        /* One test covers both a full stack and a request to stop, which zeroes the limit. */
        if (RARELY((uintptr_t)&C + (size_t)callee->frame_size * sizeof(Value) >
                   thread_stack_limit(self))) {
            save(self, ip, fp, ip->c + callee->parameter_count);
            if (!thread_prepare_call(self, ip->c + callee->frame_size))
                return false;
            fp = self->fp; /* The stack may have moved. */
        }
        fp = &C;
        /* Zeroes the locals. Without `volatile` this becomes a memset, slower for so few. */
        for (int32_t slot = callee->parameter_count; slot < callee->return_slot; slot++)
            ((volatile Value *)fp)[slot].integer = 0;
        fp[callee->return_slot] = (Value){.op = ip};
        ip = callee->ops; /* ops[0] is never run; the code starts at the next. */
        GO_NEXT();
    ONE(RETURN, RETURN)

    /* "Finallys" in translator.c explains these two. */
    HANDLER(LEAVE)
        B = (Value){.op = ip};
        GO_TO(op_target(ip));
    HANDLER(END_FINALLY) {
        const Op *leave = B.op;
        if (B.integer <= 0) {
            save_for_throw(self, ip, fp);
            self->exception = fp[ip->b + 1].object;
            self->search = (HandlerSearch){.declined = -B.integer};
            goto unwind;
        }
        if (leave->c == ip->b) {
            ip = leave;
            GO_NEXT();
        }
        C = (Value){.op = leave};
        GO_TO(op_target(ip));
    }

    HANDLER(SERVICE)
        save(self, ip, fp, ip->a + ip->b);
        if (!service_for(ip->instruction->opcode)(self, &A, ip->instruction))
            goto unwind;
        GO_NEXT();
    HANDLER(BUILTIN)
        save(self, ip, fp, ip->a + ip->b);
        if (!builtin_call(ip->builtin, self, &A))
            goto unwind;
        GO_NEXT();
    HANDLER(ACCESS)
        ref_access(&A, (Opcode)ip->b, ip->type);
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
    GO_TO(op_target(ip));

slow_path:
    if (run_slow_path(self, ip, fp))
        GO_NEXT();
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
