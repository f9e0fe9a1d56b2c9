/* check.h: the checker, which turns the syntax of a method into the typed tree of tree.h.
 *
 * This folder does the semantic analysis. It binds each name to a symbol, gives each expression a
 * type, and reports mistakes. It also *lowers* most of C#: it rewrites constructs such as `foreach`
 * and `?.` in terms of simpler ones. This is its main header; tree.h is what it produces.
 *
 *     tree.h, tree.c    the typed tree, and making its nodes
 *     member.c          a whole method; start reading at check_member
 *       constructor.c   what runs before a constructor's body; primary constructors
 *       iterator.c      `yield`
 *       async.c         async functions and `await`, with spill.c
 *     statement.c       statements. The larger ones have files of their own:
 *                       loop.c, foreach.c, switch.c, try.c, using.c
 *     expression.c      expressions. It hands most of them on:
 *       name.c          names and members, with property.c, index.c and event.c
 *       call.c          calls, with arguments.c and extension.c
 *       operator.c      operators, with number.c, nullable.c and user_operator.c
 *       conditional.c   ?:, ?. and ??
 *       assignment.c    =, +=, ++, ref and out, with variable.c
 *       new.c           `new`, and initializers in braces
 *       collection.c    [a, ..b]
 *       tuple.c         tuples, with deconstruction.c
 *       record.c        `with`, and comparing and printing fields
 *       pattern.c       `is`, and patterns
 *       text.c          string concatenation and interpolation
 *     overload.c        overload resolution, with inference.c and overload_failure.c
 *     convert.c         conversions and target typing
 *     lambda.c          converting lambdas to delegates
 *     delegate.c        method groups, combining delegates, and their equality
 *     constant.c        constant folding
 *     prelude.c         evaluating parts of an expression once, ahead of the rest
 *     scope.c           local variables and closure capture
 *     flow.c            definite assignment and reachability, using bit_set.h
 *     early_statics.c   which static initializers can run before Main
 *     prompt.c          a line typed at a prompt
 *
 * Each construct is checked and lowered in one place, which is its file in this list.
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
    bool is_in_finally, is_in_nameof, is_in_or_pattern;
    /* The value that a pattern is being matched with; see pattern.c. */
    struct PatternRead *matched;
    const char *forbids_await; /* For the error, if no `await` may be here: "a 'lock'". */
    bool is_unchecked;         /* A constant that overflows wraps around, and is no error. */
    bool forbids_yield;        /* True in a catch or a finally, and in a try that has a catch. */
    Local *caught; /* The exception of the innermost catch, which `throw;` rethrows; or NULL. */
} Checker;

/* The built-in type of this kind, such as `int` for CS_INT. */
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
REPORTS_ERROR(3) Expr *expr_fail(Checker *k, Place place, const char *format, ...);
REPORTS_ERROR(4)
Expr *expr_fail_as(Checker *k, ErrorKind kind, Place place, const char *format, ...);
Expr *expr_constant(Checker *k, const CsType *type, Constant value);
/* default(type): zero, null, or a struct of those. */
Expr *expr_default(Checker *k, const CsType *type);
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
/* (type)e, with no check and no change to its bits. */
Expr *expr_retyped(Checker *k, Expr *e, const CsType *type);
/* The opcode on operands that are already converted, with no folding. */
Expr *expr_operation(Checker *k, Opcode opcode, const CsType *type, Expr *left, Expr *right);
/* The conditions joined by &&; true if there are none. */
Expr *expr_all(Checker *k, Exprs conditions);
Expr *expr_string(Checker *k, const char *text);
Expr *expr_type_name(Checker *k, const CsType *type);
/* An expression that stands for any value of the type, for asking about conversions. */
Expr *expr_any(Checker *k, const CsType *type);
/* A NODE_NAME, for looking up a member that the compiler needs. */
const ExprSyntax *syntax_name(Checker *k, const char *text);
/* A call of exactly this method. `arguments` has one for each parameter, and they are converted. */
Expr *expr_call(Checker *k, BoundSymbol method, Expr *object, Expr *const *arguments);
/* new T(arguments), with the constructor that has so many parameters. There must be just one. */
Expr *expr_construct(Checker *k, const CsType *type, Exprs arguments);
/* A call of the library's first "Class.Method". An instance method takes its object first. The type
 * arguments of a generic one are inferred. */
