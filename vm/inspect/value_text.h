/* value_text.h: values as text, as .NET's ToString gives them. */
#ifndef VM_INSPECT_VALUE_TEXT_H
#define VM_INSPECT_VALUE_TEXT_H

#include "vm/state/code.h"

/* `type` is what the verifier knows of the value. Null is no text at all. */
void text_write_value(Buffer *out, const Type *type, Value value);
void text_write_string(Buffer *out, const Object *string);
/* As a literal, of at most that many units; "..." follows if there were more. */
void text_write_quoted(Buffer *out, const Object *string, size_t most);

/* Looks through a reference: afterwards `*type` is the object's own type, and a box has given
 * way to the value in it. Null stays as it is. */
void text_unwrap(const Type **type, Value *value);

/* As Exception.Message, which is never null. */
void exception_write_message(Buffer *out, const Object *exception);

/* Where it was thrown, with a newline before each frame. */
void exception_write_trace(Buffer *out, const Object *exception);

/* As Exception.ToString: the type, the message, any inner exception, and where it was thrown. */
void exception_describe(Buffer *out, const Object *exception);

#endif
