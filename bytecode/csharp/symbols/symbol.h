/* symbol.h: the symbol table: a Symbol for each declaration, and a CsType for each type.
 *
 * This folder works out what declarations mean and what names refer to. This is its main header.
 *
 *     symbol.c          making symbols, and entering them under their names
 *     types.c           making types, and substituting type arguments
 *     subtype.c         base classes, interfaces, variance and constraints
 *     spell.c           the names of types
 *     declare.c         a symbol for each namespace and type in the syntax tree
 *     members.c         a symbol for each member of a type
 *     lazy_members.c    declaring a member of the library only when it is needed
 *     implied.c         the members that C# gives to records, structs and delegates
 *     resolve.c         each member's type, parameters or value
 *     bases.c           each type's bases, and each type parameter's constraints
 *     dispatch.c        which method a virtual or an interface call runs
 *     validate.c        the rules that declarations must obey
 *     harness.c         the further rules for a file that a teacher's harness tests
 *     lookup.c          finding what a name refers to
 *     not_found.c       the error for a name that refers to nothing
 *     dotnet.h          the names that real .NET has, and advice on those that the library lacks
 *     library.c         opening the class library, and finding the parts that the compiler calls
 *     library_files.c   declaring a file of the library only when one of its types is needed
 *     emitted.c         which declaration in the module stands for each symbol
 *     from_bytecode.c   symbols for what bytecode has declared, at a prompt
 *     redeclare.c       declaring a name again, at a prompt
 *
 * The work is lazy: a class's members are declared, and a symbol is resolved, when first needed. So
 * declarations can come in any order, and unused parts of the library cost almost nothing.
 *
 * Here a *class* is any declared type: also a struct, an interface, an enum or a delegate.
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

/* There is one CsType for each type, so two are the same if their addresses are. The exception is
 * the names of a tuple's elements, which do not make a different type; cs_same ignores them. */
struct CsType {
    CsKind kind;
    Symbol *symbol;    /* Its class or type parameter. For `int`, the library's Int32. */
    CsTypes arguments; /* Its type arguments, after those of any classes that it is nested in. */
    const CsType *element;    /* Of an array. */
    const char *const *names; /* Of a tuple's elements, or NULL. An element's name may be NULL. */
    const CsType *erased;     /* This type with no such names anywhere in it. */
    uint32_t depth; /* How deeply type arguments and arrays nest in it: 2 for List<int[]>. */
    bool is_open;   /* It mentions a type parameter. */
};

#define MOST_TUPLE_ELEMENTS 7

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
    SYMBOL_CLASS,
    SYMBOL_TYPE_PARAMETER,
    SYMBOL_FIELD,
    SYMBOL_CONSTANT,
    SYMBOL_PROPERTY, /* Also an indexer or an event. */
    SYMBOL_METHOD,   /* Anything with a body: also a constructor, an accessor or a lambda. */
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
    ROLE_ADDER, /* An event's `add` and `remove`. */
    ROLE_REMOVER,
    ROLE_OPERATOR,  /* Or a conversion. It has .NET's name, such as "op_Addition". */
    ROLE_MULTICAST, /* ".multicast": makes a delegate that calls a list of others. */
    ROLE_LOCAL_FUNCTION,
    ROLE_LAMBDA,
} Role;

/* If a symbol is needed while it is RESOLVING, its definition depends on itself. */
typedef enum { UNRESOLVED, RESOLVING, RESOLVED } Resolution;