Expr *expr_library_call(Checker *k, const char *name, Expr *const *arguments);
#define LIBRARY_CALL(k, name, ...) expr_library_call(k, name, (Expr *[]){__VA_ARGS__})
/* The object's field of this name, which the library declares. */
Expr *expr_library_field(Checker *k, Expr *object, Symbol *class, const char *name);

/* Lists its arguments as Exprs, which last as long as the enclosing block. */
#define EXPRS(...) \
    ((Exprs){(Expr *[]){__VA_ARGS__}, sizeof((Expr *[]){__VA_ARGS__}) / sizeof(Expr *), 0})

Stmt *stmt_new(Checker *k, StmtKind kind, Expr *value, Stmt *body);
Stmt *stmt_evaluate(Checker *k, Expr *e);
void stmt_add(Checker *k, Stmt *block, Stmt *item);

/* prelude.c: a list of things to evaluate, in order, before the rest of an expression. */

typedef struct {
    Locals temporaries; /* One for each value; NULL if it is evaluated only for its effect. */
    Exprs values;
} Prelude;

/* Returns an expression for the saved value, which may be used many times. */
Expr *prelude_save(Checker *k, Prelude *prelude, Expr *value);
void prelude_run(Checker *k, Prelude *prelude, Expr *effect);
/* Saves the object and the indices of a variable or a property, such as `a` and `i` in a[i].
 * Returns a copy that uses the saved values, and so may be both read and written. */
Expr *prelude_save_parts(Checker *k, Prelude *prelude, Expr *target);
/* Puts the prelude in front of `e`. */
Expr *prelude_finish(Checker *k, Prelude prelude, Expr *e);

/* scope.c: local variables and closure capture. */

/* Returns an empty block, whose scope is the current one until scope_close. */
Stmt *scope_open(Checker *k);
Stmt *scope_close(Checker *k, Stmt *block);
/* Opens a scope that only limits names; see Scope.storage. To close it, set k->scope back. */
void scope_open_for_names(Checker *k);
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

/* expression.c: the ways to check an expression, and what they require of it. */

/* The result is *raw*: it may be a type, a namespace, or a property not yet read or written. */
Expr *check_raw(Checker *k, const ExprSyntax *node);
/* The result is a value, but it may be void, or untyped as a lambda is. */
Expr *check_value(Checker *k, const ExprSyntax *node);
/* The result is a value, implicitly converted to this type. */
Expr *check_converted(Checker *k, const ExprSyntax *node, const CsType *type);
/* The result is a value that has a type of its own, or is `null`. */
Expr *check_typed(Checker *k, const ExprSyntax *node);
/* The result is a bool: by conversion, or by the type's `operator true`. */
Expr *check_condition(Checker *k, const ExprSyntax *node);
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

/* name.c: names and members. The results are raw, as those of check_raw are. */

Expr *check_name(Checker *k, const ExprSyntax *node);
Expr *check_member_access(Checker *k, const ExprSyntax *node);
/* `this` or `base`. */
Expr *check_this(Checker *k, const ExprSyntax *node);
/* `object.name`, where the object has already been checked. It may be a type. */
Expr *check_member_of(Checker *k, Expr *object, const ExprSyntax *name);
/* The accessible member of this name, or NULL. It reports nothing. */
Symbol *check_find_member(Checker *k, const CsType *type, const char *name);
/* The object that a member is used on, or NULL for a static member. `given` is what was written
 * before the dot. If that is NULL, an instance member is used on `this`. */
Expr *check_receiver(Checker *k, Expr *given, BoundSymbol member, const ExprSyntax *syntax);

/* variable.c: fields, and what may be assigned. */

