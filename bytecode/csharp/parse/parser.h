/* parser.h: what the parts of the parser share. It is recursive descent, a function for each rule.
 *
 * After an error the parser is *lost*: it sees only the end of the file, so every rule returns at
 * once, with a node that nobody will look at. The nearest list of statements or members then skips
 * the one that went wrong, and goes on. So no rule checks for errors, and one mistake is one
 * message.
 */
#ifndef BYTECODE_CSHARP_PARSE_PARSER_H
#define BYTECODE_CSHARP_PARSE_PARSER_H

#include "bytecode/csharp/parse/syntax.h"
#include "bytecode/csharp/parse/token.h"

#define OTHER_NUMBER_TYPES " byte sbyte short ushort uint ulong float decimal "

typedef struct {
    Compiler *c;
    ParseMode mode;
    CsTokens tokens;
    Arena *
        arena; /* For nodes: the compiler's own, or among the statements of a file, its `bodies`. */
    uint32_t at;
    uint32_t nesting;
    bool is_panicking;
    bool has_given_up;  /* What follows could only be misread. */
    bool returns_value; /* The innermost function has a `return` with one. */
} Parser;

static inline const CsToken *parser_peek(const Parser *p, uint32_t ahead)
{
    bool is_past = p->is_panicking || ahead >= p->tokens.count - p->at;
    return &p->tokens.items[is_past ? p->tokens.count - 1 : p->at + ahead];
}

/* Whether that token is this keyword or mark; or this name, for `var` and other words that are
 * keywords only in some places. */
bool parser_sees(const Parser *p, uint32_t ahead, const char *text);
bool parser_sees_name(const Parser *p, uint32_t ahead, const char *name);
/* `list` has spaces around each word: " int long ". */
bool parser_sees_any(const Parser *p, uint32_t ahead, const char *list);

static inline bool parser_is_at(const Parser *p, const char *text)
{
    return parser_sees(p, 0, text);
}

static inline bool parser_is_at_end(const Parser *p)
{
    return parser_peek(p, 0)->kind == CS_TOKEN_END;
}

const CsToken *parser_advance(Parser *p);
bool parser_take(Parser *p, const char *text);
void parser_expect(Parser *p, const char *text);
/* Takes a name, and gives it and its place to the node. */
void parser_name(Parser *p, Node *node, const char *wanted);

/* These three report an error, at the current token, and leave the parser lost. */
PRINTF_LIKE(2) void parser_fail(Parser *p, const char *format, ...);
void parser_expected(Parser *p, const char *wanted);
/* `what` is plural, and `instead` may be NULL. */
void parser_refuse(Parser *p, const char *what, const char *instead);
/* These are met in several places. */
void parser_refuse_async(Parser *p);
void parser_refuse_multidimensional(Parser *p);
void parser_refuse_number_type(Parser *p, const char *type);
/* If the current token starts a construct that is outside the subset, refuses that by name. */
void parser_refuse_keyword(Parser *p);

/* If the parser is lost, moves it past the statement or member that starts at this token. */
void parser_recover(Parser *p, uint32_t start);
/* Takes the `}` that matches this `{`. */
Place parser_close_brace(Parser *p, Place opener);

void parser_refuse_nesting(Parser *p);
/* A rule that can contain itself is between these two. */
void parser_enter(Parser *p);
Node *parser_leave(Parser *p, Node *node);

/* Sends the nodes of statements to their own arena. Returns the one to go back to. */
Arena *parser_start_body(Parser *p);
/* At the current token. */
Node *parser_node(Parser *p, NodeKind kind);
void parser_push(Parser *p, Nodes *list, Node *node);
/* Works out the node's height from its children's, and refuses one that is too great. */
Node *parser_measure(Parser *p, Node *node);

/* parse_type.c. The first two only look: they return how far ahead the type, or the list of type
 * arguments, would end; or 0 if none starts there. */
uint32_t parser_skip_type(Parser *p, uint32_t ahead);
uint32_t parser_skip_type_arguments(Parser *p, uint32_t ahead);
bool parser_sees_builtin(const Parser *p, uint32_t ahead);
Node *parse_type(Parser *p);
Node *parse_type_name(Parser *p); /* With no `[]` or `?` after it. */

void parse_type_arguments(Parser *p, Node *name);

/* parse_expression.c */
Node *parse_expression(Parser *p);
Node *parse_initializer_or_expression(Parser *p);
void parse_arguments(Parser *p, Node *call, const char *closer);

/* parse_statement.c */
Node *parse_statement(Parser *p);
Node *parse_block(Parser *p);
Node *parse_variables(Parser *p, Node *type, uint32_t modifiers);

/* parse_declaration.c */
void parse_attributes(Parser *p, Node *node);
void parse_parameters(Parser *p, Node *owner, const char *closer);
/* From the name on. */
Node *parse_method(Parser *p, Node *method);
/* A block, or after an arrow, an expression. A `return` in it is not the outer function's. */
Node *parse_function_body(Parser *p);

#endif
