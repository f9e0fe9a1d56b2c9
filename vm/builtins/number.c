/* number.c: the builtins for floating-point numbers: their bits, their digits and the functions of
 * libm. The VM has no `float`, so C# keeps one in a double, and passes `is_single` as the last
 * argument where that changes the result. builtin.h says how a builtin is called. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "vm/builtins/builtin.h"
#include "vm/inspect/value_text.h"
#include "vm/services/allocate.h"
#include "vm/services/services.h"

/* No double has more significant decimal digits than this. */
#define MAX_EXACT_DIGITS 767

typedef union {
    float real;
    int32_t bits;
} Single;

DEFINE_BUILTIN(round_to_single, real, (float)values[0].real)

/* A Value is a union, so a double's bits are already its `integer`. */
DEFINE_BUILTIN(to_bits, integer,
               values[1].integer ? (Single){.real = (float)values[0].real}.bits : values[0].integer)
DEFINE_BUILTIN(from_bits, real,
               values[1].integer ? (Single){.bits = (int32_t)values[0].integer}.real
                                 : values[0].real)

/* Writes every significant digit of a positive number, and then the power of ten that the first
 * stands for: 0.125 gives "125e-1". The decimal point is left out, as it depends on the locale. */
static bool exact_digits(Thread *self, Value *values)
{
    char printed[MAX_EXACT_DIGITS + 32];
    double real = isfinite(values[0].real) ? fabs(values[0].real) : 0;
    snprintf(printed, sizeof printed, "%.*e", MAX_EXACT_DIGITS - 1, real);
    const char *exponent = strrchr(printed, 'e');
    const char *fraction = exponent - (MAX_EXACT_DIGITS - 1);
    int count = MAX_EXACT_DIGITS - 1;
    while (count > 0 && fraction[count - 1] == '0')
        count--;
    Buffer text = {0};
    buffer_printf(&text, "%c%.*s%s", printed[0], count, fraction, exponent);
    return service_return_object(values, allocate_string_from(self, &text));
}

/* Reads text such as "125e-3", with no decimal point. To use ParseDouble would round twice. */
static bool parse_single(Thread *self, Value *values)
{
    (void)self;
    Buffer text = {0};
    value_text_write_string(&text, values[0].object);
    values[0].real = strtof(buffer_text(&text), NULL);
    buffer_free(&text);
    return true;
}

/* Each function of libm has a twin for floats, whose name ends in f. */
/* clang-format off */
#define UNARY(X)                                                                               \
    X(Floor, floor) X(Ceiling, ceil) X(Truncate, trunc) X(RoundToEven, rint) X(Cbrt, cbrt)     \
    X(Exp, exp) X(Log, log) X(Log2, log2) X(Log10, log10) X(Sin, sin) X(Cos, cos) X(Tan, tan)  \
    X(Asin, asin) X(Acos, acos) X(Atan, atan) X(Sinh, sinh) X(Cosh, cosh) X(Tanh, tanh)        \
    X(Asinh, asinh) X(Acosh, acosh) X(Atanh, atanh) X(RoundAwayFromZero, round)
#define BINARY(X) X(Pow, pow) X(Atan2, atan2) X(Remainder, remainder)
/* clang-format on */

#define DEFINE_UNARY(name, c)      \
    DEFINE_BUILTIN(call_##c, real, \
                   values[1].integer ? c##f((float)values[0].real) : c(values[0].real))
#define DEFINE_BINARY(name, c)                                                            \
    DEFINE_BUILTIN(call_##c, real,                                                        \
                   values[2].integer ? c##f((float)values[0].real, (float)values[1].real) \
                                     : c(values[0].real, values[1].real))
UNARY(DEFINE_UNARY)
BINARY(DEFINE_BINARY)

#define UNARY_ROW(name, c)  {#name, "double(double,bool)", call_##c, 0, EFFECT_NONE},
#define BINARY_ROW(name, c) {#name, "double(double,double,bool)", call_##c, 0, EFFECT_NONE},

const Builtin number_builtins[] = {
    /* name, signature, function, how many leading arguments must not be null, effect */
    {"RoundToSingle", "double(double)", round_to_single, 0, EFFECT_NONE},
    {"ToBits", "long(double,bool)", to_bits, 0, EFFECT_NONE},
    {"FromBits", "double(long,bool)", from_bits, 0, EFFECT_NONE},
    {"ExactDigits", "string(double)", exact_digits, 0, EFFECT_NONE},
    {"ParseSingle", "double(string)", parse_single, 1, EFFECT_NONE},
    UNARY(UNARY_ROW) BINARY(BINARY_ROW){0},
};
