/* symbol.h: the symbol table: a Symbol for each declaration, and a CsType for each type.
 *
 * This folder works out what declarations mean and what names refer to. This is its only header.
 *
 *     symbol.c          making symbols, and entering them under their names
 *     types.c           making, relating and spelling types
 *     declare.c         a symbol for each declaration in the syntax tree
 *     resolve.c         each symbol's type, base, parameters or value
 *     validate.c        the rules that declarations must obey
 *     lookup.c          finding what a name refers to
 *     not_found.c       the error for a name that refers to nothing
 *     library.c         declaring the class library
 *     emitted.c         which declaration in the module stands for each symbol
 *     from_bytecode.c   symbols for what bytecode has declared, at a prompt
 *
 * The work is lazy: a class's members are declared, and a symbol is resolved, when first needed. So
 * declarations can come in any order, and unused parts of the library cost almost nothing.
 *
 * A generic class is checked once, with T as a type of its own, as in C#. Only the emitter makes a
 * copy of it for each set of type arguments.
 */
#ifndef BYTECODE_CSHARP_SYMBOLS_SYMBOL_H
#define BYTECODE_CSHARP_SYMBOLS_SYMBOL_H

#include "bytecode/csharp/common/side_table.h"
#include "bytecode/csharp/parse/syntax.h"

typedef struct Symbol Symbol;
typedef struct CsType CsType;
typedef VECTOR(const CsType *) CsTypes;
typedef VECTOR(struct Local *) Locals;

/* There is one CsType for each type, so two are the same if their addresses are. */
struct CsType {
    CsKind kind;
    Symbol *symbol;    /* Its class, enum or type parameter. For `int`, the library's Int32. */
    CsTypes arguments; /* Its type arguments, after those of any classes that it is nested in. */
    const CsType *element; /* Of an array. */
    uint32_t depth;        /* How deeply type arguments and arrays nest in it: 2 for List<int[]>. */
    bool is_open;          /* It mentions a type parameter. */
};

/* What a `using` brings in: the types of `space`, or the statics of `type`. If it has a name, it is
 * an alias for that namespace or type instead. */
typedef struct {
    const char *name;
    Symbol *space;
    const CsType *type;
} Import;

/* Where a piece of code is: its namespace, the usings written there, and its file. `outer` leads
 * through the enclosing namespaces, and then to the usings that every file has. */
typedef struct Imports {
    const struct Imports *outer;
    Symbol *space;
    VECTOR(Import) list;
    const char *file;
    Source *source;
    bool is_library;
} Imports;

typedef enum {
    SYMBOL_NAMESPACE,
    SYMBOL_CLASS, /* Or an enum. */
    SYMBOL_TYPE_PARAMETER,
    SYMBOL_FIELD,
    SYMBOL_CONSTANT,
    SYMBOL_PROPERTY,
    SYMBOL_METHOD, /* Anything with a body: also a constructor, an accessor or a lambda. */
} SymbolKind;

/* Which sort of method a SYMBOL_METHOD is. */
typedef enum {
    ROLE_PLAIN,
    ROLE_CONSTRUCTOR,        /* Called ".ctor". */
    ROLE_FIELD_INITIALIZERS, /* ".fields": runs the instance fields' initializers. */
    ROLE_TYPE_INITIALIZER,   /* ".cctor": the static initializers, then the static constructor. */
    ROLE_FINALIZER,
    ROLE_GETTER,
    ROLE_SETTER,
    ROLE_LOCAL_FUNCTION,
    ROLE_LAMBDA,
} Role;

/* If a symbol is needed while it is RESOLVING, its definition depends on itself. */
typedef enum { UNRESOLVED, RESOLVING, RESOLVED } Resolution;

struct Symbol {
    SymbolKind kind;
    Role role;
    Resolution resolution;
    uint32_t modifiers;  /* Modifiers bits. */
    uint32_t attributes; /* AttributeFlag bits. */
    Place place;
    const char *name; /* Interned. */
    Symbol *parent;   /* For a lambda or a local function, the method that it is in. */
    const Imports *imports;
    /* NULL for what the compiler has supplied. The syntax of a function's body, and so of the
     * lambdas and local functions in it, is freed before emitting. */
    const DeclSyntax *syntax;
    const ExprSyntax *type_syntax; /* Its type, result or base class, as written. */
    const CsType *type;            /* A class's own, a variable's, or a method's result. */

