/* replaced.c: finds the declarations that have lost their names, renames them, and lists their
 * users. The module's record of changes to its names says which they are. */
#include "vm/tools/repl/replaced.h"

#include <stdio.h>

#include "vm/tools/repl/journal.h"

#define MOST_USERS_LISTED 6

/* Module.names is a map whose keys each have a scope. The names such as F_old1 that are in use are
 * kept in it too, and this variable's address serves as their scope. */
static const char former_names;

typedef struct {
    Module *module;
    CsharpSession *csharp;
    ModuleMark mark;
    bool is_csharp;
    Buffer *note;
    Arena scratch;
    Map replaced; /* A set: each replaced declaration is the scope of an empty key. */
    uint32_t user_count;
} Renamer;

static bool is_replaced(const Renamer *renamer, const void *declaration)
{
    return map_get(&renamer->replaced, declaration, "", 0) != NULL;
}

static void write_note(Renamer *renamer, const char *name, bool is_type)
{
    buffer_printf(renamer->note,
                  is_type ? "  %s is declared again; older objects and older code keep the old %s\n"
                          : "  %s is declared again; older code keeps using the old %s\n",
                  name, name);
}

static void rename_one(Renamer *renamer, const void *declaration, const char **name, bool is_type)
{
    Module *module = renamer->module;
    char former[NAME_MAX_BYTES + 16];
    size_t length;
    uint32_t count = 0;
    do
        length = (size_t)snprintf(former, sizeof former, FORMER_NAME_FORMAT, *name, ++count);
    while (map_get(&module->names, &former_names, former, length));
    char *kept = arena_copy(&module->arena, former, length);
    module_put(module, (MapKey){&former_names, kept, length}, kept);
    map_put(&renamer->replaced, &renamer->scratch, declaration, "", 0, renamer);
    if (!renamer->is_csharp) {
        write_note(renamer, *name, is_type);
        journal_add_renaming(*name, kept, is_type);
        csharp_forget(module, renamer->csharp, *name, is_type);
    }
    *name = kept;
}

static void rename_all(Renamer *renamer)
{
    Module *module = renamer->module;
    for (uint32_t i = renamer->mark.keys, end = module->keys.count; i < end; i++) {
        const void *list = module->keys.items[i].key.scope;
        void *old = module->keys.items[i].replaced;
        if (old && list == &module->types && !((Type *)old)->clr_name) {
            Type *type = old;
            type->full_name = type->full_name ? type->full_name : type->name; /* For ToString. */
            rename_one(renamer, type, &type->name, true);
        } else if (old && list == &module->statics) {
            rename_one(renamer, old, &((Variable *)old)->name, false);
        } else if (old && list == &module->methods && !method_is_native(old)) {
            /* A native keeps its name, since its C function is found by that. */
            rename_one(renamer, old, &((Method *)old)->name, false);
        }
    }
}

/* What still uses the old declarations */

static bool is_of_replaced_type(const Renamer *renamer, const Type *type)
{
    while (type && !is_replaced(renamer, type))
        type = type->element ? type->element : type->base;
    return type != NULL;
}

static bool uses_replaced(const Renamer *renamer, const Method *method)
{
    bool uses = false;
    for (uint32_t i = 0; i < method->parameter_count; i++)
        uses |= is_of_replaced_type(renamer, method->locals.items[i]->type);
    for (uint32_t i = 0; i < method->length; i++) {
        const Instruction *instruction = &method->code[i];
        uses |= is_of_replaced_type(renamer, instruction->type);
        if (opcode_info[instruction->opcode].operand == OPERAND_METHOD)
            uses |= is_replaced(renamer, instruction->method);
        if (opcode_info[instruction->opcode].operand == OPERAND_STATIC)
            uses |= is_replaced(renamer, instruction->variable);
    }
    return uses;
}

/* Lists the declaration if the user can name it, and so can declare it again. */
static void add_user(Renamer *renamer, const void *list, const char *name, const void *declaration)
{
    Span written = name_as_written(name);
    if (map_get(&renamer->module->names, list, name, strlen(name)) != declaration ||
        memchr(written.start, '$', written.length) || renamer->user_count++ > MOST_USERS_LISTED)
        return;
    buffer_add_text(renamer->note,
                    renamer->user_count == 1 ? "  to update them, declare these again: " : ", ");
    span_write(renamer->note, renamer->user_count > MOST_USERS_LISTED ? span_of("...") : written);
}

static void list_users(Renamer *renamer)
{
    const Module *module = renamer->module;
    for (uint32_t i = 0; i < renamer->mark.methods; i++) {
        const Method *method = module->methods.items[i];
        if (!method_is_library(method) && uses_replaced(renamer, method))
            add_user(renamer, &module->methods, method->name, method);
    }
    for (uint32_t i = 0; i < renamer->mark.types; i++) {
        const Type *type = module->types.items[i];
        if (type->name && is_of_replaced_type(renamer, type->base))
            add_user(renamer, &module->types, type->name, type);
    }
    for (uint32_t i = 0; i < renamer->mark.statics; i++) {
        const Variable *variable = module->statics.items[i];
        if (is_of_replaced_type(renamer, variable->type))
            add_user(renamer, &module->statics, variable->name, variable);
    }
    buffer_add_text(renamer->note, renamer->user_count > 0 ? "\n" : "");
}

static bool run(void *context)
{
    Renamer *renamer = context;
    rename_all(renamer);
    bool is_type;
    const char *name;
    for (uint32_t i = 0;
         renamer->is_csharp && (name = csharp_replaced_name(renamer->csharp, i, &is_type)); i++)
        write_note(renamer, name, is_type);
    if (renamer->replaced.count > 0 && renamer->note->length > 0)
        list_users(renamer);
    return true;
}

void replaced_rename(Module *module, CsharpSession *csharp, ModuleMark mark, bool is_csharp,
                     Buffer *note)
{
    Renamer renamer = {module, csharp, mark, is_csharp, .note = note};
    bool out_of_memory;
    arena_guard(run, &renamer, &out_of_memory); /* If that fails, only names and the note suffer. */
    arena_free(&renamer.scratch);
}
