/* type.h: the types of values, and which of them can stand in for which.
 *
 * A module has one Type for each type, so two types are the same if their addresses are. Reference
 * types form a tree with `object` at the root. Two things let a type stand in for one that is
 * not its ancestor: it may implement an interface, and arrays are *covariant*, so that a Cat[] fits
 * an Animal[]. The price of covariance is that storing an element needs a check at run time.
 */
#ifndef BYTECODE_MODULE_TYPE_H
#define BYTECODE_MODULE_TYPE_H

#include "bytecode/support/arena.h"
#include "bytecode/support/diagnostic.h"
#include "bytecode/support/map.h"

#define NAME_MAX_BYTES 1023
#define NESTING_LIMIT  256 /* For arrays of arrays, base classes and .try. */

typedef enum {
    TYPE_VOID,
    TYPE_BOOL,
    TYPE_CHAR,
    TYPE_INT,
    TYPE_LONG,
    TYPE_DOUBLE,
    /* From here to TYPE_ARRAY are the references. */
    TYPE_NULL, /* The type of `ldnull`. No variable has it. */
    TYPE_OBJECT,
    TYPE_STRING,
    TYPE_THREAD,
    TYPE_CLASS,
    TYPE_ARRAY,
    TYPE_REF, /* `int&`: the address of a field, a static or an element. Never null. */
} TypeKind;

/* There is just one type of each kind before this one. */
#define BUILTIN_TYPE_COUNT ((uint32_t)TYPE_CLASS)

/* clang-format off */
/* The exception classes that every module has. Release 0.1.0 lacked those from SYSTEM on, so a
 * module may declare a type of the same name, which then hides the built-in one. */
#define EXCEPTIONS(X)                                                                              \
    /* id, base, namespace, name, the message of one that was given none */                        \
    X(BASE, BASE, "System", "Exception", NULL)                                                     \
    X(SYNCHRONIZATION_LOCK, SYSTEM, "System.Threading", "SynchronizationLockException",            \
      "Only the thread that holds a lock may exit it, wait on it or pulse it.")                    \
    X(THREAD_INTERRUPTED, SYSTEM, "System.Threading", "ThreadInterruptedException",                \
      "The thread was interrupted while it waited.")                                               \
    X(THREAD_STATE, SYSTEM, "System.Threading", "ThreadStateException", NULL)                      \
    X(SEMAPHORE_FULL, SYSTEM, "System.Threading", "SemaphoreFullException", NULL)                  \
    X(AGGREGATE, BASE, "System", "AggregateException", NULL)                                       \
    X(TYPE_INITIALIZATION, SYSTEM, "System", "TypeInitializationException", NULL)                  \
    X(NULL_REFERENCE, SYSTEM, "System", "NullReferenceException",                                  \
      "An object was needed, but the reference is null.")                                          \
    X(INDEX_OUT_OF_RANGE, SYSTEM, "System", "IndexOutOfRangeException",                            \
      "The index is outside the array.")                                                           \
    X(INVALID_CAST, SYSTEM, "System", "InvalidCastException", NULL)                                \
    X(DIVIDE_BY_ZERO, ARITHMETIC, "System", "DivideByZeroException",                               \
      "An integer was divided by zero.")                                                           \
    X(OVERFLOW, ARITHMETIC, "System", "OverflowException",                                         \
      "The result does not fit in its type.")                                                      \
    X(FORMAT, SYSTEM, "System", "FormatException", NULL)                                           \
    X(INVALID_OPERATION, SYSTEM, "System", "InvalidOperationException", NULL)                      \
    X(NOT_SUPPORTED, SYSTEM, "System", "NotSupportedException", NULL)                              \
    X(NOT_IMPLEMENTED, SYSTEM, "System", "NotImplementedException", NULL)                          \
    X(ARGUMENT, SYSTEM, "System", "ArgumentException", NULL)                                       \
    X(ARGUMENT_NULL, ARGUMENT, "System", "ArgumentNullException", "The argument is null.")         \
    X(ARGUMENT_OUT_OF_RANGE, ARGUMENT, "System", "ArgumentOutOfRangeException", NULL)              \
    X(KEY_NOT_FOUND, SYSTEM, "System.Collections.Generic", "KeyNotFoundException", NULL)           \
    X(TIMEOUT, SYSTEM, "System", "TimeoutException", NULL)                                         \
    X(OUT_OF_MEMORY, SYSTEM, "System", "OutOfMemoryException", "The heap is full.")                \
    X(SYSTEM, BASE, "System", "SystemException", "System error.")                                  \
    X(ARITHMETIC, SYSTEM, "System", "ArithmeticException", "The arithmetic has no result.")        \
    X(ARRAY_TYPE_MISMATCH, SYSTEM, "System", "ArrayTypeMismatchException",                         \
      "The array's elements are of another type.")

