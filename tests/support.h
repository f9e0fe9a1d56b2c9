/* support.h: what the test suites share. Tests run from the top of the repository.
 *
 * Each test is a process of its own, so it starts with a fresh runtime and frees nothing.
 */
#ifndef TESTS_SUPPORT_H
#define TESTS_SUPPORT_H

#include <criterion/criterion.h>
#include <stdlib.h>
#include <string.h>
#include <sys/types.h>

#include "vm/state/runtime.h"

/* Criterion loses timeouts that differ between tests, so every suite has the same one, and an
 * alarm stands behind it. */
#define TEST_TIMEOUT_SECONDS 90
void test_start(void);
void test_finish(void);
#define SUITE(name) \
    TestSuite(name, .init = test_start, .fini = test_finish, .timeout = TEST_TIMEOUT_SECONDS)

/* Skips the rest of the test in a sanitizer build, whose collector frees nothing. */
void need_real_collector(void);

/* Text that lasts until the test ends. */
PRINTF_LIKE(1) char *text_of(const char *format, ...);
char *text_repeated(const char *text, size_t times);
char *text_kept(Buffer *buffer);
/* Each run of more than eight hex digits becomes "ADDRESS". */
char *with_addresses_masked(const char *text);
char *word_after(const char *text, const char *marker);
/* Repeats `format`, whose "%1$d" counts from 0, and whose "%2$d" is one more. */
char *text_numbered(const char *format, int count);
size_t count_of(const char *text, const char *part);

void assert_contains(const char *text, const char *part);
/* Each part must come after the one before. The list ends in NULL. */
void assert_in_order(const char *text, const char *const *parts);

char *read_file(const char *path);
/* A path in a folder that is removed when the test ends. */
char *scratch_path(const char *name);
char *scratch_bytes(const char *name, const void *bytes, size_t length);
char *scratch_text(const char *name, const char *text);
char *scratch_script(const char *text);

/* Loads as if from a file of that name. The module lasts until the test ends. */
Module *load_bytes(const char *name, const void *bytes, size_t length, Diagnostic *error);
Module *must_assemble(const char *text);
/* Frees them all sooner. */
void forget_modules(void);

/* A whole run, in this process. Returns the exit status. */
int run_here(Module *module, const RuntimeOptions *options);

/* A file in the build folder, which the environment's SYNCVM_BUILD names. */
char *built(const char *name);

/* The syncvm program, as a child process. */

typedef struct {
    const char *program;    /* To run another in its place. */
    const char *input_from; /* NULL for none. */
    const char *terminal;   /* A pseudo-terminal, for all three streams and for Ctrl-C. */
    bool on_one_cpu;
    int descriptor_limit;  /* 0 for no change. */
    const char *output_to; /* NULL to capture standard output. */
    /* Caps on its data and on its processor time; 0 for none. A sanitizer could live under neither,
     * and gets none. */
    int megabytes, cpu_seconds;
    bool has_no_threads; /* It ends with 126 or 127 if that cannot be arranged. */
} Conditions;

typedef struct {
    pid_t pid;
    const char *output_path, *error_path;
    /* Set by child_wait. */
    int status; /* 128 + N if signal N ended it. */
    char *output, *errors;
    long peak_kilobytes;
} Child;

/* `words` ends in NULL. */
Child child_start(Conditions conditions, const char *const *words);
Child child_wait(Child child);
/* Returns once the file holds the text. Fails if the child ends first. */
void child_await_text(const Child *child, const char *path, const char *text);
/* Checks that it has not ended, and then ends it. */
Child child_stop(Child child);

#define WORDS(...)        ((const char *const[]){__VA_ARGS__, NULL})
#define start_syncvm(...) child_start((Conditions){0}, WORDS(__VA_ARGS__))
#define run_syncvm(...)   child_wait(start_syncvm(__VA_ARGS__))

/* Runs it with this text as its standard input. */
Child child_fed(const char *input, const char *const *words);

/* The value of one "name: value" line of --stats. */
long statistic(const Child *child, const char *name);

#endif
