/* compiler.c: running the compiler's stages in order, and finding the program's entry point.
 *
 * Each stage goes through all the files before the next starts, so their order does not matter.
 * A syntax error stops the compiler after parsing. Any other error, and any construct that is
 * refused, stops it only before emitting, so that one run lists them all.
 */
#include <assert.h>
#include <stdlib.h>

#include "bytecode/csharp/check/check.h"
#include "bytecode/csharp/compiler.h"
#include "bytecode/csharp/emit/emit.h"

/* Choosing an overload may check a lambda several times; each check is a *trial* (check/lambda.c).
 * Nested lambdas need exponentially many. A text is allowed this many repeated trials, and one more
 * for each of its bytes. */
#define SPARE_LAMBDA_TRIALS 10000

/* Even a small program puts thousands of entries in these two tables, through the library. */
#define FIRST_NAME_BUCKETS 8192
#define FIRST_SIDE_BUCKETS 16384

typedef struct {
    FileSyntax syntax;
    const Imports *imports; /* Those of its top level. */
} File;

typedef VECTOR(File) Files;

static Compiler *new_compiler(Module *module, Arena *arena, Arena *scratch)
{
    Compiler *c = ARENA_NEW(arena, Compiler);
    *c =
        (Compiler){module, .arena = arena, .scratch = scratch, .evaluate_constant = check_constant};
    map_resize(&c->names, arena, FIRST_NAME_BUCKETS);
    side_entries_resize(&c->entries, arena, FIRST_SIDE_BUCKETS);
    library_open(c);
    return c;
}

Compiler *compiler_of(Module *module, CsharpSession *session, Arena *scratch)
{
    if (!session->compiler)
        session->compiler = new_compiler(module, &module->arena, scratch);
    Compiler *c = session->compiler;
    c->scratch = scratch;
    c->member_entries = (SideEntries){0};
    c->case_labels = (Map){0};
    c->errors.count = 0;
    c->new_classes.count = 0;
    c->depth = 0;
    c->typed = NULL;
    c->is_whole_program = session->is_whole_program;
    c->folded_units = c->copied_nodes = 0;
    c->unresolved_bases = 0;
    c->lacks_declarations = false;
    return c;
}

/* The entry point */

static ExprSyntax *builtin_type_syntax(Compiler *c, CsKind kind)
{
    ExprSyntax *type = ARENA_NEW(c->arena, ExprSyntax);
    *type = (ExprSyntax){NODE_BUILTIN, .builtin.kind = kind};
    return type;
}

/* `string[] args` */
static ParameterSyntax args_parameter(Compiler *c, Place place, const char *name)
{
    ExprSyntax *type = ARENA_NEW(c->arena, ExprSyntax);
    *type = (ExprSyntax){NODE_ARRAY_TYPE, .inner_type = builtin_type_syntax(c, CS_STRING)};
    return (ParameterSyntax){place, .name = compiler_name(c, "%s", name), .type = type};
}

/* The class of the top-level statements. The program can add to it with `partial class Program`. */
static Symbol *program_class(Compiler *c, const Imports *imports)
{
    Symbol *own = symbol_first(c, c->global, compiler_name(c, "Program"));
    if (own && own->kind == SYMBOL_CLASS && symbol_is(own, IS_PARTIAL) && !own->type->is_open)
        return own;
    Symbol *class = declare_hidden_class(c, "Program", imports);
    if (!own)
        symbol_enter(c, class);
    return class;
}

/* Declares the method whose body is the file's top-level statements. For a program, that is
 * Program.Main. For a line at a prompt, it is a method of the prompt's class. */
