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

    END_OF_RULES,
};
