// Console.cs: Console, for input and output, and Environment, for facts about the process.
namespace System
{
    // Each call writes its text in one piece, so output from another thread never lands inside it.
    public static class Console
    {
        public static readonly TextWriter Error = new TextWriter();

        [Instruction("print")] public static extern void WriteLine(string value);
        [Instruction("print")] public static extern void WriteLine(bool value);
        [Instruction("print")] public static extern void WriteLine(char value);
        [Instruction("print")] public static extern void WriteLine(int value);
        [Instruction("print")] public static extern void WriteLine(long value);
        [Instruction("print")] public static extern void WriteLine(double value);
        public static void WriteLine() => WriteLine("");
        public static void WriteLine(object value) => WriteLine(Text.Of(value));
        public static void WriteLine(char[] buffer) => WriteLine(new string(buffer));
        [CompositeFormat] public static void WriteLine(string format, params object[] values) => WriteLine(Composite(format, values));

        [Instruction("call", Native.Write)] public static extern void Write(string value);
        public static void Write(object value) => Write(Text.Of(value));
        public static void Write(char[] buffer) => Write(new string(buffer));
        [CompositeFormat] public static void Write(string format, params object[] values) => Write(Composite(format, values));
        public static void Write(bool value) => Write("" + value);
        public static void Write(char value) => Write("" + value);
        public static void Write(int value) => Write("" + value);
        public static void Write(long value) => Write("" + value);
        public static void Write(double value) => Write("" + value);

        // As in .NET's Console, a null array of values counts as two nulls.
        static string Composite(string format, object[] values) => Text.Composite(format, values ?? new object[2]);

        [Instruction("call", Native.ReadLine)] public static extern string ReadLine();

        public static ConsoleKeyInfo ReadKey(bool intercept = false)
        {
            if (Native.ReadKey(intercept) == null)
                throw new InvalidOperationException("ReadKey needs a terminal, and the input is not one.");
            return new ConsoleKeyInfo();
        }
    }

    public sealed class ConsoleKeyInfo
    {
        internal ConsoleKeyInfo() { }
    }

    public static class Environment
    {
        public static extern int CurrentManagedThreadId { [Instruction("threadid")] get; }
        public static extern int ProcessorCount { [Instruction("call", Native.ProcessorCount)] get; }
        [Instruction("call", Native.Exit)] public static extern void Exit(int exitCode);
    }
}
