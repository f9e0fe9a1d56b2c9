/* modifier.c: parsing the modifiers that a declaration starts with. */
#include "bytecode/csharp/parse/parser.h"

/* Returns 0 for a word that has no Modifiers bit. A `file` type is read as an internal one. */
static uint32_t modifier_bit(const CsToken *token)
{
    uint64_t code = token->code ? token->code : token_code(token->text); /* It may be a name. */
#define AS_TEST(id, word) code == token_code(word) ? IS_##id:
    return MODIFIERS(AS_TEST) code == token_code("file") ? IS_INTERNAL : 0;
}

static bool sees_declaration_keyword(const Parser *p, uint32_t ahead)
{
    return parser_peek(p, ahead)->kind == CS_TOKEN_KEYWORD &&
           !parser_sees_any(p, ahead, "is", "as", "switch", "in");
}

bool parser_sees_modifier(Parser *p, uint32_t ahead)
{
    if (parser_sees_any(p, ahead, "public", "internal", "static")) /* The usual ones. */
        return true;
    if (parser_sees(p, ahead, "unsafe"))
        return !parser_sees(p, ahead + 1, "{");
    if (parser_sees(p, ahead, "ref"))
        return parser_sees(p, ahead + 1, "struct") ||
               (parser_sees_name(p, ahead + 1, "partial") && parser_sees(p, ahead + 2, "struct"));
    if (!parser_sees_word(p, ahead, " partial required file async "))
        return parser_peek(p, ahead)->kind == CS_TOKEN_KEYWORD &&
               modifier_bit(parser_peek(p, ahead));
    /* In `file f;` the word is a type. As a modifier, it has a whole declaration after it. */
    if (sees_declaration_keyword(p, ahead + 1))
        return !parser_sees_any(p, ahead + 1, "this", "operator");
    if (p->owner && p->owner->name == parser_peek(p, ahead + 1)->text &&
        parser_sees(p, ahead + 2, "("))
        return true;
    uint32_t after = parser_skip_type(p, ahead + 1);
    return after && (parser_sees_any_name(p, after) || sees_declaration_keyword(p, after));
}

bool parser_sees_local_modifier(Parser *p, uint32_t ahead)
{
    return (parser_sees_any(p, ahead, "static", "const", "unsafe", "extern") ||
            parser_sees_name(p, ahead, "async")) &&
           parser_sees_modifier(p, ahead);
}

void parse_modifier(Parser *p, Prefix *prefix)
{
    uint32_t bit = modifier_bit(parser_peek(p, 0));
    if (prefix->modifiers & bit)
        parser_fail(p, "'%s' is written twice", parser_peek(p, 0)->text);
    prefix->modifiers |= bit;
    if (parser_is_at(p, "unsafe")) {
        parser_refuse_token(p, REFUSE_UNSAFE);
    } else if (parser_is_at(p, "ref")) {
        parser_refuse_token(p, REFUSE_REF_STRUCT);
    } else if (bit == IS_EXTERN && p->mode != PARSE_LIBRARY) {
        parser_refuse_token(p, REFUSE_EXTERN);
        p->lacks_declarations = true; /* It has no body. */
    } else {
        parser_advance(p);
    }
}

Prefix parse_prefix(Parser *p)
{
    Prefix prefix = {.attributes = parse_attributes(p)};
    while (parser_sees_modifier(p, 0))
        parse_modifier(p, &prefix);
    return prefix;
}

void parser_skip_scoped(Parser *p)
{
    if (parser_sees_name(p, 0, "scoped") &&
        (parser_sees_any(p, 1, "ref", "out", "in") || parser_skip_typed_name(p, 1)))
        parser_advance(p);
}
