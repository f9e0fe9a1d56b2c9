/* context.h: the Compiler, which holds the state that all the stages share.
 *
 * This folder has what every stage needs, and this is its main header.
 *
 *     context.c       errors, interned names, scratch memory, and keeping text in the module
 *     kind.h          the kinds of C# type, and a table of their properties
 *     side_table.h    tables in which a stage records facts about symbols and types
 *     mode.h          whether the text is a program, an added file or a line at a prompt
 *     source_text.h   a file's text, as the module keeps it for the tools
 *     embedded.h      text files that are built into the program, such as the class library's
 *     words.h         cutting text at its spaces
 *
 * For a whole program, the Compiler is freed as soon as the module is made. At a prompt it lives in
 * the module's arena, so that a later line can use what an earlier one declared.
 */
#ifndef BYTECODE_CSHARP_COMMON_CONTEXT_H
#define BYTECODE_CSHARP_COMMON_CONTEXT_H

#include <stdarg.h>

#include "bytecode/csharp/common/kind.h"
#include "bytecode/csharp/common/mode.h"
#include "bytecode/csharp/common/source_text.h"
#include "bytecode/module/module.h"

/* What a stack trace shows in front of the name of a file of the class library. */
#define LIBRARY_FOLDER "<library>/"

/* The stages walk trees by recursion, so the height of a tree is limited; see parse/height.c. */
#define TREE_HEIGHT_LIMIT 2000

/* The limit on Compiler.depth. It has room for the highest expression inside nested blocks. */
#define CHECKER_DEPTH_LIMIT (TREE_HEIGHT_LIMIT + 640)

/* The compiler gives up after this many errors. That is far more mistakes than it lists, so that it
 * still finds the unsupported constructs that come after them. */
#define ERROR_LIMIT 500

/* A value known at compile time. Its type, which is kept elsewhere, says which member is valid. */
typedef struct {
    union {
        int64_t integer; /* Also a bool, a char or an enum. */
        double real;
        uint32_t length;         /* Of a string. */
        const struct Expr *tree; /* Of a decimal or a nullable value; see check/constant.c. */
    };
    const uint16_t *units; /* A string's UTF-16 text. NULL in any other constant, such as null. */
} Constant;

typedef enum {
    ERROR_MISTAKE,     /* The program is wrong, or is past one of syncvm's limits. */
    ERROR_UNSUPPORTED, /* It may be valid C#, but it is outside syncvm's subset. */
} ErrorKind;

typedef struct {
    ErrorKind kind;
    Place place;
    const char *message;
} CompileError;

typedef VECTOR(CompileError) Errors;
typedef VECTOR(struct Symbol *) Symbols;

/* The one copy of a name, which the stages refer to by the address of its `text`. */
typedef struct {
    uint64_t keyword; /* For a reserved word, the lexer sets this to its token_code. */
    uint8_t builtin;  /* The CsKind of the type that such a word stands for, or CS_ERROR. */
    char text[];
} InternedName;

/* A set of interned names may be summed up in one word, as a Bloom filter, in which each name sets
 * the bit that this gives. If a name's bit is clear, there is no need to search for it. */
static inline uint64_t name_filter_bit(const char *name)
{
    /* Fibonacci hashing: the top six bits of a product with 2^64 over the golden ratio. */
    return UINT64_C(1) << ((uintptr_t)name * UINT64_C(0x9e3779b97f4a7c15) >> 58);
}

/* A hash table that holds the entries of side tables; see side_table.c. All zeroes is empty. */
typedef struct {
    struct SideEntry **buckets;
    size_t count, capacity; /* Of entries, and of buckets. */
} SideEntries;

struct ExprSyntax;
struct CsType;