    /* Of a class or a type parameter */
    const CsType *base; /* NULL stands for object. For a type parameter, its constraint. */
    Symbols members;    /* In the order of the source. */
    uint32_t index;     /* A type parameter's position in CsType.arguments. */
    bool has_members;   /* declare_members has run. */
    bool is_delegate;
    bool has_bad_base;      /* Its base was refused, so a missing member is not reported. */
    bool must_be_reference; /* where T : class */

    /* Of a property, a field or a constant */
    Symbol *getter, *setter;
    Symbol *backing;  /* The field behind an automatic property. */
    Symbol *property; /* For an accessor or a backing field, the property that it belongs to. */
    Symbol *previous; /* For a member of an enum, the one before it. */
    Constant value;
    bool is_indexer;

    /* Of a method */
    bool is_top_level; /* It is made of top-level statements, or of a line at a prompt. */
    bool is_forwarder; /* A generated lambda that calls a method which is used as a delegate. */
    Locals parameters; /* An indexer has these too. */
    /* For a generic method, a stand-in type whose arguments are the method's type parameters. An
     * instance of it is the owner in a BoundSymbol, so cs_substitute works for methods too. */
    const CsType *generic;
    Symbol *root;  /* Itself if it is virtual, the virtual method if it overrides, or NULL. */
    Symbols users; /* For a lambda or a local function, the functions that make it or call it. */
    struct Scope *scope;  /* For a local function, the scope that it is declared in. */
    struct Routine *code; /* Its typed tree, once it has been checked. */
};

/* A local variable, a parameter, `this`, or a temporary of the compiler's. */
typedef struct Local {
    const char *name;
    const CsType *type; /* NULL until the checker has passed its declaration. */
    Place place;
    uint32_t modifiers; /* IS_REF, IS_OUT, IS_PARAMS, IS_CONST or IS_READONLY */
    Symbol *method;     /* The function that declares it. */
    Constant value;     /* Of a constant; or a parameter's default. */
    Symbol *function;   /* If the name is that of a local function. */
    bool is_parameter;  /* Or `this`. */
    bool is_this;
    bool is_generated;  /* The compiler made it, so no name in the source can refer to it. */
    bool is_optional;   /* It is a parameter with a default. */
    bool is_captured;   /* A lambda or a local function uses it from outside. */
    bool is_reassigned; /* It is assigned somewhere other than in its declaration. */
    bool has_ref_taken; /* It is passed with `ref` or `out`. */
    uint32_t bit; /* Its bit in flow.c's sets; or 0 if it cannot be read before it is assigned. */
} Local;

static inline bool local_is_by_ref(const Local *local)
{
    return (local->modifiers & (IS_REF | IS_OUT)) != 0;
}

/* A symbol together with the type that it is reached through, its *owner*: `Add` in `List<int>`.
 * The owner supplies the type arguments. A namespace, or a class directly in one, has no owner. For
 * an alias of a type, the owner is that type. */
typedef struct {
    Symbol *symbol;
    const CsType *owner;
} BoundSymbol;

/* Whether it has any of these modifiers. */
static inline bool symbol_is(const Symbol *symbol, uint32_t modifiers)
{
    return (symbol->modifiers & modifiers) != 0;
}

static inline bool symbol_has_attribute(const Symbol *symbol, AttributeFlag attribute)
{
    return (symbol->attributes & attribute) != 0;
}

/* Whether it is a static method that stands for a constructor, as String.New does. */
static inline bool symbol_is_factory(const Symbol *symbol)
{
    return symbol_has_attribute(symbol, ATTRIBUTE_CONSTRUCTOR);
}

/* Whether it is a constructor, or a method that runs the initializers of fields. */
static inline bool symbol_is_initializer(const Symbol *symbol)
{
    return symbol->role == ROLE_CONSTRUCTOR || symbol->role == ROLE_FIELD_INITIALIZERS ||
           symbol->role == ROLE_TYPE_INITIALIZER;
}

/* For a property, gives one of its accessors, which have `root`. Otherwise gives the symbol. */
static inline const Symbol *symbol_or_accessor(const Symbol *symbol)
{
    return symbol->getter ? symbol->getter : symbol->setter ? symbol->setter : symbol;
}

/* False for void, and for the types of errors and of untyped expressions. */
static inline bool cs_has_values(const CsType *type)
{
    return cs_kinds[type->kind].category != CATEGORY_NONE;
}

/* False for a type parameter, as is cs_is_reference_kind. */
static inline bool cs_is_value_kind(const CsType *type)
{
    return cs_kinds[type->kind].category == CATEGORY_VALUE;
}

static inline bool cs_is_reference_kind(const CsType *type)
{
    return cs_kinds[type->kind].category == CATEGORY_REFERENCE;
}

