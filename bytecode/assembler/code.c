/* code.c: the assembler's third pass, which turns the lines of one method into instructions.
 *
 * A label or a local may be used before the line that declares it, so those names are looked up
 * only when the method's .end is reached.
 */
#include <stdio.h>
#include <string.h>

#include "bytecode/assembler/parts.h"

typedef struct {
    const char *name;
    Place place;
    uint32_t target;
} Label;

/* An operand that is still only a name. finish_method looks it up. */
typedef struct {
    uint32_t instruction;
    Name name;           /* A label or a local; empty for the hidden local of a .lock. */
    uint32_t lock_depth; /* For a .lock's local: how many other .locks are open. */
} PendingOperand;

typedef struct {
    Assembler *a;
    Method *method;
    VECTOR(Instruction) code;
    VECTOR(PendingOperand) pending_operands;
    VECTOR(Label *) labels;
    Map labels_by_name;
    VECTOR(bool) open_is_lock; /* One for each open .try or .lock. */
    uint32_t lock_depth;
    VECTOR(const Variable *) lock_locals; /* By depth. */
    uint32_t next_lock_number;
} Body;

static Instruction *emit(Body *body, Opcode opcode, Place place)
{
    VECTOR_PUSH(body->a->scratch, body->code, (Instruction){.opcode = opcode, .place = place});
    return &VECTOR_LAST(body->code);
}

/* Notes that the last instruction's operand is this name. */
static void refer_to(Body *body, Name name)
{
    VECTOR_PUSH(body->a->scratch, body->pending_operands,
                (PendingOperand){body->code.count - 1, name, body->lock_depth});
}

static Label *find_label(const Body *body, Span name)
{
    return map_get(&body->labels_by_name, body, name.start, name.length);
}

static bool define_label(Body *body, Name name)
{
    Assembler *a = body->a;
    const Label *earlier = find_label(body, name.text);
    if (earlier)
        return FAIL(a->error, name.place, "duplicate label '%.*s': it is already on line %u",
                    SPAN_ARGS(name.text), earlier->place.line);
    if (!module_check_name(name, "label", a->error))
        return false;
    Label *label = ARENA_NEW(a->scratch, Label);
    *label = (Label){arena_copy(a->scratch, name.text.start, name.text.length), name.place,
                     body->code.count};
    VECTOR_PUSH(a->scratch, body->labels, label);
    map_put(&body->labels_by_name, a->scratch, body, label->name, name.text.length, label);
    return true;
}

/* Operands */

static const char *const operand_wanted[] = {
    [OPERAND_LITERAL] = "a literal",
    [OPERAND_TEXT] = "a string",
    [OPERAND_MESSAGE] = "a string or nothing",
    [OPERAND_LOCAL] = "the name of a local",
    [OPERAND_STATIC] = "the name of a static",
    [OPERAND_FIELD] = "Class.field",
    [OPERAND_TYPE] = "a type",
    [OPERAND_METHOD] = "the name of a method",
    [OPERAND_LABEL] = "a label",
};

static bool may_start_operand(OperandKind operand, Token token)
{
    switch (operand) {
    case OPERAND_LITERAL:
        return token.kind != TOKEN_END_OF_LINE && token.kind != TOKEN_MARK;
    case OPERAND_TEXT:
    case OPERAND_MESSAGE:
        return token.kind == TOKEN_STRING;
    case OPERAND_FIELD:
        return token.kind == TOKEN_WORD && memchr(token.text.start, '.', token.text.length);
    default:
        return token.kind == TOKEN_WORD;
    }
}

static bool find_field(Assembler *a, Name name, Instruction *instruction)
{
    const char *dot = name.text.start + name.text.length - 1;
    while (*dot != '.') /* The last one: the class's name may have dots of its own. */
        dot--;
    Name class = {{name.text.start, (size_t)(dot - name.text.start)}, name.place};
    Name field = {{dot + 1, name.text.length - class.text.length - 1}, name.place};
    instruction->type = module_find_type(a->module, class, a->error);
    if (instruction->type)
        instruction->variable = module_find_field(a->module, instruction->type, field, a->error);
    return instruction->variable != NULL;
}

