/* side_table.h: typed tables in which a stage records what it knows about symbols and types.
 *
 * A plain field would not do for these. Either the key is a pair, such as a method and the generic
 * type that it is used through, or the entry must vanish when a line at a prompt fails to compile.
 * The file that needs a table declares it:
 *
 *     SIDE_TABLE(cells, UNTIL_UNDO, const Type *, Type *);
 *
 * That defines `Type *cells_get(c, const Type *)`, which gives NULL if there is no entry, and
 * `cells_put(c, const Type *, Type *)`. Keys are compared by address. Put each key only once,
 * except in an UNTIL_UNDO table at a prompt, where a second put replaces the first.
 */
#ifndef BYTECODE_CSHARP_COMMON_SIDE_TABLE_H
#define BYTECODE_CSHARP_COMMON_SIDE_TABLE_H

#include "bytecode/csharp/common/context.h"

/* How long an entry lasts. */
typedef enum {
    PERMANENT,        /* As long as the Compiler, even if the text that led to it has errors. */
    UNTIL_UNDO,       /* Until module_undo takes back the text that is being compiled. */
    UNTIL_MEMBER_END, /* Until compiler_clear_scratch, which comes between members. */
} Lifetime;

/* The entries are in the Compiler. The address of this is what tells the tables apart. */
typedef struct {
    Lifetime lifetime;
} SideTable;

/* The untyped functions behind the macros. An UNTIL_UNDO table may also get PERMANENT entries. */
void *side_table_get(const Compiler *c, const SideTable *table, const void *first,
                     const void *second);
void side_table_put(Compiler *c, const SideTable *table, Lifetime lifetime, const void *first,
                    const void *second, const void *value);

/* As map_resize. */
void side_entries_resize(SideEntries *entries, Arena *arena, size_t capacity);

/* NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types and names. */
#define SIDE_TABLE(name, lifetime, Key, Value)                \
    static const SideTable name;                              \
    static Value name##_get(const Compiler *c, Key key)       \
    {                                                         \
        return side_table_get(c, &name, key, NULL);           \
    }                                                         \
    static void name##_put(Compiler *c, Key key, Value value) \
    {                                                         \
        side_table_put(c, &name, lifetime, key, NULL, value); \
    }                                                         \
    static const SideTable name = {lifetime}

/* A table whose key is a pair. */
#define PAIR_TABLE(name, lifetime, First, Second, Value)                         \
    static const SideTable name;                                                 \
    static Value name##_get(const Compiler *c, First first, Second second)       \
    {                                                                            \
        return side_table_get(c, &name, first, second);                          \
    }                                                                            \
    static void name##_put(Compiler *c, First first, Second second, Value value) \
    {                                                                            \
        side_table_put(c, &name, lifetime, first, second, value);                \
    }                                                                            \
    static const SideTable name = {lifetime}
/* NOLINTEND(bugprone-macro-parentheses) */

#endif
