/* token.c: writes a Schedule (schedule.h) as a replay token, and reads one back.
 *
 * A token is PROGRAM-TURNS followed by two check digits, and each digit is one of 32 characters.
 * PROGRAM is a hash of the code and of syncvm's version. TURNS has two numbers for each turn: the
 * thread's id, and `until` + 1, which wraps to 0 for a whole turn. A series of whole turns in
 * round-robin order is written as one turn of thread 0, whose `until` is the length of the series.
 * A series of length 0 is not a turn: it says that a Tag comes next, and then that tag's numbers.
 *
 * A number is written four bits to a digit, lowest first, with 16 added to all digits but its last.
 */
#include "vm/tools/schedule/token.h"

#include "vm/syncvm.h"
#include "vm/tools/schedule/mix.h"

#define PROGRAM_DIGITS 5
#define CHECK_DIGITS   2
#define DIGIT_BITS     5
#define MORE           16u /* Added to a digit of a number if more digits follow. */

/* What a token holds beside its turns, and the numbers that follow each tag. A StepId is two. */
typedef enum {
    TAG_MODEL,          /* The MemoryModel. */
    TAG_MAX_HEAP,       /* The bytes. */
    TAG_LIBRARY_FRAMES, /* Nothing more. */
    TAG_CYCLE,          /* Its start and its end. */
    TAG_REORDERING,     /* Its kind, `at` and `write`. */
    TAG_ARGUMENTS,      /* How many bytes they have, with a zero after each; then those bytes. */
} Tag;

static const char digits[] = "0123456789abcdefghjkmnpqrstvwxyz";

static uint64_t hash_literal(const Literal *literal)
{
    uint64_t hash = 0;
    for (uint32_t i = 0; literal && i < literal->length; i++)
        hash = mix(hash, literal->units[i]);
    return hash;
}

/* Types and strings are hashed by their text, since a .sbc file may number them differently from
 * the source that it was built from. */
static uint64_t hash_operand(const Instruction *instruction)
{
    switch (opcode_info[instruction->opcode].operand) {
    case OPERAND_LITERAL:
        return instruction->type->kind == TYPE_STRING ? hash_literal(instruction->literal)
                                                      : (uint64_t)instruction->integer;
    case OPERAND_LOCAL:
    case OPERAND_STATIC:
    case OPERAND_FIELD:
        return instruction->variable->index;
    case OPERAND_TEXT:
    case OPERAND_MESSAGE:
        return hash_literal(instruction->literal);
    case OPERAND_TYPE: {
        TypeName name = type_name(instruction->type);
        return mix_text(0, name.text, strlen(name.text));
    }
    case OPERAND_METHOD:
        return instruction->method->index;
    case OPERAND_LABEL:
        return instruction->target;
    default:
        return 0;
    }
}

/* The file's name and its lines are left out, so a copy with other comments is the same program. */
static uint64_t hash_program(const Module *module)
{
    uint64_t hash = mix_text(0, SYNCVM_VERSION, strlen(SYNCVM_VERSION));
    for (uint32_t m = 0; m < module->methods.count; m++) {
        const Method *method = module->methods.items[m];
        for (uint32_t i = 0; i < method->length; i++)
            hash = mix(mix(hash, method->code[i].opcode), hash_operand(&method->code[i]));
    }
    return hash;
}

static void write_digits(char *out, uint64_t hash, int count)
{
    for (int i = 0; i < count; i++, hash >>= DIGIT_BITS)
        out[i] = digits[hash % (1u << DIGIT_BITS)];
}

static void write_number(Buffer *out, uint64_t number)
{
    for (; number >= MORE; number /= MORE)
        buffer_add_char(out, digits[MORE + number % MORE]);
    buffer_add_char(out, digits[number]);
}

static bool is_whole_round_robin_turn(const Turns *turns, size_t index)
{
    return index < turns->count && turns->items[index].is_round_robin &&
           turns->items[index].until == TURN_WHOLE;
}

static void write_tag(Buffer *out, Tag tag)
{
    write_number(out, 0);
    write_number(out, 1);
    write_number(out, tag);
}

static void write_step(Buffer *out, StepId step)
{
    write_number(out, step.thread);
    write_number(out, step.step);
}

static void write_arguments(Buffer *out, char *const *arguments)
{
    size_t size = 0;
    for (char *const *word = arguments; *word; word++)
        size += strlen(*word) + 1;
    write_tag(out, TAG_ARGUMENTS);
    write_number(out, size);
    for (char *const *word = arguments; *word; word++)
        for (size_t i = 0, length = strlen(*word); i <= length; i++)
            write_number(out, (uint8_t)(*word)[i]);
}

static void write_tagged(Buffer *out, const Schedule *schedule, TokenOptions options)
{
    if (options.model != MEMORY_SC) {
        write_tag(out, TAG_MODEL);
        write_number(out, options.model);
    }
    if (options.max_heap_bytes) {
        write_tag(out, TAG_MAX_HEAP);
        write_number(out, options.max_heap_bytes);
    }
    if (options.shows_library_frames)
        write_tag(out, TAG_LIBRARY_FRAMES);
    if (options.arguments && *options.arguments)
        write_arguments(out, options.arguments);
    if (schedule->cycle_start.thread) {
        write_tag(out, TAG_CYCLE);
        write_step(out, schedule->cycle_start);
        write_step(out, schedule->cycle_end);
    }
    for (size_t i = 0; i < schedule->reorderings.count; i++) {
        write_tag(out, TAG_REORDERING);
        write_number(out, schedule->reorderings.items[i].kind);
        write_step(out, schedule->reorderings.items[i].at);
        write_step(out, schedule->reorderings.items[i].write);
    }
}

