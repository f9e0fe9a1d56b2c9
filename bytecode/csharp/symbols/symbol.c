/* symbol.c: making symbols and locals, *entering* symbols under their names so that lookups find
 * them, and simple questions about a symbol, such as its class or its name in a message. */
#include "bytecode/csharp/symbols/symbol.h"

/* The symbols of one name in one namespace or class form a list. Its first is under the key
 * (scope, name), and each later one under (the one before, NULL). The links are not fields, since a
 * line at a prompt that fails to compile must take its symbols out of the lists again. */
static const SideTable name_lists = {UNTIL_UNDO};

Symbol *symbol_first_entered(const Compiler *c, const Symbol *scope, const char *name)
{
    return scope->name_filter & name_filter_bit(name) ? side_table_get(c, &name_lists, scope, name)
                                                      : NULL;
}

Symbol *symbol_new(Compiler *c, SymbolKind kind, Symbol *parent, const char *name, Place place)
{
    Symbol *symbol = ARENA_NEW(c->arena, Symbol);
    symbol->kind = kind;
    symbol->place = place;
    symbol->name = name;
    symbol->parent = parent;
    symbol->imports = parent ? parent->imports : NULL;
    return symbol;
}

Local *local_new(Compiler *c, Symbol *method, const char *name, const CsType *type, Place place)
{
    Local *local = ARENA_NEW(c->arena, Local);
    *local = (Local){name, type, place, .method = method};
    return local;
}

Local *local_generate(Compiler *c, Symbol *method, const char *name, const CsType *type,
                      Place place)
{
    Local *local = local_new(c, method, name, type, place);
    local->is_generated = true;
    return local;
}

Symbol *symbol_first(Compiler *c, Symbol *scope, const char *name)
{
    if (scope->kind == SYMBOL_CLASS)
        declare_members_named(c, scope, name);
    else if (scope->kind == SYMBOL_NAMESPACE)
        library_declare(c, name);
    return symbol_first_entered(c, scope, name);
}

Symbol *symbol_next(const Compiler *c, const Symbol *symbol)
{
    return symbol->may_have_next ? side_table_get(c, &name_lists, symbol, NULL) : NULL;
}

Symbol *symbol_class(Symbol *symbol)
{
    while (symbol && symbol->kind != SYMBOL_CLASS)
        symbol = symbol->parent;
    return symbol;
}

Symbol *symbol_member(Symbol *function)
{
    while (function->parent->kind == SYMBOL_METHOD)
        function = function->parent;
    return function;
}

const CsType *symbol_context(Symbol *symbol)
{
    while (!symbol->generic && symbol->kind != SYMBOL_CLASS)
        symbol = symbol->parent;
    return symbol->generic ? symbol->generic : symbol->type;
}

const char *symbol_title(Compiler *c, Symbol *symbol)
{
    if (symbol->kind == SYMBOL_CLASS)
        return cs_name(c, symbol->type);
    symbol = symbol->property ? symbol->property : symbol;
    symbol = symbol->is_async_body ? symbol->parent : symbol;
    if (symbol->role == ROLE_LAMBDA)
        return "the lambda";
    if (symbol->parent->kind != SYMBOL_CLASS || symbol->parent == c->prompt)
        return symbol->name;
    const char *class = cs_name(c, symbol->parent->type);
    return symbol_is_initializer(symbol) || symbol_is_factory(symbol)
               ? class
               : compiler_name(c, "%s.%s", class, symbol->name);
}

uint32_t symbol_arity(const Symbol *symbol)
{
    if (symbol->generic)
        return symbol->generic->arguments.count - symbol_context(symbol->parent)->arguments.count;
    return symbol->kind == SYMBOL_CLASS && symbol->syntax
               ? symbol->syntax->class.type_parameters.count
               : 0;
}

/* Methods and indexers may be overloaded; validate.c compares their parameters later. Classes may
 * share a name if they have different numbers of type parameters. A program may also declare a name
 * that the library has in the same namespace; lookup.c gives each its own. */
static bool may_share_name(const Symbol *a, const Symbol *b)
{
    return (a->kind == SYMBOL_METHOD && b->kind == SYMBOL_METHOD) || a->is_indexer ||
           (a->kind != SYMBOL_METHOD && b->kind != SYMBOL_METHOD &&
            symbol_arity(a) != symbol_arity(b)) ||
           (a->parent->kind == SYMBOL_NAMESPACE &&
            a->imports->is_library != b->imports->is_library);
}

void symbol_enter(Compiler *c, Symbol *symbol)
{
    Symbol *last = NULL;
    uint32_t count = 0;
    for (Symbol *other = symbol_first_entered(c, symbol->parent, symbol->name); other;
         other = symbol_next(c, other)) {
        if (!may_share_name(symbol, other) && redeclare_is_allowed(c, symbol, other)) {
            redeclare_replace(c, other);
            continue;
        }
        if (!may_share_name(symbol, other) && symbol->kind == SYMBOL_CLASS && symbol->syntax &&
            c->mode == CSHARP_PROGRAM &&
            ((symbol->syntax->modifiers ^ other->modifiers) & IS_PARTIAL)) {
            compiler_report(c, symbol->place,
                            "'%s' is also declared on %s; each part of a class must be 'partial'",
                            symbol->name, compiler_place_text(c, other->place, symbol->place));
            return;
        }
        if (!may_share_name(symbol, other)) {
            compiler_report(c, symbol->place,
                            !other->imports->is_library && other->place.file >= c->first_file
                                ? "'%s' is already declared, on %s"
                                : "'%s' is already declared, and cannot be replaced",
                            symbol->name,
                            other->imports->is_library
                                ? ""
                                : compiler_place_text(c, other->place, symbol->place));
            return;
        }
        last = other;
        count++;
    }
    if (count == NESTING_LIMIT) {
        compiler_report(c, symbol->place, "'%s' has too many overloads: the limit is 256",
                        symbol->name);
        return;
    }
    /* A library class declares its members only once, so they must outlast a line that fails. */
    Lifetime lifetime = symbol->imports->is_library ? PERMANENT : UNTIL_UNDO;
    if (last) {
        last->may_have_next = true;
        side_table_put(c, &name_lists, lifetime, last, NULL, symbol);
    } else {
        symbol->parent->name_filter |= name_filter_bit(symbol->name);
        side_table_put(c, &name_lists, lifetime, symbol->parent, symbol->name, symbol);
    }
}

void symbol_remove(Compiler *c, const Symbol *symbol)
{
    const void *scope = symbol->parent;
    const char *name = symbol->name;
    for (const Symbol *at; (at = side_table_get(c, &name_lists, scope, name)) != symbol;
         name = NULL)
        scope = at;
    side_table_put(c, &name_lists, UNTIL_UNDO, scope, name, symbol_next(c, symbol));
}

const ExprSyntax *symbol_initializer(const Symbol *member)
{
    if (member->kind != SYMBOL_FIELD || !member->syntax)
        return NULL;
    return member->property ? member->syntax->property.initializer : member->syntax->initializer;
}

Symbol *symbol_plain_constructor(Compiler *c, Symbol *class)
{
    Symbol *constructor = symbol_first(c, class, compiler_name(c, ".ctor"));
    while (constructor && constructor->syntax && constructor->syntax->function.parameters.count > 0)
        constructor = symbol_next(c, constructor);
    if (constructor)
        resolve(c, constructor);
    return constructor;
}
