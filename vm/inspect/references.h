/* references.h: where the references are: in the statics, in a thread, in a frame and in an object.
 *
 * A value carries no tag, but every variable has a declared type, and the verifier has recorded the
 * types on the operand stack before each instruction. So this needs no guessing. Both the heap walk
 * (heap_walk.h) and the precise collector (vm/tools/heap/mark_sweep.h) follow what it finds.
 */
#ifndef VM_INSPECT_REFERENCES_H
#define VM_INSPECT_REFERENCES_H

#include "vm/inspect/frame.h"

/* The kind of place that holds a reference. */
typedef enum {
    VIA_STATIC,
    VIA_LITERAL,
    VIA_LOCAL,
    VIA_OPERAND, /* Or a local that a compiler made. */
    VIA_THREAD,
    VIA_FIELD,
    VIA_ELEMENT,
    VIA_RUNTIME, /* A place that the program cannot read, such as an exception's stack trace. */
} Via;

/* One place that holds a reference, which may be null; or a ref, if `type` is a TYPE_REF. */
typedef struct {
    Via via;
    const Type *type;
    Value value;
    const Variable *variable; /* The static, the local or the field; otherwise NULL. */
    uint32_t index;           /* Of an element, or the id of a thread. */
} Reference;

/* Each function below calls one of these for every such place. If it returns false, the function
 * may skip the rest. */
typedef bool ReferenceVisitor(void *context, const Reference *reference);

void references_in_statics(ReferenceVisitor *visit, void *context);
/* The string literals, and the objects that are kept for when memory runs out. */
void references_in_constants(ReferenceVisitor *visit, void *context);
/* Those that are not in one of its frames. */
void references_in_thread(const Thread *thread, ReferenceVisitor *visit, void *context);
void references_in_frame(const Frame *frame, ReferenceVisitor *visit, void *context);
void references_in_object(const Object *object, ReferenceVisitor *visit, void *context);

#endif
