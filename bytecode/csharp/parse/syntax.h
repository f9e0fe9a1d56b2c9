/* syntax.h: the syntax tree, which records what was written but not what it means.
 *
 * This folder turns C# text into that tree, and this is its main header.
 *
 *     token.h            the tokens, and the lexer's entry point
 *     lexer.h, lexer.c   text to tokens, with number_literal.c, string_literal.c and directive.c
 *     skim.c             skipping the body of a library type until it is needed
 *     outline.c          listing a library type's members, to be parsed one at a time
 *     parser.h           what the parser's files share
 *     parser.c           reading tokens, reporting mistakes and recovering from them
 *     refusal.c          reporting what is outside the subset
 *     file.c, declaration.c, member.c, function.c, modifier.c, attribute.c   declarations
 *     statement.c, expression.c, primary.c, pattern.c, type.c                code
 *     height.c           the limit on a tree's height
 *     syntax.c           questions about a finished tree
 *
 * The tree has four main shapes: ExprSyntax, PatternSyntax, StmtSyntax and DeclSyntax. Each is a
 * tagged union. Its `kind` says which member of the union is valid, and the comment on each kind
 * names that member. A pointer is NULL where the source leaves an optional part out.
 */
#ifndef BYTECODE_CSHARP_PARSE_SYNTAX_H
#define BYTECODE_CSHARP_PARSE_SYNTAX_H

#include "bytecode/csharp/common/context.h"

typedef struct ExprSyntax ExprSyntax;
typedef struct PatternSyntax PatternSyntax;
typedef struct StmtSyntax StmtSyntax;
typedef struct DeclSyntax DeclSyntax;
typedef VECTOR(ExprSyntax *) ExprList;
typedef VECTOR(StmtSyntax *) StmtList;
typedef VECTOR(DeclSyntax *) DeclList;

/* clang-format off */
#define MODIFIERS(X)                                                                               \
    X(PUBLIC, "public") X(PRIVATE, "private") X(PROTECTED, "protected") X(INTERNAL, "internal")    \
    X(STATIC, "static") X(ABSTRACT, "abstract") X(SEALED, "sealed") X(VIRTUAL, "virtual")          \
    X(OVERRIDE, "override") X(NEW, "new") X(READONLY, "readonly") X(CONST, "const")                \
    X(VOLATILE, "volatile") X(EXTERN, "extern") X(PARTIAL, "partial") X(REQUIRED, "required")    \
    X(ASYNC, "async")

#define AS_MODIFIER_BIT(id, word) MODIFIER_BIT_##id,
#define AS_MODIFIER(id, word)     IS_##id = 1 << MODIFIER_BIT_##id,
enum { MODIFIERS(AS_MODIFIER_BIT) MODIFIER_COUNT };

/* One bit for each modifier keyword. Those from IS_REF to IS_THIS are for parameters. */
typedef enum {
    MODIFIERS(AS_MODIFIER)
    IS_ACCESS = IS_PUBLIC | IS_PRIVATE | IS_PROTECTED | IS_INTERNAL,
    IS_REF    = 1 << MODIFIER_COUNT,
    IS_OUT    = IS_REF << 1,
    IS_IN     = IS_REF << 2,
    IS_PARAMS = IS_REF << 3,
    IS_THIS   = IS_REF << 4, /* The first parameter of an extension method. */
    IS_INIT   = IS_REF << 5, /* A setter that is written `init`. */
    IS_USING  = IS_REF << 6, /* Local variables that are declared with `using`. */
    IS_BY_REF = IS_REF | IS_OUT | IS_IN,
} Modifiers;

