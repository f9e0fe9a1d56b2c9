/* native_help.c: the table that describes the runtime's natives. */
#include "vm/tools/debug/native_help.h"

#include <stdio.h>

#include "bytecode/csharp/common/words.h"
#include "vm/builtins/builtin.h"

/* clang-format off */
const NativeHelp native_help[] = {
    {"Strings, boxes and types", "Length", "text", "The number of UTF-16 units in the string."},
    {NULL, "CharAt", "text index", "The unit at that index. Throws IndexOutOfRangeException."},
    {NULL, "Substring", "text start length",
     "A part of the string. Throws ArgumentOutOfRangeException."},
    {NULL, "NewString", "chars start length",
     "A string from a part of the array. Throws ArgumentOutOfRangeException."},
    {NULL, "CopyChars", "text target start",
     "Copies the whole string into the array. Throws ArgumentOutOfRangeException."},
    {NULL, "FindLiteral", "text", "The program's literal that has the same text, or null."},
    {NULL, "AreEqual", "a b",
     "Whether they are one object, or strings or boxes of one type and value."},
    {NULL, "IsValue", "item", "Whether it is a string or a box."},
    {NULL, "ValueHash", "item",
     "A hash of a string's text or of a box's value; 0 for any other object."},
    {NULL, "Format", "number how", "Formats a boxed number, as the instruction `format` does."},
    {NULL, "ParseDouble", "text", "The number that the text spells. Throws FormatException."},
    {NULL, "FullTypeName", "item",
     "The name of its type, with any namespace, such as System.Int32."},
    {NULL, "Message", "error", "The exception's message, which is never null."},
    {NULL, "StackTrace", "error",
     "Where the exception was thrown, with a newline before each frame."},

    {"Floating-point numbers", "RoundToSingle", "x",
     "The nearest value that a 32-bit float can hold."},
    {NULL, "ToBits", "x single", "The IEEE 754 bits of x."},
    {NULL, "FromBits", "bits single", "The number that has these IEEE 754 bits."},
    {NULL, "ExactDigits", "x",
     "Every significant digit, and the first one's power of ten: 125e-1 for 0.125."},
    {NULL, "ParseSingle", "text",
     "The 32-bit float nearest to text such as 125e-3, which has no decimal point."},
    {NULL, "Floor", "x single", "Rounds down to a whole number."},
    {NULL, "Ceiling", "x single", "Rounds up to a whole number."},
    {NULL, "Truncate", "x single", "Rounds towards zero."},
    {NULL, "RoundToEven", "x single", "The nearest whole number; a half goes to the even one."},
    {NULL, "RoundAwayFromZero", "x single",
     "The nearest whole number; a half goes away from zero."},
    {NULL, "Sqrt", "x", "The square root."},
    {NULL, "Cbrt", "x single", "The cube root."},
    {NULL, "Exp", "x single", "e to the power x."},
    {NULL, "Log", "x single", "The natural logarithm."},
    {NULL, "Log2", "x single", "The logarithm to base 2."},
    {NULL, "Log10", "x single", "The logarithm to base 10."},
    {NULL, "Pow", "x y single", "x to the power y."},
    {NULL, "Remainder", "x y single", "x less the nearest multiple of y."},
    {NULL, "Sin", "x single", "The sine of x radians."},
    {NULL, "Cos", "x single", "The cosine of x radians."},
    {NULL, "Tan", "x single", "The tangent of x radians."},
    {NULL, "Asin", "x single", "The inverse sine, in radians."},
    {NULL, "Acos", "x single", "The inverse cosine, in radians."},
    {NULL, "Atan", "x single", "The inverse tangent, in radians."},
    {NULL, "Atan2", "y x single", "The angle of the point (x, y), in radians."},
    {NULL, "Sinh", "x single", "The hyperbolic sine."},
    {NULL, "Cosh", "x single", "The hyperbolic cosine."},
    {NULL, "Tanh", "x single", "The hyperbolic tangent."},
    {NULL, "Asinh", "x single", "The inverse hyperbolic sine."},
    {NULL, "Acosh", "x single", "The inverse hyperbolic cosine."},
    {NULL, "Atanh", "x single", "The inverse hyperbolic tangent."},

    {"Threads", "NewThread", "",
     "A Thread that has its id, but does not run until the instruction `start`."},
    {NULL, "CurrentThread", "", "The caller's Thread."},
    {NULL, "ThreadId", "t", "Its id."},
    {NULL, "ThreadName", "t", "Its name, or null."},
    {NULL, "SetThreadName", "t name", "Names it, for the program and for the tools."},
    {NULL, "ThreadJob", "t", "The object that SetThreadJob gave it, or null."},
    {NULL, "SetThreadJob", "t job", "Keeps any object with it, such as the work that it is to do."},
    {NULL, "ThreadStatics", "", "The object that the caller gave to SetThreadStatics, or null."},
    {NULL, "SetThreadStatics", "statics", "Keeps any object for the calling thread alone."},
    {NULL, "SetUnhandledText", "error text",
     "Sets what is reported, in place of its type and message, if this exception ends "
     "the caller."},
    {NULL, "IsAlive", "t", "Whether it has started, and has not ended."},
    {NULL, "IsBackground", "t",
     "Whether the program may end while it runs. Throws ThreadStateException if it has ended."},
    {NULL, "SetBackground", "t background",
     "Sets whether the program may end while it runs. Throws ThreadStateException if it has ended."},
    {NULL, "ThreadState", "t",
     "A sum of flags: 4 background, 8 unstarted, 16 stopped, 32 blocked."},
    {NULL, "SkipStartWait", "t",
     "Lets a `start` of this Thread go on without waiting until it is running."},
    {NULL, "Join", "t milliseconds",
     "Waits for it to end, for ever if given -1. False means that the time ran out."},
    {NULL, "TakeInterrupt", "",
     "Throws ThreadInterruptedException if the caller has an interrupt pending."},
    {NULL, "SpinWait", "iterations",
     "Spins for up to 10,000 iterations of about 35 ns, and gives how many are left."},
    {NULL, "ContentionCount", "", "How many times a thread has become a waiter for a lock."},
    {NULL, "BookkeepingId", "",
     "The caller's id, as `threadid` gives it, but `explore` assumes that the program never sees it."},
    {NULL, "IsExplored", "", "Whether this is a run of `syncvm explore`, or the replay of one."},
    {NULL, "Hint", "hint value",
     "Does nothing. The class library tells `syncvm explore` of its next steps with it."},

    {"Arrays", "MoveElements", "source from target to count",
     "Copies elements; the ranges may overlap. False, with nothing copied, if the "
     "arrays' types differ."},
    {NULL, "CloneArray", "array", "A new array with the same type and elements."},

    {"The heap", "RegisterFinalizer", "target",
     "Once the object is unreachable, keeps it for NextFinalizable."},
    {NULL, "HasFinalizer", "target", "Whether RegisterFinalizer has been given any object of the same type."},
    {NULL, "SuppressFinalizer", "target",
     "Sets the header's bit that makes NextFinalizable pass over the object."},
    {NULL, "RestoreFinalizer", "target", "Clears that bit, and gives whether it was set."},
    {NULL, "NextFinalizable", "", "Takes an object that waits for its finalizer; or gives null."},
    {NULL, "AwaitFinalizerWork", "",
     "Sleeps until there may be an object to finalize, or until WakeFinalizer."},
    {NULL, "WakeFinalizer", "", "Wakes the thread that is in AwaitFinalizerWork."},
    {NULL, "NewWeak", "target tracksResurrection",
     "A weak reference. If it tracks resurrection, it lasts until the target is freed."},
    {NULL, "WeakTarget", "weak",
     "The target of what NewWeak gave, or null once that has been found unreachable."},
    {NULL, "UsedBytes", "",
     "The memory that objects take, with the dead ones that are not yet collected."},
    {NULL, "CollectionCount", "", "How many collections there have been."},

    {"Input, output and the system", "Write", "text",
     "Writes to standard output, and adds no newline."},
    {NULL, "WriteError", "text", "Writes to standard error, and adds no newline."},
    {NULL, "ReadLine", "",
     "The next line of standard input, without its end; or null if there are no more."},
    {NULL, "ReadKey", "hidden",
     "The characters of the next key, echoed unless hidden; or null without a terminal."},
    {NULL, "HasKey", "question",
     "Whether a key is ready. A question that is not null is first sent to the "
     "terminal, which gets 500 ms to answer."},
    {NULL, "TerminalSize", "descriptor",
     "Its rows times 65,536, plus its columns; or -1 if it is no terminal."},
    {NULL, "Argument", "index",
     "The program's argument at that index, from 0; or null past the last."},
    {NULL, "Exit", "status", "Ends the program with that status. No finally runs."},
    {NULL, "Fail", "message", "Ends the program, as a failed `assert` does."},
    {NULL, "NowNs", "", "Nanoseconds on a clock that never goes back."},
    {NULL, "UnixTimeNs", "", "Nanoseconds since the start of 1970, in UTC."},
    {NULL, "UtcOffset", "seconds",
     "How many seconds local time is ahead of UTC, at that Unix time."},
    {NULL, "ProcessorCount", "",
     "How many processors the program may use, within its container's CPU quota; always 2 under a seed, a replay or `explore`."},
    {0},
};
/* clang-format on */

