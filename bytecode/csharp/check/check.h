/* check.h: the checker, which turns the syntax of a method into the typed tree of tree.h.
 *
 * This folder does the semantic analysis. It binds each name to a symbol, gives each expression a
 * type, and reports mistakes. It also *lowers* most of C#: it rewrites constructs such as `foreach`
 * and `?.` in terms of simpler ones. This is its main header; tree.h is what it produces.
 *
 *     tree.h, tree.c    the typed tree, and making its nodes
 *     member.c          a whole method; start reading at check_member
 *     statement.c       statements, with loop.c and switch.c
 *     expression.c      expressions, most of which it hands to these six files:
 *       name.c          names, members, properties and indexing
 *       call.c          calls
 *       operator.c      unary and binary operators
 *       assignment.c    =, +=, ++, ref and out
 *       new.c           `new`, and initializers in braces
 *       text.c          string concatenation, interpolation and formats
 *     overload.c        overload resolution
 *     convert.c         conversions and target typing
 *     lambda.c          converting lambdas and methods to delegates
 *     constant.c        constant folding
 *     scope.c           local variables and closure capture
 *     flow.c            definite assignment and reachability, using bit_set.h
 *     early_statics.c   which static initializers can run before Main
 *     prompt.c          a line typed at a prompt
 *
 * To check a new statement, add a case to check_by_kind in statement.c. For a new expression, add
 * one to check_node in expression.c. If the case lowers the construct to nodes that tree.h already
 * has, flow.c and the emitter need no change. A comment shows a lowering as `a  becomes  b`. There,
 * `t` is a temporary, and `(x, y)` evaluates x and then gives y, as it does in C.
 *
 * A mistake does not stop the checker. The function that finds it reports it, and returns an
 * expression of the error type. Every rule accepts that type, so one mistake gives one message.
 */
#ifndef BYTECODE_CSHARP_CHECK_CHECK_H
#define BYTECODE_CSHARP_CHECK_CHECK_H

#include "bytecode/csharp/check/tree.h"

/* The context of the code that is being checked. Nested code may be given a changed copy. */
typedef struct Checker {
    Compiler *c;
    Symbol *where; /* The innermost function, or the stand-in made by check_constant. */
    Scope *scope;
    Place place; /* Of the syntax being checked. Each new node is given this place. */

    bool lacks_this;     /* True in a field's initializer, and in the arguments of `: base(...)`. */
    Expr *receiver;      /* The object of the innermost `?.`, which NODE_RECEIVER stands for. */
    Local *initializing; /* The local whose initializer is being checked, or NULL. */
    /* The targets of `break` and `continue`. NULL if there is none, or if the jump would leave a
     * finally. */
    Stmt *breakable, *loop;
    bool is_in_finally, is_in_nameof;
    Local *caught; /* The exception of the innermost catch, which `throw;` rethrows; or NULL. */
} Checker;

static inline const CsType *check_builtin(const Checker *k, CsKind kind)
{
    return k->c->types[kind];
}

static inline bool expr_is_error(const Expr *e)
{
    return e->type->kind == CS_ERROR;
}

/* The `through` argument of lookup_can_access for `given.Member`. It is the type of `given`, or
 * NULL if `given` is absent, is a type, or is `base`. */
static inline const CsType *expr_through(const Expr *given)
{
    return given && given->kind != EXPR_TYPE && !given->is_through_base ? given->type : NULL;
}

/* tree.c: making nodes. */

Expr *expr_new(Checker *k, ExprKind kind, const CsType *type, Expr *left, Expr *right);
/* Appends to e->items, and returns `e`. */
Expr *expr_add(Checker *k, Expr *e, Expr *item);
/* An expression of the error type, for a mistake that has already been reported. */
Expr *expr_error(Checker *k);
/* These two report an error, and return expr_error. */
PRINTF_LIKE(3) Expr *expr_fail(Checker *k, Place place, const char *format, ...);
PRINTF_LIKE(4) Expr *expr_fail_as(Checker *k, ErrorKind kind, Place place, const char *format, ...);
Expr *expr_constant(Checker *k, const CsType *type, Constant value);
Expr *expr_integer(Checker *k, CsKind kind, int64_t value);
Expr *expr_local(Checker *k, Local *local);
Expr *expr_assign(Checker *k, Expr *target, Expr *value);
Expr *expr_conditional(Checker *k, const CsType *type, Expr *condition, Expr *left, Expr *right);
/* (effect, value) */
Expr *expr_then(Checker *k, Expr *effect, Expr *value);
/* An untyped expression. It keeps a copy of the Checker, so it can be finished in this scope. */
Expr *expr_pending(Checker *k, ExprKind kind, const ExprSyntax *syntax);
/* A new local of the value's type, for expr_let. */
Local *expr_temporary(Checker *k, const Expr *value);
/* (temporary = value, body) */
Expr *expr_let(Checker *k, Local *temporary, Expr *value, Expr *body);
/* A call of the library's first "Class.Method". An instance method takes its object first. */
Expr *expr_library_call(Checker *k, const char *name, Expr *const *arguments);
#define LIBRARY_CALL(k, name, ...) expr_library_call(k, name, (Expr *[]){__VA_ARGS__})

