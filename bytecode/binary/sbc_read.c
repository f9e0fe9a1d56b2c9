/* sbc_read.c: reading a .sbc file into a module. The file may be damaged or forged, so every count
 * and index is checked. Each get_ function mirrors a put_ function of vm/tools/write/sbc_write.c.
 *
 * Once a read has failed, every later one gives 0 or NULL and the first error is kept. So the code
 * reads on in a straight line, and checks only before it uses what it has read.
 */
#include <string.h>

#include "bytecode/binary/sbc.h"
#include "bytecode/support/unicode.h"

typedef struct {
    Module *module;
    Arena *scratch;
    Diagnostic *error;
    Span file;
    size_t at;
    uint32_t version;
    bool failed;
    const Literal **literals;
    uint32_t literal_count;
} Reader;

static Place place_of_byte(size_t offset)
{
    return (Place){1, .column = (uint32_t)offset + 1};
}

/* Records the failure of a function that has filled in the error, and adds the position in the file
 * to it. Returns whether all is still well. */
static bool check(Reader *r, bool succeeded)
{
    if (!succeeded && !r->failed) {
        Diagnostic cause = *r->error;
        diagnostic_set(r->error, place_of_byte(r->at), "malformed module, before byte %zu: %s",
                       r->at, cause.message);
        r->failed = true;
    }
    return !r->failed;
}

static bool require(Reader *r, bool condition, const char *problem)
{
    return !r->failed && check(r, condition || FAIL(r->error, PLACE_NONE, "%s", problem));
}

/* An unsigned LEB128 number: seven bits in each byte, lowest first. */
static uint64_t get_number(Reader *r)
{
    uint64_t number = 0;
    for (int shift = 0; require(r, r->at < r->file.length, "it ends too soon") &&
                        require(r, shift < 64, "a number is too long");
         shift += 7) {
        uint8_t byte = (uint8_t)r->file.start[r->at++];
        number |= (uint64_t)(byte & 0x7f) << shift;
        if (byte < 0x80)
            return number;
    }
    return 0;
}

/* A zigzag-encoded number: 0, 1, 2, 3 stand for 0, -1, 1, -2. */
static int64_t get_signed(Reader *r)
{
    uint64_t number = get_number(r);
    return (int64_t)((number >> 1) ^ (0 - (number & 1)));
}

static uint32_t get_below(Reader *r, uint64_t limit, const char *problem)
{
    uint64_t number = get_number(r);
    return require(r, number < limit, problem) ? (uint32_t)number : 0;
}

/* Reads how many things follow. Each takes at least a byte, so a count that is larger than the rest
 * of the file is refused before any memory is allocated for it. */
static uint32_t get_count(Reader *r)
{
    uint64_t count = get_number(r);
    return require(r, count <= r->file.length - r->at, "a count is too large") ? (uint32_t)count
                                                                               : 0;
}

static bool get_bool(Reader *r)
{
    return get_below(r, 2, "a flag is neither 0 nor 1");
}

/* `all` has every bit that may be set. Format 1 has no flags; see format_1.c. */
static uint32_t get_flags(Reader *r, uint32_t all)
{
    return r->version == 1 ? 0 : get_below(r, all + 1, "a flag is unknown");
}

static uint32_t get_line_or_column(Reader *r)
{
    return get_below(r, INT32_MAX, "a line or column is out of range");
}

static Name get_text(Reader *r)
{
    uint32_t length = get_count(r);
    r->at += length;
    return (Name){.text = {r->file.start + r->at - length, length}};
}

/* For a text that ends up in reports, such as a file's name. Control characters in it are replaced
 * before they can reach a terminal. */
static const char *get_shown_text(Reader *r)
{
    Span text = get_text(r).text;
    char *copy = arena_copy(&r->module->arena, text.start, text.length);
    for (const char *at = copy; at < copy + text.length;) {
        size_t start = (size_t)(at - copy);
        if (unicode_is_hidden(utf8_next(&at, copy + text.length)))
            memset(copy + start, '?', (size_t)(at - copy) - start);
    }
    return copy;
}

static Name get_name(Reader *r)
{
    Name name = get_text(r);
    name.place.line = get_line_or_column(r);
    name.place.column = get_line_or_column(r);
    return name;
}

