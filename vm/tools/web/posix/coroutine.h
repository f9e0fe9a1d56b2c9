/* coroutine.h: stacks that run only when they are switched to.
 *
 * WebAssembly cannot switch stacks, so Emscripten's *Asyncify* rewrites the program. To suspend,
 * each function in turn saves its local variables in a buffer and returns. To resume, each is
 * called again, loads them, and skips to where it was. Variables whose address is taken are not
 * saved: they stay on an ordinary stack in memory. A coroutine has such a buffer and such a stack.
 */
#ifndef VM_TOOLS_WEB_POSIX_COROUTINE_H
#define VM_TOOLS_WEB_POSIX_COROUTINE_H

#include <emscripten/fiber.h>

#define COROUTINE_SAVED_BYTES (32 * 1024)

typedef struct {
    emscripten_fiber_t fiber;
    /* Its local variables, while it is suspended. */
    _Alignas(16) char saved[COROUTINE_SAVED_BYTES];
    _Alignas(16) char stack[];
} Coroutine;

/* Makes one in memory that has `size` bytes for it and its stack. `body` must never return. */
Coroutine *coroutine_make(void *memory, size_t size, void (*body)(void *), void *argument);

/* Turns the stack on which JavaScript has called us into a coroutine. */
void coroutine_adopt(Coroutine *coroutine);

Coroutine *coroutine_running(void);

/* Suspends the caller, and returns when it is switched to again. */
void coroutine_switch(Coroutine *next);

/* Calls `scan` with the memory that holds the variables of a suspended coroutine. */
void coroutine_scan(Coroutine *coroutine, void (*scan)(void *start, void *end));

#endif
