/* parser.h: what the parser's files share. It is recursive descent, with a function for each rule.
 *
 * Errors are handled by *panic mode*. After an error, the parser sees only the end of the file, so
 * every rule returns at once, with a node that will not be used. The nearest list of statements or
 * members then calls parser_recover, which skips the faulty item and ends the panic. So few rules
 * have to check for errors, and one mistake gives one message.
 *
 * A construct that is outside the subset is *refused*. That starts no panic: the rule reads the
 * construct as C# does, and leaves a tree in which the checker can find further refusals.
 *
 * Wherever a function takes `ahead`, it looks at the token that many after the current one.
 */
#ifndef BYTECODE_CSHARP_PARSE_PARSER_H
#define BYTECODE_CSHARP_PARSE_PARSER_H

#include "bytecode/csharp/parse/syntax.h"
#include "bytecode/csharp/parse/token.h"

/* What the parser knows of the innermost function. The top-level statements count as one. */
typedef struct {
    bool can_await, can_yield;
    bool returns_value, has_yield, has_await;
    uint32_t last_variable; /* The token index of the last `out var x` or the like. */
} FunctionState;

/* What may come after the expression that is being read. Inside brackets, nothing special can. */
typedef struct {
    uint32_t colons;   /* One for each `c ?` or `case` that awaits its `:`. */
    const char *words; /* Contextual keywords, as a list for parser_sees_word; or NULL. */
} Followers;

typedef struct {
    Compiler *c;
    ParseMode mode;
    CsTokens tokens;
    Arena *outer_scratch;
    Arena *arena;     /* Where new nodes go; see parser_start_body. */
    uint32_t at;      /* The index of the current token. */
    uint32_t nesting; /* How many parser_enter calls are open. */
    bool is_panicking;
    bool has_given_up;       /* The panic is permanent, as the rest of the file would be misread. */
    bool has_recovered;      /* From a panic, so an earlier item may have been misread. */
    bool lacks_declarations; /* For FileSyntax. */
    ExprList unknown_attributes; /* For FileSyntax. */
    const DeclSyntax *owner; /* The type whose members are being read; NULL if it was deferred. */
    FunctionState function;
    Followers followers;
    TopItems items;       /* See FileSyntax. */
    bool lacks_semicolon; /* A line has left out its last `;`. */
} Parser;

/* parser.c: starting and ending. A parse has a scratch arena of its own, so that the many small
 * parses of the library all use the same memory. */

Parser parser_open(Compiler *c, ParseMode mode, Span text, Place start, Deferral deferral);
void parser_close(Parser *p);

/* parser.c: reading tokens */

static inline const CsToken *parser_peek(const Parser *p, uint32_t ahead)
{
    bool is_past = p->is_panicking || ahead >= p->tokens.count - p->at;
    return &p->tokens.items[is_past ? p->tokens.count - 1 : p->at + ahead];
}

ALWAYS_INLINE bool parser_sees(const Parser *p, uint32_t ahead, const char *text)
{
    return token_is(parser_peek(p, ahead), text);
}

/* Whether the token is this name. Contextual keywords, such as `var`, are names to the lexer. */
static inline bool parser_sees_name(const Parser *p, uint32_t ahead, const char *name)
{
    const CsToken *token = parser_peek(p, ahead);
    return token->kind == CS_TOKEN_NAME && *token->text == *name && strcmp(token->text, name) == 0;
}

/* Whether the word is in a list that has each of its own between spaces: " int long ". */
bool parser_list_has(const char *list, const char *word);

/* Whether the token is one of these keywords or punctuators. */
#define parser_sees_any(p, ahead, ...)                                      \
    token_is_any(parser_peek(p, ahead), (const char *const[]){__VA_ARGS__}, \
                 sizeof((const char *const[]){__VA_ARGS__}) / sizeof(const char *))

/* Whether the token is one of the names in such a list, which may be NULL. */
bool parser_sees_word(const Parser *p, uint32_t ahead, const char *list);

static inline bool parser_sees_any_name(const Parser *p, uint32_t ahead)
{
    return parser_peek(p, ahead)->kind == CS_TOKEN_NAME;
}

/* How far ahead the token is that follows the pair of brackets at `ahead`; or 0 if none is. */
static inline uint32_t parser_skip_brackets(const Parser *p, uint32_t ahead)
{
    uint32_t partner = parser_peek(p, ahead)->partner;
    return partner ? partner - p->at + 1 : 0;
}

ALWAYS_INLINE bool parser_is_at(const Parser *p, const char *text)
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
ALWAYS_INLINE bool parser_take(Parser *p, const char *text)
{
    bool is_there = parser_is_at(p, text);
    p->at += is_there;
    return is_there;
}

/* The same for a contextual keyword. */
bool parser_take_name(Parser *p, const char *name);
/* For a list that may end in a comma: whether an item comes next, and not the `closer`. */
bool parser_has_item(const Parser *p, const char *closer);
/* Reports that the current token is not this one. */
void parser_report_missing(Parser *p, const char *text);

/* Moves past the current token, or reports that it is not this one. */
ALWAYS_INLINE void parser_expect(Parser *p, const char *text)
{
    if (!parser_take(p, text))
        parser_report_missing(p, text);
}

