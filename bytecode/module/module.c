/* module.c: adding declarations to a module (a program in memory), and finding them by name. It
 * also makes the built-in types, and can undo what was added since a mark.
 *
 * One hash map holds every name. Its key is the name together with the address of the list that the
 * declaration is in: the module's methods, say, or one class's fields. So a name must be unique in
 * its own list only.
 */
#include "bytecode/module/module.h"

#include <stdlib.h>
#include <string.h>

#include "bytecode/support/unicode.h"

static void *look_up(const Module *module, const void *list, Span name)
{
    return map_get(&module->names, list, name.start, name.length);
}

void module_put(Module *module, MapKey key, void *thing)
{
    VECTOR_PUSH_TIGHT(&module->arena, module->keys, (NameChange){.key = key});
    VECTOR_LAST(module->keys).replaced =
        map_put(&module->names, &module->arena, key.scope, key.bytes, key.size, thing);
}

ModuleMark module_mark(const Module *module)
{
    return (ModuleMark){
        module->types.count,           module->statics.count,  module->methods.count,
        module->literals.count,        module->keys.count,     module->conformances.count,
        module->implementations.count, module->interface_steps};
}

void module_undo(Module *module, ModuleMark mark)
{
    while (module->keys.count > mark.keys) {
        NameChange last = module->keys.items[--module->keys.count];
        map_put(&module->names, &module->arena, last.key.scope, last.key.bytes, last.key.size,
                last.replaced);
    }
    for (; module->types.count > mark.types; module->types.count--) {
        const Type *last = VECTOR_LAST(module->types);
        if (last->kind == TYPE_ARRAY)
            module->types.items[last->element->index]->array = NULL;
        if (last->kind == TYPE_REF)
            module->types.items[last->element->index]->ref = NULL;
    }
    while (module->conformances.count > mark.conformances) {
        const Conformance *last = module->conformances.items[--module->conformances.count];
        last->type->interfaces = last->next_of_type;
        last->interface->implementers = last->next_of_interface;
    }
    module->implementations.count = mark.implementations;
    module->interface_steps = mark.interface_steps;
    module->statics.count = mark.statics;
    module->methods.count = mark.methods;
    module->literals.count = mark.literals;
}

/* Records the thing under a copy of its name, and returns the copy. */
static const char *add_name(Module *module, const void *list, Span name, void *thing)
{
    const char *copy = arena_copy(&module->arena, name.start, name.length);
    module_put(module, (MapKey){list, copy, name.length}, thing);
    return copy;
}

/* Every reference type but object and null starts with object as its base. */
static Type *new_type(Module *module, TypeKind kind)
{
    Type *type = ARENA_NEW(&module->arena, Type);
    type->kind = kind;
    type->index = module->types.count;
    type->names = &module->names;
    type->base =
        kind > TYPE_OBJECT && kind != TYPE_REF ? module_builtin(module, TYPE_OBJECT) : NULL;
    VECTOR_PUSH(&module->arena, module->types, type);
    return type;
}

/* Built-in types */

static const struct {
    const char *name, *clr_namespace, *clr_name;
} builtins[BUILTIN_TYPE_COUNT] = {
    [TYPE_VOID] = {"void", "System", "Void"},
    [TYPE_BOOL] = {"bool", "System", "Boolean"},
    [TYPE_CHAR] = {"char", "System", "Char"},
    [TYPE_INT] = {"int", "System", "Int32"},
    [TYPE_LONG] = {"long", "System", "Int64"},
    [TYPE_DOUBLE] = {"double", "System", "Double"},
    [TYPE_NULL] = {"null", NULL, NULL},
    [TYPE_OBJECT] = {"object", "System", "Object"},
    [TYPE_STRING] = {"string", "System", "String"},
    [TYPE_THREAD] = {"Thread", "System.Threading", "Thread"},
};

#define AS_ROW(id, base, ...) [EXCEPTION_##id] = {EXCEPTION_##base, __VA_ARGS__},
static const struct {
    ExceptionKind base;
    const char *clr_namespace, *name, *message;
} exceptions[EXCEPTION_COUNT] = {EXCEPTIONS(AS_ROW)};

void module_set_file(Module *module, const char *file)
{
    module->file = arena_copy(&module->arena, file, strlen(file));
    module->file_start = module_mark(module);
}

