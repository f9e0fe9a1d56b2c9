/* harness.c: the rules for a file that is compiled beside a *harness*, which is a teacher's test.
 *
 * In C#, one file can change what the names in another mean. If a student's file declares a class
 * `Debug`, then the harness calls that Debug.Assert, and no assertion ever fails. So each kind of
 * declaration that can take the place of one of the library's is refused.
 */
#include "bytecode/csharp/symbols/symbol.h"

static void refuse(Compiler *c, Place place, const char *what, const char *advice)
{
    compiler_report(c, place,
                    "%s is not allowed here, as it could change what the harness does; %s", what,
                    advice);
}

/* Whether the name is that of a public type of the library, or `System`, which holds all of the
 * library's namespaces, or `var`, which is a keyword only while no type has that name. */
static bool has_meaning_already(Compiler *c, const char *name)
{
    library_declare(c, name);
    for (uint32_t i = 0; i < c->library_classes.count; i++)
        if (c->library_classes.items[i]->name == name &&
            symbol_is(c->library_classes.items[i], IS_PUBLIC))
            return true;
    return strcmp(name, "System") == 0 || strcmp(name, "var") == 0;
}

static void check_name(Compiler *c, const char *name, Place place)
{
    if (has_meaning_already(c, name))
        refuse(c, place, compiler_name(c, "declaring another '%s'", name),
               "choose a name that neither C# nor its library uses");
}

static void check_class(Compiler *c, const DeclSyntax *node)
{
    check_name(c, node->name, node->place);
    /* Top-level statements are inside that class, so its members would come before any `using`. */
    if ((node->modifiers & IS_PARTIAL) && strcmp(node->name, "Program") == 0)
        refuse(c, node->place, "'partial class Program'", "leave out 'partial'");
    for (uint32_t i = 0; i < node->class.members.count; i++) {
        const DeclSyntax *member = node->class.members.items[i];
        if (member->kind == NODE_METHOD && member->function.parameters.count > 0 &&
            (member->function.parameters.items[0].modifiers & IS_THIS))
            refuse(c, member->place, "an extension method", "make it a plain static method");
    }
}

/* NOLINTNEXTLINE(misc-no-recursion): the parser limits how deeply namespaces nest. */
void harness_check_other_file(Compiler *c, const NamespaceSyntax *space)
{
    for (const ExprSyntax *part = space->name; part; part = part->name.qualifier)
        check_name(c, syntax_word(part), part->place);
    for (uint32_t i = 0; i < space->usings.count; i++)
        if (space->usings.items[i].is_global)
            refuse(c, space->usings.items[i].place, "'global using'", "leave out 'global'");
    for (uint32_t i = 0; i < space->members.count; i++) {
        const DeclSyntax *member = space->members.items[i];
        if (member->kind == NODE_NAMESPACE)
            harness_check_other_file(c, &member->space);
        else
            check_class(c, member);
    }
}
