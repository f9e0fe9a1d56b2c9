/* context.h: what every stage of the compiler shares.
 *
 * For a prompt, it lives in the module's arena, so that a later line can use what an earlier one
 * declared. That of a whole program is freed as soon as the module is made.
 */
#ifndef BYTECODE_CSHARP_COMMON_CONTEXT_H
#define BYTECODE_CSHARP_COMMON_CONTEXT_H

#include "bytecode/csharp/common/mode.h"
#include "bytecode/module/module.h"

/* What a stack trace shows in front of the name of a file of the class library. */
#define LIBRARY_FOLDER "<library>/"

/* The stages recurse over trees, so a chain such as `a + b + c` needs a limit, as nesting does. */
#define TREE_HEIGHT_LIMIT 2000

/* Of Compiler.depth: enough for the highest tree, inside blocks and declarations that nest. */
#define CHECKER_DEPTH_LIMIT (TREE_HEIGHT_LIMIT + 640)

/* Those up to CS_STRING are each a single type, but for enums and type parameters. The order
 * matters: the numbers go from narrow to wide, and the values come before the references. */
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
        uint32_t length; /* Of a string. */
    };
    const uint16_t *units; /* Of a string. NULL in any other constant, null included. */
} Constant;

typedef VECTOR(LaterError) Errors;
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

    const struct CsType *types[CS_STRING + 1];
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

PRINTF_LIKE(3) void compiler_report(Compiler *c, Place place, const char *format, ...);

static inline bool compiler_has_too_many_errors(const Compiler *c)
{
    return c->errors.count > MOST_LATER_ERRORS;
}

/* Equal names are one string, so they are compared by address. */
const char *compiler_intern(Compiler *c, Span text);
PRINTF_LIKE(2) const char *compiler_name(Compiler *c, const char *format, ...);

/* What is remembered about one or two things. Each is listed with those, and then the answer. */
typedef enum {
    /* Declarations and types */
    FACT_SYMBOL,        /* a namespace or class, a name: its first Symbol of that name */
    FACT_NEXT_SYMBOL,   /* a Symbol: the next of the same name */
    FACT_LIBRARY_CLASS, /* a name: the library's class */
    FACT_ARRAY_TYPE,    /* a CsType: that of its arrays */
    FACT_SUBSTITUTION,  /* a CsType, an owner: what cs_substitute gave */

    /* What has been emitted */
    FACT_CLASS,             /* a CsType: the module's Type for it */
    FACT_SOURCE_TYPE,       /* a Type: the reverse */
    FACT_MEMBER,            /* a Symbol, its owner: the module's Method or Variable for it */
    FACT_HAS_FIELDS,        /* a CsType: not NULL once its class has got its fields */
    FACT_CELL,              /* a Type: the class of the cells that hold one */
    FACT_SHARED_CLOSURE,    /* a lambda's Type: the static that holds its only object */
    FACT_IS_EARLY,          /* a type initializer, its owner: emit_early's answer */
    FACT_WAITING_OVERRIDES, /* a virtual method, its owner: see emit_member.c */
    FACT_LAST_SUFFIX,       /* a list of the module's, a name: the 2 in "name$2" */

    /* Within the member that is being checked */
    FACT_LOCAL,      /* a Scope, a name: its Local */
    FACT_DECLARED,   /* a function, the Node of a declaration in it: its Local */
    FACT_IS_CAPTURE, /* a function, a Local: not NULL if it is among its captures */
} Fact;

/* A fact is entered only once, and `b` is NULL for one about a single thing. Those of the first
 * function are forgotten when the module is undone, or for the last group, with the scratch arena.
 * Those of the second are of types or of the library, and stay even if the file is refused. */
void compiler_remember(Compiler *c, Fact fact, const void *a, const void *b, const void *answer);
void compiler_remember_always(Compiler *c, Fact fact, const void *a, const void *b,
                              const void *answer);
void *compiler_recall(const Compiler *c, Fact fact, const void *a, const void *b);

/* Frees all that the last step has left in the scratch arena. */
void compiler_clear_scratch(Compiler *c);

/* The text must last as long as the module. */
Source *compiler_source(Compiler *c, Span text);
Constant compiler_string(Compiler *c, const char *utf8);

#endif
