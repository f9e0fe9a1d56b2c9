/* module.h: a *module* is a program in memory: its classes, statics and methods.
 *
 * bytecode/module/ says what a program is, and nothing about how it is read or run.
 *
 *     opcode.h  the instruction set; a new instruction starts there
 *     type.h    types, and the variables that have them
 *     name.h    how a name may be spelled
 *     module.h  instructions, methods, and the module that holds them; interface.c has the
 *               functions that connect types to interfaces
 *
 * The assembler, the C# compiler and the .sbc reader all build a module through the functions here,
 * which refuse a bad or repeated name. So any module can be written out as text and read back.
 * Whether its code is safe to run is for the verifier to decide; it also fills in the fields that
 * are marked "Verifier".
 *
 * Everything lives in the module's arena, and no declaration ever moves.
 */
#ifndef BYTECODE_MODULE_MODULE_H
#define BYTECODE_MODULE_MODULE_H

#include <string.h>

#include "bytecode/module/name.h"
#include "bytecode/module/opcode.h"
#include "bytecode/module/type.h"
#include "bytecode/support/map.h"

#define METHOD_MAX_LOCALS 65535u
#define METHOD_MAX_STACK  65535u

/* A .native is a method that is written in C. One whose name starts with this is a *builtin*: the
 * runtime itself supplies it. */
#define BUILTIN_PREFIX "syncvm."

/* A string literal, in UTF-16. Equal literals are one Literal. */
typedef struct {
    uint32_t index; /* In Module.literals. */
    uint32_t length;
    uint16_t units[];
} Literal;

/* The types of the values on the operand stack, as a linked list from the top down. Stacks that are
 * alike at the bottom share those entries. The empty stack is an entry too, with depth 0. */
typedef struct Stack {
    const Type *type;
    const struct Stack *below;
    uint32_t depth;
} Stack;

/* One *part* of a .try: the protected code, one .filter, one .catch, or the .finally. The CLR calls
 * these regions. Control enters a part only at its start. */
typedef struct TryPart {
    Opcode kind;                   /* OP_TRY, OP_FILTER, OP_CATCH or OP_FINALLY */
    uint32_t start;                /* The index of the marker, such as .try, that opens it. */
    uint32_t nesting;              /* 1, unless its .try is inside another. */
    const struct TryPart *parent;  /* The part around its .try, or NULL. */
    struct TryPart *next;          /* The next part of the same .try, or NULL. */
    const struct TryPart *finally; /* The .finally that runs when this part is left, or NULL. */
    uint32_t after;                /* The index of the instruction that follows the whole .try. */
} TryPart;

typedef struct Method Method;

typedef struct {
    Opcode opcode;
    bool from_lock; /* The assembler made it, for a .lock. */
    bool is_target; /* Verifier: a jump or an exception can arrive here. */
    Place place;
    const Type *type; /* A type operand, a literal's type, or the class in `Class.field`. */
    union {
        int64_t integer; /* An int, long, bool or char. */
        double real;
        const Literal *literal; /* NULL in an assert with no message. */
        const Variable *variable;
        const Method *method;
        uint32_t target; /* An index into the method's code. */
    };
    const Stack *stack; /* Verifier: the operand stack before it; NULL if it is unreachable. */
    /* Verifier: the innermost part around it, or NULL. A marker, such as .try or .end, counts as
     * being in the part that comes before it. */
    const TryPart *part;
} Instruction;

/* What a compiler says of a method, for the debugger and the other tools. None of it changes what
 * the program does. A .sbc file stores these bits, so their values are fixed. */