/* Reads a name and stores its place. If there is none, the error says that `wanted` is missing. */
const char *parser_name(Parser *p, Place *place, const char *wanted);
/* Reads the `}` that closes the `{` at `opener`, and returns its place. */
Place parser_close_brace(Parser *p, Place opener);

/* parser.c: errors. Each of these reports at the current token, and starts a panic. */

REPORTS_ERROR(2) void parser_fail(Parser *p, const char *format, ...);
/* Says "expected `wanted`, but found ...". */
void parser_expected(Parser *p, const char *wanted);
void parser_fail_nesting(Parser *p);

/* Ends a panic by skipping the statement or member whose first token has the index `start`. */
void parser_recover(Parser *p, uint32_t start);

/* Reports a mistake in what has been read already, unless there is a panic. It starts none. */
REPORTS_ERROR(3) void parser_report(Parser *p, Place place, const char *format, ...);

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

/* refusal.c */

typedef enum {
    REFUSE_ALIAS_QUALIFIER,
    REFUSE_ANONYMOUS_TYPE,
    REFUSE_AWAIT_FOREACH,
    REFUSE_AWAIT_USING,
    REFUSE_CHECKED,
    REFUSE_COMPOUND_OPERATOR,
    REFUSE_EXTENSION_BLOCK,
    REFUSE_EXTERN,
    REFUSE_EXTERN_ALIAS,
    REFUSE_FIXED,
    REFUSE_GOTO,
    REFUSE_LAMBDA_RESULT,
    REFUSE_LIST_PATTERN,
    REFUSE_MULTIDIMENSIONAL,
    REFUSE_PARTIAL_MEMBER,
    REFUSE_QUERY,
    REFUSE_RANGE,
    REFUSE_REF_LOCAL,
    REFUSE_REF_STRUCT,
    REFUSE_STACKALLOC,
    REFUSE_STATIC_ABSTRACT,
    REFUSE_SYNCHRONIZED_LOCAL,
    REFUSE_UNBOUND_TYPE,
    REFUSE_UNSAFE,
    REFUSE_UTF8_STRING,
} Refusal;

/* Returns a NODE_REFUSED, to stand for all that has been read since the token at index `start`. */
ExprSyntax *parser_drop(Parser *p, uint32_t start);
/* As parser_drop, and reports the construct at that token. */
ExprSyntax *parser_refuse(Parser *p, uint32_t start, Refusal refusal);
/* Reports the construct at the current token, and moves past that token. */
ExprSyntax *parser_refuse_token(Parser *p, Refusal refusal);
/* Whether the token is the `await` operator, and not a name. */
bool parser_sees_await(const Parser *p, uint32_t ahead);
bool parser_is_at_query(Parser *p);
ExprSyntax *parse_query(Parser *p);

/* height.c. Each sets the height of a complete node, reports one too high, and returns the node. */

ExprSyntax *measure_expression(Parser *p, ExprSyntax *node);
PatternSyntax *measure_pattern(Parser *p, PatternSyntax *node);
StmtSyntax *measure_statement(Parser *p, StmtSyntax *node);
/* For the declarations that can be inside code: variables and functions. */
DeclSyntax *measure_declaration(Parser *p, DeclSyntax *node);

/* type.c. A *tested* type follows `is` or `as`, so a `?` after it may start a `? a : b`. */

/* These three only look ahead. They return how far ahead the first token after the type, or after
 * the list of type arguments, is; or 0 if no such thing starts at `ahead`. */
uint32_t parser_skip_type(Parser *p, uint32_t ahead);
uint32_t parser_skip_tested_type(Parser *p, uint32_t ahead);
uint32_t parser_skip_type_arguments(Parser *p, uint32_t ahead);
/* Like those, for a type and a name after it. */
uint32_t parser_skip_typed_name(Parser *p, uint32_t ahead);
bool parser_sees_builtin(const Parser *p, uint32_t ahead);
ExprSyntax *parse_type(Parser *p);
ExprSyntax *parse_tested_type(Parser *p);
/* A type with no `[]` or `?` after it. */
ExprSyntax *parse_type_name(Parser *p);
/* Reads a name, and any `global::` before it. With a qualifier, it gives a NODE_MEMBER. */
ExprSyntax *parse_name(Parser *p, ExprSyntax *qualifier, const char *wanted);
/* Reads `<A, B>` into a NODE_NAME or a NODE_MEMBER, if a `<` comes next. Returns the node. */
ExprSyntax *parse_type_arguments(Parser *p, ExprSyntax *name);
/* Reads one `?`, and returns the nullable type. */
ExprSyntax *parse_nullable(Parser *p, ExprSyntax *type);
/* Reads each `[]` that follows the type, and returns the array type. */
ExprSyntax *parse_array_ranks(Parser *p, ExprSyntax *type);

/* primary.c */

