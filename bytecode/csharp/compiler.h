/* compiler.h: C# text in, the same module out that the assembler would make.
 *
 *     text --lexer--> tokens --parser--> syntax --checker--> typed tree --emitter--> module
 *          token.h                      syntax.h   |          tree.h      emit.h
 *                                                  +-- symbol.h: what each name means
 *                                                  +-- flow.c: what is assigned or reached
 *
 * The class library, in library/, is C# too. It is parsed along with each program, but a method of
 * it is checked and emitted only if the program can come to call it.
 *
 * The compiler has no privilege. What it emits is verified afterwards, like any other code.
 */
#ifndef BYTECODE_CSHARP_COMPILER_H
#define BYTECODE_CSHARP_COMPILER_H

#include "bytecode/csharp/common/mode.h"
#include "bytecode/module/module.h"

/* What the compiler remembers from one addition to a module to the next, as at a prompt. All zeroes
 * is a new one. Its memory is the module's, so it needs no freeing. */
typedef struct {
    struct Compiler *compiler; /* NULL until it is first used. */
    bool is_broken;            /* Memory ran out in it, and left what it knows half made. */
} CsharpSession;

/* Adds the text's declarations to the module, or lists its errors. Call it within arena_guard, and
 * undo the module if it fails. Except for a whole program, the caller must then run the first
 * method that was added: it sets up the new statics, and runs a line's statements.
 * A whole program needs no session. */
bool csharp_compile(Module *module, CsharpSession *session, Span text, CsharpMode mode,
                    Arena *scratch, Diagnostic *error);

/* For a prompt: whether the text has no fault but that it stops too soon. */
bool csharp_is_unfinished(Span text);

/* For completion: adds a line for each keyword, and each name that the module's C# could use. */
void csharp_list_words(Module *module, CsharpSession *session, Buffer *words);

/* The compiler for what is added to the module, made if need be, and ready for another file. */
struct Compiler *compiler_of(Module *module, CsharpSession *session, Arena *scratch);

#endif
