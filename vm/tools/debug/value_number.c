/* value_number.c: formats a number by its type in the source, which may be an alias of the type
 * that the VM keeps it in. */
#include "vm/tools/debug/value_number.h"

#include <float.h>
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "bytecode/support/number.h"
#include "vm/tools/write/disassembler.h"

#define DECIMAL_DIGITS 29 /* As many as 96 bits can need. */

/* Writes the fewest digits that read back as the same float. */
static void write_float(Buffer *out, double value)
{
    char text[32];
    int count = 1;
    do
        snprintf(text, sizeof text, "%.*g", count, value);
    while (count++ < FLT_DECIMAL_DIG && strtof(text, NULL) != value);
    number_write_double(out, strtod(text, NULL));
    buffer_add_text(out, isfinite(value) ? "f" : "");
}

/* Writes "Read | Write". Returns false, with nothing written, if some bit has no member. */
static bool write_flags(Buffer *out, const NamedNumbers *members, int64_t bits)
{
    Buffer text = {0};
    int64_t left = bits;
    for (uint32_t i = 0; i < members->count; i++) {
        int64_t member = members->items[i].number;
        if ((member & left) != 0 && (member & ~bits) == 0) {
            buffer_printf(&text, "%s%s", left == bits ? "" : " | ", members->items[i].name);
            left &= ~member;
        }
    }
    bool is_named = bits != 0 && left == 0;
    buffer_add_text(out, is_named ? buffer_text(&text) : "");
    buffer_free(&text);
    return is_named;
}

void value_write_number(Buffer *out, const Type *type, Value value)
{
    const char *member = named_numbers_find(&type->members, value.integer);
    if (member)
        buffer_add_text(out, member);
    else if (type->display == DISPLAY_FLAGS && write_flags(out, &type->members, value.integer))
        return;
    else if (type->display == DISPLAY_UNSIGNED)
        buffer_printf(out, "%" PRIu64, (uint64_t)value.integer);
    else if (type->display == DISPLAY_FLOAT)
        write_float(out, value.real);
    else if (type->underlying && type_is_integer(type)) /* A uint is no long, so it has no "L". */
        buffer_printf(out, "%" PRId64, value.integer);
    else
        literal_write(out, &(Instruction){.type = type, .integer = value.integer});
}

void value_write_decimal(Buffer *out, const Value fields[DECIMAL_FIELD_COUNT])
{
    /* Long division by 10, a 32-bit word at a time, gives the digits from the lowest up. */
    uint64_t low = (uint64_t)fields[DECIMAL_LOW].integer;
    uint32_t words[] = {(uint32_t)fields[DECIMAL_HIGH].integer, (uint32_t)(low >> 32),
                        (uint32_t)low};
    char digits[DECIMAL_DIGITS];
    for (int place = 0; place < DECIMAL_DIGITS; place++) {
        uint64_t rest = 0;
        for (int i = 0; i < 3; i++) {
            rest = rest << 32 | words[i];
            words[i] = (uint32_t)(rest / 10);
            rest %= 10;
        }
        digits[place] = (char)('0' + rest);
    }

    int64_t scale = fields[DECIMAL_SCALE].integer;
    int place = DECIMAL_DIGITS - 1;
    while (place > 0 && place > scale && digits[place] == '0')
        place--;
    buffer_add_text(out, fields[DECIMAL_IS_NEGATIVE].integer ? "-" : "");
    for (; place >= 0; place--)
        buffer_printf(out, "%c%s", digits[place], place == scale && place > 0 ? "." : "");
    buffer_add_char(out, 'm');
}
