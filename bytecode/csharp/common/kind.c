/* kind.c: the table of the kinds of C# type. Each row starts with the category, the spelling in
 * messages, the library's class for the type, and the bytecode's type; see CsKindInfo. */
#include "bytecode/csharp/common/kind.h"

/* clang-format off */
#define NUMBER(spelling, class, bytecode, bytes, ...) \
    {CATEGORY_VALUE, spelling, class, bytecode, bytes, .is_keyword = true, __VA_ARGS__}
#define UNSIGNED .is_integer = true
#define SIGNED   .is_integer = true, .is_signed = true
#define REAL     .is_real = true, .is_signed = true
#define IN_VM    .is_in_vm = true

/* The bytecode has fewer number types than C#; check/number.c says how the others are computed. */
const CsKindInfo cs_kinds[CS_KIND_COUNT] = {
    [CS_ERROR]     = {CATEGORY_NONE, .spelling = "?"},
    [CS_UNTYPED]   = {CATEGORY_NONE, .spelling = "?"},
    [CS_VOID]      = {CATEGORY_NONE, "void", NULL, TYPE_VOID, .is_keyword = true, IN_VM},
    [CS_BOOL]      = {CATEGORY_VALUE, "bool", "Boolean", TYPE_BOOL, 1, .is_keyword = true, IN_VM},
    [CS_CHAR]      = NUMBER("char", "Char", TYPE_CHAR, 2, UNSIGNED, IN_VM),
    [CS_SBYTE]     = NUMBER("sbyte", "SByte", TYPE_INT, 1, SIGNED),
    [CS_BYTE]      = NUMBER("byte", "Byte", TYPE_INT, 1, UNSIGNED),
    [CS_SHORT]     = NUMBER("short", "Int16", TYPE_INT, 2, SIGNED),
    [CS_USHORT]    = NUMBER("ushort", "UInt16", TYPE_INT, 2, UNSIGNED),
    [CS_INT]       = NUMBER("int", "Int32", TYPE_INT, 4, SIGNED, IN_VM),
    [CS_UINT]      = NUMBER("uint", "UInt32", TYPE_LONG, 4, UNSIGNED),
    [CS_LONG]      = NUMBER("long", "Int64", TYPE_LONG, 8, SIGNED, IN_VM),
    [CS_ULONG]     = NUMBER("ulong", "UInt64", TYPE_LONG, 8, UNSIGNED),
    [CS_FLOAT]     = NUMBER("float", "Single", TYPE_DOUBLE, 4, REAL),
    [CS_DOUBLE]    = NUMBER("double", "Double", TYPE_DOUBLE, 8, REAL, IN_VM),
    [CS_DECIMAL]   = {CATEGORY_VALUE, "decimal", "Decimal", TYPE_CLASS, 16, .is_keyword = true},
    [CS_STRUCT]    = {CATEGORY_VALUE, .bytecode = TYPE_CLASS, .is_family = true},
    [CS_ENUM]      = {CATEGORY_VALUE, .is_family = true},
    [CS_PARAMETER] = {CATEGORY_EITHER, .is_family = true},
    [CS_NULL]      = {CATEGORY_REFERENCE, "null", .bytecode = TYPE_OBJECT, IN_VM},
    [CS_OBJECT]    = {CATEGORY_REFERENCE, "object", "Object", TYPE_OBJECT, .is_keyword = true, IN_VM},
    [CS_STRING]    = {CATEGORY_REFERENCE, "string", "String", TYPE_STRING, .is_keyword = true, IN_VM},
    [CS_CLASS]     = {CATEGORY_REFERENCE, .bytecode = TYPE_CLASS, .is_family = true},
    [CS_INTERFACE] = {CATEGORY_REFERENCE, .bytecode = TYPE_CLASS, .is_family = true},
    [CS_DELEGATE]  = {CATEGORY_REFERENCE, .bytecode = TYPE_CLASS, .is_family = true},
    [CS_ARRAY]     = {CATEGORY_REFERENCE, .bytecode = TYPE_ARRAY, .is_family = true},
};
/* clang-format on */
