/* lookup.c: resolves a command's operands to threads, methods, variables and addresses. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "vm/inspect/thread_static.h"
#include "vm/state/runtime.h"
#include "vm/state/thread_list.h"
#include "vm/tools/debug/heap_command.h"
#include "vm/tools/debug/value.h"

Thread *call_thread(Call *call)
{
    Thread *thread = thread_list_find(call->debugger->current);
    if (!thread)
        buffer_add_text(call->out,
                        "The current thread has ended. '~' lists those that there are.\n");
    return thread;
}

DeclaredName declared_name(const char *name)
{
    DeclaredName declared;
    Span written = name_as_written(name);
    size_t length = 0;
    int depth = 0;
    for (size_t i = 0; i < written.length && length < NAME_MAX_BYTES; i++) {
        depth += name[i] == '<';
        if (depth == 0)
            declared.text[length++] = name[i];
        depth -= name[i] == '>';
    }
    declared.text[length] = '\0';
    return declared;
}

static bool has_last_parts(Span name, Span parts)
{
    size_t extra = name.length - parts.length;
    return parts.length <= name.length &&
           memcmp(name.start + extra, parts.start, parts.length) == 0 &&
           (extra == 0 || name.start[extra - 1] == '.');
}

/* Whether the user's text is the whole name or its last parts, as "gate" and "Bank.gate" are for
 * "Shop.Bank.gate". Type arguments may be left out, and so may a suffix such as "$2". */
static bool matches_name(const char *name, Span typed)
{
    return span_equals(typed, name) || has_last_parts(name_as_written(name), typed) ||
           has_last_parts(span_of(declared_name(name).text), typed);
}

/* Methods */

/* Of the methods that match a name, only those of the highest rank are meant. */
static int rank_of(const Method *method, Span typed)
{
    if (!matches_name(method->name, typed))
        return 0;
    if (span_equals(typed, declared_name(method->name).text))
        return 3; /* The whole name was typed. */
    return method_is_library(method) || method_is_of_interface(method) ? 1 : 2;
}

/* If the methods are not all of one name, lists their names and returns true. */
static bool write_ambiguity(Buffer *out, const FoundMethods *found)
{
    Buffer names = {0};
    size_t count = 0;
    for (size_t i = 0; i < found->count; i++) {
        char entry[sizeof(DeclaredName) + 2];
        snprintf(entry, sizeof entry, " %s,", declared_name(found->items[i]->name).text);
        if (!strstr(buffer_text(&names), entry)) {
            buffer_add_text(&names, entry);
            count++;
        }
    }
    if (count > 1)
        buffer_printf(out, "That could be any of these:%.*s.\n", (int)names.length - 1,
                      buffer_text(&names));
    buffer_free(&names);
    return count > 1;
}

FoundMethods call_methods(Call *call, Span name)
{
    const Module *module = runtime.program.module;
    FoundMethods found = {0};
    int best = 1;
    for (uint32_t i = 0; i < module->methods.count; i++) {
        int rank = rank_of(module->methods.items[i], name);
        if (rank > best)
            MALLOC_VECTOR_CLEAR(found);
        if (rank >= best) {
            best = rank;
            call->out->failed |= !MALLOC_VECTOR_PUSH(found, module->methods.items[i]);
        }
    }
    Diagnostic error;
    if (found.count == 0 && !module_find_method(module, (Name){.text = name}, &error))
        buffer_printf(call->out, "%s\n", error.message);
    if (write_ambiguity(call->out, &found))
        MALLOC_VECTOR_CLEAR(found);
    return found;
}

/* Variables */

/* A variable's value, and its declaration, which has the names of a tuple's elements. */
typedef struct {
    TypedValue held;
    const Variable *variable;
    Storage storage; /* Without an address for a local, unless a closure has captured it. */
} Found;

/* A variable that a closure captures refers to a cell object, and its value is in that. */
static Storage storage_in_cell(const Type *cell_type, Value cell)
{
    return storage_of_field(cell.object, cell_type->fields.items[0]);
}

static Found found_in_field(const Object *object, const Variable *field)
{
    Storage at = storage_of_field(object, field);
    if (object && field->type->is_cell)
        at = storage_in_cell(field->type, cell_load(at.address));
    return (Found){value_of_field(object, field), field, at};
}

static const Variable *find_field(const Found *owner, Span name)
{
    const Object *object = owner->held.value.object;
    for (const Type *type = object ? object_type(object) : owner->held.type; type;
         type = type->base) {
        for (uint32_t i = 0; i < type->fields.count; i++) {
            const char *element = type->display == DISPLAY_TUPLE
                                      ? named_numbers_find(&owner->variable->tuple_names, i)
                                      : NULL;
            if (matches_name(type->fields.items[i]->name, name) ||
                (element && span_equals(name, element)))
                return type->fields.items[i];
        }
    }
    return NULL;
}

