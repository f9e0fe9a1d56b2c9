/* lookup.c: resolves a command's operands to threads, methods, variables and addresses. */
#include <string.h>

#include "vm/state/runtime.h"
#include "vm/state/thread_list.h"
#include "vm/tools/debug/command.h"
#include "vm/tools/debug/value.h"

Thread *call_thread(Call *call)
{
    Thread *thread = thread_list_find(call->debugger->current);
    if (!thread)
        buffer_add_text(call->out,
                        "The current thread has ended. '~' lists those that there are.\n");
    return thread;
}

/* Whether the user's text is the whole name or its last parts, as "gate" and "Bank.gate" are for
 * "Shop.Bank.gate". A suffix that the compiler added, such as "$2", may be left out. */
static bool matches_name(const char *name, Span typed)
{
    Span written = name_as_written(name);
    size_t extra = written.length - typed.length;
    return span_equals(typed, name) ||
           (typed.length <= written.length &&
            memcmp(written.start + extra, typed.start, typed.length) == 0 &&
            (extra == 0 || name[extra - 1] == '.'));
}

const Method *call_method(Call *call, Span name)
{
    const Module *module = runtime.program.module;
    Diagnostic error;
    const Method *found = module_find_method(module, (Name){.text = name}, &error);
    if (found)
        return found;
    Buffer others = {0}; /* The names of the matches after the first. */
    bool is_ambiguous = false;
    for (uint32_t i = 0; i < module->methods.count; i++) {
        const Method *method = module->methods.items[i];
        if (method_is_library(method) || !matches_name(method->name, name))
            continue;
        is_ambiguous = found != NULL;
        if (is_ambiguous)
            buffer_printf(&others, ", %s", method->name);
        else
            found = method;
    }
    if (is_ambiguous)
        buffer_printf(call->out, "That could be any of these: %s%s.\n", found->name,
                      buffer_text(&others));
    else if (!found)
        buffer_printf(call->out, "%s\n", error.message);
    buffer_free(&others);
    return is_ambiguous ? NULL : found;
}

static const Variable *find_field(const Type *type, Span name)
{
    for (; type; type = type->base)
        for (uint32_t i = 0; i < type->fields.count; i++)
            if (matches_name(type->fields.items[i]->name, name))
                return type->fields.items[i];
    return NULL;
}

static bool read_field(const Object *object, Span name, TypedValue *found)
{
    const Variable *field = find_field(object_type(object), name);
    if (field)
        *found =
            (TypedValue){field->type, cell_load(&object->fields[program_field_position(field)])};
    return field != NULL;
}

/* Looks among the frame's locals, and then among the fields of `this`. A C# method may have several
 * locals of one name, in different blocks. The best guess is the first that is not null or 0. */
static bool find_in_frame(const Frame *frame, Span name, TypedValue *found)
{
    const Variables *locals = &op_function(frame->op)->method->locals;
    bool is_found = false;
    TypedValue self = {0};
    for (uint32_t i = 0; i < locals->count; i++) {
        TypedValue local = value_of_local(frame, i);
        if (matches_name(locals->items[i]->name, name) && (!is_found || !found->value.object)) {
            *found = local;
            is_found = true;
        }
        if (strcmp(locals->items[i]->name, "this") == 0 && type_is_reference(local.type))
            self = local;
    }
    return is_found || (self.value.object && read_field(self.value.object, name, found));
}

/* Searches from the innermost frame out, in either the class library's frames or the program's. */
static bool find_local(const Thread *thread, Span name, bool is_in_library, TypedValue *found)
{
    for (Frame frame = frame_innermost(thread); frame_exists(&frame); frame_to_caller(&frame))
        if (method_is_library(op_function(frame.op)->method) == is_in_library &&
            find_in_frame(&frame, name, found))
            return true;
    return false;
}

static bool find_static(Span name, TypedValue *found)
{
    const Module *module = runtime.program.module;
    const Variable *variable = module_find_static(module, (Name){.text = name}, NULL);
    for (uint32_t i = 0; !variable && i < module->statics.count; i++)
        if (matches_name(module->statics.items[i]->name, name))
            variable = module->statics.items[i];
    if (variable)
        *found =
            (TypedValue){variable->type, cell_load(runtime.program.statics.items[variable->index])};
    return variable != NULL;
}

/* Looks in this order: the current thread's locals, the statics, other threads' locals, and last
 * the locals of the class library's methods on the current thread. */
static bool find_variable(const Call *call, Span name, TypedValue *found)
{
    const Thread *current = thread_list_find(call->debugger->current);
    if ((current && find_local(current, name, false, found)) || find_static(name, found))
        return true;
    for (uint32_t i = 0; i < thread_list_count(); i++)
        if (find_local(thread_list_at(i), name, false, found))
            return true;
    return current && find_local(current, name, true, found);
}

/* Takes a variable's name off the front of the path, and reads that variable. A static's name may
 * have dots in it, so this tries "a", then "a.b", and so on. */
static bool take_variable(const Call *call, Span *path, TypedValue *found)
{
    Span name = span_take_until(path, ".[");
    while (!find_variable(call, name, found)) {
        if (!span_take_char(path, '.'))
            return false;
        name.length += 1 + span_take_until(path, ".[").length;
    }
    return true;
}

/* Takes one ".field" or "[index]" off the path, and follows it from the object in `*at`. Returns
 * NULL on success, or else a phrase that says what is wrong with the path. */
static const char *follow_step(Span *path, TypedValue *at)
{
    const Object *object = at->value.object;
    const Type *type = object_type(object);
    if (span_take_char(path, '.'))
        return read_field(object, span_take_until(path, ".["), at)
                   ? NULL
                   : "names a field that the object does not have";
    uint32_t index;
    if (!span_take_char(path, '[') || !parse_decimal(span_take_until(path, "]"), &index) ||
        !span_take_char(path, ']'))
        return "is not a name";
    if (type->kind != TYPE_ARRAY || !type_is_reference(type->element) ||
        index >= array_length(object))
        return "names no element of an array of objects";
    *at = (TypedValue){type->element, cell_load((const Cell *)array_elements(object) + index)};
    return NULL;
}

/* Evaluates an address without its offsets. Returns NULL on success, or else a phrase that says
 * what is wrong. If the path leads to a value such as an int, `*value` gets that value. */
static const char *evaluate_base(const Call *call, Span path, uint64_t *address, TypedValue *value)
{
    Span whole = path;
    TypedValue at;
    if (!take_variable(call, &path, &at))
        return parse_hex(whole, address) ? NULL : "is not a hex number, a static or a local";
    for (;;) {
        if (!type_is_reference(at.type)) {
            *value = at;
            return "leads to a value, not to an object: ";
        }
        *address = (uintptr_t)at.value.object;
        if (path.length == 0)
            return NULL;
        const char *problem = at.value.object ? follow_step(&path, &at) : "passes through null";
        if (problem)
            return problem;
    }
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
    *address = sum;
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
    if (address == 0)
        buffer_printf(call->out, "'%.*s' is null, not an object.\n", SPAN_ARGS(word));
    else
        buffer_printf(call->out, ADDRESS " is not an object that the program can reach.\n",
                      address);
    return NULL;
}
