/* source.h: reading a program's file into memory, and decoding its text. */
#ifndef BYTECODE_SUPPORT_SOURCE_H
#define BYTECODE_SUPPORT_SOURCE_H

#include "bytecode/support/diagnostic.h"

#define SOURCE_MAX_BYTES ((size_t)16 * 1024 * 1024)

/* Reads the file's bytes, and calls source_check. The caller frees `contents`, whatever the result.
 */
bool source_read(const char *path, Buffer *contents, Diagnostic *error);

/* Refuses contents that are empty, larger than SOURCE_MAX_BYTES, or cut short by lack of memory. */
bool source_check(Buffer *contents, Diagnostic *error);

/* Returns "UTF-16" or "UTF-32" if the contents start with its byte-order mark; otherwise NULL. */
const char *source_wide_encoding(const Buffer *contents);

/* Turns a text file, as any editor may have saved it, into UTF-8 with "\n" line ends and no
 * byte-order mark. Bytes that are not UTF-8 stay, since in a comment they do no harm.
 * After a refusal, `contents` holds only text that is fit to be shown. */
bool source_decode(Buffer *contents, Diagnostic *error);

/* These two word the errors that the assembler's lexer and C#'s have in common. Both return false.
 */

/* Reports that the character `c`, which was decoded from the bytes at `at`, is not allowed there.
 */
bool source_refuse_character(const char *at, uint32_t c, Place place, Diagnostic *error);

/* Reports that the literal `text`, which starts at `place`, has no closing quote. If the literal
 * holds a curly quote that was probably meant to close it, the error names that instead. */
bool source_refuse_unterminated(Span text, char quote, Place place, Diagnostic *error);

#endif