void module_init(Module *module)
{
    module->file = "";
    for (TypeKind kind = 0; kind < BUILTIN_TYPE_COUNT; kind++) {
        Type *type = new_type(module, kind);
        type->name = builtins[kind].name;
        type->clr_namespace = builtins[kind].clr_namespace;
        type->clr_name = builtins[kind].clr_name;
    }
    for (ExceptionKind kind = 0; kind < EXCEPTION_COUNT; kind++) {
        Type *type = new_type(module, TYPE_CLASS);
        type->name = add_name(module, &module->types, span_of(exceptions[kind].name), type);
        type->clr_name = type->name;
        type->clr_namespace = exceptions[kind].clr_namespace;
        type->default_message = exceptions[kind].message;
    }
    for (ExceptionKind kind = EXCEPTION_BASE + 1; kind < EXCEPTION_COUNT; kind++)
        module->types.items[BUILTIN_TYPE_COUNT + kind]->base =
            module_exception(module, exceptions[kind].base);

    Type *exception = module->types.items[BUILTIN_TYPE_COUNT + EXCEPTION_BASE];
    Diagnostic unused;
    module_add_field(module, exception, (Name){.text = span_of("Message")},
                     module_builtin(module, TYPE_STRING), &unused);
    module_add_field(module, exception, (Name){.text = span_of("InnerException")}, exception,
                     &unused);
    module_add_field(module, exception, (Name){.text = span_of("$details")},
                     module_builtin(module, TYPE_OBJECT), &unused)
        ->flags = VARIABLE_GENERATED | VARIABLE_INTERNAL;
}

void module_free(Module *module)
{
    if (module)
        arena_free(&module->arena);
    free(module);
}

/* Returns BUILTIN_TYPE_COUNT if the word spells none. */
static TypeKind builtin_spelled(Span word)
{
    /* Every new name comes here. Unrolled, the loop tests length and first letter by constants. */
#pragma GCC unroll 16
    for (TypeKind kind = 0; kind < BUILTIN_TYPE_COUNT; kind++)
        if (word.length == strlen(builtins[kind].name) && kind != TYPE_NULL &&
            ascii_lower(*word.start) == ascii_lower(*builtins[kind].name) &&
            span_spells(word, builtins[kind].name))
            return kind;
    return BUILTIN_TYPE_COUNT;
}

/* Names */

bool name_is_reserved(Span word)
{
    return builtin_spelled(word) != BUILTIN_TYPE_COUNT;
}

/* A kind of declaration, and the rules for it. */
typedef struct {
    const char *noun;      /* What an error message calls it. */
    bool may_be_qualified; /* Its name may have dots and type arguments, as in "List<int>.Add". */
    bool may_be_ref;
} NameKind;

static const NameKind class_kind = {"class", .may_be_qualified = true};
static const NameKind alias_kind = {"type", .may_be_qualified = true};
static const NameKind method_kind = {"method", .may_be_qualified = true};
static const NameKind static_kind = {"static", .may_be_qualified = true};
static const NameKind field_kind = {.noun = "field"};
static const NameKind local_kind = {"local", .may_be_ref = true};

static bool check_name(Name name, NameKind kind, Diagnostic *error)
{
    Span text = name.text;
    bool well_formed = text.length > 0 && !(*text.start >= '0' && *text.start <= '9') &&
                       name_qualified_length(text) == text.length &&
                       (kind.may_be_qualified || (!memchr(text.start, '.', text.length) &&
                                                  !memchr(text.start, '<', text.length)));
    if (!well_formed)
        return FAIL(error, name.place,
                    "'%.*s' cannot name a %s: a name is a letter, '_' or '$', then those or digits",
                    SPAN_ARGS(name.text), kind.noun);
    if (name.text.length > NAME_MAX_BYTES)
        return FAIL(error, name.place, "this name is longer than the limit of %d bytes",
                    NAME_MAX_BYTES);
    if (name_is_reserved(name.text))
        return FAIL(error, name.place, "'%.*s' spells a built-in type, so it cannot name a %s",
                    SPAN_ARGS(name.text), kind.noun);
    return true;
}

bool module_check_name(Name name, const char *noun, Diagnostic *error)
{
    return check_name(name, (NameKind){.noun = noun}, error);
}

/* `earlier` is the place of a declaration of the same name, or NULL. Callers pass none from an
 * earlier file: a new declaration takes over that name, as the REPL needs. */
