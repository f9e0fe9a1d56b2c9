/* grammar.h: the well-typed C# that the generator may write. The rules are in rules/, a topic to
 * a file, and the types and helpers that they name are in prelude/.
 *
 * A rule's pattern is C# with holes:
 *
 *     %name    any expression of the symbol `name`
 *     #name    one that binds at least as tightly as this rule, or else is put in parentheses
 *     @name    one that binds more tightly than this rule, or else is put in parentheses
 *     $kind    a visible variable
 *     ^kind    a visible variable that may be assigned
 *     &kind    a new variable, which is visible after the pattern and is never assigned
 *     `a b c`  one of these words
 *     \n  \r   a new name, for a pattern variable or a parameter, and the same name repeated
 *
 * A rule that has one of the words kind, Kind and TYPE in it is a template. It is copied for each
 * kind in the FOR_EACH row above it. For the kind maybe, they become maybe, Maybe and int?.
 *
 * I1  An expression has exactly the type that its symbol is named for. One of `ToInt` has any
 *     type that converts to int without a cast.
 * I2  A symbol such as `int` is never a constant, so no operator on it can overflow at compile
 *     time. With a capital, `Int`, it may be one. So no such operator has two capital operands.
 * I3  Once an expression is deep enough, a symbol takes its first rule, or any of its ALIAS rules
 *     if the first is one. That always comes to an end.
 * I4  A string passes through Clip before it is stored, so no loop can keep doubling one.
 * I5  Where two arguments might be comparisons, the first is a # hole, and so gets parentheses.
 *     Otherwise F(a < b, c > (d)) would call a generic method a<b, c>.
 */
#ifndef ORACLE_GRAMMAR_H
#define ORACLE_GRAMMAR_H

#include <stddef.h>
#include <stdint.h>

typedef enum {
    ASSIGNMENT,
    CONDITIONAL,
    COALESCING,
    LOGICAL_OR,
    LOGICAL_AND,
    BIT_OR,
    BIT_XOR,
    BIT_AND,
    EQUALITY,
    RELATIONAL,
    SHIFT,
    ADDITIVE,
    MULTIPLICATIVE,
    SWITCH_OR_WITH,
    UNARY,
    PRIMARY,
    ALIAS, /* The pattern is one # hole, which stands in the rule's place. */
} Precedence;

typedef struct {
    const char *symbol;
    uint32_t weight;
    Precedence precedence;
    const char *pattern;
} Rule;

#define FOR_EACH(kinds)       \
    {                         \
        NULL, 0, ALIAS, kinds \
    }
#define END_OF_RULES         \
    {                        \
        NULL, 0, ALIAS, NULL \
    }

#define NARROW_KINDS  "byte sbyte short ushort"
#define INTEGER_KINDS NARROW_KINDS " int uint long ulong"
#define NUMBER_KINDS  INTEGER_KINDS " float double decimal"
#define VALUE_KINDS   NUMBER_KINDS " bool char hue access point pair size money"
#define ALL_KINDS     VALUE_KINDS " maybe string object item shape"

extern const Rule any_type_rules[], basic_rules[], number_rules[], number_method_rules[],
    enum_rules[], nullable_rules[], struct_rules[], tuple_rules[], record_rules[],
    interface_rules[], member_rules[], delegate_rules[], operator_rules[], pattern_rules[],
    format_rules[], collection_rules[], linq_rules[], statement_rules[];

/* Gathers the rules of all topics, and copies the templates. It must be called first. */
void grammar_build(void);

/* The rules of a symbol, in the order of the topics. There is at least one. */
const Rule *grammar_rules(const char *symbol, uint32_t *count);

/* How C# writes the type of a kind. */
const char *grammar_type(const char *kind);

#endif
