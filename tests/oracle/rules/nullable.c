/* nullable.c: nullable values, and the operators that are lifted to them. */
#include "../grammar.h"

const Rule nullable_rules[] = {
    /* An `intOrNull` is an int?, and so on for each value type. Only int? has variables, as
       `maybe`. */
    FOR_EACH(VALUE_KINDS),
    {"kindOrNull", 4, PRIMARY, "When(#Bool, %Kind)"},
    {"kindOrNull", 1, UNARY, "(TYPE?)@Kind"},
    {"kindOrNull", 1, CONDITIONAL, "@bool ? %Kind : default(TYPE?)"},
    {"kindOrNull", 1, PRIMARY, "Store<TYPE?>.Current.Field"},
    {"kindOrNull", 1, PRIMARY, "(Store<TYPE?>.Current.Field `= ?\?=` %kindOrNull)"},
    {"kindUnwrapped", 4, COALESCING, "@kindOrNull ?? #Kind"},
    {"kindUnwrapped", 2, PRIMARY, "#kindOrNull.GetValueOrDefault()"},
    {"kindUnwrapped", 1, PRIMARY, "#kindOrNull.GetValueOrDefault(%ToKind)"},
    {"kindUnwrapped", 1, PRIMARY, "When(#Bool || #Bool, %Kind).Value"},
    {"kind", 2, ALIAS, "#kindUnwrapped"},
    {"nullable", 1, ALIAS, "#kindOrNull"},
    {"liftedTest", 1, EQUALITY, "#kindOrNull `== !=` null"},
    {"liftedTest", 1, PRIMARY, "#kindOrNull.HasValue"},
    {"Value", 3, ALIAS, "#nullable"},
    {"bool", 5, ALIAS, "#liftedTest"},

    FOR_EACH("int uint long ulong float double decimal money"),
    {"kindOrNull", 3, ADDITIVE, "#kindOrNull `+ -` @kindOrNull"},
    {"kindOrNull", 2, ADDITIVE, "#Kind `+ -` @kindOrNull"},
    {"liftedTest", 2, RELATIONAL, "#kindOrNull `< >` @Kind"},
    {"liftedTest", 2, EQUALITY, "#kindOrNull `== !=` @kindOrNull"},

    FOR_EACH("byte short uint long float double"),
    {"kindOrNull", 2, UNARY, "(TYPE?)#Maybe"},
    {"kindOrNull", 1, PRIMARY, "(#object as TYPE?)"},
    {"maybe", 1, UNARY, "(int?)#kindOrNull"},

    {"longOrNull", 2, MULTIPLICATIVE, "#maybe * @Long"},
    {"long", 1, COALESCING, "@maybe ?? #Long"},
    {"hueOrNull", 2, BIT_OR, "#hueOrNull | @Hue"},
    {"boolOrNull", 3, BIT_AND, "#boolOrNull & @boolOrNull"},
    {"boolOrNull", 3, BIT_OR, "#boolOrNull | @boolOrNull"},
    {"boolOrNull", 1, BIT_XOR, "#boolOrNull ^ @Bool"},
    {"boolOrNull", 1, UNARY, "!#boolOrNull"},
    {"bool", 2, EQUALITY, "#boolOrNull `== !=` @Bool"},

    {"maybeConstant", 3, UNARY, "(int?)#small"},
    {"maybeConstant", 1, PRIMARY, "`default(int?) ((int?)null)`"},
    {"ToMaybe", 3, ALIAS, "#ToInt"},
    {"ToMaybe", 1, PRIMARY, "null"},
    {"intOrNull", 8, ALIAS, "#maybe"},
    {"maybeEffect", 1, PRIMARY, "#maybePlace`++ --`"},
    {"maybeEffect", 1, UNARY, "`++ --`#maybePlace"},
    {"maybeEffect", 3, ASSIGNMENT, "@maybePlace `+= -= *= |= <<= ?\?=` #Maybe"},
    {"maybe", 3, MULTIPLICATIVE, "#maybe * @ToInt"},
    {"maybe", 2, MULTIPLICATIVE, "#maybe `/ %` @divisor"},
    {"maybe", 2, UNARY, "`- + ~`#maybe"},
    {"maybe", 2, COALESCING, "@maybe ?? #Maybe"},
    {"maybe", 4, PRIMARY, "(`spare?.Number spare?.Property spare?.Text?.Length`)"},
    {"maybe", 1, PRIMARY, "(spare?[%Int])"},
    {"maybe", 2, PRIMARY, "(#pointOrNull?.`X Bump()`)"},
    {"int", 1, ASSIGNMENT, "@maybePlace ?\?= #Int"},
    {"bool", 2, RELATIONAL, "#maybe `< <= > >=` @Maybe"},
    {"string", 1, PRIMARY, "#nullable.ToString()"},

    END_OF_RULES,
};