/* One declaration of a class. A partial class has several. */
typedef struct {
    const DeclSyntax *syntax;
    const Imports *imports;
} ClassPart;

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
    const ExprSyntax *type_syntax; /* Its type or its result, as written. */
    const CsType *type;            /* A class's own, a variable's, or a method's result. */

    /* With these two, most lookups that would fail need no search; see symbol.c. */
    uint64_t name_filter; /* The name_filter_bit of each symbol that has been entered in it. */
    bool may_have_next;   /* Another symbol has been entered under its name, after it. */

    /* Of a class or a type parameter. The latter's constraints count as its bases. */
    const CsType *base; /* NULL stands for object. */
    CsTypes interfaces; /* Those that are written, without what they inherit. */
    bool has_bad_base;  /* A base had an error, so a missing member is not reported. */

    /* Of a class */
    VECTOR(ClassPart) parts;
    Symbols members;          /* Those declared so far; see lazy_members.c. */
    struct LazyMembers *lazy; /* Of a library class: the members that may be declared later. */
    Symbol *primary;          /* Its primary constructor, or NULL. */
    const CsType *underlying; /* An enum's integer type. */
    bool has_members;         /* declare_fields has run. */
    bool is_record;
    bool is_named_by_program; /* Code outside the library has looked it up. */

    /* Of a type parameter */
    const TypeParameterSyntax *clause;
    uint32_t index;       /* Its position in CsType.arguments. */
    uint32_t constraints; /* Constraint bits. */

    /* Of a namespace */
    Symbols static_classes; /* These may have extension methods. */

    /* Of any member */
    const CsType *interface; /* The I of `void I.M()`. No name finds such a member. */
    Symbol *template;        /* The library class that it was copied from; see implied.c. */

    /* Of a property, a field or a constant */
    Symbol *getter, *setter; /* For an event, `add` and `remove`. */
    Symbol *backing;         /* The field behind an automatic property or event. */
    Symbol *property; /* For an accessor or a backing field, the property that it belongs to. */
    Symbol *previous; /* For a member of an enum, the one before it. */
    Constant value;
    bool is_indexer, is_event;

    /* Of a method */
    bool is_top_level; /* It is made of top-level statements, or of a line at a prompt. */
    bool is_generated; /* A lambda that the compiler made, such as one that calls a method group. */
    bool is_async_body; /* A lambda that has the code of the async function around it. */
    Locals parameters;  /* An indexer has these too. */
    /* For a generic method, a type that is made only to list type parameters: those of the classes
     * and methods around it, and then its own. For List<T>.ConvertAll<U>, they are T and U. A
     * call's BoundSymbol has an instance of this type as its owner, so cs_substitute can replace a
     * method's type parameters as it does a class's. */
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
    uint32_t modifiers; /* A parameter's, IS_CONST or IS_READONLY */
    Symbol *method;     /* The function that declares it. */
    Constant value;     /* Of a constant; or a parameter's default. */
    Symbol *function;   /* If the name is that of a local function. */
    Symbol *field;      /* Keeps a primary constructor's parameter, if a member uses that. */
    struct Scope *scope;
    const Variable *slot; /* The emitter's: what holds it in the method that is being emitted. */
    bool is_parameter;    /* Or `this`. */
    bool is_this;
    bool is_generated;  /* The compiler made it, so no name in the source can refer to it. */
    bool is_optional;   /* It is a parameter with a default. */
    bool is_captured;   /* A lambda or a local function uses it from outside. */
    bool is_reassigned; /* It is assigned somewhere other than in its declaration. */
    bool has_ref_taken; /* It is passed by reference. */
    bool is_alias; /* A temporary that stands for a struct variable, and is not a copy of it. */
    bool starts_as_default; /* A struct whose fields may be assigned one by one. */
    uint32_t bit; /* Its bit in flow.c's sets; or 0 if it cannot be read before it is assigned. */
} Local;

static inline bool local_is_by_ref(const Local *local)
{
    return (local->modifiers & IS_BY_REF) != 0;
}

/* A symbol together with the type that it is reached through, its *owner*: `Add` in `List<int>`.
 * The owner supplies the type arguments. A namespace, or a class directly in one, has no owner. For
 * an alias of a type, the owner is that type. */
typedef struct {
    Symbol *symbol;
    const CsType *owner;
} BoundSymbol;

typedef VECTOR(BoundSymbol) BoundSymbols;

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

