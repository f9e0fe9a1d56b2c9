/* covariance.c: refusing programs whose result could depend on array covariance.
 *
 * In .NET a string[] is also an object[], so `(object)new string[1] is object[]` is true. The VM
 * has no such rule, and would say false. To avoid a wrong answer, the emitter records each array
 * type that is converted to object, and each that an object is tested for. If .NET would let one of
 * the first kind pass a test for a different one of the second, the program is refused. The check
 * is conservative: it does not ask whether that array can really reach that test.
 */
#include "bytecode/csharp/check/check.h"
#include "bytecode/csharp/emit/emit.h"

void emit_record_array_use(Emitter *e, const CsType *type, bool is_test)
{
    Compiler *c = e->c;
    const void *list = is_test ? (const void *)&e->array_tests : &e->arrays_as_objects;
    if (type->kind != CS_ARRAY || !cs_is_reference_kind(type->element) ||
        map_get(&e->recorded_arrays, list, &type, sizeof(const CsType *)))
        return;
    /* The map is used as a set, so any value but NULL will do. */
    map_put(&e->recorded_arrays, c->arena, list,
            arena_copy(c->arena, &type, sizeof(const CsType *)), sizeof(const CsType *), e);
    if (is_test)
        VECTOR_PUSH(
            c->arena, e->array_tests,
            (ArrayTest){type, method_is_library(e->current.method) ? e->current.origin : e->place});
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
