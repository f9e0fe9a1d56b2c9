// PromptValue.cs: showing the value of an expression that was typed at a prompt. The compiler calls this class; see
// bytecode/csharp/check/prompt.c.
namespace System;

internal static class PromptValue
{
    const int MostItems = 20, MostLevels = 3; // A sequence may have no end, or may hold itself.

    internal static void Print(string text) => Console.WriteLine(text);
    internal static string Describe(object value) => Text(value, 0);

    static string Text(object value, int level)
    {
        if (value == null) return "null";
        if (value is string) return "\"" + value + "\"";
        if (value is char) return "'" + value + "'";
        string text = Strings.Of(value);
        bool isOnlyTypeName = text == Native.FullTypeName(value);
        return isOnlyTypeName && level < MostLevels && value is IEnumerable items ? Items(items, level + 1) : text;
    }

    static string Items(IEnumerable items, int level)
    {
        string text = "[";
        int count = 0;
        foreach (object item in items)
        {
            if (count > 0) text += ", ";
            if (++count > MostItems) return text + "...]";
            text += Text(item, level);
        }
        return text + "]";
    }
}
