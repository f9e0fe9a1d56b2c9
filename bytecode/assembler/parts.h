/* parts.h: what assembler.c and code.c share: the assembler's state, and the pieces of syntax that
 * both declarations and code use. The REPL reads its lines with these too.
 *
 * A function named for a piece of syntax starts on that piece's first token, and ends on the token
 * after it.
 */
#ifndef BYTECODE_ASSEMBLER_PARTS_H
#define BYTECODE_ASSEMBLER_PARTS_H

#include "bytecode/assembler/lexer.h"
#include "bytecode/module/module.h"

typedef struct {
    Module *module;
    Arena *scratch;
    Diagnostic *error;
    Lexer lexer;
    Diagnostic *errors; /* Those so far, by line; or NULL, to stop at the first. */
    uint32_t error_count;
} Assembler;

/* Adds `a->error` to the list. Returns false if the assembler is to stop instead. */
bool assembler_recover(Assembler *a);

static inline bool assembler_is_at(const Assembler *a, const char *word)
{
    return a->lexer.token.kind == TOKEN_WORD && span_spells(a->lexer.token.text, word);
}

/* Whether a declaration starts here; and whether one does that runs on to an .end. */
bool assembler_is_at_declaration(const Assembler *a);
bool assembler_is_at_block(const Assembler *a);

/* `wanted` says what was expected, for the error if something else stands there. */
bool assemble_name(Assembler *a, const char *wanted, Name *name);
/* Reads one punctuation mark, such as a comma. */
bool assemble_mark(Assembler *a, char mark, const char *wanted);

bool assemble_type(Assembler *a, const Type **type);
bool assemble_end_of_line(Assembler *a);

/* Moves to the next line and past any label on it. `label` gets a zero length if it has none. */
bool assemble_start_of_line(Assembler *a, Name *label);
/* The same outside a method, where a label is an error. */
bool assemble_start_of_plain_line(Assembler *a);

/* TYPE name */
bool assemble_local(Assembler *a, Method *method);

/* Reports that the current word cannot stand here. The error says where it belongs, or suggests a
 * word that it may be a misspelling of. Returns false. */
bool assembler_refuse_word(const Assembler *a);

/* literal.c: sets the instruction's type and value from a constant, such as 42L or "text". */
bool assemble_literal(const Assembler *a, Token token, Instruction *instruction);

/* code.c: assembles a method's code, from the line after its .method to its .end. */
bool assemble_code(Assembler *a, Method *method);
/* Makes the rest of the line, and a `ret`, the whole of the method's code. */
bool assemble_single_line(Assembler *a, Method *method);

#endif
