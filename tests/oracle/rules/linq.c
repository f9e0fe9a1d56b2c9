/* linq.c: sequences of ints, from iterators and LINQ.
 *
 * .NET skips calls of a selector whose results it can do without, so these lambdas have no effects.
 */
#include "../grammar.h"

const Rule linq_rules[] = {
    {"sequence", 4, PRIMARY, "ints"},
    {"sequence", 2, PRIMARY, "`bag set queue stack table.Keys`.ToList()"},
    {"sequence", 2, ALIAS, "#array"},
    {"sequence", 5, PRIMARY, "$iterator(%ToInt)"},
    {"sequence", 1, PRIMARY, "Enumerable.`Range Repeat`(%small, %index)"},
    {"sequence", 3, PRIMARY, "#sequence.Where(%predicate)"},
    {"sequence", 3, PRIMARY, "#sequence.`Select OrderBy OrderByDescending`(%selector)"},
    {"sequence", 1, PRIMARY, "#sequence.OrderBy(%selector).ThenBy(%selector)"},
    {"sequence", 1, PRIMARY, "#sequence.SelectMany(\\n => new[] { \\r, $int })"},
    {"sequence", 1, PRIMARY, "#sequence.GroupBy(%selector).Select(\\n => \\r.Key + \\r.Count())"},
    {"sequence", 2, PRIMARY, "#sequence.`Take Skip`(%index)"},
    {"sequence", 2, PRIMARY, "#sequence.`Distinct ToArray ToList ToHashSet`()"},
    {"sequence", 1, PRIMARY, "Enumerable.Reverse(%sequence)"},
    {"sequence", 1, PRIMARY, "#sequence.Concat(%sequence)"},
    {"sequence", 1, PRIMARY, "#sequence.Zip(%sequence, (left, right) => left - right)"},
    {"selector", 1, ASSIGNMENT, "\\n => \\r `% / & *` `2 3 -2`"},
    {"selector", 1, ASSIGNMENT, "\\n => \\r `+ ^` $int"},
    {"predicate", 1, ASSIGNMENT, "\\n => \\r `< > !=` $int"},
    {"predicate", 1, ASSIGNMENT, "\\n => \\r is %intPattern"},

    {"aggregate", 2, PRIMARY, "#sequence.`Count FirstOrDefault LastOrDefault`()"},
    {"aggregate", 2, PRIMARY, "#sequence.`Count FirstOrDefault LastOrDefault`(%predicate)"},
    {"aggregate", 2, PRIMARY, "#sequence.`First Last Min Max Sum`()"},
    {"aggregate", 1, PRIMARY, "#sequence.ElementAtOrDefault(%index)"},
    {"aggregate", 1, PRIMARY, "#sequence.Aggregate(%Int, (sum, next) => sum * 3 + next)"},
    {"int", 6, ALIAS, "#aggregate"},
    {"long", 1, PRIMARY, "#sequence.Sum(\\n => \\r * Billions % 1000)"},
    {"double", 1, PRIMARY, "#array.Average()"},
    {"bool", 2, PRIMARY, "#sequence.`Any All`(%predicate)"},
    {"bool", 1, PRIMARY, "#sequence.SequenceEqual(%sequence)"},
    {"string", 5, PRIMARY, "Show(%sequence)"},
    {"string", 1, PRIMARY, "Show(#sequence.Select(\\n => (\\r, $point)))"},
    {"string", 1, PRIMARY, "Show(#sequence.Distinct().ToDictionary(\\n => \\r, \\n => \\r * 0.5))"},

    END_OF_RULES,
};