/* `object` is NULL for a static field. */
Expr *expr_field(Checker *k, Expr *object, BoundSymbol field);
/* Whether it stands for storage, so that a change to it, or to a field of it, lasts. */
bool expr_is_variable(const Expr *e);
/* Whether it is a variable that this code may not change. */
bool expr_is_readonly(const Checker *k, const Expr *e);
/* Makes a struct variable into a value, so that a method called on it gets a copy. */
Expr *expr_as_value(Checker *k, Expr *e);
/* Checks something that is to be assigned. The result is raw. */
Expr *check_target(Checker *k, const ExprSyntax *node);
/* Turns a result of check_raw into the left side of an EXPR_ASSIGN, or reports that it cannot be
 * assigned. A property becomes a call of its setter. */
Expr *require_variable(Checker *k, Expr *target);
Expr *expr_address(Checker *k, Expr *variable, Modifiers passing);
/* Whether it is `_`, and the program has declared nothing of that name. */
bool check_is_discard(Checker *k, const ExprSyntax *node);

/* property.c, index.c and event.c */

/* The call of a property's getter or setter, or the backing field of an automatic property. */
Expr *check_accessor(Checker *k, Expr *property, Role role);
/* The body of an accessor that has none written. */
Stmt *check_automatic_accessor(Checker *k);
/* The result is raw. */
Expr *check_index(Checker *k, Expr *object, const ExprSyntax *node);
/* Converts an array's index or length to an int. */
Expr *check_array_index(Checker *k, Expr *index);
Expr *expr_array_length(Checker *k, Expr *array);
/* An event that is read or assigned: its field, if this code may use that. */
Expr *event_field(Checker *k, const Expr *event);
/* `event += handler` or `event -= handler` */
Expr *event_subscribe(Checker *k, const Expr *event, Operator op, Expr *handler);
/* The body of an `add` or a `remove` that has none written. */
Stmt *event_automatic_accessor(Checker *k, Expr *field);

/* overload.c: overload resolution. */

typedef enum { STATIC_OR_INSTANCE, STATIC_ONLY, INSTANCE_ONLY } MemberFilter;

/* The methods, constructors, operators or indexers to choose from. */
typedef struct {
    /* A level is searched only if the earlier ones have nothing that applies. Each is a class, from
     * the most derived upward; or for extension methods, a namespace, from the innermost outward.
     */
    VECTOR(BoundSymbols) levels;
    Symbol *first;            /* The one that messages name. */
    const CsType *through;    /* As for lookup_can_access. */
    const CsType *receiver;   /* The declared type of the object, or NULL. */
    const ExprSyntax *syntax; /* The name as written, with any type arguments; or NULL. */
    MemberFilter filter;
    bool is_extension;    /* The first argument was written before the dot. */
    bool is_for_delegate; /* The method is not called, but is converted to a delegate. */
    const CsType *result; /* That delegate's result type, or NULL if any will do. */
} Overloads;

/* One method, and how the arguments of a call would be passed to it. */
typedef struct {
    BoundSymbol method;
    /* Its override in the object's declared type. That names the parameters, and gives defaults. */
    const Symbol *declared;
    bool is_expanded;       /* The last arguments are the elements of its `params` array. */
    uint32_t *parameter_of; /* For each argument, the index of its parameter. */
    const char *problem;    /* Why it cannot take these arguments, if there is more to say. */
    bool is_ambiguous;      /* Several methods apply, so there is no `method`. */
} Candidate;

/* The rule by which arguments must match parameters. */
typedef enum {
    FIT_STRICTLY,               /* Each argument converts implicitly. */
    FIT_IGNORING_LAMBDA_ERRORS, /* Also accepts a lambda with errors in its body. */
} Fit;

/* `first` and all that has its name, in its class and in the bases of `type`. */
Overloads overloads_named(Checker *k, BoundSymbol first, const CsType *type);
Overloads overloads_in(Checker *k, const Expr *group);
/* Matches the arguments with the parameters, and finds any type arguments. Its result has no
 * `parameter_of` if either fails. The arguments' types have yet to be tested. */
