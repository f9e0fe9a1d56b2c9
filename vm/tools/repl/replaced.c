/* replaced.c: finds the declarations that have lost their names, renames them, and lists their
 * users. The module's record of changes to its names says which they are. */
#include "vm/tools/repl/replaced.h"

#include <stdio.h>

#include "vm/tools/repl/journal.h"

#define MOST_USERS_LISTED 6

/* Its address is the scope, in the module's names, of the former names that are taken. */
static const char former_names;

typedef struct {
    Module *module;
    CsharpSession *csharp;
    ModuleMark mark;
    bool is_csharp;
    Buffer *note;
    Arena scratch;
    Map replaced; /* The set of types, methods and statics, each as the scope of an empty key. */
    uint32_t user_count;
} Job;

static bool is_replaced(const Job *job, const void *declaration)
{
    return map_get(&job->replaced, declaration, "", 0) != NULL;
}

static void write_note(Job *job, const char *name, bool is_type)
{
    buffer_printf(job->note,
                  is_type ? "  %s is declared again; older objects and older code keep the old %s\n"
                          : "  %s is declared again; older code keeps using the old %s\n",
                  name, name);
}

static void retire(Job *job, const void *declaration, const char **name, bool is_type)
{
    Module *module = job->module;
    char former[NAME_MAX_BYTES + 16];
    size_t length;
    uint32_t count = 0;
    do
        length = (size_t)snprintf(former, sizeof former, FORMER_NAME_FORMAT, *name, ++count);
    while (map_get(&module->names, &former_names, former, length));
    char *kept = arena_copy(&module->arena, former, length);
    module_put(module, (MapKey){&former_names, kept, length}, kept);
    map_put(&job->replaced, &job->scratch, declaration, "", 0, job);
    if (!job->is_csharp) {
        write_note(job, *name, is_type);
        journal_add_renaming(*name, kept, is_type);
        csharp_forget(module, job->csharp, *name, is_type);
    }
    *name = kept;
}

static void retire_all(Job *job)
{
    Module *module = job->module;
    for (uint32_t i = job->mark.keys, end = module->keys.count; i < end; i++) {
        const void *list = module->keys.items[i].key.scope;
        void *old = module->keys.items[i].replaced;
        if (old && list == &module->types && !((Type *)old)->clr_name) {
            Type *type = old;
            type->full_name = type->full_name ? type->full_name : type->name; /* For ToString. */
            retire(job, type, &type->name, true);
        } else if (old && list == &module->statics) {
            retire(job, old, &((Variable *)old)->name, false);
        } else if (old && list == &module->methods && !method_is_native(old)) {
            retire(job, old, &((Method *)old)->name, false); /* A native is found by its name. */
        }
    }
}

/* Its users */

static bool is_of_replaced_type(const Job *job, const Type *type)
{
    while (type && !is_replaced(job, type))
        type = type->element ? type->element : type->base;
    return type != NULL;
}

static bool uses_replaced(const Job *job, const Method *method)
{
    bool uses = false;
    for (uint32_t i = 0; i < method->parameter_count; i++)
        uses |= is_of_replaced_type(job, method->locals.items[i]->type);
    for (uint32_t i = 0; i < method->length; i++) {
        const Instruction *instruction = &method->code[i];
        uses |= is_of_replaced_type(job, instruction->type);
        if (opcode_info[instruction->opcode].operand == OPERAND_METHOD)
            uses |= is_replaced(job, instruction->method);
        if (opcode_info[instruction->opcode].operand == OPERAND_STATIC)
            uses |= is_replaced(job, instruction->variable);
    }
    return uses;
}

/* Lists the declaration if the user can name it, and so can declare it again. */
static void add_user(Job *job, const void *list, const char *name, const void *declaration)
{
    Span written = name_as_written(name);
    if (map_get(&job->module->names, list, name, strlen(name)) != declaration ||
        memchr(written.start, '$', written.length) || job->user_count++ > MOST_USERS_LISTED)
        return;
    buffer_add_text(job->note,
                    job->user_count == 1 ? "  to update them, declare these again: " : ", ");
    span_write(job->note, job->user_count > MOST_USERS_LISTED ? span_of("...") : written);
}

static void list_users(Job *job)
{
    const Module *module = job->module;
    for (uint32_t i = 0; i < job->mark.methods; i++) {
        const Method *method = module->methods.items[i];
        if (!method_is_library(method) && uses_replaced(job, method))
            add_user(job, &module->methods, method->name, method);
    }
    for (uint32_t i = 0; i < job->mark.types; i++) {
        const Type *type = module->types.items[i];
        if (type->name && is_of_replaced_type(job, type->base))
            add_user(job, &module->types, type->name, type);
    }
    for (uint32_t i = 0; i < job->mark.statics; i++) {
        const Variable *variable = module->statics.items[i];
        if (is_of_replaced_type(job, variable->type))
            add_user(job, &module->statics, variable->name, variable);
    }
    buffer_add_text(job->note, job->user_count > 0 ? "\n" : "");
}

static bool run(void *context)
{
    Job *job = context;
    retire_all(job);
    bool is_type;
    const char *name;
    for (uint32_t i = 0; job->is_csharp && (name = csharp_replaced_name(job->csharp, i, &is_type));
         i++)
        write_note(job, name, is_type);
    if (job->replaced.count > 0 && job->note->length > 0)
        list_users(job);
    return true;
}

void replaced_retire(Module *module, CsharpSession *csharp, ModuleMark mark, bool is_csharp,
                     Buffer *note)
{
    Job job = {module, csharp, mark, is_csharp, .note = note};
    bool out_of_memory;
    arena_guard(run, &job, &out_of_memory); /* If that fails, only names and the note suffer. */
    arena_free(&job.scratch);
}
