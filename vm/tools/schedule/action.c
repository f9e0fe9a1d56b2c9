/* action.c: works out an instruction's Action from its opcode and the operands on the stack.
 *
 * An *Action* says what the instruction would mean to the other threads. It *polls* if its result
 * depends on how far another thread has come, as that of TryEnter or a timed Join does.
 */
#include "vm/tools/schedule/action.h"

#include "vm/builtins/builtin.h"
#include "vm/inspect/frame.h"
#include "vm/state/runtime.h"

static const Action none;
static char thread_ids; /* Its address stands for the counter that thread ids come from. */
/* Likewise for the objects that are ready to be finalized. Their use counts as volatile, so what a
 * thread did before GC.Collect happens before the finalizers. */
static char finalizer_queue;

static Action on_cell(ActionKind kind, Cell *cell, const Variable *variable,
                      const Object *container)
{
    return (Action){kind,
                    variable->is_volatile,
                    .is_internal = variable->flags & VARIABLE_INTERNAL,
                    .target = {cell, sizeof *cell},
                    .type = variable->type,
                    .container = container};
}

static Action on_field(ActionKind kind, Object *object, const Variable *field)
{
    return object ? on_cell(kind, &object->fields[program_field_position(field)], field, object)
                  : none;
}

Action action_on_element(ActionKind kind, const Object *array, int64_t index)
{
    if (!array_has_index(array, index))
        return none;
    size_t size = array->table->element_size;
    char *element = (char *)array_elements(array) + (size_t)index * size;
    return (Action){kind, .target = {element, size}, .type = object_type(array)->element,
                    .container = array};
}

/* The operands are the array, the index and the value. */
static Action on_element_store(const Value *operands)
{
    Action action = action_on_element(ACTION_WRITE, operands[0].object, operands[1].integer);
    bool is_mismatch = action.type && type_is_reference(action.type) && operands[2].object &&
                       !type_object_fits(object_type(operands[2].object), action.type);
    return is_mismatch ? none : action;
}

static Action through_ref(ActionKind kind, const Value *operands, const Instruction *instruction)
{
    Opcode opcode = instruction->opcode;
    const Type *type = target_type(instruction);
    Target target = target_of(operands[0], type);
    /* A compare-and-swap that fails writes nothing. Nor, as far as anyone can tell, does one whose
     * new value is the expected one, which is how Interlocked.Read works. */
    if (opcode == OP_ATOMICCAS &&
        (target_load(target) != operands[2].integer || operands[1].integer == operands[2].integer))
        kind = ACTION_READ;
    return (Action){kind, opcode != OP_LDIND && opcode != OP_STIND, .is_indirect = true,
                    .target = target, .type = type};
}

static Action on_object(ActionKind kind, Value operand, bool polls)
{
    return operand.object ? (Action){kind, .polls = polls, .object = operand.object} : none;
}

/* Marks an action whose result can show whether another thread is blocked. */
static Action seeing_waits(Action action)
{
    action.polls = action.sees_waits = action.kind != ACTION_NONE;
    return action;
}

static Action on_runtime_state(void *address, const Object *container)
{
    return (Action){ACTION_RUNTIME_STATE, .target.address = address, .container = container};
}

static Action of_builtin(const Builtin *builtin, const Thread *self, const Instruction *call)
{
    const Value *arguments = self->mutator.top - call->method->parameter_count;
    const Method *caller = op_function(self->ip)->method;
    if (builtin->non_null_count > 0 && !arguments[0].object)
        return none;
    switch (builtin->effect) {
    case EFFECT_TAKES_ID: /* Which ids the library's own threads get is of no consequence. */
        return method_is_library(caller) ? none : on_runtime_state(&thread_ids, NULL);
    case EFFECT_IDENTIFIES_CALLER: /* The library does not pass the Thread on to the program. */
        return method_is_library(caller) ? none : (Action){.kind = ACTION_IDENTITY};
    case EFFECT_HINTS:
        return (Action){.kind = ACTION_HINT};
    case EFFECT_USES_NAME:
        return on_runtime_state(&((ThreadObject *)arguments[0].object)->name, arguments[0].object);
    case EFFECT_USES_BACKGROUND: {
        /* Thread.IsBackground throws for a thread that has ended, so to use it is to poll. */
        ThreadObject *thread = (ThreadObject *)arguments[0].object;
        bool reads_own = thread == self->object && call->method->parameter_count == 1;
        return thread->was_started ? (Action){ACTION_OTHER, .polls = !reads_own}
                                   : on_runtime_state(&thread->was_started, arguments[0].object);
    }
    case EFFECT_JOINS:
        return on_object(ACTION_JOIN, arguments[0], arguments[1].integer != TIMEOUT_FOREVER);
    case EFFECT_ASKS_IF_ALIVE:
        return on_object(ACTION_JOIN, arguments[0], true);
    case EFFECT_TAKES_INTERRUPT:
        return (Action){.kind = ACTION_OTHER};
    case EFFECT_ON_ALL_THREADS:
        return seeing_waits((Action){.kind = ACTION_OTHER});
    case EFFECT_SPINS:
        return (Action){.kind = ACTION_YIELD};
    case EFFECT_FAILS:
        return (Action){.kind = ACTION_ASSERT};
    case EFFECT_READS_CLOCK:
        return (Action){ACTION_CLOCK, .times_wait = caller->flags & METHOD_TIMES_WAITS};
    case EFFECT_READS_INPUT:
        return (Action){.kind = ACTION_INPUT};
    case EFFECT_NEEDS_COLLECTOR:
        return (Action){.kind = ACTION_COLLECTOR};
    case EFFECT_TAKES_FINALIZABLE:
        return (Action){ACTION_RUNTIME_STATE, true, .target.address = &finalizer_queue};
    case EFFECT_NONE:
        break;
    }
    return none;
}