Candidate overload_prepare(Checker *k, const Overloads *overloads, BoundSymbol method,
                           Exprs arguments, bool is_expanded);
/* Returns the index of the first argument that does not fit, or their count. */
uint32_t overload_first_mismatch(Checker *k, const Overloads *overloads, Candidate candidate,
                                 Exprs arguments, Fit fit);
/* Returns the best overload. If there is none, it gives no symbol, and reports why unless
 * `is_quiet`. */
Candidate overload_choose(Checker *k, Overloads overloads, Exprs arguments, bool is_quiet);

/* overload_failure.c: these report why there is no best overload. */

void overload_explain_failure(Checker *k, const Overloads *overloads, Exprs arguments);
void overload_explain_ambiguity(Checker *k, BoundSymbol a, BoundSymbol b);

/* inference.c: returns the owner that gives a generic method its type arguments, or NULL. */
const CsType *infer_type_arguments(Checker *k, Candidate candidate, Exprs arguments);

/* arguments.c */

/* The arguments are not converted, since the method has yet to be chosen. */
Exprs check_arguments(Checker *k, ExprList nodes);
/* Sets candidate->parameter_of, if each argument has a parameter and no parameter is left without a
 * value. Unless `may_omit`, optional parameters need arguments too. */
void arguments_match(Checker *k, Candidate *candidate, Exprs arguments, bool may_omit);
/* The type that this argument must convert to. */
const CsType *arguments_target_type(Checker *k, Candidate candidate, uint32_t argument);
/* Adds the arguments to the call, converted. It supplies default values and any `params` array. */
void arguments_pass(Checker *k, Expr *call, Candidate candidate, Exprs arguments);

/* call.c: calls. */

Expr *check_call(Checker *k, const ExprSyntax *node);
/* Calls the best overload in a method group. */
Expr *check_group_call(Checker *k, Expr *group, Exprs arguments);
/* `object.name(arguments)`, for a call that the compiler supplies. */
Expr *check_call_on(Checker *k, Expr *object, const char *name, Exprs arguments);
/* The call of an overload that has been chosen. `object` is NULL for a static method. */
Expr *check_chosen_call(Checker *k, Candidate chosen, Expr *object, Exprs arguments);
/* Sets the method of the call. For `base.M()`, that is the override which the base class has. */
Expr *check_dispatch(Checker *k, Expr *call, BoundSymbol method);
/* An error that keeps the object and the arguments, so that flow.c sees what they assign. */
Expr *check_failed_call(Checker *k, Expr *object, Exprs arguments);
/* Calls the type's best constructor. The caller must supply the object. */
Expr *check_constructor_call(Checker *k, const CsType *type, Exprs arguments,
                             const CsType *through);

/* extension.c: extension methods. */

/* The method group `object.name`, if there are extension methods of that name for it; or NULL. */
Expr *extension_group(Checker *k, Expr *object, const ExprSyntax *name);
/* Chooses among a group's own methods, or failing that, among extension methods. In that case, it
 * puts the object in front of `*arguments`. `base` is the group's own overloads. */
Candidate extension_or_member(Checker *k, const Expr *group, Overloads base, Exprs *arguments,
                              bool is_quiet);

/* convert.c: conversions and target typing. */

/* Whether this expression converts implicitly. */
bool converts(Checker *k, Expr *e, const CsType *to);
/* Whether every value of one type converts implicitly to the other. */
bool converts_type(Checker *k, const CsType *from, const CsType *to);
/* As converts, but without the conversions that a program defines. `e` must have a type. */
bool converts_by_standard(Checker *k, const Expr *e, const CsType *to);
/* Whether a cast, or no cast, would convert it. */
bool converts_by_cast(Checker *k, Expr *e, const CsType *to);
/* These two make the conversion, without a cast and with one, or report why there is none. */
Expr *convert(Checker *k, Expr *e, const CsType *to);
Expr *convert_explicitly(Checker *k, Expr *e, const CsType *to);
/* The best common type: the type of one of the values, to which they all convert; or NULL. */
const CsType *convert_common_type(Checker *k, Exprs values);
/* Describes an expression for a message, such as "a lambda" or "'int'". */
const char *expr_description(Checker *k, const Expr *e);

