/* token.h: the first stage: C# text as a list of tokens.
 *
 * An interpolated string becomes several, so that the parser meets its holes as ordinary code:
 *
 *     $"sum {a + b,6:N0}"    $"   "sum "   {   a + b , 6   } with the value "N0"   "
 *
 * A `>` is always a token by itself, since `>>` may close two lists of type arguments.
 */
#ifndef BYTECODE_CSHARP_PARSE_TOKEN_H
#define BYTECODE_CSHARP_PARSE_TOKEN_H

#include "bytecode/csharp/common/context.h"

typedef enum {
    CS_TOKEN_END,
    CS_TOKEN_NAME,
    CS_TOKEN_KEYWORD,
    CS_TOKEN_PUNCTUATOR,
    CS_TOKEN_LITERAL,
    CS_TOKEN_INTERPOLATION_START,
    CS_TOKEN_INTERPOLATION_END,
    CS_TOKEN_HOLE_START,
    CS_TOKEN_HOLE_END,
} CsTokenKind;

typedef struct CsToken {
    CsTokenKind kind;
    Place place, end;
    uint32_t partner; /* Of an opening bracket: the index of the one that closes it, or 0. */
    const char *text; /* For a literal or a part of a string, only what to call it in a message. */
    bool is_decimal;
    CsKind type; /* Of a literal. */
    union {
        Constant value;
        Span deferred; /* Of the `{` of a class in the library: the text from there to its `}`. */
    };
} CsToken;

typedef VECTOR(CsToken) CsTokens;

/* The last is CS_TOKEN_END. After an error, that comes early. They are in the scratch arena.
 * If it `defers_classes`, each class's body is left out, to be scanned if it is ever needed. */
CsTokens tokenize(Compiler *c, Span text, Place start, bool defers_classes);

/* The list ends in NULL. */
extern const char *const csharp_keywords[];

#endif
