/* emit.h: the last stage: typed trees in, a module's classes, statics and methods out.
 *
 * Asking for a method declares it and puts it on a list, and emitting its code asks for more. So
 * the module gets the program's own code and just what that leads to: one copy of a generic method
 * for each type that it is used with, and an override only once both its class and its virtual
 * method are there.
 *
 * Every CsType that the functions here take is one of the tree's; they put in the type arguments.
 */
#ifndef BYTECODE_CSHARP_EMIT_EMIT_H
#define BYTECODE_CSHARP_EMIT_EMIT_H

#include <setjmp.h>

#include "bytecode/csharp/check/tree.h"

/* For code that stands for no line of any source. */
#define GENERATED_FILE LIBRARY_FOLDER "generated"

typedef struct {
    BoundSymbol member; /* A method; or for a class that has yet to get its fields, no symbol. */
    Method *method;
    Place origin; /* What in the program first led to it. */
} Job;

typedef struct {
    uint32_t position, try_depth;
} Label;

typedef VECTOR(Label) Labels;
typedef VECTOR(Instruction) Instructions;

typedef struct {
    const CsType *type;
    Place place;
} ArrayTest;

/* Where `break` and `continue` go in a loop or a switch. */
typedef struct Exit {
    const struct Exit *outer;
    const Stmt *statement;
    uint32_t on_break, on_continue;
} Exit;

typedef struct {
    Compiler *c;
    Module *module;
    jmp_buf escape; /* For a program that is past one of the module's limits. */
    Diagnostic error;
    VECTOR(Job) jobs;
    VECTOR(const Method *) early_initializers;
    uint32_t generic_count;
    CsTypes arrays_as_objects; /* See emit_note_array. */
    VECTOR(ArrayTest) array_tests;
    Map noted;

    /* The method in hand. Only these are in the scratch arena. */
    Job job;
    Place place;
    Instructions code;
    Labels labels;
    uint32_t last_label_position, try_depth;
    Map variables;
    const Exit *exits;
    uint32_t return_label;
    const Variable *result; /* For a `return` inside a try. */
    bool leaves_to_return;
} Emitter;

/* The VariableFlag bits of a variable that holds this local. */
static inline uint32_t local_flags(const Local *local)
{
    return local->is_generated ? VARIABLE_GENERATED : 0;
}

/* module.c */

/* Emits the new classes. `entry` is their Main, a line at a prompt, or NULL. */
void emit_module(Compiler *c, Symbol *entry);
/* Gives up, with the reason that is in `error`. */
_Noreturn void emit_fail(Emitter *e);
/* Returns what one of module.h's functions has declared, or gives up if it has refused to. */
void *emit_checked(Emitter *e, const void *declaration);
/* A name that is not yet taken in that list of the module's, and is as like `wanted` as can be. */
Name emit_name(Emitter *e, const void *list, const char *wanted);
void emit_add_job(Emitter *e, BoundSymbol member, Method *method);

/* type.c */

const CsType *emit_concrete(Emitter *e, const CsType *type);
const Type *emit_type(Emitter *e, const CsType *type);
/* The class whose objects are boxed values of this enum. */
const CsType *emit_enum_box(Emitter *e, const CsType *type);
/* The type of the bytecode's local for this one: its own, a ref, or a cell. */
const Type *emit_local_type(Emitter *e, const Local *local);
/* Its objects say that they are of the type `shown_as`, unless that is NULL. */
Type *emit_add_class(Emitter *e, const char *name, const Type *base, const CsType *shown_as);

/* member.c */

const Variable *emit_field(Emitter *e, BoundSymbol field);
const Method *emit_method(Emitter *e, BoundSymbol member);
const Method *emit_library_method(Emitter *e, const char *class, const char *name);
/* These two are the job for a class. An override whose virtual method is not there, waits. */
void emit_add_fields(Emitter *e, const CsType *type);
void emit_offer_overrides(Emitter *e, const CsType *type);

/* covariance.c: notes that a value of this type becomes an object, or that an object is asked
 * whether it is one. At the end, the program is refused if .NET could then answer otherwise. */
void emit_note_array(Emitter *e, const CsType *type, bool is_test);
void emit_refuse_covariance(Emitter *e);

/* code.c: instructions, labels and locals. */

Instruction *emit(Emitter *e, Opcode opcode);
void emit_call(Emitter *e, Opcode opcode, const Method *method);
void emit_with_type(Emitter *e, Opcode opcode, const Type *type);
void emit_variable(Emitter *e, Opcode opcode, const Variable *variable);
void emit_constant(Emitter *e, const CsType *type, Constant value);
void emit_integer(Emitter *e, CsKind kind, int64_t value);

uint32_t label_new(Emitter *e);
void label_place(Emitter *e, uint32_t label);
/* A plain `br` becomes a `leave` if it has to. */
void label_jump(Emitter *e, Opcode opcode, uint32_t label);

/* A *slot* is a local of the bytecode. It serves one variable at a time, and then the next that has
 * the same name and type. `flags` are VariableFlag bits. */
const Variable *slot_take(Emitter *e, const char *name, const Type *type, uint32_t flags);
/* Takes a slot with the local's name, and binds the local to it. */
const Variable *slot_take_for(Emitter *e, const Local *local, const Type *type);
void slot_release(Emitter *e, const char *name, const Variable *slot);
void slot_bind(Emitter *e, const Local *local, const Variable *slot);
const Variable *slot_of(const Emitter *e, const Local *local);

void emit_begin(Emitter *e, Job job);
void emit_end(Emitter *e);

/* statement.c */
void emit_routine(Emitter *e);

/* expression.c */
void emit_value(Emitter *e, const Expr *expr);
void emit_effect(Emitter *e, const Expr *expr);
void emit_branch(Emitter *e, const Expr *condition, bool when, uint32_t label);

/* call.c */
/* Pushes the object and the arguments; then makes the call. A setter's value comes between. */
void emit_arguments(Emitter *e, const Expr *call);
void emit_dispatch(Emitter *e, const Expr *call);
void emit_closure(Emitter *e, const Expr *closure);
/* Has static initializers run at the start. Returns false if they need a check at each use. */
bool emit_early(Emitter *e, BoundSymbol initializer);
/* Runs the class's static initializers, unless they have run or will have. */
void emit_type_check(Emitter *e, const CsType *class, bool is_for_field);

#endif
