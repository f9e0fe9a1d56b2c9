/* target.h: what must hold for any input at all, good or bad.
 *
 * A *target* takes one input, and aborts if a property fails. Two programs feed the targets:
 * libfuzzer.c for as long as it is asked to, and properties.c with the same few inputs every time.
 */
#ifndef TESTS_FUZZ_TARGET_H
#define TESTS_FUZZ_TARGET_H

#include "bytecode/module/module.h"

#define MOST_INPUT_BYTES 16384u

typedef struct {
    Arena arena;
    VECTOR(Span) inputs;
} Seeds;

typedef struct {
    const char *name;
    /* Returns whether the input was good enough to meet the last of the properties. */
    bool (*check)(Span input);
    void (*gather)(Seeds *seeds);
    uint32_t quick_count; /* Of inputs, for properties.c. */
} FuzzTarget;

extern const FuzzTarget assembler_target, sbc_target, csharp_target; /* load_targets.c */
extern const FuzzTarget run_target, verifier_target, debugger_target;

/* target.c */

extern const FuzzTarget *const targets[]; /* It ends in NULL. */

_Noreturn PRINTF_LIKE(1) void fail(const char *format, ...);
#define REQUIRE(condition, ...) ((condition) ? (void)0 : fail(__VA_ARGS__))
/* Fails with the first line that differs. */
void require_same(const Buffer *one, const Buffer *other, const char *claim);

/* As if from a file of that name. Returns NULL if it is refused, which must be done properly. */
Module *load_input(const char *name, Span input);
/* `text` is what the error's places refer to, or empty. */
void check_refusal(const Diagnostic *error, Span text);

/* Adds a copy, unless the input is too long. */
void seeds_add(Seeds *seeds, Span input);
/* Adds each sample program that has this extension. Run from the top of the repository. */
void seeds_add_samples(Seeds *seeds, const char *extension);

/* mutate.c: makes one small change, which may bring in a word or a line of some seed. */
void mutate(Buffer *input, const Seeds *seeds, uint64_t *dice);

#endif