static const Type *get_type(Reader *r)
{
    Name name = get_text(r);
    uint64_t shape = get_number(r); /* Twice the number of "[]", plus 1 for a ref. */
    if (r->failed)
        return NULL;
    const Type *type = module_find_type(r->module, name, r->error);
    for (uint64_t rank = shape / 2; type && rank > 0; rank--)
        type = module_array_of(r->module, type, PLACE_NONE, r->error);
    if (type && shape % 2)
        type = module_ref_to(r->module, type, PLACE_NONE, r->error);
    return check(r, type != NULL) ? type : NULL;
}

static Display get_display(Reader *r)
{
    return r->version == 1 ? DISPLAY_PLAIN : get_below(r, DISPLAY_COUNT, "a display is unknown");
}

static void get_named_numbers(Reader *r, NamedNumbers *list)
{
    Arena *arena = &r->module->arena;
    for (uint32_t left = r->version == 1 ? 0 : get_count(r); left > 0; left--) {
        Name name = get_text(r);
        int64_t number = get_signed(r);
        if (r->failed || !check(r, module_check_name(name, "member", r->error)))
            return;
        VECTOR_PUSH(arena, *list,
                    (NamedNumber){arena_copy(arena, name.text.start, name.text.length), number});
    }
}

/* Reads the fields of `class`, or the locals of `method`. If both are NULL, reads the statics. */
static void get_variables(Reader *r, Type *class, Method *method)
{
    for (uint32_t left = get_count(r); left > 0; left--) {
        Name name = get_name(r);
        const Type *type = get_type(r);
        if (r->failed)
            return;
        Variable *variable = class    ? module_add_field(r->module, class, name, type, r->error)
                             : method ? module_add_local(r->module, method, name, type, r->error)
                                      : module_add_static(r->module, name, type, r->error);
        if (!check(r, variable != NULL))
            return;
        variable->is_volatile = !method && get_bool(r);
        variable->flags = get_flags(r, VARIABLE_ALL_FLAGS);
        get_named_numbers(r, &variable->tuple_names);
    }
}

static void get_full_name(Reader *r, Type *type)
{
    Name name = get_text(r);
    check(r, name.text.length == 0 || module_set_full_name(r->module, type, name, r->error));
}

static void get_aliases(Reader *r)
{
    for (uint32_t left = get_count(r); left > 0; left--) {
        Name name = get_name(r);
        const Type *underlying = get_type(r);
        Type *alias = r->failed ? NULL : module_add_alias(r->module, name, underlying, r->error);
        if (!check(r, alias != NULL))
            return;
        get_full_name(r, alias);
        alias->display = get_display(r);
        get_named_numbers(r, &alias->members);
    }
}

static void get_classes(Reader *r)
{
    uint32_t count = get_count(r);
    uint32_t first = r->module->types.count;
    for (uint32_t i = 0; i < count && !r->failed; i++) {
        Name name = get_name(r);
        check(r, r->failed || module_add_class(r->module, name, r->error));
    }
    for (uint32_t i = 0; i < count && !r->failed; i++) {
        Type *class = r->module->types.items[first + i];
        const Type *base = get_type(r);
        check(r, r->failed || module_set_base(class, base, PLACE_NONE, r->error));
        get_full_name(r, class);
        get_variables(r, class, NULL);
        uint32_t flags = get_flags(r, SBC_ALL_CLASS_FLAGS);
        class->is_cell = flags & SBC_CELL;
        class->is_interface = flags & SBC_INTERFACE;
        class->is_struct = flags & SBC_STRUCT;
        class->display = get_display(r);
        class->noun = flags & SBC_DESCRIBED ? get_shown_text(r) : NULL;
        class->state = flags & SBC_DESCRIBED ? get_shown_text(r) : NULL;
        require(r, !class->is_cell || class->fields.count == 1, "a cell must have one field");
    }
    check(r, r->failed || module_check_bases(r->module, r->error));
}