static inline bool expr_is_pending(const Expr *e, ExprSyntaxKind kind)
{
    return e->kind == EXPR_PENDING && e->pending->syntax->kind == kind;
}

/* constant.c: constant folding. The first two give NULL if the result is not a constant. */

/* The operands have one type, but for the count of a shift. `type` is that of the result. */
Expr *fold_operation(Checker *k, Opcode opcode, const CsType *type, const Expr *left,
                     const Expr *right);
/* Between numbers. */
Expr *fold_conversion(Checker *k, const Expr *e, const CsType *to);
/* Whether an integer constant's value is one that the integer type has. */
bool constant_fits(const Expr *e, const CsType *type);
/* A use of a constant that has been declared. */
Expr *constant_use(Checker *k, const CsType *type, Constant value);
/* The value of an expression that require_constant has passed. */
Constant constant_value(const Expr *e);

static inline bool expr_is_constant(const Expr *e)
{
    return e->kind == EXPR_CONSTANT || e->is_constant;
}

/* operator.c: operators, on operands that have already been checked. */

/* For ++ and --, this gives the new value, and stores nothing. */
Expr *check_unary(Checker *k, Operator op, Expr *operand);
Expr *check_binary(Checker *k, Operator op, Expr *left, Expr *right);
/* `value == null` for OP_CEQ, or `value != null` for OP_CNE. It calls no operator. */
Expr *check_is_null(Checker *k, Expr *value, Opcode comparison);

/* number.c: arithmetic and conversions, for the number types that the VM has and those it lacks. */

/* A number, a decimal or an enum. A cast converts between any two of these. */
bool number_can_be_cast(const CsType *type);
/* Whether `e` converts implicitly to a different number type. */
bool number_converts(const Expr *e, const CsType *to);
Expr *number_convert(Checker *k, Expr *e, const CsType *to);
/* The operands are converted to one promoted type already, but for the count of a shift. */
Expr *number_operation(Checker *k, Opcode opcode, Expr *left, Expr *right);
Expr *number_decimal_literal(Checker *k, const ExprSyntax *node);

/* nullable.c: nullable value types. */

/* These two read the fields of a nullable value. The second gives the default if it is null. */
Expr *nullable_has_value(Checker *k, Expr *e);
Expr *nullable_value(Checker *k, Expr *e);
/* Converts between two value types, of which one at least is nullable. */
Expr *nullable_convert(Checker *k, Expr *e, const CsType *to);
Expr *nullable_unary(Checker *k, Operator op, Expr *operand);
/* Gives NULL unless both operands are values, and one at least is nullable. */
Expr *nullable_binary(Checker *k, Operator op, Expr *left, Expr *right);

/* user_operator.c: operators and conversions that a class or a struct defines. */

/* Gives NULL if none applies. */
Expr *user_operator(Checker *k, Operator op, Exprs operands);
/* `&&` or `||`, by way of `&` or `|`; or NULL. */
Expr *user_logical_operator(Checker *k, Operator op, Expr *left, Expr *right);
/* Gives no symbol if there is none. */
BoundSymbol user_conversion_find(Checker *k, const Expr *e, const CsType *to, bool is_explicit);
Expr *user_conversion_apply(Checker *k, BoundSymbol conversion, Expr *e, const CsType *to);

/* conditional.c */

Expr *check_conditional(Checker *k, const ExprSyntax *node);
Expr *check_if_not_null(Checker *k, const ExprSyntax *node);
Expr *check_coalescing(Checker *k, Expr *left, Expr *right);
/* A *choice* is a `?:` or a switch expression. This makes the former, with no type yet. */
Expr *choice_new(Checker *k, Expr *condition, Expr *left, Expr *right);
/* Gives the choice the common type of its results, if they have one. */
Expr *choice_finish(Checker *k, Expr *choice, Exprs results);
bool choice_converts(Checker *k, const Expr *choice, const CsType *to);
Expr *choice_convert(Checker *k, Expr *choice, const CsType *to);

