/* number_test.c: numbers to and from text. The expected texts are those that .NET 10 prints. */
#include <math.h>

#include "bytecode/support/number.h"
#include "tests/support.h"

SUITE(number);

static NumberFormat format_of(const char *text)
{
    uint16_t units[8];
    size_t length = strlen(text);
    for (size_t i = 0; i < length; i++)
        units[i] = (uint16_t)text[i];
    NumberFormat format;
    cr_assert(number_parse_format(units, length, &format));
    return format;
}

static const char *shortest(double value)
{
    Buffer text = {0};
    number_write_double(&text, value);
    return text_kept(&text);
}

static const char *real(double value, const char *format)
{
    Buffer text = {0};
    return number_format_double(&text, value, format_of(format)) ? text_kept(&text) : "refused";
}

static const char *integer(int64_t value, int bits, const char *format)
{
    Buffer text = {0};
    number_format_integer(&text, value, bits, format_of(format));
    return text_kept(&text);
}

Test(number, a_double_has_the_fewest_digits_and_dotnets_exponents)
{
    cr_assert_str_eq(shortest(1e16), "10000000000000000");
    cr_assert_str_eq(shortest(1e17), "1E+17");
    cr_assert_str_eq(shortest(123456789012345680.0), "1.2345678901234568E+17");
    cr_assert_str_eq(shortest(123456789012345.6), "123456789012345.6");
    cr_assert_str_eq(shortest(1e-4), "0.0001");
    cr_assert_str_eq(shortest(1e-5), "1E-05");
    cr_assert_str_eq(shortest(-1.5e-7), "-1.5E-07");
    cr_assert_str_eq(shortest(5e-324), "5E-324");
}

Test(number, a_power_of_two_may_be_rounded_up_to_save_a_digit)
{
    cr_assert_str_eq(shortest(0x1p-24), "5.960464477539063E-08");
    cr_assert_str_eq(shortest(-0x1p-44), "-5.684341886080802E-14");
    cr_assert_str_eq(shortest(0x1p89), "6.189700196426902E+26");
    for (int exponent = -1074; exponent < 1024; exponent++)
        cr_assert_eq(strtod(shortest(ldexp(1, exponent)), NULL), ldexp(1, exponent));
}

Test(number, any_double_reads_back_from_its_text)
{
    uint64_t bits = 1;
    for (int i = 0; i < 20000; i++) {
        bits = bits * 6364136223846793005u + 1442695040888963407u;
        double value;
        double again;
        memcpy(&value, &bits, sizeof value);
        const char *text = shortest(value);
        if (isfinite(value))
            cr_assert(number_parse_double(text, strlen(text), &again) && again == value, "%s",
                      text);
    }
}

Test(number, only_a_decimal_number_is_read)
{
    double value;
    for (const char *const *good = WORDS("1.5", "+15e-1", ".15E+1", "001.50"); *good; good++)
        cr_assert(number_parse_double(*good, strlen(*good), &value) && value == 1.5, "%s", *good);
    for (const char *const *bad =
             WORDS("", "-", ".", "1.", "1.e1", "1e", "e1", " 1", "1 ", "1,5", "0x1", "inf", "nan");
         *bad; bad++)
        cr_assert(!number_parse_double(*bad, strlen(*bad), &value), "%s", *bad);
    cr_assert(!number_parse_double("1\0", 2, &value));
    cr_assert(number_parse_double("1e99999999999999999999", 22, &value) && isinf(value));
}

Test(number, formats_round_and_group_as_dotnets_do)
{
    cr_assert_str_eq(real(2.5, "F0"), "2");
    cr_assert_str_eq(real(0.375, "F2"), "0.38");
    cr_assert_str_eq(real(-0.001, "F"), "-0.00");
    cr_assert_str_eq(real(1234567.891, "n1"), "1,234,567.9");
    cr_assert_str_eq(real(NAN, "X"), "NaN");
    cr_assert_str_eq(real(1.5, "X"), "refused");
    cr_assert_str_eq(integer(-1234, 32, "D5"), "-01234");
    cr_assert_str_eq(integer(0, 32, "d0"), "0");
    cr_assert_str_eq(integer(-1234, 32, "x4"), "fffffb2e");
    cr_assert_str_eq(integer(-1234, 32, "F1"), "-1234.0");
    cr_assert_str_eq(integer(INT64_MIN, 64, "X"), "8000000000000000");
    cr_assert_str_eq(integer(INT64_MIN, 64, "N"), "-9,223,372,036,854,775,808.00");
}
