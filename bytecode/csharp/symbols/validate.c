/* validate.c: checking that declarations obey C#'s rules on modifiers, bodies and overriding. */
#include "bytecode/csharp/symbols/symbol.h"

static uint32_t modifiers_allowed(const Symbol *symbol)
{
    enum {
        FOR_METHODS =
            IS_ACCESS | IS_NEW | IS_STATIC | IS_VIRTUAL | IS_ABSTRACT | IS_OVERRIDE | IS_SEALED
    };
    if (symbol->kind == SYMBOL_CLASS) {
        uint32_t access =
            symbol->parent->kind == SYMBOL_CLASS ? IS_ACCESS | IS_NEW : IS_PUBLIC | IS_INTERNAL;
        return access | (symbol->type->kind == CS_ENUM ? 0 : IS_STATIC | IS_ABSTRACT | IS_SEALED);
    }
    if (symbol->kind == SYMBOL_FIELD || symbol->kind == SYMBOL_CONSTANT)
        return IS_ACCESS | IS_NEW | IS_STATIC |
               (symbol->kind == SYMBOL_FIELD ? IS_READONLY | IS_VOLATILE : IS_CONST);
    return symbol->role == ROLE_CONSTRUCTOR        ? IS_ACCESS
           : symbol->role == ROLE_TYPE_INITIALIZER ? IS_STATIC
           : symbol->role == ROLE_FINALIZER        ? IS_OVERRIDE | IS_PROTECTED
                                                   : FOR_METHODS;
}

static void check_modifiers(Compiler *c, Symbol *symbol)
{
    /* Pairs that cannot go together. Below, ctz finds the lower bit, and 31 - clz the higher. */
    static const uint32_t conflicts[] = {
        IS_PUBLIC | IS_PRIVATE,   IS_PUBLIC | IS_PROTECTED, IS_PUBLIC | IS_INTERNAL,
        IS_PRIVATE | IS_INTERNAL, IS_STATIC | IS_VIRTUAL,   IS_STATIC | IS_ABSTRACT,
        IS_STATIC | IS_OVERRIDE,  IS_STATIC | IS_SEALED,    IS_ABSTRACT | IS_SEALED,
        IS_ABSTRACT | IS_VIRTUAL, IS_VIRTUAL | IS_OVERRIDE, IS_NEW | IS_OVERRIDE,
        IS_READONLY | IS_VOLATILE};
    uint32_t wrong = symbol->modifiers & ~modifiers_allowed(symbol);
    if (wrong)
        compiler_report(c, symbol->place, "'%s' cannot be '%s'", symbol_title(c, symbol),
                        modifier_words[__builtin_ctz(wrong)]);
    if (symbol_has_attribute(symbol, ATTRIBUTE_SYNCHRONIZED) && symbol->kind != SYMBOL_METHOD)
        compiler_report(c, symbol->place, "MethodImpl belongs on a method or an accessor");
    for (size_t i = 0; i < sizeof conflicts / sizeof *conflicts; i++)
        if ((symbol->modifiers & conflicts[i]) == conflicts[i])
            compiler_report(c, symbol->place, "'%s' cannot be both '%s' and '%s'",
                            symbol_title(c, symbol), modifier_words[__builtin_ctz(conflicts[i])],
                            modifier_words[31 - __builtin_clz(conflicts[i])]);
}

/* Returns the first rule that the method breaks, as the end of a sentence; or NULL. */
static const char *why_bad_method(Compiler *c, Symbol *method)
{
    const DeclSyntax *syntax = method->syntax;
    bool is_abstract = symbol_is(method, IS_ABSTRACT);
    if (is_abstract && !symbol_is(method->parent, IS_ABSTRACT))
        return "is abstract, so its class must be abstract too";
    if (symbol_is(method, IS_VIRTUAL | IS_ABSTRACT) &&
        !symbol_is(method, IS_PUBLIC | IS_PROTECTED | IS_INTERNAL))
        return "is virtual or abstract, so it cannot be private";
    if (symbol_is(method, IS_VIRTUAL) && symbol_is(method->parent, IS_SEALED))
        return "cannot be virtual, as its class is sealed";
    if (symbol_is(method, IS_SEALED) && !symbol_is(method, IS_OVERRIDE))
        return "can be sealed only if it is an override";
    if (is_abstract && syntax_has_body(syntax))
        return "is abstract, so it cannot have a body";
    if (!is_abstract && !syntax_has_body(syntax) &&
        !(method->property && method->property->backing))
        return "needs a body, as it is not abstract";
    if (method->role == ROLE_TYPE_INITIALIZER &&
        (method->parameters.count > 0 || syntax->function.chained_call))
        return "has a static constructor, which takes no parameters and calls no other";
    for (Symbol *other = symbol_first(c, method->parent, method->name); other && other != method;
         other = symbol_next(c, other))
        if (other->kind == SYMBOL_METHOD &&
            resolve_same_parameters(c, method, (BoundSymbol){other, NULL}))
            return "is already declared with the same parameter types";
    return NULL;
}

void validate_member(Compiler *c, Symbol *member)
{
    resolve(c, member);
    if (!member->syntax || (member->kind == SYMBOL_FIELD && member->property))
        return;
    if (!member->property)
        check_modifiers(c, member);
    const char *problem = member->kind == SYMBOL_METHOD ? why_bad_method(c, member) : NULL;
    if (symbol_is(member->parent, IS_STATIC) && !symbol_is(member, IS_STATIC))
        problem = "must be static, as its class is";
    if (symbol_is(member, IS_VOLATILE) && cs_kinds[member->type->kind].may_be_wide &&
        !cs_is_reference(c, member->type))
        problem = compiler_name(
            c, "cannot be volatile, as it is a %s; use Volatile.Read and Write, or Interlocked",
            cs_name(c, member->type));
    if (problem)
        compiler_report(c, (member->property ? member->property : member)->place, "'%s' %s",
                        symbol_title(c, member), problem);
}

/* A class that is not abstract must override every abstract member that it inherits. */
static void check_completeness(Compiler *c, Symbol *class)
{
    for (const CsType *base = cs_base(c, class->type); base && symbol_is(base->symbol, IS_ABSTRACT);
         base = cs_base(c, base)) {
        declare_members(c, base->symbol);
        for (uint32_t i = 0; i < base->symbol->members.count; i++) {
            Symbol *member = base->symbol->members.items[i];
            if (member->kind != SYMBOL_METHOD || !symbol_is(member, IS_ABSTRACT))
                continue;
            resolve(c, member);
            Symbol *last = resolve_virtual_call(c, class->type, (BoundSymbol){member, base}).symbol;
            if (symbol_is(last, IS_ABSTRACT) && last->parent != class)
                compiler_report(
                    c, class->place,
                    "'%s' must override the abstract member '%s', or be abstract itself",
                    class->name, symbol_title(c, member));
        }
    }
}

void validate_class(Compiler *c, Symbol *class)
{
    resolve(c, class);
    check_modifiers(c, class);
    for (uint32_t i = 0; i < class->type->arguments.count; i++)
        resolve(c, class->type->arguments.items[i]->symbol);
    declare_members(c, class);
    size_t errors_before = c->errors.count;
    for (uint32_t i = 0; i < class->members.count; i++)
        validate_member(c, class->members.items[i]);
    if (!symbol_is(class, IS_ABSTRACT) && c->errors.count == errors_before)
        check_completeness(c, class);
}
