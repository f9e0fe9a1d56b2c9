/* check.h: the third stage: syntax in, a typed tree out. This is what its parts share.
 *
 * No function here fails. One that finds a mistake reports it and returns an expression of the
 * error type, which every rule accepts in silence.
 */
#ifndef BYTECODE_CSHARP_CHECK_CHECK_H
#define BYTECODE_CSHARP_CHECK_CHECK_H

#include "bytecode/csharp/check/tree.h"

typedef struct Checker {
    Compiler *c;
    Symbol *where; /* The innermost method or lambda; or the constant whose value this is. */
    Scope *scope;
    Place place; /* Of the node in hand. What is made or reported is put there. */

    bool lacks_this;        /* In an initializer, or the arguments of `: base(...)`. */
    Expr *receiver;         /* What the innermost `?.` has found not to be null. */
    Local *initializing;    /* The variable whose initializer this is. */
    Stmt *breakable, *loop; /* NULL where there is none, or a finally is in between. */
    bool is_in_finally, is_in_nameof;
    Local *caught; /* For `throw;` */
} Checker;

static inline const CsType *check_builtin(const Checker *k, CsKind kind)
{
    return k->c->types[kind];
}

static inline bool expr_is_error(const Expr *e)
{
    return e->type->kind == CS_ERROR;
}

/* For lookup_can_access: the type of the object, unless that is a class's name or `base`. */
static inline const CsType *expr_through(const Expr *given)
{
    return given && given->kind != EXPR_TYPE && !given->is_through_base ? given->type : NULL;
}

/* tree.c: making nodes. */

Expr *expr_new(Checker *k, ExprKind kind, const CsType *type, Expr *left, Expr *right);
Expr *expr_add(Checker *k, Expr *e, Expr *item); /* Returns `e`. */
Expr *expr_error(Checker *k);
PRINTF_LIKE(3) Expr *expr_fail(Checker *k, Place place, const char *format, ...);
PRINTF_LIKE(4) Expr *expr_fail_as(Checker *k, ErrorKind kind, Place place, const char *format, ...);
Expr *expr_constant(Checker *k, const CsType *type, Constant value);
Expr *expr_integer(Checker *k, CsKind kind, int64_t value);
Expr *expr_local(Checker *k, Local *local);
Expr *expr_assign(Checker *k, Expr *target, Expr *value);
Expr *expr_conditional(Checker *k, const CsType *type, Expr *condition, Expr *left, Expr *right);
Expr *expr_then(Checker *k, Expr *effect, Expr *value);
/* Checked later, in the present scope. */
Expr *expr_pending(Checker *k, ExprKind kind, const ExprSyntax *syntax);
/* A local that could hold this value; */
Local *expr_temporary(Checker *k, const Expr *value);
/* and an expression that puts the value in it, for `body` to use. */
Expr *expr_let(Checker *k, Local *temporary, Expr *value, Expr *body);
/* Calls the library's "Class.Method". An instance method takes its object first. */
Expr *expr_library_call(Checker *k, const char *name, Expr *const *arguments);
#define LIBRARY_CALL(k, name, ...) expr_library_call(k, name, (Expr *[]){__VA_ARGS__})

Stmt *stmt_new(Checker *k, StmtKind kind, Expr *value, Stmt *body);
Stmt *stmt_evaluate(Checker *k, Expr *e);
void stmt_add(Checker *k, Stmt *block, Stmt *item);

/* scope.c: locals. */

/* Returns an empty block, whose scope is the current one until scope_close. */
Stmt *scope_open(Checker *k);
Stmt *scope_close(Checker *k, Stmt *block);
void scope_add(Checker *k, Local *local);
Local *scope_declare(Checker *k, const char *name, const CsType *type, Place place);
Local *scope_declare_generated(Checker *k, const char *name, const CsType *type, Place place);
Local *scope_find(const Checker *k, const char *name);
/* Notes that the code in hand uses it, which may capture it. */
Expr *scope_use(Checker *k, Local *local);
/* Notes that it may be read before it is assigned. */
void scope_track(Checker *k, Local *local);
/* Notes that the code in hand makes or calls this inner function. */
void scope_use_function(Checker *k, Symbol *function);
/* Once a member is checked, gives each inner function the captures of those that it uses. */
void scope_spread_captures(Compiler *c, Symbol *member);

