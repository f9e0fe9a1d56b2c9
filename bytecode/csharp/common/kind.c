/* kind.c: the table of the kinds of C# type. Each row starts with the category, the spelling in
 * messages, the library's class for the type, and the bytecode's type; see CsKindInfo. */
#include "bytecode/csharp/common/kind.h"

/* clang-format off */
const CsKindInfo cs_kinds[CS_KIND_COUNT] = {
    [CS_ERROR]     = {CATEGORY_NONE, .spelling = "?"},
    [CS_UNTYPED]   = {CATEGORY_NONE, .spelling = "?"},
    [CS_VOID]      = {CATEGORY_NONE, "void", NULL, TYPE_VOID, .is_keyword = true},
    [CS_BOOL]      = {CATEGORY_VALUE, "bool", "Boolean", TYPE_BOOL, .is_keyword = true},
    [CS_CHAR]      = {CATEGORY_VALUE, "char", "Char", TYPE_CHAR, .rank = 1, .is_integer = true,
                      .is_keyword = true},
    [CS_INT]       = {CATEGORY_VALUE, "int", "Int32", TYPE_INT, .rank = 2, .is_integer = true,
                      .is_keyword = true},
    [CS_UINT]      = {CATEGORY_VALUE, "uint", .rank = 3, .is_integer = true},
    [CS_LONG]      = {CATEGORY_VALUE, "long", "Int64", TYPE_LONG, .rank = 4, .is_integer = true,
                      .is_keyword = true, .may_be_wide = true},
    [CS_DOUBLE]    = {CATEGORY_VALUE, "double", "Double", TYPE_DOUBLE, .rank = 5,
                      .is_keyword = true, .may_be_wide = true},
    [CS_TIME_SPAN] = {CATEGORY_VALUE, NULL, "TimeSpan", TYPE_DOUBLE, .may_be_wide = true},
    [CS_ENUM]      = {CATEGORY_VALUE, .bytecode = TYPE_INT, .is_family = true},
    [CS_PARAMETER] = {CATEGORY_EITHER, .is_family = true, .may_be_wide = true},
    [CS_NULL]      = {CATEGORY_REFERENCE, "null", .bytecode = TYPE_OBJECT},
    [CS_OBJECT]    = {CATEGORY_REFERENCE, "object", "Object", TYPE_OBJECT, .is_keyword = true},
    [CS_STRING]    = {CATEGORY_REFERENCE, "string", "String", TYPE_STRING, .is_keyword = true},
    [CS_CLASS]     = {CATEGORY_REFERENCE, .bytecode = TYPE_CLASS, .is_family = true},
    [CS_ARRAY]     = {CATEGORY_REFERENCE, .bytecode = TYPE_ARRAY, .is_family = true},
};
/* clang-format on */
