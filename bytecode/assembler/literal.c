/* literal.c: parsing the operand of `ldc` into a type and a value. Numbers and escapes are spelled
 * as in C#. */
#include <math.h>

#include "bytecode/assembler/parts.h"
#include "bytecode/support/escape.h"
#include "bytecode/support/number.h"
#include "bytecode/support/unicode.h"

static bool parse_quoted(Module *module, Arena *scratch, Token token, Instruction *instruction,
                         Diagnostic *error)
{
    const char *at = token.text.start + 1;
    const char *end = token.text.start + token.text.length - 1;
    uint16_t *units = ARENA_ARRAY(scratch, uint16_t, token.text.length);
    size_t length = 0;
    Place place = {token.place.line, .column = token.place.column + 1};
    while (at < end) {
        const char *start = at;
        uint32_t character = utf8_next(&at, end);
        if (character == '\\')
            character = escape_parse(&at, end);
        if (character == UNICODE_INVALID)
            return FAIL(error, place, "invalid escape '%.*s'; a backslash itself is written \\\\",
                        (int)(at - start), start);
        length += utf16_encode(character, units + length);
        place.column += *start == '\\' ? (uint32_t)(at - start) : 1;
    }

    if (token.kind == TOKEN_STRING) {
        instruction->type = module_builtin(module, TYPE_STRING);
        instruction->literal = module_literal(module, units, (uint32_t)length);
        return true;
    }
    if (length != 1)
        return FAIL(error, token.place,
                    "a char literal holds exactly one UTF-16 character; a string takes \"quotes\"");
    instruction->type = module_builtin(module, TYPE_CHAR);
    instruction->integer = units[0];
    return true;
}

typedef struct {
    bool is_negative, is_hex, is_long, overflowed;
    uint64_t magnitude;
} IntegerText;

/* Returns false if the text is not an integer. `| 0x20` puts a letter in lower case. */
static bool scan_integer(Span text, IntegerText *integer)
{
    const char *at = text.start;
    const char *end = at + text.length;
    *integer = (IntegerText){.is_negative = *at == '-', .is_long = (end[-1] | 0x20) == 'l'};
    at += *at == '-' || *at == '+';
    end -= integer->is_long;
    integer->is_hex = end - at > 2 && at[0] == '0' && (at[1] | 0x20) == 'x';
    at += integer->is_hex ? 2 : 0;

    uint32_t radix = integer->is_hex ? 16 : 10;
    bool has_digits = at < end;
    for (; at < end && escape_digit(*at) < radix; at++) {
        integer->overflowed |= integer->magnitude > (UINT64_MAX - escape_digit(*at)) / radix;
        integer->magnitude = integer->magnitude * radix + escape_digit(*at);
    }
    return has_digits && at == end;
}

static bool set_integer(const Module *module, Token token, IntegerText integer,
                        Instruction *instruction, Diagnostic *error)
{
    uint64_t largest = integer.is_long ? INT64_MAX : INT32_MAX;
    if (integer.is_negative)
        largest += 1;
    else if (integer.is_hex)
        largest = 2 * largest + 1; /* Hex gives the bits, so it may set the sign bit. */
    if (integer.overflowed || integer.magnitude > largest)
        return FAIL(error, token.place, "%.*s is out of range for %s", SPAN_ARGS(token.text),
                    integer.is_long ? "a long" : "an int; a long is written with an L after it");

    uint64_t bits = integer.is_negative ? 0 - integer.magnitude : integer.magnitude;
    instruction->type = module_builtin(module, integer.is_long ? TYPE_LONG : TYPE_INT);
    instruction->integer = integer.is_long ? (int64_t)bits : (int32_t)bits;
    return true;
}

bool assemble_literal(const Assembler *a, Token token, Instruction *instruction)
{
    Module *module = a->module;
    Diagnostic *error = a->error;
    if (token.kind == TOKEN_STRING || token.kind == TOKEN_CHAR)
        return parse_quoted(module, a->scratch, token, instruction, error);

    Span text = token.text;
    IntegerText integer;
    if (scan_integer(text, &integer))
        return set_integer(module, token, integer, instruction, error);
    if (span_spells(text, "true") || span_spells(text, "false")) {
        instruction->type = module_builtin(module, TYPE_BOOL);
        instruction->integer = span_spells(text, "true");
        return true;
    }

    instruction->type = module_builtin(module, TYPE_DOUBLE);
    if (span_equals(text, "NaN"))
        instruction->real = NAN;
    else if (span_equals(text, "Infinity") || span_equals(text, "-Infinity"))
        instruction->real = *text.start == '-' ? -INFINITY : INFINITY;
    else if (!number_parse_double(text.start, text.length, &instruction->real))
        return FAIL(error, token.place, "'%.*s' is not a literal; %s", SPAN_ARGS(text),
                    span_spells(text, "null") ? "use 'ldnull'"
                                              : "try 42, 42L, 0x2A, 1.5, true, 'c' or \"text\"");
    else if (isinf(instruction->real))
        return FAIL(error, token.place, "%.*s is out of range for a double", SPAN_ARGS(text));
    return true;
}
