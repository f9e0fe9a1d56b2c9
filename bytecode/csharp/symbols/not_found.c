/* not_found.c: choosing the error message for a name that lookup.c has not found.
 *
 * The name may be part of .NET that syncvm lacks, a class whose `using` is missing, or a
 * misspelling. The message says which, and what to write instead.
 */
#include "bytecode/csharp/symbols/symbol.h"

/* Types of .NET that the library lacks, with advice. Each name in a list is between spaces. */
static const struct {
    const char *names, *instead;
} absent_types[] = {
    {" Lock ",
     "System.Threading.Lock does not use the object's header; lock on a plain 'new object()'"},
    {" Mutex SpinLock ReaderWriterLock ReaderWriterLockSlim ",
     "use 'lock', or build one on Monitor"},
    {" Semaphore ", "use SemaphoreSlim"},
    {" SpinWait ", "use Thread.SpinWait or Thread.Yield"},
    {" WaitHandle EventWaitHandle ", "use AutoResetEvent or ManualResetEvent"},
    {" Parallel ThreadPool TaskFactory Timer TaskCompletionSource ValueTask ",
     "use Task.Run or a Thread"},
    {" CancellationToken CancellationTokenSource ", "use a volatile bool"},
    {" ConcurrentQueue ConcurrentStack ConcurrentBag ConcurrentDictionary BlockingCollection ",
     "guard a plain collection with 'lock'"},
    {" HashSet SortedSet SortedDictionary SortedList LinkedList ArrayList Hashtable PriorityQueue "
     "KeyValuePair ",
     "use List, Queue, Stack or Dictionary"},
    {" StringBuilder ", "join strings with + or string.Join"},
    {" DateTime DateTimeOffset ", "use a Stopwatch"},
    {" Convert ", "use a cast, Parse or ToString"},
    {" Enumerable ", "LINQ is left out, so write a loop"},
    {" Tuple ValueTuple ", "tuples are left out, so use a class"},
    {" Byte SByte Int16 UInt16 UInt32 UInt64 Single Decimal BigInteger IntPtr nint nuint ",
     "use int, long or double"},
    {" Predicate Comparison EventHandler WaitCallback TimerCallback ", "use Action or Func"},
    {" SystemException ApplicationException ArithmeticException ObjectDisposedException IOException"
     " OperationCanceledException ThreadAbortException LockRecursionException"
     " StackOverflowException ",
     "use Exception, or a class of your own"},
    {" Array Enum Delegate Lazy ThreadLocal AsyncLocal Nullable Span Memory Guid AppDomain File"
     " Path Process Regex Trace Encoding CultureInfo ThreadState ThreadPriority ConsoleColor"
     " ConsoleKey StringComparison TaskStatus MethodImplOptions dynamic ",
     NULL},
};

static const char linq_methods[] =
    " Select SelectMany Where Sum Min Max Average Count Any All First FirstOrDefault Last"
    " ToArray Contains Reverse Concat Cast OfType ElementAt LastOrDefault Single OrderBy"
    " OrderByDescending GroupBy Distinct Skip Take Aggregate Zip ToList ToDictionary"
    " SequenceEqual AsParallel ";

static bool is_listed(Compiler *c, const char *list, const char *name)
{
    return strstr(list, compiler_name(c, " %s ", name)) != NULL;
}

/* If the name is a type of .NET's, or looks like an interface, reports that and returns true. */
static bool report_if_outside_subset(Compiler *c, const ExprSyntax *name)
{
    for (size_t i = 0; i < sizeof absent_types / sizeof *absent_types; i++) {
        const char *instead = absent_types[i].instead;
        if (is_listed(c, absent_types[i].names, name->name.text)) {
            compiler_report_as(c, ERROR_UNSUPPORTED, name->place,
                               "'%s' is not in syncvm's subset of C#%s%s", name->name.text,
                               instead ? "; " : "", instead ? instead : "");
            return true;
        }
    }
    bool is_interface = name->name.text[0] == 'I' && name->name.text[1] >= 'A' &&
                        name->name.text[1] <= 'Z' && name->name.text[2] >= 'a';
    if (is_interface)
        compiler_report_as(
            c, ERROR_UNSUPPORTED, name->place,
            "'%s' is not declared; if it is an interface, those are not in syncvm's subset of C#",
            name->name.text);
    return is_interface;
}

/* Reports the message, with "did you mean" if a similar name has been found. */
static void report(Compiler *c, ErrorKind kind, const ExprSyntax *name, const char *message,
                   const Suggestion *suggestion)
{
    bool offers = suggestion->best && strcmp(suggestion->best, name->name.text) != 0;
    compiler_report_as(c, kind, name->place, offers ? "%s; did you mean '%s'?" : "%s", message,
                       suggestion->best);
}

/* Offers the names of the type's members, and of inherited ones, to the suggestion. Returns false
 * if a base class was refused: it might have had the name, so no further error should be given. */
