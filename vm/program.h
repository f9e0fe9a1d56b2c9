/* program.h: a module made ready to run: method tables, statics, strings and translated code. */
#ifndef VM_PROGRAM_H
#define VM_PROGRAM_H

#include "vm/code.h"

/* After Exception's own fields comes one that no script can name. It holds the stack trace. */
#define EXCEPTION_TRACE_FIELD EXCEPTION_FIELD_COUNT

/* For a full heap; made while there was room. */
typedef struct {
    Object *exception, *message;
} OutOfMemory;

typedef struct {
    Module *module;
    Arena arena;
    MethodTable *tables; /* By Type.index. */
    Function *functions; /* By Method.index. */
    const Type *trace_type;

    /* These are roots. */
    Cell *statics;     /* By Variable.index. */
    Object **literals; /* By Literal.index. */
    OutOfMemory *out_of_memory;
} Program;

/* Fills in a zeroed Program from a verified module, which must outlive it. Returns false if
 * memory runs out. Either way, call program_unload. */
bool program_load(Program *program, Module *module, bool is_probed);
void program_unload(Program *program);

static inline const MethodTable *program_table(const Program *program, const Type *type)
{
    return &program->tables[type->index];
}

static inline const MethodTable *program_builtin_table(const Program *program, TypeKind kind)
{
    return program_table(program, module_builtin(program->module, kind));
}

/* Where a field is in Object.fields. Inherited fields come first. */
uint32_t program_field_position(const Variable *field);

static inline const Type *object_type(const Object *object)
{
    return object->table->type;
}

#endif
