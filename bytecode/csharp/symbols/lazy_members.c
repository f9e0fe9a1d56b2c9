/* lazy_members.c: declaring a member of a library class only when something needs it.
 *
 * Most of the time of compiling a small program would otherwise go in parsing members that it never
 * uses. So a class starts with its fields and an *outline*, which lists its other members by name;
 * see parse/outline.c. To look a name up declares all the members that have it, in source order.
 */
#include "bytecode/csharp/symbols/symbol.h"

#define FILTER_BITS 512

typedef struct {
    MemberOutline outline;
    const Imports *imports; /* Those of its part of the class. */
    uint32_t first, end;    /* Once it is declared: where its symbols are in Symbol.members. */
} LazyMember;

typedef struct LazyMembers {
    VECTOR(LazyMember *) all; /* In the order of the source. */
    /* For each of those, the interned name by which it is asked for, or NULL once it is declared.
     * These are side by side because every lookup in the class goes through them. */
    VECTOR(const char *) keys;
    /* A Bloom filter of the keys, with one bit for each. It ends most lookups at once. */
    uint64_t filter[FILTER_BITS / 64];
    bool has_constructor;
} LazyMembers;

static void declare_one(Compiler *c, Symbol *class, uint32_t index)
{
    LazyMember *member = class->lazy->all.items[index];
    class->lazy->keys.items[index] = NULL;
    member->first = class->members.count;
    DeclList nodes = parse_outlined_member(c, &member->outline);
    for (uint32_t i = 0; i < nodes.count; i++)
        declare_member(c, class, (ClassPart){nodes.items[i], member->imports});
    member->end = class->members.count;
}

/* Interned names are 8 bytes apart or more, so the lowest bits of an address say nothing. */
static uint32_t filter_bit(const char *key)
{
    return (uintptr_t)key / sizeof(uint64_t) % FILTER_BITS;
}

static void declare_by_key(Compiler *c, Symbol *class, const char *key)
{
    if (!(class->lazy->filter[filter_bit(key) / 64] >> filter_bit(key) % 64 & 1))
        return;
    /* Clear the bit unless another key needs it, so that this name is searched for only once. */
    bool is_bit_needed = false;
    const char *const *keys = class->lazy->keys.items;
    for (uint32_t i = 0, count = class->lazy->keys.count; i < count; i++) {
        if (keys[i] == key)
            declare_one(c, class, i);
        else if (filter_bit(keys[i]) == filter_bit(key) && keys[i])
            is_bit_needed = true;
    }
    if (!is_bit_needed)
        class->lazy->filter[filter_bit(key) / 64] &= ~(UINT64_C(1) << filter_bit(key) % 64);
}

bool lazy_members_add(Compiler *c, Symbol *class, ClassPart part)
{
    Outline outline = parse_outline(c, part.syntax);
    if (outline.count == 0)
        return false;
    if (!class->lazy)
        class->lazy = ARENA_NEW(c->arena, LazyMembers);
    LazyMembers *lazy = class->lazy;
    LazyMember *members = ARENA_ARRAY(c->arena, LazyMember, outline.count);
    for (uint32_t i = 0; i < outline.count; i++) {
        members[i] = (LazyMember){outline.items[i], .imports = part.imports};
        bool is_constructor = outline.items[i].kind == OUTLINE_CONSTRUCTOR;
        lazy->has_constructor |= is_constructor;
        VECTOR_PUSH(c->arena, lazy->all, &members[i]);
        const char *key = is_constructor ? compiler_name(c, ".ctor") : outline.items[i].name;
        VECTOR_PUSH(c->arena, lazy->keys, key);
        lazy->filter[filter_bit(key) / 64] |= UINT64_C(1) << filter_bit(key) % 64;
        if (outline.items[i].kind == OUTLINE_STATE)
            declare_one(c, class, lazy->all.count - 1);
    }
    return true;
}

bool lazy_members_have_constructor(const Symbol *class)
{
    return class->lazy && class->lazy->has_constructor;
}

/* The name under which the outline lists the operator that has this method; see MemberOutline. */
static const char *operator_key(Compiler *c, const char *method)
{
    return compiler_name(c, strcmp(method, "op_Implicit") == 0   ? "implicit"
                            : strcmp(method, "op_Explicit") == 0 ? "explicit"
                                                                 : "operator");
}

void declare_members_named(Compiler *c, Symbol *class, const char *name)
{
    if (!class->has_members)
        declare_fields(c, class);
    if (!class->lazy)
        return;
    declare_by_key(c, class, is_operator_method_name(name) ? operator_key(c, name) : name);
    const char *property = accessor_owner_name(c, name);
    if (property)
        declare_by_key(c, class, property);
}

void declare_overrides(Compiler *c, Symbol *class)
{
    declare_fields(c, class);
    for (uint32_t i = 0; class->lazy && i < class->lazy->all.count; i++)
        if (class->lazy->keys.items[i] && class->lazy->all.items[i]->outline.is_override)
            declare_by_key(c, class, class->lazy->keys.items[i]);
}

/* The members that are not in the outline, such as those that the compiler supplies, go last. */
static void restore_source_order(Compiler *c, Symbol *class)
{
    Symbols ordered = {0};
    bool *is_placed = ARENA_ARRAY(c->scratch, bool, class->members.count);
    for (uint32_t i = 0; i < class->lazy->all.count; i++) {
        const LazyMember *member = class->lazy->all.items[i];
        for (uint32_t n = member->first; n < member->end; n++) {
            VECTOR_PUSH(c->arena, ordered, class->members.items[n]);
            is_placed[n] = true;
        }
    }
    for (uint32_t n = 0; n < class->members.count; n++)
        if (!is_placed[n])
            VECTOR_PUSH(c->arena, ordered, class->members.items[n]);
    class->members = ordered;
}

void declare_members(Compiler *c, Symbol *class)
{
    declare_fields(c, class);
    if (!class->lazy)
        return;
    for (uint32_t i = 0; i < class->lazy->all.count; i++)
        if (class->lazy->keys.items[i])
            declare_one(c, class, i);
    restore_source_order(c, class);
    class->lazy = NULL;
}
