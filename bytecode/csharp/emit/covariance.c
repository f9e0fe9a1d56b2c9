/* covariance.c: in .NET, a string[] that is held as an object passes for an object[]. Here it does
 * not, so a program in which that could come up is refused, and never gets another answer. */
#include "bytecode/csharp/check/check.h"
#include "bytecode/csharp/emit/emit.h"

void emit_note_array(Emitter *e, const CsType *type, bool is_test)
{
    Compiler *c = e->c;
    const void *list = is_test ? (const void *)&e->array_tests : &e->arrays_as_objects;
    if (type->kind != CS_ARRAY || !cs_is_reference_kind(type->element) ||
        map_get(&e->noted, list, &type, sizeof(const CsType *)))
        return;
    map_put(&e->noted, c->arena, list, arena_copy(c->arena, &type, sizeof(const CsType *)),
            sizeof(const CsType *), e);
    if (is_test)
        VECTOR_PUSH(c->arena, e->array_tests,
                    (ArrayTest){type, method_is_library(e->job.method) ? e->job.origin : e->place});
    else
        VECTOR_PUSH(c->arena, e->arrays_as_objects, type);
}

void emit_refuse_covariance(Emitter *e)
{
    for (uint32_t t = 0; t < e->array_tests.count; t++) {
        ArrayTest test = e->array_tests.items[t];
        for (uint32_t i = 0; i < e->arrays_as_objects.count; i++) {
            const CsType *held = e->arrays_as_objects.items[i];
            if (held != test.type && converts_type(e->c, held, test.type))
                compiler_report_as(e->c, ERROR_UNSUPPORTED, test.place,
                                   "this could meet a '%s', which .NET takes for a '%s'; array "
                                   "covariance is not in syncvm's subset of C#",
                                   cs_name(e->c, held), cs_name(e->c, test.type));
        }
    }
}
