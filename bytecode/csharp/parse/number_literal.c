/* number_literal.c: working out the type and the value of a number such as 12, 0xFFu or 1.5e3m. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "bytecode/csharp/parse/lexer.h"

#define DECIMAL_PLACES 28 /* The most digits that a decimal has after its point. */
/* This is more than a file has digits, so any larger exponent gives the same value. */
#define LARGEST_EXPONENT 100000000

/* A number as it is written. Its value is `digits` times 10 to the power `exponent`. */
typedef struct {
    VECTOR(char) digits;
    int64_t exponent;
    uint32_t radix;
    bool is_real; /* It has a fraction or an exponent. */
} Numeral;

/* Returns how many there were. */
static uint32_t take_digits(Lexer *s, Numeral *numeral)
{
    uint32_t before = numeral->digits.count;
    for (char c; escape_digit(c = lexer_peek(s, 0)) < numeral->radix || c == '_'; lexer_skip(s))
        if (c != '_')
            VECTOR_PUSH(s->c->scratch, numeral->digits, c);
    return numeral->digits.count - before;
}

/* Reads any fraction and any exponent. Returns false for an exponent with no digits. */
static bool take_real_part(Lexer *s, Numeral *numeral)
{
    if (lexer_peek(s, 0) == '.' && lexer_is_digit(lexer_peek(s, 1))) {
        lexer_skip(s);
        numeral->is_real = true;
        numeral->exponent = -(int64_t)take_digits(s, numeral);
    }
    if (!lexer_take(s, "e") && !lexer_take(s, "E"))
        return true;
    bool is_negative = !lexer_take(s, "+") && lexer_take(s, "-");
    Numeral written = {.radix = 10};
    take_digits(s, &written);
    int64_t power = 0;
    for (uint32_t i = 0; i < written.digits.count && power < LARGEST_EXPONENT; i++)
        power = power * 10 + escape_digit(written.digits.items[i]);
    numeral->is_real = true;
    numeral->exponent += is_negative ? -power : power;
    return written.digits.count > 0;
}

/* Each `set` function returns false if the number is too large. */

/* The type is the first of int, uint, long and ulong that the suffix allows and the value fits. */
static bool set_integer(CsToken *token, const Numeral *numeral, bool is_unsigned, bool is_long)
{
    uint64_t value = 0;
    token->type = CS_ULONG;
    for (uint32_t i = 0; i < numeral->digits.count; i++) {
        uint32_t digit = escape_digit(numeral->digits.items[i]);
        if (value > (UINT64_MAX - digit) / numeral->radix)
            return false;
        value = value * numeral->radix + digit;
    }
    if (!is_long && value <= UINT32_MAX)
        token->type = is_unsigned || value > INT32_MAX ? CS_UINT : CS_INT;
    else if (!is_unsigned && value <= INT64_MAX)
        token->type = CS_LONG;
    token->is_smallest_if_negated =
        !is_unsigned && (value == 1ull << 63 || (value == 1ull << 31 && !is_long));
    token->value.integer = (int64_t)value;
    return true;
}

/* The C library is given no decimal point, so the locale does not matter. A float is not read as a
 * double first, since that would round it twice. */
static bool set_real(Lexer *s, CsToken *token, const Numeral *numeral, CsKind type)
{
    size_t size = numeral->digits.count + sizeof "e-9223372036854775808";
    char *text = arena_alloc(s->c->scratch, size);
    snprintf(text, size, "%.*se%lld", (int)numeral->digits.count, numeral->digits.items,
             (long long)numeral->exponent);
    token->type = type;
    token->value.real = type == CS_FLOAT ? (double)strtof(text, NULL) : strtod(text, NULL);
    return !isinf(token->value.real);
}

