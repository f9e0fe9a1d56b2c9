/* kind.c: the table of the kinds of C# type. Each row starts with the category, the spelling in
 * messages, the library's class for the type, and the bytecode's type; see CsKindInfo. */
#include "bytecode/csharp/common/kind.h"

/* clang-format off */
#define UNSIGNED(spelling, class, bytecode, bytes) \
    {CATEGORY_VALUE, spelling, class, bytecode, bytes, .is_integer = true, .is_keyword = true}
#define SIGNED(spelling, class, bytecode, bytes) \
    {CATEGORY_VALUE, spelling, class, bytecode, bytes, .is_integer = true, .is_signed = true, \
     .is_keyword = true}
#define REAL(spelling, class, bytes) \
    {CATEGORY_VALUE, spelling, class, TYPE_DOUBLE, bytes, .is_real = true, .is_signed = true, \
     .is_keyword = true}

/* The bytecode has fewer number types than C#; lower/number.c says how the others are computed. */
const CsKindInfo cs_kinds[CS_KIND_COUNT] = {
    [CS_ERROR]     = {CATEGORY_NONE, .spelling = "?"},
    [CS_UNTYPED]   = {CATEGORY_NONE, .spelling = "?"},
    [CS_VOID]      = {CATEGORY_NONE, "void", NULL, TYPE_VOID, .is_keyword = true},
    [CS_BOOL]      = {CATEGORY_VALUE, "bool", "Boolean", TYPE_BOOL, 1, .is_keyword = true},
    [CS_CHAR]      = UNSIGNED("char", "Char", TYPE_CHAR, 2),
    [CS_SBYTE]     = SIGNED("sbyte", "SByte", TYPE_INT, 1),
    [CS_BYTE]      = UNSIGNED("byte", "Byte", TYPE_INT, 1),
    [CS_SHORT]     = SIGNED("short", "Int16", TYPE_INT, 2),
    [CS_USHORT]    = UNSIGNED("ushort", "UInt16", TYPE_INT, 2),
    [CS_INT]       = SIGNED("int", "Int32", TYPE_INT, 4),
    [CS_UINT]      = UNSIGNED("uint", "UInt32", TYPE_LONG, 4),
    [CS_LONG]      = SIGNED("long", "Int64", TYPE_LONG, 8),
    [CS_ULONG]     = UNSIGNED("ulong", "UInt64", TYPE_LONG, 8),
    [CS_FLOAT]     = REAL("float", "Single", 4),
    [CS_DOUBLE]    = REAL("double", "Double", 8),
    [CS_DECIMAL]   = {CATEGORY_VALUE, "decimal", "Decimal", TYPE_CLASS, 16, .is_keyword = true},
    [CS_STRUCT]    = {CATEGORY_VALUE, .bytecode = TYPE_CLASS, .is_family = true},
    [CS_ENUM]      = {CATEGORY_VALUE, .is_family = true},
    [CS_PARAMETER] = {CATEGORY_EITHER, .is_family = true},
    [CS_NULL]      = {CATEGORY_REFERENCE, "null", .bytecode = TYPE_OBJECT},
    [CS_OBJECT]    = {CATEGORY_REFERENCE, "object", "Object", TYPE_OBJECT, .is_keyword = true},
    [CS_STRING]    = {CATEGORY_REFERENCE, "string", "String", TYPE_STRING, .is_keyword = true},
    [CS_CLASS]     = {CATEGORY_REFERENCE, .bytecode = TYPE_CLASS, .is_family = true},
    [CS_INTERFACE] = {CATEGORY_REFERENCE, .bytecode = TYPE_CLASS, .is_family = true},
    [CS_DELEGATE]  = {CATEGORY_REFERENCE, .bytecode = TYPE_CLASS, .is_family = true},
    [CS_ARRAY]     = {CATEGORY_REFERENCE, .bytecode = TYPE_ARRAY, .is_family = true},
};
/* clang-format on */