typedef enum {
    METHOD_IN_LIBRARY = 1 << 0, /* The class library's or the compiler's, not the program's. */
    /* It locks or accesses only what its caller passes, as Monitor.Enter does. So the tools treat
     * its instructions as the caller's own. */
    METHOD_ACTS_FOR_CALLER = 1 << 1,
    METHOD_TIMES_WAITS = 1 << 2,  /* It reads the clock only to work out a timeout. */
    METHOD_SEEDS_RANDOM = 1 << 3, /* It reads the clock only to seed a Random. */
    METHOD_IS_MAIN = 1 << 4,      /* The source's Main, which a generated `main` calls. */
    METHOD_IS_HIDDEN = 1 << 5,    /* Its class is one of the library's that no program can name. */
    METHOD_AWAITS_WORK = 1 << 6,  /* It waits for a job and returns it; a thread in it is idle. */
    METHOD_RUNS_WORK = 1 << 7,    /* It runs the job that its `this` stands for, such as a task. */
    /* No program can tell whether another thread runs between a volatile access in it and an
     * interlocked one that follows. */
    METHOD_IS_ONE_STEP = 1 << 8,
    METHOD_ENDS_LOOP = 1 << 9, /* It throws an exception whose purpose is to end a loop. */
    METHOD_ALL_FLAGS = (1 << 10) - 1,
} MethodFlag;

struct Method {
    const char *name;
    const char *file;
    const struct Source *source; /* Its C# text, if it was compiled in this process; or NULL. */
    Place place;    /* Line 0 marks code that a compiler made up, which a stack trace leaves out. */
    uint32_t index; /* In Module.methods. */
    uint32_t flags; /* MethodFlag bits. */
    const Type *result;
    Variables locals; /* The parameters come first. */
    uint32_t parameter_count;
    Instruction *code; /* The last is the ret that `.end` stands for. */
    /* The number of instructions. It is 0 in a .native, whose code is a C function. */
    uint32_t length;
    /* A *fragment* is one line typed at the REPL. It starts on the operand stack that the line
     * before it left, and may leave any stack itself. It is not among the module's methods. */
    bool is_fragment;
    /* For a virtual method, itself; for an override, the virtual method. Otherwise NULL. */
    const Method *root;
    uint32_t max_stack;   /* Verifier: the greatest depth of the operand stack. */
    uint32_t max_nesting; /* Verifier: the greatest TryPart.nesting. */
};

/* The fact that a callvirt of `interface_method` on an object of this type runs `method`. */
typedef struct {
    const Type *type;
    const Method *interface_method, *method;
    Place place;
} Implementation;

/* How many of each thing a module held at some moment; see module_undo. */
typedef struct {
    uint32_t types, statics, methods, literals, keys, conformances, implementations,
        interface_steps;
} ModuleMark;

/* One change to Module.names. */
typedef struct {
    MapKey key;
    void *replaced; /* What the key stood for before, or NULL. */
} NameChange;

typedef struct {
    Arena arena;
    const char *file;      /* The source that declarations are being read from, or last were. */
    ModuleMark file_start; /* What the module held before that file. */
    VECTOR(Type *) types;
    Variables statics;
    VECTOR(Method *) methods;
    VECTOR(Literal *) literals;
    VECTOR(const Conformance *) conformances;
    VECTOR(const Implementation *) implementations;
    uint32_t interface_steps; /* The work that the interfaces take to check, which has a limit. */
    /* Finds every declaration by its name; see module.c. */
    Map names;
    VECTOR(NameChange) keys; /* Each change to `names`, oldest first, for module_undo. */
} Module;

static inline bool method_is_native(const Method *method)
{
    return method->length == 0;
}

static inline bool method_is_builtin(const Method *method)
{
    return method_is_native(method) &&
           strncmp(method->name, BUILTIN_PREFIX, strlen(BUILTIN_PREFIX)) == 0;
}

static inline bool method_is_library(const Method *method)
{
    return (method->flags & METHOD_IN_LIBRARY) != 0;
}

/* Whether it is one of an interface's virtual methods. Its code is the default, which runs for an
 * object whose type has no Implementation of it. */
static inline bool method_is_of_interface(const Method *method)
{
    return method->root == method && method->locals.items[0]->type->is_interface;
}

ModuleMark module_mark(const Module *module);
/* Removes all that was declared since the mark, so a line that the REPL refuses leaves no trace. */
void module_undo(Module *module, ModuleMark mark);
/* Adds, replaces or (with NULL) removes an entry of `names`, in a way that module_undo can reverse.
 * The key's bytes must last as long as the module. */
void module_put(Module *module, MapKey key, void *thing);

