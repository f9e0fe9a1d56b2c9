/* emit.h: the emitter, which is the C# compiler's last stage. It turns the typed trees of
 * check/tree.h into a module's classes, statics and bytecode. This is the folder's only header.
 *
 *     module.c        the worklist and the entry point; start here
 *     type.c          the module's type for each C# type
 *     member.c        the module's field or method for each C# member
 *     override.c      connecting overrides to virtual methods
 *     interface.c     connecting types to interfaces, and closures to delegates
 *     postpone.c      leaving out the code of a library class that has no objects
 *     statement.c     the code for statements, `lock` among them, and for a whole method
 *     try.c           the code for `try`
 *     suspend.c       suspending and resuming an iterator or an async function
 *     expression.c    the code for expressions
 *     variable.c      reading and writing variables
 *     call.c          the code for calls
 *     intrinsic.c     the code that stands for a call of an extern method of the library
 *     closure.c       the class for a lambda, and the code that makes an object of it
 *     conversion.c    casts, boxing and unboxing
 *     struct.c        making and copying structs
 *     truth.c         conditions whose value follows from the type arguments
 *     static_init.c   running a class's static initializers before the class is used
 *     display.c       what the tools need to show a value as the source would write it
 *     code.c          the instructions, labels and locals of the method being emitted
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
 * extra parameters (closure conversion and lambda lifting; see closure.c). A captured variable that
 * can change is boxed in a *cell*, an object with one field, so that all its users share it.
 */
#ifndef BYTECODE_CSHARP_EMIT_EMIT_H
#define BYTECODE_CSHARP_EMIT_EMIT_H

#include <setjmp.h>

#include "bytecode/csharp/check/tree.h"

/* The file name of a method that the compiler generates, and that has no source. */
#define GENERATED_FILE LIBRARY_FOLDER "generated"

typedef struct Emitter Emitter;

/* An entry in the worklist: a method that needs its code, or a type that needs to be completed. For
 * a type, there is no `method` and no `member.symbol`. */
typedef struct {
    void (*run)(Emitter *e); /* Does the work, with this item as Emitter.current. */
    BoundSymbol member;
    Method *method;
    Place origin; /* The place in the program that first needed it. Errors are reported there. */
    bool is_second_part; /* More work on the same type, so it is not counted as a generic copy. */
    const Type *required_class; /* The item waits for a `newobj` of this class; or NULL. */
} WorkItem;

typedef VECTOR(WorkItem) WorkItems;

/* A static that holds a struct, and the method that makes the struct's hidden object. */
typedef struct {
    const Variable *variable;
    const Method *maker;
} StructStatic;

/* A place to jump to. Functions refer to a label by its index in Emitter.labels. */
typedef struct {
    uint32_t position;  /* The index of the instruction that it marks, once it has been placed. */
    uint32_t try_depth; /* Emitter.try_depth when the label was made. */
} Label;

typedef VECTOR(Label) Labels;
typedef VECTOR(Instruction) Instructions;

/* The labels that `break` and `continue` go to in one loop or switch. */
typedef struct JumpTargets {
    const struct JumpTargets *outer; /* Those of the enclosing loop or switch, or NULL. */
    const Stmt *statement;
    uint32_t on_break, on_continue;
} JumpTargets;

/* A `finally` that has an `await`, and so is emitted as ordinary code after its try; see try.c. */
typedef struct AwaitingFinally {
    struct AwaitingFinally *outer;
    uint32_t start;         /* The label of its code. */
    const Variable *next;   /* Afterwards, 0 falls through, and n jumps to exits[n - 1]. */
    VECTOR(uint32_t) exits; /* The labels that jumps out of the try were meant for. */
} AwaitingFinally;

struct Emitter {
    Compiler *c;
    Module *module;
    jmp_buf escape;   /* Where emit_fail jumps to, if the program exceeds a limit. */
    Diagnostic error; /* The error that emit_fail reports. */
    WorkItems worklist;
    VECTOR(const Type *) required_classes;     /* Those that a postponed item waits for. */
    VECTOR(const Method *) early_initializers; /* The static initializers to run at the start. */
    VECTOR(StructStatic) struct_statics;       /* Those to fill in at the start. */
    uint32_t generic_count; /* How many copies of generic classes and methods have been made. */
    uint32_t subtype_tests; /* How many interface.c has made. */

