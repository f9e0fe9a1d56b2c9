/* emit.h: the emitter, which is the C# compiler's last stage. It turns the typed trees of
 * check/tree.h into a module's classes, statics and bytecode. This is the folder's only header.
 *
 *     module.c        the worklist and the entry point; start here
 *     type.c          the module's type for each C# type
 *     member.c        the module's field or method for each C# member
 *     statement.c     the code for statements, `lock` among them, and for a whole method
 *     expression.c    the code for expressions
 *     call.c          the code for calls, and for making delegates
 *     static_init.c   running a class's static initializers before the class is used
 *     code.c          the instructions, labels and locals of the method being emitted
 *     covariance.c    refusing programs that could depend on array covariance
 *
 * The emitter is a worklist algorithm. The first reference to a method declares it and puts it on
 * the worklist, and emitting its code later refers to more methods. So the module gets the
 * program's own code, and only as much of the library as that code can reach.
 *
 * Bytecode has no generics, so a generic class or method is copied for each set of type arguments
 * that it is used with (monomorphization). A CsType from the tree may mention type parameters such
 * as T; emit_concrete replaces them, and emit_type, emit_field and emit_method call it themselves.
 *
 * Bytecode has no nested functions either, so the variables that one captures become fields or
 * extra parameters (closure conversion and lambda lifting; see member.c). A captured variable that
 * can change is boxed in a *cell*, an object with one field, so that all its users share it.
 */
#ifndef BYTECODE_CSHARP_EMIT_EMIT_H
#define BYTECODE_CSHARP_EMIT_EMIT_H

#include <setjmp.h>

#include "bytecode/csharp/check/tree.h"

/* The file name of a method that the compiler generates, and that has no source. */
#define GENERATED_FILE LIBRARY_FOLDER "generated"

/* An entry in the worklist: a method that needs its code, or a class that needs its fields and
 * overrides. For a class, only `member.owner` and `origin` are set. */
typedef struct {
    BoundSymbol member;
    Method *method;
    Place origin; /* The place in the program that first needed it. Errors are reported there. */
} WorkItem;

/* A place to jump to. Functions refer to a label by its index in Emitter.labels. */
typedef struct {
    uint32_t position;  /* The index of the instruction that it marks, once it has been placed. */
    uint32_t try_depth; /* Emitter.try_depth when the label was made. */
} Label;

typedef VECTOR(Label) Labels;
typedef VECTOR(Instruction) Instructions;

/* An `is`, an `as` or a cast that tests at run time for an array type. */
typedef struct {
    const CsType *type;
    Place place;
} ArrayTest;

/* The labels that `break` and `continue` go to in one loop or switch. */
typedef struct JumpTargets {
    const struct JumpTargets *outer; /* Those of the enclosing loop or switch, or NULL. */
    const Stmt *statement;
    uint32_t on_break, on_continue;
} JumpTargets;

typedef struct {
    Compiler *c;
    Module *module;
    jmp_buf escape;   /* Where emit_fail jumps to, if the program exceeds a limit. */
    Diagnostic error; /* The error that emit_fail reports. */
    VECTOR(WorkItem) worklist;
    VECTOR(const Method *) early_initializers; /* The static initializers to run at the start. */
    uint32_t generic_count; /* How many copies of generic classes and methods have been made. */

    /* For covariance.c. */
    CsTypes arrays_as_objects; /* The array types that are converted to object. */
    VECTOR(ArrayTest) array_tests;
    Map recorded_arrays; /* The types in those two lists, so that each is added only once. */

    /* The state of the method that is being emitted. Its memory is in the scratch arena, which
     * emit_begin clears. */
    WorkItem current;
    Place place; /* The source position that the next instruction will get. */
    Instructions code;
    Labels labels;
    uint32_t last_label_position; /* Of the label that was placed last; UINT32_MAX if none was. */
    uint32_t try_depth;           /* How many .try blocks are around the next instruction. */
    Map variables; /* The slot of each Local; and by type and name, the slots that are free. */
    const JumpTargets *jump_targets; /* Those of the innermost loop or switch. */

    /* A `return` inside a try stores its value in `result`, and leaves to `return_label`. */
    uint32_t return_label;
    const Variable *result; /* NULL until such a `return` needs it. */
    bool leaves_to_return;  /* The method has such a `return`. */
} Emitter;

/* The VariableFlag bits of a variable that holds this local. */
static inline uint32_t local_flags(const Local *local)
{
    return local->is_generated ? VARIABLE_GENERATED : 0;
}

/* module.c */

/* Emits the classes that the text declares, and all that they use. `entry` is their Main, the
 * method made of a line at a prompt, or NULL. */
void emit_module(Compiler *c, Symbol *entry);
/* Reports e->error as a compile error, and returns from emit_module by longjmp. */
_Noreturn void emit_fail(Emitter *e);
/* Takes the result of a function such as module_add_class. If that is NULL, it calls emit_fail;
 * otherwise it returns the result. */
void *emit_checked(Emitter *e, const void *declaration);
/* Returns `wanted`, shortened if it is too long, and with a suffix such as "$2" if it is reserved
 * or taken. `list` is the list that the declaration will join, such as &module->statics. */
Name emit_unique_name(Emitter *e, const void *list, const char *wanted);
/* Puts a method on the worklist; or if `method` is NULL, the class `member.owner`. */
void emit_add_work(Emitter *e, BoundSymbol member, Method *method);

