/* file.c: parsing a file: its `using` directives, namespaces and top-level statements. */
#include "bytecode/csharp/parse/parser.h"

/* Tells a `using` directive from a `using` statement, in which a name follows the type. */
static bool is_at_using(Parser *p)
{
    uint32_t ahead = parser_sees_name(p, 0, "global");
    if (!parser_sees(p, ahead++, "using"))
        return false;
    uint32_t after = parser_skip_type(p, ahead);
    return parser_sees_any(p, ahead, "static", "unsafe") ||
           (after && !parser_sees(p, ahead, "(") && !parser_sees_any_name(p, after));
}

static UsingSyntax parse_using(Parser *p)
{
    UsingSyntax directive = {.is_global = parser_take_name(p, "global")};
    parser_advance(p);
    directive.place = parser_peek(p, 0)->place;
    directive.is_static = parser_take(p, "static");
    if (parser_is_at(p, "unsafe"))
        parser_refuse_token(p, REFUSE_UNSAFE);
    if (parser_sees(p, 1, "=")) {
        directive.alias = parser_name(p, &directive.place, "a name");
        parser_advance(p);
    }
    directive.target = parse_type(p);
    parser_expect(p, ";");
    return directive;
}

/* At the top level of a file, tells a member from a statement. A member is a type, or has a
 * modifier that no local can have. At a prompt, any modifier or attribute makes it one. */
static bool is_at_member(Parser *p)
{
    uint32_t ahead = 0;
    while (parser_sees_attributes(p, ahead) && parser_skip_brackets(p, ahead))
        ahead = parser_skip_brackets(p, ahead);
    bool has_prefix = ahead > 0 && p->mode == PARSE_LINE;
    for (; !parser_sees(p, ahead, "new") && parser_sees_modifier(p, ahead); ahead++)
        has_prefix |= p->mode == PARSE_LINE || !(parser_sees_local_modifier(p, ahead) ||
                                                 parser_sees_any(p, ahead, "readonly", "volatile"));
    return has_prefix || parser_sees_type_declaration(p, ahead);
}

/* Reads a type. At a prompt, a method or a field is allowed too, and joins the statements. */
static void parse_outer_member(Parser *p, NamespaceSyntax *space, StmtList *statements)
{
    DeclList members = {0};
    parse_member(p, &members);
    if (members.count == 0 || p->is_panicking)
        return;
    DeclSyntax *member = members.items[0];
    bool is_variables = member->kind == NODE_VARIABLES;
    if (member->kind == NODE_CLASS)
        VECTOR_PUSH(p->arena, space->members, member);
    else if (statements && p->mode == PARSE_LINE && !member->interface &&
             (member->kind == NODE_METHOD || is_variables))
        VECTOR_PUSH(p->arena, *statements, parser_declaration_statement(p, member));
    else
        parser_report(p, member->place,
                      "'%s' is declared as a member, so it must be inside a class",
                      is_variables ? member->variables.declarators.items[0]->name : member->name);
}

static void parse_extern_alias(Parser *p)
{
    parser_refuse_token(p, REFUSE_EXTERN_ALIAS);
    p->lacks_declarations = true;
    parser_advance(p);
    Place place;
    parser_name(p, &place, "a name");
    parser_expect(p, ";");
}

static void parse_namespace_body(Parser *p, NamespaceSyntax *space, StmtList *statements);

static DeclSyntax *parse_namespace(Parser *p)
{
    parser_enter(p);
    DeclSyntax *node = parser_new_declaration(p, NODE_NAMESPACE);
    parser_advance(p);
    if (!parser_sees_any_name(p, 0))
        parser_expected(p, "a name for the namespace");
    node->space.name = parse_type_name(p);
    Place opener = parser_peek(p, 0)->place;
    bool has_braces = !parser_take(p, ";");
    if (has_braces)
        parser_expect(p, "{");
    parse_namespace_body(p, &node->space, NULL);
    if (has_braces)
        parser_close_brace(p, opener);
    parser_take(p, ";");
    parser_leave(p);
    return node;
}

