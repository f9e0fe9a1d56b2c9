/* program.c: the loader. */
#include "vm/program.h"

#include <string.h>

#include "gc/heap.h"
#include "vm/text.h"
#include "vm/thread.h"
#include "vm/translator.h"

typedef struct {
    Program *program;
    bool is_probed;
    Arena scratch;
    Mutator *mutator;
} Loader;

static uint32_t count_fields(const Type *class)
{
    uint32_t count = 0;
    for (; class; class = class->base) {
        bool is_exception_root = class->index == BUILTIN_TYPE_COUNT + EXCEPTION_BASE;
        count += is_exception_root ? EXCEPTION_TRACE_FIELD + 1 : class->fields.count;
    }
    return count;
}

uint32_t program_field_position(const Variable *field)
{
    return count_fields(field->owner->base) + field->index;
}

static uint32_t size_in_array(const Type *element)
{
    switch (element->kind) {
    case TYPE_BOOL:
        return sizeof(uint8_t);
    case TYPE_CHAR:
        return sizeof(uint16_t);
    case TYPE_INT:
        return sizeof(int32_t);
    default:
        return sizeof(Cell);
    }
}

static MethodTable lay_out(const Type *type)
{
    switch (type->kind) {
    case TYPE_OBJECT:
    case TYPE_CLASS:
        return (MethodTable){type, OBJECT_SIZE(count_fields(type)), 0, true};
    case TYPE_ARRAY:
        return (MethodTable){type, OBJECT_SIZE(1), size_in_array(type->element),
                             type_is_reference(type->element)};
    case TYPE_STRING:
        return (MethodTable){type, OBJECT_SIZE(1), sizeof(uint16_t), false};
    case TYPE_THREAD:
        return (MethodTable){type, OBJECT_PREFIX_BYTES + sizeof(ThreadObject), 0, false};
    default: /* A box. */
        return (MethodTable){type, OBJECT_SIZE(1), 0, false};
    }
}

static bool make_literals(Program *program, Mutator *mutator)
{
    const Module *module = program->module;
    for (uint32_t i = 0; i < module->literals.count; i++) {
        const Literal *literal = module->literals.items[i];
        Object *string = heap_new_array(mutator, program_builtin_table(program, TYPE_STRING),
                                        (int32_t)literal->length);
        if (!string)
            return false;
        memcpy(array_elements(string), literal->units, literal->length * sizeof(uint16_t));
        program->literals[i] = string;
    }
    return true;
}

static bool make_out_of_memory(Program *program, Mutator *mutator)
{
    const Type *type = module_exception(program->module, EXCEPTION_OUT_OF_MEMORY);
    Span text = span_of(type->default_message);
    Object *exception = heap_new_object(mutator, program_table(program, type));
    Object *message = heap_new_array(mutator, program_builtin_table(program, TYPE_STRING),
                                     (int32_t)text_to_utf16(text, NULL));
    if (!exception || !message)
        return false;
    text_to_utf16(text, array_elements(message));
    *program->out_of_memory = (OutOfMemory){exception, message};
    return true;
}

static bool load(void *context)
{
    Loader *loader = context;
    Program *program = loader->program;
    Module *module = program->module;

    Diagnostic unused;
    program->trace_type =
        module_array_of(module, module_builtin(module, TYPE_LONG), PLACE_NONE, &unused);
    program->tables = ARENA_ARRAY(&program->arena, MethodTable, module->types.count);
    for (uint32_t i = 0; i < module->types.count; i++)
        program->tables[i] = lay_out(module->types.items[i]);

    program->statics = heap_new_roots((module->statics.count + 1) * sizeof(Cell));
    program->literals = heap_new_roots((module->literals.count + 1) * sizeof(Object *));
    program->out_of_memory = heap_new_roots(sizeof(OutOfMemory));
    if (!program->statics || !program->literals || !program->out_of_memory ||
        !make_literals(program, loader->mutator) || !make_out_of_memory(program, loader->mutator))
        return false;

    program->functions = ARENA_ARRAY(&program->arena, Function, module->methods.count);
    translate(program, loader->is_probed, &loader->scratch);
    return true;
}

bool program_load(Program *program, Module *module, bool is_probed)
{
    program->module = module;
    /* The loader allocates but runs no code, so its mutator needs no stack. */
    Loader loader = {program, is_probed, .mutator = heap_new_roots(sizeof(Mutator))};
    bool out_of_memory;
    bool loaded = loader.mutator && arena_guard(load, &loader, &out_of_memory);
    heap_free_roots(loader.mutator);
    arena_free(&loader.scratch);
    return loaded;
}

void program_unload(Program *program)
{
    heap_free_roots(program->statics);
    heap_free_roots(program->literals);
    heap_free_roots(program->out_of_memory);
    arena_free(&program->arena);
    *program = (Program){0};
}