/* The fields of Exception. */
enum {
    EXCEPTION_MESSAGE_FIELD,
    EXCEPTION_INNER_FIELD,
    EXCEPTION_DETAILS_FIELD, /* Whatever else the class library keeps in a built-in exception. */
    EXCEPTION_FIELD_COUNT
};

/* Gives a zeroed module the built-in types. */
void module_init(Module *module);
/* Call this before adding the declarations of a file. */
void module_set_file(Module *module, const char *file);
/* Frees a module that came from malloc. Accepts NULL. */
void module_free(Module *module);

static inline const Type *module_builtin(const Module *module, TypeKind kind)
{
    return module->types.items[kind];
}

static inline const Type *module_exception(const Module *module, ExceptionKind kind)
{
    return module->types.items[BUILTIN_TYPE_COUNT + kind];
}

/* Refuses a name that the assembler could not read as a plain one. `noun`, such as "label", is for
 * the message. */
bool module_check_name(Name name, const char *noun, Diagnostic *error);
/* Whether the word spells a built-in type, and so can name nothing else. */
bool name_is_reserved(Span word);

/* Each of these returns NULL, with `error` filled in, if the declaration is not allowed. */
Type *module_add_class(Module *module, Name name, Diagnostic *error);
Type *module_add_alias(Module *module, Name name, const Type *underlying, Diagnostic *error);
Variable *module_add_field(Module *module, Type *owner, Name name, const Type *type,
                           Diagnostic *error);
Variable *module_add_static(Module *module, Name name, const Type *type, Diagnostic *error);
Method *module_add_method(Module *module, Name name, const Type *result, Diagnostic *error);
Variable *module_add_local(Module *module, Method *method, Name name, const Type *type,
                           Diagnostic *error);
const Type *module_array_of(Module *module, const Type *element, Place place, Diagnostic *error);
const Type *module_ref_to(Module *module, const Type *target, Place place, Diagnostic *error);

/* A class's base is object until this is called. Refuses a base that would make the class its own
 * ancestor. */
bool module_set_base(Type *class, const Type *base, Place place, Diagnostic *error);
/* Call this once every class has its base. Refuses a class with over NESTING_LIMIT ancestors. */
bool module_check_bases(const Module *module, Diagnostic *error);

/* Sets what .NET would call the class or alias, such as "Shop.Till+Drawer". */
bool module_set_full_name(Module *module, Type *class, Name name, Diagnostic *error);

/* Makes the method an override of the virtual method `root`; or, if `root` is the method itself,
 * makes it virtual. Both must have their parameters already, and every class its base. */
bool module_set_root(Module *module, Method *method, const Method *root, Diagnostic *error);

/* Makes `type` implement `interface`, and so every interface that that one implements. `type` may
 * be a class, an interface, an array or a built-in type; for a value type, its boxes are meant.
 * Pairs may come in any order, and may be repeated. */
bool module_add_interface(Module *module, const Type *type, const Type *interface, Place place,
                          Diagnostic *error);

/* Makes `method` what a callvirt of `interface_method` runs on a `type`, which is no interface. A
 * subclass inherits that unless it gives its own, and if `method` is virtual, its override runs.
 * The verifier checks that the signatures are compatible. The CLR calls this a MethodImpl. */
bool module_implement(Module *module, const Type *type, const Method *interface_method,
                      const Method *method, Place place, Diagnostic *error);

/* Returns the module's literal with this text, and adds it if it is new. */
const Literal *module_literal(Module *module, const uint16_t *units, uint32_t length);
/* Returns NULL if the module has no such literal. */
const Literal *module_find_literal(const Module *module, const uint16_t *units, uint32_t length);

/* Each of these returns NULL if there is no such name. Unless `error` is NULL, it then says so
 * there, and suggests a similar name. A field may be an inherited one. */
const Type *module_find_type(const Module *module, Name name, Diagnostic *error);
const Variable *module_find_field(const Module *module, const Type *class, Name name,
                                  Diagnostic *error);
const Variable *module_find_static(const Module *module, Name name, Diagnostic *error);
const Method *module_find_method(const Module *module, Name name, Diagnostic *error);
const Variable *module_find_local(const Module *module, const Method *method, Name name,
                                  Diagnostic *error);

/* The method called main, or NULL. */
const Method *module_entry(const Module *module);

#endif