/* A char counts as an integer. */
static inline bool cs_is_integer(const CsType *type)
{
    return cs_kinds[type->kind].is_integer;
}

/* float or double */
static inline bool cs_is_real(const CsType *type)
{
    return cs_kinds[type->kind].is_real;
}

/* An integer or a real. A decimal is not one: it is a struct of the library. */
static inline bool cs_is_number(const CsType *type)
{
    return cs_is_integer(type) || cs_is_real(type);
}

/* A value type with fields. Its values are hidden objects; see emit/struct.c. */
static inline bool cs_is_struct(const CsType *type)
{
    return type->kind == CS_STRUCT || type->kind == CS_DECIMAL;
}

static inline bool cs_may_be_struct(const CsType *type)
{
    return cs_is_struct(type) || type->kind == CS_PARAMETER;
}

static inline bool cs_is_delegate(const CsType *type)
{
    return type->kind == CS_DELEGATE;
}

static inline bool cs_same(const CsType *a, const CsType *b)
{
    return a->erased == b->erased;
}

/* Wraps one type as a list, which lasts as long as the enclosing block. */
#define ONE_TYPE(type) ((CsTypes){(const CsType *[]){type}, 1, 1})

/* types.c */

/* A type that nothing else is the same as. */
CsType *cs_new(Compiler *c, CsKind kind, Symbol *symbol);
/* The type of a class or a type parameter, with these type arguments. */
const CsType *cs_instance(Compiler *c, Symbol *symbol, CsTypes arguments);
const CsType *cs_array(Compiler *c, const CsType *element);
/* `names` may be NULL. There must be from 2 to MOST_TUPLE_ELEMENTS elements. */
const CsType *cs_tuple(Compiler *c, CsTypes elements, const char *const *names);
bool cs_is_tuple(Compiler *c, const CsType *type);
/* `int?` for int. */
const CsType *cs_nullable(Compiler *c, const CsType *value);
/* int for `int?`; or NULL if the type is not a nullable value type. */
const CsType *cs_nullable_value(const Compiler *c, const CsType *type);
/* int for `int?`, and any other type as it is. */
const CsType *cs_without_nullable(const Compiler *c, const CsType *type);
/* An enum's integer type, and any other type as it is. */
const CsType *cs_underlying(Compiler *c, const CsType *type);
/* Puts the owner's arguments in place of the type parameters. */
const CsType *cs_substitute(Compiler *c, const CsType *type, const CsType *owner);

/* The type that has the member. That is its owner, unless it is a generic method. */
const CsType *bound_class(Compiler *c, BoundSymbol member);
/* Gives a generic method the type arguments of another, `like`, so that M<T> and its override M<U>
 * can be compared. A method that is not generic is returned as it is. */
BoundSymbol bound_like(Compiler *c, BoundSymbol method, BoundSymbol like);
/* The type or the result of a resolved member, and the type of a parameter of it. */
const CsType *bound_type(Compiler *c, BoundSymbol member);
const CsType *bound_parameter_type(Compiler *c, BoundSymbol method, uint32_t index);

/* subtype.c */

#define MOST_INTERFACES 1024u

/* The base class, with its type arguments filled in. NULL for object, and for `null` and `void`. */
const CsType *cs_base(Compiler *c, const CsType *type);
/* All that the type implements or inherits, each before those that it inherits in turn.
 * The answer is kept, so it must not be asked for while Compiler.unresolved_bases is above 0. */
CsTypes cs_interfaces(Compiler *c, const CsType *type);
/* The type itself or the base class of it that is an instance of this class; or NULL. */
const CsType *cs_ancestor(Compiler *c, const CsType *type, const Symbol *class);
/* As cs_ancestor, but it finds an interface too. It gives NULL if there are several instances. */
const CsType *cs_supertype(Compiler *c, const CsType *type, const Symbol *class);
/* Whether every `from` is a `to`, once it is boxed if it is a value. This includes variance. */
bool cs_is_subtype(Compiler *c, const CsType *from, const CsType *to);
/* An identity or a reference conversion, which needs no code at run time. */
bool cs_converts_by_reference(Compiler *c, const CsType *from, const CsType *to);
/* As cs_is_reference_kind and cs_is_value_kind, but also true for a type parameter whose
 * constraints say so. */
