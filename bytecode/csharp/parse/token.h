/* token.h: the tokens of C#, and the lexer that makes them.
 *
 * An interpolated string becomes several tokens, so that the parser can read each *hole*, the part
 * between braces, as an ordinary expression:
 *
 *     $"sum {a + b,6:N0}"    $"   "sum "   {   a + b , 6   } with the value "N0"   "
 *
 * A `>` is always a token by itself, since `>>` may close two lists of type arguments.
 */
#ifndef BYTECODE_CSHARP_PARSE_TOKEN_H
#define BYTECODE_CSHARP_PARSE_TOKEN_H

#include "bytecode/csharp/common/context.h"

typedef enum {
    CS_TOKEN_END, /* The end of the text. */
    CS_TOKEN_NAME,
    CS_TOKEN_KEYWORD,
    CS_TOKEN_PUNCTUATOR, /* An operator, a bracket or a separator. */
    CS_TOKEN_LITERAL,
    CS_TOKEN_INTERPOLATION_START,
    CS_TOKEN_INTERPOLATION_END,
    CS_TOKEN_HOLE_START,
    CS_TOKEN_HOLE_END, /* Its value is the hole's format, if there is one. */
} CsTokenKind;

typedef struct CsToken {
    CsTokenKind kind;
    Place place, end;
    uint32_t partner; /* Of an opening bracket: the index of the one that closes it, or 0. */
    const char *text; /* A name is interned. A literal has a description, such as "a number". */
    uint64_t code;    /* The token_code of a keyword or a punctuator. Otherwise 0. */
    CsKind type;      /* Of a literal, or of a keyword such as `int`. Otherwise CS_ERROR. */
    /* It is 2147483648 or 9223372036854775808, which has a signed type if a minus precedes it. */
    bool is_smallest_if_negated;
    bool follows_error; /* Of CS_TOKEN_END: the lexer stopped early. */
    /* Of a `(`: the parser has looked for a tuple type here, and what it found. */
    bool is_examined, starts_tuple_type;
    union {
        Constant value;
        struct {
            uint32_t words[3], scale;
        } decimal; /* As in a NODE_DECIMAL. */
        /* Of a `{` or a `=>` in the library whose body is skipped: the text from there to the
         * body's end. */
        Span deferred;
    };
} CsToken;

typedef VECTOR(CsToken) CsTokens;

/* The parser's tests of tokens are inlined and unrolled, so that the C compiler works out the code
 * of each literal. Then token_is(token, "while") is one comparison with a constant. */
#define ALWAYS_INLINE static inline __attribute__((always_inline))

/* Packs the first eight characters into a number. No two keywords or punctuators share them. */
ALWAYS_INLINE uint64_t token_code(const char *text)
{
    uint64_t code = 0;
#pragma GCC unroll 8
    for (uint32_t i = 0; i < sizeof code; i++) {
        if (!text[i])
            break;
        code |= (uint64_t)(uint8_t)text[i] << 8 * i;
    }
    return code;
}

/* Whether the token is this keyword or punctuator. */
ALWAYS_INLINE bool token_is(const CsToken *token, const char *text)
{
    return token->code == token_code(text);
}

ALWAYS_INLINE bool token_is_any(const CsToken *token, const char *const *texts, size_t count)
{
    bool is_any = false;
#pragma GCC unroll 32
    for (size_t i = 0; i < count; i++)
        is_any |= token_is(token, texts[i]);
    return is_any;
}

typedef enum {
    DEFER_NOTHING,
    DEFER_TYPES, /* The text is a file. The bodies of its types are skipped. */
    DEFER_BODY,  /* The text is one member of a type. Its body is skipped. */
} Deferral;

/* Returns the text's tokens, in the scratch arena. The last is always CS_TOKEN_END, which comes
 * early if there is an error. `start` is the place of the text's first character.
 *
 * A deferred body gives only its first token, and in a file its last; see CsToken.deferred. If any
 * is deferred, the text must be followed by a zero byte. */
CsTokens tokenize(Compiler *c, Span text, Place start, Deferral deferral);

/* The reserved words, followed by NULL. */
extern const char *const csharp_keywords[];

#endif
