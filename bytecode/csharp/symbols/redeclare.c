/* redeclare.c: declaring a class, a function or a variable again, at a prompt.
 *
 * The new symbol *shadows* the old one. The old one is only taken out of its list of names, so code
 * and objects that refer to it go on working, and they stay type-safe. All of this is undone if the
 * text that makes the new declaration fails to compile.
 */
#include "bytecode/csharp/symbols/symbol.h"

SIDE_TABLE(former_names, UNTIL_UNDO, const Symbol *, const char *);
/* By name: how many times it has been declared again. */
SIDE_TABLE(replacement_counts, UNTIL_UNDO, const char *, const uint32_t *);

/* A symbol for what bytecode has declared has no place in any text, but it is in the module. */
static bool is_from_earlier_text(const Compiler *c, Symbol *symbol)
{
    BoundSymbol member = {symbol, c->prompt->type};
    return symbol->place.file < c->first_file || emitted_method(c, member) ||
           emitted_field(c, member);
}

bool redeclare_is_allowed(const Compiler *c, const Symbol *symbol, Symbol *earlier)
{
    return c->mode != CSHARP_PROGRAM && !symbol->imports->is_library &&
           !earlier->imports->is_library && symbol->kind != SYMBOL_NAMESPACE &&
           earlier->kind != SYMBOL_NAMESPACE &&
           (earlier->parent == c->prompt || earlier->parent->kind == SYMBOL_NAMESPACE) &&
           is_from_earlier_text(c, earlier);
}

static void free_name(Compiler *c, const void *list, const char *name, const void *declaration)
{
    if (map_get(&c->module->names, list, name, strlen(name)) == declaration)
        module_put(c->module, (MapKey){list, name, strlen(name)}, NULL);
}

/* Frees the symbol's names in the module, and those of its members, for the new ones to take. */
static void free_module_names(Compiler *c, Symbol *symbol)
{
    if (symbol->kind == SYMBOL_CLASS) {
        const Type *type = emitted_class(c, symbol->type);
        if (type)
            free_name(c, &c->module->types, type->name, type);
        for (uint32_t i = 0; i < symbol->members.count; i++)
            free_module_names(c, symbol->members.items[i]);
        return;
    }
    BoundSymbol member = {symbol, symbol->parent->type};
    const Method *method = emitted_method(c, member);
    const Variable *variable = emitted_field(c, member);
    if (method)
        free_name(c, &c->module->methods, method->name, method);
    if (variable)
        free_name(c, &c->module->statics, variable->name, variable);
}

void redeclare_replace(Compiler *c, Symbol *earlier)
{
    const uint32_t *before = replacement_counts_get(c, earlier->name);
    uint32_t count = before ? *before + 1 : 1;
    replacement_counts_put(c, earlier->name, arena_copy(c->arena, &count, sizeof count));
    former_names_put(c, earlier, compiler_name(c, FORMER_NAME_FORMAT, earlier->name, count));
    symbol_remove(c, earlier);
    free_module_names(c, earlier);
    VECTOR_PUSH(c->arena, c->typed->replaced, earlier);
}

void redeclare_function(Compiler *c, Symbol *function)
{
    resolve(c, function);
    BoundSymbol self = {function, symbol_context(function)};
    for (Symbol *other = symbol_first_entered(c, c->prompt, function->name);
         other && other != function; other = symbol_next(c, other)) {
        /* A function of the bytecode has no syntax, and is replaced whatever its parameters. */
        if (other->kind == SYMBOL_METHOD && redeclare_is_allowed(c, function, other) &&
            (!other->syntax ||
             dispatch_same_parameters(c, self, (BoundSymbol){other, c->prompt->type}))) {
            redeclare_replace(c, other);
            return;
        }
    }
}

const char *redeclare_former_name(const Compiler *c, const Symbol *symbol)
{
    return c->mode == CSHARP_PROGRAM ? NULL : former_names_get(c, symbol);
}

void redeclare_note(Compiler *c, MentionKind kind, Place place, Symbol *symbol)
{
    if (c->mode != CSHARP_PROGRAM && c->typed)
        VECTOR_PUSH_TIGHT(c->arena, c->typed->mentions, (Mention){kind, place, symbol});
}
