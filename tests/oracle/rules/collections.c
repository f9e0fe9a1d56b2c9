/* collections.c: collection expressions, indexes from the end, and the everyday collections. */
#include "../grammar.h"

const Rule collection_rules[] = {
    /* An `array` has at least two elements. */
    {"array", 3, PRIMARY, "ints"},
    {"array", 2, PRIMARY, "new[] { %Int, %ToInt }"},
    {"array", 3, UNARY, "(int[])[%elements]"},
    {"ToArray", 1, ALIAS, "#array"},
    {"ToArray", 1, PRIMARY, "[%elements]"},
    {"elements", 2, PRIMARY, "%ToInt, %ToInt"},
    {"elements", 2, PRIMARY, "%ToInt, .. #sequence, %ToInt"},
    {"elements", 1, PRIMARY, ".. #array, .. `list chars queue`"},
    {"intVariable", 1, PRIMARY, "ints[^((%index) + 1)]"},
    {"intPlace", 1, PRIMARY, "list[^`1 2 4`]"},
    {"int", 2, PRIMARY, "#array[`0 1 ^1 ^2`]"},
    {"char", 1, PRIMARY, "Word[^((%index) + 1)]"},
    {"string", 1, PRIMARY, "Show<`int long double object`>([%elements])"},
    {"string", 1, PRIMARY, "Show((`List HashSet IList IReadOnlyList`<int>)[%elements])"},

    /* Keys are few, so that they meet again. */
    {"key", 1, BIT_AND, "#int & 7"},
    {"key", 1, PRIMARY, "`0 1 2 3 4 5`"},
    {"change", 1, PRIMARY, "bag.`Add Remove`(%key)"},
    {"change", 1, PRIMARY, "bag.Insert(`0 1`, %ToInt)"},
    {"change", 1, PRIMARY, "bag.`Sort Reverse`()"},
    {"change", 1, PRIMARY, "bag.RemoveAll(%predicate)"},
    {"change", 1, PRIMARY, "set.`Add Remove`(%key)"},
    {"change", 1, PRIMARY, "set.`UnionWith ExceptWith IntersectWith`(%array)"},
    {"change", 1, PRIMARY, "`queue.Enqueue stack.Push`(%ToInt)"},
    {"change", 1, ASSIGNMENT, "table[%key] = #Point"},
    {"change", 1, PRIMARY, "table.Remove(%key)"},
    {"change", 1, PRIMARY, "Array.`Sort Reverse`(ints)"},
    {"effect", 8, ALIAS, "#change"},

    {"query", 1, PRIMARY, "`bag set queue stack table`.Count"},
    {"query", 1, PRIMARY, "`queue.Dequeue queue.Peek stack.Pop stack.Peek`()"},
    {"query", 1, PRIMARY, "bag.IndexOf(%key)"},
    {"query", 1, PRIMARY, "table[`1 4`].Bump()"},
    {"int", 4, ALIAS, "#query"},
    {"bool", 1, PRIMARY, "set.`Add Remove Contains`(%key)"},
    {"bool", 1, PRIMARY, "table.TryGetValue(%key, out %pointVariable)"},
    {"bool", 1, PRIMARY, "table.TryAdd(%key, %Point)"},
    {"bool", 1, PRIMARY, "`queue.TryDequeue stack.TryPop`(out %intVariable)"},

    END_OF_RULES,
};