static void get_literals(Reader *r)
{
    r->literal_count = get_count(r);
    r->literals = ARENA_ARRAY(r->scratch, const Literal *, r->literal_count);
    for (uint32_t i = 0; i < r->literal_count && !r->failed; i++) {
        uint32_t length = get_count(r);
        uint16_t *units = ARENA_ARRAY(r->scratch, uint16_t, length);
        for (uint32_t unit = 0; unit < length; unit++)
            units[unit] = (uint16_t)get_below(r, UINT16_MAX + 1, "a character is out of range");
        r->literals[i] = module_literal(r->module, units, length);
    }
}

static void get_literal(Reader *r, Instruction *instruction)
{
    uint32_t index = get_below(r, r->literal_count, "there is no such string");
    instruction->type = module_builtin(r->module, TYPE_STRING);
    instruction->literal = r->failed ? NULL : r->literals[index];
}

static const Variable *get_variable(Reader *r, const Variables *list, uint32_t first)
{
    uint32_t index = first + get_below(r, list->count - first, "there is no such variable");
    return r->failed ? NULL : list->items[index];
}

static const Method *get_method(Reader *r)
{
    uint32_t first = r->module->file_start.methods;
    uint32_t index = get_below(r, r->module->methods.count - first, "there is no such method");
    return r->failed ? NULL : r->module->methods.items[first + index];
}

static void get_field(Reader *r, Instruction *instruction)
{
    instruction->type = get_type(r);
    Name name = get_text(r);
    if (!r->failed)
        instruction->variable = module_find_field(r->module, instruction->type, name, r->error);
    check(r, instruction->variable != NULL);
}

static void get_instruction(Reader *r, const Method *method, Instruction *instruction)
{
    const Module *module = r->module;
    instruction->opcode = get_below(r, OPCODE_COUNT, "there is no such opcode");
    switch (opcode_info[instruction->opcode].operand) {
    case OPERAND_NONE:
        break;
    case OPERAND_LITERAL:
        instruction->type = module_builtin(module, get_below(r, TYPE_STRING + 1, "a bad literal"));
        if (instruction->type->kind == TYPE_STRING)
            get_literal(r, instruction);
        else
            instruction->integer = get_signed(r); /* For a double, these are its bits. */
        break;
    case OPERAND_MESSAGE:
        if (get_bool(r))
            get_literal(r, instruction);
        break;
    case OPERAND_TEXT:
        get_literal(r, instruction);
        break;
    case OPERAND_LOCAL:
        instruction->variable = get_variable(r, &method->locals, 0);
        break;
    case OPERAND_STATIC:
        instruction->variable = get_variable(r, &module->statics, r->module->file_start.statics);
        break;
    case OPERAND_FIELD:
        get_field(r, instruction);
        break;
    case OPERAND_TYPE:
        instruction->type = get_type(r);
        break;
    case OPERAND_METHOD:
        instruction->method = get_method(r);
        break;
    case OPERAND_LABEL:
        instruction->target = get_below(r, method->length, "a jump leaves its method");
        break;
    }
}

static void get_code(Reader *r, Method *method)
{
    method->length = get_count(r);
    method->code = ARENA_ARRAY(&r->module->arena, Instruction, method->length);
    for (uint32_t i = 0; i < method->length && !r->failed; i++)
        get_instruction(r, method, &method->code[i]);
    uint32_t line = method->place.line;
    for (uint32_t i = 0; i < method->length && !r->failed; i++) {
        line += (uint32_t)get_signed(r);
        method->code[i].place = (Place){line, .column = get_line_or_column(r)};
    }
}

/* The number is 0 for none, or else 1 more than the index of the method that is overridden. */
static void get_overridden(Reader *r, Method *method)
{
    Module *module = r->module;
    uint32_t first = module->file_start.methods;
    uint32_t number = get_below(r, module->methods.count - first + 1, "there is no such method");
    const Method *root = number ? module->methods.items[first + number - 1] : NULL;
    if (root && require(r, !method->root && root != method, "a virtual method overrides"))
        check(r, module_set_root(module, method, root, r->error));
}

