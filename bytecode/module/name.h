/* name.h: how the name of a class, a variable or a method may be spelled, and how it is shown. */
#ifndef BYTECODE_MODULE_NAME_H
#define BYTECODE_MODULE_NAME_H

#include "bytecode/support/diagnostic.h"

/* A name as it stands in the input. */
typedef struct {
    Span text;
    Place place;
} Name;

/* Whether a name may contain this character: a letter, a digit, '_' or '$'. */
bool name_may_hold(uint32_t character);

/* The length of the *qualified* name that the text starts with. Such a name may have dots, and type
 * arguments in angle brackets, as in "List<int>.Add". */
size_t name_qualified_length(Span text);

/* The name as the source wrote it. Where two declarations would share a name, the compiler adds
 * "$2" to the second; this takes that off. */
Span name_as_written(const char *name);
/* As name_as_written, but only what follows the last dot: "total" for "Bank.total". */
Span name_without_class(const char *name);

#endif