static Symbol *wrap_statements(Compiler *c, const Imports *imports, const FileSyntax *file)
{
    bool is_line = c->mode == CSHARP_LINE;
    bool is_program = !is_line || c->is_whole_program;
    StmtList statements = file->statements->block.statements;
    DeclSyntax *node = ARENA_NEW(c->arena, DeclSyntax);
    node->kind = NODE_METHOD;
    node->place = statements.count > 0 ? statements.items[0]->place : PLACE_START;
    node->name = compiler_name(c, is_line ? "$line" : "Main");
    node->modifiers = IS_STATIC;
    node->function.result =
        builtin_type_syntax(c, file->returns_value && is_program ? CS_INT : CS_VOID);
    if (file->awaits && is_program) {
        node->modifiers |= IS_ASYNC;
        /* The type is set below, and not by name, since the program may declare its own `Task`. */
        node->function.result = NULL;
    }
    node->function.body.block = file->statements;
    if (!is_line || (c->is_whole_program && strstr(imports->source->text.start, "args")))
        VECTOR_PUSH(c->arena, node->function.parameters,
                    args_parameter(c, node->place, is_line ? "$args" : "args"));
    Symbol *class = is_line ? c->prompt : program_class(c, imports);
    Symbol *method = declare_method(c, class, node, ROLE_PLAIN);
    method->imports = imports;
    method->is_top_level = true;
    if (symbol_is(method, IS_ASYNC)) {
        resolve(c, method);
        method->type = library_type(
            c, "Task", file->returns_value ? ONE_TYPE(c->types[CS_INT]) : (CsTypes){0});
    }
    return method;
}

/* Returns the file that has top-level statements, or NULL. At most one may. */
static const File *find_statements(Compiler *c, Files files)
{
    const File *found = NULL;
    Place first = PLACE_NONE;
    for (uint32_t i = 0; i < files.count; i++) {
        StmtList statements = files.items[i].syntax.statements->block.statements;
        if (statements.count == 0)
            continue;
        Place place = statements.items[0]->place;
        if (found) {
            compiler_report(c, place,
                            "only one file can have top-level statements, and there are some on %s",
                            compiler_place_text(c, first, place));
        } else {
            found = &files.items[i];
            first = place;
        }
    }
    return found;
}

static bool returns_task(Compiler *c, const Symbol *method)
{
    return method->type == library_type(c, "Task", (CsTypes){0}) ||
           method->type == library_type(c, "Task", ONE_TYPE(c->types[CS_INT]));
}

static bool can_be_main(Compiler *c, const Symbol *method)
{
    const Locals *parameters = &method->parameters;
    bool returns_plainly = (method->type->kind == CS_VOID || method->type->kind == CS_INT) &&
                           !symbol_is(method, IS_ASYNC);
    return method->kind == SYMBOL_METHOD && symbol_is(method, IS_STATIC) && !method->generic &&
           (returns_plainly || returns_task(c, method)) &&
           (parameters->count == 0 ||
            (parameters->count == 1 &&
             parameters->items[0]->type == cs_array(c, c->types[CS_STRING]) &&
             !local_is_by_ref(parameters->items[0])));
}

/* Returns the new classes' Main. Only a whole program must have one. */
static Symbol *find_main(Compiler *c)
{
    Symbol *entry = NULL;
    /* For an error: the place of the last Main, even an unsuitable one. */
    Place place = c->files.count > 1 ? PLACE_PROGRAM : PLACE_START;
    for (uint32_t i = 0; i < c->new_classes.count; i++) {
        Symbol *class = c->new_classes.items[i];
        for (Symbol *method = symbol_first(c, class, compiler_name(c, "Main")); method;
             method = symbol_next(c, method)) {
            place = method->place;
            if (class->type->is_open || !can_be_main(c, method))
                continue;
            /* As in C#, a Main that returns a task counts only if there is no other. */
            if (entry && returns_task(c, entry) != returns_task(c, method)) {
                entry = returns_task(c, entry) ? method : entry;
                continue;
            }
            if (entry)
                compiler_report(c, place,
                                "a program has one entry point, and there is another 'Main' on %s",
                                compiler_place_text(c, entry->place, place));
            entry = method;
        }
    }
    if (!entry && c->mode == CSHARP_PROGRAM && c->errors.count == 0)
        compiler_report(
            c, place,
            "no entry point: a program needs top-level statements, or a 'static void Main()'");
    return entry;
}

