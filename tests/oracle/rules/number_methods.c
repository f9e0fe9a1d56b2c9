/* number_methods.c: what the library does with numbers: rounding, Convert, parsing and boxes. */
#include "../grammar.h"

const Rule number_method_rules[] = {
    FOR_EACH("double decimal"),
    {"kind", 2, PRIMARY, "Math.Round(%kind, `0 1 2 5`)"},
    {"kind", 1, PRIMARY, "Math.Round(%kind, `0 2`, MidpointRounding.`AwayFromZero ToZero`)"},
    {"kind", 2, PRIMARY, "Math.`Floor Ceiling Truncate Round Abs`(%kind)"},
    {"float", 1, PRIMARY, "MathF.`Floor Round Abs Sqrt`(%float)"},

    /* A method that is likely to throw is called inside Outcome, so that the case goes on. */
    FOR_EACH(NUMBER_KINDS),
    {"kind", 1, PRIMARY, "Math.Clamp(%kind, (TYPE)2, (TYPE)100)"},
    {"risky", 1, PRIMARY, "Convert.To`Byte Int16 Int32 UInt32 Int64 UInt64 Decimal Single`(%kind)"},
    {"risky", 1, PRIMARY, "TYPE.Parse(%numeral)"},
    {"risky", 1, UNARY, "(TYPE)#decimal"},
    {"risky", 1, UNARY, "(TYPE)#object"},
    {"numeral", 1, PRIMARY, "#kind.ToString(`\"\" \"\" \"N1\" \"E3\" \"F0\"`)"},
    {"numberTest", 1, PRIMARY, "TYPE.TryParse(%numeral, out %kindVariable)"},
    /* The receiver is no variable: .NET would read it after the argument, and syncvm before. */
    {"numberTest", 1, PRIMARY, "Noted(%Kind).Equals(%ToObject)"},
    {"numberTest", 1, PRIMARY, "(Noted(%Kind).CompareTo(%Kind) `< >` 0)"},
    {"risky", 3, MULTIPLICATIVE, "#decimal `* /` (decimal)(%number)"},
    {"risky", 2, PRIMARY, "Convert.ToString(%long, `2 8 16`)"},
    {"risky", 2, PRIMARY, "Enum.Parse<Access>(#access.ToString())"},
    {"risky", 1, PRIMARY, "Enum.IsDefined(%Hue)"},
    {"string", 10, PRIMARY, "Outcome(() => \"\" + #risky)"},
    {"bool", 5, ALIAS, "#numberTest"},

    END_OF_RULES,
};
