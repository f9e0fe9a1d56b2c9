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
    bool is_built;
} Class;

typedef struct {
    Program *program;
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

/* Builds one table. That of the base class must have been built. */
static void build_one(Builder *builder, const Type *type)
{
    Program *program = builder->program;
    Class *class = &builder->classes[type->index];
    class->is_built = true;
    if (base_of(builder, type)) {
        class->table = builder->classes[base_of(builder, type)->index].table;
        class->count = builder->classes[base_of(builder, type)->index].count;
    }
    if (class->methods.count == 0)
        return;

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
    bool has_changed = first_type < module->types.count;
    for (uint32_t i = first_method; i < module->methods.count; i++)
        has_changed |= module->methods.items[i]->root != NULL;
    if (!has_changed)
        return;

    Builder builder = {program, ARENA_ARRAY(scratch, Class, module->types.count),
                       ARENA_ARRAY(scratch, uint32_t, module->methods.count)};
    for (uint32_t i = 0; i < module->methods.count; i++) {
        const Method *method = module->methods.items[i];
        if (method->root)
            VECTOR_PUSH(scratch, builder.classes[method->locals.items[0]->type->index].methods,
                        method);
    }
    for (uint32_t i = 0; i < module->types.count; i++)
        build(&builder, module->types.items[i]);

    for (uint32_t i = 0; i < module->types.count; i++)
        program->tables.items[i]->virtuals = builder.classes[i].table;
    for (uint32_t i = 0; i < module->methods.count; i++)
        program->functions.items[i]->virtual_slot = builder.slots[i];
}