/* assignment.c: expressions that write to a variable. */

Expr *check_assignment(Checker *k, const ExprSyntax *node);
Expr *check_increment(Checker *k, const ExprSyntax *node);
/* A `ref`, `out` or `in` argument. */
Expr *check_by_ref(Checker *k, const ExprSyntax *node);
/* `out type name`. With no name it is a discard, and with no type it takes its parameter's. */
Expr *check_out_variable(Checker *k, const char *name, const CsType *type);
/* `target = value`, where the target is raw and the value has yet to be converted. */
Expr *check_store(Checker *k, Expr *target, Expr *value);

/* new.c: creating objects and arrays. */

Expr *check_new(Checker *k, const ExprSyntax *node, const CsType *type);
/* `new type(arguments)` */
Expr *check_construction(Checker *k, const CsType *type, Exprs arguments);
/* Applies an initializer in braces to a new object, and gives that object. */
Expr *check_initialized(Checker *k, Expr *object, const ExprSyntax *initializer);
Expr *check_new_array(Checker *k, const ExprSyntax *node);
/* An array of this type that has these elements, converted. */
Expr *check_array_of(Checker *k, const CsType *type, Exprs elements);
/* Whether neither the constructor nor those of its bases do anything, so it need not be called. */
bool check_is_trivial_constructor(Compiler *c, Symbol *constructor);

/* collection.c: collection expressions. */

/* The result is untyped, and its items are the elements. */
Expr *check_collection(Checker *k, const ExprSyntax *node);
/* The type of the elements, if a collection expression can make this type; or NULL. */
const CsType *collection_element_type(Checker *k, const CsType *type);
bool collection_converts(Checker *k, const Expr *e, const CsType *to);
Expr *collection_make(Checker *k, const CsType *type, Exprs elements);

/* tuple.c and deconstruction.c */

Expr *check_tuple(Checker *k, const ExprSyntax *node);
/* The number of elements in a tuple, typed or not; or 0 for anything else. */
uint32_t tuple_size(Checker *k, const Expr *e);
/* The elements of a tuple. Unless it is written as (a, b), it is saved in the prelude. */
Exprs tuple_elements(Checker *k, Prelude *prelude, Expr *e);
/* The field for an element's name, such as `Count` in (int Count, string Name); or NULL. */
Expr *tuple_named_element(Checker *k, Expr *tuple, const char *name);
/* Whether both are tuples, and each element passes the test with its part of `to`. */
bool tuple_converts(Checker *k, const Expr *e, const CsType *to,
                    bool (*test)(Checker *k, Expr *e, const CsType *to));
Expr *tuple_convert(Checker *k, Expr *e, const CsType *to);
/* `==` or `!=` on two tuples; or NULL if they are not. */
Expr *tuple_compare(Checker *k, Operator op, Expr *left, Expr *right);
/* Splits a tuple, or a value that has a Deconstruct method, into `count` parts. */
Exprs deconstruct_value(Checker *k, Prelude *prelude, Expr *value, uint32_t count);
/* `(a, b) = ...`. The right side is `node`, which is checked after the targets. If that is NULL, it
 * is `value`, which has been checked already. */
Expr *check_deconstruction(Checker *k, const ExprSyntax *targets, const ExprSyntax *node,
                           Expr *value);

/* record.c */

Expr *check_with(Checker *k, const ExprSyntax *node);
/* What a call of one of the extern methods of the library's class Fields stands for. */
Expr *record_expand_call(Checker *k, const Expr *call);

/* pattern.c */

