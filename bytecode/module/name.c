/* name.c: the characters that a name may have, and taking a qualified name apart. */
#include "bytecode/module/name.h"

#include <string.h>

#include "bytecode/support/unicode.h"

inline bool name_may_hold(uint32_t character)
{
    if (character < 0x80)
        return (character | ('a' - 'A')) - 'a' <= 'z' - 'a' || character - '0' <= 9 ||
               character == '_' || character == '$';
    /* Letters of other scripts, roughly: all but the main blocks of spaces and symbols. */
    bool is_symbol = character < 0xc0 || character == 0xd7 || character == 0xf7 ||
                     (character >= 0x2000 && character <= 0x303f) ||
                     (character >= 0xfe00 && character <= 0xffff);
    return !is_symbol && character <= UNICODE_LAST;
}

size_t name_qualified_length(Span text)
{
    const char *end = text.start + text.length;
    size_t length = 0;
    uint32_t depth = 0;
    for (const char *at = text.start; at < end;) {
        bool is_first = at == text.start;
        uint32_t c = (uint8_t)*at < 0x80 ? (uint8_t)*at++ : utf8_next(&at, end);
        if (!name_may_hold(c)) {
            bool is_in_list = depth > 0 && (c == ',' || c == '[' || c == ']' || c == '>');
            if (is_first || (c != '.' && c != '<' && !is_in_list))
                break;
            depth = depth + (c == '<') - (c == '>');
        }
        if (depth == 0)
            length = (size_t)(at - text.start);
    }
    return length;
}

Span name_as_written(const char *name)
{
    const char *mark = strrchr(name, '$');
    bool has_number = mark && mark > name && mark[1] && !mark[1 + strspn(mark + 1, "0123456789")];
    return (Span){name, has_number ? (size_t)(mark - name) : strlen(name)};
}

Span name_without_class(const char *name)
{
    const char *dot = strrchr(name, '.');
    return name_as_written(dot ? dot + 1 : name);
}