/* id, text, and precedence as a binary operator. A higher one binds more tightly; 0 is for none. */
#define OPERATORS(X)                                                                               \
    X(NONE, "", 0) X(NOT, "!", 0) X(COMPLEMENT, "~", 0)                                            \
    X(INCREMENT, "++", 0) X(DECREMENT, "--", 0) X(TRUE, "true", 0) X(FALSE, "false", 0)            \
    X(COALESCE, "??", 1)                                                                           \
    X(LOGICAL_OR, "||", 2)                                                                         \
    X(LOGICAL_AND, "&&", 3)                                                                        \
    X(OR, "|", 4)                                                                                  \
    X(XOR, "^", 5)                                                                                 \
    X(AND, "&", 6)                                                                                 \
    X(EQUAL, "==", 7) X(NOT_EQUAL, "!=", 7)                                                        \
    X(LESS, "<", 8) X(GREATER, ">", 8) X(LESS_EQUAL, "<=", 8) X(GREATER_EQUAL, ">=", 8)            \
    X(IS, "is", 8) X(AS, "as", 8)                                                                  \
    X(SHIFT_LEFT, "<<", 9) X(SHIFT_RIGHT, ">>", 9) X(SHIFT_RIGHT_UNSIGNED, ">>>", 9)               \
    X(PLUS, "+", 10) X(MINUS, "-", 10)                                                             \
    X(MULTIPLY, "*", 11) X(DIVIDE, "/", 11) X(REMAINDER, "%", 11)

#define AS_OPERATOR(id, ...) OPERATOR_##id,
typedef enum { OPERATORS(AS_OPERATOR) OPERATOR_COUNT } Operator;
/* clang-format on */

typedef struct {
    const char *text;
    uint32_t precedence;
} OperatorInfo;

extern const OperatorInfo operator_info[OPERATOR_COUNT];
extern const char *const modifier_words[MODIFIER_COUNT];

/* Expressions. A type has the same shape, since only the checker can tell which one `a.b` is. */

typedef enum {
    /* Types, and the expressions that look like them */
    NODE_NAME,       /* .name           text<type_arguments> */
    NODE_MEMBER,     /* .name           qualifier.text<type_arguments> */
    NODE_BUILTIN,    /* .builtin        int, string and the like */
    NODE_ARRAY_TYPE, /* .inner_type     inner_type[] */
    NODE_NULLABLE,   /* .inner_type     inner_type? */
    NODE_TUPLE_TYPE, /* .elements       (int a, string): each is a NODE_DECLARATION */
    /* An expression or a type that is outside the subset. The parser has reported it. */
    NODE_REFUSED,

    NODE_LITERAL,       /* .literal */
    NODE_DECIMAL,       /* .decimal        A literal such as 1.50m. */
    NODE_INTERPOLATION, /* .parts          $"a {b} c": literals and holes, alternately */
    NODE_HOLE,          /* .hole           {value,width:format} */
    NODE_THIS,
    NODE_BASE,
    NODE_CALL,   /* .call           callee(arguments) */
    NODE_INDEX,  /* .index          object[arguments]; no object in an initializer */
    NODE_BY_REF, /* .by_ref         ref variable, out variable or in variable */
    NODE_NAMED,  /* .named          name: value, as an argument or in a tuple */
    /* .declaration: `type name`, after `out` or in a tuple. `var (a, b)` is read as the tuple
     * `(var a, var b)`. In a NODE_TUPLE_TYPE, the name is optional. */
    NODE_DECLARATION,
    NODE_TUPLE,             /* .elements       (a, b); a deconstruction is a NODE_ASSIGN to one */
    NODE_COLLECTION,        /* .elements       [a, ..b] */
    NODE_SPREAD,            /* .operand        ..operand, in a NODE_COLLECTION */
    NODE_FROM_END,          /* .operand        ^operand */
    NODE_AWAIT,             /* .operand        await operand */
    NODE_UNCHECKED,         /* .operand        unchecked(operand) */
    NODE_WITH,              /* .with           operand with initializer */
    NODE_SWITCH_EXPRESSION, /* .switch_on   value switch { arms } */
    NODE_SIZEOF,            /* .type           sizeof(type) */
    NODE_IF_NOT_NULL,       /* .if_not_null    object?access */
    NODE_RECEIVER,    /*                 Stands for the object at the start of such an access. */
    NODE_PREFIX,      /* .unary          op operand */
    NODE_POSTFIX,     /* .unary          operand op */
    NODE_BINARY,      /* .binary         left op right */
    NODE_ASSIGN,      /* .assign         target op= value; OPERATOR_NONE for a plain `=` */
    NODE_CONDITIONAL, /* .conditional    condition ? then : otherwise */
    NODE_CAST,        /* .cast           (type)operand */
    NODE_AS,          /* .cast           operand as type */
    NODE_IS,          /* .is             operand is pattern */
    NODE_NEW,         /* .new_object     new type(arguments) initializer */
    NODE_NEW_ARRAY,   /* .new_array      new element_type[length] initializer */
    NODE_INITIALIZER, /* .elements       { a, b } */
    NODE_LAMBDA,      /* .lambda         A NODE_ANONYMOUS_FUNCTION. */
    NODE_THROW,       /* .thrown         throw thrown */
    NODE_TYPEOF,      /* .type           typeof(type) */
    NODE_DEFAULT,     /* .type           default(type) */
} ExprSyntaxKind;