/* The stages */

/* Whether the member goes through all the fields of its class, as a primary constructor or a
 * record's Equals does. It is checked after the others, since checking those can add fields: a
 * primary constructor's parameter gets one when a member uses it. */
static bool uses_all_fields(const Symbol *member)
{
    const Symbol *primary = member->parent->primary;
    return member == primary || member->template ||
           (primary && member->role == ROLE_FIELD_INITIALIZERS);
}

/* A method that the prompt has taken from bytecode has no syntax, and needs no checking. */
static void check_class(Compiler *c, Symbol *class)
{
    for (int pass = 0; pass < 2; pass++) {
        for (uint32_t i = 0; i < class->members.count && !compiler_has_too_many_errors(c); i++) {
            Symbol *member = class->members.items[i];
            if (member->kind == SYMBOL_METHOD && (class != c->prompt || member->syntax) &&
                uses_all_fields(member) == (pass == 1)) {
                compiler_clear_scratch(c);
                check_member(c, member);
            }
        }
    }
}

static Files parse_all(Compiler *c, const Sources *sources)
{
    Files files = {0};
    c->first_file = c->files.count;
    for (uint32_t i = 0; i < sources->files.count; i++) {
        const SourceFile *source = &sources->files.items[i];
        VECTOR_PUSH(c->arena, c->files, compiler_intern(c, span_of(source->name)));
        FileSyntax syntax = parse_file(c, span_in(&source->contents), c->first_file + i,
                                       c->mode == CSHARP_LINE ? PARSE_LINE : PARSE_FILE);
        VECTOR_PUSH(c->arena, files, (File){.syntax = syntax});
    }
    return files;
}

static bool has_mistakes(const Compiler *c)
{
    for (uint32_t i = 0; i < c->errors.count; i++)
        if (c->errors.items[i].kind == ERROR_MISTAKE)
            return true;
    return false;
}

/* A declaration that is outside the subset is left out, so each use of it looks like a mistake. If
 * that has happened, only the refusals are kept. */
static void drop_false_mistakes(Compiler *c, Files files)
{
    bool lacks_declarations = c->lacks_declarations;
    for (uint32_t i = 0; i < files.count; i++)
        lacks_declarations |= files.items[i].syntax.lacks_declarations;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < c->errors.count; i++)
        if (!lacks_declarations || c->errors.items[i].kind != ERROR_MISTAKE)
            c->errors.items[kept++] = c->errors.items[i];
    c->errors.count = kept;
}

/* If one file is a harness, it must be the entry point, and the others must leave its names alone.
 */
static void protect_harness(Compiler *c, const Sources *sources, Files files)
{
    for (uint32_t i = 0; sources->harness && i < files.count; i++) {
        const FileSyntax *file = &files.items[i].syntax;
        if (sources->files.items[i].name != sources->harness)
            harness_check_other_file(c, &file->top);
        else if (file->statements->block.statements.count == 0)
            compiler_report(c, (Place){.line = 1, .column = 1, .file = c->first_file + i},
                            "a harness needs top-level statements, to be the entry point");
    }
}

/* The Imports that a file starts with. Its name and its text are copied into the module. */
static Imports top_imports(Compiler *c, const Imports *global, const SourceFile *source)
{
    Arena *kept = &c->module->arena;
    Span text = span_in(&source->contents);
    text.start = arena_copy(kept, buffer_text(&source->contents), text.length);
    return (Imports){global, c->global,
                     .file = arena_copy(kept, source->name, strlen(source->name)),
                     .source = compiler_source(c, text)};
}

static void declare_files(Compiler *c, const Sources *sources, Files files)
{
    Imports *global = ARENA_NEW(c->arena, Imports); /* For each `global using`. */
    *global = (Imports){c->mode == CSHARP_LINE ? c->prompt_imports : c->usual_imports, c->global,
                        .file = ""};
    Usings usings = {0};
    for (uint32_t i = 0; i < files.count; i++)
        files.items[i].imports =
            declare_file(c, &files.items[i].syntax.top,
                         top_imports(c, global, &sources->files.items[i]), &usings);
    declare_usings(c, usings, global);
}

