/* token.h: a *replay token*: a Schedule as one word of text, with the options that its run had. */
#ifndef VM_TOOLS_SCHEDULE_TOKEN_H
#define VM_TOOLS_SCHEDULE_TOKEN_H

#include "vm/state/runtime.h"
#include "vm/tools/schedule/memory.h"

/* The options that can change what a run does. */
typedef struct {
    MemoryModel model;
    size_t max_heap_bytes; /* 0 for the default. */
    bool shows_library_frames;
    char *const *arguments; /* The program's own, ending in NULL; or NULL for none. */
} TokenOptions;

/* Of `options`, it stores those that TokenOptions has. */
void token_write(Buffer *out, const Schedule *schedule, MemoryModel model,
                 const RuntimeOptions *options, const Module *module);

/* `schedule` must be empty. Returns NULL, or else says what is wrong with the token. In either
 * case, the caller frees `options->arguments`, which is one block. */
const char *token_read(const char *token, const Module *module, Schedule *schedule,
                       TokenOptions *options);

#endif