/* Sets a 96-bit integer to `words * factor + addend`; or returns false if that would not fit. */
static bool multiply_add(uint32_t words[3], uint32_t factor, uint32_t addend)
{
    uint32_t result[3];
    uint64_t carry = addend;
    for (int i = 0; i < 3; i++) {
        carry += (uint64_t)words[i] * factor;
        result[i] = (uint32_t)carry;
        carry >>= 32;
    }
    if (carry == 0)
        memcpy(words, result, sizeof result);
    return carry == 0;
}

/* There are zeroes after the digits that are written. */
static uint32_t digit_at(const Numeral *numeral, int64_t index)
{
    return index < numeral->digits.count ? escape_digit(numeral->digits.items[index]) : 0;
}

/* Whether to round up a value that has the first `kept` digits. A tie goes to the even one. */
static bool rounds_up(const Numeral *numeral, int64_t kept, bool is_odd)
{
    bool is_tie = true;
    for (int64_t i = kept + 1; i < numeral->digits.count; i++)
        is_tie &= digit_at(numeral, i) == 0;
    return digit_at(numeral, kept) > 5 || (digit_at(numeral, kept) == 5 && (is_odd || !is_tie));
}

/* Keeps as many digits as fit in 96 bits and in 28 places, trailing zeroes too. */
static bool set_decimal(CsToken *token, const Numeral *numeral)
{
    int64_t count = numeral->digits.count;
    /* The number of digits before the point. An exponent of 30 overflows any value but zero, so a
     * larger one counts as 30. */
    int64_t whole = count + (numeral->exponent < 30 ? numeral->exponent : 30);
    uint32_t *words = token->decimal.words;
    token->type = CS_DECIMAL;
    token->decimal.scale = DECIMAL_PLACES;
    if (whole < -DECIMAL_PLACES)
        return true;
    int64_t kept = 0;
    while ((kept < count || kept < whole) && kept - whole < DECIMAL_PLACES &&
           multiply_add(words, 10, digit_at(numeral, kept)))
        kept++;
    if (!multiply_add(words, 1, rounds_up(numeral, kept, words[0] & 1))) {
        /* It rounds up to 2^96. That needs one digit fewer, so this is a tenth of it. */
        memcpy(words, (uint32_t[]){0x9999999a, 0x99999999, 0x19999999}, 3 * sizeof *words);
        kept--;
    }
    token->decimal.scale = (uint32_t)(kept - whole);
    return kept >= whole;
}

bool scan_number(Lexer *s)
{
    Place start = s->place;
    Numeral numeral = {.radix = lexer_take(s, "0x") || lexer_take(s, "0X")   ? 16
                                : lexer_take(s, "0b") || lexer_take(s, "0B") ? 2
                                                                             : 10};
    take_digits(s, &numeral);
    bool is_base_10 = numeral.radix == 10;
    bool is_valid = is_base_10 ? take_real_part(s, &numeral) : numeral.digits.count > 0;
    Span suffix = lexer_take_word(s);
    bool is_both = span_spells(suffix, "ul") || span_spells(suffix, "lu");
    bool is_unsigned = is_both || span_spells(suffix, "u");
    bool is_long = is_both || span_spells(suffix, "l");

    CsToken *token = lexer_add(s, CS_TOKEN_LITERAL, start, "a number");
    bool fits = true;
    if (!numeral.is_real && (suffix.length == 0 || is_unsigned || is_long))
        fits = set_integer(token, &numeral, is_unsigned, is_long);
    else if (is_base_10 && (suffix.length == 0 || span_spells(suffix, "d")))
        fits = set_real(s, token, &numeral, CS_DOUBLE);
    else if (is_base_10 && span_spells(suffix, "f"))
        fits = set_real(s, token, &numeral, CS_FLOAT);
    else if (is_base_10 && span_spells(suffix, "m"))
        fits = set_decimal(token, &numeral);
    else
        is_valid = false;
    if (!is_valid)
        return STOP(s, start, "this is not a valid number");
    return fits ||
           STOP(s, start, "this number is too large for a %s", cs_kinds[token->type].spelling);
}
