/* program.h: a module made ready to run: its method tables, statics, strings and translated code.
 *
 * A Module (bytecode/module/module.h) only describes a program. The loader, in vm/interpreter/,
 * gives each of its declarations a run-time counterpart, which is stored here under the same index.
 */
#ifndef VM_STATE_PROGRAM_H
#define VM_STATE_PROGRAM_H

#include "vm/state/code.h"

/* An exception has one hidden field after those of the class Exception. It holds the stack trace,
 * as an array of the ops at which each frame stood. */
#define EXCEPTION_TRACE_FIELD EXCEPTION_FIELD_COUNT

/* An OutOfMemoryException and its message, allocated in advance so that they can be thrown when the
 * heap is full. */
typedef struct {
    Object *exception, *message;
} OutOfMemory;

/* In the REPL the module grows, and the program with it. Nothing that the vectors point to ever
 * moves, so translated code can hold its address. */
typedef struct {
    Module *module;
    /* Whether the code has a PROBE op before each instruction; see RuntimeOptions.observer. */
    bool is_probed;
    Arena arena;
    VECTOR(MethodTable *) tables;       /* By Type.index. */
    VECTOR(Function *) functions;       /* By Method.index. */
    VECTOR(Cell *) statics;             /* By Variable.index. */
    VECTOR(Object *) literals;          /* By Literal.index. */
    struct TableBuilder *table_builder; /* See vm/interpreter/virtual.c. */
    /* Blocks that the collector scans, which hold the statics, the literals and `out_of_memory`. */
    VECTOR(void *) roots;
    OutOfMemory *out_of_memory;
    /* long[], the type of the array in EXCEPTION_TRACE_FIELD. */
    const Type *trace_type;
    /* The method table of weak references, which scripts see as plain `object`s. */
    MethodTable weak_table;
} Program;

static inline const MethodTable *program_table(const Program *program, const Type *type)
{
    return program->tables.items[type->index];
}

static inline const MethodTable *program_builtin_table(const Program *program, TypeKind kind)
{
    return program_table(program, module_builtin(program->module, kind));
}

/* How many entries Object.fields has in an object of this class. */
uint32_t program_field_count(const Type *class);

/* Where a field is in Object.fields. Inherited fields come first. */
uint32_t program_field_position(const Variable *field);

static inline const Type *object_type(const Object *object)
{
    return object->table->type;
}

/* Reads an exception's message, inner exception or stack trace. Each may be NULL. */
static inline Object *exception_field(const Object *exception, int field)
{
    return cell_load(&exception->fields[field]).object;
}

#endif
