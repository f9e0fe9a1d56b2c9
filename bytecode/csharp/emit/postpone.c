/* postpone.c: leaving out the code of a library class that has no objects (rapid type analysis).
 *
 * `source?.Cancel()` refers to a method, but cannot run it unless something makes a source. So the
 * fields, the instance methods and the overrides of a library class wait until a `newobj` is
 * emitted for the class or for a subclass. A method that is still waiting at the end gets a body
 * that only throws. No call reaches that body, since `callvirt` throws for a null object first.
 */
#include "bytecode/csharp/emit/emit.h"

typedef struct {
    bool has_objects;
    WorkItems waiting;
} ClassUse;

SIDE_TABLE(class_uses, PERMANENT, const Type *, ClassUse *);

static ClassUse *use_of(Emitter *e, const Type *class)
{
    ClassUse *use = class_uses_get(e->c, class);
    if (!use)
        class_uses_put(e->c, class, use = ARENA_NEW(e->c->arena, ClassUse));
    return use;
}

/* The VM makes objects of its own classes, and at a prompt a later line may make any. All of the
 * program's own code is kept, for listings and breakpoints. */
const Type *emit_class_to_wait_for(Emitter *e, const CsType *type)
{
    bool can_wait = e->c->mode == CSHARP_PROGRAM && type->kind == CS_CLASS &&
                    type->symbol->imports->is_library &&
                    !symbol_has_attribute(type->symbol, ATTRIBUTE_BUILT_IN);
    return can_wait ? emit_type(e, type) : NULL;
}

bool emit_postpone(Emitter *e, WorkItem item)
{
    ClassUse *use = item.required_class ? use_of(e, item.required_class) : NULL;
    if (!use || use->has_objects)
        return false;
    if (use->waiting.count == 0)
        VECTOR_PUSH(e->c->arena, e->required_classes, item.required_class);
    VECTOR_PUSH(e->c->arena, use->waiting, item);
    return true;
}

void emit_note_allocation(Emitter *e, const Type *class)
{
    for (; class && e->c->mode == CSHARP_PROGRAM; class = class->base) {
        ClassUse *use = use_of(e, class);
        if (use->has_objects)
            return;
        use->has_objects = true;
        for (uint32_t i = 0; i < use->waiting.count; i++)
            VECTOR_PUSH_TIGHT(e->c->arena, e->worklist, use->waiting.items[i]);
        use->waiting.count = 0;
    }
}

void emit_unreachable_body(Emitter *e)
{
    emit(e, OP_LDNULL);
    emit(e, OP_THROW);
    emit(e, OP_RET);
}

void emit_finish_postponed(Emitter *e)
{
    for (uint32_t i = 0; i < e->required_classes.count; i++) {
        WorkItems waiting = use_of(e, e->required_classes.items[i])->waiting;
        for (uint32_t n = 0; n < waiting.count; n++) {
            if (!waiting.items[n].method)
                continue;
            emit_begin(e, waiting.items[n]);
            emit_unreachable_body(e);
            emit_end(e);
        }
    }
}
