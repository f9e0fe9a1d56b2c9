/* tuples.c: tuples, and assignments that deconstruct. */
#include "../grammar.h"

const Rule tuple_rules[] = {
    /* The cast gives the elements their names. */
    {"pairConstant", 1, UNARY, "((int Count, string Name))(%small, %stringConstant)"},
    {"ToPair", 4, PRIMARY, "(%ToInt, %Clipped)"},
    {"ToPair", 1, PRIMARY, "(%ToInt, null)"},
    {"pair", 6, PRIMARY, "(Count: %int, Name: %Clipped)"},
    {"pair", 2, PRIMARY, "Describe(%ToInt)"},
    {"pair", 1, SWITCH_OR_WITH, "@pair with { Count = %ToInt }"},

    {"intVariable", 1, PRIMARY, "#pairVariable.Item1"},
    {"stringEffect", 1, ASSIGNMENT, "@pairVariable.Item2 = #Clipped"},
    {"int", 2, PRIMARY, "#pair.Item1"},
    {"int", 1, PRIMARY, "$pair.Count"},
    {"string", 2, PRIMARY, "#pair.Item2"},
    /* No element is a cast, which .NET would put off until it compares that element. */
    {"bool", 1, EQUALITY, "$pair `== !=` Noted(%Pair)"},
    {"bool", 1, EQUALITY, "Noted(%Pair) `== !=` (Noted(%Int), %Clipped)"},
    {"bool", 1, EQUALITY, "($int, Noted(%Double)) `== !=` (Noted(%Long), Traced(%ToInt))"},
    {"Value", 1, PRIMARY, "(#Other, (#Other, #Other))"},
    {"Value", 1, UNARY, "((long, object))#pair"},

    {"deconstruction", 2, ASSIGNMENT, "(%intPlace, %intPlace) = (%ToInt, %ToInt)"},
    {"deconstruction", 1, ASSIGNMENT, "(%pointPlace, %pointPlace) = (%Point, %Point)"},
    {"deconstruction", 2, ASSIGNMENT, "(%longPlace, %stringPlace) = #Pair"},
    {"deconstruction", 1, ASSIGNMENT, "(%intPlace, %doublePlace) = #Point"},
    {"deconstruction", 1, ASSIGNMENT, "(%stringPlace, (%intPlace, _)) = (%Clipped, %Size)"},
    {"deconstruction", 1, ASSIGNMENT, "(_, %intPlace) = #Item"},
    {"effect", 6, ALIAS, "#deconstruction"},

    END_OF_RULES,
};
