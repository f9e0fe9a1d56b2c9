/* native_check.c: comparing each `.native` declaration with the signature of the C function that
 * supplies it. The verifier trusts the declaration, so a mismatch would be unsafe. */
#include "vm/builtins/native_check.h"

#include "vm/builtins/builtin.h"

/* `signature` is NULL if nobody supplies the method. */
static bool check_one(const Method *method, const char *signature, Diagnostic *error)
{
    if (!signature)
        return FAIL(error, method->place,
                    method_is_builtin(method)
                        ? "this syncvm has no built-in .native '%s'"
                        : "the .native '%s' is not registered; only a C host can supply one",
                    method->name);
    Buffer declared = {0};
    buffer_printf(&declared, "%s(", type_name(type_without_alias(method->result)).text);
    for (uint32_t i = 0; i < method->parameter_count; i++)
        buffer_printf(&declared, "%s%s", i ? "," : "",
                      type_name(type_without_alias(method->locals.items[i]->type)).text);
    buffer_add_char(&declared, ')');
    /* A C host's signature is compared without regard to case. A builtin's must match exactly, or a
     * script could pass its own class `exception` where Exception is needed. */
    bool agrees =
        (method_is_builtin(method) ? span_equals : span_spells)(span_in(&declared), signature) ||
        FAIL(error, method->place, "the .native '%s' is declared as %s, but registered as %s",
             method->name, buffer_text(&declared), signature);
    buffer_free(&declared);
    return agrees;
}

static const char *signature_of(const Method *method, const Native *list)
{
    const Builtin *builtin = builtin_for(method);
    const Native *native = method_is_builtin(method) ? NULL : native_find(list, method->name);
    return builtin ? builtin->signature : native ? native->signature : NULL;
}

bool native_check(const Module *module, uint32_t first, const Native *list, Diagnostic *error)
{
    for (uint32_t i = first; i < module->methods.count; i++) {
        const Method *method = module->methods.items[i];
        if (method_is_native(method) && !check_one(method, signature_of(method, list), error))
            return false;
    }
    return true;
}
