/* number.c: printf and strtod do the arithmetic; we only arrange their digits. */
#include "bytecode/support/number.h"

#include <float.h>
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define DIGITS "0123456789"

static bool is_digit(int c)
{
    return c >= '0' && c <= '9';
}

static bool is_letter(NumberFormat format, char capital)
{
    return (format.letter & ~0x20) == capital;
}

static void add_zeroes(Buffer *out, int count)
{
    while (count-- > 0)
        buffer_add_char(out, '0');
}

bool number_parse_format(const uint16_t *units, size_t length, NumberFormat *format)
{
    if (length == 0 || units[0] == 0 || units[0] > 'z' || !strchr("DFNXdfnx", units[0]))
        return false;
    *format = (NumberFormat){(char)units[0], length > 1 ? 0 : -1};
    for (size_t i = 1; i < length; i++) {
        format->precision = format->precision * 10 + (units[i] - '0');
        if (!is_digit(units[i]) || format->precision > NUMBER_MAX_PRECISION)
            return false;
    }
    return true;
}

static int decimals_of(NumberFormat format)
{
    return format.precision < 0 ? 2 : format.precision;
}

/* Writes the digits before the point, which `digits` starts with, and then the point. */
static void add_whole_part(Buffer *out, const char *digits, NumberFormat format)
{
    for (size_t left = strspn(digits, DIGITS); left > 0; left--) {
        buffer_add_char(out, *digits++);
        if (is_letter(format, 'N') && left > 1 && left % 3 == 1)
            buffer_add_char(out, ',');
    }
    if (decimals_of(format) > 0)
        buffer_add_char(out, '.');
}

void number_format_integer(Buffer *out, int64_t value, int bits, NumberFormat format)
{
    int width = format.precision < 1 ? 1 : format.precision;
    if (is_letter(format, 'X')) {
        uint64_t pattern = bits == 32 ? (uint32_t)value : (uint64_t)value;
        buffer_printf(out, format.letter == 'X' ? "%0*" PRIX64 : "%0*" PRIx64, width, pattern);
    } else if (is_letter(format, 'D')) {
        buffer_printf(out, "%.*" PRId64, width, value);
    } else {
        char text[24];
        snprintf(text, sizeof text, "%" PRId64, value);
        buffer_add_text(out, value < 0 ? "-" : "");
        add_whole_part(out, text + (value < 0), format);
        add_zeroes(out, decimals_of(format));
    }
}

bool number_format_double(Buffer *out, double value, NumberFormat format)
{
    if (!isfinite(value)) {
        number_write_double(out, value);
        return true;
    }
    if (is_letter(format, 'D') || is_letter(format, 'X'))
        return false;
    char text[DBL_MAX_10_EXP + NUMBER_MAX_PRECISION + 16];
    int decimals = decimals_of(format);
    int length = snprintf(text, sizeof text, "%.*f", decimals, fabs(value));
    buffer_add_text(out, signbit(value) ? "-" : "");
    add_whole_part(out, text, format);
    buffer_add_text(out, text + length - decimals);
    return true;
}

/* A positive number, significand x 10^exponent. */
typedef struct {
    uint64_t significand;
    int exponent;
} Decimal;

static double decimal_value(Decimal decimal)
{
    char text[48];
    snprintf(text, sizeof text, "%" PRIu64 "e%d", decimal.significand, decimal.exponent);
    return strtod(text, NULL);
}

static Decimal round_to_digits(double value, int digits)
{
    char text[48];
    snprintf(text, sizeof text, "%.*e", digits - 1, value);
    Decimal decimal = {0};
    const char *at = text;
    for (; *at != 'e'; at++)
        if (is_digit(*at))
            decimal.significand = decimal.significand * 10 + (uint64_t)(*at - '0');
    decimal.exponent = (int)strtol(at + 1, NULL, 10) - (digits - 1);
    return decimal;
}

static Decimal shortest_decimal(double value)
{
    /* Up to DBL_DIG digits survive the trip through a normal double, so rounding to that many
     * finds any shorter form too, padded with zeroes. */
    int digits = isnormal(value) ? DBL_DIG : 1;
    Decimal decimal = round_to_digits(value, digits);
    while (digits < DBL_DECIMAL_DIG && decimal_value(decimal) != value)
        decimal = round_to_digits(value, ++digits);
    for (; decimal.significand % 10 == 0; decimal.significand /= 10)
        decimal.exponent++;
    return decimal;
}

void number_write_double(Buffer *out, double value)
{
    if (isnan(value)) {
        buffer_add_text(out, "NaN");
        return;
    }
    buffer_add_text(out, signbit(value) ? "-" : "");
    if (isinf(value) || value == 0) {
        buffer_add_text(out, value == 0 ? "0" : "Infinity");
        return;
    }

    Decimal decimal = shortest_decimal(fabs(value));
    char digits[24];
    int count = snprintf(digits, sizeof digits, "%" PRIu64, decimal.significand);
    int whole = count + decimal.exponent; /* How many digits stand before the point. */
    if (whole > DBL_DECIMAL_DIG || whole < -3) {
        buffer_printf(out, "%c%s%sE%+03d", digits[0], count > 1 ? "." : "", digits + 1, whole - 1);
    } else if (whole <= 0) {
        buffer_add_text(out, "0.");
        add_zeroes(out, -whole);
        buffer_add_text(out, digits);
    } else if (whole < count) {
        buffer_printf(out, "%.*s.%s", whole, digits, digits + whole);
    } else {
        buffer_add_text(out, digits);
        add_zeroes(out, whole - count);
    }
}

/* Moves the digits at `*at` into the buffer, and returns how many there were. */
static long take_digits(const char **at, const char *end, Buffer *digits)
{
    const char *start = *at;
    while (*at < end && is_digit(**at))
        ++*at;
    buffer_add(digits, start, (size_t)(*at - start));
    return *at - start;
}

static bool take_one_of(const char **at, const char *end, const char *choices)
{
    bool found = *at < end && **at && strchr(choices, **at);
    *at += found;
    return found;
}

bool number_parse_double(const char *text, size_t length, double *value)
{
    /* strtod's decimal point depends on the locale, so it gets "15e-1" in place of "1.5". */
    const char *at = text;
    const char *end = text + length;
    Buffer plain = {0};
    Buffer exponent = {0};
    take_one_of(&at, end, "+-");
    buffer_add(&plain, text, (size_t)(at - text));
    bool valid = take_digits(&at, end, &plain) > 0;
    long decimals = 0;
    if (take_one_of(&at, end, "."))
        valid = (decimals = take_digits(&at, end, &plain)) > 0;
    if (valid && take_one_of(&at, end, "eE")) {
        if (take_one_of(&at, end, "+-"))
            buffer_add_char(&exponent, at[-1]);
        valid = take_digits(&at, end, &exponent) > 0;
    }
    /* As a double, an exponent of any length is safe to subtract from. */
    double power = fmin(fmax(strtod(buffer_text(&exponent), NULL), -1e9), 1e9) - (double)decimals;
    buffer_printf(&plain, "e%ld", (long)power);
    *value = strtod(buffer_text(&plain), NULL);
    valid = valid && at == end && !plain.failed && !exponent.failed;
    buffer_free(&plain);
    buffer_free(&exponent);
    return valid;
}
