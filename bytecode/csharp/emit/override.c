/* override.c: connecting overrides to the virtual methods that they replace.
 *
 * An override is declared only once its class has objects, and some code calls its *root*, the
 * virtual method that it overrides. Until then no call can reach it (rapid type analysis). A
 * generic root has a copy for each set of type arguments, and each copy needs its own copy of each
 * override.
 */
#include "bytecode/csharp/emit/emit.h"

/* What the module has of one virtual method. At a prompt, module_undo may since have removed some
 * of these, along with a line that failed to compile. */
typedef struct {
    BoundSymbols copies;    /* Those that are called. */
    BoundSymbols overrides; /* Each has its class as its owner, even if it is generic. */
} Root;

/* By the virtual method and its class. */
PAIR_TABLE(roots, PERMANENT, const Symbol *, const CsType *, Root *);

/* `class` is the one that declares the virtual method, or a subclass. */
static Root *root_for(Emitter *e, const Symbol *method, const CsType *class)
{
    class = cs_ancestor(e->c, class, method->parent)->erased;
    Root *root = roots_get(e->c, method, class);
    if (!root) {
        root = ARENA_NEW(e->c->arena, Root);
        roots_put(e->c, method, class, root);
    }
    return root;
}

/* Declares the override for this copy of its root. Object.ShallowCopy, the method behind
 * MemberwiseClone, has no overrides in C#. It is listed as its own, and each class gets a generated
 * one. */
static void declare_override(Emitter *e, BoundSymbol override, BoundSymbol copy)
{
    const Method *root = emitted_method(e->c, copy);
    if (!root || !emitted_class(e->c, override.owner))
        return;
    if (override.symbol == copy.symbol)
        emit_add_clone_method(e, override.owner, root);
    else
        emit_method(e, bound_like(e->c, override, copy));
}

static void add_override(Emitter *e, BoundSymbol override)
{
    Root *root = root_for(e, override.symbol->root, override.owner);
    VECTOR_PUSH(e->c->arena, root->overrides, override);
    for (uint32_t i = 0; i < root->copies.count; i++)
        declare_override(e, override, root->copies.items[i]);
}

void emit_add_overrides(Emitter *e, const CsType *type)
{
    declare_overrides(e->c, type->symbol);
    for (uint32_t i = 0; i < type->symbol->members.count; i++) {
        Symbol *member = type->symbol->members.items[i];
        if (member->kind != SYMBOL_METHOD || !symbol_is(member, IS_OVERRIDE))
            continue;
        resolve(e->c, member);
        add_override(e, (BoundSymbol){member, type});
    }
    if (!type->symbol->imports->is_library)
        add_override(e, (BoundSymbol){library_member(e->c, "Object", "ShallowCopy"), type});
}

/* The method that this one overrides, or no symbol. The body of an iterator overrides a method of
 * Iterator<T>. The VM has no overrides for its own types, so call.c calls those directly. */
static BoundSymbol overridden_by(Emitter *e, BoundSymbol member)
{
    Symbol *symbol = member.symbol;
    if (symbol->role == ROLE_LAMBDA) {
        BoundSymbol invoke = symbol->code->invoke;
        return cs_is_delegate(invoke.owner)
                   ? (BoundSymbol){0}
                   : (BoundSymbol){invoke.symbol,
                                   cs_ancestor(e->c, invoke.owner, invoke.symbol->parent)};
    }
    const CsType *class = symbol->root ? bound_class(e->c, member) : NULL;
    if (!class || (class->kind != CS_CLASS && !cs_is_struct(class)))
        return (BoundSymbol){0};
    BoundSymbol root = {symbol->root, cs_ancestor(e->c, class, symbol->root->parent)};
    return bound_like(e->c, root, member);
}

static BoundSymbol root_of(Emitter *e, BoundSymbol member)
{
    return member.symbol->root == member.symbol ? member : overridden_by(e, member);
}

void emit_link_override(Emitter *e, BoundSymbol member, Method *method)
{
    BoundSymbol root = root_of(e, member);
    if (root.symbol && !module_set_root(e->module, method, emit_exact_method(e, root), &e->error))
        emit_fail(e);
}

/* The set of virtual methods whose overrides are wanted. */
SIDE_TABLE(called_roots, UNTIL_UNDO, const Method *, const Method *);

void emit_note_virtual_call(Emitter *e, BoundSymbol member, const Method *method)
{
    if (!method->root || called_roots_get(e->c, method->root))
        return;
    called_roots_put(e->c, method->root, method->root);
    BoundSymbol copy = root_of(e, member);
    if (!copy.symbol) /* At a prompt, it is a method that bytecode has declared. */
        return;
    Root *root = root_for(e, copy.symbol, bound_class(e->c, copy));
    VECTOR_PUSH(e->c->arena, root->copies, copy);
    for (uint32_t i = 0; i < root->overrides.count; i++)
        declare_override(e, root->overrides.items[i], copy);
}