bool cs_is_reference(Compiler *c, const CsType *type);
bool cs_is_value(const CsType *type);
/* Whether it meets the constraint `new()`. */
bool cs_can_be_made_with_new(Compiler *c, const CsType *type);
/* Returns NULL if argument `index` of a generic class or method meets its constraints, or else a
 * message that says why not. */
const char *cs_broken_constraint(Compiler *c, const CsType *instance, uint32_t index);

/* spell.c */

typedef enum {
    SPELL_SOURCE,   /* Dictionary<string, int> */
    SPELL_BYTECODE, /* Dictionary<string,int> */
    SPELL_CLR,      /* System.Collections.Generic.Dictionary`2[System.String,System.Int32] */
} Spelling;

/* Returns the type's name, interned. A very long one has its type arguments left out. For an
 * instance of Symbol.generic, it gives the method's name and its own type arguments. */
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
/* Makes an entered symbol of the program's invisible again. */
void symbol_remove(Compiler *c, const Symbol *symbol);
/* The first symbol of this interned name in a namespace or a class, or NULL. Inherited members do
 * not count. symbol_next gives the others of that name, such as overloads. */
Symbol *symbol_first(Compiler *c, Symbol *scope, const char *name);
/* As symbol_first, but it does not first declare the members of a class. */
Symbol *symbol_first_entered(const Compiler *c, const Symbol *scope, const char *name);
Symbol *symbol_next(const Compiler *c, const Symbol *symbol);
/* How many type parameters a class or a method has of its own. For anything else, 0. */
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
/* The constructor that the class declares with no parameters, resolved; or NULL. */
Symbol *symbol_plain_constructor(Compiler *c, Symbol *class);

/* declare.c: giving each namespace and type a symbol. */

/* A `using` that has yet to be looked up, since it may name something that is declared later. */
typedef struct {
    Imports *imports;
    const UsingSyntax *directive;
} Using;

typedef VECTOR(Using) Usings;

/* Enters the file's namespaces and classes, and lists its usings. Returns a copy of `start`, to
 * which declare_usings will add the file's own. */
const Imports *declare_file(Compiler *c, const NamespaceSyntax *file, Imports start,
                            Usings *usings);
/* Each `global using` is added to `global`. */
void declare_usings(Compiler *c, Usings usings, Imports *global);
void declare_class(Compiler *c, Symbol *parent, const Imports *imports, const DeclSyntax *node);
/* A class that the compiler supplies. It has no members yet, and is not entered. */
Symbol *declare_hidden_class(Compiler *c, const char *name, const Imports *imports);
/* Returns the type parameters of all that is around the class or the method, and then its own. */
CsTypes declare_type_parameters(Compiler *c, Symbol *owner, TypeParameterList parameters);

/* members.c: giving each member a symbol. */

/* Declares the class's fields, in the order of the source, and what initializes them. For a class
 * of the program, it declares all the other members too; the library's wait until they are needed.
 * A second call does nothing. */
void declare_fields(Compiler *c, Symbol *class);
/* Returns the new member; or NULL for a nested class or a list of fields. */
Symbol *declare_member(Compiler *c, Symbol *class, ClassPart member);
/* The method is not entered. `syntax` is NULL for one that the compiler supplies. */
Symbol *declare_method(Compiler *c, Symbol *parent, const DeclSyntax *syntax, Role role);
/* Gives the class the methods that run its fields' initializers, if it needs and lacks them. */
void declare_initializers(Compiler *c, Symbol *class);
/* The names of the methods that define operators, such as "op_Addition". */
const char *operator_method_name(Compiler *c, Operator op, uint32_t operand_count);
const char *conversion_method_name(Compiler *c, ConversionSyntax conversion);
/* Returns the name of the property, the indexer or the event that could have an accessor of this
 * name; or NULL. */
