/* enums.c: a plain enum, Hue, and a [Flags] enum, Access. */
#include "../grammar.h"

const Rule enum_rules[] = {
    {"hueConstant", 6, PRIMARY, "Hue.`None Red Green Blue`"},
    {"accessConstant", 6, PRIMARY, "Access.`None Read Write Both Run`"},
    {"hueVariable", 1, PRIMARY, "#box.Shade"},

    FOR_EACH("hue access"),
    {"kindConstant", 1, BIT_OR, "#kindConstant | @kindConstant"},
    {"kindEffect", 1, PRIMARY, "#kindPlace`++ --`"},
    {"kindEffect", 3, ASSIGNMENT, "@kindPlace `|= &= ^=` #Kind"},
    {"kindEffect", 1, ASSIGNMENT, "@kindPlace `+= -=` #nonzero"},
    {"kind", 2, ADDITIVE, "#kind `+ -` @nonzero"},
    {"kind", 1, ADDITIVE, "#int + @Kind"},
    {"kind", 2, BIT_AND, "#kind & @Kind"},
    {"kind", 2, BIT_XOR, "#Kind ^ @kind"},
    {"kind", 3, BIT_OR, "#kind | @Kind"},
    {"kind", 1, UNARY, "~#kind"},
    {"kind", 2, UNARY, "(TYPE)@number"}, /* (Hue)-x would be a subtraction. */
    {"int", 1, ADDITIVE, "#kind - @Kind"},
    {"int", 1, UNARY, "(int)#kind"},
    {"bool", 1, RELATIONAL, "#kind `< <= > >=` @Kind"},
    {"bool", 1, EQUALITY, "#kind `== !=` @Kind"},
    {"bool", 1, PRIMARY, "#kind.HasFlag(%Kind)"},
    {"string", 1, PRIMARY, "#kind.ToString()"},

    END_OF_RULES,
};