Expr *check_is(Checker *k, const ExprSyntax *node);
/* Call this on a copy of the Checker, before the patterns of one `is` or one switch. */
void pattern_begin(Checker *k);
/* Returns the value that those patterns test, after the code that must come before them. */
Expr *pattern_finish(Checker *k, Expr *value);
/* Returns a test of whether the value matches. The test may evaluate the value many times. */
Expr *check_pattern(Checker *k, Expr *value, const PatternSyntax *pattern);
/* The constant in a NODE_CONSTANT_PATTERN; or an EXPR_TYPE, if it turns out to name a type. */
Expr *pattern_constant(Checker *k, const PatternSyntax *pattern);

/* text.c: building strings. */

Expr *check_concatenation(Checker *k, Expr *left, Expr *right);
Expr *check_interpolation(Checker *k, const ExprSyntax *node);

/* lambda.c. Here `e` is a lambda or a method group, and `to` is a delegate type. */

/* A lambda with errors in its body converts only if `ignores_errors`. */
bool lambda_converts(Checker *k, Expr *e, const CsType *to, bool ignores_errors);
Expr *lambda_convert(Expr *e, const CsType *to);
/* For a lambda that an error has left with no delegate type: reports the refusals in its body. */
void lambda_report_refusals(Expr *e);
/* The type that `e` returns when it is given the parameters of `to`, or NULL. */
const CsType *lambda_result_type(Expr *e, const CsType *to);
/* The types that are written for a lambda's parameters. There are none unless all have one. */
CsTypes lambda_written_types(Expr *e);
/* Whether an Action or a Func has the parameters that are written for the lambda. */
bool lambda_fits_action(const Expr *e);
/* The Action or Func that `e` is when there is no target type, as in `var f = () => 1`; or NULL. */
const CsType *lambda_natural_type(Expr *e);
BoundSymbol lambda_invoke_method(Compiler *c, const CsType *delegate);
/* A lambda of the compiler's own, with the signature of `invoke` and no code yet. */
Symbol *lambda_generate(Checker *k, BoundSymbol invoke);
/* Its parameters, as the arguments of a call. */
Exprs lambda_forwarded_arguments(Checker *k, const Symbol *lambda);
/* The expression that makes the closure of a finished lambda, which implements `invoke`. */
Expr *lambda_closure(Checker *k, Symbol *lambda, BoundSymbol invoke);

/* Whether it is a method group or a lambda, and has not yet been converted to a delegate. */
static inline bool expr_is_function(const Expr *e)
{
    return e->kind == EXPR_GROUP || expr_is_pending(e, NODE_LAMBDA);
}

/* delegate.c */

/* The method of the group that suits the delegate, or no symbol. Unless `tests_result`, only the
 * delegate's parameters count. */
BoundSymbol delegate_choose_method(Expr *group, const CsType *delegate, bool tests_result);
Expr *delegate_from_group(Expr *group, const CsType *delegate);
/* `d.Invoke`, as a method group. */
Expr *delegate_invoke_group(Checker *k, Expr *delegate);
/* `+` or `-` on delegates; or NULL if the operands are not. */
Expr *delegate_combine(Checker *k, Operator op, Expr *left, Expr *right);
/* The body of a delegate type's ROLE_MULTICAST method. */
Stmt *delegate_multicast_body(Checker *outer);
/* Sets Routine.identity for the member's lambdas. Their captures must be known, and may grow. */
void delegate_choose_identities(Compiler *c, Symbol *member);

/* statement.c, and the files for the larger statements */

Stmt *check_statement(Checker *k, const StmtSyntax *node);
/* The first pass over a list of statements: declares its variables and local functions. */
void check_predeclare(Checker *k, StmtList nodes);
/* The second pass: checks the statements, and adds them to the block. */
void check_statements(Checker *k, Stmt *block, StmtList nodes);
/* The body of an `if`, a `lock` or a loop, which has its own scope even without braces. */
Stmt *check_embedded(Checker *k, const StmtSyntax *node);
Stmt *check_loop(Checker *k, const StmtSyntax *node);
Stmt *check_foreach(Checker *k, const StmtSyntax *node);
/* The type of the elements that `foreach` would find in the collection. */
const CsType *foreach_element_type(Checker *k, Expr *collection);
/* The body of a loop, where `break` and `continue` go to `loop`. */
Stmt *check_loop_body(Checker *k, Stmt *loop, const StmtSyntax *body);
Stmt *check_switch(Checker *k, const StmtSyntax *node);
Expr *check_switch_expression(Checker *k, const ExprSyntax *node);
Stmt *check_try(Checker *k, const StmtSyntax *node);
Stmt *check_using(Checker *k, const StmtSyntax *node);
/* Adds a try to the block that will dispose of the variable. Returns the body of that try. */
Stmt *using_protect(Checker *k, Stmt *block, Expr *variable);
/* Adds the declaration of local variables to the block. Returns the block that later statements
 * belong in, which is a different one if the variables are declared with `using`. */
