/* properties.c: every target on a fixed number of mutated samples, with no need of libFuzzer.
 *
 *     properties FILE [SEED]
 *
 * If a property fails, or an input crashes or hangs, that input is left in FILE.
 */
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "tests/fuzz/target.h"
#include "vm/tools/schedule/mix.h"

#define MOST_MUTATIONS 3
#define HANG_SECONDS   90

static const char *finding_path;
static Buffer input;

static void save_input_and_die(int number)
{
    int file = open(finding_path, O_WRONLY | O_CREAT | O_TRUNC, 0666);
    if (file < 0 || write(file, input.bytes, input.length) < 0)
        _exit(1);
    signal(number, SIG_DFL);
    raise(number);
}

static void try_target(const FuzzTarget *target, uint64_t dice)
{
    printf("%-10s ", target->name);
    fflush(stdout);
    Seeds seeds = {0};
    target->gather(&seeds);
    uint32_t good_count = 0;
    for (uint32_t i = 0; i < target->quick_count; i++) {
        buffer_clear(&input);
        span_write(&input, seeds.inputs.items[i % seeds.inputs.count]);
        for (uint64_t count = 1 + random_below(&dice, MOST_MUTATIONS); count > 0; count--)
            mutate(&input, &seeds, &dice);
        alarm(HANG_SECONDS);
        good_count += target->check(span_in(&input));
    }
    printf("%6u inputs, of which %5u got as far as the last property\n", target->quick_count,
           good_count);
    REQUIRE(good_count > target->quick_count / 100, "that is too few to show anything");
    arena_free(&seeds.arena);
}

int main(int count, char **words)
{
    if (count < 2 || count > 3) {
        fputs("usage: properties FILE [SEED]\n", stderr);
        return 2;
    }
    finding_path = words[1];
    static const int fatal[] = {SIGABRT, SIGALRM, SIGBUS, SIGFPE, SIGILL, SIGSEGV};
    for (size_t i = 0; i < sizeof fatal / sizeof *fatal; i++)
        signal(fatal[i], save_input_and_die);
    for (size_t i = 0; targets[i]; i++)
        try_target(targets[i], count == 3 ? strtoull(words[2], NULL, 10) : 1);
    return 0;
}