static void get_methods(Reader *r)
{
    for (uint32_t left = get_count(r); left > 0; left--) {
        Name name = get_name(r);
        const Type *result = get_type(r);
        Method *method = r->failed ? NULL : module_add_method(r->module, name, result, r->error);
        if (!check(r, method != NULL))
            return;
        get_variables(r, NULL, method);
        method->parameter_count = get_below(r, method->locals.count + 1, "too many parameters");
        const char *file = get_shown_text(r);
        method->file = *file ? file : method->file;
        if (get_bool(r))
            check(r, module_set_root(r->module, method, method, r->error));
        method->flags = get_flags(r, METHOD_ALL_FLAGS);
    }
    for (uint32_t i = r->module->file_start.methods; i < r->module->methods.count && !r->failed;
         i++) {
        get_overridden(r, r->module->methods.items[i]);
        get_code(r, r->module->methods.items[i]);
    }
}

static void get_interfaces(Reader *r)
{
    for (uint32_t left = get_count(r); left > 0 && !r->failed; left--) {
        const Type *type = get_type(r);
        const Type *interface = get_type(r);
        check(r,
              r->failed || module_add_interface(r->module, type, interface, PLACE_NONE, r->error));
    }
    for (uint32_t left = get_count(r); left > 0 && !r->failed; left--) {
        const Type *type = get_type(r);
        const Method *wanted = get_method(r);
        const Method *method = get_method(r);
        check(r,
              r->failed || module_implement(r->module, type, wanted, method, PLACE_NONE, r->error));
    }
}

static uint32_t load_word(Span file, size_t offset)
{
    uint32_t word = 0;
    for (size_t i = 0; i < 4; i++)
        word |= (uint32_t)(uint8_t)file.start[offset + i] << (8 * i);
    return word;
}

/* A bit at a time. The constant is the polynomial of CRC-32. */
uint32_t sbc_checksum(Span body)
{
    uint32_t crc = UINT32_MAX;
    for (size_t i = 0; i < body.length; i++) {
        crc ^= (uint8_t)body.start[i];
        for (int bit = 0; bit < 8; bit++)
            crc = (crc >> 1) ^ (crc & 1 ? 0xedb88320u : 0);
    }
    return ~crc;
}

bool sbc_has_magic(Span file)
{
    return file.length >= SBC_VERSION_AT && memcmp(file.start, SBC_MAGIC, SBC_VERSION_AT) == 0;
}

static bool check_header(Span file, Diagnostic *error)
{
    if (!sbc_has_magic(file))
        return FAIL(error, PLACE_START, "not a syncvm module: it lacks the magic number");
    if (file.length < SBC_BODY_AT)
        return FAIL(error, place_of_byte(file.length), "the module is truncated in its header");
    uint32_t version = load_word(file, SBC_VERSION_AT);
    if (version < 1 || version > SBC_VERSION)
        return FAIL(error, place_of_byte(SBC_VERSION_AT),
                    "the module has format version %u, but this syncvm reads versions 1 to %u%s",
                    version, SBC_VERSION, version > SBC_VERSION ? "; it needs a newer syncvm" : "");
    Span body = {file.start + SBC_BODY_AT, file.length - SBC_BODY_AT};
    uint32_t length = load_word(file, SBC_LENGTH_AT);
    if (body.length != length)
        return FAIL(error, place_of_byte(SBC_LENGTH_AT),
                    "the module is %s: its body has %zu bytes, but should have %u",
                    body.length < length ? "truncated" : "damaged", body.length, length);
    if (sbc_checksum(body) != load_word(file, SBC_CHECKSUM_AT))
        return FAIL(error, place_of_byte(SBC_CHECKSUM_AT),
                    "the module is damaged: its checksum does not match");
    return true;
}

bool sbc_read(Module *module, Span file, Arena *scratch, Diagnostic *error)
{
    if (!check_header(file, error))
        return false;
    Reader r = {.module = module,
                .scratch = scratch,
                .error = error,
                .file = file,
                .at = SBC_BODY_AT,
                .version = load_word(file, SBC_VERSION_AT)};
    /* This also sets `file_start`, from which the file's indices count. */
    module_set_file(module, get_shown_text(&r));
    if (r.version > 1)
        get_aliases(&r);
    get_classes(&r);
    get_variables(&r, NULL, NULL);
    get_literals(&r);
    get_methods(&r);
    if (r.version > 1)
        get_interfaces(&r);
    if (!require(&r, r.at == file.length, "bytes are left over"))
        return false;
    if (r.version == 1)
        format_1_infer_flags(module);
    return true;
}
