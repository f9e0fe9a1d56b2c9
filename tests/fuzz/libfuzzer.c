/* libfuzzer.c: one of the targets, for libFuzzer to drive.
 *
 *     FUZZ_TARGET=NAME fuzzer FOLDER [OPTION...]    adds the seeds to that corpus, and fuzzes
 *     FUZZ_TARGET=NAME fuzzer FILE                  checks one input, such as a finding
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "tests/fuzz/target.h"
#include "vm/tools/schedule/mix.h"

int LLVMFuzzerInitialize(const int *count, char ***words);
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length);
size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t length, size_t room, unsigned seed);
size_t LLVMFuzzerMutate(uint8_t *bytes, size_t length, size_t room);

static const FuzzTarget *target;
static Seeds seeds;

/* The debugger's `dd` may show any memory, and reads it by way of write(); see read_memory.
 * AddressSanitizer's write() would object, or crash if the address is in its own tables. */
ssize_t write(int fd, const void *buf, size_t n)
{
    return syscall(SYS_write, fd, buf, n);
}

static void write_seeds(const char *folder)
{
    for (uint32_t i = 0; i < seeds.inputs.count; i++) {
        Buffer path = {0};
        buffer_printf(&path, "%s/seed-%u", folder, i);
        FILE *file = fopen(buffer_text(&path), "wb");
        buffer_free(&path);
        if (!file) /* It is no folder. */
            return;
        fwrite(seeds.inputs.items[i].start, 1, seeds.inputs.items[i].length, file);
        fclose(file);
    }
}

int LLVMFuzzerInitialize(const int *count, char ***words)
{
    const char *name = getenv("FUZZ_TARGET");
    for (size_t i = 0; name && targets[i]; i++)
        target = strcmp(targets[i]->name, name) == 0 ? targets[i] : target;
    if (!target || *count < 2) {
        fputs("usage: FUZZ_TARGET=assembler|sbc|csharp|run|debugger fuzzer FOLDER|FILE\n", stderr);
        exit(2);
    }
    target->gather(&seeds);
    write_seeds((*words)[1]);
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    target->check((Span){(const char *)bytes, length});
    return 0;
}

/* One change in three is libFuzzer's own. */
size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t length, size_t room, unsigned seed)
{
    uint64_t dice = seed;
    if (random_below(&dice, 3) == 0)
        return LLVMFuzzerMutate(bytes, length, room);
    Buffer input = {0};
    buffer_add(&input, bytes, length);
    mutate(&input, &seeds, &dice);
    length = input.length < room ? input.length : room;
    memcpy(bytes, buffer_text(&input), length);
    buffer_free(&input);
    return length;
}
