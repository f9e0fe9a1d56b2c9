/* coroutine.c: coroutines on Emscripten's fibers, and <ucontext.h> on coroutines. */
#include "vm/tools/web/posix/coroutine.h"

#include <errno.h>
#include <string.h>
#include <ucontext.h>

static Coroutine *running;

Coroutine *coroutine_make(void *memory, size_t size, void (*body)(void *), void *argument)
{
    Coroutine *made = memory;
    emscripten_fiber_init(&made->fiber, body, argument, made->stack, size - sizeof *made,
                          made->saved, sizeof made->saved);
    return made;
}

void coroutine_adopt(Coroutine *coroutine)
{
    emscripten_fiber_init_from_current_context(&coroutine->fiber, coroutine->saved,
                                               sizeof coroutine->saved);
    running = coroutine;
}

Coroutine *coroutine_running(void)
{
    return running;
}

void coroutine_switch(Coroutine *next)
{
    int own_errno = errno; /* There is only one, and each thread expects its own. */
    Coroutine *self = running;
    running = next;
    emscripten_fiber_swap(&self->fiber, &next->fiber);
    errno = own_errno;
}

void coroutine_scan(Coroutine *coroutine, void (*scan)(void *start, void *end))
{
    scan(coroutine->saved, coroutine->fiber.asyncify_data.stack_ptr);
    scan(coroutine->fiber.stack_ptr, coroutine->fiber.stack_base);
}

/* As much of <ucontext.h> as vm/tools/schedule/fiber.c uses. Where a context would keep the
 * processor's registers, it keeps the address of a coroutine. */

int getcontext(ucontext_t *context)
{
    memcpy(&context->uc_mcontext, &running, sizeof running);
    return 0;
}

static void call_without_arguments(void *function)
{
    ((void (*)(void))function)();
}

void makecontext(ucontext_t *context, void (*function)(void), int argument_count, ...)
{
    (void)argument_count;
    Coroutine *made = coroutine_make(context->uc_stack.ss_sp, context->uc_stack.ss_size,
                                     call_without_arguments, (void *)function);
    memcpy(&context->uc_mcontext, &made, sizeof made);
}

int swapcontext(ucontext_t *from, const ucontext_t *to)
{
    Coroutine *next;
    memcpy(&next, &to->uc_mcontext, sizeof next);
    getcontext(from);
    coroutine_switch(next);
    return 0;
}
