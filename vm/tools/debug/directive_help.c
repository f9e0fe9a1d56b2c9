/* directive_help.c: the table of directives for `help`. */
#include "vm/tools/debug/directive_help.h"

/* clang-format off */
const DirectiveHelp directive_help[] = {
    {".class", " Name [: Base, Interface, ...] [\"Full.Name\"]",
     "Declare a class, up to its .end.",
     "  It has only .field lines. Its base is object, if none is given.\n"
     "  newobj makes an instance, with every field zero or null.\n"},
    {".field", " [volatile] TYPE name",
     "Declare a field, in a .class or a .struct.",
     "  ldfld Class.name reads it, and stfld Class.name writes it.\n"},
    {".struct", " Name [: Interface, ...] [\"Full.Name\"]",
     "Declare a class that stands for a C# struct, up to its .end.",
     "  Its arrays are not covariant, and the tools show its objects in place.\n"},
    {".interface", " Name [: Base, Interface, ...] [\"Full.Name\"]",
     "Declare an interface. Its .end comes next.",
     "  Its methods are the virtual ones that have it as their first parameter.\n"},
    {".implement", " TYPE : INTERFACE",
     "Give any type an interface, or one method of it.",
     "  For a method: .implement TYPE : INTERFACE_METHOD with METHOD\n"},
    {".alias", " Name : TYPE [\"Full.Name\"]",
     "Give a value type another name, as an enum does for int.",
     "  On the stack it is that type, but Name[] is a type of its own.\n"},
    {".static", " [volatile] TYPE name",
     "Declare a variable that all threads share.",
     "  ldsfld name reads it, and stsfld name writes it. It starts as zero or null.\n"},
    {".method", " RESULT name(TYPE a, ...) [virtual | override METHOD]",
     "Declare a method, with its code up to its .end.",
     "  Its parameters are locals, and its .end acts as a ret.\n"
     "  callvirt chooses among overrides by the class of the first argument.\n"},
    {".local", " TYPE name",
     "Declare a variable of one call of a method.",
     "  ldloc name reads it, and stloc name writes it. It starts as zero or null.\n"},
    {".native", " RESULT name(TYPE a, ...)",
     "Declare a C function, for call.",
     "  A C host supplies it, or the runtime does: 'help natives' lists the runtime's.\n"},
    {".lock", "",
     "monenter now, and monexit however its .end is reached: C#'s lock.",
     "  It takes the object from the stack, and stands for this:\n"
     "      dup\n"
     "      monenter\n"
     "      stloc $lock0\n"
     "      .try\n"
     "          ...\n"
     "      .finally\n"
     "          ldloc $lock0\n"
     "          monexit\n"
     "      .end\n"},
    {".try", "",
     "Start protected code, up to its .end.",
     "  One or more .catch parts follow it, or a .finally, or both.\n"
     "  The stack must be empty here. Only leave jumps out.\n"},
    {".catch", " TYPE",
     "Handle the exceptions of a class that the .try throws.",
     "  It starts with the exception on the stack.\n"},
    {".filter", " TYPE",
     "Decide whether the next .catch is entered, as C#'s when does.",
     "  It starts with the exception on the stack, and must leave just a bool.\n"
     "  It runs before any inner .finally, so inner locks are still held.\n"},
    {".finally", "",
     "Run this however the .try is left.",
     "  Nothing may jump out of it.\n"},
    {".end", "",
     "Close a .try, a .lock, a method or a type.",
     "  That of a .lock does the monexit, and that of a method acts as a ret.\n"},
    {0},
};
/* clang-format on */

const DirectiveHelp *directive_named(Span name)
{
    for (const DirectiveHelp *at = directive_help; at->name; at++)
        if (span_spells(name, at->name))
            return at;
    return NULL;
}

void directive_describe(Buffer *out, const DirectiveHelp *directive)
{
    buffer_printf(out, "%s%s:%s%s\n%s", directive->name, directive->operands,
                  *directive->operands ? "\n  " : " ", directive->summary, directive->details);
}

void directive_list(Buffer *out)
{
    for (const DirectiveHelp *at = directive_help; at->name; at++)
        buffer_printf(out, "  %-12s %s\n", at->name, at->summary);
}
