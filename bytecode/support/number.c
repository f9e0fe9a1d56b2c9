/* number.c: converts numbers to and from text, in .NET's formats.
 *
 * The C library does the arithmetic. Its printf writes the decimal point of the process's locale,
 * so we take only the digits from it, and place the point ourselves.
 */
#include "bytecode/support/number.h"

#include <float.h>
#include <inttypes.h>
#include <locale.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#ifdef __APPLE__
#include <xlocale.h>
#endif

#define DIGITS "0123456789"

static bool is_digit(int c)
{
    return c >= '0' && c <= '9';
}

/* Whether the format's letter is this one, in either case. */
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

/* Writes the digits that `digits` starts with, in groups of three for "N". Then writes the decimal
 * point, if the format has any decimals. */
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

/* A positive number as the fewest significant digits that read back as the same double. */
typedef struct {
    char digits[DBL_DECIMAL_DIG + 1];
    int count;
    int exponent; /* The power of ten that the first digit stands for. */
} Decimal;

/* Writes the value with `count` digits, as "%e" does. Returns whether that reads back as it. */
static bool write_digits(char *text, size_t size, double value, int count)
{
    snprintf(text, size, "%.*e", count - 1, value);
    /* Above a power of two the doubles are twice as far apart as below it. So the next decimal up
     * may read back, although the nearest one, which is below, does not. If the last digit is a 9,
     * the next one up has fewer digits, and has been tried. */
    char *last = strchr(text, 'e') - 1;
    if (frexp(value, &(int){0}) == 0.5 && *last != '9' && strtod(text, NULL) < value)
        ++*last;
    return strtod(text, NULL) == value;
}

static Decimal shortest_decimal(double value)
{
    /* Try more and more digits. A decimal of up to DBL_DIG digits survives the trip through a
     * normal double, so starting with that many finds any shorter one too, padded with zeroes. */
    char text[48];
    int count = isnormal(value) ? DBL_DIG : 1;
    while (!write_digits(text, sizeof text, value, count) && count < DBL_DECIMAL_DIG)
        count++;

    Decimal decimal = {0};
    const char *at = text;
    for (; *at != 'e'; at++)
        if (is_digit(*at))
            decimal.digits[decimal.count++] = *at;
    while (decimal.count > 1 && decimal.digits[decimal.count - 1] == '0')
        decimal.digits[--decimal.count] = '\0';
    decimal.exponent = (int)strtol(at + 1, NULL, 10);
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
    const char *digits = decimal.digits;
    int count = decimal.count;
    int whole = decimal.exponent + 1; /* How many digits stand before the point. */
    /* From 1E+17 up, and below 0.0001, the number is written with an exponent. */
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

bool number_parse_double(const char *text, size_t length, double *value)
{
    char *copy = strndup(text, length);
    locale_t c_locale = newlocale(LC_ALL_MASK, "C", NULL); /* Its decimal point is always '.'. */
    bool is_valid = false;
    *value = 0;
    if (copy && c_locale) {
        char *end;
        *value = strtod_l(copy, &end, c_locale);
        /* strtod also takes spaces, hexadecimal, "inf", "nan" and "1.", none of which C# does. */
        const char *point = strchr(copy, '.');
        is_valid = length > 0 && end == copy + length && strspn(copy, DIGITS "+-.eE") == length &&
                   (!point || is_digit(point[1]));
    }
    if (c_locale)
        freelocale(c_locale);
    free(copy);
    return is_valid;
}
