/* lexer.h: splitting .sasm text into tokens, one line at a time. */
#ifndef BYTECODE_ASSEMBLER_LEXER_H
#define BYTECODE_ASSEMBLER_LEXER_H

#include "bytecode/support/diagnostic.h"

typedef enum {
    TOKEN_END_OF_LINE, /* The end of the line, or a comment. */
    TOKEN_WORD,        /* A mnemonic, a .directive, a name, Class.field or a number. */
    TOKEN_STRING,      /* With its quotes, and its escapes as they were typed. */
    TOKEN_CHAR,
    TOKEN_MARK, /* Punctuation: one of ( ) [ ] , : & */
} TokenKind;

typedef struct {
    TokenKind kind;
    Span text;
    Place place;
} Token;

/* A copy of a Lexer is a bookmark: lexing can go on from either. */
typedef struct {
    const char *at, *end;
    Place place;
    Token token; /* The current one. */
    Diagnostic *error;
} Lexer;

/* `text` has been through source_decode. The lexer stands before the first line. */
Lexer lexer_start(Span text, Diagnostic *error);

/* Whether lexer_next_line has anywhere to go. */
bool lexer_has_next_line(const Lexer *lexer);

/* Each of these reads a token, and returns false if the text holds something that is not one. */
bool lexer_next_line(Lexer *lexer); /* Skips the rest of this line. */
bool lexer_advance(Lexer *lexer);   /* Stays at TOKEN_END_OF_LINE. */

bool lexer_is_at_mark(const Lexer *lexer, char mark);

/* Says that `wanted` should stand where the current token does. Returns false. */
bool lexer_expected(const Lexer *lexer, const char *wanted);

#endif
