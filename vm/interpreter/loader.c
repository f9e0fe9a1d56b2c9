/* loader.c: giving each declaration of a module its run-time form: a method table for a type, a
 * cell for a static, a string object for a literal, and a translated Function for a method. */
#include "vm/interpreter/loader.h"

#include <string.h>

#include "bytecode/support/unicode.h"
#include "gc/heap.h"
#include "vm/interpreter/translator.h"
#include "vm/interpreter/virtual.h"
#include "vm/state/thread.h"

typedef struct {
    Program *program;
    const Method *fragment; /* A line typed at the REPL, or NULL. */
    Arena scratch;
    Mutator mutator; /* With no stack: the loader allocates, but runs no code. */
    Function *translated_fragment;
} Loader;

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

/* Works out the size of the type's objects, the size of their elements, and whether the collector
 * must scan them for references. OBJECT_SIZE counts fields; the one field of an array or a string
 * is its length. */
static MethodTable lay_out(const Type *type)
{
    switch (type->kind) {
    case TYPE_OBJECT:
    case TYPE_CLASS:
        return (MethodTable){type, OBJECT_SIZE(program_field_count(type)), 0,
                             .holds_references = true};
    case TYPE_ARRAY:
        return (MethodTable){type, OBJECT_SIZE(1), size_in_array(type->element),
                             .holds_references = type_is_reference(type->element)};
    case TYPE_STRING:
        return (MethodTable){type, OBJECT_SIZE(1), .element_size = sizeof(uint16_t)};
    case TYPE_THREAD:
        return (MethodTable){type, OBJECT_PREFIX_BYTES + sizeof(ThreadObject), 0,
                             .holds_references = true};
    default: /* A box. */
        return (MethodTable){type, .size = OBJECT_SIZE(1)};
    }
}

/* Allocates memory that the collector scans, and that loader_unload frees. Returns NULL if there is
 * none. */
static void *new_roots(Program *program, size_t size)
{
    VECTOR_PUSH(&program->arena, program->roots, NULL);
    return VECTOR_LAST(program->roots) = collector->new_roots(size);
}

static bool make_statics(Program *program)
{
    uint32_t count = program->module->statics.count - program->statics.count;
    Cell *cells = count ? new_roots(program, count * sizeof(Cell)) : NULL;
    for (uint32_t i = 0; cells && i < count; i++)
        VECTOR_PUSH(&program->arena, program->statics, &cells[i]);
    return cells || count == 0;
}

static bool make_literals(Program *program, Mutator *mutator)
{
    const Module *module = program->module;
    uint32_t count = module->literals.count - program->literals.count;
    Object **strings = count ? new_roots(program, count * sizeof(Object *)) : NULL;
    for (uint32_t i = 0; strings && i < count; i++) {
        const Literal *literal = module->literals.items[program->literals.count];
        strings[i] = heap_new_array(mutator, program_builtin_table(program, TYPE_STRING),
                                    (int32_t)literal->length);
        if (!strings[i])
            return false;
        memcpy(array_elements(strings[i]), literal->units, literal->length * sizeof(uint16_t));
        VECTOR_PUSH(&program->arena, program->literals, strings[i]);
    }
    return strings || count == 0;
}

static bool make_out_of_memory(Program *program, Mutator *mutator)
{
    const Type *type = module_exception(program->module, EXCEPTION_OUT_OF_MEMORY);
    Span text = span_of(type->default_message);
    OutOfMemory *reserve = program->out_of_memory = new_roots(program, sizeof *reserve);
    if (!reserve)
        return false;
    reserve->exception = heap_new_object(mutator, program_table(program, type));
    reserve->message = heap_new_array(mutator, program_builtin_table(program, TYPE_STRING),
                                      (int32_t)utf8_to_utf16(text, NULL));
    if (reserve->message)
        utf8_to_utf16(text, array_elements(reserve->message));
    return reserve->exception && reserve->message;
}

static bool load(void *context)
{
    Loader *loader = context;
    Program *program = loader->program;
    const Module *module = program->module;
    Arena *arena = &program->arena;

    Diagnostic unused;
    program->trace_type =
        module_array_of(program->module, module_builtin(module, TYPE_LONG), PLACE_NONE, &unused);
    for (uint32_t i = program->tables.count; i < module->types.count; i++) {
        MethodTable table = lay_out(module->types.items[i]);
        VECTOR_PUSH(arena, program->tables, arena_copy(arena, &table, sizeof table));
    }
    if (!make_statics(program) || !make_literals(program, &loader->mutator) ||
        (!program->out_of_memory && !make_out_of_memory(program, &loader->mutator)))
        return false;

    /* Methods call each other, so all must have a place before any is translated. */
    uint32_t first = program->functions.count;
    for (uint32_t i = first; i < module->methods.count; i++)
        VECTOR_PUSH(arena, program->functions, ARENA_NEW(arena, Function));
    for (uint32_t i = first; i < module->methods.count; i++) {
        translate(program, program->functions.items[i], module->methods.items[i], &loader->scratch);
        arena_clear(&loader->scratch);
    }
    if (loader->fragment) {
        loader->translated_fragment = ARENA_NEW(arena, Function);
        translate(program, loader->translated_fragment, loader->fragment, &loader->scratch);
    }
    virtual_update_tables(program);
    program->weak_table = *program_builtin_table(program, TYPE_OBJECT);
    program->weak_table.size = OBJECT_SIZE(1);
    program->weak_table.holds_references = false;
    return true;
}

/* Runs `load`, and if memory runs out, forgets what it had added. */
static bool attempt(Loader *loader)
{
    Program *program = loader->program;
    Program before = *program;
    bool out_of_memory;
    bool loaded = arena_guard(load, loader, &out_of_memory);
    arena_free(&loader->scratch);
    if (!loaded) {
        program->tables.count = before.tables.count;
        program->functions.count = before.functions.count;
        program->statics.count = before.statics.count;
        program->literals.count = before.literals.count;
    }
    return loaded;
}

bool loader_load_new(Program *program)
{
    return attempt(&(Loader){.program = program});
}

const Function *loader_add_fragment(Program *program, const Method *fragment)
{
    Loader loader = {.program = program, .fragment = fragment};
    return attempt(&loader) ? loader.translated_fragment : NULL;
}

void loader_unload(Program *program)
{
    for (uint32_t i = 0; i < program->roots.count; i++)
        collector->free_roots(program->roots.items[i]);
    arena_free(&program->arena);
    *program = (Program){0};
}
