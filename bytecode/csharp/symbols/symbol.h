/* symbol.h: what names mean: namespaces, classes and their members; and the types that they make.
 *
 * Everything here is worked out on first need. That lets declarations come in any order, and is why
 * a program pays nothing for the parts of the library that it does not mention.
 *
 * A generic class is checked once, with T standing for itself, so it means what it does in C#.
 * Only the emitter makes a copy of it for each set of type arguments.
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
    CsTypes arguments; /* Those of the classes around it come first. */
    const CsType *element;
    uint32_t depth;
    bool is_open; /* It mentions a type parameter. */
};

/* What a `using` brings in: a namespace's types, a class's statics, or with a name, an alias. */
typedef struct {
    const char *name;
    Symbol *space;
    const CsType *type;
} Import;

/* One for each namespace around a piece of code, from the inside out. */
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

typedef enum {
    ROLE_PLAIN,
    ROLE_CONSTRUCTOR,        /* Called ".ctor". */
    ROLE_FIELD_INITIALIZERS, /* ".fields", which the constructors share. */
    ROLE_TYPE_INITIALIZER,   /* ".cctor": the static initializers, then the static constructor. */
    ROLE_FINALIZER,
    ROLE_GETTER,
    ROLE_SETTER,
    ROLE_LOCAL_FUNCTION,
    ROLE_LAMBDA,
} Role;

typedef enum { UNRESOLVED, RESOLVING, RESOLVED } Resolution;

struct Symbol {
    SymbolKind kind;
    Role role;
    Resolution resolution;
    uint32_t modifiers;
    uint32_t attributes; /* AttributeFlag bits. */
    bool
        is_top_level; /* It is the method made of top-level statements, or of a line at a prompt. */
    bool is_indexer, is_delegate, is_forwarder, has_bad_base, must_be_reference;
    uint32_t index; /* Of a type parameter, among the arguments. */
    Place place;
    const char *name;
    Symbol *parent; /* For a lambda or a local function, the method that it is in. */
    const Imports *imports;
    /* NULL for what the compiler has supplied. Those in a body are freed before emitting. */
    const DeclSyntax *syntax;
    const ExprSyntax *type_syntax;
    const CsType *type;    /* A class's own, a variable's, or a method's result. */
    const CsType *base;    /* Of a class; for a type parameter, its constraint. */
    const CsType *generic; /* Of a generic method: itself, with its type parameter. */

    Symbols members; /* Of a class, in order. */
    bool has_members;
    Symbol *getter, *setter, *backing; /* Of a property. */
    Symbol *property;                  /* Of an accessor, or of a backing field. */
    Symbol *previous;                  /* Of an enum's member. */
    Constant value;

    Locals parameters;
    Symbols users;        /* Of a lambda or a local function: those that make it or call it. */
    struct Scope *scope;  /* Of a local function: the one that it is declared in. */
    Symbol *root;         /* As Method.root. */
    struct Routine *code; /* Once the checker has been through it. */
};

/* A local variable, a parameter, `this`, or a temporary of the compiler's. */
typedef struct Local {
    const char *name;
    const CsType *type; /* NULL until the checker has passed its declaration. */
    Place place;
    uint32_t modifiers; /* IS_REF, IS_OUT, IS_PARAMS, IS_CONST or IS_READONLY */
    Symbol *method;     /* Whose it is. */
    Constant value;     /* Of a constant; or a parameter's default. */
    Symbol *function;   /* If the name is that of a local function. */
    bool is_parameter;  /* Or `this`. */
    bool is_this;
    bool is_generated; /* The compiler made it, so no name in the source can refer to it. */
    bool is_optional;  /* It is a parameter with a default. */
    bool is_captured, is_reassigned, has_ref_taken;
    uint32_t bit; /* Not 0 if it could be read before it is assigned; see flow.c. */
} Local;

static inline bool local_is_by_ref(const Local *local)
{
    return (local->modifiers & (IS_REF | IS_OUT)) != 0;
}

/* A symbol as it is seen through a type: `Add` in `List<int>`. For a namespace or what is directly
 * in one, there is no owner. An alias of a type has that type as its owner. */
typedef struct {
    Symbol *symbol;
    const CsType *owner;
} BoundSymbol;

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

/* A property overrides through its accessors, and either can speak for it. */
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

