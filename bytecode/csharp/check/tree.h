/* tree.h: the typed tree, which the checker builds and the emitter reads.
 *
 * In it, every name is bound to a symbol and every expression has a type. It is a much smaller
 * language than C#: the checker has made each conversion explicit, and has lowered `foreach`, `+=`,
 * `using`, tuples, nullable values, patterns and much more to simpler nodes. So flow.c and the
 * emitter have few cases, and cannot disagree about what those constructs mean.
 *
 * The comment on each kind of node names the fields that it uses.
 */
#ifndef BYTECODE_CSHARP_CHECK_TREE_H
#define BYTECODE_CSHARP_CHECK_TREE_H

#include "bytecode/csharp/symbols/symbol.h"

typedef struct Expr Expr;
typedef struct Stmt Stmt;
typedef VECTOR(Expr *) Exprs;
typedef VECTOR(Stmt *) Stmts;

/* Whether the local must live in a *cell*, which is a heap object whose one field holds its value.
 * A cell lets a closure and the enclosing function share a variable that changes. It also gives a
 * local an address for `ref` and `out`, since no ref in this VM may point into a stack. */
static inline bool local_needs_cell(const Local *local)
{
    return !local_is_by_ref(local) &&
           (local->has_ref_taken || (local->is_captured && local->is_reassigned));
}

/* The locals of one block. From a lambda, `outer` leads on into the enclosing function. */
typedef struct Scope {
    struct Scope *outer;
    Symbol *method;
    Locals locals;
    /* The scope whose `locals` has those that are declared here. That is this one, unless this is
     * inside an expression or a case label, where it only limits who can see their names. */
    struct Scope *storage;
    uint64_t name_filter; /* The name_filter_bit of each name that is declared here. */
    bool is_loop;         /* It is entered again for each iteration of a loop. */
} Scope;

typedef enum {
    EXPR_ERROR,       /* Never emitted. It may keep its operands, for flow.c. */
    EXPR_CONSTANT,    /* value; also the default of any type, which is all zeroes */
    EXPR_LOCAL,       /* local */
    EXPR_FIELD,       /* left.member; a static one has no left */
    EXPR_ELEMENT,     /* left[right] */
    EXPR_ADDRESS,     /* ref left, out left or in left, as `passing` says */
    EXPR_ASSIGN,      /* left = right; for a property, left is a setter call with no value */
    EXPR_CALL,        /* left.member(items) */
    EXPR_NEW,         /* new type(items); member is the constructor, or empty if trivial */
    EXPR_NEW_ARRAY,   /* an array of length left, which starts with the items */
    EXPR_CLOSURE,     /* an object, usually a delegate, that runs the lambda `member` */
    EXPR_OPERATION,   /* the opcode, on left and perhaps right */
    EXPR_AND,         /* left && right */
    EXPR_OR,          /* left || right */
    EXPR_CONDITIONAL, /* condition ? left : right. One of type void may have no right. */
    EXPR_CONVERT,     /* (type)left, bit for bit between numbers; `is_checked` if it may throw */
    EXPR_IS,          /* left is member.owner */
    EXPR_AS,          /* left as type */
    EXPR_TYPE_NAME,   /* the name of member.owner; for a T, only the emitter knows it */
    EXPR_THROW,       /* throw left; the opcode is OP_THROW or OP_RETHROW */
    EXPR_AWAIT,       /* Evaluates left, and suspends the async function here; see async.c. */
    EXPR_LET,         /* (local = left, right), where only right can use the local */
    EXPR_SEQUENCE,    /* the items for their effects, and then right, if there is one */

    /* The kinds below are never emitted, so their nodes are in the scratch arena. */
    EXPR_NAMESPACE, /* member */
    EXPR_TYPE,      /* type */
    EXPR_PROPERTY,  /* left.member[items], before it is known to be read or written */
    EXPR_GROUP,     /* left.member: a *method group*, all the overloads of that name */
    EXPR_SPREAD,    /* ..left, in a collection expression; `type` is that of its elements */
    EXPR_PENDING,   /* pending->syntax, such as a lambda, which waits for a target type */
} ExprKind;

/* What is needed to finish checking an untyped expression once its target type is known. */
typedef struct {
    const ExprSyntax *syntax;
    struct Checker *checker; /* A copy of the Checker where the expression was written. */
    Symbols trials;          /* The versions of a lambda checked so far; see lambda.c. */
} Pending;

