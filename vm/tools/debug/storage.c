/* storage.c: resolves the operand of `ba` to the field, static, element or header that it names. */
#include "vm/state/runtime.h"
#include "vm/tools/debug/command.h"
#include "vm/tools/debug/value.h"

static Storage header_of(const Object *object)
{
    return (Storage){object, object_header(object), sizeof(Header), NULL};
}

static Storage element_of(const Object *array, uint64_t index)
{
    size_t size = array->table->element_size;
    return (Storage){array, (const char *)array_elements(array) + index * size, size,
                     object_type(array)->element};
}

Storage storage_of_field(const Object *object, const Variable *field)
{
    if (!object)
        return (Storage){0};
    return (Storage){object, &object->fields[program_field_position(field)], sizeof(Cell),
                     field->type};
}

/* Whether the address is that of the object itself, its header, a field or an element. The object
 * itself stands for its header. */
static bool find_in_object(const Object *object, uintptr_t address, Storage *at)
{
    *at = header_of(object);
    if (address == (uintptr_t)object || address == (uintptr_t)at->address)
        return true;
    const Type *type = object_type(object);
    if (type->kind == TYPE_ARRAY) {
        uint64_t index =
            (address - (uintptr_t)array_elements(object)) / object->table->element_size;
        if (index >= (uint64_t)array_length(object))
            return false;
        *at = element_of(object, index);
        return address == (uintptr_t)at->address;
    }
    for (; type; type = type->base) {
        for (uint32_t i = 0; i < type->fields.count; i++) {
            *at = storage_of_field(object, type->fields.items[i]);
            if (address == (uintptr_t)at->address)
                return true;
        }
    }
    return false;
}

static bool find_by_address(Call *call, const Report *report, Span word, Storage *at)
{
    uintptr_t address;
    if (!call_address(call, word, &address))
        return false;
    for (size_t i = 0; i < heap_walk_count(&report->walk); i++)
        if (find_in_object(heap_walk_object(&report->walk, i), address, at))
            return true;
    buffer_printf(call->out,
                  ADDRESS
                  " is no header, field or element of an object that the program can reach.\n",
                  address);
    return false;
}

/* `word` ends in "]". */
static bool find_element(Call *call, const Report *report, Span word, Storage *at)
{
    size_t first = word.length - 1;
    while (first > 0 && word.start[first - 1] != '[')
        first--;
    uint32_t index;
    if (first < 2 || !parse_decimal((Span){word.start + first, word.length - 1 - first}, &index))
        return find_by_address(call, report, word, at);
    const Object *array = call_object(call, report, (Span){word.start, first - 1});
    if (!array)
        return false;
    array = lookup_array_in(array);
    if (object_type(array)->kind != TYPE_ARRAY || index >= array_length(array)) {
        buffer_printf(call->out, "'%.*s' names no element of an array.\n", SPAN_ARGS(word));
        return false;
    }
    *at = element_of(array, index);
    return true;
}

bool call_storage(Call *call, const Report *report, Span word, Storage *at)
{
    bool is_found;
    if (word.start[word.length - 1] == ']') {
        is_found = find_element(call, report, word, at);
    } else if (!call_variable(call, word, at) || (!at->address && value_is_object(at->type))) {
        is_found = find_by_address(call, report, word, at);
    } else {
        is_found = at->address != NULL;
        if (!is_found)
            buffer_printf(call->out,
                          "'%.*s' is not in the heap, and is no static. 'dv' shows the locals.\n",
                          SPAN_ARGS(word));
    }
    if (is_found && at->type && at->type->is_struct) {
        buffer_printf(call->out, "'%.*s' is a struct. Name one of its fields.\n", SPAN_ARGS(word));
        return false;
    }
    return is_found;
}