void token_write(Buffer *out, const Schedule *schedule, MemoryModel model,
                 const RuntimeOptions *options, const Module *module)
{
    const Turns *turns = &schedule->turns;
    size_t start = out->length;
    char hash[PROGRAM_DIGITS];
    write_digits(hash, hash_program(module), PROGRAM_DIGITS);
    buffer_printf(out, "%.*s-", PROGRAM_DIGITS, hash);
    for (size_t i = 0; i < turns->count;) {
        size_t series = 0;
        while (is_whole_round_robin_turn(turns, i + series))
            series++;
        write_number(out, series ? 0 : turns->items[i].thread);
        write_number(out, (series ? series : turns->items[i].until) + 1);
        i += series ? series : 1;
    }
    write_tagged(out, schedule,
                 (TokenOptions){model, options->max_heap_bytes, options->shows_library_frames,
                                options->arguments});
    write_digits(hash, mix_text(0, buffer_text(out) + start, out->length - start), CHECK_DIGITS);
    buffer_add(out, hash, CHECK_DIGITS);
}

typedef struct {
    const char *at, *end;
    bool is_damaged; /* From then on, every number is 0. */
    bool lacks_memory;
} Reader;

static uint64_t read_number(Reader *reader, uint64_t highest)
{
    uint64_t number = 0;
    for (uint64_t scale = 1; !reader->is_damaged && reader->at < reader->end && scale;
         scale *= MORE) {
        const char *digit = strchr(digits, *reader->at++);
        if (!digit)
            break;
        uint64_t value = (uint64_t)(digit - digits);
        number += value % MORE * scale;
        if (value < MORE && number > highest)
            break;
        if (value < MORE)
            return number;
    }
    reader->is_damaged = true;
    return 0;
}

static StepId read_step(Reader *reader)
{
    uint32_t thread = (uint32_t)read_number(reader, INT32_MAX);
    return (StepId){thread, read_number(reader, UINT64_MAX)};
}

/* Returns one block, which has the pointers and then the text that they point to. */
static char **read_arguments(Reader *reader)
{
    size_t size = (size_t)read_number(reader, (uint64_t)(reader->end - reader->at));
    char **arguments = calloc(1, (size + 1) * sizeof *arguments + size);
    reader->lacks_memory = !arguments;
    if (!arguments)
        return NULL;
    char *text = (char *)(arguments + size + 1);
    for (size_t i = 0, count = 0; i < size; i++) {
        if (i == 0 || text[i - 1] == '\0')
            arguments[count++] = &text[i];
        text[i] = (char)read_number(reader, UINT8_MAX);
    }
    reader->is_damaged |= size == 0 || text[size - 1] != '\0';
    return arguments;
}

static void read_tagged(Reader *reader, Schedule *schedule, TokenOptions *options)
{
    switch ((Tag)read_number(reader, TAG_ARGUMENTS)) {
    case TAG_MODEL:
        options->model = (MemoryModel)read_number(reader, MEMORY_MODEL_COUNT - 1);
        break;
    case TAG_MAX_HEAP: {
        uint64_t bytes = read_number(reader, UINT64_MAX); /* It may be from a wider machine. */
        options->max_heap_bytes = bytes < SIZE_MAX ? (size_t)bytes : SIZE_MAX;
        reader->is_damaged |= options->max_heap_bytes < HEAP_SMALLEST_LIMIT;
        break;
    }
    case TAG_LIBRARY_FRAMES:
        options->shows_library_frames = true;
        break;
    case TAG_ARGUMENTS:
        free((void *)options->arguments);
        options->arguments = read_arguments(reader);
        break;
    case TAG_CYCLE:
        schedule->cycle_start = read_step(reader);
        schedule->cycle_end = read_step(reader);
        break;
    case TAG_REORDERING: {
        Reordering reordering = {.kind =
                                     (ReorderingKind)read_number(reader, REORDER_KIND_COUNT - 1)};
        reordering.at = read_step(reader);
        reordering.write = read_step(reader);
        MALLOC_VECTOR_PUSH(schedule->reorderings, reordering);
    }
    }
}

const char *token_read(const char *token, const Module *module, Schedule *schedule,
                       TokenOptions *options)
{
    static const char damaged[] = "it is not one that 'syncvm explore' printed, or part is missing";
    *options = (TokenOptions){0};
    size_t length = strlen(token);
    if (length <= PROGRAM_DIGITS + CHECK_DIGITS || token[PROGRAM_DIGITS] != '-')
        return damaged;
    const char *end = token + length - CHECK_DIGITS;
    char hash[PROGRAM_DIGITS];
    write_digits(hash, mix_text(0, token, length - CHECK_DIGITS), CHECK_DIGITS);
    if (memcmp(hash, end, CHECK_DIGITS) != 0)
        return damaged;
    write_digits(hash, hash_program(module), PROGRAM_DIGITS);
    if (memcmp(hash, token, PROGRAM_DIGITS) != 0)
        return "it is for another program, or for another version of syncvm";

    Reader reader = {token + PROGRAM_DIGITS + 1, .end = end};
    while (reader.at < end && !reader.is_damaged && !reader.lacks_memory) {
        StepId turn = read_step(&reader);
        if (turn.thread == 0 && turn.step == 1)
            read_tagged(&reader, schedule, options);
        else
            MALLOC_VECTOR_PUSH(schedule->turns, (Turn){turn.thread, .until = turn.step - 1});
    }
    if (reader.is_damaged || (options->model == MEMORY_SC && schedule->reorderings.count > 0))
        return damaged;
    bool lacks_memory =
        reader.lacks_memory || schedule->turns.failed || schedule->reorderings.failed;
    return lacks_memory ? "there is no memory for it" : NULL;
}
