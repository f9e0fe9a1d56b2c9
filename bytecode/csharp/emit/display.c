/* display.c: recording what the tools need to show a value as the source would write it. None of
 * this changes what the program does; vm/tools/debug/value.c and vm/inspect/described.c read it. */
#include "bytecode/csharp/emit/emit.h"

static const struct {
    const char *class;
    Display display;
} library_displays[] = {
    {"UInt64", DISPLAY_UNSIGNED},
    {"Single", DISPLAY_FLOAT},
    {"Nullable", DISPLAY_NULLABLE},
    {"Decimal", DISPLAY_DECIMAL},
    {"Box", DISPLAY_BOX},
    {"EnumBox", DISPLAY_BOX},
    {"ThreadStatic", DISPLAY_THREAD_STATIC},
};

Display emit_display_of(Emitter *e, const CsType *type)
{
    const Symbol *symbol = type->symbol;
    if (cs_is_tuple(e->c, type))
        return DISPLAY_TUPLE;
    if (symbol->is_record)
        return DISPLAY_RECORD;
    if (symbol_has_attribute(symbol, ATTRIBUTE_FLAGS))
        return DISPLAY_FLAGS;
    for (size_t i = 0; i < sizeof library_displays / sizeof *library_displays; i++)
        if (symbol->imports->is_library && strcmp(symbol->name, library_displays[i].class) == 0)
            return library_displays[i].display;
    return DISPLAY_PLAIN;
}

/* The library writes these texts in ASCII. */
static const char *copy_ascii(Emitter *e, Constant text)
{
    char *copy = ARENA_ARRAY(&e->module->arena, char, text.length + 1);
    for (uint32_t i = 0; i < text.length; i++)
        copy[i] = (char)text.units[i];
    return copy;
}

void emit_describe_class(Emitter *e, Type *class, const Symbol *symbol)
{
    for (uint32_t i = 0; i < symbol->parts.count; i++) {
        const Constant *texts = symbol->parts.items[i].syntax->attributes.description;
        if (texts) {
            class->noun = copy_ascii(e, texts[0]);
            class->state = copy_ascii(e, texts[1]);
        }
    }
}

uint32_t emit_field_flags(const Symbol *field)
{
    static const struct {
        AttributeFlag attribute;
        uint32_t flags;
    } rows[] = {
        /* The static of a [ThreadStatic] field holds only the default value; see check/variable.c.
         */
        {ATTRIBUTE_THREAD_STATIC, VARIABLE_GENERATED | VARIABLE_INTERNAL},
        {ATTRIBUTE_INTERNAL_STATE, VARIABLE_INTERNAL},
        {ATTRIBUTE_GATE, VARIABLE_GATE},
        {ATTRIBUTE_HOLDER, VARIABLE_HOLDER},
        {ATTRIBUTE_DEPENDS_ON, VARIABLE_DEPENDS_ON},
        {ATTRIBUTE_SELF_WHEN_DONE, VARIABLE_SELF_WHEN_DONE},
        {ATTRIBUTE_RESUME_LINE, VARIABLE_RESUME_LINE},
        {ATTRIBUTE_UNOBSERVED, VARIABLE_UNOBSERVED},
        {ATTRIBUTE_WORK_QUEUE, VARIABLE_WORK_QUEUE},
    };
    uint32_t flags =
        symbol_is(field, IS_STATIC) && field->imports->is_library ? VARIABLE_IN_LIBRARY : 0;
    for (size_t i = 0; i < sizeof rows / sizeof *rows; i++)
        flags |= symbol_has_attribute(field, rows[i].attribute) ? rows[i].flags : 0;
    return flags;
}

static void add_name(Emitter *e, NamedNumbers *list, const char *name, int64_t number)
{
    Arena *arena = &e->module->arena;
    Diagnostic unused;
    if (module_check_name((Name){.text = span_of(name)}, "member", &unused))
        VECTOR_PUSH(arena, *list, (NamedNumber){arena_copy(arena, name, strlen(name)), number});
}

void emit_name_members(Emitter *e, Type *alias, Symbol *enumeration)
{
    declare_members(e->c, enumeration);
    for (uint32_t i = 0; i < enumeration->members.count; i++) {
        Symbol *member = enumeration->members.items[i];
        resolve(e->c, member);
        add_name(e, &alias->members, member->name, member->value.integer);
    }
}

void emit_name_elements(Emitter *e, Variable *variable, const CsType *type)
{
    while (type->kind == CS_ARRAY)
        type = type->element;
    for (uint32_t i = 0; type->names && i < type->arguments.count; i++)
        if (type->names[i])
            add_name(e, &variable->tuple_names, type->names[i], i);
}
