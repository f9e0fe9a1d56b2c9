/* tree.h: the third stage's result: code as a tree in which every name and type is settled.
 *
 * It is a much smaller language than C#. The checker has made every conversion explicit, and has
 * spelled out `foreach`, `+=`, `?.`, `??`, patterns, initializers and interpolation in simpler
 * terms. So flow.c and the emitter have few cases, and cannot disagree about what those mean.
 */
#ifndef BYTECODE_CSHARP_CHECK_TREE_H
#define BYTECODE_CSHARP_CHECK_TREE_H

#include "bytecode/csharp/symbols/symbol.h"

typedef struct Expr Expr;
typedef struct Stmt Stmt;
typedef VECTOR(Expr *) Exprs;
typedef VECTOR(Stmt *) Stmts;

/* A *cell* is an object with one field, which holds the variable. That is how a closure and its
 * maker share one that changes; and as no ref points into a stack, how a local gets an address. */
static inline bool local_needs_cell(const Local *local)
{
    return !local_is_by_ref(local) &&
           (local->has_ref_taken || (local->is_captured && local->is_reassigned));
}

typedef struct Scope {
    struct Scope *outer;
    Symbol *method;
    Locals locals;
} Scope;

typedef enum {
    EXPR_ERROR,
    EXPR_CONSTANT, /* value; also the default of any type, which is all zeroes */
    EXPR_LOCAL,    /* local */
    EXPR_FIELD,    /* left.member; a static one has no left */
    EXPR_ELEMENT,  /* left[right] */
    EXPR_ADDRESS,  /* ref left; with `is_out`, out left */
    EXPR_ASSIGN, /* left = right. For a property, left is the call of its setter, less the value. */
    EXPR_CALL,   /* left.member(items) */
    EXPR_NEW,    /* a new object of `type`, and then member(items) on it, if there is a member */
    EXPR_NEW_ARRAY,   /* left elements, of which the first are the items */
    EXPR_CLOSURE,     /* a delegate that runs `member`, which is a lambda */
    EXPR_OPERATION,   /* the opcode, on left and perhaps right */
    EXPR_AND,         /* left && right */
    EXPR_OR,          /* left || right */
    EXPR_CONDITIONAL, /* condition ? left : right. One of type void may have no right. */
    EXPR_CONVERT,     /* left, as a `type`; with `is_checked`, that may throw */
    EXPR_IS,          /* left is member.owner */
    EXPR_AS,          /* left as type */
    EXPR_TYPE_NAME,   /* the full name of member.owner, which only the emitter knows for a T */
    EXPR_THROW,       /* the opcode, on left */
    EXPR_LET,         /* local = left, and then right, which alone can see it */
    EXPR_SEQUENCE,    /* the items for their effects, and then right, if there is one */

    /* These get no further than the checker, so they are in the scratch arena. */
    EXPR_NAMESPACE, /* member */
    EXPR_TYPE,      /* type */
    EXPR_PROPERTY,  /* left.member[items], before it is known to be read or written */
    EXPR_GROUP,     /* left.member: the methods of that name */
    EXPR_PENDING,   /* pending->syntax, such as a lambda, which is checked once its type is known */
} ExprKind;

/* What is kept of a group or a pending expression until it is known where it goes. */
typedef struct {
    const ExprSyntax *syntax;
    struct Checker *checker; /* As it was where the expression was written. */
    Symbols trials;          /* Of a lambda. */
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
    Expr *effect; /* If there is one, it does the same more simply, but has no value. */
    Pending *pending;
    bool is_out, is_checked;
    bool is_through_base; /* So it does not go to an override. */
    bool is_interpolated; /* It was written as $"...". */
    bool writes_locals;   /* Somewhere in it, a local is assigned. */
};

typedef enum {
    STMT_BLOCK,    /* { items }, with the scope's locals */
    STMT_EVALUATE, /* value; */
    STMT_FUNCTION, /* The declaration of the local function `local`. It does nothing. */
    STMT_IF,       /* if (value) body else otherwise */
    STMT_LOOP,     /* while (value) { body step }. The scope is made anew for each test. */
    STMT_SWITCH,   /* Goes to the first of the items that has a true test, or to default_section. */
    STMT_SECTION,  /* case tests: body */
    STMT_BREAK,    /* Leaves `target`. */
    STMT_CONTINUE, /* Goes to the step of `target`. */
    STMT_RETURN,   /* return value */
    STMT_TRY,      /* try body items finally finally, where each item is a STMT_CATCH */
    STMT_CATCH,    /* catch (local) body */
    STMT_LOCK,     /* lock (value) body */
} StmtKind;

struct Stmt {
    StmtKind kind;
    Place place, end;
    bool tests_last; /* It is a do loop. */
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
    Local *self;        /* `this`; only in a member that is not static. */
    Locals captures;    /* What it needs of the methods around it, also for those that it calls. */
    BoundSymbol invoke; /* Of a lambda: the method of its delegate that it overrides. */

    /* Of a member, for itself and all the functions inside it. */
    Symbols inner;
    uint32_t last_bit; /* Of those that its locals have. */

    /* Of a lambda, until it is known which delegate it is for. */
    Stmts returns;
    Expr *result; /* If its body is an expression. */
    Errors errors;
} Routine;

/* member.c: checks the member's code, unless that has been done. */
Routine *check_member(Compiler *c, Symbol *method);

bool check_has_finalizer(Compiler *c, const CsType *type);

/* Whether its class's initializer can run at the start of the program without anyone noticing. */
bool early_statics_can_run(Compiler *c, Symbol *initializer);

/* flow.c: reports each local that is read unassigned, and each end that must not be reachable. */
void flow_check(Compiler *c, Symbol *member);
bool flow_can_reach_end(Compiler *c, Symbol *lambda);

#endif