/* True for a reference type, and for a type parameter, which may stand for one. */
static inline bool cs_may_be_null(const CsType *type)
{
    return cs_has_values(type) && !cs_is_value_kind(type);
}

/* A char counts as a number, and as an integer. */
static inline bool cs_is_number(const CsType *type)
{
    return cs_kinds[type->kind].rank > 0;
}

static inline bool cs_is_integer(const CsType *type)
{
    return cs_kinds[type->kind].is_integer;
}

/* Both types must be numbers. */
static inline bool cs_is_narrower(const CsType *a, const CsType *b)
{
    return cs_kinds[a->kind].rank < cs_kinds[b->kind].rank;
}

static inline bool cs_is_delegate(const CsType *type)
{
    return type->kind == CS_CLASS && type->symbol->is_delegate;
}

/* types.c */

/* The type of a class, an enum or a type parameter, with these type arguments. */
const CsType *cs_instance(Compiler *c, Symbol *symbol, CsTypes arguments);
const CsType *cs_array(Compiler *c, const CsType *element);
/* Puts the owner's arguments in place of the type parameters. */
const CsType *cs_substitute(Compiler *c, const CsType *type, const CsType *owner);
/* The base class, with its type arguments filled in. NULL for object, and for `null` and `void`. */
const CsType *cs_base(Compiler *c, const CsType *type);
/* The type itself or the ancestor of it that is an instance of this class; or NULL. */
const CsType *cs_ancestor(Compiler *c, const CsType *type, const Symbol *class);
/* A type counts as deriving from itself. */
bool cs_derives(Compiler *c, const CsType *type, const CsType *ancestor);
/* As cs_is_reference_kind, but also true for a type parameter that is constrained to be a class. */
bool cs_is_reference(Compiler *c, const CsType *type);

typedef enum {
    SPELL_SOURCE,   /* Dictionary<string, int> */
    SPELL_BYTECODE, /* Dictionary<string,int> */
    SPELL_CLR,      /* System.Collections.Generic.Dictionary`2[System.String,System.Int32] */
} Spelling;

/* Returns the type's name, interned. A very long one has its type arguments left out. */
const char *cs_spell(Compiler *c, const CsType *type, Spelling spelling);

static inline const char *cs_name(Compiler *c, const CsType *type)
{
    return cs_spell(c, type, SPELL_SOURCE);
}

/* symbol.c */

Symbol *symbol_new(Compiler *c, SymbolKind kind, Symbol *parent, const char *name, Place place);
Local *local_new(Compiler *c, Symbol *method, const char *name, const CsType *type, Place place);
/* A local for the compiler's own use. Its name is for listings, and by custom starts with "$". */
Local *local_generate(Compiler *c, Symbol *method, const char *name, const CsType *type,
                      Place place);
/* Makes it visible in its parent under its name, or reports that the name is taken. */
void symbol_enter(Compiler *c, Symbol *symbol);
/* The first symbol of this interned name in a namespace or a class, or NULL. Inherited members do
 * not count. symbol_next gives the others of that name, such as overloads. */
Symbol *symbol_first(Compiler *c, Symbol *scope, const char *name);
/* As symbol_first, but it does not first declare the members of a class. */
Symbol *symbol_first_entered(const Compiler *c, const Symbol *scope, const char *name);
Symbol *symbol_next(const Compiler *c, const Symbol *symbol);
/* How many type parameters a class has of its own. For anything else, 0. */
uint32_t symbol_arity(const Symbol *symbol);
/* The symbol itself if it is a class, or else the nearest class around it. */
Symbol *symbol_class(Symbol *symbol);
/* The member of a class that this function is, or is inside. */
Symbol *symbol_member(Symbol *function);
/* The type whose parameters its code can mention: its class, or its generic method. */
const CsType *symbol_context(Symbol *symbol);
/* "Account.Deposit", for a message. */
const char *symbol_title(Compiler *c, Symbol *symbol);

/* The expression that a field starts as, or NULL. */
const ExprSyntax *symbol_initializer(const Symbol *member);

/* declare.c: giving each declaration a symbol. */

/* Enters the file's namespaces and classes. Returns `start` with the file's own usings added. */
const Imports *declare_file(Compiler *c, const NamespaceSyntax *file, Imports start);
/* Does nothing if the class has its members already. */
void declare_members(Compiler *c, Symbol *class);
/* The method is not entered. `syntax` is NULL for one that the compiler supplies. */
Symbol *declare_method(Compiler *c, Symbol *parent, const DeclSyntax *syntax, Role role);
/* A class that the compiler supplies. It has no members yet, and is not entered. */
Symbol *declare_hidden_class(Compiler *c, const char *name, const Imports *imports);