ExprSyntax *parse_primary(Parser *p);
/* As parse_name, with any type arguments that C#'s rule for expressions allows. */
ExprSyntax *parse_name_in_expression(Parser *p, ExprSyntax *qualifier);
/* Reads `(expression)` or a tuple. */
ExprSyntax *parse_parenthesized(Parser *p);
/* Reads `type name` as a NODE_DECLARATION, or `var (a, b)` as a NODE_TUPLE of them. */
ExprSyntax *parse_declaration_expression(Parser *p);
ExprSyntax *parse_initializer_or_expression(Parser *p);
/* Starts after the opening bracket, and reads `closer` too. */
ExprList parse_arguments(Parser *p, const char *closer);

/* expression.c */

typedef struct {
    Operator op;     /* OPERATOR_NONE for a plain `=`, or if there is no operator. */
    bool assigns;    /* It is `=`, or `op=`. */
    uint32_t length; /* In tokens. */
} OperatorToken;

OperatorToken parser_peek_operator(const Parser *p, uint32_t ahead);
/* Whether the token can start the operand of a cast. That leaves out any binary operator. */
bool parser_sees_operand(const Parser *p, uint32_t ahead);
bool parser_sees_expression(const Parser *p, uint32_t ahead);
/* At a `?` and a `[`: whether this is `c ? [1] : [2]`, and not `a?[1]` or `int?[]`. */
bool parser_sees_collection_branch(const Parser *p, uint32_t ahead);
ExprSyntax *parse_expression(Parser *p);
ExprSyntax *parse_expression_before(Parser *p, Followers followers);
/* Reads operands joined by operators whose precedence is `weakest` or higher; never a lambda. */
ExprSyntax *parse_binary(Parser *p, uint32_t weakest);
/* Starts at the `?`. */
ExprSyntax *parse_conditional(Parser *p, ExprSyntax *condition);

/* pattern.c */

PatternSyntax *parse_is_pattern(Parser *p);
PatternSyntax *parse_case_pattern(Parser *p);
/* Starts at the `switch`. */
ExprSyntax *parse_switch_expression(Parser *p, ExprSyntax *value);

/* statement.c */

StmtSyntax *parse_statement(Parser *p);
StmtSyntax *parse_block(Parser *p);
/* Reads `a = 1, b`, after a type that the caller has read. */
DeclSyntax *parse_variables(Parser *p, ExprSyntax *type, uint32_t modifiers);
/* Wraps a declaration of variables or of a function in a statement. */
StmtSyntax *parser_declaration_statement(Parser *p, DeclSyntax *declaration);

/* attribute.c */

bool parser_sees_attributes(const Parser *p, uint32_t ahead);
/* Reads one `[...]` list, and adds to `attributes`. */
void parse_attribute_list(Parser *p, Attributes *attributes);
/* Reads any number of lists. */
Attributes parse_attributes(Parser *p);
/* The same, for a local function or a lambda. */
void parse_local_attributes(Parser *p);

/* modifier.c */

/* What a declaration starts with. */
typedef struct {
    Attributes attributes;
    uint32_t modifiers;
} Prefix;

/* Whether the token is a modifier. A word such as `partial` is one only before a declaration. */
bool parser_sees_modifier(Parser *p, uint32_t ahead);
/* Whether the token is a modifier that a local variable or function can have. */
bool parser_sees_local_modifier(Parser *p, uint32_t ahead);
/* Reads one modifier, and adds it to the prefix. */
void parse_modifier(Parser *p, Prefix *prefix);
Prefix parse_prefix(Parser *p);
/* Moves past a `scoped` modifier, which only limits where a reference may be stored. */
void parser_skip_scoped(Parser *p);

/* function.c */

/* Starts after the opening bracket, and reads `closer` too. */
ParameterList parse_parameters(Parser *p, const char *closer);
/* With `may_vary`, a type parameter may be declared `in` or `out` (variance). */
TypeParameterList parse_type_parameters(Parser *p, bool may_vary);
/* Reads any `where` clauses into the type parameters that they name. */
void parse_constraints(Parser *p, TypeParameterList parameters);
/* Reads a block, `=> expression;`, or just `;`. */
void parse_body(Parser *p, FunctionSyntax *function, bool is_async);
/* Reads a method's or a delegate's name, type parameters, parameters and constraints. */
void parse_signature(Parser *p, DeclSyntax *method, bool may_vary);
/* Fills in the method from its name on. The caller has read its result type. */
DeclSyntax *parse_method(Parser *p, DeclSyntax *method, ExprSyntax *result);
bool parser_is_at_lambda(Parser *p);
/* Reads a lambda, or `delegate (parameters) { ... }`. */
ExprSyntax *parse_anonymous_function(Parser *p);

/* member.c */

/* Reads a member or a type into the list. An event may add several, and a refused member none. */
void parse_member(Parser *p, DeclList *members);
/* Reads `(arguments)` as a call of `this` or `base`, which is at `place`. */
ExprSyntax *parse_chained_call(Parser *p, ExprSyntaxKind callee, Place place);

/* declaration.c */

/* Whether the token starts the declaration of a type, once its modifiers have been passed. */
bool parser_sees_type_declaration(const Parser *p, uint32_t ahead);
void parse_type_declaration(Parser *p, DeclSyntax *node);
/* Reads `{ members }`. */
DeclList parse_class_body(Parser *p);

#endif
