/* json.h: helpers for writing JSON with the Jansson library. */
#ifndef VM_TOOLS_TRACE_JSON_H
#define VM_TOOLS_TRACE_JSON_H

#include <jansson.h>

#include "bytecode/support/span.h"
#include "vm/state/code.h"

/* Makes a JSON string. Jansson accepts only valid UTF-8, which a file's name need not be, so each
 * invalid sequence becomes U+FFFD. Returns NULL if there is no memory. */
json_t *json_text(Span text);

/* Gives the object the file and the line of `site`, unless that is NULL. */
void json_add_place(json_t *object, const Op *site);

/* Writes the value and frees it. NULL, which is what Jansson gives when memory runs out, makes the
 * buffer fail. Each "<" is escaped, so that no string can end a <script> around the JSON. */
void json_write(Buffer *out, json_t *value);

/* An array that is too long to build in memory, and so is written an item at a time. The caller
 * writes the brackets. */
typedef struct {
    Buffer *out;
    size_t count;
} JsonArray;

/* Like json_write, but with a comma before every item except the first. */
void json_write_item(JsonArray *array, json_t *value);

#endif
