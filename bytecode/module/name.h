/* name.h: what a class, a variable or a method may be called. */
#ifndef BYTECODE_MODULE_NAME_H
#define BYTECODE_MODULE_NAME_H

#include "bytecode/support/diagnostic.h"

/* A name as it stands in the input. */
typedef struct {
    Span text;
    Place place;
} Name;

bool name_may_hold(uint32_t character);

/* How much of the text is a qualified name, as that of a class, a static or a method may be:
 * one with dots, and with type arguments in angle brackets. */
size_t name_qualified_length(Span text);

/* Without a final "$2", which only tells it from another that the source calls the same. */
Span name_as_written(const char *name);
/* The same, from its last dot on: "total" for "Bank.total". */
Span name_without_class(const char *name);

#endif
