/* interface.c: telling the module which types implement which interfaces, and with which methods.
 *
 * The VM knows nothing of generics or variance. To it, IEnumerable<Cat> and IEnumerable<Animal> are
 * two unrelated interfaces. So each pair of a type and an interface in the module is tested here,
 * as soon as both are there. A List<Cat> gets both interfaces, and so does IEnumerable<Cat> itself.
 *
 * A delegate type is an interface with one method, Invoke, which the class of each lambda
 * implements. So delegates get their variance in the same way.
 */
#include "bytecode/csharp/emit/emit.h"

#define MOST_SUBTYPE_TESTS 20000000u

/* A type, an interface or a method of an interface that is in the module. */
typedef struct {
    const CsType *type;   /* For a method, its interface. For a lambda's class, its delegate. */
    const Type *class;    /* The module's type. */
    BoundSymbol member;   /* Of a method. */
    const Method *method; /* Of a method; or for a lambda's class, the lambda. */
} Entry;

/* An entry in the list of one family. `group` is from group_of. */
typedef struct {
    const Entry *entry;
    const Symbol *group;
} Listed;

typedef VECTOR(Listed) Entries;

/* The entries for one declared interface, such as IEnumerable<T>, whatever its type arguments. Only
 * entries of the same family need be tested against each other. */
typedef struct {
    Entries implementers, interfaces, methods;
} Family;

SIDE_TABLE(families, PERMANENT, const Symbol *, Family *);
/* The set of entries, without those of a line at a prompt that failed to compile. */
SIDE_TABLE(live_entries, UNTIL_UNDO, const Entry *, const Entry *);

static Family *family_of(Emitter *e, const CsType *interface)
{
    Family *family = families_get(e->c, interface->symbol);
    if (!family) {
        family = ARENA_NEW(e->c->arena, Family);
        families_put(e->c, interface->symbol, family);
    }
    return family;
}

static const Entry *new_entry(Emitter *e, Entry entry)
{
    const Entry *kept = arena_copy(e->c->arena, &entry, sizeof entry);
    live_entries_put(e->c, kept, kept);
    return kept;
}

/* Implementing one method */

/* Whether a method of ArrayMembers<T> takes an array, and then what the other method takes. */
static bool takes_parameters_of(Compiler *c, BoundSymbol member, BoundSymbol method)
{
    resolve(c, member.symbol);
    bool is_same = member.symbol->parameters.count == method.symbol->parameters.count + 1;
    for (uint32_t i = 0; is_same && i < method.symbol->parameters.count; i++)
        is_same =
            cs_same(bound_parameter_type(c, member, i + 1), bound_parameter_type(c, method, i));
    return is_same;
}

BoundSymbol emit_array_member(Emitter *e, const CsType *array, BoundSymbol method)
{
    /* As an IList<Animal>, a Cat[] must take any Animal, if only to throw. */
    CsTypes element =
        method.owner->arguments.count ? method.owner->arguments : ONE_TYPE(array->element);
    const CsType *owner = library_type(e->c, "ArrayMembers", element);
    BoundSymbol member = {symbol_first(e->c, owner->symbol, method.symbol->name), owner};
    while (symbol_next(e->c, member.symbol) && !takes_parameters_of(e->c, member, method))
        member.symbol = symbol_next(e->c, member.symbol);
    return member;
}

static void emit_unboxing_stub(Emitter *e)
{
    const Method *stub = e->current.method;
    for (uint32_t i = 0; i < stub->parameter_count; i++) {
        emit_variable(e, OP_LDLOC, stub->locals.items[i]);
        if (i == 0)
            emit_with_type(e, OP_UNBOX, emit_type(e, e->current.member.owner));
    }
    emit_call(e, OP_CALL, emit_method(e, e->current.member));
    emit(e, OP_RET);
}

/* A method of `int` takes the value itself, but a call through an interface passes a box. As in the
 * CLR, an *unboxing stub* goes between the two. */
static const Method *unboxing_stub(Emitter *e, BoundSymbol target)
{
    const Method *method = emit_method(e, target);
    Method *stub = emit_add_generated_method(e, compiler_name(e->c, "%s.$Unbox", method->name),
                                             method->result);
    for (uint32_t i = 0; i < method->parameter_count; i++) {
        const Variable *parameter = method->locals.items[i];
        emit_add_parameter(e, stub, parameter->name,
                           i == 0 ? module_builtin(e->module, TYPE_OBJECT) : parameter->type, 0);
    }
    emit_add_work(e, (WorkItem){emit_unboxing_stub, target, .method = stub});
    return stub;
}