const char *accessor_owner_name(Compiler *c, const char *name);
bool is_operator_method_name(const char *name);

/* lazy_members.c. A member of a library class is declared by symbol_first, or by one of these. */

/* Declares every member, and leaves Symbol.members in the order of the source. */
void declare_members(Compiler *c, Symbol *class);
/* Each declares the fields. The first also declares the overrides, and the second the members of
 * one name. */
void declare_overrides(Compiler *c, Symbol *class);
void declare_members_named(Compiler *c, Symbol *class, const char *name);
/* For declare_fields. Declares the part's fields and its other OUTLINE_STATE members, and keeps the
 * rest for later. Returns false, having done nothing, if the part has no outline. */
bool lazy_members_add(Compiler *c, Symbol *class, ClassPart part);
bool lazy_members_have_constructor(const Symbol *class);

/* implied.c */

/* declare_fields calls this for each class. */
void implied_members(Compiler *c, Symbol *class);
/* A record's members depend on its base, so this comes after its own members and its bases. */
void implied_record_members(Compiler *c, Symbol *record);

/* resolve.c: working out types and signatures. */

/* Fills in a class's bases, or a member's type, parameters, value and root. It does so only once.
 */
void resolve(Compiler *c, Symbol *symbol);

/* bases.c: resolve calls these. */

void resolve_bases(Compiler *c, Symbol *class);
void resolve_constraints(Compiler *c, Symbol *parameter);

/* dispatch.c. In this file's functions, the members must be resolved. */

/* Whether two methods take the same parameter types. Type parameters count by their positions. */
bool dispatch_same_parameters(Compiler *c, BoundSymbol a, BoundSymbol b);
/* Sets the `root` of an override, or reports why it overrides nothing. */
void dispatch_find_overridden(Compiler *c, Symbol *method);
/* The interface's method that `void I.M()` implements; or no symbol. */
BoundSymbol dispatch_find_implemented(Compiler *c, Symbol *method);
/* The method that a call of `method` runs on an object of exactly this type. For a method of an
 * interface that the type does not define, it is that method itself. */
BoundSymbol dispatch_target(Compiler *c, const CsType *type, BoundSymbol method);

/* validate.c: the rules that declarations must obey. */

/* Resolves the member, and reports each rule that it breaks. */
void validate_member(Compiler *c, Symbol *member);
/* Validates the class and all its members. */
void validate_class(Compiler *c, Symbol *class);

/* harness.c */

/* Reports each declaration in a file, or in a namespace, that could change what a name in another
 * file means. */
void harness_check_other_file(Compiler *c, const NamespaceSyntax *space);

/* lookup.c: finding names, as code at `where` sees them. */

typedef enum { LOOK_FOR_ANYTHING, LOOK_FOR_TYPES } LookupGoal;

/* In these three, `name` is a NODE_NAME or a NODE_MEMBER, whose qualifier is ignored. If nothing is
 * found, they report no error and give no symbol. The first two give an inaccessible member if
 * there is no other, so that the caller can say that it is private. */
BoundSymbol lookup_name(Compiler *c, Symbol *where, const ExprSyntax *name, LookupGoal goal);
BoundSymbol lookup_member(Compiler *c, Symbol *where, const CsType *type, const ExprSyntax *name,
                          LookupGoal goal);
/* The types in which a member of this type is looked for, in order. */
CsTypes lookup_owners(Compiler *c, const CsType *type);
Symbol *lookup_in_namespace(Compiler *c, Symbol *where, Symbol *space, const ExprSyntax *name);