    /* The state of the method that is being emitted. Its memory is in the scratch arena, which
     * emit_begin clears. */
    WorkItem current;
    Place place; /* The source position that the next instruction will get. */
    Instructions code;
    Labels labels;
    uint32_t last_label_position; /* Of the label that was placed last; UINT32_MAX if none was. */
    uint32_t try_depth;           /* How many .try blocks are around the next instruction. */
    Map released_slots;           /* By type and name. */
    const JumpTargets *jump_targets; /* Those of the innermost loop or switch. */

    /* A `return` inside a try stores its value in `result`, and leaves to `return_label`. */
    uint32_t return_label;
    const Variable *result; /* NULL until such a `return` needs it. */
    bool leaves_to_return;  /* The method has such a `return`. */

    AwaitingFinally *awaiting_finally; /* The innermost whose try is being emitted, or NULL. */

    /* For the body of an iterator or an async function; see suspend.c. */
    uint32_t suspension_count; /* How many of its yields or awaits have been emitted. */
    uint32_t resume_label;     /* The next test of whether this is the place to resume at. */
    uint32_t suspend_label;    /* The code that saves the locals and returns. */
};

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
/* Fills in the item's origin, and puts it on the worklist or postpones it. */
void emit_add_work(Emitter *e, WorkItem item);
/* Declares a method that has no C# source. Its parameters and its code are up to the caller. */
Method *emit_add_generated_method(Emitter *e, const char *name, const Type *result);

/* type.c */

/* Replaces the type parameters in `type` with the type arguments of the current method, and drops
 * the names of tuples' elements. The result is called *concrete*. */
const CsType *emit_concrete(Emitter *e, const CsType *type);
/* Returns the module's type for a C# type, and declares it if it is new. */
const Type *emit_type(Emitter *e, const CsType *type);
/* Records that there can be objects of this concrete type, which for a value type are its boxes.
 * That gives the type its overrides and its interfaces. */
void emit_note_objects(Emitter *e, const CsType *type);
/* The type of the slot that holds this local: the local's own type, a ref to it, or a cell. */
const Type *emit_local_type(Emitter *e, const Local *local);
/* Adds a class with no fields. Unless `shown_as` is NULL, GetType and ToString give the name of
 * that type for the class's objects. */
Type *emit_add_class(Emitter *e, const char *name, const Type *base, const CsType *shown_as);
/* Adds a field with these VariableFlag bits. */
Variable *emit_add_field(Emitter *e, const Type *class, const char *name, const Type *type,
                         uint32_t flags);

/* member.c */

/* These return the module's declaration for a member, and add it if it is new. A new method goes
 * on the worklist, so it has its parameters but no code yet. */
const Variable *emit_field(Emitter *e, BoundSymbol field);
const Method *emit_method(Emitter *e, BoundSymbol member);
const Method *emit_library_method(Emitter *e, const char *class, const char *name);
/* As emit_method, for a call that runs this very method. So its overrides are not needed. */
const Method *emit_exact_method(Emitter *e, BoundSymbol member);
/* The type arguments are those of the class, or else those of the method. */
const Method *emit_library_generic(Emitter *e, const char *class, const char *name,
                                   CsTypes arguments);

/* For a parameter that is moved into a cell. It renames `x` to `$x` and hides it from the tools, so
 * that the local which holds the cell can be called `x`. */
void emit_hide_parameter(Emitter *e, Variable *parameter);

/* Declares all the instance fields of a class, in source order, unless that has been done. */
void emit_add_fields(Emitter *e, const CsType *type);
Variable *emit_add_parameter(Emitter *e, Method *method, const char *name, const Type *type,
                             uint32_t flags);

/* override.c */

/* Declares each override in the class whose virtual method is called. Each of the others is
 * declared when its virtual method is called, if that ever happens. */
void emit_add_overrides(Emitter *e, const CsType *type);
/* Marks a new method as virtual, or as an override, if it is one. */
void emit_link_override(Emitter *e, BoundSymbol member, Method *method);
/* Records that a call of the method may run any override of it. */
void emit_note_virtual_call(Emitter *e, BoundSymbol member, const Method *method);

/* interface.c. Call these only from the worklist, once for each type or method. */