/* Gives NULL if the type leaves the method to the interface's own code. */
static const Method *implementation(Emitter *e, const Entry *implementer, BoundSymbol wanted)
{
    const CsType *type = implementer->type;
    if (implementer->method)
        return implementer->method;
    if (type->kind == CS_ARRAY)
        return emit_method(e, emit_array_member(e, type, wanted));
    BoundSymbol target = dispatch_target(e->c, type, wanted);
    if (target.symbol->parent->type->kind == CS_INTERFACE)
        return NULL;
    return type_is_value(implementer->class) ? unboxing_stub(e, target) : emit_method(e, target);
}

/* Testing pairs */

/* Sorts a family into groups, to save tests. Variance can relate IEnumerable<Cat> to
 * IEnumerable<Animal>, but never to IEnumerable<Car>. So the group is the topmost ancestor, below
 * object, of the first type argument: Animal, for Cat. It is NULL if that argument is no class or
 * struct, and then the instance may be related to any other. */
static const Symbol *group_of(Compiler *c, const CsType *interface)
{
    const CsType *type = interface->arguments.count > 0 ? interface->arguments.items[0] : NULL;
    if (!type || (type->kind != CS_CLASS && type->kind != CS_STRUCT))
        return NULL;
    while (type->kind == CS_CLASS && cs_base(c, type) && cs_base(c, type)->kind == CS_CLASS)
        type = cs_base(c, type);
    return type->symbol;
}

/* `other` is an interface, or a method of one. */
static void link_related(Emitter *e, const Entry *implementer, const Entry *other)
{
    if ((other->method && implementer->class->is_interface) ||
        !live_entries_get(e->c, implementer) || !live_entries_get(e->c, other) ||
        !cs_is_subtype(e->c, implementer->type, other->type))
        return;
    if (!module_add_interface(e->module, implementer->class, other->class, e->place, &e->error))
        emit_fail(e);
    const Method *method = other->method ? implementation(e, implementer, other->member) : NULL;
    if (method && !module_implement(e->module, implementer->class, other->method, method, e->place,
                                    &e->error))
        emit_fail(e);
}

static inline void link_pair(Emitter *e, Listed implementer, Listed other)
{
    if (++e->subtype_tests > MOST_SUBTYPE_TESTS) {
        diagnostic_set(&e->error, e->place,
                       "the program has too many types that share an interface: the limit is 20 "
                       "million pairs");
        emit_fail(e);
    }
    if (implementer.group == other.group || !implementer.group || !other.group)
        link_related(e, implementer.entry, other.entry);
}

/* `interfaces` are all that the type implements. If they have several groups in the family, the
 * type is tested against the whole family. */
static void add_implementer(Emitter *e, const CsType *interface, CsTypes interfaces,
                            const Entry *entry)
{
    Family *family = family_of(e, interface);
    if (family->implementers.count > 0 && VECTOR_LAST(family->implementers).entry == entry)
        return;
    Listed listed = {entry, group_of(e->c, interface)};
    for (uint32_t i = 0; i < interfaces.count && listed.group; i++)
        if (interfaces.items[i]->symbol == interface->symbol &&
            group_of(e->c, interfaces.items[i]) != listed.group)
            listed.group = NULL;
    VECTOR_PUSH(e->c->arena, family->implementers, listed);
    for (uint32_t i = 0; i < family->interfaces.count; i++)
        link_pair(e, listed, family->interfaces.items[i]);
    for (uint32_t i = 0; i < family->methods.count; i++)
        link_pair(e, listed, family->methods.items[i]);
}

static void add_interface_or_method(Emitter *e, const Entry *entry)
{
    Family *family = family_of(e, entry->type);
    Entries *list = entry->method ? &family->methods : &family->interfaces;
    Listed listed = {entry, group_of(e->c, entry->type)};
    VECTOR_PUSH(e->c->arena, *list, listed);
    for (uint32_t i = 0; i < family->implementers.count; i++)
        link_pair(e, family->implementers.items[i], listed);
}

void emit_link_type(Emitter *e, const CsType *type)
{
    const Entry *entry = new_entry(e, (Entry){type, .class = emit_type(e, type)});
    CsTypes interfaces = cs_interfaces(e->c, type);
    if (entry->class->is_interface) {
        add_interface_or_method(e, entry);
        add_implementer(e, type, interfaces, entry);
    }
    for (uint32_t i = 0; i < interfaces.count; i++)
        add_implementer(e, interfaces.items[i], interfaces, entry);
}

void emit_link_method(Emitter *e, BoundSymbol member, const Method *method)
{
    const Symbol *symbol = member.symbol;
    if (method_is_of_interface(method)) {
        add_interface_or_method(
            e, new_entry(e, (Entry){bound_class(e->c, member), method->locals.items[0]->type,
                                    member, method}));
    } else if (symbol->role == ROLE_LAMBDA && cs_is_delegate(symbol->code->invoke.owner)) {
        const CsType *delegate = emit_concrete(e, symbol->code->invoke.owner);
        add_implementer(
            e, delegate, (CsTypes){0},
            new_entry(e, (Entry){delegate, method->locals.items[0]->type, .method = method}));
    }
}