Stmt *stmt_new(Checker *k, StmtKind kind, Expr *value, Stmt *body);
Stmt *stmt_evaluate(Checker *k, Expr *e);
void stmt_add(Checker *k, Stmt *block, Stmt *item);

/* scope.c: local variables and closure capture. */

/* Returns an empty block, whose scope is the current one until scope_close. */
Stmt *scope_open(Checker *k);
Stmt *scope_close(Checker *k, Stmt *block);
/* These three put a local in the current scope. A name that is already taken is reported. */
void scope_add(Checker *k, Local *local);
Local *scope_declare(Checker *k, const char *name, const CsType *type, Place place);
Local *scope_declare_generated(Checker *k, const char *name, const CsType *type, Place place);
/* Adds `var name = value;` to the block, with a generated local. Returns a use of that local. */
Expr *scope_save(Checker *k, Stmt *block, const char *name, Expr *value);
/* The innermost local with this interned name, or NULL. */
Local *scope_find(const Checker *k, const char *name);
/* Returns a use of the local. If it belongs to an enclosing function, that captures it. */
Expr *scope_use(Checker *k, Local *local);
/* Makes flow.c check that the local is assigned before it is read. */
void scope_track(Checker *k, Local *local);
/* Records that the current function creates this lambda, or calls this local function. */
void scope_use_function(Checker *k, Symbol *function);
/* Once a member is checked, gives each inner function the captures of the functions it uses. */
void scope_propagate_captures(Compiler *c, Symbol *member);

/* expression.c: the four ways to check an expression, and what they require of it. */

/* The result is *raw*: it may be a type, a namespace, or a property not yet read or written. */
Expr *check_raw(Checker *k, const ExprSyntax *node);
/* The result is a value, but it may be void, or untyped as a lambda is. */
Expr *check_value(Checker *k, const ExprSyntax *node);
/* The result is a value, implicitly converted to this type. */
Expr *check_converted(Checker *k, const ExprSyntax *node, const CsType *type);
/* The result is a value that has a type of its own, or is `null`. */
Expr *check_typed(Checker *k, const ExprSyntax *node);
/* Turns a result of check_raw into one of check_value, or reports why it cannot. */
Expr *require_value(Checker *k, Expr *e);
/* Turns a result of check_value into one of check_typed, or reports why it cannot. */
Expr *require_type(Checker *k, Expr *e);
/* Reports an error unless `e`, which was checked from `node`, may be used as a statement. */
Expr *require_effect(Checker *k, Expr *e, const ExprSyntax *node);
/* Whether C# allows this expression as a statement. */
bool syntax_has_effect(const ExprSyntax *node);
/* Evaluates a constant of this type. If the node is not one, reports that and returns false. */
bool check_constant(Compiler *c, Symbol *where, const ExprSyntax *node, const CsType *type,
                    Constant *value);
Expr *require_constant(Checker *k, Expr *e);
Expr *check_typeof(Checker *k, const CsType *type);

/* name.c: names, members, properties and indexing. Names, members and indexers are given raw. */

Expr *check_name(Checker *k, const ExprSyntax *node);
Expr *check_member_access(Checker *k, const ExprSyntax *node);
/* `this` or `base`. */
Expr *check_this(Checker *k, const ExprSyntax *node);
/* `object.name`, where the object has already been checked. It may be a type. */
Expr *check_member_of(Checker *k, Expr *object, const ExprSyntax *name);
Expr *check_index(Checker *k, Expr *object, const ExprSyntax *node);
/* The object that a member is used on, or NULL for a static member. `given` is what was written
 * before the dot. If that is NULL, an instance member is used on `this`. */