/* Whether the thread is in its first method, so that to return is to end. */
static bool is_outermost(const Thread *thread)
{
    Frame frame = frame_innermost(thread);
    frame_to_caller(&frame);
    return !frame_exists(&frame);
}

Action action_of(const Thread *thread, const Instruction *instruction)
{
    const Value *top = thread->mutator.top;
    const Program *program = &runtime.program;
    switch (instruction->opcode) {
    case OP_LDSFLD:
    case OP_STSFLD:
        return on_cell(instruction->opcode == OP_LDSFLD ? ACTION_READ : ACTION_WRITE,
                       program->statics.items[instruction->variable->index], instruction->variable,
                       NULL);
    case OP_LDFLD:
        return on_field(ACTION_READ, top[-1].object, instruction->variable);
    case OP_STFLD:
        return on_field(ACTION_WRITE, top[-2].object, instruction->variable);
    case OP_LDELEM:
        return action_on_element(ACTION_READ, top[-2].object, top[-1].integer);
    case OP_STELEM:
        return on_element_store(top - 3);
    case OP_LDIND:
    case OP_LDVOLATILE:
        return through_ref(ACTION_READ, top - 1, instruction);
    case OP_STIND:
    case OP_STVOLATILE:
        return through_ref(ACTION_WRITE, top - 2, instruction);
    case OP_ATOMICADD:
    case OP_ATOMICSWAP:
        return through_ref(ACTION_UPDATE, top - 2, instruction);
    case OP_ATOMICCAS:
        return through_ref(ACTION_UPDATE, top - 3, instruction);
    case OP_FENCE:
        return (Action){.kind = ACTION_FENCE};

    case OP_MONENTER:
        return on_object(ACTION_ENTER, top[-1], false);
    case OP_MONTRYENTER:
        return on_object(ACTION_ENTER, top[-2], top[-1].integer != TIMEOUT_FOREVER);
    case OP_MONWAIT: /* Wait(0) lets in just those threads that are blocked on the lock. */
        return on_object(ACTION_MONITOR, top[-2], top[-1].integer == 0);
    case OP_MONEXIT:
    case OP_MONPULSE:
    case OP_MONPULSEALL:
        return on_object(ACTION_MONITOR, top[-1], false);
    case OP_HASH:
        return top[-1].object ? on_runtime_state(top[-1].object, top[-1].object) : none;
    case OP_HEADER:
    case OP_BLOCKED:
        return seeing_waits(on_object(ACTION_OTHER, top[-1], true));
    case OP_COLLECT:
        return (Action){ACTION_OTHER, true, .target.address = &finalizer_queue};

    case OP_THREADID:
        return (Action){.kind = ACTION_IDENTITY};
    case OP_SPAWN:
        return on_runtime_state(&thread_ids, NULL);
    case OP_START:
        return on_object(ACTION_START, top[-1], false);
    case OP_JOIN:
        return on_object(ACTION_JOIN, top[-1], false);
    case OP_INTERRUPT:
        return seeing_waits(on_object(ACTION_INTERRUPT, top[-1], true));
    case OP_SLEEP:
        return (Action){.kind = top[-1].integer == 0 ? ACTION_YIELD : ACTION_SLEEP};
    case OP_YIELD:
        return (Action){.kind = ACTION_YIELD};
    case OP_ASSERT:
        return top[-1].integer ? none : (Action){.kind = ACTION_ASSERT};
    case OP_RET:
        return is_outermost(thread) ? (Action){.kind = ACTION_END} : none;
    case OP_CALL: {
        const Builtin *builtin = program->functions.items[instruction->method->index]->builtin;
        return builtin ? of_builtin(builtin, thread, instruction) : none;
    }
    default:
        return none;
    }
}
