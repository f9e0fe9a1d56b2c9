/* value_text.h: values as text, as .NET's ToString gives them. */
#ifndef VM_INSPECT_VALUE_TEXT_H
#define VM_INSPECT_VALUE_TEXT_H

#include "vm/state/code.h"

/* `type` is what the verifier knows of the value. Null is no text at all. */
void value_text_write(Buffer *out, const Type *type, Value value);
void value_text_write_string(Buffer *out, const Object *string);
/* As a literal, of at most that many units; "..." follows if there were more. */
void value_text_write_quoted(Buffer *out, const Object *string, size_t most);

/* Looks through a reference: afterwards `*type` is the object's own type, and a box has given
 * way to the value in it. Null stays as it is. */
void value_unbox(const Type **type, Value *value);

/* As Exception.Message, which is never null. */
void value_text_write_message(Buffer *out, const Object *exception);

/* Where it was thrown, with a newline before each frame. */
void value_text_write_trace(Buffer *out, const Object *exception);

/* As Exception.ToString: the type, the message, any inner exception, and where it was thrown. */
void value_text_write_exception(Buffer *out, const Object *exception);

#endif
