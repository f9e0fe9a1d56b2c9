/* syntax.h: the second stage: tokens as a tree, which says what was written but not what it means.
 *
 * All nodes have one shape. Each kind is listed with the members that it uses; any of them may be
 * NULL where the grammar lets that part be left out. A type is a node like any expression, since
 * only the checker can tell what `a.b` is.
 *
 * In the library, `[Instruction("monenter")]` makes a call of a method that one instruction. The
 * method's node has the attribute as its `condition`.
 */
#ifndef BYTECODE_CSHARP_PARSE_SYNTAX_H
#define BYTECODE_CSHARP_PARSE_SYNTAX_H

#include "bytecode/csharp/common/context.h"

typedef enum {
    /* Types, and the expressions that look like them */
    NODE_NAME,       /* name<items> */
    NODE_MEMBER,     /* left.name<items> */
    NODE_BUILTIN,    /* `int` and the like: which one is in `builtin` */
    NODE_ARRAY_TYPE, /* left[] */
    NODE_NULLABLE,   /* left? */

    /* Expressions */
    NODE_LITERAL,       /* value, of type `builtin` */
    NODE_INTERPOLATION, /* $"items": literals and holes */
    NODE_HOLE,          /* {left,right:value} */
    NODE_THIS,
    NODE_BASE,
    NODE_CALL,         /* left(items) */
    NODE_INDEX,        /* left[items]; in an initializer there is no left */
    NODE_BY_REF,       /* ref left, or out left: see modifiers */
    NODE_OUT_VARIABLE, /* out type name */
    NODE_IF_NOT_NULL,  /* left?right, where right starts from a NODE_RECEIVER */
    NODE_RECEIVER,
    NODE_PREFIX,      /* name left, where name is an operator */
    NODE_POSTFIX,     /* left name */
    NODE_BINARY,      /* left name right */
    NODE_ASSIGN,      /* left name= right; name is NULL for a plain `=` */
    NODE_CONDITIONAL, /* condition ? left : right */
    NODE_CAST,        /* (type)left */
    NODE_IS,          /* left is type name; with no type, `is null` */
    NODE_AS,          /* left as type */
    NODE_NEW,         /* new type(items) body */
    NODE_NEW_ARRAY,   /* new type[left] body */
    NODE_INITIALIZER, /* { items } */
    NODE_LAMBDA,      /* (parameters) => body */
    NODE_THROW,       /* throw left; also a statement */
    NODE_TYPEOF,      /* typeof(type) */
    NODE_DEFAULT,     /* default(type); also the label `default:` */

    /* Statements */
    NODE_BLOCK,     /* { items } */
    NODE_EVALUATE,  /* left; */
    NODE_VARIABLES, /* type items; also a declaration of fields */
    NODE_VARIABLE,  /* name = right; also a member of an enum */
    NODE_IF,        /* if (condition) left else right */
    NODE_WHILE,     /* while (condition) body */
    NODE_DO,        /* do body while (condition) */
    NODE_FOR,       /* for (parameters; condition; items) body */
    NODE_FOREACH,   /* foreach (type name in left) body */
    NODE_SWITCH,    /* switch (left) { items } */
    NODE_SECTION,   /* case parameters: items */
    NODE_BREAK,
    NODE_CONTINUE,
    NODE_RETURN, /* return left */
    NODE_TRY,    /* try body items finally right */
    NODE_CATCH,  /* catch (type name) body */
    NODE_LOCK,   /* lock (left) body */

    /* Declarations. A body is a block, or an expression that followed `=>`. */
    NODE_NAMESPACE,   /* namespace left { parameters (its usings) items }; a file also has `body` */
    NODE_USING,       /* using name = left */
    NODE_CLASS,       /* class name<parameters> : type { items } */
    NODE_ENUM,        /* enum name { items } */
    NODE_METHOD,      /* type name<items>(parameters) body; also an accessor or a local function */
    NODE_CONSTRUCTOR, /* name(parameters) : left body */
    NODE_FINALIZER,   /* ~name() body */
    NODE_PROPERTY,    /* type name[parameters] { left (get) right (set) } = body */
    NODE_PARAMETER,   /* type name = right; or a type parameter, `where name : type` */
} NodeKind;