/* pattern when guard => result */
typedef struct {
    PatternSyntax *pattern;
    ExprSyntax *guard, *result;
} ArmSyntax;

/* clang-format off */
struct ExprSyntax {
    ExprSyntaxKind kind;
    uint32_t height; /* See height.c. */
    Place place;     /* Of its operator or its name. syntax_start gives that of its first token. */
    bool is_global;  /* It is a NODE_NAME after `global::`, so only the outermost namespace has it. */
    bool is_parenthesized;
    union {
        struct { ExprSyntax *qualifier; const char *text; ExprList type_arguments; } name;
        struct { CsKind kind; const char *keyword; } builtin;
        ExprSyntax *inner_type;
        struct { CsKind type; Constant value; } literal;
        /* A 96-bit integer, lowest word first, that is divided by 10 to the power `scale`. */
        struct { uint32_t words[3], scale; } decimal;
        ExprList parts;
        struct { ExprSyntax *value, *width; Constant format; } hole;
        struct { ExprSyntax *callee; ExprList arguments; } call;
        struct { ExprSyntax *object; ExprList arguments; } index;
        struct { ExprSyntax *variable; Modifiers passing; } by_ref; /* IS_REF, IS_OUT or IS_IN */
        struct { const char *name; ExprSyntax *value; } named;
        struct { ExprSyntax *type; const char *name; } declaration;
        ExprSyntax *operand;
        struct { ExprSyntax *operand, *initializer; } with;
        struct { ExprSyntax *value; VECTOR(ArmSyntax) arms; } switch_on;
        struct { ExprSyntax *object, *access; } if_not_null;
        struct { Operator op; ExprSyntax *operand; } unary;
        struct { Operator op; ExprSyntax *left, *right; } binary;
        struct { Operator op; ExprSyntax *target, *value; } assign;
        struct { ExprSyntax *condition, *then, *otherwise; } conditional;
        struct { ExprSyntax *type, *operand; } cast;
        struct { ExprSyntax *operand; PatternSyntax *pattern; } is;
        struct { ExprSyntax *type; ExprList arguments; ExprSyntax *initializer; } new_object;
        struct { ExprSyntax *element_type, *length, *initializer; } new_array;
        ExprList elements;
        DeclSyntax *lambda;
        ExprSyntax *thrown;
        ExprSyntax *type;
    };
};
/* clang-format on */

/* Patterns */

typedef enum {
    /* .value: `null`, `1` or `A.B`. Only the checker can tell if a name is a constant or a type. */
    NODE_CONSTANT_PATTERN,
    NODE_RELATIONAL_PATTERN, /* .relational   op value */
    NODE_TYPE_PATTERN,       /* .typed        type (positions) { properties } name */
    NODE_VAR_PATTERN,        /* .name         var name; or `_`, which has no name */
    NODE_NOT_PATTERN,        /* .negated      not negated */
    NODE_AND_PATTERN,        /* .pair         left and right */
    NODE_OR_PATTERN,         /* .pair         left or right */
} PatternSyntaxKind;