const CsType *cs_instance(Compiler *c, Symbol *symbol, CsTypes arguments);
const CsType *cs_array(Compiler *c, const CsType *element);
/* Puts the owner's arguments in place of the type parameters. */
const CsType *cs_substitute(Compiler *c, const CsType *type, const CsType *owner);
/* Where its members are looked for next; NULL after object. */
const CsType *cs_base(Compiler *c, const CsType *type);
/* The type itself or the ancestor of it that is an instance of this class; or NULL. */
const CsType *cs_ancestor(Compiler *c, const CsType *type, const Symbol *class);
bool cs_derives(Compiler *c, const CsType *type, const CsType *ancestor);
/* True of a type parameter only if its constraints say so. */
bool cs_is_reference(Compiler *c, const CsType *type);

typedef enum {
    SPELL_SOURCE,   /* Dictionary<string, int> */
    SPELL_BYTECODE, /* Dictionary<string,int> */
    SPELL_CLR,      /* System.Collections.Generic.Dictionary`2[System.String,System.Int32] */
} Spelling;

/* The type arguments of a very long name are left out. */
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
void symbol_enter(Compiler *c, Symbol *symbol);
/* Those in a namespace or class that have this name, not counting inherited ones. */
Symbol *symbol_first(Compiler *c, Symbol *scope, const char *name);
/* As symbol_first, but it does not first declare the members of a class. */
Symbol *symbol_first_entered(const Compiler *c, const Symbol *scope, const char *name);
Symbol *symbol_next(const Compiler *c, const Symbol *symbol);
/* How many type parameters a class has of its own. For anything else, 0. */
uint32_t symbol_arity(const Symbol *symbol);
/* The nearest class at or around it. */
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

/* Enters the file's namespaces and classes, and returns what its top level imports. */
const Imports *declare_file(Compiler *c, const NamespaceSyntax *file, Imports start);
void declare_members(Compiler *c, Symbol *class);
Symbol *declare_method(Compiler *c, Symbol *parent, const DeclSyntax *syntax, Role role);
/* A class that the compiler supplies. It has no members yet, and is not entered. */
Symbol *declare_hidden_class(Compiler *c, const char *name, const Imports *imports);

/* resolve.c: working out types and signatures. */

/* A class's base; a member's type, parameters, value, and what it overrides. */
void resolve(Compiler *c, Symbol *symbol);
bool resolve_same_parameters(Compiler *c, const Symbol *method, BoundSymbol other);
/* What a call of this virtual method comes to, on an object of exactly this type. */
BoundSymbol resolve_override(Compiler *c, const CsType *type, BoundSymbol method);

/* validate.c: the rules that declarations must obey. */

/* Resolves it, and reports what is wrong with it. */
void validate_member(Compiler *c, Symbol *member);
/* The same, for a class and all its members. */
void validate_class(Compiler *c, Symbol *class);

/* lookup.c: finding names, as code at `where` sees them. */

typedef enum { LOOK_FOR_ANYTHING, LOOK_FOR_TYPES } LookupGoal;

/* These two give no symbol if there is none, and say nothing. The second may give one that is not
 * accessible, if there is no other. `name` is a NODE_NAME or a NODE_MEMBER. */
BoundSymbol lookup_name(Compiler *c, Symbol *where, const ExprSyntax *name, LookupGoal goal);
BoundSymbol lookup_member(Compiler *c, Symbol *where, const CsType *type, const ExprSyntax *name,
                          LookupGoal goal);
Symbol *lookup_in_namespace(Compiler *c, Symbol *where, Symbol *space, const ExprSyntax *name);

/* `through` is the type of the object that an instance member is reached by, or NULL. */
bool lookup_can_access(Compiler *c, Symbol *where, Symbol *member, const CsType *through);
bool lookup_check_access(Compiler *c, Symbol *where, Symbol *member, const CsType *through,
                         Place place);

/* These report their errors, and then give the error type. */
const CsType *lookup_type(Compiler *c, Symbol *where, const ExprSyntax *syntax);
/* The same, but not void, nor a static class. */
const CsType *lookup_variable_type(Compiler *c, Symbol *where, const ExprSyntax *syntax);
/* For a class or a type parameter that has been found, with the name's type arguments. */
const CsType *lookup_instantiate(Compiler *c, Symbol *where, BoundSymbol found,
                                 const ExprSyntax *name);
Import lookup_import(Compiler *c, const Imports *imports, const UsingSyntax *directive);

/* unknown.c: saying why a name was not found. If .NET has it, the subset is to blame. */

void not_found_name(Compiler *c, Symbol *where, const ExprSyntax *name, LookupGoal goal,
                    Suggestion suggestion);
void not_found_member(Compiler *c, Symbol *where, const CsType *type, const ExprSyntax *name);
void not_found_in_namespace(Compiler *c, Symbol *space, const ExprSyntax *name);

/* library.c */

void library_open(Compiler *c);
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