static bool check_new_name(Name name, NameKind kind, const Place *earlier, Diagnostic *error)
{
    if (!earlier)
        return check_name(name, kind, error);
    diagnostic_set(error, name.place, "duplicate %s '%.*s': it is already ", kind.noun,
                   SPAN_ARGS(name.text));
    diagnostic_add(error, earlier->line ? "declared on line %u" : "built in", earlier->line);
    return false;
}

/* Declaring */

/* A program may reuse the name of a few built-in exception classes; see EXCEPTIONS in type.h. */
static Type *add_named_type(Module *module, Name name, TypeKind kind, Diagnostic *error)
{
    const Type *earlier = look_up(module, &module->types, name.text);
    bool is_taken = earlier && (earlier->index < BUILTIN_TYPE_COUNT + EXCEPTION_SYSTEM ||
                                (!earlier->clr_name && earlier->index >= module->file_start.types));
    if (!check_new_name(name, kind == TYPE_CLASS ? class_kind : alias_kind,
                        is_taken ? &earlier->place : NULL, error))
        return NULL;
    Type *type = new_type(module, kind);
    type->name = add_name(module, &module->types, name.text, type);
    type->place = name.place;
    return type;
}

Type *module_add_class(Module *module, Name name, Diagnostic *error)
{
    return add_named_type(module, name, TYPE_CLASS, error);
}

Type *module_add_alias(Module *module, Name name, const Type *underlying, Diagnostic *error)
{
    if (!type_is_value(underlying)) {
        diagnostic_set(error, name.place, "an alias needs a value type, not %s",
                       type_name(underlying).text);
        return NULL;
    }
    Type *alias = add_named_type(module, name, underlying->kind, error);
    if (alias)
        alias->underlying = type_without_alias(underlying);
    return alias;
}

static Variable *add_variable(Module *module, Variables *list, NameKind kind, Name name,
                              const Type *type, Diagnostic *error)
{
    const Variable *earlier = look_up(module, list, name.text);
    bool is_older =
        earlier && list == &module->statics && earlier->index < module->file_start.statics;
    if (!check_new_name(name, kind, earlier && !is_older ? &earlier->place : NULL, error))
        return NULL;
    if (type->kind == TYPE_VOID || (type->kind == TYPE_REF && !kind.may_be_ref)) {
        diagnostic_set(error, name.place, "a %s cannot be %s", kind.noun,
                       type->kind == TYPE_VOID ? "void" : "a ref; only a parameter can");
        return NULL;
    }
    Variable *variable = ARENA_NEW(&module->arena, Variable);
    *variable = (Variable){.name = add_name(module, list, name.text, variable),
                           .type = type,
                           .place = name.place,
                           .index = list->count};
    VECTOR_PUSH(&module->arena, *list, variable);
    return variable;
}

Variable *module_add_field(Module *module, Type *owner, Name name, const Type *type,
                           Diagnostic *error)
{
    Variable *field = add_variable(module, &owner->fields, field_kind, name, type, error);
    if (field)
        field->owner = owner;
    return field;
}

Variable *module_add_static(Module *module, Name name, const Type *type, Diagnostic *error)
{
    return add_variable(module, &module->statics, static_kind, name, type, error);
}

Variable *module_add_local(Module *module, Method *method, Name name, const Type *type,
                           Diagnostic *error)
{
    if (method->locals.count < METHOD_MAX_LOCALS)
        return add_variable(module, &method->locals, local_kind, name, type, error);
    diagnostic_set(error, name.place, "too many locals: the limit is 65535 in one method");
    return NULL;
}

Method *module_add_method(Module *module, Name name, const Type *result, Diagnostic *error)
{
    const Method *earlier = look_up(module, &module->methods, name.text);
    bool is_taken = earlier && earlier->index >= module->file_start.methods;
    if (!check_new_name(name, method_kind, is_taken ? &earlier->place : NULL, error))
        return NULL;
    Method *method = ARENA_NEW(&module->arena, Method);
    *method = (Method){.name = add_name(module, &module->methods, name.text, method),
                       .file = module->file,
                       .place = name.place,
                       .index = module->methods.count,
                       .result = result};
    VECTOR_PUSH(&module->arena, module->methods, method);
    return method;
}

