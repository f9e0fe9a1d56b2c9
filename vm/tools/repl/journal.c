/* journal.c: keeps the session's code, and writes its bytecode as a script.
 *
 * The script has the declarations in the order in which they were typed, and then a `main` with the
 * instructions of the first thread. The compiler does the like for C#; see bytecode/csharp/save.c.
 */
#include "vm/tools/repl/journal.h"

#include "bytecode/assembler/parts.h"
#include "bytecode/csharp/common/words.h"
#include "bytecode/support/malloc_vector.h"
#include "vm/tools/repl/backlog.h"

typedef enum { ENTRY_CSHARP, ENTRY_DECLARATIONS, ENTRY_INSTRUCTION } EntryKind;

typedef struct {
    EntryKind kind;
    Buffer bytecode;
    const struct TypedText *csharp;
    const PromptThread *thread;
    LineOutcome outcome;
    bool has_blocked, has_exited;
    uint32_t stack_depth; /* What an instruction leaves, if it finishes. */
} Entry;

/* In the entries before `entry`, the name means what is now called `former_name`. */
typedef struct {
    size_t entry;
    const char *name, *former_name;
    bool is_type;
} Renaming;

static MALLOC_VECTOR(Entry) entries;
static MALLOC_VECTOR(Renaming) renamings;

/* Recording */

static void add(Entry entry, Span bytecode, PromptThread *thread)
{
    if (bytecode.length > 0)
        span_write(&entry.bytecode, bytecode);
    entry.thread = thread;
    if (thread)
        thread->journal_entry = entries.count;
    if (!MALLOC_VECTOR_PUSH(entries, entry))
        buffer_free(&entry.bytecode);
}

void journal_add_csharp(const CsharpSession *csharp, PromptThread *thread)
{
    add((Entry){ENTRY_CSHARP, .csharp = csharp->last_text}, span_of(""), thread);
}

void journal_add_instruction(Span line, const Method *fragment, PromptThread *thread)
{
    const Stack *stack = fragment->code[fragment->length - 1].stack;
    add((Entry){ENTRY_INSTRUCTION, .stack_depth = stack ? stack->depth : 0}, span_trimmed(line),
        thread);
}

void journal_add_declarations(Span bytecode)
{
    if (bytecode.length >= 2 && memcmp(bytecode.start, "#!", 2) == 0)
        backlog_cut_line(&bytecode); /* It is allowed only as the first line of a file. */
    add((Entry){.kind = ENTRY_DECLARATIONS}, bytecode, NULL);
}

void journal_add_renaming(const char *name, const char *former_name, bool is_type)
{
    (void)MALLOC_VECTOR_PUSH(renamings,
                             ((Renaming){entries.count - 1, name, former_name, is_type}));
}

/* The entry of the thread's latest line, if its outcome has yet to be recorded; or else NULL. */
static Entry *open_entry(const PromptThread *thread)
{
    Entry *entry =
        thread->journal_entry < entries.count ? &entries.items[thread->journal_entry] : NULL;
    return entry && entry->thread == thread && entry->outcome == LINE_NO_OUTCOME ? entry : NULL;
}

void journal_note_exit(void)
{
    for (const PromptThread *thread = prompt_thread_first(); thread; thread = thread->next) {
        Entry *entry = open_entry(thread);
        if (entry)
            entry->has_exited = thread->outcome == LINE_FAILED || thread->outcome == LINE_CANCELLED;
    }
}

void journal_note_outcomes(void)
{
    for (const PromptThread *thread = prompt_thread_first(); thread; thread = thread->next) {
        Entry *entry = open_entry(thread);
        if (entry) {
            entry->outcome = thread->outcome;
            entry->has_blocked |= thread->line != NULL;
        }
    }
}

size_t journal_count(bool is_csharp)
{
    size_t count = 0;
    for (size_t i = 0; i < entries.count; i++)
        count += (entries.items[i].kind == ENTRY_CSHARP) == is_csharp;
    return count;
}

void journal_clear(void)
{
    for (size_t i = 0; i < entries.count; i++)
        buffer_free(&entries.items[i].bytecode);
    MALLOC_VECTOR_FREE(entries);
    MALLOC_VECTOR_FREE(renamings);
}

/* Writing */