/* expression.c */

/* May give a type, a namespace or a property that has not been read. */
Expr *check_raw(Checker *k, const ExprSyntax *node);
/* A value, but perhaps one with no type of its own. */
Expr *check_value(Checker *k, const ExprSyntax *node);
/* A value, converted to this type. */
Expr *check_as(Checker *k, const ExprSyntax *node, const CsType *type);
/* A value with a type that a variable could have. */
Expr *check_typed(Checker *k, const ExprSyntax *node);
/* The steps from check_raw to check_value, and from that to check_typed. */
Expr *require_value(Checker *k, Expr *e);
Expr *require_type(Checker *k, Expr *e);
/* An expression that stands as a statement. */
Expr *require_effect(Checker *k, Expr *e, const ExprSyntax *node);
bool syntax_has_effect(const ExprSyntax *node);
/* Returns false if it has reported that the node is no constant of this type. */
bool check_constant(Compiler *c, Symbol *where, const ExprSyntax *node, const CsType *type,
                    Constant *value);
Expr *require_constant(Checker *k, Expr *e);
Expr *check_typeof(Checker *k, const CsType *type);

/* name.c */

Expr *check_name(Checker *k, const ExprSyntax *node);
Expr *check_member_access(Checker *k, const ExprSyntax *node);
Expr *check_this(Checker *k, const ExprSyntax *node);
/* The member of this value that the node names. */
Expr *check_member_of(Checker *k, Expr *object, const ExprSyntax *name);
Expr *check_index(Checker *k, Expr *object, const ExprSyntax *node);
/* The object for a member: `given` converted, or `this`; NULL for a static one. */
Expr *check_receiver(Checker *k, Expr *given, BoundSymbol member, const ExprSyntax *syntax);
/* The call of a property's getter or setter, or the field behind an automatic one. */
Expr *check_accessor(Checker *k, Expr *property, Role role);
Expr *check_array_index(Checker *k, Expr *index);

/* call.c */

Expr *check_call(Checker *k, const ExprSyntax *node);
Exprs check_arguments(Checker *k, ExprList nodes);
Expr *check_group_call(Checker *k, Expr *group, Exprs arguments);
/* Gives the call its method: this one, or after `base`, the override that it comes to. */
Expr *check_dispatch(Checker *k, Expr *call, BoundSymbol method);
/* An error that still has these parts, so that flow.c sees what they assign. */
Expr *check_failed_call(Checker *k, Expr *object, Exprs arguments);
/* The call has no object yet. */
Expr *check_constructor_call(Checker *k, const CsType *type, Exprs arguments,
                             const CsType *through);

/* overload.c */

typedef enum { REACH_ANY, REACH_STATIC, REACH_INSTANCE } Reach;

typedef struct {
    BoundSymbol first;        /* The others have its name, in its class and that one's bases. */
    const CsType *through;    /* For access. */
    const CsType *delegate;   /* If the methods are to become one, and not to be called. */
    const ExprSyntax *syntax; /* It may give a type argument. */
    Reach reach;
} Overloads;

Overloads overloads_in(Checker *k, const Expr *group, const CsType *delegate);

/* Gives no symbol if none is best, and then says why, unless it `is_quiet`. */
BoundSymbol overload_choose(Checker *k, Overloads overloads, Exprs arguments, bool is_quiet);
/* Converts the arguments, and adds any that were left out. */
void overload_pass(Checker *k, Expr *call, BoundSymbol method, Exprs arguments);
const CsType *overload_parameter_type(Checker *k, BoundSymbol method, uint32_t index);

/* convert.c */

bool converts_type(Compiler *c, const CsType *from, const CsType *to);
bool converts(Checker *k, Expr *e, const CsType *to);
Expr *convert(Checker *k, Expr *e, const CsType *to);
Expr *convert_explicitly(Checker *k, Expr *e, const CsType *to);
/* The one type among theirs that they all convert to, or NULL. */
const CsType *convert_common_type(Checker *k, Exprs values);
/* "a lambda", or "'int'". */
const char *expr_description(Checker *k, const Expr *e);
/* The kind of an error that describes `e`. It is ERROR_UNSUPPORTED if the subset has no type for e.
 */
