/* compiler.h: the C# compiler. It turns C# text into a module, as the assembler does for bytecode.
 *
 *     text --lexer--> tokens --parser--> syntax tree --checker--> typed tree --emitter--> module
 *
 * Each folder uses only those listed before it. Start at the header named here.
 *
 *     common/context.h   the state that all the stages share
 *     parse/syntax.h     the lexer and the parser
 *     symbols/symbol.h   declarations and types, and what each name refers to
 *     check/check.h      type checking and flow analysis, which build the tree of check/tree.h
 *     emit/emit.h        generating bytecode
 *     compiler.c         runs the stages in order
 *     completion.c       helps a prompt with a line that is still being typed
 *     save.c             writes what was typed at a prompt as one program
 *     library/           the class library, in C#
 *
 * The library is compiled along with each program, but only as far as that needs. A file is read
 * when one of its types is named, a member when its name is looked up, and a method's body when
 * the program can reach it.
 * There are two kinds of error. A *mistake* means that the program is wrong, or is past one of
 * syncvm's limits. A *refusal* is for a construct that may be valid C#, but is outside the subset
 * that syncvm supports.
 *
 * The compiler is not trusted: its output goes through the verifier, like any other code.
 */
#ifndef BYTECODE_CSHARP_COMPILER_H
#define BYTECODE_CSHARP_COMPILER_H

#include "bytecode/csharp/common/mode.h"
#include "bytecode/module/module.h"
#include "bytecode/support/source.h"

/* How many errors of each kind one compilation lists. All the refused constructs together show the
 * work of porting a program, so their limit is generous. */
#define MOST_LISTED_MISTAKES 20
#define MOST_LISTED_REFUSALS 200

/* What the compiler remembers from one addition to a module to the next, as at a prompt. All zeroes
 * is a new one. Its memory is the module's, so it needs no freeing. */
typedef struct {
    struct Compiler *compiler; /* NULL until it is first used. */
    bool is_broken;            /* Memory ran out while compiling, so its state cannot be used. */
    /* The caller sets this while it compiles a CSHARP_LINE that is a whole program. That has
     * `args`, may return a status, disposes of its `using` variables at its end, and may have a
     * Main. */
    bool is_whole_program;
    const struct TypedText *last_text; /* The record of what was last compiled. */
} CsharpSession;

/* Adds the files' declarations to the module, or lists their errors. Call it within arena_guard,
 * and undo the module if it fails. Except for a whole program, the caller must then run the first
 * method that was added: it sets up the new statics, and runs a line's statements.
 * A whole program needs no session. */
bool csharp_compile(Module *module, CsharpSession *session, Sources *sources, CsharpMode mode,
                    Arena *scratch, Diagnostic *error);

/* Whether a prompt should ask for another line, because the text ends before it is complete. */
bool csharp_is_unfinished(Span text);

/* Whether it leaves out its last `;`, as only a prompt allows. */
bool csharp_lacks_semicolon(Span text);

/* For a text that could end where it does: whether `next_lines` continue its last statement. They
 * do if they start with `else`, say, or with the `.` of a chain of calls. */
bool csharp_is_continued(Span text, Span next_lines);

/* What the syntax alone says of a text that has arrived in one piece. */
typedef struct {
    /* It could be a file, and it has several top-level items or a Main. */
    bool is_program;
    bool starts_as_file; /* With a comment, a directive or a `using`; or it has a Main. */
    bool is_plain; /* It declares no type or Main, has no loop, and names no Console or Assert. */
    bool has_statements, has_types; /* Functions count as statements. */
} CsharpOutline;

CsharpOutline csharp_outline(Span text);

/* For tab completion. Adds a line to `words` for each keyword, each public class of the library,
 * and each public static member of those. */
void csharp_list_words(Module *module, CsharpSession *session, Buffer *words);

/* A `using` declaration at a prompt lasts until the session ends. This writes a line of C# that
 * disposes of all such variables, newest first; or nothing, if there are none. */
void csharp_write_disposals(Module *module, CsharpSession *session, Buffer *line);

/* The name of one of the things that the last text has declared again, or NULL after the last. */
const char *csharp_replaced_name(const CsharpSession *session, uint32_t index, bool *is_type);
/* Call this when bytecode has declared the name again, so that C# sees the new declaration. */
void csharp_forget(Module *module, CsharpSession *session, const char *name, bool is_type);

/* A text that was added at a prompt, and what became of its statements. */
typedef struct {
    const struct TypedText *text; /* CsharpSession.last_text, once it had been compiled. */
    const char *thread;
    bool has_blocked, has_ended, has_thrown, was_stopped;
    bool has_exited; /* Environment.Exit has ended it. */
} CsharpLine;

/* Writes a program that does what the lines did. With `hoists` (see save.c), their variables and
 * functions become statics of a class, which reads less like what was typed but compiles in more
 * cases. Returns whether it has left out top-level statements of a file that was loaded. */
bool csharp_write_program(Module *module, CsharpSession *session, const CsharpLine *lines,
                          size_t count, bool hoists, Buffer *out);

/* Returns the session's Compiler, ready for another text. The first call makes it. */
struct Compiler *compiler_of(Module *module, CsharpSession *session, Arena *scratch);

#endif
