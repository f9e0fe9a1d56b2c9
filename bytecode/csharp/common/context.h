/* context.h: what every stage of the compiler shares.
 *
 * For a prompt, it lives in the module's arena, so that a later line can use what an earlier one
 * declared. That of a whole program is freed as soon as the module is made.
 */
#ifndef BYTECODE_CSHARP_COMMON_CONTEXT_H
#define BYTECODE_CSHARP_COMMON_CONTEXT_H

#include <stdarg.h>

#include "bytecode/csharp/common/kind.h"
#include "bytecode/csharp/common/mode.h"
#include "bytecode/module/module.h"

/* What a stack trace shows in front of the name of a file of the class library. */
#define LIBRARY_FOLDER "<library>/"

/* The stages recurse over trees, so a chain such as `a + b + c` needs a limit, as nesting does. */
#define TREE_HEIGHT_LIMIT 2000

/* Of Compiler.depth: enough for the highest tree, inside blocks and declarations that nest. */
#define CHECKER_DEPTH_LIMIT (TREE_HEIGHT_LIMIT + 640)

typedef struct {
    union {
        int64_t integer; /* Also a bool, a char or an enum. */
        double real;
        uint32_t length; /* Of a string. */
    };
    const uint16_t *units; /* Of a string. NULL in any other constant, null included. */
} Constant;

typedef enum {
    ERROR_MISTAKE,     /* The program is wrong, or is past one of syncvm's limits. */
    ERROR_UNSUPPORTED, /* It may be valid C#, but it is outside syncvm's subset. */
} ErrorKind;

typedef struct {
    ErrorKind kind;
    Place place;
    char message[MESSAGE_BYTES];
} CompileError;

typedef VECTOR(CompileError) Errors;
typedef VECTOR(struct Symbol *) Symbols;

struct ExprSyntax;
struct CsType;

typedef struct Compiler {
    Module *module;
    Arena *arena;   /* Lasts as long as this does. The module may keep nothing that is in it. */
    Arena *bodies;  /* The syntax of a file's statements, which is freed once they are checked. */
    Arena *scratch; /* Lasts for one step: parsing a file, or checking or emitting one member. */
    CsharpMode mode;
    Errors errors;
    Map table;        /* Names, types, and the library's symbols: what no failure takes back. */
    Map member_table; /* In the scratch arena: what is known of the member that is being checked. */

    const struct CsType *types[CS_KIND_COUNT];
    struct Symbol *global; /* The outermost namespace. */
    struct Symbol *prompt; /* The class whose statics are the variables typed at a prompt. */
    const struct Imports *usual_imports, *prompt_imports;
    Symbols library_classes;
    Symbols new_classes; /* Those of the file in hand. */
    bool has_enums;
    bool is_in_open_text; /* The text ended inside a comment, or a string that may span lines. */
    uint32_t depth;      /* Of the checker's recursion, which one constant can lead into another. */
    int64_t trials_left; /* See lambda.c. */
    Place too_many_trials;
    size_t folded_units; /* Of constant strings that were joined, which can double at each step. */

    /* The checker's check_constant. Resolving a symbol needs the values of constants, and this
     * pointer lets it ask for them without depending on the checker. */
    bool (*evaluate_constant)(struct Compiler *c, struct Symbol *where,
                              const struct ExprSyntax *node, const struct CsType *type,
                              Constant *value);
} Compiler;

/* Records an error, and compiling goes on. It is dropped if its place has an error already, or if
 * it is ERROR_UNSUPPORTED and the same message has been given before. */
PRINTF_LIKE(4)
void compiler_report_as(Compiler *c, ErrorKind kind, Place place, const char *format, ...);
/* Records an ERROR_MISTAKE. */
PRINTF_LIKE(3) void compiler_report(Compiler *c, Place place, const char *format, ...);
/* For other functions that take a format. */
void compiler_vreport(Compiler *c, ErrorKind kind, Place place, const char *format,
                      va_list arguments);

static inline bool compiler_has_too_many_errors(const Compiler *c)
{
    return c->errors.count > MOST_LATER_ERRORS;
}

/* Equal names are one string, so they are compared by address. */
const char *compiler_intern(Compiler *c, Span text);
PRINTF_LIKE(2) const char *compiler_name(Compiler *c, const char *format, ...);

/* Frees all that the last step has left in the scratch arena. */
void compiler_clear_scratch(Compiler *c);

/* The text must last as long as the module. */
Source *compiler_source(Compiler *c, Span text);
Constant compiler_string(Compiler *c, const char *utf8);

#endif