/* An operand that is a single token. */
static bool take_operand(Body *body, OperandKind operand, Token token, Instruction *instruction)
{
    Assembler *a = body->a;
    Name name = {token.text, token.place};
    switch (operand) {
    case OPERAND_LOCAL:
    case OPERAND_LABEL:
        refer_to(body, name);
        return true;
    case OPERAND_STATIC:
        return (instruction->variable = module_find_static(a->module, name, a->error)) != NULL;
    case OPERAND_METHOD:
        return (instruction->method = module_find_method(a->module, name, a->error)) != NULL;
    case OPERAND_FIELD:
        return find_field(a, name, instruction);
    default:
        return assemble_literal(a, token, instruction);
    }
}

static bool assemble_instruction(Body *body, Opcode opcode)
{
    Assembler *a = body->a;
    Instruction *instruction = emit(body, opcode, a->lexer.token.place);
    const OpcodeInfo *info = &opcode_info[opcode];
    if (!lexer_advance(&a->lexer))
        return false;

    Token token = a->lexer.token;
    if (info->operand == OPERAND_NONE && token.kind != TOKEN_END_OF_LINE)
        return FAIL(a->error, token.place, "'%s' takes no operand, but '%.*s' follows it",
                    info->mnemonic, SPAN_ARGS(token.text));
    if (info->operand == OPERAND_NONE ||
        (info->operand == OPERAND_MESSAGE && token.kind == TOKEN_END_OF_LINE))
        return true;
    if (!may_start_operand(info->operand, token)) {
        char wanted[64];
        snprintf(wanted, sizeof wanted, "%s after '%s'", operand_wanted[info->operand],
                 info->mnemonic);
        return lexer_expected(&a->lexer, wanted);
    }
    if (info->operand == OPERAND_TYPE)
        return assemble_type(a, &instruction->type);
    return take_operand(body, info->operand, token, instruction) && lexer_advance(&a->lexer);
}

/* .lock is C#'s lock statement. It becomes a monenter, and a .try whose .finally has the monexit.
 * The object is kept in a hidden local, so that the same one is unlocked whatever the code does. */

static void emit_for_lock(Body *body, const Opcode opcodes[4])
{
    Place place = body->a->lexer.token.place;
    for (int i = 0; i < 4; i++) {
        emit(body, opcodes[i], place)->from_lock = true;
        if (opcode_info[opcodes[i]].operand == OPERAND_LOCAL)
            refer_to(body, (Name){.place = place});
    }
}

static void open_lock(Body *body)
{
    emit_for_lock(body, (Opcode[]){OP_DUP, OP_MONENTER, OP_STLOC, OP_TRY});
    body->lock_depth++;
}

static void close_lock(Body *body)
{
    body->lock_depth--;
    emit_for_lock(body, (Opcode[]){OP_FINALLY, OP_LDLOC, OP_MONEXIT, OP_END_TRY});
}

/* The hidden local for a .lock at this depth. All the .locks at one depth share it. */
static const Variable *lock_local(Body *body, const PendingOperand *pending)
{
    Assembler *a = body->a;
    if (pending->lock_depth == body->lock_locals.count) {
        char text[32];
        Name name = {.place = pending->name.place};
        do {
            snprintf(text, sizeof text, "$lock%u", body->next_lock_number++);
            name.text = span_of(text);
        } while (module_find_local(a->module, body->method, name, NULL));
        Variable *local = module_add_local(a->module, body->method, name,
                                           module_builtin(a->module, TYPE_OBJECT), a->error);
        if (local)
            local->flags = VARIABLE_GENERATED | VARIABLE_LOCK_OBJECT;
        VECTOR_PUSH(a->scratch, body->lock_locals, local);
    }
    return body->lock_locals.items[pending->lock_depth];
}

/* Lines */