/* Returns the method that the top-level statements have become, if there are any. */
static Symbol *declare_all(Compiler *c, Files files)
{
    const File *file = c->mode == CSHARP_LINE ? &files.items[0] : find_statements(c, files);
    Symbol *statements = file ? wrap_statements(c, file->imports, &file->syntax) : NULL;
    /* Declaring a class's members adds its nested classes to the list. */
    for (uint32_t i = 0; i < c->new_classes.count; i++)
        declare_members(c, c->new_classes.items[i]);
    for (uint32_t i = 0; i < c->new_classes.count; i++)
        resolve(c, c->new_classes.items[i]);
    for (uint32_t i = 0; i < c->new_classes.count; i++)
        if (c->new_classes.items[i]->is_record)
            implied_record_members(c, c->new_classes.items[i]);
    for (uint32_t i = 0; i < c->new_classes.count; i++)
        validate_class(c, c->new_classes.items[i]);
    if (c->mode == CSHARP_LINE)
        prompt_declare_functions(c, statements);
    return statements;
}

static void check_all(Compiler *c, Symbol *statements)
{
    if (statements)
        check_member(c, statements);
    if (c->mode == CSHARP_LINE)
        check_class(c, c->prompt);
    for (uint32_t i = 0; i < c->new_classes.count; i++)
        check_class(c, c->new_classes.items[i]);
    if (c->trials_left < 0) {
        c->errors.count = 0; /* Lambdas were left unchecked, so the errors so far would mislead. */
        compiler_report(c, c->too_many_trials,
                        "these overloaded calls nest their lambdas past the limit; give the "
                        "parameters their types");
    }
}

/* At a prompt, records each file's text and where it declares its classes, so that save.c can write
 * the session out as a program. */
static void record_texts(Compiler *c, Files files)
{
    TypedText *text = c->typed;
    for (uint32_t i = 0; i < files.count; i++) {
        text = i == 0 ? text : (text->next_file = ARENA_NEW(c->arena, TypedText));
        text->text = files.items[i].imports->source->text;
        text->file = c->first_file + i;
        text->is_line = c->mode == CSHARP_LINE;
    }
    for (uint32_t i = 0; i < c->new_classes.count; i++) {
        Symbol *class = c->new_classes.items[i];
        for (uint32_t n = 0; n < class->parts.count; n++)
            redeclare_note(c, MENTION_DECLARATION, class->parts.items[n].syntax->place, class);
        for (uint32_t n = 0; n < class->members.count; n++) {
            const Symbol *member = class->members.items[n];
            if (symbol_is_initializer(member) || member->role == ROLE_FINALIZER)
                redeclare_note(c, MENTION_DECLARATION, member->place, class);
        }
    }
}

static void compile(Compiler *c, const Sources *sources)
{
    Files files = parse_all(c, sources);
    assert(files.count > 0);
    protect_harness(c, sources, files);
    if (has_mistakes(c))
        return;

    declare_files(c, sources, files);
    Symbol *statements = declare_all(c, files);
    for (uint32_t i = 0; i < files.count; i++)
        for (uint32_t j = 0; j < files.items[i].syntax.unknown_attributes.count; j++)
            not_found_attribute(c, files.items[i].syntax.unknown_attributes.items[j]);
    check_all(c, statements);
    bool wants_main =
        c->is_whole_program && files.items[0].syntax.statements->block.statements.count == 0;
    Symbol *entry = statements && !wants_main ? statements : find_main(c);
    if (c->typed) {
        record_texts(c, files);
        c->typed->runs_main = entry && entry != statements;
    }
    arena_free(c->bodies);
    drop_false_mistakes(c, files);
    if (c->errors.count > 0)
        return;

    emit_module(c, entry);
    const Imports *imports = files.items[0].imports;
    if (c->mode == CSHARP_LINE && imports->list.count + imports->outer->list.count > 0 &&
        c->errors.count == 0)
        c->prompt_imports = imports; /* The line's usings stay in force for later lines. */
}

