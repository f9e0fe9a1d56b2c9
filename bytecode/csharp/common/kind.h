/* kind.h: the kinds of C# type, and one table of what each is like.
 *
 * No code depends on the order of CsKind. To add a kind, add its row to the table in kind.c.
 */
#ifndef BYTECODE_CSHARP_COMMON_KIND_H
#define BYTECODE_CSHARP_COMMON_KIND_H

#include "bytecode/module/type.h"

typedef enum {
    /* The type of an expression whose error has been reported. It converts to and from every type,
     * so that one mistake gives one message. */
    CS_ERROR,
    CS_UNTYPED, /* Of a lambda, `new()` and the like, which take their type from where they go. */
    CS_VOID,
    CS_BOOL,
    CS_CHAR,
    CS_SBYTE,
    CS_BYTE,
    CS_SHORT,
    CS_USHORT,
    CS_INT,
    CS_UINT,
    CS_LONG,
    CS_ULONG,
    CS_FLOAT,
    CS_DOUBLE,
    CS_DECIMAL,
    CS_STRUCT,
    CS_ENUM,
    CS_PARAMETER, /* The T of a generic class or method. */
    CS_NULL,      /* Of the literal `null`. */
    CS_OBJECT,
    CS_STRING,
    CS_CLASS,
    CS_INTERFACE,
    CS_DELEGATE,
    CS_ARRAY,
    CS_KIND_COUNT
} CsKind;

typedef enum {
    CATEGORY_NONE, /* No variable can have such a type. */
    CATEGORY_VALUE,
    CATEGORY_REFERENCE,
    CATEGORY_EITHER, /* It depends on a type argument. */
} TypeCategory;

typedef struct {
    TypeCategory category;
    const char *spelling; /* In messages. NULL if the name of a declaration is used instead. */
    const char *class;    /* The library's class that holds its members, or NULL. */
    TypeKind bytecode;    /* What holds its values at run time. */
    uint8_t size;         /* Of a number, a char or a bool: the bytes that it takes in .NET. */
    bool is_integer, is_real, is_signed;
    bool is_keyword; /* A program names it by its spelling. */
    bool is_in_vm;   /* `bytecode` is this very type, and does not merely hold it. */
    bool is_family;  /* Many types have this kind. Otherwise Compiler.types has the only one. */
} CsKindInfo;

extern const CsKindInfo cs_kinds[CS_KIND_COUNT];

#endif