/* resolve.c: working out types and signatures. */

/* Fills in a class's base, or a member's type, parameters, value and root. It does so only once. */
void resolve(Compiler *c, Symbol *symbol);
/* Whether the two take the same parameter types. Both must be resolved. */
bool resolve_same_parameters(Compiler *c, const Symbol *method, BoundSymbol other);
/* The method that a call of `method` runs on an object of exactly this type. */
BoundSymbol resolve_virtual_call(Compiler *c, const CsType *type, BoundSymbol method);

/* validate.c: the rules that declarations must obey. */

/* Resolves the member, and reports each rule that it breaks. */
void validate_member(Compiler *c, Symbol *member);
/* Validates the class and all its members. */
void validate_class(Compiler *c, Symbol *class);

/* lookup.c: finding names, as code at `where` sees them. */

typedef enum { LOOK_FOR_ANYTHING, LOOK_FOR_TYPES } LookupGoal;

/* In these three, `name` is a NODE_NAME or a NODE_MEMBER, whose qualifier is ignored. If nothing is
 * found, they report no error and give no symbol. The first two give an inaccessible member if
 * there is no other, so that the caller can say that it is private. */
BoundSymbol lookup_name(Compiler *c, Symbol *where, const ExprSyntax *name, LookupGoal goal);
BoundSymbol lookup_member(Compiler *c, Symbol *where, const CsType *type, const ExprSyntax *name,
                          LookupGoal goal);
Symbol *lookup_in_namespace(Compiler *c, Symbol *where, Symbol *space, const ExprSyntax *name);

/* `through` is the type of the object that an instance member is reached by, or NULL. */
bool lookup_can_access(Compiler *c, Symbol *where, Symbol *member, const CsType *through);
/* As lookup_can_access, but it also reports an error if the answer is no. */
bool lookup_check_access(Compiler *c, Symbol *where, Symbol *member, const CsType *through,
                         Place place);

/* The type that the syntax names. If there is none, it reports that and gives the error type. */
const CsType *lookup_type(Compiler *c, Symbol *where, const ExprSyntax *syntax);
/* As lookup_type, but it also refuses void and static classes, which no variable can have. */
const CsType *lookup_variable_type(Compiler *c, Symbol *where, const ExprSyntax *syntax);
/* The type for a class or a type parameter that has been found, with the name's type arguments. */
const CsType *lookup_instantiate(Compiler *c, Symbol *where, BoundSymbol found,
                                 const ExprSyntax *name);
/* What a `using` directive brings in. It is all zeroes if that is nothing. */
Import lookup_import(Compiler *c, const Imports *imports, const UsingSyntax *directive);

/* not_found.c: each of these reports that a lookup has failed, with the likeliest reason. */

/* `suggestion` may already have considered the names of locals. */
void not_found_name(Compiler *c, Symbol *where, const ExprSyntax *name, LookupGoal goal,
                    Suggestion suggestion);
void not_found_member(Compiler *c, Symbol *where, const CsType *type, const ExprSyntax *name);
void not_found_in_namespace(Compiler *c, Symbol *space, const ExprSyntax *name);

/* library.c */

/* Declares the library's classes, and makes the built-in types and the usual imports. */
void library_open(Compiler *c);
/* The class of this simple name, which must exist. */
Symbol *library_class(Compiler *c, const char *name);
/* The first member of that name, resolved. */
Symbol *library_member(Compiler *c, const char *class, const char *name);

/* emitted.c: the module's declaration for a class or a member, or NULL if it has none yet. */

const Type *emitted_class(const Compiler *c, const CsType *type);
const Method *emitted_method(const Compiler *c, BoundSymbol member);
const Variable *emitted_field(const Compiler *c, BoundSymbol member);
/* The reverse of emitted_class. */
const CsType *emitted_source_type(const Compiler *c, const Type *class);

void emitted_add_class(Compiler *c, const CsType *type, const Type *class);
void emitted_add_method(Compiler *c, BoundSymbol member, const Method *method);
void emitted_add_field(Compiler *c, BoundSymbol member, const Variable *field);

/* from_bytecode.c */

/* Makes the member a public static of c->prompt, and returns it. */
Symbol *prompt_add_static(Compiler *c, Symbol *member, const Imports *imports);
/* A static or a method that bytecode has declared, as a member of c->prompt; or NULL. */
Symbol *prompt_import(Compiler *c, const char *name);

#endif