/* member: pattern. The member is a NODE_NAME, or a NODE_MEMBER for `A.B: pattern`. */
typedef struct {
    ExprSyntax *member;
    PatternSyntax *pattern;
} SubpatternSyntax;

typedef VECTOR(SubpatternSyntax) SubpatternList;

/* clang-format off */
struct PatternSyntax {
    PatternSyntaxKind kind;
    uint32_t height;
    Place place;
    union {
        ExprSyntax *value;
        struct { Operator op; ExprSyntax *value; } relational;
        /* Each part is optional. `var (a, b)` is read as `(var a, var b)`. */
        struct { ExprSyntax *type; SubpatternList positions, properties; const char *name; } typed;
        const char *name;
        PatternSyntax *negated;
        struct { PatternSyntax *left, *right; } pair;
    };
};
/* clang-format on */

/* Statements */

typedef enum {
    NODE_BLOCK,           /* .block         { statements }; also the empty statement */
    NODE_EVALUATE,        /* .evaluate      expression; also a `throw` statement */
    NODE_LOCAL_VARIABLES, /* .declaration   A NODE_VARIABLES. */
    NODE_LOCAL_FUNCTION,  /* .declaration   A NODE_METHOD. */
    NODE_IF,              /* .if_else       if (condition) then else otherwise */
    NODE_WHILE,           /* .loop          while (condition) body */
    NODE_DO,              /* .loop          do body while (condition); */
    NODE_FOR,             /* .loop          for (initializers; condition; steps) body */
    NODE_FOREACH,         /* .foreach       foreach (variable in collection) body */
    NODE_SWITCH,          /* .switch_on     switch (value) { sections } */
    NODE_BREAK,
    NODE_CONTINUE,
    NODE_RETURN, /* .returned      return returned; */
    NODE_TRY,    /* .try_catch     try body catches finally finally */
    NODE_LOCK,   /* .lock          lock (object) body */
    /* .using: using (resource) body. The resource is a NODE_LOCAL_VARIABLES or a NODE_EVALUATE.
     * `using var a = b;` is a NODE_LOCAL_VARIABLES with IS_USING instead. */
    NODE_USING,
    NODE_YIELD_RETURN, /* .returned      yield return returned; */
    NODE_YIELD_BREAK,
    NODE_UNCHECKED_BLOCK, /* .body          unchecked body */
} StmtSyntaxKind;

/* case pattern when guard:  The label `default:` has no pattern. */
typedef struct {
    Place place;
    PatternSyntax *pattern;
    ExprSyntax *guard;
} LabelSyntax;

/* case a: case b: statements */
typedef struct {
    VECTOR(LabelSyntax) labels;
    StmtList statements;
} SectionSyntax;

/* catch (type name) when (filter) body */
typedef struct {
    Place place;
    ExprSyntax *type;
    const char *name;
    ExprSyntax *filter;
    StmtSyntax *body;
} CatchSyntax;

/* clang-format off */
struct StmtSyntax {
    StmtSyntaxKind kind;
    uint32_t height;
    Place place;
    union {
        struct { StmtList statements; Place end; } block;
        /* At a prompt, the value of an expression with no `;` after it is displayed. */
        struct { ExprSyntax *expression; bool is_displayed; } evaluate;
        DeclSyntax *declaration;
        struct { ExprSyntax *condition; StmtSyntax *then, *otherwise; } if_else;
        struct {
            StmtList initializers;
            ExprSyntax *condition;
            StmtList steps;
            StmtSyntax *body;
        } loop;
        /* The variable is a NODE_DECLARATION, or a NODE_TUPLE of them. */
        struct { ExprSyntax *variable, *collection; StmtSyntax *body; } foreach;
        struct { StmtSyntax *resource, *body; } using;
        StmtSyntax *body;
        struct { ExprSyntax *value; VECTOR(SectionSyntax) sections; } switch_on;
        ExprSyntax *returned;
        struct { StmtSyntax *body; VECTOR(CatchSyntax) catches; StmtSyntax *finally; } try_catch;
        struct { ExprSyntax *object; StmtSyntax *body; } lock;
    };
};
/* clang-format on */