static bool read_field(Found owner, Span name, Found *found)
{
    const Variable *field = find_field(&owner, name);
    if (field)
        *found = found_in_field(owner.held.value.object, field);
    return field != NULL;
}

/* Looks among the frame's locals, and then among the fields of `this`. A C# method may have several
 * locals of one name, in different blocks. The best guess is the first that is not null or 0. */
static bool find_in_frame(const Frame *frame, Span name, Found *found)
{
    const Variables *locals = &op_function(frame->op)->method->locals;
    bool is_found = false;
    Found self = {0};
    for (uint32_t i = 0; i < locals->count; i++) {
        Found local = {value_of_local(frame, i), .variable = locals->items[i]};
        if (local.variable->type->is_cell)
            local.storage = storage_in_cell(local.variable->type, frame->slots[i]);
        if (matches_name(local.variable->name, name) && (!is_found || !found->held.value.object)) {
            *found = local;
            is_found = true;
        }
        if (strcmp(local.variable->name, "this") == 0 && type_is_reference(local.held.type))
            self = local;
    }
    return is_found || (self.held.value.object && read_field(self, name, found));
}

/* Searches from the innermost frame out, in either the class library's frames or the program's. */
static bool find_local(const Thread *thread, Span name, bool is_in_library, Found *found)
{
    for (Frame frame = frame_innermost(thread); frame_exists(&frame); frame_to_caller(&frame))
        if (method_is_library(op_function(frame.op)->method) == is_in_library &&
            find_in_frame(&frame, name, found))
            return true;
    return false;
}

static bool find_static(Span name, Found *found)
{
    const Module *module = runtime.program.module;
    const Variable *variable = module_find_static(module, (Name){.text = name}, NULL);
    for (uint32_t i = 0; !variable && i < module->statics.count; i++)
        if (matches_name(module->statics.items[i]->name, name))
            variable = module->statics.items[i];
    if (!variable)
        return false;
    const Cell *cell = runtime.program.statics.items[variable->index];
    *found = (Found){
        {variable->type, cell_load(cell)}, variable, {NULL, cell, sizeof *cell, variable->type}};
    return true;
}

/* Thread.statics is the library's record of the thread, and one of its fields starts the list. */
static const Object *first_thread_static(const Thread *thread)
{
    const Variables *fields = thread->statics ? &object_type(thread->statics)->fields : NULL;
    for (uint32_t i = 0; fields && i < fields->count; i++) {
        TypedValue held = value_of_field(thread->statics, fields->items[i]);
        if (type_is_reference(held.type) && thread_static_is_valid(held.value.object))
            return held.value.object;
    }
    return NULL;
}

/* Finds the thread's own copy of a [ThreadStatic] field. Until it has one, the static itself has
 * the value that the thread would see. */
static bool find_thread_static(const Thread *thread, Span name, Found *found)
{
    const Object *copy = first_thread_static(thread);
    bool is_found = false;
    /* There are no more copies than statics, unless bytecode has linked them in a cycle. */
    for (uint32_t left = runtime.program.module->statics.count;
         left > 0 && !is_found && thread_static_is_valid(copy); left--) {
        Buffer own = {0};
        thread_static_write_name(&own, copy, true);
        for (size_t i = 0; i < own.length; i++)
            if (own.bytes[i] == '+') /* .NET's mark for a nested class. */
                own.bytes[i] = '.';
        const Variable *field = object_type(copy)->fields.items[0];
        is_found = matches_name(buffer_text(&own), name);
        if (is_found)
            *found = found_in_field(copy, field);
        buffer_free(&own);
        copy = cell_load(&copy->fields[THREAD_STATIC_NEXT]).object;
    }
    return is_found;
}

/* Looks in this order: the current thread's locals, the statics, other threads' locals, and last
 * the locals of the class library's methods on the current thread. */
static bool find_variable(const Call *call, Span name, Found *found)
{
    const Thread *current = thread_list_find(call->debugger->current);
    if (current &&
        (find_local(current, name, false, found) || find_thread_static(current, name, found)))
        return true;
    if (find_static(name, found))
        return true;
    for (uint32_t i = 0; i < thread_list_count(); i++)
        if (find_local(thread_list_at(i), name, false, found))
            return true;
    return current && find_local(current, name, true, found);
}

