/* text.c: the builtins that read strings and boxed values, that format and parse numbers, and that
 * give type names and exception messages as text. builtin.h says how a builtin is called. */
#include <math.h>

#include "vm/builtins/builtin.h"
#include "vm/inspect/value_text.h"
#include "vm/services/allocate.h"
#include "vm/services/raise.h"
#include "vm/services/services.h"
#include "vm/state/runtime.h"

static const uint16_t *units_of(const Object *string)
{
    return array_elements(string);
}

static size_t bytes_of(const Object *string)
{
    return (size_t)array_length(string) * sizeof(uint16_t);
}

DEFINE_BUILTIN(length, integer, array_length(values[0].object))

static bool char_at(Thread *self, Value *values)
{
    if (!array_has_index(values[0].object, values[1].integer))
        return exception_raise_bad_index(self, values[0].object, values[1].integer);
    values[0].integer = units_of(values[0].object)[values[1].integer];
    return true;
}

/* Throws unless the range lies within the string or char[]. The two have the same layout. */
static bool check_range(Thread *self, const Object *whole, int64_t start, int64_t count)
{
    return array_has_range(whole, start, count) ||
           exception_raise_with_message(self, EXCEPTION_ARGUMENT_OUT_OF_RANGE,
                                        "The substring does not lie within the string.");
}

/* Makes a string from part of a string or of a char[]. */
static bool substring(Thread *self, Value *values)
{
    const Object *whole = values[0].object;
    int64_t start = values[1].integer;
    int64_t count = values[2].integer;
    if (!check_range(self, whole, start, count))
        return false;
    Object *part = allocate_array(self, module_builtin(runtime.program.module, TYPE_STRING), count);
    if (part)
        memcpy(array_elements(part), units_of(whole) + start, bytes_of(part));
    return service_return_object(values, part);
}

/* Copies a whole string into a char[], from an index on. */
static bool copy_chars(Thread *self, Value *values)
{
    const Object *string = values[0].object;
    uint16_t *target = array_elements(values[1].object);
    if (!check_range(self, values[1].object, values[2].integer, array_length(string)))
        return false;
    memcpy(target + values[2].integer, units_of(string), bytes_of(string));
    return true;
}

/* For string.Intern: the module's literal with the same text, or null. */
static bool find_literal(Thread *self, Value *values)
{
    (void)self;
    const Program *program = &runtime.program;
    const Object *string = values[0].object;
    const Literal *literal =
        module_find_literal(program->module, units_of(string), (uint32_t)array_length(string));
    values[0] = (Value){.object = literal ? program->literals.items[literal->index] : NULL};
    return true;
}

/* The bits of a boxed value, adjusted so that equal values have equal bits. Double.Equals takes
 * every NaN as equal, and 0 as equal to -0; adding 0.0 turns -0 into 0. */
static int64_t comparable_bits(const Object *box)
{
    Value value = cell_load(&box->fields[0]);
    if (object_type(box)->kind == TYPE_DOUBLE)
        value.real = isnan(value.real) ? NAN : value.real + 0.0;
    return value.integer;
}

static bool have_same_value(const Object *a, const Object *b)
{
    if (!a || !b || a->table != b->table)
        return false;
    if (object_type(a)->kind == TYPE_STRING)
        return bytes_of(a) == bytes_of(b) && memcmp(units_of(a), units_of(b), bytes_of(a)) == 0;
    return type_is_value(object_type(a)) && comparable_bits(a) == comparable_bits(b);
}

DEFINE_BUILTIN(equals, integer,
               values[0].object == values[1].object ||
                   have_same_value(values[0].object, values[1].object))

DEFINE_BUILTIN(is_value, integer,
               object_type(values[0].object)->kind == TYPE_STRING ||
                   type_is_value(object_type(values[0].object)))

/* GetHashCode for a string or a box. As in .NET, the hash of an int is the int itself. A string
 * gets a polynomial hash, whose multiplier is just a large prime. */
static bool value_hash(Thread *self, Value *values)
{
    (void)self;
    const Object *object = values[0].object;
    const Type *type = object_type(object);
    uint64_t hash = type_is_value(type) ? (uint64_t)comparable_bits(object) : 0;
    for (int64_t i = 0; type->kind == TYPE_STRING && i < array_length(object); i++)
        hash = hash * 1000003 + units_of(object)[i];
    values[0].integer = (int32_t)(type->kind == TYPE_INT ? hash : hash ^ (hash >> 32));
    return true;
}

static bool format(Thread *self, Value *values)
{
    const Type *type = object_type(values[0].object);
    const Object *text = values[1].object;
    NumberFormat parsed;
    if (!type_is_number(type) ||
        !number_parse_format(units_of(text), (size_t)array_length(text), &parsed))
        return exception_raise_with_message(self, EXCEPTION_NOT_SUPPORTED,
                                            "syncvm formats numbers only with D, F, N and X.");
    return service_format(self, values, type->kind, cell_load(&values[0].object->fields[0]),
                          parsed);
}

static bool parse_double(Thread *self, Value *values)
{
    Buffer text = {0};
    value_text_write_string(&text, values[0].object);
    double real;
    bool is_number = number_parse_double(buffer_text(&text), text.length, &real);
    buffer_free(&text);
    if (!is_number)
        return exception_raise_with_message(self, EXCEPTION_FORMAT, "The text is not a number.");
    values[0].real = real;
    return true;
}

static bool full_type_name(Thread *self, Value *values)
{
    TypeName name = type_clr_full_name(object_type(values[0].object));
    return service_return_object(values, allocate_string(self, span_of(name.text)));
}

static bool message(Thread *self, Value *values)
{
    Buffer text = {0};
    value_text_write_message(&text, values[0].object);
    return service_return_object(values, allocate_string_from(self, &text));
}

static bool stack_trace(Thread *self, Value *values)
{
    Buffer text = {0};
    value_text_write_trace(&text, values[0].object);
    return service_return_object(values, allocate_string_from(self, &text));
}

const Builtin text_builtins[] = {
    /* name, signature, function, how many leading arguments must not be null, effect */
    {"Length", "int(string)", length, 1, EFFECT_NONE},
    {"CharAt", "char(string,int)", char_at, 1, EFFECT_NONE},
    {"Substring", "string(string,int,int)", substring, 1, EFFECT_NONE},
    {"NewString", "string(char[],int,int)", substring, 1, EFFECT_NONE},
    {"CopyChars", "void(string,char[],int)", copy_chars, 2, EFFECT_NONE},
    {"FindLiteral", "string(string)", find_literal, 1, EFFECT_NONE},
    {"AreEqual", "bool(object,object)", equals, 0, EFFECT_NONE},
    {"IsValue", "bool(object)", is_value, 1, EFFECT_NONE},
    {"ValueHash", "int(object)", value_hash, 1, EFFECT_NONE},
    {"Format", "string(object,string)", format, 2, EFFECT_NONE},
    {"ParseDouble", "double(string)", parse_double, 1, EFFECT_NONE},
    {"FullTypeName", "string(object)", full_type_name, 1, EFFECT_NONE},
    {"Message", "string(Exception)", message, 1, EFFECT_NONE},
    {"StackTrace", "string(Exception)", stack_trace, 1, EFFECT_NONE},
    {0},
};
