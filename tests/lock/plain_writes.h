/* plain_writes.h: for memory.c, a table of the last plain write to each word of memory.
 *
 * Two fields that share a word count as one variable.
 */
#ifndef TESTS_LOCK_PLAIN_WRITES_H
#define TESTS_LOCK_PLAIN_WRITES_H

#include <stdint.h>

#define PLAIN_WORD_BYTES 4u

typedef struct {
    uint32_t thread;
    uint32_t release; /* Which of that thread's releases drains the write, counting from 0. */
} PlainWrite;

/* Empties the table, in constant time. */
void plain_writes_reset(void);

/* Each of these is about the word that holds the address. */
void plain_writes_record(uintptr_t address, PlainWrite write);
void plain_writes_remove(uintptr_t address);
/* Returns NULL if the word has no write. */
const PlainWrite *plain_writes_find(uintptr_t address);

#endif
