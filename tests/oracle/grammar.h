/* grammar.h: the well-typed C# expressions that the generator may write.
 *
 * A rule's pattern is C# with holes:
 *
 *     %name    any expression of the symbol `name`
 *     #name    one that binds at least as tightly as this rule, or else is put in parentheses
 *     @name    one that binds more tightly than this rule, or else is put in parentheses
 *     $kind    a visible variable
 *     ^kind    a visible variable that may be assigned
 *     `a b c`  one of these words
 *     \n  \r   a new name, for a pattern variable, and the same name repeated
 *
 * I1  An expression has exactly the type that its symbol is named for.
 * I2  A symbol such as `int` is never a constant, so no operator on it can overflow at compile
 *     time. With a capital, `Int`, it may be one. So no such operator has two capital operands.
 * I3  Once an expression is deep enough, a symbol takes its first rule, or any rule if the first
 *     is an ALIAS. That always comes to an end.
 * I4  A string passes through Clip before it is stored, so no loop can keep doubling one.
 */
#ifndef ORACLE_GRAMMAR_H
#define ORACLE_GRAMMAR_H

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

/* A symbol's rules are next to each other. The last rule has no symbol. */
extern const Rule grammar[];

#endif