typedef struct Compiler {
    Module *module; /* What is being added to. */
    CsharpMode mode;
    Errors errors;
    /* The interned names of the files, indexed by Place.file. At a prompt each text adds to them,
     * and `first_file` is where those of the text that is being compiled begin. */
    VECTOR(const char *) files;
    uint32_t first_file;

    Arena *arena;   /* Lasts as long as the Compiler. The module must not point into it. */
    Arena *bodies;  /* For the syntax of a file's statements. It is freed once they are checked. */
    Arena *scratch; /* Lasts for one step: parsing a file, or checking or emitting one member. */
    Map names;      /* The InternedName of each text. */
    Map instances;  /* The interned types that have type arguments; see symbols/types.c. */
    SideEntries entries; /* The side tables' permanent entries. */
    /* Their entries about the member that is being checked, and the constants of its switches. Both
     * are in the scratch arena. */
    SideEntries member_entries;
    Map case_labels;

    const struct CsType *types[CS_KIND_COUNT]; /* `int` and so on. NULL for CS_CLASS and such. */
    struct Symbol *global;                     /* The outermost namespace. */
    struct Symbol *prompt;   /* The class whose statics are the variables typed at a prompt. */
    struct Symbol *nullable; /* The library's Nullable<T>. */
    const struct Imports *usual_imports;  /* The usings that every file starts with. */
    const struct Imports *prompt_imports; /* Those at a prompt, where a line can add more. */
    Symbols library_classes; /* Those that are declared so far, not counting nested ones. */
    bool has_library_extensions, has_whole_library;
    bool is_for_plain_run;   /* The module needs no code for `syncvm explore`. */
    bool trusts_library;     /* The library skips flow analysis, except in a test. */
    bool knows_keywords;     /* The lexer has set InternedName.keyword for each keyword. */
    Arena *tokens;           /* The scratch arena while a text is parsed, cleared after each. */
    Symbols new_classes;     /* Those that the text being compiled declares. */
    bool has_enums;          /* The program declares an enum, so a boxed one may be cast to int. */
    struct TypedText *typed; /* At a prompt, the record of the text that is being compiled. */
    bool is_whole_program;   /* The line is a program that was pasted; see CsharpSession. */
    /* While this is above 0, a type's bases or constraints are being resolved. So the answer to
     * "which interfaces does it have?" is not known yet. */
    uint32_t unresolved_bases;
    bool locks_console; /* The program can hold Console.Out's lock while its own code runs. */
    /* A base type or a `using` is outside the subset, so the names it has seem undeclared. */
    bool lacks_declarations;
    bool is_in_open_text; /* The text ended inside a comment, or a string that may span lines. */

    /* These bound the time and the memory that any input can take. */
    uint32_t depth;        /* How deep the checker and the resolver have recursed, together. */
    int64_t trials_left;   /* How many more checks of lambdas are allowed; see check/lambda.c. */
    Place too_many_trials; /* The lambda at which trials_left ran out. */
    size_t folded_units;   /* The total length of the strings made by joining constants. */
    size_t copied_nodes;   /* The total size of the trees copied from decimal constants. */

    /* The checker's check_constant. Resolving a symbol needs the values of constants, and this
     * pointer lets it ask for them without depending on the checker. */
    bool (*evaluate_constant)(struct Compiler *c, struct Symbol *where,
                              const struct ExprSyntax *node, const struct CsType *type,
                              Constant *value);
} Compiler;

/* Records an error, and compiling goes on. It is dropped if its place has an error already, or if
 * it is ERROR_UNSUPPORTED and the same message has been given before. */
REPORTS_ERROR(4)
void compiler_report_as(Compiler *c, ErrorKind kind, Place place, const char *format, ...);
/* Records an ERROR_MISTAKE. */
REPORTS_ERROR(3) void compiler_report(Compiler *c, Place place, const char *format, ...);
/* For other functions that take a format. */
void compiler_vreport(Compiler *c, ErrorKind kind, Place place, const char *format,
                      va_list arguments);

static inline bool compiler_has_too_many_errors(const Compiler *c)
{
    return c->errors.count >= ERROR_LIMIT;
}

/* For a message at `from` that points at `place`: "line 3", or "line 3 of Other.cs". */
const char *compiler_place_text(Compiler *c, Place place, Place from);

/* Returns the one copy of this text (string interning), so names can be compared by address. */
const char *compiler_intern(Compiler *c, Span text);
/* The same, with what is known about the name. */
InternedName *compiler_intern_name(Compiler *c, Span text);
/* Formats a text, and interns it. */
PRINTF_LIKE(2) const char *compiler_name(Compiler *c, const char *format, ...);
/* Puts three texts together, in the scratch arena. It is much quicker than a format. */
const char *compiler_join(Compiler *c, const char *first, const char *second, const char *third);

/* Frees all that the last step has left in the scratch arena. */
void compiler_clear_scratch(Compiler *c);

/* Makes a Source in the module. The text is not copied, so it must last as long as the module. */
Source *compiler_source(Compiler *c, Span text);
/* Converts the text to a string constant. */
Constant compiler_string(Compiler *c, const char *utf8);

#endif
