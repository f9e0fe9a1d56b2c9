/* suggestion.c: finds the known name that is closest to a misspelt one, for "did you mean". A
 * suggestion is part of an error message, so diagnostic.h declares these functions. */
#include "bytecode/support/diagnostic.h"

#define LONGEST_SUGGESTION 64 /* In bytes. Longer names are not compared. */

static size_t least(size_t a, size_t b)
{
    return a < b ? a : b;
}

/* How many letters must be added, dropped, changed or swapped with a neighbour to turn one name
 * into the other, ignoring case. This is the restricted Damerau-Levenshtein distance. */
static size_t edit_distance(Span a, Span b)
{
    /* Entry j of row i is the distance from the first i letters of `a` to the first j of `b`. A row
     * depends only on the two before it, so row i is kept in rows[i % 3]. */
    size_t rows[3][LONGEST_SUGGESTION + 1];
    for (size_t j = 0; j <= b.length; j++)
        rows[0][j] = j;
    for (size_t i = 1; i <= a.length; i++) {
        size_t *row = rows[i % 3];
        const size_t *above = rows[(i - 1) % 3];
        row[0] = i;
        for (size_t j = 1; j <= b.length; j++) {
            bool differ = ascii_lower(a.start[i - 1]) != ascii_lower(b.start[j - 1]);
            row[j] = least(least(above[j], row[j - 1]) + 1, above[j - 1] + differ);
            if (i > 1 && j > 1 && ascii_lower(a.start[i - 1]) == ascii_lower(b.start[j - 2]) &&
                ascii_lower(a.start[i - 2]) == ascii_lower(b.start[j - 1]))
                row[j] = least(row[j], rows[(i - 2) % 3][j - 2] + 1);
        }
    }
    return rows[a.length % 3][b.length];
}

void suggestion_consider(Suggestion *suggestion, const char *name)
{
    Span candidate = span_of(name);
    if (candidate.length > LONGEST_SUGGESTION || suggestion->wanted.length > LONGEST_SUGGESTION)
        return;
    size_t distance = edit_distance(suggestion->wanted, candidate);
    bool is_close = 3 * distance <= suggestion->wanted.length; /* One mistake in three letters. */
    if (is_close && (!suggestion->best || distance < suggestion->distance)) {
        suggestion->best = name;
        suggestion->distance = distance;
    }
}

void suggestion_offer(const Suggestion *suggestion, Diagnostic *error)
{
    if (suggestion->best)
        diagnostic_add(error, "; did you mean '%s'?", suggestion->best);
}