static bool assemble_line(Body *body)
{
    Assembler *a = body->a;
    Token token = a->lexer.token;
    if (token.kind == TOKEN_END_OF_LINE)
        return true;
    if (assembler_is_at(a, ".local"))
        return lexer_advance(&a->lexer) && assemble_local(a, body->method);
    if (assembler_is_at(a, ".lock")) {
        VECTOR_PUSH(a->scratch, body->open_is_lock, true);
        open_lock(body);
        return lexer_advance(&a->lexer);
    }

    Opcode opcode = token.kind == TOKEN_WORD ? opcode_named(token.text) : OPCODE_COUNT;
    if (opcode == OPCODE_COUNT)
        return assembler_refuse_word(a);
    bool in_lock = body->open_is_lock.count > 0 && VECTOR_LAST(body->open_is_lock);
    if (opcode == OP_TRY)
        VECTOR_PUSH(a->scratch, body->open_is_lock, false);
    if (opcode == OP_END_TRY)
        body->open_is_lock.count--;
    if (!in_lock || !opcode_ends_part(opcode))
        return assemble_instruction(body, opcode);
    if (opcode != OP_END_TRY)
        return FAIL(a->error, token.place, "'%s' belongs to a '.try', and this is a '.lock'",
                    opcode_info[opcode].mnemonic);
    close_lock(body);
    return lexer_advance(&a->lexer);
}

static bool resolve_label(const Body *body, Name name, Instruction *instruction)
{
    const Label *label = find_label(body, name.text);
    if (label) {
        instruction->target = label->target;
        return true;
    }
    diagnostic_set(body->a->error, name.place, "unknown label '%.*s'", SPAN_ARGS(name.text));
    Suggestion suggestion = {.wanted = name.text};
    for (uint32_t i = 0; i < body->labels.count; i++)
        suggestion_consider(&suggestion, body->labels.items[i]->name);
    suggestion_offer(&suggestion, body->a->error);
    return false;
}

static bool resolve(Body *body, const PendingOperand *pending)
{
    Instruction *instruction = &body->code.items[pending->instruction];
    if (opcode_info[instruction->opcode].operand == OPERAND_LABEL)
        return resolve_label(body, pending->name, instruction);
    if (instruction->from_lock)
        return true;
    instruction->variable =
        module_find_local(body->a->module, body->method, pending->name, body->a->error);
    return instruction->variable != NULL;
}

static bool finish_method(Body *body)
{
    for (uint32_t i = 0; i < body->pending_operands.count; i++)
        if (!resolve(body, &body->pending_operands.items[i]) && !assembler_recover(body->a))
            return false;
    /* The hidden locals come last, so that the script cannot name them. */
    for (uint32_t i = 0; i < body->pending_operands.count; i++) {
        const PendingOperand *pending = &body->pending_operands.items[i];
        Instruction *instruction = &body->code.items[pending->instruction];
        if (instruction->from_lock && !(instruction->variable = lock_local(body, pending)))
            return false;
    }
    body->method->length = body->code.count;
    body->method->code = arena_copy(&body->a->module->arena, body->code.items,
                                    body->code.count * sizeof(Instruction));
    return true;
}

bool assemble_code(Assembler *a, Method *method)
{
    Body body = {.a = a, .method = method};
    for (;;) { /* The first pass has made sure that an .end comes. */
        Name label;
        bool has_start = assemble_start_of_line(a, &label);
        if ((!has_start && !assembler_recover(a)) ||
            (label.text.length > 0 && !define_label(&body, label) && !assembler_recover(a)))
            return false;
        if (has_start && assembler_is_at(a, ".end") && body.open_is_lock.count == 0)
            break;
        if (has_start && !(assemble_line(&body) && assemble_end_of_line(a)) &&
            !assembler_recover(a))
            return false;
    }
    emit(&body, OP_RET, a->lexer.token.place);
    return lexer_advance(&a->lexer) && assemble_end_of_line(a) && finish_method(&body);
}

bool assemble_single_line(Assembler *a, Method *method)
{
    Body body = {.a = a, .method = method};
    if (!assemble_line(&body) || !assemble_end_of_line(a))
        return false;
    emit(&body, OP_RET, a->lexer.token.place);
    return finish_method(&body);
}
