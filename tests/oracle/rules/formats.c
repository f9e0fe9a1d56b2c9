/* formats.c: interpolation, and the standard and custom formats. */
#include "../grammar.h"

const Rule format_rules[] = {
    {"string", 8, PRIMARY, "$\"{%field}\""},
    {"string", 6, PRIMARY, "$\"<{%field}`| {{ }}`{%field}>\""},
    {"string", 2, PRIMARY, "string.Format(\"{1,4}/{0:%integerFormat}\", %ToLong, %ToObject)"},
    {"string", 2, PRIMARY, "#integer.ToString(\"%integerFormat\")"},
    {"string", 2, PRIMARY, "#fraction.ToString(\"%format\")"},
    {"fraction", 1, ALIAS, "#float"},
    {"fraction", 1, ALIAS, "#double"},
    {"fraction", 1, ALIAS, "#decimal"},

    /* In an interpolation, a colon outside parentheses would start the format. */
    {"field", 3, CONDITIONAL, "@Any"},
    {"field", 2, CONDITIONAL, "@Any,`1 6 -6 12`"},
    {"field", 1, CONDITIONAL, "@object"},
    {"field", 4, CONDITIONAL, "@integer:%integerFormat"},
    {"field", 1, CONDITIONAL, "@Maybe,`8 -22`:%integerFormat"},
    {"field", 6, CONDITIONAL, "@fraction:%format"},
    {"field", 1, CONDITIONAL, "@Hue:`D X G F`"},
    {"field", 1, CONDITIONAL, "@Access:`D X G F`"},
    {"field", 2, CONDITIONAL, "Noon.AddMilliseconds(%int):%timeFormat"},
    {"field", 1, CONDITIONAL, "TimeSpan.FromTicks(%Long):`c g G hh\\\\:mm\\\\:ss ssfff`"},

    {"format", 2, PRIMARY, "`F F0 F1 F4 N N0 N3 E E2 e0 G G3 G10 P P0 P1 C C0`"},
    {"format", 1, PRIMARY, "`0 000 0.00 0.### #.# #,##0.0 0.0% 0.0E+00 0,.0 0.0;(0.0);zero`"},
    {"integerFormat", 1, PRIMARY, "`D D4 D12 X X8 x B B8`"},
    {"integerFormat", 1, PRIMARY, "%format"},
    {"timeFormat", 1, PRIMARY, "`HH:mm:ss.fff yyyy-MM-dd h:m:s.FF ddd,MMM,d hh:mmtt d D T s O`"},

    END_OF_RULES,
};
