/* numbers.c: the number types, their promotions, and the conversions among them. */
#include "../grammar.h"

const Rule number_rules[] = {
    {"byteConstant", 1, UNARY, "(byte)`0 1 7 127 128 200 255`"},
    {"sbyteConstant", 1, UNARY, "(sbyte)`0 1 -1 100 127 -128`"},
    {"shortConstant", 1, UNARY, "(short)`0 3 -2 300 32767 -32768`"},
    {"ushortConstant", 1, UNARY, "(ushort)`0 1 9 256 40000 65535`"},
    {"uintConstant", 6, PRIMARY, "`0u 1u 9U 65536u 2147483648 0xDEADBEEF uint.MaxValue`"},
    {"ulongConstant", 6, PRIMARY, "`0ul 1UL 10ul 4294967296ul 0x8000000000000001 ulong.MaxValue`"},
    {"floatConstant", 6, PRIMARY, "`0f 0.1f 0.5f 3F 2.75f 1e-6f 16777217f 1e20f float.MaxValue`"},
    {"floatConstant", 1, UNARY, "-#floatConstant"},
    {"floatConstant", 1, MULTIPLICATIVE, "#floatConstant `* /` @small"},
    /* None is a negative zero, whose sign .NET drops from a constant and syncvm keeps. */
    {"decimalConstant", 1, PRIMARY, "`0m 0.00m`"},
    {"decimalConstant", 6, ALIAS, "#amount"},
    {"amount", 6, PRIMARY, "`1m 0.1m 2.50m 19.99M 100m 0.005m 1e3m 12345.6789m`"},
    {"amount", 1, UNARY, "-#amount"},
    {"amount", 1, MULTIPLICATIVE, "#amount `* /` @nonzero"},
    {"intConstant", 1, PRIMARY, "sizeof(`byte short char uint long float double decimal bool`)"},
    {"intConstant", 1, PRIMARY, "unchecked(#intConstant `+ - *` #intConstant)"},

    /* The conversions that need no cast. `ToDouble` lacks ulong, which no operator mixes with int.
     */
    {"ToByte", 1, PRIMARY, "`0 3 255 Seven`"},
    {"ToShort", 2, ALIAS, "#ToByte"},
    {"ToShort", 1, ALIAS, "#Sbyte"},
    {"ToUshort", 2, ALIAS, "#ToByte"},
    {"ToUshort", 1, ALIAS, "#Char"},
    {"ToInt", 1, ALIAS, "#narrow"},
    {"ToUint", 2, ALIAS, "#ToUshort"},
    {"ToLong", 1, ALIAS, "#Uint"},
    {"ToUlong", 3, ALIAS, "#ToUint"},
    {"ToFloat", 3, ALIAS, "#ToLong"},
    {"ToDouble", 1, ALIAS, "#Float"},
    {"ToDecimal", 3, ALIAS, "#ToLong"},
    {"ToDecimal", 1, ALIAS, "#Ulong"},

    /* A conversion to or from decimal may overflow, so it is rarer than the others. */
    FOR_EACH(INTEGER_KINDS),
    {"integer", 1, ALIAS, "#kind"},
    {"kindConstant", 1, PRIMARY, "unchecked((TYPE)#longConstant)"},
    {"number", 12, ALIAS, "#integer"},
    {"number", 2, ALIAS, "#float"},
    {"number", 2, ALIAS, "#double"},
    {"number", 1, ALIAS, "#char"},
    FOR_EACH(INTEGER_KINDS " float double"),
    {"kind", 8, UNARY, "(TYPE)#number"},
    {"kind", 1, UNARY, "(TYPE)(#decimal % 100)"},
    {"decimal", 4, UNARY, "(decimal)#integer"},
    {"decimal", 1, UNARY, "(decimal)(#float % 1e9f)"},
    {"decimal", 1, UNARY, "(decimal)(#double % 1e20)"},

    /* Arithmetic on a narrow type is done in int, and a compound assignment casts the result back.
     */
    FOR_EACH(NARROW_KINDS),
    {"narrow", 1, ALIAS, "#kind"},
    {"kindEffect", 1, ASSIGNMENT, "@kindPlace `/= %=` `1 3 Seven`"},
    {"int", 3, ADDITIVE, "#narrow `+ -` @narrow"},
    {"int", 2, UNARY, "`- + ~`#narrow"},
    {"long", 2, ADDITIVE, "#uint `+ -` @int"},
    {"long", 1, UNARY, "-#uint"},

    FOR_EACH(NARROW_KINDS " uint ulong"),
    {"kindEffect", 4, ASSIGNMENT, "@kindPlace `+= -= *= &= |= ^=` #Kind"},
    {"kindEffect", 1, ASSIGNMENT, "@kindPlace `<<= >>=` #Int"},

    FOR_EACH(NARROW_KINDS " uint ulong float decimal"),
    {"kindEffect", 1, PRIMARY, "#kindPlace`++ --`"},
    {"kindEffect", 1, UNARY, "`++ --`#kindPlace"},
    {"kind", 1, PRIMARY, "Math.`Min Max`(%kind, %Kind)"},
    {"comparison", 2, RELATIONAL, "#kind `< <= > >=` @ToKind"},
    {"comparison", 1, EQUALITY, "#ToKind `== !=` @kind"},
    {"bool", 8, ALIAS, "#comparison"},
    {"bool", 1, RELATIONAL, "#uint `< >=` @Int"},

    FOR_EACH("uint ulong float decimal"),
    {"kind", 5, ADDITIVE, "#kind `+ -` @ToKind"},
    {"kind", 4, MULTIPLICATIVE, "#ToKind * @kind"},

    FOR_EACH("uint ulong"),
    {"kind", 4, MULTIPLICATIVE, "#Kind `/ %` (#kind | 1)"},
    {"kind", 3, SHIFT, "#kind `<< >>` @ToInt"},
    {"kind", 1, BIT_AND, "#kind & @ToKind"},
    {"kind", 1, BIT_XOR, "#ToKind ^ @kind"},
    {"kind", 1, UNARY, "~#kind"},

    FOR_EACH("float decimal"),
    {"kind", 4, MULTIPLICATIVE, "#kind `/ %` @divisor"},
    {"kind", 1, MULTIPLICATIVE, "#ToKind `/ %` @kind"},
    {"kind", 2, UNARY, "`- +`#kind"},
    {"kindEffect", 4, ASSIGNMENT, "@kindPlace `+= -= *=` #ToKind"},
    {"kindEffect", 1, ASSIGNMENT, "@kindPlace `/= %=` #divisor"},

    END_OF_RULES,
};
