/* virtual.c: building each class's table of virtual methods, base classes first. In the REPL an old
 * class can gain a virtual method, which moves its subclasses' entries, so their tables are built
 * again too. A method's `root` is the virtual method that it is or overrides, and NULL for any
 * other method. A *slot* here is an index in such a table, not a place in a frame. */
#include "vm/interpreter/virtual.h"

#include <string.h>

typedef struct Class {
    const Type *type;
    struct Class *base, *first_subclass, *next_sibling;
    bool is_stale; /* Its tables have yet to be built, or built again. */
    /* The virtual methods and overrides whose first parameter is this class. */
    VECTOR(const Method *) methods;
    VECTOR(const Implementation *) implementations; /* Its own. */
    struct {
        const Function **table;
        /* The hash table of interface methods, and what each entry of it was made from. */
        const InterfaceEntry *entries;
        const Implementation **sources;
        uint32_t count, mask, entry_count;
    } built;
} Class;

/* The Program keeps this, so that an update need only look at what the module has gained. */
typedef struct TableBuilder {
    Program *program;
    VECTOR(Class *) classes;       /* By Type.index. */
    VECTOR(uint32_t) slots;        /* By Method.index. */
    uint32_t implementation_count; /* How many of Module.implementations the tables hold. */
    VECTOR(Class *) stale;
} Builder;

/* Replaces the table that the class has inherited with one of its own. */
static void add_virtuals(Builder *builder, Class *class)
{
    Program *program = builder->program;
    size_t room = (size_t) class->built.count + class->methods.count;
    const Function **table = ARENA_ARRAY(&program->arena, const Function *, room);
    if (class->built.count > 0)
        memcpy(table, class->built.table, class->built.count * sizeof *table);
    for (uint32_t i = 0; i < class->methods.count; i++) {
        const Method *method = class->methods.items[i];
        if (method->root == method)
            builder->slots.items[method->index] = class->built.count++;
        table[builder->slots.items[method->root->index]] = program->functions.items[method->index];
    }
    class->built.table = table;
}

/* Gives the class its own hash table. The inherited entries are worked out afresh, since the class
 * may override their methods. They go in first, so that the class's own replace them. */
static void add_implementations(Builder *builder, Class *class, const Class *base)
{
    Function *const *functions = builder->program->functions.items;
    uint32_t size = 2;
    while (size < 2 * (base->built.entry_count + class->implementations.count))
        size *= 2;
    InterfaceEntry *entries = ARENA_ARRAY(&builder->program->arena, InterfaceEntry, size);
    class->built.entries = entries;
    class->built.sources = ARENA_ARRAY(&builder->program->arena, const Implementation *, size);
    class->built.mask = size - 1;
    class->built.entry_count = 0;

    uint32_t inherited = base->built.sources ? base->built.mask + 1 : 0;
    for (uint32_t i = 0; i < inherited + class->implementations.count; i++) {
        const Implementation *source =
            i < inherited ? base->built.sources[i] : class->implementations.items[i - inherited];
        if (!source)
            continue;
        const Function *key = functions[source->interface_method->index];
        const Method *method = source->method;
        ptrdiff_t at = virtual_find_entry(entries, class->built.mask, key) - entries;
        entries[at] = (InterfaceEntry){
            key, method->root && !method_is_of_interface(method)
                     ? class->built.table[builder->slots.items[method->root->index]]
                     : functions[method->index]};
        class->built.entry_count += !class->built.sources[at];
        class->built.sources[at] = source;
    }
}

/* Builds the tables of the class; or if its base is stale too, of its highest stale ancestor. */
static void build_topmost(Builder *builder, Class *class)
{
    static const InterfaceEntry empty;
    static const Class none = {.built.entries = &empty};
    while (class->base && class->base->is_stale)
        class = class->base;
    const Class *base = class->base ? class->base : &none;
    class->is_stale = false;
    class->built = base->built;
    if (class->methods.count > 0)
        add_virtuals(builder, class);
    if (class->implementations.count > 0 ||
        (class->methods.count > 0 && base->built.entry_count > 0))
        add_implementations(builder, class, base);
}

/* Lists the class as needing new tables, and returns it. */
static Class *mark_stale(Builder *builder, Class *class)
{
    if (!class->is_stale)
        VECTOR_PUSH(&builder->program->arena, builder->stale, class);
    class->is_stale = true;
    return class;
}

static void add_new_declarations(Builder *builder, const Module *module, Arena *arena)
{
    uint32_t first_type = builder->classes.count;
    for (uint32_t i = first_type; i < module->types.count; i++)
        VECTOR_PUSH(arena, builder->classes, mark_stale(builder, ARENA_NEW(arena, Class)));
    Class *const *classes = builder->classes.items;
    for (uint32_t i = first_type; i < module->types.count; i++) {
        const Type *type = classes[i]->type = module->types.items[i];
        if (type->kind == TYPE_OBJECT)
            continue;
        /* A value type has no base, but its boxes inherit object's methods. */
        Class *base = classes[i]->base = classes[type->base ? type->base->index : TYPE_OBJECT];
        classes[i]->next_sibling = base->first_subclass;
        base->first_subclass = classes[i];
    }
    for (uint32_t i = builder->slots.count; i < module->methods.count; i++) {
        const Method *method = module->methods.items[i];
        VECTOR_PUSH(arena, builder->slots, 0);
        if (method_is_of_interface(method)) { /* Its index is its hash, and never changes. */
            builder->program->functions.items[i]->virtual_slot = i;
        } else if (method->root) {
            Class *class = mark_stale(builder, classes[method->locals.items[0]->type->index]);
            VECTOR_PUSH(arena, class->methods, method);
        }
    }
    while (builder->implementation_count < module->implementations.count) {
        const Implementation *entry =
            module->implementations.items[builder->implementation_count++];
        Class *class = mark_stale(builder, classes[entry->type->index]);
        VECTOR_PUSH(arena, class->implementations, entry);
    }
}

void virtual_update_tables(Program *program)
{
    Builder *builder = program->table_builder;
    program->table_builder = NULL; /* If memory runs out below, the next update starts afresh. */
    builder = builder ? builder : ARENA_NEW(&program->arena, Builder);
    builder->program = program;
    add_new_declarations(builder, program->module, &program->arena);
    for (uint32_t i = 0; i < builder->stale.count; i++) /* The list grows, with the subclasses. */
        for (Class *sub = builder->stale.items[i]->first_subclass; sub; sub = sub->next_sibling)
            mark_stale(builder, sub);
    for (uint32_t i = 0; i < builder->stale.count; i++)
        while (builder->stale.items[i]->is_stale)
            build_topmost(builder, builder->stale.items[i]);

    while (builder->stale.count > 0) {
        const Class *class = builder->stale.items[--builder->stale.count];
        MethodTable *table = program->tables.items[class->type->index];
        table->virtuals = class->built.table;
        table->interface_entries = class->built.entries;
        table->interface_mask = class->built.mask;
        for (uint32_t i = 0; i < class->methods.count; i++) {
            uint32_t index = class->methods.items[i]->index;
            program->functions.items[index]->virtual_slot = builder->slots.items[index];
        }
    }
    program->table_builder = builder;
}
