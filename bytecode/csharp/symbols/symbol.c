/* symbol.c: making symbols, entering them under their names, and finding the way among them. */
#include "bytecode/csharp/symbols/symbol.h"

Symbol *symbol_new(Compiler *c, SymbolKind kind, Symbol *parent, const char *name, Place place)
{
    Symbol *symbol = ARENA_NEW(c->arena, Symbol);
    *symbol = (Symbol){kind, .place = place, .name = name, .parent = parent,
                       .imports = parent ? parent->imports : NULL};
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
        declare_members(c, scope);
    return compiler_recall(c, FACT_SYMBOL, scope, name);
}

Symbol *symbol_next(const Compiler *c, const Symbol *symbol)
{
    return compiler_recall(c, FACT_NEXT_SYMBOL, symbol, NULL);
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
    return symbol->kind == SYMBOL_CLASS && symbol->syntax
               ? symbol->syntax->class.type_parameters.count
               : 0;
}

/* Overloads are told apart later, by their parameters. */
static bool may_share_name(const Symbol *a, const Symbol *b)
{
    return (a->kind == SYMBOL_METHOD && b->kind == SYMBOL_METHOD) ||
           symbol_arity(a) != symbol_arity(b) || a->is_indexer;
}

void symbol_enter(Compiler *c, Symbol *symbol)
{
    Symbol *last = NULL;
    uint32_t count = 0;
    for (Symbol *other = compiler_recall(c, FACT_SYMBOL, symbol->parent, symbol->name); other;
         other = symbol_next(c, other)) {
        if (!may_share_name(symbol, other)) {
            compiler_report(c, symbol->place,
                            c->mode == CSHARP_PROGRAM && !other->imports->is_library
                                ? "'%s' is already declared, on line %u"
                                : "'%s' is already declared, and cannot be replaced",
                            symbol->name, other->place.line);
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
    void (*remember)(Compiler *, Fact, const void *, const void *, const void *) =
        symbol->imports->is_library ? compiler_remember_always : compiler_remember;
    if (last)
        remember(c, FACT_NEXT_SYMBOL, last, NULL, symbol);
    else
        remember(c, FACT_SYMBOL, symbol->parent, symbol->name, symbol);
}

const ExprSyntax *symbol_initializer(const Symbol *member)
{
    if (member->kind != SYMBOL_FIELD || !member->syntax)
        return NULL;
    return member->property ? member->syntax->property.initializer : member->syntax->initializer;
}
