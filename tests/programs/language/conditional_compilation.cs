// #if and its relatives choose which lines are compiled. DEBUG is defined.
#define FAST
#define SPARE
#undef SPARE

#if DEBUG
Console.WriteLine("debug");
#else
Console.WriteLine("release");
#endif

#if SPARE
This is not C#, and "this string never ends.
#elif FAST && !SPARE // A comment may follow.
Console.WriteLine("fast");
    #if (SPARE || UNKNOWN) == false
Console.WriteLine("nested");
    #endif
#elif FAST
Console.WriteLine("only the first true branch is taken");
#else
    #if true
    #error A skipped directive does nothing.
    #else
    #endif
#endif

int total = 1
#if FAST != DEBUG
    + 10
#else
    + 100
#endif
    ;
Console.WriteLine(total);

Console.WriteLine(@"A directive in a string is text:
#if SPARE");
/*
#if SPARE
*/
#line 200
Console.WriteLine("renumbered");
#line hidden
Console.WriteLine("hidden");
#line default
Console.WriteLine(Mode.Checked + " " + (int)Mode.Last);

enum Mode
{
#if DEBUG
    Checked,
#endif
#if false
    Skipped,
#endif
    Last,
}
