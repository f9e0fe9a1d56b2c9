/* interfaces.c: checking that an object can safely be used through each interface that its type
 * implements. This waits until the module is complete, since one check may need any other pair. */
#include "bytecode/verifier/parts.h"

/* Returns NULL if every call that is right for the interface's method is right for this one. */
static const char *why_no_implementation(const Implementation *entry)
{
    const Method *wanted = entry->interface_method;
    const Method *method = entry->method;
    if (!method_is_of_interface(wanted))
        return "that is not a virtual method of an interface";
    if (entry->type->is_interface || !type_object_fits(entry->type, wanted->locals.items[0]->type))
        return "the type must implement that interface, and not be an interface itself";
    if (method_is_native(method) || (method_is_of_interface(method) && method != wanted))
        return "a .native or another method of an interface cannot";
    if (method->parameter_count != wanted->parameter_count)
        return "they must have the same number of parameters";
    if (!type_object_fits(entry->type, method->locals.items[0]->type))
        return "its first parameter must take that type, which for a box is object";
    for (uint32_t i = 1; i < wanted->parameter_count; i++)
        if (!type_fits(wanted->locals.items[i]->type, method->locals.items[i]->type))
            return "its parameters must take all that the interface's do";
    return type_fits(method->result, wanted->result) ? NULL : "its result must fit the interface's";
}

bool interfaces_check(const Module *module, Diagnostic *error)
{
    ModuleMark start = module->file_start; /* What came before has been checked. */
    for (uint32_t i = start.types; i < module->types.count; i++) {
        const Type *type = module->types.items[i];
        if (type->is_interface && type->fields.count > 0)
            return FAIL(error, type->fields.items[0]->place, "an interface cannot have fields");
        if (type->base && type->base->is_interface)
            return FAIL(error, type->place, "the base of '%s' cannot be an interface", type->name);
    }
    /* Code may use the fields of an interface's base, so every implementer must have them. */
    for (uint32_t i = start.conformances; i < module->conformances.count; i++) {
        const Conformance *pair = module->conformances.items[i];
        if (!type_object_fits(pair->type, pair->interface->base))
            return FAIL(error, pair->place, "%s cannot implement %s: only a subclass of %s can",
                        type_name(pair->type).text, pair->interface->name,
                        pair->interface->base->name);
    }
    for (uint32_t i = start.implementations; i < module->implementations.count; i++) {
        const Implementation *entry = module->implementations.items[i];
        const char *problem = why_no_implementation(entry);
        if (problem)
            return FAIL(error, entry->place, "'%s' cannot implement '%s' for %s: %s",
                        entry->method->name, entry->interface_method->name,
                        type_name(entry->type).text, problem);
    }
    return true;
}
