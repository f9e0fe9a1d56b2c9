// Unhandled.cs: describing an exception that nothing catches.
//
// The VM reports such an exception from its fields, since it knows nothing of C#'s virtual methods. If the program
// overrides Message or ToString, each thread runs under a filter that works out the text first. The filter catches
// nothing, so the thread still dies with its stack and its locks as they were.
namespace System;

internal static class Unhandled
{
    internal static bool Describe(Exception e)
    {
        // The VM's report has a stack trace already, so the usual text goes without one.
        string text = e.ToString();
        Native.SetUnhandledText(e, text == e.Describe(true) ? e.Describe(false) : text);
        return false;
    }
}
