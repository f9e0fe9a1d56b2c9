/* static_init.c: making sure that a class's static initializers run before the class is used.
 *
 * Usually each use of the class starts with a check, which calls library/System/Statics.cs:
 *
 *     if (!Statics<T>.AreReady) Statics<T>.Initialize();
 *
 * If the program cannot tell when the initializers run (check/early_statics.c decides), they run
 * once at the start instead, and no checks are emitted.
 */
#include "bytecode/csharp/emit/emit.h"

Symbol *emit_initializer_of(Emitter *e, const CsType *class)
{
    return symbol_first(e->c, class->symbol, compiler_name(e->c, ".cctor"));
}

/* The result of emit_initialize_early, for each initializer and its owner. A table holds pointers,
 * with NULL for no entry, so the value points to a false or a true. */
PAIR_TABLE(runs_early, UNTIL_UNDO, const Symbol *, const CsType *, const bool *);

bool emit_initialize_early(Emitter *e, BoundSymbol initializer)
{
    static const bool answers[] = {false, true};
    Compiler *c = e->c;
    const bool *known = runs_early_get(c, initializer.symbol, initializer.owner);
    if (known)
        return *known;
    bool is_early = early_statics_can_run(c, initializer.symbol);
    runs_early_put(c, initializer.symbol, initializer.owner, &answers[is_early]);
    const Method *method = is_early ? emit_method(e, initializer) : NULL;
    if (method)
        VECTOR_PUSH(c->arena, e->early_initializers, method);
    return is_early;
}

/* A static constructor must run before any use of its class. If the class has only field
 * initializers, its initializer has no syntax, and need only run before a static field is used.
 * .NET calls such a class beforefieldinit. */
void emit_static_init_check(Emitter *e, const CsType *class, bool is_for_field)
{
    class = emit_concrete(e, class);
    Symbol *initializer = emit_initializer_of(e, class);
    bool is_in_initializer =
        initializer == e->current.member.symbol && class == e->current.member.owner;
    if (!initializer || (!is_for_field && !initializer->syntax) ||
        emit_initialize_early(e, (BoundSymbol){initializer, class}) || is_in_initializer)
        return;
    const CsType *statics =
        cs_instance(e->c, library_class(e->c, "Statics", 1), (CsTypes){&class, 1, 1});
    uint32_t end = label_new(e);
    emit_variable(e, OP_LDSFLD,
                  emit_field(e, (BoundSymbol){library_member_of(e->c, statics->symbol, "AreReady"),
                                              statics}));
    label_jump(e, OP_BRTRUE, end);
    emit_call(e, OP_CALL,
              emit_method(e, (BoundSymbol){library_member_of(e->c, statics->symbol, "Initialize"),
                                           statics}));
    label_place(e, end);
}
