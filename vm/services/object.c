/* object.c: the services that involve no other thread: making objects, casts, text, `throw` and
 * `assert`. A service is an instruction written as a C function; see services.h. Values carry no
 * types, so these read them from `instruction->stack`, the verifier's record of the top operand. */
#include <string.h>

#include "bytecode/support/unicode.h"
#include "vm/inspect/frame.h"
#include "vm/inspect/value_text.h"
#include "vm/services/allocate.h"
#include "vm/services/exception.h"
#include "vm/services/native.h"
#include "vm/services/raise.h"
#include "vm/services/services.h"
#include "vm/state/runtime.h"
#include "vm/threads/output.h"

static bool do_newobj(Thread *self, Value *values, const Instruction *instruction)
{
    return service_return_object(values, allocate_object(self, instruction->type));
}

static bool do_newarr(Thread *self, Value *values, const Instruction *instruction)
{
    if (values[0].integer < 0)
        return exception_raise_with_message(
            self, EXCEPTION_OVERFLOW, "An array cannot have length %d.", (int)values[0].integer);
    return service_return_object(values,
                                 allocate_array(self, instruction->type->array, values[0].integer));
}

static bool do_box(Thread *self, Value *values, const Instruction *instruction)
{
    Object *box = allocate_object(self, instruction->stack->type);
    if (box)
        cell_store(&box->fields[0], values[0]);
    return service_return_object(values, box);
}

static bool refuse_cast(Thread *self, const Object *object, const Type *wanted)
{
    return exception_raise_with_message(
        self, EXCEPTION_INVALID_CAST, "An object of type %s cannot be cast to %s.",
        value_text_type_name(object_type(object)).text, value_text_type_name(wanted).text);
}

static bool do_unbox(Thread *self, Value *values, const Instruction *instruction)
{
    const Object *box = values[0].object;
    if (!box)
        return exception_raise(self, EXCEPTION_NULL_REFERENCE);
    if (object_type(box) != type_without_alias(instruction->type))
        return refuse_cast(self, box, instruction->type);
    values[0] = cell_load(&box->fields[0]);
    return true;
}

static bool do_isbox(Thread *self, Value *values, const Instruction *instruction)
{
    (void)self;
    values[0].integer =
        values[0].object && object_type(values[0].object) == type_without_alias(instruction->type);
    return true;
}

static bool do_cast(Thread *self, Value *values, const Instruction *instruction)
{
    const Object *object = values[0].object;
    if (!object)
        return true;
    if (type_object_fits(object_type(object), instruction->type)) {
        atomic_store_explicit(&((MethodTable *)object->table)->last_cast, instruction->type,
                              memory_order_relaxed);
        return true;
    }
    if (instruction->opcode == OP_CASTCLASS)
        return refuse_cast(self, object, instruction->type);
    values[0] = (Value){.object = NULL};
    return true;
}

static const Type *string_type(void)
{
    return module_builtin(runtime.program.module, TYPE_STRING);
}

static Object *to_string(Thread *self, const Type *type, Value value)
{
    value_unbox(&type, &value);
    if (type->kind == TYPE_STRING && value.object)
        return value.object;
    /* Copied directly, since UTF-8 cannot hold half of a surrogate pair. */
    if (type->kind == TYPE_CHAR) {
        Object *string = allocate_array(self, string_type(), 1);
        if (string)
            *(uint16_t *)array_elements(string) = (uint16_t)value.integer;
        return string;
    }
    Buffer text = {0};
    value_text_write(&text, type, value);
    return allocate_string_from(self, &text);
}

static Object *concatenate(Thread *self, Object *left, Object *right)
{
    size_t left_length = (size_t)array_length(left);
    size_t right_length = (size_t)array_length(right);
    if (left_length == 0 || right_length == 0) /* As in .NET, this makes no new object. */
        return left_length ? left : right;

    Object *joined = allocate_array(self, string_type(), (int64_t)(left_length + right_length));
    if (joined) {
        uint16_t *units = array_elements(joined);
        memcpy(units, array_elements(left), left_length * sizeof *units);
        memcpy(units + left_length, array_elements(right), right_length * sizeof *units);
    }
    return joined;
}

