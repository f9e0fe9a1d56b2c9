/* value_text.h: values and exceptions as text, as .NET's ToString gives them. */
#ifndef VM_INSPECT_VALUE_TEXT_H
#define VM_INSPECT_VALUE_TEXT_H

#include "vm/state/code.h"

/* Writes any value. `type` is its static type, as the verifier knows it. Null gives no text. */
void value_text_write(Buffer *out, const Type *type, Value value);
void value_text_write_string(Buffer *out, const Object *string);
/* Writes a string in quotes, with escapes. After `most` UTF-16 units it stops, and adds "...". */
void value_text_write_quoted(Buffer *out, const Object *string, size_t most);

/* As type_name, but as the source would have it: with no suffix such as "$2", and for a box that is
 * a class of the library, the name of the type in it. */
TypeName value_text_type_name(const Type *type);

/* Replaces `*type` by the run-time type of the object that `*value` refers to. If that object is a
 * box, also replaces `*value` by the value in it. Null and non-references stay as they are. */
void value_unbox(const Type **type, Value *value);

/* As Exception.Message, which is never null. */
void value_text_write_message(Buffer *out, const Object *exception);

/* Writes the stack trace that the exception keeps, with a newline before each frame. */
void value_text_write_trace(Buffer *out, const Object *exception);

/* As Exception.ToString: the type, the message, any inner exception, and where it was thrown. If
 * `heading` is not NULL, that string takes the place of the types and messages. */
void value_text_write_exception(Buffer *out, const Object *exception, const Object *heading);

#endif