/* Declarations */

/* The attributes that need only a bit. A program may use the first three. The rest are for the
 * library, and library/System/Native.cs describes them. */
typedef enum {
    ATTRIBUTE_SYNCHRONIZED = 1 << 0,    /* [MethodImpl(MethodImplOptions.Synchronized)] */
    ATTRIBUTE_FLAGS = 1 << 1,           /* [Flags] */
    ATTRIBUTE_THREAD_STATIC = 1 << 2,   /* [ThreadStatic] */
    ATTRIBUTE_BUILT_IN = 1 << 3,        /* A class that the VM already has. */
    ATTRIBUTE_CONSTRUCTOR = 1 << 4,     /* A static method that `new` calls. */
    ATTRIBUTE_ACTS_FOR_CALLER = 1 << 5, /* Sets METHOD_ACTS_FOR_CALLER. */
    ATTRIBUTE_TIMES_WAITS = 1 << 6,     /* Sets METHOD_TIMES_WAITS. */
    ATTRIBUTE_SEEDS_RANDOM = 1 << 7,    /* Sets METHOD_SEEDS_RANDOM. */
    ATTRIBUTE_INTERNAL_STATE = 1 << 8,  /* Sets VARIABLE_INTERNAL. */
    ATTRIBUTE_NAMES_ARGUMENT = 1 << 9,  /* See add_argument_name in check/call.c. */
    ATTRIBUTE_AWAITS_WORK = 1 << 10,    /* Sets METHOD_AWAITS_WORK. */
    ATTRIBUTE_RUNS_WORK = 1 << 11,      /* Sets METHOD_RUNS_WORK. */
    /* Each of these sets the VariableFlag of the same name. */
    ATTRIBUTE_HOLDER = 1 << 12,
    ATTRIBUTE_DEPENDS_ON = 1 << 13,
    ATTRIBUTE_SELF_WHEN_DONE = 1 << 14,
    ATTRIBUTE_RESUME_LINE = 1 << 15,
    ATTRIBUTE_UNOBSERVED = 1 << 16,
    ATTRIBUTE_WORK_QUEUE = 1 << 17,
    ATTRIBUTE_GATE = 1 << 18,
    ATTRIBUTE_ONE_STEP = 1 << 19,  /* Sets METHOD_IS_ONE_STEP. */
    ATTRIBUTE_ENDS_LOOP = 1 << 20, /* Sets METHOD_ENDS_LOOP. */
} AttributeFlag;

/* [Instruction("monenter")] or [Instruction("call", Native.Length)], on a method of the library.
 * A call of the method is emitted as that one instruction. */
typedef struct {
    Constant mnemonic;
    const char *callee_class, *callee; /* NULL unless the instruction is a call. */
} InstructionAttribute;

typedef struct {
    uint32_t flags; /* AttributeFlag bits. */
    const InstructionAttribute *instruction;
    const Constant *description; /* The noun and the state of [Described], or NULL. */
} Attributes;

/* modifiers type name = default_value. A lambda's parameter may have no type. */
typedef struct {
    Place place;
    uint32_t modifiers;
    const char *name;
    ExprSyntax *type, *default_value;
} ParameterSyntax;

/* The constraints that are keywords, as bits. */
typedef enum {
    CONSTRAINT_CLASS = 1 << 0,
    CONSTRAINT_STRUCT = 1 << 1, /* Also `unmanaged`. */
    CONSTRAINT_NEW = 1 << 2,
    CONSTRAINT_DEFAULT = 1 << 3, /* In an override: neither `class` nor `struct`. */
} Constraint;