/* type.c */

/* Replaces the type parameters in `type` with the type arguments of the current method. */
const CsType *emit_concrete(Emitter *e, const CsType *type);
/* Returns the module's type for a C# type, and declares it if it is new. */
const Type *emit_type(Emitter *e, const CsType *type);
/* The class whose objects are boxed values of this enum: the library's EnumBox<T>. */
const CsType *emit_enum_box(Emitter *e, const CsType *type);
/* The type of the slot that holds this local: the local's own type, a ref to it, or a cell. */
const Type *emit_local_type(Emitter *e, const Local *local);
/* Adds a class with no fields. Unless `shown_as` is NULL, GetType and ToString give the name of
 * that type for the class's objects. */
Type *emit_add_class(Emitter *e, const char *name, const Type *base, const CsType *shown_as);

/* member.c */

/* These three return the module's declaration for a member, and add it if it is new. A new method
 * goes on the worklist, so it has its parameters but no code yet. */
const Variable *emit_field(Emitter *e, BoundSymbol field);
const Method *emit_method(Emitter *e, BoundSymbol member);
const Method *emit_library_method(Emitter *e, const char *class, const char *name);
/* Declares all the instance fields of a class, in source order, unless that has been done. */
void emit_add_fields(Emitter *e, const CsType *type);
/* Declares each override in the class whose virtual method is in the module. Each of the others is
 * declared when its virtual method is, if that ever happens. */
void emit_add_overrides(Emitter *e, const CsType *type);

/* covariance.c */

/* Records that a value of this type is converted to object; or with `is_test`, that an object is
 * tested for this type. It ignores all but arrays of references. `type` must be concrete. */
void emit_record_array_use(Emitter *e, const CsType *type, bool is_test);
/* Reports an error for each recorded test whose result could differ from .NET's. */
void emit_refuse_covariance(Emitter *e);

/* code.c */

/* Appends an instruction to the current method. The pointer is valid until the next is appended. */
Instruction *emit(Emitter *e, Opcode opcode);
/* These three append an instruction that has an operand. */
void emit_call(Emitter *e, Opcode opcode, const Method *method);
void emit_with_type(Emitter *e, Opcode opcode, const Type *type);
void emit_variable(Emitter *e, Opcode opcode, const Variable *variable);
/* These two emit code that pushes a constant. */
void emit_constant(Emitter *e, const CsType *type, Constant value);
void emit_integer(Emitter *e, CsKind kind, int64_t value);

/* Makes a label, which must later be placed at the same try_depth. Jumps to it may come first. */
uint32_t label_new(Emitter *e);
/* Makes the label mark the next instruction. */
void label_place(Emitter *e, uint32_t label);
/* Emits a branch. Only OP_BR may go to a label outside the current try; it becomes a `leave`. */
void label_jump(Emitter *e, Opcode opcode, uint32_t label);

/* A *slot* is a local of the bytecode, as opposed to a Local of the C# source. This returns a
 * released slot of the same name and type, or else adds one with these VariableFlag bits. */
const Variable *slot_take(Emitter *e, const char *name, const Type *type, uint32_t flags);
/* Takes a slot with the local's name, and binds the local to it. */
const Variable *slot_take_for(Emitter *e, const Local *local, const Type *type);
/* Lets slot_take reuse the slot. `name` is the one that it was taken with. */
void slot_release(Emitter *e, const char *name, const Variable *slot);
/* Records that the local is kept in this slot, which slot_of then returns. */
void slot_bind(Emitter *e, const Local *local, const Variable *slot);
const Variable *slot_of(const Emitter *e, const Local *local);

/* Makes the item the current one, with no code, labels or slots yet. */
void emit_begin(Emitter *e, WorkItem item);
/* Fills in the targets of the jumps, and copies the finished code into the current method. */
void emit_end(Emitter *e);

/* statement.c */

/* Emits the whole body of the current method. */
void emit_routine(Emitter *e);

/* expression.c */

/* Emits code that leaves the expression's value on the stack. */
void emit_value(Emitter *e, const Expr *expr);
/* Emits code that has the expression's side effects, and leaves nothing on the stack. */
void emit_effect(Emitter *e, const Expr *expr);
/* Emits code that jumps to `label` if the condition equals `when`, and otherwise falls through. */
void emit_branch(Emitter *e, const Expr *condition, bool when, uint32_t label);

/* call.c */

/* A call takes two steps: emit_arguments pushes the object and the arguments, and emit_dispatch
 * makes the call. An assignment to a property pushes the new value between the two. */
void emit_arguments(Emitter *e, const Expr *call);
void emit_dispatch(Emitter *e, const Expr *call);
/* Emits code that pushes the delegate for a lambda. */
void emit_closure(Emitter *e, const Expr *closure);

/* static_init.c */

/* The method that runs the class's static initializers and static constructor, or NULL. */
Symbol *emit_initializer_of(Emitter *e, const CsType *class);
/* Arranges for a class's initializer to run at the start of the program, and returns true; or
 * returns false if the program could notice that, so that each use of the class needs a check. */
bool emit_initialize_early(Emitter *e, BoundSymbol initializer);
/* Emits the check that initializes a class on first use, if this use needs one. The use is an
 * access to a static field, or else the start of a static method or a constructor. */
void emit_static_init_check(Emitter *e, const CsType *class, bool is_for_field);

#endif
