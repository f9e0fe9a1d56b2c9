/* outline.c: listing the members of a library type by name, without parsing them.
 *
 * A program uses few of a type's members, so each is parsed only when its name is looked up. The
 * list relies on how the library is laid out: each member starts a line, all with the same indent,
 * and a member's later lines are indented further, or start with a brace or a bracket.
 * A test checks that the whole library is laid out so, by comparing each outline with a full parse.
 */
#include "bytecode/csharp/parse/lexer.h"
#include "bytecode/csharp/parse/parser.h"

/* `at` is at the `[` of a list of attributes. Returns where the list ends. */
static const char *skip_attributes(const char *at)
{
    while (*at != ']')
        at = *at == '"' ? lexer_skip_quoted(at + 1, '"') : at + 1;
    return at + 1;
}

/* The start of a declaration, up to the end of its name. */
typedef struct {
    Span name;
    Span conversion;  /* The word `implicit` or `explicit`, if it has one. */
    const char *rest; /* The text after the name and any type parameters. */
    bool is_type, is_static, is_constant, is_override, is_finalizer;
} Head;

/* The name is the last word before the parameters, the accessors, the body or the initializer. What
 * is inside a tuple type or a list of type arguments does not count. */
static Head read_head(const char *at)
{
    Head head = {0};
    for (uint32_t depth = 0;;) {
        const char *start = at;
        while (lexer_word_bytes[(uint8_t)*at])
            at++;
        Span word = {start, (size_t)(at - start)};
        if (word.length > 0 && depth == 0) {
            head.name = word;
            if (head.is_type || span_equals(word, "operator"))
                break;
            if (span_equals(word, "implicit") || span_equals(word, "explicit"))
                head.conversion = word;
            head.is_static |= span_equals(word, "static");
            head.is_constant |= span_equals(word, "const");
            head.is_override |= span_equals(word, "override");
            head.is_type = span_equals(word, "class") || span_equals(word, "struct") ||
                           span_equals(word, "interface") || span_equals(word, "enum");
        }
        char c = *at;
        bool follows_name = c == '(' && (word.length > 0 || at[-1] == '>');
        if (depth == 0 && (follows_name || c == '{' || c == '=' || c == ';' || c == ',' ||
                           (c == '[' && span_equals(word, "this"))))
            break;
        head.is_finalizer |= c == '~';
        depth = depth + (c == '(' || c == '<') - (c == ')' || c == '>');
        at = c == '[' ? skip_attributes(at) : at + 1;
    }
    head.rest = at;
    return head;
}

/* A comma in a string does not count. */
static bool has_comma(Span code)
{
    const char *at = code.start, *end = at + code.length;
    while ((at += strcspn(at, ",\"\n")) < end && *at != ',')
        at = *at == '"' ? lexer_skip_quoted(at + 1, '"') : at + 1;
    return at < end;
}

static void classify(Compiler *c, MemberOutline *member, const char *class_name)
{
    Head head = read_head(member->text.start);
    size_t rest_length = (size_t)(member->text.start + member->text.length - head.rest);
    bool has_accessors = !head.is_type && (*head.rest == '{' || *head.rest == '[');
    bool has_body = head.is_type || *head.rest == '(' || strncmp(head.rest, "=>", 2) == 0 ||
                    span_equals(head.name, "operator");
    bool is_automatic = has_accessors && memmem(head.rest, rest_length, "get;", strlen("get;"));
    bool is_lone_constant = head.is_constant && !has_comma((Span){head.rest, rest_length});

    member->name = compiler_intern(c, head.conversion.length > 0 ? head.conversion : head.name);
    member->is_override = head.is_override;
    member->defers_body = has_body;
    member->kind = has_body || is_lone_constant || (has_accessors && !is_automatic) ? OUTLINE_NAMED
                                                                                    : OUTLINE_STATE;
    if (member->name == class_name)
        member->kind = head.is_static || head.is_finalizer ? OUTLINE_STATE : OUTLINE_CONSTRUCTOR;
    else if (span_equals(head.name, "operator"))
        member->kind = OUTLINE_OPERATOR;
}

/* `brace` starts the body, and ends its line. */
static Outline split_members(Compiler *c, const CsToken *brace)
{
    Outline members = {0};
    Place place = brace->place;
    size_t indent = 0;                /* That of the first member. */
    bool has_only_attributes = false; /* The last member has had nothing else so far. */
    for (const char *end = brace->deferred.start + 1;;) {
        const char *code = end + 1;
        size_t spaces = 0; /* Beyond the members' own indent, one more is enough to tell. */
        for (; *code == ' ' && (members.count == 0 || spaces <= indent); code++)
            spaces++;
        end = strchr(code, '\n');
        place = (Place){place.line + 1, (uint32_t)spaces + 1, place.file};
        if (*code == '\n' || (code[0] == '/' && code[1] == '/'))
            continue;
        if (members.count == 0 ? *code == '}' : spaces < indent)
            return members;
        if (members.count == 0 || (spaces == indent && !has_only_attributes && *code != '{' &&
                                   *code != '}' && *code != ']')) {
            VECTOR_PUSH(c->scratch, members, (MemberOutline){.text.start = code, .place = place});
            indent = spaces;
        }
        has_only_attributes = spaces == indent && *code == '[' && end[-1] == ']';
        VECTOR_LAST(members).text.length = (size_t)(end - VECTOR_LAST(members).text.start);
    }
}

Outline parse_outline(Compiler *c, const DeclSyntax *class)
{
    const CsToken *brace = class->class.deferred;
    if (!brace || class->class.form == FORM_ENUM || brace->deferred.start[1] != '\n')
        return (Outline){0};
    Outline members = split_members(c, brace);
    for (uint32_t i = 0; i < members.count; i++)
        classify(c, &members.items[i], class->name);
    return members;
}

DeclList parse_outlined_member(Compiler *c, const MemberOutline *member)
{
    Parser p = parser_open(c, PARSE_LIBRARY, member->text, member->place,
                           member->defers_body ? DEFER_BODY : DEFER_NOTHING);
    DeclList declarations = {0};
    while (!parser_is_at_end(&p))
        parse_member(&p, &declarations);
    parser_close(&p);
    return declarations;
}