void emit_link_type(Emitter *e, const CsType *type);
/* It does nothing unless the method belongs to an interface or a delegate, or is a lambda. */
void emit_link_method(Emitter *e, BoundSymbol member, const Method *method);
/* The static method of ArrayMembers<T> that stands for an interface's method in an array. */
BoundSymbol emit_array_member(Emitter *e, const CsType *array, BoundSymbol method);

/* postpone.c */

/* The WorkItem.required_class for code that needs an object of this concrete type. It is NULL if
 * that code must be emitted in any case. */
const Type *emit_class_to_wait_for(Emitter *e, const CsType *type);
/* Keeps the item for later and returns true, if its required class has no objects yet. */
bool emit_postpone(Emitter *e, WorkItem item);
/* Records a `newobj` of the class, and puts what was waiting for that on the worklist. */
void emit_note_allocation(Emitter *e, const Type *class);
/* Emits the code of a method that no call can reach. */
void emit_unreachable_body(Emitter *e);
/* Gives that code to each method that is still postponed. The worklist must be empty. */
void emit_finish_postponed(Emitter *e);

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
/* Records that the local is kept in this slot, by setting Local.slot. */
void slot_bind(const Local *local, const Variable *slot);

/* Makes the item the current one, with no code, labels or slots yet. */
void emit_begin(Emitter *e, WorkItem item);
/* Fills in the targets of the jumps, and copies the finished code into the current method. */
void emit_end(Emitter *e);

/* statement.c */

/* Emits the whole body of the current method. */
void emit_routine(Emitter *e);

void emit_statement(Emitter *e, const Stmt *statement);
/* Sets up the locals of a block. */
void emit_open_block(Emitter *e, const Stmt *block);
/* Emits the statements of a block whose locals have been set up, and then releases their slots. */
void emit_finish_block(Emitter *e, const Stmt *block);

/* try.c */

void emit_try(Emitter *e, const Stmt *statement);
/* Emits a jump that may leave a try, as `break` and `return` do. */
void emit_leave(Emitter *e, uint32_t label);

/* suspend.c */

/* What emit_try_start must tell the functions that finish the try. */
typedef struct {
    bool is_resumable;
    uint32_t test;               /* Where in Emitter.code the test before the try has its `ldc`. */
    uint32_t outer_resume_label; /* The first test after the try; see suspend.c. */
} OpenTry;

void emit_resumable_body(Emitter *e);
/* Emits the effect, and then suspends the function. */
void emit_suspension(Emitter *e, const Expr *effect);
/* These emit the parts of a try that the function may have to resume in: its `.try`, the end
 * of its protected code, any `.finally`, and its `.end`. Place the label that emit_finally_start
 * returns at the end of the finally. */
OpenTry emit_try_start(Emitter *e);
void emit_try_body_end(Emitter *e, OpenTry open);
uint32_t emit_finally_start(Emitter *e, OpenTry open);
void emit_try_end(Emitter *e);

/* expression.c */

/* Emits code that leaves the expression's value on the stack. For a struct, that is a copy. */
void emit_value(Emitter *e, const Expr *expr);
/* Emits code that has the expression's side effects, and leaves nothing on the stack. */
void emit_effect(Emitter *e, const Expr *expr);
/* Emits code that jumps to `label` if the condition equals `when`, and otherwise falls through. */
void emit_branch(Emitter *e, const Expr *condition, bool when, uint32_t label);

/* variable.c */

typedef enum { ACCESS_LOAD, ACCESS_STORE, ACCESS_ADDRESS } Access;

/* Pushes the operands that say where the target is: an object, an array and an index, a ref, a
 * cell, or a call's arguments. Returns false for a plain local or a static, which need none. */
bool emit_location(Emitter *e, const Expr *target, Access access);
/* Loads the target, stores to it or takes its address, using what emit_location has pushed. It
 * never copies a struct. */
void emit_access(Emitter *e, const Expr *target, Access access);
/* With `keeps_value`, the assigned value is also left on the stack, as for `a = b = c`. */
void emit_assignment(Emitter *e, const Expr *assignment, bool keeps_value);
/* As emit_value, but a struct variable is not copied, so the code that follows can change it. */
void emit_in_place(Emitter *e, const Expr *expr);
/* As emit_in_place, for code that only reads the struct, at once. That saves more copies. */
void emit_for_reading(Emitter *e, const Expr *expr);
/* Makes a cell for the local, with the default value in it, and stores that in the local's slot. */
void emit_new_cell(Emitter *e, const Local *local);

