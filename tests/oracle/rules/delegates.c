/* delegates.c: delegates that hold several methods, and events.
 *
 * No handler has a hole for an expression, so none can call the delegate that it is added to.
 */
#include "../grammar.h"

const Rule delegate_rules[] = {
    {"handler", 4, PRIMARY, "`Traced Negated box.Add Program.Traced`"},
    {"handler", 2, ASSIGNMENT, "\\n => Traced(\\r + $int)"},
    {"handler", 1, ASSIGNMENT, "\\n => ^int += \\r"},
    {"handler", 1, PRIMARY, "delegate { return ++count; }"},
    {"handler", 1, ADDITIVE, "new Step(Traced) + `Negated box.Add`"},

    {"subscription", 4, ASSIGNMENT, "`steps box.Changed` += #handler"},
    {"subscription", 2, ASSIGNMENT, "`steps box.Changed` -= #handler"},
    {"subscription", 1, ASSIGNMENT, "box.Watched `+= -=` #handler"},
    {"subscription", 1, ASSIGNMENT, "steps = #handler"},
    {"effect", 8, ALIAS, "#subscription"},

    {"maybe", 3, PRIMARY, "(steps?.Invoke(%ToInt))"},
    {"intEffect", 1, PRIMARY, "(steps ?? Negated)(%ToInt)"},
    {"intEffect", 1, PRIMARY, "#box.Raise(%ToInt)"},
    {"bool", 1, EQUALITY, "steps `== !=` new Step(%handler)"},

    END_OF_RULES,
};
