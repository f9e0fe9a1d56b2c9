/* members.c: ways to pass arguments, extension methods, and ways to initialize an object. */
#include "../grammar.h"

const Rule member_rules[] = {
    {"call", 1, PRIMARY, "Total()"},
    {"call", 2, PRIMARY, "Total(%ToInt, %ToInt, %ToInt)"},
    {"call", 1, PRIMARY, "Total(%ToArray)"},
    {"call", 1, PRIMARY, "Weigh(%ToInt)"},
    {"call", 2, PRIMARY, "Weigh(third: %ToInt, first: %ToInt)"},
    {"call", 2, PRIMARY, "Weigh(%ToInt, third: %ToInt, second: %ToInt)"},
    {"call", 1, PRIMARY, "Exchange(old: out %intVariable, next: %ToInt, n: ref %intVariable)"},
    {"call", 1, PRIMARY, "ReadAround(%Int, ref %intVariable)"},
    {"call", 1, PRIMARY, "ReadAround(in %intVariable, ref %intVariable)"},
    {"call", 2, PRIMARY, "#int.Plus(%ToInt)"},
    {"call", 1, PRIMARY, "#narrow.Or(default, %Bool).CompareTo(0)"},
    {"call", 1, PRIMARY, "#string.LengthOrZero()"},
    {"call", 1, PRIMARY, "new Account(%ToInt) { Owner = %Clipped }.Deposit(%ToInt)"},
    {"call", 1, PRIMARY, "new Account(%ToInt) { Limit = %ToInt, Owner = Word }.Deposit(%ToInt)"},
    {"call", 1, PRIMARY, "Create<`Point Counter`>().Bump()"},
    {"int", 12, ALIAS, "#call"},
    {"intVariable", 1, PRIMARY, "perThread"},

    /* Each overload of Overload returns the name of its parameter's type. */
    {"string", 3, PRIMARY, "Overload(%Value)"},
    {"string", 1, PRIMARY, "Overload(#Value, %Value)"},
    {"string", 1, PRIMARY, "NameOf(%number)"},

    /* These have no type of their own, and take it from where they are used. */
    FOR_EACH("long double maybe point item shape money object"),
    {"targeted", 1, PRIMARY, "Noted<TYPE>(#bool ? %Kind : default)"},
    {"targeted", 1, PRIMARY, "Noted<TYPE>(#int switch { > 0 => %Kind, _ => default })"},
    {"targeted", 1, PRIMARY, "Noted<TYPE[]>([#ToKind, %ToKind]).Show()"},
    {"targeted", 2, PRIMARY, "Noted<int?>(#bool ? %Int : null)"},
    {"targeted", 2, PRIMARY, "Noted<IShape>(#bool ? %Point : new Cube(%ToInt))"},
    {"targeted", 2, PRIMARY, "Noted<object>(#bool switch { true => %Int, false => %Clipped })"},
    {"targeted", 2, PRIMARY, "Noted<Point>(new(%ToInt, %ToLong))"},
    {"statement", 2, PRIMARY, "Note(%targeted)"},

    END_OF_RULES,
};
