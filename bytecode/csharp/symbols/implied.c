/* implied.c: the members that C# gives to records, structs and delegates without their being
 * written, such as a record's Equals and ToString.
 *
 * Most are ordinary C# in library/System/ImpliedMembers.cs. Each class there is a *template*: its
 * members are declared again in the record or the struct. In such a copy, the template's first type
 * parameter means the record itself, and its second means the base class (see lookup_name).
 */
#include "bytecode/csharp/symbols/symbol.h"

static bool is_object_syntax(const ExprSyntax *type)
{
    return type->kind == NODE_BUILTIN
               ? type->builtin.kind == CS_OBJECT
               : syntax_is_name(type) && strcmp(type->name.text, "Object") == 0;
}

/* Whether a type as the program wrote it seems to be the same as one in a template. */
static bool look_alike(const Symbol *class, const ExprSyntax *own, const ExprSyntax *wanted)
{
    own = own->kind == NODE_NULLABLE ? own->inner_type : own;
    if (is_object_syntax(wanted) || !syntax_is_name(own))
        return is_object_syntax(wanted) && is_object_syntax(own);
    return own->name.text ==
           (strcmp(wanted->name.text, "Self") == 0 ? class->name : wanted->name.text);
}

/* Whether the program has written its own version of a template's method. The class is not resolved
 * yet, so the overloads of Equals are told apart by how their parameters are written. */
static bool has_own_version(Compiler *c, Symbol *class, const DeclSyntax *wanted)
{
    ParameterList theirs = wanted->function.parameters;
    for (const Symbol *own = symbol_first(c, class, wanted->name); own; own = symbol_next(c, own)) {
        if (own->kind != SYMBOL_METHOD)
            return true;
        ParameterList ours = own->syntax->function.parameters;
        if (own->template || ours.count != theirs.count)
            continue;
        if (ours.count == 0 || look_alike(class, ours.items[0].type, theirs.items[0].type))
            return true;
    }
    return false;
}

static bool inherits_sealed(Compiler *c, const Symbol *class, const DeclSyntax *method)
{
    for (const CsType *base = class->base; base && method->function.parameters.count == 0;
         base = base->symbol->base) {
        const Symbol *inherited = symbol_first(c, base->symbol, method->name);
        if (inherited && symbol_is(inherited, IS_SEALED))
            return true;
    }
    return false;
}

/* A template is parsed once, and all its copies share the syntax. */
SIDE_TABLE(template_members, PERMANENT, const Symbol *, const DeclList *);

static DeclList members_of_template(Compiler *c, const Symbol *template)
{
    const DeclList *known = template_members_get(c, template);
    if (known)
        return *known;
    DeclList members = parse_members(c, &template->syntax->class);
    template_members_put(c, template, arena_copy(c->arena, &members, sizeof members));
    return members;
}

static void copy_template(Compiler *c, Symbol *class, Symbol *template)
{
    DeclList members = members_of_template(c, template);
    for (uint32_t i = 0; i < members.count; i++) {
        const DeclSyntax *node = members.items[i];
        if (has_own_version(c, class, node) || inherits_sealed(c, class, node))
            continue;
        Symbol *copy = declare_member(c, class, (ClassPart){node, template->imports});
        copy->template = template;
        /* A struct has no subclasses, and the VM finds no virtual method in a value. */
        if (class->type->kind == CS_STRUCT)
            copy->modifiers &= ~(uint32_t)IS_VIRTUAL;
    }
}

void implied_members(Compiler *c, Symbol *class)
{
    if (class->type->kind == CS_STRUCT && !class->is_record)
        copy_template(c, class, library_class(c, "StructMembers", 1));
    if (class->type->kind == CS_DELEGATE) {
        Symbol *method = declare_method(c, class, NULL, ROLE_MULTICAST);
        method->modifiers = IS_STATIC;
        symbol_enter(c, method);
    }
}

/* The members of a positional record, which depend on its parameters, and so have no template. */

static ExprSyntax *new_expression(Compiler *c, ExprSyntax node)
{
    return arena_copy(c->arena, &node, sizeof node);
}

static DeclSyntax *new_declaration(Compiler *c, DeclSyntax node)
{
    return arena_copy(c->arena, &node, sizeof node);
}

static ExprSyntax *name_of(Compiler *c, const ParameterSyntax *parameter)
{
    return new_expression(
        c, (ExprSyntax){NODE_NAME, .place = parameter->place, .name.text = parameter->name});
}