/* Takes a variable's name off the front of the path, and reads that variable. A static's name may
 * have dots in it, so this tries "a", then "a.b", and so on. */
static bool take_variable(const Call *call, Span *path, Found *found)
{
    Span name = span_take_until(path, ".[");
    while (!find_variable(call, name, found)) {
        if (!span_take_char(path, '.'))
            return false;
        name.length += 1 + span_take_until(path, ".[").length;
    }
    return true;
}

const Object *lookup_array_in(const Object *object)
{
    const Object *array = NULL;
    for (const Type *type = object_type(object); type; type = type->base) {
        for (uint32_t i = 0; i < type->fields.count; i++) {
            if (type->fields.items[i]->type->kind != TYPE_ARRAY)
                continue;
            if (array)
                return object;
            array = value_of_field(object, type->fields.items[i]).value.object;
        }
    }
    return array ? array : object;
}

/* Takes one ".field" or "[index]" off the path, and follows it from the object in `*at`. Returns
 * NULL on success, or else a phrase that says what is wrong with the path. */
static const char *follow_step(Span *path, Found *at)
{
    const Object *object = at->held.value.object;
    if (!object && !at->held.type->is_struct)
        return "passes through null";
    if (span_take_char(path, '.'))
        return read_field(*at, span_take_until(path, ".["), at)
                   ? NULL
                   : "names a field that the object does not have";
    object = object ? lookup_array_in(object) : NULL;
    const Type *type = object ? object_type(object) : at->held.type;
    uint32_t index;
    if (!span_take_char(path, '[') || !parse_decimal(span_take_until(path, "]"), &index) ||
        !span_take_char(path, ']'))
        return "is not a name";
    if (!object || type->kind != TYPE_ARRAY || !type_is_reference(type->element) ||
        index >= array_length(object))
        return "names no element of an array of objects";
    at->held = (TypedValue){type->element, cell_load((const Cell *)array_elements(object) + index)};
    return NULL;
}

/* Evaluates an address without its offsets. Returns NULL on success, or else a phrase that says
 * what is wrong. If the path leads to an int, say, or a struct, `*value` gets that value. */
static const char *evaluate_base(const Call *call, Span path, uint64_t *address, TypedValue *value)
{
    Span whole = path;
    Found at;
    if (!take_variable(call, &path, &at))
        return parse_hex(whole, address) ? NULL : "is not a hex number, a static or a local";
    while (path.length > 0 && type_is_reference(at.held.type)) {
        const char *problem = follow_step(&path, &at);
        if (problem)
            return problem;
    }
    if (!value_is_object(at.held.type)) {
        *value = at.held;
        return "leads to a value, not to an object: ";
    }
    *address = (uintptr_t)at.held.value.object;
    return NULL;
}

bool call_variable(const Call *call, Span path, Storage *storage)
{
    Found at;
    if (!take_variable(call, &path, &at))
        return false;
    while (path.length > 0)
        if (!type_is_reference(at.held.type) || follow_step(&path, &at))
            return false;
    *storage = at.storage;
    storage->type = at.held.type;
    return true;
}

bool call_address(Call *call, Span word, uintptr_t *address)
{
    Span rest = word;
    uint64_t sum = 0;
    TypedValue value = {0};
    const char *problem = evaluate_base(call, span_take_until(&rest, "+-"), &sum, &value);
    while (!problem && rest.length > 0) {
        bool is_minus = span_take_char(&rest, '-');
        uint64_t offset = 0;
        if ((!is_minus && !span_take_char(&rest, '+')) ||
            !parse_hex(span_take_until(&rest, "+-"), &offset))
            problem = "has an offset that is not a hex number";
        sum += is_minus ? 0 - offset : offset;
    }
    if (problem) {
        buffer_printf(call->out, "'%.*s' %s", SPAN_ARGS(word), problem);
        if (value.type)
            value_write(call->out, value.type, value.value);
        buffer_add_text(call->out, value.type ? "\n" : ".\n");
    }
    *address = (uintptr_t)sum;
    return !problem;
}

const Object *call_object(Call *call, const Report *report, Span word)
{
    uintptr_t address;
    if (!call_address(call, word, &address))
        return NULL;
    size_t index = heap_walk_find(&report->walk, (const void *)address);
    if (index < heap_walk_count(&report->walk))
        return heap_walk_object(&report->walk, index);
    Census census;
    const Object *dead = NULL;
    if (call_census(call, &census) && (index = call_entry(call, &census, word)) != CENSUS_NONE &&
        call_reach_from(call, &census, index))
        dead = census.entries.items[index].object;
    census_free(&census);
    return dead;
}