/* The T of `class C<T>`, with what its `where` clause says. */
typedef struct {
    Place place;
    const char *name;
    uint32_t variance;    /* IS_IN, IS_OUT or 0. */
    uint32_t constraints; /* Constraint bits. */
    ExprList bounds;      /* The types in `where T : A, B`. */
} TypeParameterSyntax;

/* using target;  using static target;  using alias = target; */
typedef struct {
    Place place;
    bool is_static, is_global;
    const char *alias;
    ExprSyntax *target;
} UsingSyntax;

typedef VECTOR(ParameterSyntax) ParameterList;
typedef VECTOR(TypeParameterSyntax) TypeParameterList;

/* A block, or the expression after `=>`. An abstract or extern method has neither. */
typedef struct {
    StmtSyntax *block;
    ExprSyntax *expression;
} BodySyntax;

typedef enum { CONVERSION_NONE, CONVERSION_IMPLICIT, CONVERSION_EXPLICIT } ConversionSyntax;

/* result name<type_parameters>(parameters) : chained_call body */
typedef struct {
    ExprSyntax *result;
    TypeParameterList type_parameters;
    ParameterList parameters;
    ExprSyntax *chained_call; /* A constructor's NODE_CALL of `this` or `base`. */
    BodySyntax body;
    const struct CsToken *deferred; /* The start of a library body that is not parsed yet. */
    bool omits_parameters;          /* It is `delegate { }`, which fits any list of parameters. */
    bool is_iterator; /* Its body has a `yield`, not counting those of inner functions. */
    /* A NODE_OPERATOR has one of these two. The result of a conversion is its target type. */
    Operator op;
    ConversionSyntax conversion;
} FunctionSyntax;

typedef enum {
    FORM_CLASS,
    FORM_STRUCT,
    FORM_INTERFACE,
    FORM_ENUM,     /* Each member is a NODE_VARIABLE. A base is the underlying type. */
    FORM_DELEGATE, /* Its one member is a public abstract method, Invoke. It has no bases. */
} TypeForm;

/* class name<type_parameters>(parameters) : bases { members }, or another form of type. */
typedef struct {
    TypeForm form;
    bool is_record;
    TypeParameterList type_parameters;
    /* The primary constructor, or NULL: a public NODE_CONSTRUCTOR with the class's name and no
     * body. Its chained_call has the arguments that are written after the base class. */
    DeclSyntax *constructor;
    ExprList bases;
    DeclList members;               /* Read these with parse_members. */
    const struct CsToken *deferred; /* The `{` of a library class, whose body is not parsed yet. */
} ClassSyntax;

/* type name { getter setter } = initializer; or an indexer, type this[parameters] { ... }
 * For an event, the getter and the setter are `add` and `remove`, if those are written. */
typedef struct {
    ExprSyntax *type;
    ParameterList parameters;
    DeclSyntax *getter, *setter;
    ExprSyntax *initializer;
} PropertySyntax;

/* namespace name { usings members }. The top level of a file is one with no name. */
typedef struct {
    ExprSyntax *name;
    VECTOR(UsingSyntax) usings;
    DeclList members;
} NamespaceSyntax;

typedef enum {
    NODE_NAMESPACE,          /* .space */
    NODE_CLASS,              /* .class */
    NODE_METHOD,             /* .function      Also an accessor or a local function. */
    NODE_OPERATOR,           /* .function      Its name is "operator". */
    NODE_CONSTRUCTOR,        /* .function */
    NODE_FINALIZER,          /* .function */
    NODE_ANONYMOUS_FUNCTION, /* .function      A lambda, or `delegate { }`. */
    NODE_PROPERTY,           /* .property */
    NODE_EVENT,              /* .property      `event E a, b;` gives one for each name. */
    NODE_VARIABLES,          /* .variables     type a = 1, b; which may be fields or locals */
    NODE_VARIABLE,           /* .initializer   name = initializer, from value_start to value_end */
} DeclSyntaxKind;