ErrorKind expr_error_kind(const Expr *e);

/* constant.c: each gives NULL if its operands are not constants. */

Expr *fold_operation(Checker *k, Opcode opcode, const CsType *type, const Expr *left,
                     const Expr *right);
Expr *fold_conversion(Checker *k, const Expr *e, const CsType *to);

/* operator.c */

Expr *check_unary(Checker *k, Operator op, Expr *operand);
Expr *check_binary(Checker *k, Operator op, Expr *left, Expr *right);
Expr *check_is_null(Checker *k, Expr *value, Opcode comparison);

/* assignment.c */

Expr *check_assignment(Checker *k, const ExprSyntax *node);
Expr *check_increment(Checker *k, const ExprSyntax *node);
Expr *check_by_ref(Checker *k, const ExprSyntax *node);
/* `target` is raw. */
Expr *check_store(Checker *k, Expr *target, Expr *value);

/* new.c */

Expr *check_new(Checker *k, const ExprSyntax *node, const CsType *type);
Expr *check_new_array(Checker *k, const ExprSyntax *node);
Expr *check_array_initializer(Checker *k, const ExprSyntax *node, const CsType *type);
/* Whether it does nothing, and nor do those of its bases, so that it need not be called. */
bool check_is_trivial_constructor(Compiler *c, Symbol *constructor);

/* text.c */

Expr *check_concatenation(Checker *k, Expr *left, Expr *right);
Expr *check_interpolation(Checker *k, const ExprSyntax *node);
/* Refuses a call of the library whose constant format is outside the subset. */
void check_formats(Checker *k, const Expr *call);

/* lambda.c: `e` is a lambda or a group, and `to` a delegate type. */

bool lambda_converts(Checker *k, Expr *e, const CsType *to, bool forgives_errors);
Expr *lambda_convert(Expr *e, const CsType *to);
/* The type of what it would return as that delegate, or NULL. */
const CsType *lambda_result_type(Expr *e, const CsType *to);
/* The Action or Func that it is if nothing says otherwise, or NULL. */
const CsType *lambda_natural_type(Expr *e);
BoundSymbol lambda_invoke_method(Compiler *c, const CsType *delegate);
const CsType *lambda_delegate_result(Compiler *c, const CsType *delegate);

static inline bool expr_is_function(const Expr *e)
{
    return e->kind == EXPR_GROUP ||
           (e->kind == EXPR_PENDING && e->pending->syntax->kind == NODE_LAMBDA);
}

/* statement.c, loop.c and member.c */

Stmt *check_statement(Checker *k, const StmtSyntax *node);
/* Declares their variables and local functions in the current scope. */
void check_predeclare(Checker *k, StmtList nodes);
/* Then this checks them, into the block. */
void check_statements(Checker *k, Stmt *block, StmtList nodes);
/* The body of an `if` or a loop, which is a scope of its own. */
Stmt *check_embedded(Checker *k, const StmtSyntax *node);
Stmt *check_loop(Checker *k, const StmtSyntax *node);
Stmt *check_foreach(Checker *k, const StmtSyntax *node);
Stmt *check_switch(Checker *k, const StmtSyntax *node);
/* NULL for `var`. */
const CsType *check_declared_type(Checker *k, const ExprSyntax *syntax);
/* What a variable starts as. `type` is NULL for `var`. */
Expr *check_initial_value(Checker *k, const DeclSyntax *variable, const CsType *type);
/* Makes a return statement's value fit the result of the method in hand. */
void check_return(Checker *k, Stmt *statement);
/* A checker for the function's code, with its parameters in the scope of `*block`. */
Checker check_enter_function(const Checker *outer, Symbol *function, Stmt **block);
/* The block or the expression that is the function's body, into `block`. */
void check_function_body(Checker *k, Stmt *block, BodySyntax body);
Stmt *check_result(Checker *k, Expr *result, const ExprSyntax *syntax);

/* prompt.c: variables that are typed at a prompt become statics. */
void prompt_declare_functions(Compiler *c, Symbol *line);
void prompt_check_line(Checker *k, Stmt *block, StmtList statements);

#endif