/* `through` is the type of the object that an instance member is reached by, or NULL. */
bool lookup_can_access(Compiler *c, Symbol *where, Symbol *member, const CsType *through);
/* As lookup_can_access, but it also reports an error if the answer is no. */
bool lookup_check_access(Compiler *c, Symbol *where, Symbol *member, const CsType *through,
                         Place place);

/* The type that the syntax names. If there is none, it reports that and gives the error type. */
const CsType *lookup_type(Compiler *c, Symbol *where, const ExprSyntax *syntax);
/* As lookup_type, but it also rejects void and static classes, which no variable can have. */
const CsType *lookup_variable_type(Compiler *c, Symbol *where, const ExprSyntax *syntax);
/* Returns whether the tuple or the tuple type is within MOST_TUPLE_ELEMENTS, and reports if not. */
bool lookup_check_tuple_size(Compiler *c, const ExprSyntax *tuple);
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
/* `name` is one of FileSyntax.unknown_attributes. */
void not_found_attribute(Compiler *c, const ExprSyntax *name);

/* library.c */

/* What a prompt has besides the usings that every file starts with. */
#define PROMPT_USINGS \
    "using System.Diagnostics;\nusing System.Runtime.CompilerServices;\nusing System.Text;"

/* Indexes the library's classes, and makes the built-in types and the usual imports. */
void library_open(Compiler *c);
/* The class of this simple name that has `arity` type parameters; or NULL. */
Symbol *library_class(Compiler *c, const char *name, uint32_t arity);
/* An instance of the generic class of this name that takes so many arguments; or NULL. */
const CsType *library_type(Compiler *c, const char *name, CsTypes arguments);
/* The first member of that name, which must exist, resolved. */
Symbol *library_member_of(Compiler *c, Symbol *class, const char *name);
/* The same, given the name of a class that is not generic. */
Symbol *library_member(Compiler *c, const char *class, const char *name);

/* library_files.c */

/* Records which files may declare which types. It declares only the namespaces. */
void library_index(Compiler *c);
/* These declare the library's types: those of one interned name, those with extension methods, or
 * all of them. */
void library_declare(Compiler *c, const char *name);
void library_declare_extensions(Compiler *c);
const Symbols *library_all_classes(Compiler *c);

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

/* redeclare.c */

typedef enum {
    MENTION_USE,
    MENTION_DECLARATION,
    MENTION_EXPRESSION_VARIABLE, /* The declaration of an `out var` or the like. */
    MENTION_SHOWN_VALUE,         /* An expression whose value is printed. It has no symbol. */
    MENTION_RETURN,              /* A `return` that ends the typed line itself. It has no symbol. */
} MentionKind;

/* A place that names a variable or a function of the prompt, or one of the program's classes. */
typedef struct {
    MentionKind kind;
    Place place;
    Symbol *symbol;
} Mention;

/* What is kept of a text that was added to a running program, so that save.c can write it out. */
typedef struct TypedText {
    Span text;
    uint32_t file; /* As in Place. */
    bool is_line;  /* It was typed or pasted, and not loaded from a file. */
    bool runs_main;
    /* Of several files that were loaded together, the first has the lists for them all. */
    struct TypedText *next_file;
    VECTOR(Mention) mentions;
    Symbols replaced; /* The earlier symbols that it has declared again. */
} TypedText;

/* Whether `symbol` may replace an earlier one whose name it cannot share. */
bool redeclare_is_allowed(const Compiler *c, const Symbol *symbol, Symbol *earlier);
void redeclare_replace(Compiler *c, Symbol *earlier);
/* Replaces any earlier function of the prompt that has this one's name and parameter types. */
void redeclare_function(Compiler *c, Symbol *function);
/* What a replaced symbol is now called, such as "Point_old1"; or NULL if it is not replaced. */
const char *redeclare_former_name(const Compiler *c, const Symbol *symbol);
/* Records a mention in the text that is being compiled. */
void redeclare_note(Compiler *c, MentionKind kind, Place place, Symbol *symbol);

#endif
