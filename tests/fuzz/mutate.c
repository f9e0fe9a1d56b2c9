/* mutate.c: changes of a word or a line, which leave far more programs valid than changes of bytes
 * do. The seeds serve as the dictionary. */
#include <ctype.h>

#include "tests/fuzz/target.h"
#include "vm/tools/schedule/mix.h"

#define TRIES 20 /* To find a word that is like another. */

typedef enum { SORT_SPACE, SORT_MARK, SORT_NUMBER, SORT_NAME } Sort;

static Sort sort_of(char c)
{
    uint8_t byte = (uint8_t)c;
    return isspace(byte)               ? SORT_SPACE
           : isdigit(byte)             ? SORT_NUMBER
           : isalpha(byte) || c == '_' ? SORT_NAME
                                       : SORT_MARK;
}

static bool is_in_word(char c)
{
    return sort_of(c) >= SORT_NUMBER;
}

static bool is_in_line(char c)
{
    return c != '\n';
}

/* Some byte of the text, and the run of such bytes that it is in. */
static Span pick(Span text, bool (*belongs)(char), uint64_t *dice)
{
    size_t start = random_below(dice, text.length);
    size_t end = start + 1;
    while (start > 0 && belongs(text.start[start]) && belongs(text.start[start - 1]))
        start--;
    while (end < text.length && belongs(text.start[end - 1]) && belongs(text.start[end]))
        end++;
    return (Span){text.start + start, end - start};
}

/* SORT_SPACE stands for any other sort. */
static Span pick_word(Span text, Sort sort, uint64_t *dice)
{
    for (int tries = 1;; tries++) {
        Span word = pick(text, is_in_word, dice);
        Sort found = sort_of(*word.start);
        if (tries == TRIES || (sort == SORT_SPACE ? found != sort : found == sort))
            return word;
    }
}

static Span pick_edge(uint64_t *dice)
{
    static const char *const edges[] = {"0",
                                        "1",
                                        "-1",
                                        "32",
                                        "64",
                                        "255",
                                        "65536",
                                        "2147483647",
                                        "-2147483648",
                                        "4294967295",
                                        "9223372036854775807L",
                                        "-9223372036854775808L",
                                        "1e308",
                                        "-0.0",
                                        "ffffffffffffffff"};
    return span_of(edges[random_below(dice, sizeof edges / sizeof *edges)]);
}

void mutate(Buffer *input, const Seeds *seeds, uint64_t *dice)
{
    Span seed = seeds->inputs.items[random_below(dice, seeds->inputs.count)];
    Span text = input->length > 0 ? span_in(input) : seed;
    Span donor = random_below(dice, 2) ? text : seed;
    Span old = pick_word(text, SORT_SPACE, dice);
    char byte = (char)random_below(dice, 256);

    Buffer new = {0};
    switch (random_below(dice, 9)) {
    case 0:
        old = (Span){text.start + random_below(dice, text.length), 1};
        buffer_add_char(&new, byte);
        break;
    case 1: /* The word is dropped. */
        break;
    case 2: /* Some words come before it. */
        for (uint64_t count = 1 + random_below(dice, 3); count > 0; count--)
            span_write(&new, pick_word(donor, SORT_SPACE, dice));
        old.length = 0;
        break;
    case 3:
        old = pick_word(text, SORT_NUMBER, dice);
        span_write(&new, pick_edge(dice));
        break;
    case 4: /* A line is dropped. */
        old = pick(text, is_in_line, dice);
        break;
    case 5: /* A line is added, or takes another's place. */
    case 6:
        old = pick(text, is_in_line, dice);
        old.length *= random_below(dice, 2);
        span_write(&new, pick(donor, is_in_line, dice));
        buffer_add_text(&new, old.length == 0 ? "\n" : "");
        break;
    default:
        span_write(&new, pick_word(donor, sort_of(*old.start), dice));
    }

    size_t at = (size_t)(old.start - text.start);
    Buffer result = {0};
    buffer_add(&result, text.start, at);
    span_write(&result, span_in(&new));
    buffer_add(&result, old.start + old.length, text.length - at - old.length);
    buffer_free(&new);
    buffer_free(input);
    *input = result;
}
