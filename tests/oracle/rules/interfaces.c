/* interfaces.c: calls through interfaces, casts to them, variance and array covariance. */
#include "../grammar.h"

const Rule interface_rules[] = {
    {"shapeConstant", 2, UNARY, "(IShape)new `Square Cube`(%digits)"},
    {"shapeConstant", 1, UNARY, "(IShape)@pointConstant"},
    {"ToShape", 3, ALIAS, "#Point"},
    {"ToShape", 2, PRIMARY, "new `Square Cube`(%ToInt)"},
    {"shape", 4, UNARY, "(IShape)@point"},
    {"shape", 2, PRIMARY, "(#object as IShape ?? #Shape)"},
    {"shape", 2, PRIMARY, "((ISource<IShape>)new Cell<Square>(new Cube(%ToInt))).Take()"},

    {"intEffect", 2, PRIMARY, "#shape.Bump()"},
    {"intEffect", 1, PRIMARY, "BumpGeneric(ref %shapeVariable)"},
    {"long", 3, PRIMARY, "#shape.Area"},
    {"long", 1, PRIMARY, "AreaOf(%ToShape)"},
    {"string", 2, PRIMARY, "#shape.Name()"},
    {"string", 1, PRIMARY, "new `Square Cube`(%ToInt).Name()"},
    {"string", 1, PRIMARY, "((ISink<Square>)new Cell<IShape>(%Shape)).Put(new Cube(%ToInt))"},
    {"string", 1, PRIMARY, "string.Join(\"/\", (IEnumerable<object>)new List<Item> { #ToItem })"},
    {"bool", 2, RELATIONAL, "#shape is `Square Cube Point IComparable<Square>`"},
    {"bool", 1, RELATIONAL, "#object is `IShape IComparable IEquatable<int> IEnumerable<char>`"},
    {"bool", 1, RELATIONAL, "#cell is `ISource<object> ISource<IShape> ISink<Cube> ISink<object>`"},
    {"cell", 1, UNARY, "(object)new Cell<`Square IShape Point object`>(default)"},

    /* `squares` is a Square[] that is held as an IShape[], so to store a Point in it throws. */
    {"shape", 2, PRIMARY, "squares[`0 1`]"},
    {"effect", 1, ASSIGNMENT, "squares[`0 1`] = #ToShape"},

    END_OF_RULES,
};