Stmt *check_variables(Checker *k, Stmt *block, const DeclSyntax *node);
/* The type written in a variable's declaration, or NULL for `var`. */
const CsType *check_declared_type(Checker *k, const ExprSyntax *syntax);
/* The variable's initializer, converted to `type`. For `var`, `type` is NULL. */
Expr *check_initial_value(Checker *k, const DeclSyntax *variable, const CsType *type);
/* Converts a return statement's value to the type that the current function returns. */
void check_return(Checker *k, Stmt *statement, const CsType *type);

/* member.c: the bodies of methods, lambdas and local functions. */

/* Starts the function's Routine, and returns a Checker for its code. `*block` is set to the
 * function's outermost block, whose scope has the parameters. */
Checker check_enter_function(const Checker *outer, Symbol *function, Stmt **block);
/* Checks a body, which is a block or `=> expression`, and adds it to `block`. */
void check_function_body(Checker *k, Stmt *block, BodySyntax body);
/* `=> result`  becomes  `return result;`, or just `result;` in a void function. */
Stmt *check_result(Checker *k, Expr *result, const ExprSyntax *syntax);
/* `this.field`, or just the field if it is static. */
Expr *check_own_field(Checker *k, Symbol *field);

/* constructor.c */

/* Adds `field = initializer;` for each static field in a type initializer, and for each instance
 * field in a ".fields" method. */
void check_field_initializers(Checker *k, Stmt *block);
/* Adds what runs before a constructor's body. */
void check_constructor_start(Checker *k, Stmt *block);
/* The field that keeps this parameter of the class's primary constructor; or NULL if the name means
 * something else. */
Expr *check_primary_parameter(Checker *k, const ExprSyntax *name);
/* If the local is such a parameter, as an initializer sees it, and has a field: that field. */
Expr *check_parameter_field(Checker *k, const Local *local);

/* iterator.c */

/* The body of a function that has `yield` in it. */
void check_iterator_body(Checker *k, Stmt *block, const StmtSyntax *body);
Stmt *check_yield(Checker *k, const StmtSyntax *node);

/* async.c and spill.c */

/* Checks an async function's body, and leaves its returned values in its Routine, unconverted. */
void async_check_body(Checker *outer, BodySyntax body);
/* Once the function's result type is known, converts those values and completes the function. */
void async_finish(Checker *outer, Stmt *outer_block);
/* What `return` gives in an async function with this result type: T for Task<T>, and void for Task.
 * It is NULL if no async function can have that result. */
const CsType *async_returned_type(Compiler *c, const CsType *result);
Expr *check_await(Checker *k, const ExprSyntax *node);
/* Rewrites the statement so that no operand is waiting on the stack at any `await`. */
void spill_statement(Checker *k, Stmt *statement);

/* prompt.c: a line typed at a prompt. */

/* Declares the line's top-level functions as static methods. Call it before checking the line. */
void prompt_declare_functions(Compiler *c, Symbol *line);
/* As check_statements, but the line's top-level variables become static fields. */
void prompt_check_line(Checker *k, Stmt *block, StmtList statements);
/* If the line is a whole program with `args`, makes that a static, for its functions to use too. */
void prompt_keep_arguments(Checker *k, Stmt *block);

static inline bool prompt_is_line(const Compiler *c, const Symbol *method)
{
    return method->parent == c->prompt && method->is_top_level;
}

#endif
