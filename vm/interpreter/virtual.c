/* virtual.c: building each class's table of virtual methods, base classes first. In the REPL an old
 * class can gain a virtual method, which moves its subclasses' entries, so every table is built
 * afresh. A method's `root` is the virtual method that it is or overrides, and NULL for any other
 * method. A *slot* here is an index in such a table, not a place in a frame. */
#include "vm/interpreter/virtual.h"

#include <string.h>

typedef struct {
    /* The virtual methods and overrides whose first parameter is this class. */
    VECTOR(const Method *) methods;
    const Function **table;
    uint32_t count;

    VECTOR(const Implementation *) implementations; /* Its own. */
    /* The hash table of interface methods, and what each entry of it was made from. */
    const InterfaceEntry *entries;
    const Implementation **sources;
    uint32_t mask, entry_count;

    bool is_built;
} Class;

typedef struct {
    Program *program;
    Arena *scratch;
    Class *classes;  /* By Type.index. */
    uint32_t *slots; /* By Method.index. */
} Builder;

/* The class whose table this one starts from. A value type has no base, but its boxes inherit
 * object's methods. */
static const Type *base_of(const Builder *builder, const Type *type)
{
    return type->base || type->kind == TYPE_OBJECT
               ? type->base
               : module_builtin(builder->program->module, TYPE_OBJECT);
}

/* Replaces the table that the class has inherited with one of its own. */
static void add_virtuals(Builder *builder, Class *class)
{
    Program *program = builder->program;
    size_t room = (size_t) class->count + class->methods.count;
    const Function **table = ARENA_ARRAY(&program->arena, const Function *, room);
    if (class->count > 0)
        memcpy(table, class->table, class->count * sizeof *table);
    for (uint32_t i = 0; i < class->methods.count; i++) {
        const Method *method = class->methods.items[i];
        if (method->root == method)
            builder->slots[method->index] = class->count++;
        table[builder->slots[method->root->index]] = program->functions.items[method->index];
    }
    class->table = table;
}

/* Gives the class its own hash table. The inherited entries are worked out afresh, since the class
 * may override their methods. They go in first, so that the class's own replace them. */
static void add_implementations(Builder *builder, Class *class, const Class *base)
{
    Function *const *functions = builder->program->functions.items;
    uint32_t size = 2;
    while (size < 2 * (base->entry_count + class->implementations.count))
        size *= 2;
    InterfaceEntry *entries = ARENA_ARRAY(&builder->program->arena, InterfaceEntry, size);
    class->entries = entries;
    class->sources = ARENA_ARRAY(builder->scratch, const Implementation *, size);
    class->mask = size - 1;
    class->entry_count = 0;

    uint32_t inherited = base->sources ? base->mask + 1 : 0;
    for (uint32_t i = 0; i < inherited + class->implementations.count; i++) {
        const Implementation *source =
            i < inherited ? base->sources[i] : class->implementations.items[i - inherited];
        if (!source)
            continue;
        const Function *key = functions[source->interface_method->index];
        const Method *method = source->method;
        ptrdiff_t at = virtual_find_entry(entries, class->mask, key) - entries;
        entries[at] = (InterfaceEntry){key, method->root && !method_is_of_interface(method)
                                                ? class->table[builder->slots[method->root->index]]
                                                : functions[method->index]};
        class->entry_count += !class->sources[at];
        class->sources[at] = source;
    }
}

/* Builds one class's tables. Those of its base class must have been built. */
static void build_one(Builder *builder, const Type *type)
{
    static const InterfaceEntry empty;
    static const Class none = {.entries = &empty};
    const Type *base_type = base_of(builder, type);
    const Class *base = base_type ? &builder->classes[base_type->index] : &none;
    Class *class = &builder->classes[type->index];
    Class own = *class;
    *class = *base;
    class->methods = own.methods;
    class->implementations = own.implementations;
    class->is_built = true;
    if (class->methods.count > 0)
        add_virtuals(builder, class);
    if (class->implementations.count > 0 || (class->methods.count > 0 && base->entry_count > 0))
        add_implementations(builder, class, base);
}

/* Builds the tables of the type and its ancestors, from the top down, without recursion. */
static void build(Builder *builder, const Type *type)
{
    while (!builder->classes[type->index].is_built) {
        const Type *topmost = type;
        while (base_of(builder, topmost) &&
               !builder->classes[base_of(builder, topmost)->index].is_built)
            topmost = base_of(builder, topmost);
        build_one(builder, topmost);
    }
}

void virtual_update_tables(Program *program, uint32_t first_type, uint32_t first_method,
                           Arena *scratch)
{
    const Module *module = program->module;
    bool has_changed = first_type < module->types.count ||
                       program->implementation_count < module->implementations.count;
    for (uint32_t i = first_method; i < module->methods.count; i++)
        has_changed |= module->methods.items[i]->root != NULL;
    if (!has_changed)
        return;

    Builder builder = {program, scratch, ARENA_ARRAY(scratch, Class, module->types.count),
                       ARENA_ARRAY(scratch, uint32_t, module->methods.count)};
    for (uint32_t i = 0; i < module->methods.count; i++) {
        const Method *method = module->methods.items[i];
        if (method_is_of_interface(method)) /* Its index is its hash, and never changes. */
            program->functions.items[i]->virtual_slot = builder.slots[i] = i;
        else if (method->root)
            VECTOR_PUSH(scratch, builder.classes[method->locals.items[0]->type->index].methods,
                        method);
    }
    for (uint32_t i = 0; i < module->implementations.count; i++) {
        const Implementation *entry = module->implementations.items[i];
        VECTOR_PUSH(scratch, builder.classes[entry->type->index].implementations, entry);
    }
    for (uint32_t i = 0; i < module->types.count; i++)
        build(&builder, module->types.items[i]);

    program->implementation_count = module->implementations.count;
    for (uint32_t i = 0; i < module->types.count; i++) {
        program->tables.items[i]->virtuals = builder.classes[i].table;
        program->tables.items[i]->interface_entries = builder.classes[i].entries;
        program->tables.items[i]->interface_mask = builder.classes[i].mask;
    }
    for (uint32_t i = 0; i < module->methods.count; i++)
        program->functions.items[i]->virtual_slot = builder.slots[i];
}