/* Reads one item. `statements` is for a file's top-level statements; in a namespace it is NULL. */
static void parse_in_namespace(Parser *p, NamespaceSyntax *space, StmtList *statements)
{
    bool is_file = statements != NULL;
    if (parser_is_at(p, "namespace")) {
        VECTOR_PUSH(p->arena, space->members, parse_namespace(p));
    } else if (is_at_using(p)) {
        if (space->members.count > 0 || (is_file && statements->count > 0))
            parser_fail(
                p, "a 'using' directive must come before everything else in its file or namespace");
        VECTOR_PUSH(p->arena, space->usings, parse_using(p));
    } else if (parser_is_at(p, "extern") && parser_sees_name(p, 1, "alias")) {
        parse_extern_alias(p);
    } else if (parser_is_at(p, "[") && parser_sees_word(p, 1, " assembly module ") &&
               parser_sees(p, 2, ":")) {
        parse_attribute_list(p, &(Attributes){0});
    } else if (parser_is_at(p, "}")) {
        parser_fail(p, "this '}' has nothing to close");
        p->has_given_up = true;
    } else if (is_file && !is_at_member(p)) {
        if (space->members.count > 0 && p->mode != PARSE_LINE && !p->has_recovered)
            parser_fail(p, "top-level statements must come before any class or namespace");
        Arena *outer = parser_start_body(p);
        VECTOR_PUSH(p->arena, *statements, parse_statement(p));
        p->arena = outer;
    } else {
        parse_outer_member(p, space, statements);
    }
}

/* Reads one item at the top level of a line, and records its extent. */
static void parse_item_of_line(Parser *p, NamespaceSyntax *space, StmtList *statements)
{
    uint32_t type_count = space->members.count, statement_count = statements->count;
    uint32_t using_count = space->usings.count, start = p->at, ahead = 0;
    while (parser_sees_attributes(p, ahead) && parser_skip_brackets(p, ahead))
        ahead = parser_skip_brackets(p, ahead);
    TopItem item = {.start = parser_peek(p, 0)->place,
                    .after_attributes = parser_peek(p, ahead)->place};
    parse_in_namespace(p, space, statements);
    item.type = space->members.count > type_count ? VECTOR_LAST(space->members) : NULL;
    item.statement = statements->count > statement_count ? VECTOR_LAST(*statements) : NULL;
    item.end = p->at > start ? p->tokens.items[p->at - 1].end : item.start;
    item.lacks_semicolon = p->lacks_semicolon;
    if (item.type || item.statement || space->usings.count > using_count)
        VECTOR_PUSH(p->arena, p->items, item);
}

static void parse_namespace_body(Parser *p, NamespaceSyntax *space, StmtList *statements)
{
    while (!parser_is_at_end(p) && (statements || !parser_is_at(p, "}"))) {
        uint32_t start = p->at;
        if (statements && p->mode == PARSE_LINE)
            parse_item_of_line(p, space, statements);
        else
            parse_in_namespace(p, space, statements);
        parser_recover(p, start);
    }
}

FileSyntax parse_file(Compiler *c, Span text, uint32_t index, ParseMode mode)
{
    Deferral deferral = mode == PARSE_LIBRARY ? DEFER_TYPES : DEFER_NOTHING;
    Parser p = parser_open(c, mode, text, (Place){1, 1, index}, deferral);
    p.function.can_await = true;
    FileSyntax file = {.statements = parser_new_statement(&p, NODE_BLOCK)};
    file.statements->block.end = VECTOR_LAST(p.tokens).place;
    if (!VECTOR_LAST(p.tokens).follows_error)
        parse_namespace_body(&p, &file.top, &file.statements->block.statements);
    file.items = p.items;
    file.returns_value = p.function.returns_value;
    file.awaits = p.function.has_await;
    file.unknown_attributes = p.unknown_attributes;
    file.lacks_declarations = p.lacks_declarations;
    parser_close(&p);
    return file;
}