const Type *module_array_of(Module *module, const Type *element, Place place, Diagnostic *error)
{
    if (element->array)
        return element->array;
    uint32_t rank;
    type_innermost(element, &rank);
    const char *problem = element->kind == TYPE_VOID  ? "an array cannot hold void"
                          : element->kind == TYPE_REF ? "an array cannot hold refs"
                          : rank == NESTING_LIMIT ? "array types nest too deeply: the limit is 256"
                                                  : NULL;
    if (problem) {
        diagnostic_set(error, place, "%s", problem);
        return NULL;
    }
    Type *array = new_type(module, TYPE_ARRAY);
    array->element = element;
    return module->types.items[element->index]->array = array;
}

const Type *module_ref_to(Module *module, const Type *target, Place place, Diagnostic *error)
{
    target = type_without_alias(target);
    if (target->ref)
        return target->ref;
    if (target->kind == TYPE_VOID || target->kind == TYPE_REF) {
        diagnostic_set(error, place, "there is no ref to %s", type_name(target).text);
        return NULL;
    }
    Type *ref = new_type(module, TYPE_REF);
    ref->element = target;
    return module->types.items[target->index]->ref = ref;
}

/* Moves `*class` up through its declared ancestors, and returns the number of steps. It stops at
 * `goal`, at a built-in class, or just past NESTING_LIMIT. */
static uint32_t climb(const Type **class, const Type *goal)
{
    uint32_t count = 0;
    for (; type_is_declared_class(*class) && *class != goal && count <= NESTING_LIMIT; count++)
        *class = (*class)->base;
    return count;
}

bool module_set_base(Type *class, const Type *base, Place place, Diagnostic *error)
{
    if (base->kind != TYPE_CLASS && base->kind != TYPE_OBJECT)
        return FAIL(error, place,
                    "a class cannot extend %s: its base must be object, a declared class or an "
                    "exception class",
                    type_name(base).text);
    const Type *ancestor = base;
    climb(&ancestor, class); /* module_check_bases catches a cycle too long to see here. */
    if (ancestor == class)
        return FAIL(error, place, "class '%s' would be its own ancestor: base '%s' makes a cycle",
                    class->name, base->name);
    class->base = base;
    return true;
}

bool module_check_bases(const Module *module, Diagnostic *error)
{
    for (uint32_t i = module->file_start.types; i < module->types.count; i++) {
        const Type *class = module->types.items[i];
        const Type *ancestor = class;
        if (climb(&ancestor, NULL) > NESTING_LIMIT)
            return FAIL(error, class->place,
                        "the base classes of '%s' nest too deeply: the limit is 256", class->name);
    }
    return true;
}

bool module_set_full_name(Module *module, Type *class, Name name, Diagnostic *error)
{
    const char *end = name.text.start + name.text.length;
    bool is_plain = name.text.length > 0 && name.text.length <= NAME_MAX_BYTES;
    for (const char *at = name.text.start; is_plain && at < end;) {
        uint32_t c = utf8_next(&at, end);
        is_plain = name_may_hold(c) || (c > 0 && c < 0x80 && strchr(".+`[],", (int)c));
    }
    if (!is_plain)
        return FAIL(error, name.place,
                    "the full name of a class is up to %d bytes of names and . + ` [ ] ,",
                    NAME_MAX_BYTES);
    class->full_name = arena_copy(&module->arena, name.text.start, name.text.length);
    return true;
}

/* `root` is the virtual method that `method` is to override. Returns NULL if it may. */
static const char *why_no_override(const Method *method, const Method *root)
{
    if (root->root != root)
        return "that is not virtual";
    const Type *class = method->locals.items[0]->type;
    const Type *base = root->locals.items[0]->type;
    if (class->is_interface || base->is_interface)
        return "an interface's methods are implemented, and take no part in overriding";
    if (!type_is_declared_class(class) || class == base || !type_fits(class, base))
        return "its first parameter must be a declared subclass of that one's";
    bool agrees =
        method->result == root->result && method->parameter_count == root->parameter_count;
    for (uint32_t i = 1; agrees && i < root->parameter_count; i++)
        agrees = method->locals.items[i]->type == root->locals.items[i]->type;
    return agrees ? NULL : "its result and its other parameters must have the same types";
}