bool journal_write_csharp(Module *module, CsharpSession *csharp, bool hoists, Buffer *out)
{
    MALLOC_VECTOR(CsharpLine) lines = {0};
    for (size_t i = 0; i < entries.count; i++) {
        const Entry *entry = &entries.items[i];
        if (entry->kind != ENTRY_CSHARP)
            continue;
        CsharpLine line = {entry->csharp,
                           entry->thread->scope.name,
                           entry->has_blocked,
                           .has_ended = entry->outcome != LINE_NO_OUTCOME,
                           .has_thrown = entry->outcome == LINE_FAILED,
                           .was_stopped = entry->outcome == LINE_CANCELLED,
                           .has_exited = entry->has_exited};
        (void)MALLOC_VECTOR_PUSH(lines, line);
    }
    bool omits_statements =
        csharp_write_program(module, csharp, lines.items, lines.count, hoists, out);
    out->failed |= lines.failed || entries.failed;
    MALLOC_VECTOR_FREE(lines);
    return omits_statements;
}

/* What the script calls the thing that has this name in the entry, or NULL if it is the same. */
static const char *former_name(size_t entry, Span name, bool wants_type)
{
    for (size_t i = 0; i < renamings.count; i++) {
        const Renaming *renaming = &renamings.items[i];
        if (renaming->entry > entry && span_equals(name, renaming->name) &&
            (renaming->is_type || !wants_type))
            return renaming->former_name;
    }
    return !wants_type && span_equals(name, "main") ? "typed_main" : NULL;
}

/* Copies a line of bytecode, with each name changed as former_name says. */
static void write_line(Buffer *out, size_t entry, Span line)
{
    Diagnostic ignored;
    Assembler a = {.error = &ignored, .lexer = lexer_start(line, &ignored)};
    Name label;
    const char *copied = line.start, *end = line.start + line.length;
    bool is_read = assemble_start_of_line(&a, &label);
    Opcode opcode = a.lexer.token.kind == TOKEN_WORD ? opcode_named(a.lexer.token.text) : OP_NOP;
    OperandKind operand = opcode == OPCODE_COUNT ? OPERAND_NONE : opcode_info[opcode].operand;
    bool wants_type = operand == OPERAND_FIELD || assembler_is_at(&a, ".field");
    bool is_method = assembler_is_at(&a, ".method"), is_replaced = false;
    /* A local of the prompt is used in many entries, so it keeps its name in them all. */
    bool is_instruction = entries.items[entry].kind == ENTRY_INSTRUCTION;
    bool declares_local = is_instruction && assembler_is_at(&a, ".local");
    bool keeps_names = operand == OPERAND_LABEL || (is_instruction && operand == OPERAND_LOCAL);
    while (is_read && !keeps_names && a.lexer.token.kind != TOKEN_END_OF_LINE &&
           lexer_advance(&a.lexer)) {
        Span word = a.lexer.token.text;
        if (a.lexer.token.kind != TOKEN_WORD)
            continue;
        if (is_replaced && assembler_is_at(&a, "override")) { /* A class can have only one. */
            end = word.start;
            break;
        }
        if (operand == OPERAND_FIELD) /* Class.field */
            while (word.length > 0 && word.start[--word.length] != '.')
                continue;
        const char *former = former_name(entry, word, wants_type);
        keeps_names = declares_local; /* Only its first word is a type. */
        if (!former)
            continue;
        is_replaced |=
            is_method && word.start + word.length < end && word.start[word.length] == '(';
        buffer_add(out, copied, (size_t)(word.start - copied));
        buffer_add_text(out, former);
        copied = word.start + word.length;
    }
    buffer_add(out, copied, (size_t)(end - copied));
    buffer_add_char(out, '\n');
}

size_t journal_write_bytecode(Buffer *out)
{
    for (size_t i = 0; i < entries.count; i++) {
        const Entry *entry = &entries.items[i];
        out->failed |= entry->bytecode.failed;
        for (Span rest = span_in(&entry->bytecode);
             entry->kind == ENTRY_DECLARATIONS && rest.length > 0;)
            write_line(out, i, backlog_cut_line(&rest));
    }
    buffer_add_text(out, "\n.method void main()\n");
    size_t of_other_threads = 0;
    uint32_t stack_depth = 0;
    for (size_t i = 0; i < entries.count; i++) {
        const Entry *entry = &entries.items[i];
        if (entry->kind != ENTRY_INSTRUCTION)
            continue;
        buffer_add_text(out, "    ");
        if (entry->thread != prompt_thread_first()) {
            buffer_printf(out, "; on thread %s: ", entry->thread->scope.name);
            of_other_threads++;
        } else if (entry->outcome != LINE_FINISHED) { /* It left the stack as it was. */
            buffer_add_text(out, "; did not finish: ");
        } else {
            stack_depth = entry->stack_depth;
        }
        write_line(out, i, span_in(&entry->bytecode));
    }
    for (; stack_depth > 0; stack_depth--)
        buffer_add_text(out, "    pop\n");
    buffer_add_text(out, ".end\n");
    out->failed |= entries.failed || renamings.failed;
    return of_other_threads;
}
