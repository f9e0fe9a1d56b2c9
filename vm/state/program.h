/* program.h: a module made ready to run: method tables, statics, strings and translated code. */
#ifndef VM_STATE_PROGRAM_H
#define VM_STATE_PROGRAM_H

#include "vm/state/code.h"

/* After Exception's own fields comes one that no script can name. It holds the stack trace. */
#define EXCEPTION_TRACE_FIELD EXCEPTION_FIELD_COUNT

/* For a full heap; made while there was room. */
typedef struct {
    Object *exception, *message;
} OutOfMemory;

/* It can grow with its module, as it does at a prompt. What is in it never moves. */
typedef struct {
    Module *module;
    bool is_probed;
    Arena arena;
    VECTOR(MethodTable *) tables; /* By Type.index. */
    VECTOR(Function *) functions; /* By Method.index. */
    VECTOR(Cell *) statics;       /* By Variable.index. */
    VECTOR(Object *) literals;    /* By Literal.index. */
    VECTOR(void *) roots;         /* The memory that keeps those, and the next, alive. */
    OutOfMemory *out_of_memory;
    const Type *trace_type;
    MethodTable weak_table; /* Of the objects from heap_new_weak, which scripts see as `object`. */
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

/* The message, the inner exception or the stack trace; or NULL. */
static inline Object *exception_field(const Object *exception, int field)
{
    return cell_load(&exception->fields[field]).object;
}

#endif
