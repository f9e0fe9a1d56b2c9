/* builtin.c: looking up a builtin by name, and calling one. builtin.h says what builtins are. */
#include "vm/builtins/builtin.h"

#include "vm/services/raise.h"

const Builtin *builtin_for(const Method *method)
{
    static const Builtin *const tables[] = {text_builtins,  number_builtins, thread_builtins,
                                            array_builtins, heap_builtins,   system_builtins};
    if (!method_is_builtin(method))
        return NULL;
    for (size_t i = 0; i < sizeof tables / sizeof *tables; i++)
        for (const Builtin *builtin = tables[i]; builtin->name; builtin++)
            if (strcmp(builtin->name, method->name + strlen(BUILTIN_PREFIX)) == 0)
                return builtin;
    return NULL;
}

bool builtin_call(const Builtin *builtin, Thread *self, Value *values)
{
    for (uint32_t i = 0; i < builtin->non_null_count; i++)
        if (!values[i].object)
            return exception_raise(self, EXCEPTION_NULL_REFERENCE);
    return builtin->function(self, values);
}
