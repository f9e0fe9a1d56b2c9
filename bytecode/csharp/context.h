/* context.h: what every stage of the compiler shares.
 *
 * It lives in the module's arena for as long as the module does, so that a later line at a prompt
 * can use what an earlier one declared.
 */
#ifndef BYTECODE_CSHARP_CONTEXT_H
#define BYTECODE_CSHARP_CONTEXT_H

#include "bytecode/csharp/compiler.h"

/* The stages recurse over trees, so a chain such as `a + b + c` needs a limit, as nesting does. */
#define TREE_HEIGHT_LIMIT 2000

/* Those up to CS_STRING are each a single type, but for enums and type parameters. */
typedef enum {
    CS_ERROR,   /* Of what has been reported. It fits anywhere, so one mistake makes one message. */
    CS_UNTYPED, /* Of a lambda, `new()` and the like, which take their type from where they go. */
    CS_VOID,
    CS_BOOL,
    CS_CHAR,
    CS_INT,
    CS_UINT, /* Only of literals such as 3000000000, on their way to becoming a long. */
    CS_LONG,
    CS_DOUBLE,
    CS_TIME_SPAN, /* Milliseconds, in a double. */
    CS_ENUM,
    CS_PARAMETER,
    /* The rest are references. */
    CS_NULL,
    CS_OBJECT,
    CS_STRING,
    CS_CLASS,
    CS_ARRAY,
} CsKind;

typedef struct {
    union {
        int64_t integer; /* Also a bool, a char or an enum. */
        double real;
    };
    const uint16_t *units; /* Of a string. NULL in any other constant, null included. */
    uint32_t length;
} Constant;

typedef VECTOR(LaterError) Errors;

typedef struct Compiler {
    Module *module;
    Arena *arena;   /* The module's. */
    Arena *scratch; /* Lasts for one file. */
    CsharpMode mode;
    Errors errors;
    Map table; /* Names, types, and the library's symbols: what no failure takes back. */

    const struct CsType *types[CS_STRING + 1];
    struct Symbol *global; /* The outermost namespace. */
    struct Symbol *prompt; /* The class whose statics are the variables typed at a prompt. */
    const struct Imports *usual_imports, *prompt_imports;
    VECTOR(struct Symbol *) library_classes;
    VECTOR(struct Symbol *) new_classes; /* Those of the file in hand. */
    bool has_enums;
    bool is_in_open_text; /* The text ended inside a comment, or a string that may span lines. */
    uint32_t depth;      /* Of the checker's recursion, which one constant can lead into another. */
    int64_t trials_left; /* See lambda.c. */
    Place too_many_trials;
    size_t folded_units; /* Of constant strings that were joined, which can double at each step. */
} Compiler;

/* The module's compiler, made if need be, and ready for another file. */
Compiler *compiler_of(Module *module, Arena *scratch);

PRINTF_LIKE(3) void compiler_report(Compiler *c, Place place, const char *format, ...);

static inline bool compiler_has_said_enough(const Compiler *c)
{
    return c->errors.count > MOST_LATER_ERRORS;
}

/* Equal names are one string, so they are compared by address. */
const char *compiler_intern(Compiler *c, Span text);
PRINTF_LIKE(2) const char *compiler_name(Compiler *c, const char *format, ...);

/* A table keyed by two addresses. What `lasts` stays even if the file is refused; the rest is kept
 * in the module, and goes when that is undone. A key is entered only once. */
void compiler_remember(Compiler *c, bool lasts, const void *scope, const void *key, void *thing);
void *compiler_recall(const Compiler *c, const void *scope, const void *key);

/* The text must last. */
Source *compiler_source(Compiler *c, Span text);
Constant compiler_string(Compiler *c, const char *utf8);

#endif