static bool consider_members(Compiler *c, Symbol *where, const CsType *type, Suggestion *suggestion)
{
    for (; type && type->symbol; type = cs_base(c, type)) {
        if (type->symbol->has_bad_base)
            return false;
        if (type->symbol->kind == SYMBOL_CLASS)
            declare_members(c, type->symbol);
        for (uint32_t i = 0; i < type->symbol->members.count; i++) {
            Symbol *member = type->symbol->members.items[i];
            if (!member->property && !symbol_is_initializer(member) &&
                lookup_can_access(c, where, member, NULL))
                suggestion_consider(suggestion, member->name);
        }
    }
    return true;
}

/* If the class has this very name, the lookup failed because of a missing `using` or the wrong
 * number of type arguments. Reports which, and returns true. */
static bool report_if_misused_class(Compiler *c, const Symbol *class, const ExprSyntax *name)
{
    if (class->name != name->name.text ||
        (class->imports->is_library && !symbol_is(class, IS_PUBLIC)))
        return false;
    const char *full_name = cs_spell(c, class->type, SPELL_CLR);
    bool is_same_arity = symbol_arity(class) == name->name.type_arguments.count;
    if (is_same_arity && class->parent->kind == SYMBOL_NAMESPACE && strchr(full_name, '.')) {
        Span space = span_of(full_name);
        space = span_take_until(&space, "`");
        compiler_report(c, name->place, "'%s' is not known here; add 'using %.*s;'",
                        name->name.text, (int)(space.length - strlen(name->name.text) - 1),
                        space.start);
    } else if (!is_same_arity) {
        compiler_report_as(c, class->imports->is_library ? ERROR_UNSUPPORTED : ERROR_MISTAKE,
                           name->place,
                           class->imports->is_library
                               ? "'%s' with %u type arguments is not in syncvm's subset of C#"
                               : "'%s' does not take %u type arguments",
                           name->name.text, name->name.type_arguments.count);
    } else {
        return false;
    }
    return true;
}

void not_found_name(Compiler *c, Symbol *where, const ExprSyntax *name, LookupGoal goal,
                    Suggestion suggestion)
{
    for (Symbol *class = symbol_class(where); class; class = symbol_class(class->parent))
        if (!consider_members(c, where, class->type, &suggestion))
            return;
    for (uint32_t i = 0; i < c->new_classes.count + c->library_classes.count; i++) {
        bool is_own = i < c->new_classes.count;
        const Symbol *class =
            is_own ? c->new_classes.items[i] : c->library_classes.items[i - c->new_classes.count];
        if (report_if_misused_class(c, class, name))
            return;
        if (is_own || symbol_is(class, IS_PUBLIC))
            suggestion_consider(&suggestion, class->name);
    }
    if (strcmp(name->name.text, "var") == 0)
        compiler_report(c, name->place, "'var' is only for local variables; write the type");
    else if (!report_if_outside_subset(c, name))
        report(c, ERROR_MISTAKE, name,
               compiler_name(c,
                             goal == LOOK_FOR_TYPES ? "unknown type '%s'"
                                                    : "the name '%s' is not declared here",
                             name->name.text),
               &suggestion);
}

void not_found_member(Compiler *c, Symbol *where, const CsType *type, const ExprSyntax *name)
{
    Suggestion suggestion = {.wanted = span_of(name->name.text)};
    if (!consider_members(c, where, type, &suggestion))
        return;
    bool is_sequence =
        type->kind == CS_ARRAY || type->kind == CS_STRING ||
        (type->symbol && type->symbol->imports->is_library && type->arguments.count > 0);
    const char *format = "'%s' has no member '%s'";
    ErrorKind kind = ERROR_UNSUPPORTED;
    if (strcmp(name->name.text, "ToArray") == 0 && type->kind == CS_CLASS && is_sequence)
        format = "'%s' has no member '%s' in syncvm's subset of C#, nor has it LINQ; Task.WaitAll "
                 "and string.Join take a List as it is";
    else if (is_sequence && is_listed(c, linq_methods, name->name.text))
        format = "'%s' has no member '%s' of its own, and LINQ is not in syncvm's subset of C#";
    else if (type->symbol && type->symbol->imports->is_library && type->kind != CS_OBJECT)
        format = "'%s' has no member '%s' in syncvm's subset of C#";
    else
        kind = ERROR_MISTAKE;
    report(c, kind, name, compiler_name(c, format, cs_name(c, type), name->name.text), &suggestion);
}

void not_found_in_namespace(Compiler *c, Symbol *space, const ExprSyntax *name)
{
    if (!space->imports->is_library)
        compiler_report(c, name->place, "the namespace '%s' has no '%s'", space->name,
                        name->name.text);
    else if (!report_if_outside_subset(c, name))
        compiler_report_as(c, ERROR_UNSUPPORTED, name->place,
                           "'%s.%s' is not in syncvm's subset of C#%s", space->name,
                           name->name.text,
                           strcmp(name->name.text, "Linq") == 0 ? ", which has no LINQ" : "");
}
