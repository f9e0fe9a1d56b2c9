/* words.h: cutting text at its spaces, for the compiler and for the tools' commands. */
#ifndef BYTECODE_CSHARP_COMMON_WORDS_H
#define BYTECODE_CSHARP_COMMON_WORDS_H

#include "bytecode/support/span.h"

/* Skips spaces, and takes everything up to the next space. It is empty if only spaces were left. */
Span span_take_word(Span *span);

/* Without the spaces at either end. */
Span span_trimmed(Span span);

#endif