/* clang-format off */
#define MODIFIERS(X)                                                                               \
    X(PUBLIC, "public") X(PRIVATE, "private") X(PROTECTED, "protected") X(INTERNAL, "internal")    \
    X(STATIC, "static") X(ABSTRACT, "abstract") X(SEALED, "sealed") X(VIRTUAL, "virtual")          \
    X(OVERRIDE, "override") X(NEW, "new") X(READONLY, "readonly") X(CONST, "const")                \
    X(VOLATILE, "volatile") X(EXTERN, "extern")

#define AS_MODIFIER_BIT(id, word) MODIFIER_BIT_##id,
#define AS_MODIFIER(id, word)     IS_##id = 1 << MODIFIER_BIT_##id,
enum { MODIFIERS(AS_MODIFIER_BIT) MODIFIER_COUNT };

typedef enum {
    MODIFIERS(AS_MODIFIER)
    IS_ACCESS       = IS_PUBLIC | IS_PRIVATE | IS_PROTECTED | IS_INTERNAL,
    IS_REF          = 1 << 16,
    IS_OUT          = 1 << 17,
    IS_PARAMS       = 1 << 18,
    IS_DELEGATE     = 1 << 21, /* The class that a `delegate` declaration stands for. */
    IS_CLASS        = 1 << 22, /* where T : class */
    IS_NOT          = 1 << 23, /* is not */
    IS_UNLISTED     = 1 << 24, /* `delegate { }`, which fits any list of parameters. */
    IS_DISPLAYED    = 1 << 25, /* An expression with no `;`, at a prompt. */
    IS_RETURNING    = 1 << 26, /* Top-level statements with a `return` of a value. */
    IS_FAULTY       = 1 << 27, /* A class whose base was refused, so it may lack any member. */
    IS_FORWARDER    = 1 << 28, /* The lambda that a method's name becomes as a delegate. */
} Modifiers;
/* clang-format on */

/* The attributes that have no arguments. Only the library may use any but the first. */
typedef enum {
    ATTRIBUTE_SYNCHRONIZED = 1 << 0,    /* [MethodImpl(MethodImplOptions.Synchronized)] */
    ATTRIBUTE_BUILT_IN = 1 << 1,        /* A class that the VM already has. */
    ATTRIBUTE_CONSTRUCTOR = 1 << 2,     /* A static method that `new` calls. */
    ATTRIBUTE_ACTS_FOR_CALLER = 1 << 3, /* Sets METHOD_ACTS_FOR_CALLER. */
    ATTRIBUTE_TIMES_WAITS = 1 << 4,     /* Sets METHOD_TIMES_WAITS. */
    ATTRIBUTE_SEEDS_RANDOM = 1 << 5,    /* Sets METHOD_SEEDS_RANDOM. */
    ATTRIBUTE_INTERNAL_STATE = 1 << 6,  /* Sets VARIABLE_INTERNAL. */
} AttributeFlag;

typedef struct Node Node;
typedef VECTOR(Node *) Nodes;

struct Node {
    NodeKind kind;
    CsKind builtin : 16;
    uint16_t attributes; /* AttributeFlag bits. */
    uint32_t modifiers;
    uint32_t height;
    Place place;
    const char *name;
    Node *type, *left, *right, *condition, *body;
    Nodes items, parameters;
    union {
        Place end; /* Of a block: its closing brace. */
        const Constant *value;
        const struct CsToken *deferred; /* The `{` of a class in the library; see parse_members. */
    };
};

typedef enum { PARSE_FILE, PARSE_LIBRARY, PARSE_LINE } ParseMode;

/* Returns a NODE_NAMESPACE with no name. If there were errors, the tree must not be used. */
Node *parse_file(Compiler *c, Span text, ParseMode mode);

/* A class's items. Those of a class in the library are not parsed until this is called. */
Nodes parse_members(Compiler *c, const Node *class);

extern const char *const modifier_words[MODIFIER_COUNT];

/* Where the first token of an expression is. Its own `place` is that of its operator. */
Place node_start(const Node *node);

#endif