/* Whether it is a local whose slot holds the value itself, and not a ref or a cell. */
static inline bool expr_is_plain_local(const Expr *expr)
{
    return expr->kind == EXPR_LOCAL && !local_is_by_ref(expr->local) &&
           !local_needs_cell(expr->local);
}

/* call.c */

/* A call takes two steps: emit_arguments pushes the object and the arguments, and emit_dispatch
 * makes the call. An assignment to a property pushes the new value between the two. */
void emit_arguments(Emitter *e, const Expr *call);
void emit_dispatch(Emitter *e, const Expr *call);
void emit_new(Emitter *e, const Expr *expr);
/* If the class has a finalizer, registers the object on top of the stack, and leaves it there. */
void emit_register_finalizer(Emitter *e, const CsType *type);

/* intrinsic.c: emits the code that stands for a call of an extern method. Returns false, having
 * emitted nothing, for one of the runtime's builtins, which are called like any other method. */
bool emit_intrinsic(Emitter *e, BoundSymbol method);

/* closure.c */

const Type *emit_add_closure_class(Emitter *e, const Symbol *lambda, const char *name);
/* Emits code that pushes the closure for a lambda. */
void emit_closure(Emitter *e, const Expr *closure);
/* Gives each variable that the current function captures a slot. A local function has them as
 * parameters, from `first_parameter` on. */
void emit_bind_captures(Emitter *e, uint32_t first_parameter);

/* conversion.c */

/* Emits an EXPR_CONVERT, with its operand. */
void emit_conversion(Emitter *e, const Expr *conversion);
/* Pushes a new box with the value, whose type must be a value type. */
void emit_box(Emitter *e, const Expr *value);
/* Emits an `is`. Returns true if the code leaves a bool on the stack, or false if it leaves a
 * reference, which is null when the test fails. */
bool emit_type_test(Emitter *e, const Expr *test);

/* struct.c. The types need not be concrete. */

bool emit_is_struct(Emitter *e, const CsType *type);
/* Whether the expression is a struct variable whose hidden object never changes, and so may be
 * shared in place of a copy. */
bool emit_is_immutable(Emitter *e, const Expr *expr);
/* Pushes a new object of a class or a struct, with all its fields at their defaults. */
void emit_allocation(Emitter *e, const CsType *type);
/* Gives the new object on top of the stack a hidden object for each field that is a struct. */
void emit_fill_fields(Emitter *e, const CsType *type);
/* Replaces the value on top of the stack by a copy, if it is a struct. */
void emit_copy(Emitter *e, const CsType *type);
/* Pops a struct, and copies its fields into the one below it, which it also pops. */
void emit_copy_into(Emitter *e, const CsType *type);
/* Arranges for a static that is a struct to get its hidden object when the program starts. */
void emit_add_struct_static(Emitter *e, const Variable *variable, const CsType *type);
/* Declares the class's override of `root`, which is the method behind MemberwiseClone. */
void emit_add_clone_method(Emitter *e, const CsType *class, const Method *root);

/* display.c */

Display emit_display_of(Emitter *e, const CsType *type);
/* Gives the class the noun and the state of its [Described] attribute, if it has one. */
void emit_describe_class(Emitter *e, Type *class, const Symbol *symbol);
/* The VariableFlag bits of a field or a static. */
uint32_t emit_field_flags(const Symbol *field);
/* Gives the alias that stands for an enum the names of its members. */
void emit_name_members(Emitter *e, Type *alias, Symbol *enumeration);
/* If the type, which need not be concrete, has names for a tuple's elements, records them. */
void emit_name_elements(Emitter *e, Variable *variable, const CsType *type);

/* truth.c */

typedef enum { TRUTH_UNKNOWN, TRUTH_FALSE, TRUTH_TRUE } Truth;

/* The value that a condition must have, if evaluating it can be left out. */
Truth emit_known_truth(Emitter *e, const Expr *condition);
/* As emit_known_truth, but only where the branch that is not taken may be left out too. */
Truth emit_known_branch(Emitter *e, const Expr *condition);
/* Whether an unhandled exception needs C# code to describe it; see library/System/Unhandled.cs. */
bool emit_describes_unhandled(Emitter *e);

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
