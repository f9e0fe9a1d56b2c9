/* source_text.h: the text that a method was compiled from, for a listing or a debugger to quote. */
#ifndef BYTECODE_CSHARP_COMMON_SOURCE_TEXT_H
#define BYTECODE_CSHARP_COMMON_SOURCE_TEXT_H

#include "bytecode/support/arena.h"
#include "bytecode/support/span.h"

typedef struct Source {
    Span text;
    /* The offset at which each line starts. They are filled in when the first method needs them,
     * but never for a file of the library: it is short enough to search, and is seldom quoted. */
    VECTOR(uint32_t) lines;
} Source;

#endif
