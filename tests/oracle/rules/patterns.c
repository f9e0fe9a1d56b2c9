/* patterns.c: patterns, after `is` and in switch expressions. */
#include "../grammar.h"

const Rule pattern_rules[] = {
    /* Each of these can match some values and miss others, or it would not compile. */
    {"intPattern", 3, PRIMARY, "`0 1 -1 Seven`"},
    {"intPattern", 3, PRIMARY, "`< <= > >=` `0 3 16 -8`"},
    {"intPattern", 2, PRIMARY, "`> >=` `0 2` and `< <=` `10 99`"},
    {"intPattern", 2, PRIMARY, "`0 2` or < `0 -5` or > 31 and not 64"},
    {"intPattern", 1, PRIMARY, "not (`0 1` or > `5 50`)"},
    {"doublePattern", 1, PRIMARY, "`< >= not` `0 0.5 1e10`"},
    {"doublePattern", 1, PRIMARY, "double.NaN or `0.0 1 2.5`"},
    {"charPattern", 1, PRIMARY, ">= 'a' and <= 'z' or `'Z' '0'`"},
    {"stringPattern", 2, PRIMARY, "`null Word \"\"` or \"a\""},
    {"stringPattern", 2, PRIMARY, "{ Length: `0 1 4 >2 <=3` }"},
    {"huePattern", 1, PRIMARY, "Hue.`None Red` or `Hue.Blue >Hue.Green`"},
    {"maybePattern", 2, PRIMARY, "%intPattern"},
    {"maybePattern", 1, PRIMARY, "`null int {}`"},
    {"pointPattern", 2, PRIMARY, "{ `X Twice`: %intPattern }"},
    {"pointPattern", 1, PRIMARY, "{ X: %intPattern, Y: `0 >0 <5` }"},
    {"pairPattern", 1, PRIMARY, "(%intPattern, %stringPattern)"},
    {"pairPattern", 1, PRIMARY, "(%intPattern, _)"},
    {"itemPattern", 2, PRIMARY, "{ Count: %intPattern, Name: %stringPattern }"},
    {"itemPattern", 1, PRIMARY, "{ At.X: %intPattern }"},
    {"itemPattern", 1, PRIMARY, "Priced { Price: > `0 2.5m` }"},
    {"shapePattern", 1, PRIMARY, "`Square Cube Point` { Area: `< >` `4 50` }"},
    {"shapePattern", 1, PRIMARY, "Square and not Cube"},
    {"objectPattern", 2, PRIMARY, "`byte uint float decimal Access Point Item Size Money`"},
    {"objectPattern", 1, PRIMARY, "`1 5 2L 0.5 'c' true Word Hue.Red` or null"},
    {"objectPattern", 1, PRIMARY, "int and (%intPattern)"},
    {"objectPattern", 1, PRIMARY, "string { Length: > 1 } or not (int or long)"},

    FOR_EACH("int double char string hue maybe point pair item shape object"),
    {"match", 1, RELATIONAL, "#kind is %kindPattern"},
    {"match", 1, SWITCH_OR_WITH, "@kind switch { %kindPattern when #bool => true, _ => false }"},
    {"switchStart", 1, PRIMARY, "#kind switch { %kindPattern => "},
    {"bool", 12, ALIAS, "#match"},

    FOR_EACH(ALL_KINDS),
    {"kind", 2, SWITCH_OR_WITH, "%switchStart%Kind, _ => %Kind }"},
    {"kind", 1, SWITCH_OR_WITH, "@int switch { < 0 => %Kind, 0 or 1 => %Kind, > 1 => %Kind }"},

    FOR_EACH(NUMBER_KINDS " point size item"),
    {"kind", 1, SWITCH_OR_WITH, "@object switch { TYPE \\n when #bool => \\r, _ => %Kind }"},

    {"long", 2, SWITCH_OR_WITH, "@maybe switch { null => %Long, int \\n => \\r }"},
    {"int", 1, SWITCH_OR_WITH, "@point switch { { X: > 0 and var \\n } => \\r, _ => %Int }"},
    {"int", 1, SWITCH_OR_WITH, "(#bool, %int) switch { (true, > 0) => %Int, (_, var \\n) => \\r }"},
    {"string", 1, SWITCH_OR_WITH, "@hue switch { < Hue.Blue => %String, Hue.Blue => Word }"},

    END_OF_RULES,
};