/* Listing the errors */

static int compare_errors(const void *left, const void *right)
{
    Place a = ((const CompileError *)left)->place;
    Place b = ((const CompileError *)right)->place;
    if (a.file != b.file)
        return a.file < b.file ? -1 : 1;
    return a.line != b.line ? (a.line > b.line) - (a.line < b.line)
                            : (a.column > b.column) - (a.column < b.column);
}

/* Renumbers the place's file, from the Compiler's list to that of the Sources being compiled. */
static Place place_in_sources(const Compiler *c, Place place)
{
    place.file = place.file < c->first_file ? 0 : place.file - c->first_file;
    return place;
}

static const char *note_on_omissions(Compiler *c, uint32_t mistakes, uint32_t refusals)
{
    if (refusals > MOST_LISTED_REFUSALS)
        return compiler_name(c,
                             "there are more errors; at most %d unsupported constructs and %d "
                             "other errors are listed",
                             MOST_LISTED_REFUSALS, MOST_LISTED_MISTAKES);
    if (compiler_has_too_many_errors(c))
        return compiler_name(
            c, "the compiler gave up after %d errors, and not all of those are listed",
            ERROR_LIMIT);
    if (mistakes > MOST_LISTED_MISTAKES)
        return compiler_name(
            c, "%u of the errors %s not listed; none is about an unsupported construct",
            mistakes - MOST_LISTED_MISTAKES, mistakes == MOST_LISTED_MISTAKES + 1 ? "is" : "are");
    return NULL;
}

/* Copies the first errors of each kind into the diagnostic, in the order of their places. The later
 * errors and the note go into `arena`. */
static void list_errors(Compiler *c, Arena *arena, Diagnostic *error)
{
    qsort(c->errors.items, c->errors.count, sizeof(CompileError), compare_errors);
    Diagnostic *list = ARENA_ARRAY(arena, Diagnostic, c->errors.count);
    uint32_t count = 0, mistakes = 0, refusals = 0;
    for (uint32_t i = 0; i < c->errors.count; i++) {
        const CompileError *one = &c->errors.items[i];
        if (one->kind == ERROR_MISTAKE ? ++mistakes <= MOST_LISTED_MISTAKES
                                       : ++refusals <= MOST_LISTED_REFUSALS)
            diagnostic_set(&list[count++], place_in_sources(c, one->place), "%s", one->message);
    }
    const char *note = note_on_omissions(c, mistakes, refusals);
    *error = list[0];
    error->later = list + 1;
    error->later_count = count - 1;
    error->note = note ? arena_copy(arena, note, strlen(note)) : NULL;
}

bool csharp_compile(Module *module, CsharpSession *session, Sources *sources, CsharpMode mode,
                    Arena *scratch, Diagnostic *error)
{
    Arena *own = arena_nest(scratch);
    own->starts_huge = mode == CSHARP_PROGRAM;
    Compiler *c = mode == CSHARP_PROGRAM ? new_compiler(module, own, arena_nest(own))
                                         : compiler_of(module, session, arena_nest(own));
    compiler_clear_scratch(c);
    c->bodies = arena_nest(own);
    c->mode = mode;
    c->is_for_plain_run = sources->is_for_plain_run;
    c->trusts_library = true;
    if (mode != CSHARP_PROGRAM)
        session->last_text = c->typed = ARENA_NEW(c->arena, TypedText);
    c->trials_left = SPARE_LAMBDA_TRIALS;
    for (size_t i = 0; i < sources->files.count; i++)
        c->trials_left += (int64_t)sources->files.items[i].contents.length;
    compile(c, sources);
    if (c->errors.count == 0 && !module_check_bases(module, error))
        compiler_report(c, error->place, "%s", error->message);
    bool succeeded = c->errors.count == 0;
    if (!succeeded)
        list_errors(c, &sources->arena, error);
    c->typed = NULL;
    arena_free(own);
    return succeeded;
}
