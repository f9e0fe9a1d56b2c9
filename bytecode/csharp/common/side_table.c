/* side_table.c: keeping each entry of a side table in the map that has its lifetime.
 *
 * A *side table* records facts about symbols and types outside their structs; see side_table.h.
 *
 * An entry that can be undone goes in the module's own map of names, so that module_undo removes it
 * together with the declarations that it describes.
 */
#include "bytecode/csharp/common/side_table.h"

/* The key in a Map, whose scope is the entry's first key. It has no padding bytes to compare. */
typedef struct {
    const SideTable *table;
    const void *second;
} Key;

/* A whole program is never undone and then added to: its Compiler is freed when it ends. */
static bool can_be_undone(const Compiler *c, Lifetime lifetime)
{
    return lifetime == UNTIL_UNDO && c->mode != CSHARP_PROGRAM;
}

void *side_table_get(const Compiler *c, const SideTable *table, const void *first,
                     const void *second)
{
    Key key = {table, second};
    if (table->lifetime == UNTIL_MEMBER_END)
        return map_get(&c->member_table, first, &key, sizeof key);
    void *value = can_be_undone(c, table->lifetime)
                      ? map_get(&c->module->names, first, &key, sizeof key)
                      : NULL;
    return value ? value : map_get(&c->table, first, &key, sizeof key);
}

void side_table_put(Compiler *c, const SideTable *table, Lifetime lifetime, const void *first,
                    const void *second, const void *value)
{
    bool is_scratch = lifetime == UNTIL_MEMBER_END;
    Arena *arena = is_scratch ? c->scratch : c->arena;
    Key *key = ARENA_NEW(arena, Key);
    *key = (Key){table, second};
    if (can_be_undone(c, lifetime))
        module_put(c->module, (MapKey){first, key, sizeof *key}, (void *)value);
    else
        map_put(is_scratch ? &c->member_table : &c->table, arena, first, key, sizeof *key,
                (void *)value);
}
