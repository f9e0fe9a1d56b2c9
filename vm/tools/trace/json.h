/* json.h: what syncvm's writers of JSON share. Jansson does the work. */
#ifndef VM_TOOLS_TRACE_JSON_H
#define VM_TOOLS_TRACE_JSON_H

#include <jansson.h>

#include "bytecode/support/span.h"

/* Jansson takes only UTF-8, which a file's name need not be. Other bytes are replaced. */
json_t *json_text(Span text);

/* Writes the value and frees it. NULL, which is what Jansson gives when memory runs out, makes the
 * buffer fail. Each "<" is escaped, so that no string can end a <script> around the JSON. */
void json_write(Buffer *out, json_t *value);

/* The same, in an array that is too long to build whole: after a comma, unless it is the first. */
void json_write_item(Buffer *out, json_t *value);

#endif
