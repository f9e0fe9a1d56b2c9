/* native.c: calling a C host's function for a `.native` method. The arguments are copied out of the
 * heap and the result back into it, so the function never holds an object, and collections can go
 * on while it runs. */
#include "vm/services/native.h"

#include <stdlib.h>
#include <string.h>

#include "vm/inspect/value_text.h"
#include "vm/services/allocate.h"
#include "vm/services/raise.h"
#include "vm/state/runtime.h"
#include "vm/threads/safepoint.h"

const Native *native_find(const Native *list, const char *name)
{
    while (list && strcmp(list->name, name) != 0)
        list = list->next;
    return list;
}

typedef struct {
    const Native *native;
    TypeKind result_kind;
    syncvm_value *arguments;
    Buffer *strings; /* One for each argument. */

    syncvm_value result;
    bool has_failed;
    Buffer text; /* The message of a failure, or a string result. */
} Call;

static syncvm_value copy_out(TypeKind kind, Value value, Buffer *string)
{
    switch (kind) {
    case TYPE_BOOL:
        return (syncvm_value){.as_bool = value.integer};
    case TYPE_CHAR:
        return (syncvm_value){.as_char = (uint16_t)value.integer};
    case TYPE_INT:
        return (syncvm_value){.as_int = (int32_t)value.integer};
    case TYPE_STRING:
        if (value.object)
            value_text_write_string(string, value.object);
        return (syncvm_value){.as_string = value.object ? buffer_text(string) : NULL};
    default: /* A long, or a double's bits. */
        return (syncvm_value){.as_long = value.integer};
    }
}

static bool copy_back(Thread *self, const Call *call, Value *result)
{
    switch (call->result_kind) {
    case TYPE_VOID:
        return true;
    case TYPE_BOOL:
        result->integer = call->result.as_bool;
        return true;
    case TYPE_CHAR:
        result->integer = call->result.as_char;
        return true;
    case TYPE_INT:
        result->integer = call->result.as_int;
        return true;
    case TYPE_STRING:
        *result = (Value){
            .object = call->result.as_string ? allocate_string(self, span_in(&call->text)) : NULL};
        return result->object || !call->result.as_string;
    default:
        result->integer = call->result.as_long;
        return true;
    }
}

static void make_call(void *context)
{
    Call *call = context;
    const char *message =
        call->native->function(call->native->context, call->arguments, &call->result);
    call->has_failed = message != NULL;
    if (message)
        buffer_add_text(&call->text, message);
    else if (call->result_kind == TYPE_STRING && call->result.as_string)
        buffer_add_text(&call->text, call->result.as_string);
}

bool native_call(Thread *self, Value *values, const Instruction *instruction)
{
    const Method *method = instruction->method;
    uint32_t count = method->parameter_count;
    /* One spare element each, because calloc may return NULL for a size of 0. */
    Call call = {.native = native_find(runtime.options.natives, method->name),
                 .result_kind = method->result->kind,
                 .arguments = calloc(count + 1, sizeof(syncvm_value)),
                 .strings = calloc(count + 1, sizeof(Buffer))};
    bool has_memory = call.arguments && call.strings;
    for (uint32_t i = 0; has_memory && i < count; i++) {
        call.arguments[i] =
            copy_out(method->locals.items[i]->type->kind, values[i], &call.strings[i]);
        has_memory = !call.strings[i].failed;
    }
    if (has_memory)
        thread_call_out(self, make_call, &call);

    bool went_well;
    if (!has_memory || call.text.failed)
        went_well = allocate_throw_out_of_memory(self);
    else if (call.has_failed)
        went_well = exception_raise_with_message(self, EXCEPTION_INVALID_OPERATION, "%s",
                                                 buffer_text(&call.text));
    else
        went_well = copy_back(self, &call, values);

    for (uint32_t i = 0; call.strings && i < count; i++)
        buffer_free(&call.strings[i]);
    free(call.strings);
    free(call.arguments);
    buffer_free(&call.text);
    return went_well;
}