#define AS_EXCEPTION_KIND(id, ...) EXCEPTION_##id,
typedef enum { EXCEPTIONS(AS_EXCEPTION_KIND) EXCEPTION_COUNT } ExceptionKind;
#undef AS_EXCEPTION_KIND
/* clang-format on */

typedef struct Type Type;

/* What a compiler says of a variable, for the debugger and the other tools. None of it changes what
 * the program does. A .sbc file stores these bits, so their values are fixed. */
typedef enum {
    VARIABLE_GENERATED = 1 << 0,   /* The compiler made it, so the source has no name for it. */
    VARIABLE_LOCK_OBJECT = 1 << 1, /* A generated local that keeps the object of a `lock`. */
    /* It is part of how a language feature works, such as a delegate's field or the flag that a
     * class is initialized. Its reads and writes would mean nothing to the program's author. */
    VARIABLE_INTERNAL = 1 << 2,
    VARIABLE_IN_LIBRARY = 1 << 3, /* A static of the class library's. */
    /* The rest are for fields, and say why a thread waits; see vm/inspect/described.h. */
    VARIABLE_HOLDER = 1 << 4,         /* The id of a thread that holds the object, or 0. */
    VARIABLE_DEPENDS_ON = 1 << 5,     /* An object that this one waits for, or an array of them. */
    VARIABLE_SELF_WHEN_DONE = 1 << 6, /* It refers to its own object once that has completed. */
    VARIABLE_RESUME_LINE = 1 << 7,    /* The line at which an async method is suspended, or 0. */
    VARIABLE_UNOBSERVED = 1 << 8,     /* An exception that the program has not seen, or null. */
    VARIABLE_WORK_QUEUE = 1 << 9,     /* The first of a thread pool's queued jobs, or null. */
    VARIABLE_GATE = 1 << 10,          /* The private monitor that the object's methods wait on. */
    VARIABLE_THIS = 1 << 11,          /* Not a field: an instance method's first parameter. */
    VARIABLE_ALL_FLAGS = (1 << 12) - 1,
} VariableFlag;

/* How the tools show a value of a class or an alias. A .sbc file stores these numbers. */
typedef enum {
    DISPLAY_PLAIN,
    DISPLAY_UNSIGNED,      /* An alias of long, whose top bit is no sign. */
    DISPLAY_FLOAT,         /* An alias of double, with the precision of a float. */
    DISPLAY_FLAGS,         /* An enum whose members can be combined. */
    DISPLAY_TUPLE,         /* (1, "a") */
    DISPLAY_NULLABLE,      /* Its two fields say whether it has a value, and which. */
    DISPLAY_DECIMAL,       /* Its fields: 64 low bits, 32 high bits, a scale and a sign. */
    DISPLAY_BOX,           /* Its one field is the value that it is a box for. */
    DISPLAY_RECORD,        /* A class that is shown with its fields. */
    DISPLAY_THREAD_STATIC, /* One thread's copy of a static; see vm/inspect/thread_static.h. */
    DISPLAY_COUNT
} Display;

/* A name that the source gives to a number: to a value of an enum, or a position in a tuple. */
typedef struct {
    const char *name;
    int64_t number;
} NamedNumber;

typedef VECTOR(NamedNumber) NamedNumbers;

/* A field, a static or a local. */
typedef struct {
    const char *name;
    const Type *type;
    Place place;
    uint32_t index;    /* Among its class's own fields, the statics, or its method's locals. */
    const Type *owner; /* The class that declares a field. */
    bool is_volatile;
    uint32_t flags;           /* VariableFlag bits. */
    NamedNumbers tuple_names; /* If it holds a tuple, or an array of them. For the tools. */
} Variable;

