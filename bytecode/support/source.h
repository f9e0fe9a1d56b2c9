/* source.h: a program's file, read into memory. */
#ifndef BYTECODE_SUPPORT_SOURCE_H
#define BYTECODE_SUPPORT_SOURCE_H

#include "bytecode/support/diagnostic.h"

#define SOURCE_MAX_BYTES ((size_t)16 * 1024 * 1024)

/* Reads the file as it is. The caller frees `contents`, whatever the result. */
bool source_read(const char *path, Buffer *contents, Diagnostic *error);

/* The checks of size that source_read makes, for contents that came from elsewhere. */
bool source_check(Buffer *contents, Diagnostic *error);

/* "UTF-16" or "UTF-32" if it starts with the byte-order mark of one; otherwise NULL. */
const char *source_wide_encoding(const Buffer *contents);

/* Turns a text file, as any editor may have saved it, into UTF-8 with "\n" line ends and no
 * byte-order mark. Bytes that are not UTF-8 stay, since in a comment they do no harm.
 * After a refusal, `contents` holds only text that is fit to be shown. */
bool source_decode(Buffer *contents, Diagnostic *error);

/* Says why the character `c`, which is at `at`, cannot start a token. Returns false. */
bool source_refuse_character(const char *at, uint32_t c, Place place, Diagnostic *error);

/* Says that the literal which is `text`, and starts at `place`, lacks its closing quote; or that
 * this is a curly one. Returns false. */
bool source_refuse_unterminated(Span text, char quote, Place place, Diagnostic *error);

#endif