bool module_set_root(Module *module, Method *method, const Method *root, Diagnostic *error)
{
    const Variable *self = method->parameter_count ? method->locals.items[0] : NULL;
    if (!self || (self->type->kind != TYPE_CLASS && self->type->kind != TYPE_OBJECT))
        return FAIL(error, method->place,
                    "'%s' is called through its first parameter, which must be a class or object",
                    method->name);
    /* The names map also records each pair of a virtual method and a class, to find a second
     * override in one file. */
    MapKey key = {root, &self->type, sizeof(const Type *)};
    const char *problem = root == method ? NULL : why_no_override(method, root);
    const Method *earlier = map_get(&module->names, key.scope, key.bytes, key.size);
    if (!problem && earlier && earlier->index >= module->file_start.methods)
        problem = "its class already has an override of that";
    if (problem)
        return FAIL(error, method->place, "'%s' cannot override '%s': %s", method->name, root->name,
                    problem);
    module_put(module, key, method);
    method->root = root;
    return true;
}

const Literal *module_find_literal(const Module *module, const uint16_t *units, uint32_t length)
{
    return map_get(&module->names, &module->literals, length ? units : u"", length * sizeof *units);
}

const Literal *module_literal(Module *module, const uint16_t *units, uint32_t length)
{
    const Literal *earlier = module_find_literal(module, units, length);
    if (earlier)
        return earlier;
    size_t size = length * sizeof *units;
    Literal *literal = arena_alloc(&module->arena, sizeof *literal + size);
    literal->index = module->literals.count;
    literal->length = length;
    if (length)
        memcpy(literal->units, units, size);
    module_put(module, (MapKey){&module->literals, literal->units, size}, literal);
    VECTOR_PUSH(&module->arena, module->literals, literal);
    return literal;
}

/* Finding */

static Suggestion report_unknown(Name name, const char *kind, Diagnostic *error)
{
    diagnostic_set(error, name.place, "unknown %s '%.*s'", kind, SPAN_ARGS(name.text));
    return (Suggestion){.wanted = name.text};
}

static void consider_variables(Suggestion *suggestion, const Variables *list)
{
    for (uint32_t i = 0; i < list->count; i++)
        suggestion_consider(suggestion, list->items[i]->name);
}

const Type *module_find_type(const Module *module, Name name, Diagnostic *error)
{
    TypeKind kind = builtin_spelled(name.text);
    if (kind != BUILTIN_TYPE_COUNT)
        return module_builtin(module, kind);
    const Type *type = look_up(module, &module->types, name.text);
    if (type || !error)
        return type;
    Suggestion suggestion = report_unknown(name, "type", error);
    for (uint32_t i = 0; i < module->types.count; i++)
        if (module->types.items[i]->name && i != TYPE_NULL)
            suggestion_consider(&suggestion, module->types.items[i]->name);
    suggestion_offer(&suggestion, error);
    return NULL;
}

const Variable *module_find_field(const Module *module, const Type *class, Name name,
                                  Diagnostic *error)
{
    const Variable *field = NULL;
    for (const Type *owner = class; owner && !field; owner = owner->base)
        field = look_up(module, &owner->fields, name.text);
    if (field || !error)
        return field;
    Suggestion suggestion = report_unknown(name, "field", error);
    diagnostic_add(error, " in %s", type_name(class).text);
    for (const Type *owner = class; owner; owner = owner->base)
        consider_variables(&suggestion, &owner->fields);
    suggestion_offer(&suggestion, error);
    return NULL;
}

static const Variable *find_variable(const Module *module, const Variables *list, const char *kind,
                                     Name name, Diagnostic *error)
{
    const Variable *variable = look_up(module, list, name.text);
    if (variable || !error)
        return variable;
    Suggestion suggestion = report_unknown(name, kind, error);
    consider_variables(&suggestion, list);
    suggestion_offer(&suggestion, error);
    return NULL;
}

const Variable *module_find_static(const Module *module, Name name, Diagnostic *error)
{
    return find_variable(module, &module->statics, "static", name, error);
}

const Variable *module_find_local(const Module *module, const Method *method, Name name,
                                  Diagnostic *error)
{
    return find_variable(module, &method->locals, "local", name, error);
}

const Method *module_find_method(const Module *module, Name name, Diagnostic *error)
{
    const Method *method = look_up(module, &module->methods, name.text);
    if (method || !error)
        return method;
    Suggestion suggestion = report_unknown(name, "method", error);
    for (uint32_t i = 0; i < module->methods.count; i++)
        suggestion_consider(&suggestion, module->methods.items[i]->name);
    suggestion_offer(&suggestion, error);
    return NULL;
}

const Method *module_entry(const Module *module)
{
    return look_up(module, &module->methods, span_of("main"));
}
