/* interface.c: recording which types implement which interfaces, and with which methods.
 *
 * A cast must not have to search a graph of interfaces. So the module keeps the *transitive
 * closure*: if a List implements IList, and IList implements IEnumerable, the pair of List and
 * IEnumerable is recorded too, whichever of the two came first.
 */
#include "bytecode/module/module.h"

/* The closure of n pairs can have n * n, and n implementations of a method with n parameters need
 * n * n checks. So a small module could otherwise take very long. */
#define MOST_INTERFACE_STEPS 2000000u

static bool check_steps(const Module *module, Place place, Diagnostic *error)
{
    return module->interface_steps <= MOST_INTERFACE_STEPS ||
           FAIL(error, place, "the interfaces are too tangled: the limit is 2 million steps");
}

static bool check_has_objects(const Type *type, Place place, Diagnostic *error)
{
    return (!type->underlying && (type_is_value(type) || type_is_reference(type))) ||
           FAIL(error, place, "no object has the type %s, so it cannot implement an interface",
                type_name(type).text);
}

/* Records the pair unless it is known, and returns whether it was new. */
static bool record(Module *module, Conformance pair)
{
    module->interface_steps++;
    if (pair.type == pair.interface || type_conformance(pair.type, pair.interface))
        return false;
    pair.next_of_type = pair.type->interfaces;
    pair.next_of_interface = pair.interface->implementers;
    Conformance *kept = arena_copy(&module->arena, &pair, sizeof pair);
    VECTOR_PUSH(&module->arena, module->conformances, kept);
    pair.type->interfaces = pair.interface->implementers = kept;
    MapKey key = {&pair.type->interfaces, &pair.interface->index, sizeof pair.interface->index};
    module_put(module, key, kept);
    return true;
}

/* As `record`, and also gives the type every interface that the new one implements. */
static bool record_with_inherited(Module *module, Conformance pair)
{
    if (!record(module, pair))
        return false;
    for (const Conformance *above = pair.interface->interfaces; above; above = above->next_of_type)
        record(module, (Conformance){pair.type, above->interface, pair.place, .is_implied = true});
    return true;
}

bool module_add_interface(Module *module, const Type *type, const Type *interface, Place place,
                          Diagnostic *error)
{
    if (!interface->is_interface)
        return FAIL(error, place, "%s is not an interface", type_name(interface).text);
    if (!check_has_objects(type, place, error))
        return false;
    Conformance pair = {module->types.items[type->index], module->types.items[interface->index],
                        .place = place};
    const Conformance *below = record_with_inherited(module, pair) ? type->implementers : NULL;
    for (; below && module->interface_steps <= MOST_INTERFACE_STEPS;
         below = below->next_of_interface)
        record_with_inherited(
            module, (Conformance){below->type, pair.interface, place, .is_implied = true});
    return check_steps(module, place, error);
}

bool module_implement(Module *module, const Type *type, const Method *interface_method,
                      const Method *method, Place place, Diagnostic *error)
{
    module->interface_steps += interface_method->parameter_count; /* The verifier checks each. */
    if (!check_has_objects(type, place, error) || !check_steps(module, place, error))
        return false;
    /* Module.names also finds an Implementation, by its interface method and its type. */
    const Implementation *earlier =
        map_get(&module->names, interface_method, &type->index, sizeof type->index);
    /* A method that is newer than the file of the earlier one replaces it, as in the REPL. */
    uint32_t first_new = module->file_start.methods;
    if (earlier && (earlier->method->index >= first_new || method->index < first_new))
        return earlier->method == method ||
               FAIL(error, place, "%s already implements '%s' with '%s'", type_name(type).text,
                    interface_method->name, earlier->method->name);
    Implementation *added = ARENA_NEW(&module->arena, Implementation);
    *added = (Implementation){type, interface_method, method, place};
    VECTOR_PUSH(&module->arena, module->implementations, added);
    module_put(module, (MapKey){interface_method, &type->index, sizeof type->index}, added);
    return true;
}
