/* records.c: a record class, Item, with one that derives from it, and a record struct, Size. */
#include "../grammar.h"

const Rule record_rules[] = {
    {"itemConstant", 2, PRIMARY, "new Item(`Word \"a\" null`, `1 2`)"},
    {"itemConstant", 1, UNARY, "(Item)new Priced(`Word \"a\"`, `1 2`, `2.5m 2.50m`)"},
    {"item", 3, PRIMARY, "new Item(%Clipped, %ToInt)"},
    {"item", 1, PRIMARY, "new Item(Count: %ToInt, Name: %Clipped) { At = %Point }"},
    {"item", 5, SWITCH_OR_WITH, "@item with { Count = %ToInt }"},
    {"item", 2, SWITCH_OR_WITH, "@item with { At = %Point, Name = %Clipped }"},
    {"item", 1, SWITCH_OR_WITH, "@item with { }"},
    {"ToItem", 2, PRIMARY, "new Priced(%Clipped, %ToInt, %ToDecimal)"},
    {"int", 2, PRIMARY, "#item.Count"},
    {"string", 1, PRIMARY, "#item.Name"},
    {"point", 1, PRIMARY, "#item.At"},
    {"bool", 1, PRIMARY, "ReferenceEquals(%Item, %Item)"},

    {"sizeConstant", 1, PRIMARY, "new Size(`0 2`, `0.5 0.0 -0.0 double.NaN`)"},
    {"size", 4, PRIMARY, "new Size(%ToInt, %ToDouble)"},
    {"size", 4, SWITCH_OR_WITH, "@size with { `Width Height` = %ToInt }"},
    {"intPlace", 1, PRIMARY, "#sizeVariable.Width"},
    {"double", 1, PRIMARY, "#size.Height"},

    FOR_EACH("item size"),
    {"bool", 2, EQUALITY, "#kind `== !=` @Kind"},
    {"bool", 1, PRIMARY, "#kind.Equals(%ToObject)"},

    END_OF_RULES,
};