Expr *check_receiver(Checker *k, Expr *given, BoundSymbol member, const ExprSyntax *syntax);
/* The call of a property's getter or setter, or the backing field of an automatic property. */
Expr *check_accessor(Checker *k, Expr *property, Role role);
/* Converts an array's index or length to an int. */
Expr *check_array_index(Checker *k, Expr *index);

/* call.c: calls. */

Expr *check_call(Checker *k, const ExprSyntax *node);
/* The arguments are not converted, since the method has yet to be chosen. */
Exprs check_arguments(Checker *k, ExprList nodes);
/* Calls the best overload in a method group. */
Expr *check_group_call(Checker *k, Expr *group, Exprs arguments);
/* Sets the method of the call. For `base.M()`, that is the override which the base class has. */
Expr *check_dispatch(Checker *k, Expr *call, BoundSymbol method);
/* An error that keeps the object and the arguments, so that flow.c sees what they assign. */
Expr *check_failed_call(Checker *k, Expr *object, Exprs arguments);
/* Calls the type's best constructor. The caller must supply the object. */
Expr *check_constructor_call(Checker *k, const CsType *type, Exprs arguments,
                             const CsType *through);

/* overload.c: overload resolution. */

typedef enum { STATIC_OR_INSTANCE, STATIC_ONLY, INSTANCE_ONLY } MemberFilter;

/* The methods, constructors or indexers to choose from. */
typedef struct {
    BoundSymbol first;        /* The others have the same name, in the same class or its bases. */
    const CsType *through;    /* As for lookup_can_access. */
    const CsType *delegate;   /* The delegate type to convert the method to, or NULL for a call. */
    const ExprSyntax *syntax; /* The name as written, with any type argument; or NULL. */
    MemberFilter filter;
} Overloads;

Overloads overloads_in(Checker *k, const Expr *group, const CsType *delegate);

/* Returns the best overload. If there is none, it gives no symbol, and reports why unless
 * `is_quiet`. */
BoundSymbol overload_choose(Checker *k, Overloads overloads, Exprs arguments, bool is_quiet);
/* Adds the arguments to the call, converted. It supplies default values and any `params` array. */
void overload_pass(Checker *k, Expr *call, BoundSymbol method, Exprs arguments);
/* The type of a parameter, with the owner's type arguments filled in. */
const CsType *overload_parameter_type(Checker *k, BoundSymbol method, uint32_t index);

/* convert.c: conversions and target typing. */

/* Whether every value of one type converts implicitly to the other. */
bool converts_type(Compiler *c, const CsType *from, const CsType *to);
/* Whether this expression converts implicitly. Unlike converts_type, it handles untyped ones. */
bool converts(Checker *k, Expr *e, const CsType *to);
/* These two make the conversion, without a cast and with one, or report why there is none. */
Expr *convert(Checker *k, Expr *e, const CsType *to);
Expr *convert_explicitly(Checker *k, Expr *e, const CsType *to);
/* The best common type: the type of one of the values, to which they all convert; or NULL. */
const CsType *convert_common_type(Checker *k, Exprs values);
/* Describes an expression for a message, such as "a lambda" or "'int'". */
const char *expr_description(Checker *k, const Expr *e);
/* The kind for an error about `e`: ERROR_UNSUPPORTED if C# has a type for it that syncvm lacks. */
ErrorKind expr_error_kind(const Expr *e);

/* constant.c: constant folding. Each gives NULL if the result is not a constant. */

Expr *fold_operation(Checker *k, Opcode opcode, const CsType *type, const Expr *left,
                     const Expr *right);
Expr *fold_conversion(Checker *k, const Expr *e, const CsType *to);

/* operator.c: operators, on operands that have already been checked. */

Expr *check_unary(Checker *k, Operator op, Expr *operand);
Expr *check_binary(Checker *k, Operator op, Expr *left, Expr *right);
/* `value == null` for OP_CEQ, or `value != null` for OP_CNE. */
Expr *check_is_null(Checker *k, Expr *value, Opcode comparison);

/* assignment.c: expressions that write to a variable. */