typedef VECTOR(Variable *) Variables;

/* The fact that a type implements an interface. Each is on two linked lists, newest first. */
typedef struct Conformance {
    Type *type, *interface;
    Place place;
    bool is_implied; /* Nobody declared it: it follows from two others. */
    const struct Conformance *next_of_type, *next_of_interface;
} Conformance;

struct Type {
    TypeKind kind;
    uint32_t index;   /* In Module.types. */
    const char *name; /* As a script spells it. An array or a ref has none; see type_name. */
    const Type *base; /* NULL for object, null, void, a value type and a ref. */

    const Type *element;     /* Of an array or a ref. */
    const Type *array, *ref; /* T[] and T&, for this type T; NULL until they are first needed. */

    /* An *alias* is another name for a value type, as an enum is for int. It has that type's kind,
     * and on the stack, in a ref or in a box it is that type. But its arrays are its own. */
    const Type *underlying;

    bool is_interface; /* A class with no fields and no instances, which others implement. */
    /* What it implements, apart from what its bases do; and, if an interface, its implementers. */
    const Conformance *interfaces, *implementers;
    const Map *names; /* Module.names, in which type_conformance finds one without a search. */

    Variables fields; /* A class's own, without those that it inherits. */
    Place place;
    const char *full_name; /* What .NET would call a declared class, if that is not `name`. */
    /* A *cell* is a class with one field, in which a compiler keeps a local that closures share.
     * The tools show the field's value in place of the object. It is no relation of the C type Cell
     * in gc/object.h, which is the storage of any one field. */
    bool is_cell;
    bool is_struct; /* The class stands for a C# struct, so its arrays are not covariant. */
    Display display;
    NamedNumbers members; /* Of an alias that stands for an enum. For the tools. */
    /* What the tools call an object of this class that a thread waits for, such as "semaphore", and
     * a template for its state, or "". Both are NULL for most; see vm/inspect/described.h. */
    const char *noun, *state;

    /* Only built-in types have these. The clr_ names are .NET's: "System" and "Int32" for int. */
    const char *clr_namespace;
    const char *clr_name;
    const char *default_message;
};

static inline bool type_is_reference(const Type *type)
{
    return type->kind >= TYPE_NULL && type->kind <= TYPE_ARRAY;
}

static inline bool type_is_value(const Type *type)
{
    return type->kind >= TYPE_BOOL && type->kind <= TYPE_DOUBLE;
}

static inline bool type_is_integer(const Type *type)
{
    return type->kind == TYPE_INT || type->kind == TYPE_LONG;
}

static inline bool type_is_number(const Type *type)
{
    return type_is_integer(type) || type->kind == TYPE_DOUBLE;
}

static inline bool type_is_declared_class(const Type *type)
{
    return type->kind == TYPE_CLASS && !type->clr_name;
}

static inline const Type *type_without_alias(const Type *type)
{
    return type->underlying ? type->underlying : type;
}

/* The entry for this interface in `type->interfaces`, or NULL. */
const Conformance *type_conformance(const Type *type, const Type *interface);

/* Whether a value of this type can be used where a `wanted` is. */
bool type_fits(const Type *type, const Type *wanted);
/* The same for an object in the heap, where a value type stands for its box. */
bool type_object_fits(const Type *type, const Type *wanted);

/* The nearest base class that both share, or NULL if there is none. It ignores interfaces and
 * covariance, which could give several answers. */
const Type *type_common_base(const Type *a, const Type *b);

/* The type that is left when any "&" and every "[]" is taken off: int, for int[][]. `rank` gets the
 * number of "[]". */
const Type *type_innermost(const Type *type, uint32_t *rank);

/* Returns the first name that the number has, or NULL. */
const char *named_numbers_find(const NamedNumbers *list, int64_t number);

/* A type's name, in a struct that is returned by value: `type_name(type).text` needs no freeing. */
typedef struct {
    char text[NAME_MAX_BYTES + 2 * (NESTING_LIMIT + 1) + 2]; /* Name, each "[]", "&", a zero. */
} TypeName;

TypeName type_name(const Type *type);          /* int[] */
TypeName type_clr_name(const Type *type);      /* Int32[] */
TypeName type_clr_full_name(const Type *type); /* System.Int32[] */

#endif