struct Expr {
    ExprKind kind;
    Opcode opcode;
    Place place;
    const CsType *type;
    Expr *left, *right;
    Exprs items;
    union { /* No kind has more than one of these. */
        Expr *condition;
        BoundSymbol member;
        Local *local;
        Constant value;
    };
    Expr *effect; /* A simpler form, for when the value is not used; or NULL. */
    Pending *pending;
    const char *label; /* The name of a named argument. */
    Modifiers passing;
    bool is_checked;
    bool is_constant;     /* It is a decimal or a nullable that C# counts as a constant. */
    bool is_tuple;        /* It was written as (a, b), and its items are the elements. */
    bool is_choice;       /* It is a `?:` or a switch expression; see conditional.c. */
    bool is_initializing; /* It is a property that an object initializer or `with` assigns. */
    bool is_extension;    /* It is a method group of extension methods only. */
    bool is_through_base; /* It is `base`, so a call on it is not a virtual call. */
    bool is_interpolated; /* It was written as $"...". */
    bool writes_locals;   /* It assigns a local, so an earlier operand may need copying first. */
};

typedef enum {
    STMT_BLOCK,    /* { items }, with the scope's locals */
    STMT_EVALUATE, /* value; */
    STMT_FUNCTION, /* The declaration of the local function `local`. It does nothing. */
    STMT_IF,       /* if (value) body else otherwise */
    STMT_LOOP,     /* while (value) { body step }; the scope has what `value` declares */
    STMT_SWITCH,   /* Goes to the first of the items that has a true test, or to default_section. */
    STMT_SECTION,  /* case tests: body */
    STMT_BREAK,    /* Leaves `target`. */
    STMT_CONTINUE, /* Goes to the step of `target`. */
    STMT_RETURN,   /* return value */
    STMT_TRY,      /* try body items finally finally, where each item is a STMT_CATCH */
    STMT_CATCH,    /* catch (local) when (value) body; the value may use the body's scope */
    STMT_LOCK,     /* lock (value) body */
    STMT_YIELD,    /* Evaluates value, and suspends the iterator here; see iterator.c. */
} StmtKind;

struct Stmt {
    StmtKind kind;
    Place place, end;
    bool tests_last;        /* It is a do loop. */
    bool may_be_exhaustive; /* It is a switch whose patterns may cover every value. */
    bool handlers_await;    /* It is a try with an `await` in a catch or in its finally. */
    Expr *value;
    Stmt *body;
    union { /* A kind has at most one member of each union. */
        Stmt *otherwise, *step, *default_section, *target, *finally;
    };
    union {
        Stmts items;
        Exprs tests;
    };
    union {
        Scope *scope;
        Local *local;
    };
};

/* The checked code of a method, a lambda or a local function. */
typedef struct Routine {
    Stmt *body;
    Local *self;     /* `this`. NULL in a static member or an inner function. */
    Locals captures; /* The outer locals used by it, or by inner functions that it uses. */

    /* Only for a lambda */
    BoundSymbol invoke; /* The method that it implements: its delegate's Invoke, as a rule. */
    Local *identity;    /* Its delegates are equal if this holds the same object; or NULL. */
    bool has_target;    /* The compiler made it to call a method of an object that it captures. */
    /* If it is the body of an iterator or an async function: its own closure, in which it saves
     * its locals when it is suspended. */
    Local *resumable;
    uint32_t await_count; /* How many of its awaits have been checked. */

    /* Only for a member of a class */
    Symbols inner;     /* Every lambda and local function inside it, at any depth. */
    uint32_t last_bit; /* The highest Local.bit given out in it or its inner functions. */

    Symbol *async_body; /* For an async function, the lambda that has its code. */

    /* Only for an async function, and for a *trial* of a lambda, which is a check of its body with
     * one list of parameter types; see async.c and lambda.c */
    Stmts returns; /* Its return statements, whose values are not yet converted. */
    Expr *result;  /* Its body, if that is an expression. */
    Errors errors; /* Reported only if this trial is chosen. */
} Routine;

/* member.c: returns the member's typed tree. The first call checks the member. */
Routine *check_member(Compiler *c, Symbol *method);

/* new.c: whether the class declares or inherits a finalizer. */
bool check_has_finalizer(Compiler *c, const CsType *type);

/* Whether the expression boxes or upcasts a value, with no chance of failing. */
static inline bool expr_is_upcast(const Expr *e)
{
    return e->kind == EXPR_CONVERT && !e->is_checked && cs_is_reference_kind(e->type);
}

/* early_statics.c: whether this type initializer can run before Main with no visible change. */
bool early_statics_can_run(Compiler *c, Symbol *initializer);

/* flow.c: reports each local that may be read unassigned, each missing `return` or `break`, and
 * each `out` parameter that may be left unassigned. */
void flow_check(Compiler *c, Symbol *member);
/* flow.c: whether control can reach the end of the lambda's body. It reports nothing. */
bool flow_can_reach_end(Compiler *c, Symbol *lambda);

#endif