static bool do_concat(Thread *self, Value *values, const Instruction *instruction)
{
    Object **parts = self->temporaries;
    parts[0] = to_string(self, instruction->stack->below->type, values[0]);
    parts[1] = parts[0] ? to_string(self, instruction->stack->type, values[1]) : NULL;
    Object *joined = parts[1] ? concatenate(self, parts[0], parts[1]) : NULL;
    parts[0] = parts[1] = NULL;
    return service_return_object(values, joined);
}

bool service_format(Thread *self, Value *result, TypeKind kind, Value number, NumberFormat format)
{
    Buffer text = {0};
    if (kind != TYPE_DOUBLE)
        number_format_integer(&text, number.integer, kind == TYPE_INT ? 32 : 64, format);
    else if (!number_format_double(&text, number.real, format))
        return exception_raise_with_message(self, EXCEPTION_FORMAT,
                                            "The format '%c' is for integers, not for a double.",
                                            format.letter);
    return service_return_object(result, allocate_string_from(self, &text));
}

static bool do_format(Thread *self, Value *values, const Instruction *instruction)
{
    NumberFormat format;
    number_parse_format(instruction->literal->units, instruction->literal->length, &format);
    return service_format(self, values, instruction->stack->type->kind, values[0], format);
}

static bool do_typename(Thread *self, Value *values, const Instruction *instruction)
{
    (void)instruction;
    if (!values[0].object)
        return exception_raise(self, EXCEPTION_NULL_REFERENCE);
    TypeName name = type_clr_name(object_type(values[0].object));
    return service_return_object(values, allocate_string(self, span_of(name.text)));
}

static bool do_print(Thread *self, Value *values, const Instruction *instruction)
{
    Buffer line = {0};
    value_text_write(&line, instruction->stack->type, values[0]);
    buffer_add_char(&line, '\n');
    if (!line.failed)
        return runtime_print(self, STREAM_OUTPUT, &line);
    buffer_free(&line);
    return allocate_throw_out_of_memory(self);
}

static bool do_throw(Thread *self, Value *values, const Instruction *instruction)
{
    if (!values[0].object)
        return exception_raise(self, EXCEPTION_NULL_REFERENCE);
    return instruction->opcode == OP_RETHROW ? exception_rethrow(self, values[0].object)
                                             : exception_throw(self, values[0].object);
}

/* A .catch is run as an instruction only at the end of its .filter. */
static bool do_end_filter(Thread *self, Value *values, const Instruction *instruction)
{
    (void)instruction;
    return exception_end_filter(self, values[0].integer);
}

bool service_fail_assertion(Thread *self, const uint16_t *message, size_t length)
{
    Buffer report = {0};
    buffer_printf(&report, "Assertion failed in thread %u.%s", self->sync.id, length ? " " : "");
    utf8_add_utf16(&report, message, length);
    buffer_add_char(&report, '\n');
    frame_write_stack(&report, self);
    runtime_report_failure(self, &report);
    return false;
}

static bool do_assert(Thread *self, Value *values, const Instruction *instruction)
{
    const Literal *message = instruction->literal;
    return values[0].integer || service_fail_assertion(self, message ? message->units : NULL,
                                                       message ? message->length : 0);
}

Service *const object_services[OPCODE_COUNT] = {
    [OP_NEWOBJ] = do_newobj,    [OP_NEWARR] = do_newarr,  [OP_BOX] = do_box,
    [OP_UNBOX] = do_unbox,      [OP_CASTCLASS] = do_cast, [OP_ISINST] = do_cast,
    [OP_CONCAT] = do_concat,    [OP_FORMAT] = do_format,  [OP_TYPENAME] = do_typename,
    [OP_PRINT] = do_print,      [OP_THROW] = do_throw,    [OP_ASSERT] = do_assert,
    [OP_CALL] = native_call,    [OP_RETHROW] = do_throw,  [OP_ISBOX] = do_isbox,
    [OP_CATCH] = do_end_filter,
};
