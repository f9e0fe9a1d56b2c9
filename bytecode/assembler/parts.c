/* parts.c: reading the pieces of .sasm syntax that both declarations and code use: names, types and
 * labels. It also words the error for a directive or an instruction that is misplaced or
 * misspelt. */
#include "bytecode/assembler/parts.h"

#include "bytecode/assembler/assembler.h"

/* The directives that are not in the opcode table, and where each may stand. `help` and
 * completion know them from vm/tools/debug/directive_help.c. */
static const struct {
    const char *name, *home;
} directives[] = {
    {".class", "at the top level"},  {".static", "at the top level"},
    {".method", "at the top level"}, {".native", "at the top level"},
    {".field", "in a .class"},       {".local", "in a .method"},
    {".lock", "in a .method"},       {".interface", "at the top level"},
    {".struct", "at the top level"}, {".implement", "at the top level"},
    {".alias", "at the top level"},
};
#define DIRECTIVE_COUNT (sizeof directives / sizeof *directives)

bool assembler_recover(Assembler *a)
{
    if (!a->errors || a->error_count > ASSEMBLER_MOST_ERRORS)
        return false;
    uint32_t at = a->error_count++;
    for (; at > 0 && a->errors[at - 1].place.line > a->error->place.line; at--)
        a->errors[at] = a->errors[at - 1];
    a->errors[at] = *a->error;
    return true;
}

bool assembler_is_at_block(const Assembler *a)
{
    return assembler_is_at(a, ".class") || assembler_is_at(a, ".struct") ||
           assembler_is_at(a, ".interface") || assembler_is_at(a, ".method");
}

bool assembler_is_at_declaration(const Assembler *a)
{
    return assembler_is_at_block(a) || assembler_is_at(a, ".static") ||
           assembler_is_at(a, ".native") || assembler_is_at(a, ".alias") ||
           assembler_is_at(a, ".implement");
}

bool assemble_name(Assembler *a, const char *wanted, Name *name)
{
    *name = (Name){a->lexer.token.text, a->lexer.token.place};
    if (a->lexer.token.kind != TOKEN_WORD)
        return lexer_expected(&a->lexer, wanted);
    return lexer_advance(&a->lexer);
}

bool assemble_mark(Assembler *a, char mark, const char *wanted)
{
    return lexer_is_at_mark(&a->lexer, mark) ? lexer_advance(&a->lexer)
                                             : lexer_expected(&a->lexer, wanted);
}

bool assemble_end_of_line(Assembler *a)
{
    return a->lexer.token.kind == TOKEN_END_OF_LINE ||
           lexer_expected(&a->lexer, "the end of the line");
}

bool assemble_type(Assembler *a, const Type **type)
{
    Name name;
    if (!assemble_name(a, "a type", &name))
        return false;
    *type = module_find_type(a->module, name, a->error);
    if (!*type && assembler_recover(a)) /* So that the variable is known where it is used. */
        *type = module_builtin(a->module, TYPE_OBJECT);
    while (*type && lexer_is_at_mark(&a->lexer, '[')) {
        if (!lexer_advance(&a->lexer) || !assemble_mark(a, ']', "']'"))
            return false;
        *type = module_array_of(a->module, *type, name.place, a->error);
    }
    if (*type && lexer_is_at_mark(&a->lexer, '&'))
        return (*type = module_ref_to(a->module, *type, name.place, a->error)) != NULL &&
               lexer_advance(&a->lexer);
    return *type != NULL;
}

bool assemble_local(Assembler *a, Method *method)
{
    const Type *type;
    Name name;
    return assemble_type(a, &type) && assemble_name(a, "a name after the type", &name) &&
           module_add_local(a->module, method, name, type, a->error);
}

bool assemble_start_of_line(Assembler *a, Name *label)
{
    *label = (Name){0};
    if (!lexer_next_line(&a->lexer))
        return false;
    if (a->lexer.token.kind != TOKEN_WORD)
        return true;
    Lexer ahead = a->lexer;
    if (!lexer_advance(&ahead) || !lexer_is_at_mark(&ahead, ':') ||
        *a->lexer.token.text.start == '.')
        return true;
    *label = (Name){a->lexer.token.text, a->lexer.token.place};
    a->lexer = ahead;
    return lexer_advance(&a->lexer);
}

bool assemble_start_of_plain_line(Assembler *a)
{
    Name label;
    if (!assemble_start_of_line(a, &label))
        return false;
    return label.text.length == 0 ||
           FAIL(a->error, label.place, "label '%.*s' belongs in a .method", SPAN_ARGS(label.text));
}

bool assembler_refuse_word(const Assembler *a)
{
    Token token = a->lexer.token;
    if (token.kind != TOKEN_WORD)
        return lexer_expected(&a->lexer, "an instruction or a directive");
    Opcode opcode = opcode_named(token.text);
    if (opcode == OP_END_TRY)
        return FAIL(a->error, token.place, "this '.end' has nothing to close");

    const char *home = opcode == OPCODE_COUNT ? NULL : "in a .method";
    Suggestion suggestion = {.wanted = token.text};
    for (size_t i = 0; i < DIRECTIVE_COUNT; i++) {
        suggestion_consider(&suggestion, directives[i].name);
        if (span_spells(token.text, directives[i].name))
            home = directives[i].home;
    }
    if (home)
        return FAIL(a->error, token.place, "'%.*s' belongs %s", SPAN_ARGS(token.text), home);

    diagnostic_set(a->error, token.place, "unknown %s '%.*s'",
                   *token.text.start == '.' ? "directive" : "instruction", SPAN_ARGS(token.text));
    for (opcode = 0; opcode < OPCODE_COUNT; opcode++)
        suggestion_consider(&suggestion, opcode_info[opcode].mnemonic);
    suggestion_offer(&suggestion, a->error);
    return false;
}
