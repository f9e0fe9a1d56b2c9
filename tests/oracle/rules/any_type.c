/* any_type.c: what can be done with a value of any type, generic methods above all. */
#include "../grammar.h"

const Rule any_type_rules[] = {
    FOR_EACH(ALL_KINDS),
    {"kind", 8, PRIMARY, "$kind"},
    {"kind", 4, ALIAS, "#kindPlace"},
    {"kind", 5, ALIAS, "#kindEffect"},
    {"kind", 2, CONDITIONAL, "@bool ? %Kind : #Kind"},
    {"kind", 3, ALIAS, "#kindGeneric"},
    {"Kind", 2, ALIAS, "#kind"},
    {"Kind", 1, ALIAS, "#kindConstant"},

    /* A `Variable` can be passed by reference. A `Place` can be assigned. */
    {"kindVariable", 6, PRIMARY, "^kind"},
    {"kindPlace", 8, ALIAS, "#kindVariable"},

    /* An `Effect` can also stand as a statement. */
    {"kindEffect", 2, ASSIGNMENT, "@kindPlace = #ToKind"},
    {"kindEffect", 1, PRIMARY, "Replace<TYPE>(ref %kindVariable, %ToKind)"},
    {"effect", 1, ALIAS, "#kindEffect"},

    {"kindGeneric", 2, PRIMARY, "Noted(%Kind)"},
    {"kindGeneric", 1, PRIMARY, "Noted<TYPE>(%ToKind)"},
    {"kindGeneric", 1, PRIMARY, "#kind.Or(#Kind, %Bool)"},
    {"kindGeneric", 1, PRIMARY, "Last(#Kind, #Kind, %Kind)"},
    {"kindGeneric", 1, PRIMARY, "Apply(%Kind, \\n => Noted(\\r))"},
    {"kindGeneric", 1, PRIMARY, "new List<TYPE> { #Kind, #Kind }[`0 1 ^1`]"},
    {"kindGeneric", 1, UNARY, "(TYPE)(object)#kind"},

    FOR_EACH(VALUE_KINDS " maybe item shape"),
    {"ToKind", 6, ALIAS, "#Kind"},
    {"Other", 1, ALIAS, "#Kind"},
    {"equal", 1, PRIMARY, "AreEqual(#Kind, %Kind)"},
    {"Value", 8, ALIAS, "#Other"},
    {"bool", 2, ALIAS, "#equal"},

    /* Store<T>.Current starts each case as zeros, so a reference type would mostly be null. */
    FOR_EACH(VALUE_KINDS " maybe"),
    {"kindVariable", 1, PRIMARY, "Store<TYPE>.Current.`Field Items[0] Items[^1]`"},
    {"kindPlace", 1, PRIMARY, "Store<TYPE>.Current`.Property [0] [^1]`"},

    FOR_EACH(NUMBER_KINDS " char money"),
    {"kindGeneric", 1, PRIMARY, "Larger(%Kind, %Kind)"},

    /* A later operand changes the variable that an earlier one has read. */
    FOR_EACH(ALL_KINDS),
    {"overlap", 1, PRIMARY, "Both(^kind, %kindEffect)"},
    {"overlap", 1, PRIMARY, "(^kind, %kindEffect, ^kind).ToString()"},
    {"overlap", 1, PRIMARY, "Both(second: ^kind, first: %kindEffect)"},
    {"overlap", 1, PRIMARY, "$\"{^kind} {#kindEffect}\""},
    {"string", 8, ALIAS, "#overlap"},

    END_OF_RULES,
};
