/* sbc.h: the .sbc file, which is a module in binary form. docs/sbc.md gives the format byte by
 * byte.
 *
 * bytecode/binary/ reads such files in sbc_read.c, and format_1.c brings a module of the older
 * format up to date. Only `syncvm build` writes one; see vm/tools/write/sbc_write.h.
 *
 *     0        4         8             12         16
 *     +--------+---------+-------------+----------+------------------------------------+
 *     | magic  | version | body length | checksum | declarations, code, and line table |
 *     +--------+---------+-------------+----------+------------------------------------+
 *
 * The checksum catches damage, not malice: anyone can compute one. What makes a module safe is that
 * the reader checks every count and index, and that the result is then verified.
 */
#ifndef BYTECODE_BINARY_SBC_H
#define BYTECODE_BINARY_SBC_H

#include "bytecode/module/module.h"

#define SBC_MAGIC   "\x89SBC" /* No text file starts with these bytes. */
#define SBC_VERSION 2u        /* What is written. Every version from 1 up to it can be read. */

/* The offsets of the header's words, and of the body. */
enum { SBC_VERSION_AT = 4, SBC_LENGTH_AT = 8, SBC_CHECKSUM_AT = 12, SBC_BODY_AT = 16 };

/* The flags of a class. */
#define SBC_CELL            1u
#define SBC_INTERFACE       2u
#define SBC_STRUCT          4u
#define SBC_DESCRIBED       8u /* Type.noun and Type.state follow its Type.display. */
#define SBC_ALL_CLASS_FLAGS 15u

bool sbc_has_magic(Span file);

/* The CRC-32 of zip and PNG. */
uint32_t sbc_checksum(Span body);

/* Adds the file's declarations to the module. Their code is not yet verified. */
bool sbc_read(Module *module, Span file, Arena *scratch, Diagnostic *error);

/* Format 1 stored no flags. This gives them to the declarations that have just been read. */
void format_1_infer_flags(Module *module);

#endif
