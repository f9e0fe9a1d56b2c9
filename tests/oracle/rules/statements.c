/* statements.c: statements of one line, and the heads of longer ones. statement.c nests them. */
#include "../grammar.h"

const Rule statement_rules[] = {
    {"statement", 16, PRIMARY, "%effect"},
    {"statement", 8, PRIMARY, "Note(%Any)"},
    {"statement", 6, PRIMARY, "Note(%int)"},
    {"statement", 3, PRIMARY, "Note(%bool)"},
    {"statement", 3, PRIMARY, "Note(%point)"},
    {"statement", 6, PRIMARY, "Note(%string)"},
    {"statement", 1, PRIMARY, "%deconstructingDeclaration"},
    /* The lambda is called after the case has ended, and shows which variables it shared. */
    {"statement", 3, PRIMARY, "later.Add(() => $int + \":\" + (%Any))"},

    {"deconstructingDeclaration", 1, PRIMARY, "var (&int, &string) = %Pair"},
    {"deconstructingDeclaration", 1, PRIMARY, "(long &long, _) = %Point"},
    {"deconstructingDeclaration", 1, PRIMARY, "var (&point, (&string, &int)) = (%Point, %Item)"},

    {"foreachHead", 2, PRIMARY, "int &int in `ints list chars bag set queue`"},
    {"foreachHead", 5, PRIMARY, "var &int in %sequence"},
    {"foreachHead", 1, PRIMARY, "var &int in new Countdown(%index)"},
    {"foreachHead", 1, PRIMARY, "long &long in `grid[0] grid[1] ints`"},
    {"foreachHead", 1, PRIMARY, "byte &byte in `ints bag doubles`"},
    {"foreachHead", 1, PRIMARY, "double &double in doubles"},
    {"foreachHead", 1, PRIMARY, "char &char in `Word chars \"ab\"`"},
    {"foreachHead", 1, PRIMARY, "object &object in `things ints table`"},
    {"foreachHead", 1, PRIMARY, "var &point in `Store<Point>.Current.Items table.Values`"},
    {"foreachHead", 1, PRIMARY, "var (&int, &point) in table"},

    {"resource", 3, PRIMARY, "var \\n = new `Resource Token`(%ToInt)"},
    {"resource", 1, PRIMARY,
     "Resource \\n = new(%ToInt), \\n = #bool ? null : new Resource(%ToInt)"},
    {"resource", 1, PRIMARY, "IDisposable \\n = new Token(%ToInt)"},
    {"usingHead", 2, PRIMARY, "%resource"},
    {"usingHead", 1, PRIMARY, "new `Resource Token`(%ToInt)"},

    /* A filter's own code stays simple. It may have no `..`, and with a pattern in it, .NET can
     * fail to release a lock that the try block holds. */
    {"condition", 2, PRIMARY, "Holds(() => %Bool)"},
    {"condition", 1, PRIMARY, "$bool"},
    {"condition", 1, RELATIONAL, "$function($int) > $int"},
    {"filteredCatch", 1, PRIMARY, "catch when (%condition)"},
    {"filteredCatch", 1, PRIMARY, "catch (`Fault Worse Exception`) when (Noted(%condition))"},
    {"filteredCatch", 1, PRIMARY, "catch (Exception \\n) when (\\r is Fault != #condition)"},

    END_OF_RULES,
};
