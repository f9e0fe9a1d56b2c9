/* constructor.c: what runs before a constructor's body, and primary constructors.
 *
 * The parameters of a *primary constructor*, as in `class Account(int balance)`, are in scope in
 * the whole class. If a member uses one, the class gets a hidden field for it, and then the
 * initializers use that field too. So those are checked after the other members.
 */
#include "bytecode/csharp/check/check.h"

/* A method's lines are all in one file. So an initializer that is in another file of a partial
 * class goes in a local function, and a stack trace can name that file. */
static Expr *check_in_own_file(Checker *outer, const Symbol *field, const CsType *type)
{
    Compiler *c = outer->c;
    DeclSyntax syntax = {NODE_METHOD, .place = field->place, .name = field->name};
    Symbol *function = declare_method(c, outer->where, arena_copy(c->arena, &syntax, sizeof syntax),
                                      ROLE_LOCAL_FUNCTION);
    function->type = type;
    function->resolution = RESOLVED;
    Stmt *block;
    Checker k = check_enter_function(outer, function, &block);
    stmt_add(&k, block,
             stmt_new(&k, STMT_RETURN, check_converted(&k, symbol_initializer(field), type), NULL));
    outer->place = outer->where->place;
    BoundSymbol bound = {function, symbol_context(function)};
    return check_dispatch(outer, expr_call(outer, bound, NULL, NULL), bound);
}

void check_field_initializers(Checker *k, Stmt *block)
{
    const Symbols *members = &k->where->parent->members;
    const Imports *own = k->where->imports;
    k->lacks_this = true;
    for (uint32_t i = 0; i < members->count; i++) {
        Symbol *field = members->items[i];
        if (!symbol_initializer(field) ||
            symbol_is(field, IS_STATIC) != symbol_is(k->where, IS_STATIC))
            continue;
        k->place = field->place;
        k->where->imports = field->imports; /* Each part of a class has its own usings. */
        Stmt *own_scope = scope_open(k);
        Expr *target = check_own_field(k, field);
        Expr *value = field->imports->file == own->file
                          ? check_converted(k, symbol_initializer(field), target->type)
                          : check_in_own_file(k, field, target->type);
        target->place = k->place;
        stmt_add(k, own_scope, stmt_evaluate(k, expr_assign(k, target, value)));
        stmt_add(k, block, scope_close(k, own_scope));
        block->end = k->place;
    }
    k->where->imports = own;
    k->lacks_this = false;
}

Expr *check_parameter_field(Checker *k, const Local *local)
{
    Symbol *method = local->method;
    const Symbol *primary = method->parent->primary;
    if (!primary || !local->is_parameter ||
        (method != primary && method->role != ROLE_FIELD_INITIALIZERS))
        return NULL;
    for (uint32_t i = 0; i < primary->parameters.count; i++) {
        Symbol *field = primary->parameters.items[i]->field;
        if (field && field->name == local->name)
            return expr_field(k, scope_use(k, method->code->self),
                              (BoundSymbol){field, field->parent->type});
    }
    return NULL;
}

Expr *check_primary_parameter(Checker *k, const ExprSyntax *name)
{
    Compiler *c = k->c;
    Symbol *class = symbol_class(k->where);
    Symbol *primary = class->primary;
    if (!primary || name->name.type_arguments.count > 0 || k->where->template)
        return NULL;
    resolve(c, primary);
    Local *parameter = NULL;
    for (uint32_t i = 0; i < primary->parameters.count; i++)
        if (primary->parameters.items[i]->name == name->name.text)
            parameter = primary->parameters.items[i];
    if (!parameter || check_find_member(k, class->type, name->name.text))
        return NULL;
    if (k->is_in_nameof)
        return expr_local(k, parameter);
    if (local_is_by_ref(parameter) || k->lacks_this || !symbol_member(k->where)->code->self)
        return expr_fail(k, name->place,
                         "'%s' is a parameter of the primary constructor, and cannot be used here",
                         parameter->name);

    if (!parameter->field) {
        Symbol *field = parameter->field =
            symbol_new(c, SYMBOL_FIELD, class, parameter->name, parameter->place);
        field->type = parameter->type;
        field->modifiers = class->modifiers & IS_READONLY;
        field->resolution = RESOLVED;
        VECTOR_PUSH(c->arena, class->members, field);
    }
    return expr_field(k, check_this(k, name), (BoundSymbol){parameter->field, class->type});
}

static void add_call_on_this(Checker *k, Stmt *block, Expr *call)
{
    if (call->kind == EXPR_CALL)
        call->left = expr_local(k, k->where->code->self);
    stmt_add(k, block, stmt_evaluate(k, call));
}

/* Stores the parameters that have fields, and runs the initializers. */
static void initialize_fields(Checker *k, Stmt *block)
{
    Symbol *class = k->where->parent;
    Exprs arguments = {0};
    for (uint32_t i = 0; k->where == class->primary && i < k->where->parameters.count; i++) {
        Local *parameter = k->where->parameters.items[i];
        VECTOR_PUSH(k->c->scratch, arguments, expr_local(k, parameter));
        if (parameter->field)
            stmt_add(k, block,
                     stmt_evaluate(k, expr_assign(k, check_own_field(k, parameter->field),
                                                  expr_local(k, parameter))));
    }
    Symbol *fields = symbol_first(k->c, class, compiler_name(k->c, ".fields"));
    if (fields)
        add_call_on_this(k, block,
                         expr_call(k, (BoundSymbol){fields, class->type}, NULL, arguments.items));
}

/* The field initializers run first, and then the base class's constructor. With `: this(...)`, only
 * that other constructor is called, and it does both. */
void check_constructor_start(Checker *k, Stmt *block)
{
    Compiler *c = k->c;
    Symbol *class = k->where->parent;
    const ExprSyntax *chain = k->where->syntax ? k->where->syntax->function.chained_call : NULL;
    bool is_struct = cs_is_struct(class->type);
    /* In a struct, `: this()` may mean only that the fields start as zeroes, as they do anyway. */
    if (is_struct && chain && chain->call.arguments.count == 0 &&
        !symbol_plain_constructor(c, class))
        chain = NULL;
    bool chains_to_this = chain && chain->call.callee->kind == NODE_THIS;
    if (class->primary && k->where != class->primary && !chains_to_this) {
        bool is_copy = class->is_record && k->where->parameters.count == 1 &&
                       cs_same(k->where->parameters.items[0]->type, class->type);
        if (!is_copy) /* validate.c refuses a record's copy constructor. */
            compiler_report(
                c, k->place,
                "'%s' has a primary constructor, so this one must call it with ': this(...)'",
                class->name);
        return;
    }
    if (!chains_to_this)
        initialize_fields(k, block);

    const CsType *next = chains_to_this ? class->type : is_struct ? NULL : cs_base(c, class->type);
    if (!next || class->has_bad_base)
        return;
    k->place = chain ? chain->place : k->place;
    k->lacks_this = true;
    Expr *call = check_constructor_call(
        k, next, chain ? check_arguments(k, chain->call.arguments) : (Exprs){0}, NULL);
    k->lacks_this = false;
    if (call->member.symbol == k->where)
        compiler_report(c, k->place, "this constructor of '%s' calls itself", class->name);
    if (call->kind != EXPR_CALL || !check_is_trivial_constructor(c, call->member.symbol))
        add_call_on_this(k, block, call);
}
