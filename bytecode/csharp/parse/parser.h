/* parser.h: what the parser's files share. It is recursive descent, with a function for each rule.
 *
 * Errors are handled by *panic mode*. After an error, the parser sees only the end of the file, so
 * every rule returns at once, with a node that will not be used. The nearest list of statements or
 * members then calls parser_recover, which skips the faulty item and ends the panic. So few rules
 * have to check for errors, and one mistake gives one message.
 *
 * Wherever a function takes `ahead`, it looks at the token that many after the current one.
 */
#ifndef BYTECODE_CSHARP_PARSE_PARSER_H
#define BYTECODE_CSHARP_PARSE_PARSER_H

#include "bytecode/csharp/parse/syntax.h"
#include "bytecode/csharp/parse/token.h"

/* The numeric types that syncvm lacks, as a list for parser_sees_any. */
#define OTHER_NUMBER_TYPES " byte sbyte short ushort uint ulong float decimal "

typedef struct {
    Compiler *c;
    ParseMode mode;
    CsTokens tokens;
    Arena *arena;     /* Where new nodes go; see parser_start_body. */
    uint32_t at;      /* The index of the current token. */
    uint32_t nesting; /* How many parser_enter calls are open. */
    bool is_panicking;
    bool has_given_up;  /* The panic is permanent, as the rest of the file would be misread. */
    bool returns_value; /* The innermost function has a `return` with a value. */
} Parser;

/* parser.c: reading tokens */

static inline const CsToken *parser_peek(const Parser *p, uint32_t ahead)
{
    bool is_past = p->is_panicking || ahead >= p->tokens.count - p->at;
    return &p->tokens.items[is_past ? p->tokens.count - 1 : p->at + ahead];
}

/* Whether the token is this keyword or punctuator. */
bool parser_sees(const Parser *p, uint32_t ahead, const char *text);
/* Whether the token is this name. Contextual keywords, such as `var`, are names to the lexer. */
bool parser_sees_name(const Parser *p, uint32_t ahead, const char *name);
/* Whether the token is one of these keywords or punctuators, each between spaces: " int long ". */
bool parser_sees_any(const Parser *p, uint32_t ahead, const char *list);

static inline bool parser_is_at(const Parser *p, const char *text)
{
    return parser_sees(p, 0, text);
}

static inline bool parser_is_at_end(const Parser *p)
{
    return parser_peek(p, 0)->kind == CS_TOKEN_END;
}

/* Returns the current token, and moves past it. */
const CsToken *parser_advance(Parser *p);
/* Moves past the current token only if it is this one, and returns whether it was. */
bool parser_take(Parser *p, const char *text);
/* Moves past the current token, or reports that it is not this one. */
void parser_expect(Parser *p, const char *text);
/* Reads a name and stores its place. If there is none, the error says that `wanted` is missing. */
const char *parser_name(Parser *p, Place *place, const char *wanted);
/* Reads the `}` that closes the `{` at `opener`, and returns its place. */
Place parser_close_brace(Parser *p, Place opener);

/* parser.c: errors. Each of these reports at the current token, and starts a panic. */

PRINTF_LIKE(2) void parser_fail(Parser *p, const char *format, ...);
/* As parser_fail, but the error is ERROR_UNSUPPORTED. */
PRINTF_LIKE(2) void parser_fail_unsupported(Parser *p, const char *format, ...);
/* Says "expected `wanted`, but found ...". */
void parser_expected(Parser *p, const char *wanted);
/* Says that `what`, a plural, is outside the subset. `instead` is advice, and may be NULL. */
void parser_refuse(Parser *p, const char *what, const char *instead);
void parser_refuse_async(Parser *p);
void parser_refuse_multidimensional(Parser *p);
void parser_refuse_number_type(Parser *p, const char *type);
void parser_refuse_nesting(Parser *p);
/* Does nothing unless the current token starts a construct that is outside the subset. */
void parser_refuse_keyword(Parser *p);

/* Ends a panic by skipping the statement or member whose first token has the index `start`. */
void parser_recover(Parser *p, uint32_t start);

/* A rule that can contain itself runs between these two, which limit the parser's recursion. */
void parser_enter(Parser *p);
void parser_leave(Parser *p);

/* parser.c: making nodes */

/* With PARSE_FILE, makes new nodes go to Compiler.bodies, which is freed before code is emitted.
 * Returns the arena that the caller must put back in Parser.arena at the end of the body. */
Arena *parser_start_body(Parser *p);

/* Each gives a zeroed node, at the place of the current token. */
ExprSyntax *parser_new_expression(Parser *p, ExprSyntaxKind kind);
StmtSyntax *parser_new_statement(Parser *p, StmtSyntaxKind kind);
DeclSyntax *parser_new_declaration(Parser *p, DeclSyntaxKind kind);

/* height.c. Each sets the height of a complete node, refuses one too high, and returns the node. */

ExprSyntax *measure_expression(Parser *p, ExprSyntax *node);
StmtSyntax *measure_statement(Parser *p, StmtSyntax *node);
/* For the declarations that can be inside code: variables and functions. */
DeclSyntax *measure_declaration(Parser *p, DeclSyntax *node);

/* type.c */

/* These two only look ahead. They return how far ahead the first token after the type, or after
 * the list of type arguments, is; or 0 if no such thing starts at `ahead`. */
uint32_t parser_skip_type(Parser *p, uint32_t ahead);
uint32_t parser_skip_type_arguments(Parser *p, uint32_t ahead);
bool parser_sees_builtin(const Parser *p, uint32_t ahead);
ExprSyntax *parse_type(Parser *p);
/* A type with no `[]` or `?` after it. */
ExprSyntax *parse_type_name(Parser *p);
/* Reads `<A, B>` into a NODE_NAME or a NODE_MEMBER, if a `<` comes next. */
void parse_type_arguments(Parser *p, ExprSyntax *name);
/* Reads each `[]` that follows the type, and returns the array type. */
ExprSyntax *parse_array_ranks(Parser *p, ExprSyntax *type);

/* expression.c */

ExprSyntax *parse_expression(Parser *p);
ExprSyntax *parse_initializer_or_expression(Parser *p);
/* Starts after the opening bracket, and reads `closer` too. */
ExprList parse_arguments(Parser *p, const char *closer);

/* statement.c */

StmtSyntax *parse_statement(Parser *p);
StmtSyntax *parse_block(Parser *p);
/* Reads `a = 1, b`, after a type that the caller has read. */
DeclSyntax *parse_variables(Parser *p, ExprSyntax *type, uint32_t modifiers);
/* Wraps a declaration of variables or of a function in a statement. */
StmtSyntax *parser_declaration_statement(Parser *p, DeclSyntax *declaration);

/* attribute.c */

/* Reads any number of `[...]` lists. */
Attributes parse_attributes(Parser *p);

/* declaration.c */

/* Starts after the opening bracket, and reads `closer` too. */
ParameterList parse_parameters(Parser *p, const char *closer);
/* Fills in the method from its name on. The caller has read its result type. */
DeclSyntax *parse_method(Parser *p, DeclSyntax *method, ExprSyntax *result);
/* Reads a block, or else an expression. The caller has read any `=>`. */
BodySyntax parse_function_body(Parser *p);

#endif