Expr *check_assignment(Checker *k, const ExprSyntax *node);
Expr *check_increment(Checker *k, const ExprSyntax *node);
/* A `ref` or `out` argument. */
Expr *check_by_ref(Checker *k, const ExprSyntax *node);
/* `target = value`, where the target is raw and the value has yet to be converted. */
Expr *check_store(Checker *k, Expr *target, Expr *value);

/* new.c: creating objects and arrays. */

Expr *check_new(Checker *k, const ExprSyntax *node, const CsType *type);
Expr *check_new_array(Checker *k, const ExprSyntax *node);
/* The `{ 1, 2 }` of `int[] a = { 1, 2 };`. */
Expr *check_array_initializer(Checker *k, const ExprSyntax *node, const CsType *type);
/* Whether neither the constructor nor those of its bases do anything, so it need not be called. */
bool check_is_trivial_constructor(Compiler *c, Symbol *constructor);

/* text.c: building strings. */

Expr *check_concatenation(Checker *k, Expr *left, Expr *right);
Expr *check_interpolation(Checker *k, const ExprSyntax *node);
/* Reports a constant format that is outside the subset, in a call of a library method that is
 * marked [NumberFormat] or [CompositeFormat]. */
void check_formats(Checker *k, const Expr *call);

/* lambda.c: delegates. Here `e` is a lambda or a method group, and `to` is a delegate type. */

/* A lambda with errors in its body converts only if `ignores_errors`. */
bool lambda_converts(Checker *k, Expr *e, const CsType *to, bool ignores_errors);
Expr *lambda_convert(Expr *e, const CsType *to);
/* The type that `e` returns when it is given the parameters of `to`, or NULL. */
const CsType *lambda_result_type(Expr *e, const CsType *to);
/* The Action or Func that `e` is when there is no target type, as in `var f = () => 1`; or NULL. */
const CsType *lambda_natural_type(Expr *e);
BoundSymbol lambda_invoke_method(Compiler *c, const CsType *delegate);
const CsType *lambda_delegate_result(Compiler *c, const CsType *delegate);

/* Whether it is a method group or a lambda, and has not yet been converted to a delegate. */
static inline bool expr_is_function(const Expr *e)
{
    return e->kind == EXPR_GROUP ||
           (e->kind == EXPR_PENDING && e->pending->syntax->kind == NODE_LAMBDA);
}

/* statement.c, loop.c and switch.c: statements. */

Stmt *check_statement(Checker *k, const StmtSyntax *node);
/* The first pass over a list of statements: declares its variables and local functions. */
void check_predeclare(Checker *k, StmtList nodes);
/* The second pass: checks the statements, and adds them to the block. */
void check_statements(Checker *k, Stmt *block, StmtList nodes);
/* The body of an `if`, a `lock` or a loop, which has its own scope even without braces. */
Stmt *check_embedded(Checker *k, const StmtSyntax *node);
Stmt *check_loop(Checker *k, const StmtSyntax *node);
Stmt *check_foreach(Checker *k, const StmtSyntax *node);
Stmt *check_switch(Checker *k, const StmtSyntax *node);
/* The type written in a variable's declaration, or NULL for `var`. */
const CsType *check_declared_type(Checker *k, const ExprSyntax *syntax);
/* The variable's initializer, converted to `type`. For `var`, `type` is NULL. */
Expr *check_initial_value(Checker *k, const DeclSyntax *variable, const CsType *type);
/* Converts a return statement's value to the result type of the current function. */
void check_return(Checker *k, Stmt *statement);

/* member.c: the bodies of methods, lambdas and local functions. */

/* Starts the function's Routine, and returns a Checker for its code. `*block` is set to the
 * function's outermost block, whose scope has the parameters. */
Checker check_enter_function(const Checker *outer, Symbol *function, Stmt **block);
/* Checks a body, which is a block or `=> expression`, and adds it to `block`. */
void check_function_body(Checker *k, Stmt *block, BodySyntax body);
/* `=> result`  becomes  `return result;`, or just `result;` in a void function. */
Stmt *check_result(Checker *k, Expr *result, const ExprSyntax *syntax);

/* prompt.c: a line typed at a prompt. */

/* Declares the line's top-level functions as static methods. Call it before checking the line. */
void prompt_declare_functions(Compiler *c, Symbol *line);
/* As check_statements, but the line's top-level variables become static fields. */
void prompt_check_line(Checker *k, Stmt *block, StmtList statements);

#endif
