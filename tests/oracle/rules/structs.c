/* structs.c: when a struct is copied, and when it is changed in place. */
#include "../grammar.h"

const Rule struct_rules[] = {
    {"pointConstant", 4, PRIMARY, "new Point(%small, %longConstant)"},
    {"pointConstant", 1, PRIMARY, "new Point { X = %small }"},
    {"pointConstant", 1, PRIMARY, "default(Point)"},

    {"pointVariable", 3, PRIMARY, "#lineVariable.`From To`"},
    {"lineVariable", 3, PRIMARY, "line"},
    {"lineVariable", 1, PRIMARY, "Store<Line>.Current.`Field Items[0]`"},
    {"intVariable", 2, PRIMARY, "#pointVariable.X"},
    {"longVariable", 1, PRIMARY, "#pointVariable.Y"},
    {"intPlace", 1, PRIMARY, "#pointVariable.Twice"},

    {"point", 3, PRIMARY, "new Point(%ToInt, %ToLong)"},
    {"point", 3, SWITCH_OR_WITH, "@point with { `X Y Twice` = %ToInt }"},
    {"point", 3, PRIMARY, "#point.Moved(%ToInt)"},
    {"point", 2, PRIMARY, "`Origin box.Fixed`"},
    {"point", 2, PRIMARY, "#line.`From To`"},
    {"point", 1, PRIMARY, "Bumped(%Point)"},
    {"line", 3, ALIAS, "#lineCopy"},
    {"line", 1, ALIAS, "#lineVariable"},
    {"lineCopy", 2, PRIMARY, "new Line { From = %Point, To = %Point }"},
    {"lineCopy", 2, PRIMARY, "#lineVariable.Reversed()"},
    {"lineCopy", 1, SWITCH_OR_WITH, "@line with { To = %Point }"},

    /* Bump changes its receiver, which is a copy unless it is a variable that may be assigned. */
    {"structEffect", 6, PRIMARY, "#point.Bump()"},
    {"structEffect", 1, PRIMARY, "#point.Reset(%Point)"},
    {"structEffect", 1, PRIMARY, "BumpReadOnly(%Point)"},
    {"structEffect", 1, PRIMARY, "ReadAround(in %pointVariable, ref %pointVariable)"},
    {"structEffect", 1, PRIMARY, "BumpGeneric(ref %pointVariable)"},
    {"intEffect", 4, ALIAS, "#structEffect"},
    {"effect", 3, ALIAS, "#structEffect"},
    {"effect", 2, ASSIGNMENT, "@lineVariable = #line"},

    {"int", 3, PRIMARY, "#point.`X Twice`"},
    {"long", 2, PRIMARY, "#point.Y"},
    {"bool", 1, PRIMARY, "#point.Equals(%Point)"},
    {"bool", 1, PRIMARY, "#line.Equals(%line)"},

    {"intVariable", 1, PRIMARY, "new[] { %Point }[0].X"},
    {"pointVariable", 1, PRIMARY, "#pointsVariable.Item`1 2`"},
    {"pointsVariable", 1, PRIMARY, "Store<(Point, Point)>.Current.Field"},
    {"effect", 1, ASSIGNMENT, "@pointsVariable = (%Point, %Point)"},
    {"intEffect", 1, PRIMARY, "((Func<int>)@point.Bump)()"},
    {"intEffect", 1, PRIMARY, "Apply(%Point, \\n => \\r.Bump() + \\r.Bump())"},
    {"point", 1, PRIMARY, "#point.Next()"},
    {"point", 1, CONDITIONAL, "$shape is Point \\n && \\r.Bump() > 0 ? \\r : #Point"},

    END_OF_RULES,
};