/* clang-format off */
struct DeclSyntax {
    DeclSyntaxKind kind;
    uint32_t height;
    Place place;
    const char *name;
    uint32_t modifiers;
    Attributes attributes;
    ExprSyntax *interface; /* The I of `void I.M()`, which is an explicit implementation. */
    union {
        NamespaceSyntax space;
        ClassSyntax class;
        FunctionSyntax function;
        PropertySyntax property;
        struct { ExprSyntax *type; DeclList declarators; } variables;
        struct { ExprSyntax *initializer; Place value_start, value_end; };
    };
};
/* clang-format on */

/* The extent of a statement, a type or a namespace at the top level; or else of a `using`. */
typedef struct {
    const StmtSyntax *statement;
    const DeclSyntax *type;
    Place start, after_attributes, end;
    bool lacks_semicolon;
} TopItem;

typedef VECTOR(TopItem) TopItems;

typedef struct {
    NamespaceSyntax top;
    TopItems items;         /* Only for PARSE_LINE. */
    StmtSyntax *statements; /* A block with the top-level statements. It may be empty. */
    bool returns_value;     /* One of them is a `return` with a value. */
    bool awaits;            /* One of them has an `await`. */
    /* A declaration was refused and is not in the tree, so names may seem to be undeclared. */
    bool lacks_declarations;
    /* The names of the attributes that the parser does not know, without the suffix "Attribute". */
    ExprList unknown_attributes;
} FileSyntax;

/* file.c and declaration.c */

typedef enum {
    PARSE_FILE,
    PARSE_LIBRARY, /* Allows the library's extensions, and defers the bodies of classes. */
    PARSE_LINE,    /* A line at a prompt, which may lack its last `;` and may declare members. */
} ParseMode;

/* `index` is the file's number, for Place.file. After an ERROR_MISTAKE, the tree must not be used.
 */
FileSyntax parse_file(Compiler *c, Span text, uint32_t index, ParseMode mode);

/* The members of a class or an enum. Those of a library class are parsed by this call. */
DeclList parse_members(Compiler *c, const ClassSyntax *class);
/* A method's body. One in the library is parsed only now, into the scratch arena. The node has it
 * too, until that arena is cleared. */
BodySyntax parse_method_body(Compiler *c, const DeclSyntax *method);

/* outline.c */

typedef enum {
    OUTLINE_NAMED, /* A method, a type, a constant, or a property with code. */
    OUTLINE_CONSTRUCTOR,
    OUTLINE_OPERATOR,
    /* A member that is parsed at once. A field, an automatic property, a static constructor and a
     * finalizer are needed even if no code names them. A list of constants has several names, so it
     * cannot be listed under one. */
    OUTLINE_STATE,
} OutlineKind;

/* A member of a library type that has not been parsed. */
typedef struct {
    const char *name; /* Interned. For an operator: "implicit", "explicit", or else "operator". */
    Span text;
    Place place;
    OutlineKind kind;
    bool is_override;
    bool defers_body; /* It has just one body, which parse_outlined_member leaves for later. */
} MemberOutline;

typedef VECTOR(MemberOutline) Outline;

/* Lists the members of a library type, in the scratch arena. The list is empty for a type that is
 * best left to parse_members: one of the program's, an enum, or one that is written on one line. */
Outline parse_outline(Compiler *c, const DeclSyntax *class);
/* The result has several declarations if the member is `event E a, b;`. */
DeclList parse_outlined_member(Compiler *c, const MemberOutline *member);

/* syntax.c */

static inline bool syntax_is_name(const ExprSyntax *node)
{
    return node->kind == NODE_NAME || node->kind == NODE_MEMBER;
}

static inline bool syntax_has_body(const DeclSyntax *function)
{
    return function->function.body.block || function->function.body.expression ||
           function->function.deferred;
}

/* The place of the expression's first token. */
Place syntax_start(const ExprSyntax *node);
/* The name, keyword or operator by which a message can refer to the expression; or NULL. */
const char *syntax_word(const ExprSyntax *node);
/* The body must not be empty. */
Place syntax_body_place(BodySyntax body);

#endif