/* public T X { get; init; } = X; */
static DeclSyntax *positional_property(Compiler *c, const Symbol *record,
                                       const ParameterSyntax *parameter)
{
    bool is_mutable = record->type->kind == CS_STRUCT && !symbol_is(record, IS_READONLY);
    DeclSyntax accessor = {NODE_METHOD, .place = parameter->place, .name = parameter->name};
    PropertySyntax property = {parameter->type, .getter = new_declaration(c, accessor),
                               .initializer = name_of(c, parameter)};
    accessor.modifiers = is_mutable ? 0 : IS_INIT;
    property.setter = new_declaration(c, accessor);
    return new_declaration(c, (DeclSyntax){NODE_PROPERTY, .place = parameter->place,
                                           .name = parameter->name, .modifiers = IS_PUBLIC,
                                           .property = property});
}

/* public void Deconstruct(out T X, ...) { X = this.X; ... } */
static DeclSyntax *deconstruct_method(Compiler *c, const DeclSyntax *constructor)
{
    Place place = constructor->place;
    StmtSyntax *block = ARENA_NEW(c->arena, StmtSyntax);
    *block = (StmtSyntax){NODE_BLOCK, .place = place, .block.end = place};
    FunctionSyntax function = {.body.block = block};
    for (uint32_t i = 0; i < constructor->function.parameters.count; i++) {
        const ParameterSyntax *parameter = &constructor->function.parameters.items[i];
        VECTOR_PUSH(c->arena, function.parameters,
                    (ParameterSyntax){place, IS_OUT, parameter->name, .type = parameter->type});
        ExprSyntax *member = name_of(c, parameter);
        member->kind = NODE_MEMBER;
        member->name.qualifier = new_expression(c, (ExprSyntax){NODE_THIS, .place = place});
        StmtSyntax *store = ARENA_NEW(c->arena, StmtSyntax);
        *store = (StmtSyntax){NODE_EVALUATE, .place = place};
        store->evaluate.expression = new_expression(
            c, (ExprSyntax){NODE_ASSIGN, .place = place,
                            .assign = {OPERATOR_NONE, name_of(c, parameter), member}});
        VECTOR_PUSH(c->arena, block->block.statements, store);
    }
    return new_declaration(c, (DeclSyntax){NODE_METHOD, .place = place,
                                           .name = compiler_name(c, "Deconstruct"),
                                           .modifiers = IS_PUBLIC, .function = function});
}

static bool has_deconstruct(Compiler *c, const Symbol *record, uint32_t count)
{
    for (const Symbol *own = symbol_first_entered(c, record, compiler_name(c, "Deconstruct")); own;
         own = symbol_next(c, own))
        if (own->kind != SYMBOL_METHOD || own->syntax->function.parameters.count == count)
            return true;
    return false;
}

static void add_positional_members(Compiler *c, Symbol *record)
{
    Symbol *primary = record->primary;
    ParameterList parameters = primary->syntax->function.parameters;
    /* The positional members come first, in ToString and among the initializers. */
    Symbols written = record->members;
    record->members = (Symbols){0};
    for (uint32_t i = 0; i < parameters.count; i++) {
        const ExprSyntax *name = name_of(c, &parameters.items[i]);
        BoundSymbol other = lookup_member(c, primary, record->type, name, LOOK_FOR_ANYTHING);
        bool is_usable = other.symbol && lookup_can_access(c, primary, other.symbol, NULL);
        bool overrides =
            is_usable && other.symbol->parent != record && symbol_is(other.symbol, IS_ABSTRACT);
        if ((is_usable && !overrides) || symbol_first_entered(c, record, name->name.text))
            continue;
        DeclSyntax *property = positional_property(c, record, &parameters.items[i]);
        property->modifiers |= overrides ? IS_OVERRIDE : 0;
        declare_member(c, record, (ClassPart){property, primary->imports});
    }
    for (uint32_t i = 0; i < written.count; i++)
        VECTOR_PUSH(c->arena, record->members, written.items[i]);

    if (parameters.count > 0 && !has_deconstruct(c, record, parameters.count))
        declare_member(c, record,
                       (ClassPart){deconstruct_method(c, primary->syntax), primary->imports});
    declare_initializers(c, record);
}

/* The set of records that have their implied members. */
SIDE_TABLE(complete_records, PERMANENT, const Symbol *, const Symbol *);

void implied_record_members(Compiler *c, Symbol *record)
{
    if (complete_records_get(c, record))
        return;
    complete_records_put(c, record, record);
    bool is_derived = record->base && record->base->symbol->is_record;
    if (is_derived)
        implied_record_members(c, record->base->symbol);
    if (record->primary)
        add_positional_members(c, record);
    copy_template(c, record, library_class(c, "RecordMembers", 1));
    copy_template(c, record,
                  is_derived ? library_class(c, "DerivedRecordMembers", 2)
                             : library_class(c, "RootRecordMembers", 1));
}
