/* generator.h: what the parts of the program generator share.
 *
 * The program is printed as it is chosen, from left to right, with no tree in between. No call
 * draws two random numbers in its arguments, whose order C leaves open, so a seed gives the same
 * program with every compiler.
 */
#ifndef ORACLE_GENERATOR_H
#define ORACLE_GENERATOR_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define COUNT_OF(array) ((uint32_t)(sizeof(array) / sizeof((array)[0])))
#define MOST_VARIABLES  256

typedef struct {
    char text[32];
} Word;

typedef struct {
    Word kind; /* One of the grammar's kinds, or "function", "mutator" or "iterator". */
    char name[16];
    bool is_writable;
    bool is_reference; /* A ref parameter, which no lambda or local function may capture. */
} Variable;

typedef struct {
    uint64_t random_state;

    uint32_t indent;
    char last_printed;
    bool starts_operand; /* The next character must not join the last to make ++ or --. */

    Variable scope[MOST_VARIABLES]; /* A block ends by putting back the count that it found. */
    uint32_t variable_count;
    uint32_t kind_count;     /* The first variables of a case are one of each kind. */
    uint32_t function_start; /* The variables before this one belong to enclosing functions. */
    uint32_t name_count;     /* Names are numbered, so none is used twice in a case. */
    uint32_t statements_left;
} Generator;

/* ---- generator.c ---- */

uint32_t random_below(Generator *g, uint32_t limit);
bool random_one_in(Generator *g, uint32_t odds);

/* Takes the first word from a list that has spaces between them. False if there is none. */
bool word_next(const char **list, Word *word);

/* These indent each line by the number of braces that are open on lines of their own. */
void print_char(Generator *g, char c);
void print_text(Generator *g, const char *text);
void print_open(Generator *g);
void print_close(Generator *g);

/* A variable with an unused name. It is not visible until it is given to scope_add. */
Variable variable_new(Generator *g, const char *kind, bool is_writable);
void scope_add(Generator *g, Variable variable);
/* There must be a variable that fits. */
const char *scope_pick(Generator *g, const char *kind, bool must_be_writable);

/* ---- expression.c ---- */

/* Prints `pattern`, with a random expression in each of its holes; grammar.h has the notation. */
void expression_print(Generator *g, const char *pattern);

/* ---- statement.c ---- */

/* Prints the body of a method that takes nothing and returns a string. */
void statement_print_case(Generator *g);

#endif