const NativeHelp *native_named(Span name)
{
    size_t prefix = strlen(BUILTIN_PREFIX);
    if (name.length > prefix && span_spells((Span){name.start, prefix}, BUILTIN_PREFIX))
        name = (Span){name.start + prefix, name.length - prefix};
    for (const NativeHelp *at = native_help; at->name; at++)
        if (span_spells(name, at->name))
            return at;
    return NULL;
}

static const Builtin *builtin_of(const NativeHelp *native)
{
    char name[NAME_MAX_BYTES + 1];
    snprintf(name, sizeof name, BUILTIN_PREFIX "%s", native->name);
    return builtin_for(&(Method){.name = name}); /* A method with no code is a native. */
}

void native_write_declaration(Buffer *out, const NativeHelp *native)
{
    Span types = span_of(builtin_of(native)->signature);
    Span names = span_of(native->parameters);
    span_write(out, span_take_until(&types, "("));
    buffer_printf(out, " " BUILTIN_PREFIX "%s(", native->name);
    span_take_char(&types, '(');
    while (*types.start != ')') {
        span_write(out, span_take_until(&types, ",)"));
        buffer_add_char(out, ' ');
        span_write(out, span_take_word(&names));
        buffer_add_text(out, span_take_char(&types, ',') ? ", " : "");
    }
    buffer_add_char(out, ')');
}

void native_describe(Buffer *out, const NativeHelp *native)
{
    buffer_add_text(out, ".native ");
    native_write_declaration(out, native);
    buffer_printf(out, "\n  %s\n", native->summary);
    Span names = span_of(native->parameters);
    uint32_t checked = builtin_of(native)->non_null_count;
    for (uint32_t i = 0; i < checked; i++) {
        buffer_add_text(out, i == 0 ? "  Throws NullReferenceException for a null " : " or ");
        span_write(out, span_take_word(&names));
    }
    buffer_add_text(out, checked ? ".\n" : "");
}

void native_list(Buffer *out)
{
    for (const NativeHelp *at = native_help; at->name; at++) {
        if (at->heading)
            buffer_printf(out, "%s:\n", at->heading);
        buffer_printf(out, "  %-18s %s\n", at->name, at->summary);
    }
    buffer_add_text(out, "A parameter named single asks for the precision of a 32-bit float.\n"
                         "'help syncvm.Length' gives the .native line that declares one.\n");
}
