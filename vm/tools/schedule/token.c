/* token.c: writes a schedule as a replay token, and reads one back. See Turn in run.h.
 *
 * A token is PROGRAM-TURNS followed by two check digits, and each digit is one of 32 characters.
 * PROGRAM is a hash of the code and of syncvm's version. TURNS has two numbers for each turn: the
 * thread's id, and `until` + 1, which wraps to 0 for a whole turn. A series of whole turns in
 * round-robin order is written as one turn of thread 0, whose `until` is the length of the series.
 *
 * A number is written four bits to a digit, lowest first, with 16 added to all digits but its last.
 */
#include "vm/syncvm.h"
#include "vm/tools/schedule/mix.h"
#include "vm/tools/schedule/replay.h"

#define PROGRAM_DIGITS 5
#define CHECK_DIGITS   2
#define DIGIT_BITS     5
#define MORE           16u /* Added to a digit of a number if more digits follow. */

static const char digits[] = "0123456789abcdefghjkmnpqrstvwxyz";

static uint64_t hash_text(uint64_t hash, const char *text, size_t length)
{
    for (size_t i = 0; i < length; i++)
        hash = mix(hash, (uint8_t)text[i]);
    return hash;
}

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
        return hash_text(0, name.text, strlen(name.text));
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
    uint64_t hash = hash_text(0, SYNCVM_VERSION, strlen(SYNCVM_VERSION));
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

void replay_write_token(Buffer *out, const Turns *turns, const Module *module)
{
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
    write_digits(hash, hash_text(0, buffer_text(out) + start, out->length - start), CHECK_DIGITS);
    buffer_add(out, hash, CHECK_DIGITS);
}

static bool read_number(const char **at, const char *end, uint64_t *number)
{
    *number = 0;
    for (uint64_t scale = 1; *at < end && scale; scale *= MORE) {
        const char *digit = strchr(digits, *(*at)++);
        if (!digit)
            return false;
        *number += (uint64_t)(digit - digits) % MORE * scale;
        if (digit - digits < MORE)
            return true;
    }
    return false;
}

const char *replay_read_token(Turns *turns, const char *token, const Module *module)
{
    static const char damaged[] = "it is not one that 'syncvm explore' printed, or part is missing";
    size_t length = strlen(token);
    if (length <= PROGRAM_DIGITS + CHECK_DIGITS || token[PROGRAM_DIGITS] != '-')
        return damaged;
    const char *end = token + length - CHECK_DIGITS;
    char hash[PROGRAM_DIGITS];
    write_digits(hash, hash_text(0, token, length - CHECK_DIGITS), CHECK_DIGITS);
    if (memcmp(hash, end, CHECK_DIGITS) != 0)
        return damaged;
    write_digits(hash, hash_program(module), PROGRAM_DIGITS);
    if (memcmp(hash, token, PROGRAM_DIGITS) != 0)
        return "it is for another program, or for another version of syncvm";

    for (const char *at = token + PROGRAM_DIGITS + 1; at < end;) {
        uint64_t thread;
        uint64_t until;
        if (!read_number(&at, end, &thread) || !read_number(&at, end, &until) || thread > INT32_MAX)
            return damaged;
        MALLOC_VECTOR_PUSH(*turns, (Turn){.thread = (uint32_t)thread, .until = until - 1});
    }
    return turns->failed ? "there is no memory for it" : NULL;
}
