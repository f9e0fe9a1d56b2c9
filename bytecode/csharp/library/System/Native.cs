// Native.cs: the builtins, which are the runtime's C functions that the class library calls. This
// comment is also the guide to the whole library.
//
// The library has a folder for each namespace. The build embeds its files in syncvm, and they are
// compiled along with each program, which gets only the methods that it can reach. The compiler finds
// some members by name, such as Native.Fail, so search its source before you rename one.
//
// The compiler relies on the layout, to skip what a program does not use. A type's first line is not
// indented, and a brace that has a line to itself lines up with its partner.
//
// The library is written in syncvm's subset of C#. Unlike a program, it may also use the following:
//
//     internal             Programs cannot see the class or the member.
//     extern, in Native    The method is a builtin; see vm/builtins/builtin.h.
//     extern, elsewhere    The compiler supplies the code; see bytecode/csharp/emit/intrinsic.c.
//     [Instruction("x")]   A call of this extern method is compiled to the one instruction x. A second
//                          argument names the method that is the instruction's operand.
//     [BuiltIn]            The VM already has this class. Any fields must be the VM's, in its order.
//     [NamesArgument]      In this class's static methods, the last parameter's default is the first argument's text.
//     [Constructor]        `new` calls this static method, which programs cannot call by name.
//
// These attributes are for the debugger and the other tools, and do not change what a program does. The
// first five set a MethodFlag (bytecode/module/module.h); on a class, for all its methods.
//
//     [ActsForCaller]      The method locks or accesses only what its caller passes to it.
//     [TimesWaits]         The method reads the clock only to work out a timeout.
//     [SeedsRandom]        The method reads the clock only to seed a Random.
//     [OneStep]            No program can tell if another thread runs between its volatile access and its interlocked one.
//     [EndsLoop]           A loop calls the method so as to be left by the exception that it throws.
//     [InternalState]      The field is the library's own bookkeeping, so tools hide its reads and writes.
//
// With these, the tools say what a blocked thread waits for in the program's own terms; see vm/inspect/described.h.
//
//     [Described("semaphore", "{count}{ of maxCount} free")]
//                          A class's noun, and optionally its state. Each hole ends with the name of a field, and is left
//                          out if that holds int.MaxValue. A thread that blocks in an instance method waits for the object.
//     [Gate]               The field has the object's private monitor, which then goes by the object's name.
//     [Holder]             The field has the id of a thread that holds the object, or could end a wait for it; or 0.
//     [DependsOn]          The field has an object, or an array of them, that this one waits for or whose holders count too.
//     [SelfWhenDone]       The field refers to its own object once that has completed, and so holds up nothing.
//     [ResumeLine]         The field has the line at which an async method is suspended, or 0.
//     [Unobserved]         The field has an exception that the program has not seen, or null.
//     [WorkQueue]          The field has the first job in a thread pool's queue, or null.
//     [AwaitsWork]         A thread that blocks in this method is idle. The method keeps the job that it returns in a local.
//     [RunsWork]           The method runs the job that `this` stands for, so a thread in it does not wait for `this`.
//
// Thread.Interrupt does not break a thread out of entering a `lock` in the library. These locks stand
// in for work that .NET does without a monitor, so a program must not see an exception from them.
namespace System;

internal static partial class Native
{
    internal static extern int Length(string text);
    internal static extern char CharAt(string text, int index);
    internal static extern string Substring(string text, int start, int length);
    internal static extern string FindLiteral(string text);
    internal static extern bool AreEqual(object a, object b);
    internal static extern bool IsValue(object value); // Whether it is a string, or one of the VM's own boxes.
    internal static extern int ValueHash(object value);
    internal static extern string Format(object number, string how);
    internal static extern double ParseDouble(string text);
    internal static extern string FullTypeName(object value);
    internal static extern string Message(Exception exception);
    internal static extern string StackTrace(Exception exception);
    internal static extern void SetUnhandledText(Exception exception, string text);

    internal static extern bool MoveElements(object source, int sourceIndex, object target, int targetIndex, int count);
    internal static extern object CloneArray(object array);

    internal static extern Thread NewThread();
    internal static extern Thread CurrentThread();
    internal static extern int ThreadId(Thread t);
    internal static extern string ThreadName(Thread t);
    internal static extern void SetThreadName(Thread t, string name);
    internal static extern object ThreadJob(Thread t);
    internal static extern void SetThreadJob(Thread t, object job);
    internal static extern object ThreadStatics();
    internal static extern void SetThreadStatics(object statics);
    internal static extern bool IsAlive(Thread t);
    internal static extern bool IsBackground(Thread t);
    internal static extern void SetBackground(Thread t, bool isBackground);
    internal static extern int ThreadState(Thread t);
    internal static extern void SkipStartWait(Thread t);
    internal static extern bool Join(Thread t, int milliseconds);
    internal static extern void TakeInterrupt();
    internal static extern int SpinWait(int iterations);
    internal static extern long ContentionCount();
    internal static extern bool IsExplored(); // By `syncvm explore`, or in a replay. For a plain run, it is compiled as false.
    internal static extern void Hint(int hint, int value);
    internal static extern int BookkeepingId(); // The thread's id, for a use that no later job on this thread could notice.

    internal static extern void RegisterFinalizer(object target);
    internal static extern bool HasFinalizer(object target);
    internal static extern void SuppressFinalizer(object target);
    internal static extern bool RestoreFinalizer(object target);
    internal static extern object NextFinalizable();
    internal static extern void AwaitFinalizerWork();
    internal static extern void WakeFinalizer();
    internal static extern object NewWeak(object target, bool tracksResurrection);
    internal static extern object WeakTarget(object weak);
    internal static extern long UsedBytes();
    internal static extern long CollectionCount();

    internal static extern void Write(string text);
    internal static extern void WriteError(string text);
    internal static extern string ReadLine();
    internal static extern string ReadKey(bool isHidden);
    internal static extern string Argument(int index);
    internal static extern void Exit(int status);
    internal static extern void Fail(string message);
    internal static extern long NowNs();
    internal static extern int ProcessorCount();
    internal static extern double Sqrt(double value);

    [Instruction("rethrow")] internal static extern void Rethrow(Exception exception); // It keeps the stack trace.
    [Instruction("concat")] internal static extern string Concat(object a, string b);

    // These are not builtins. The compiler knows the answers, and leaves out the code that they rule out.
    internal static extern bool IsStruct<T>();
    internal static extern bool IsNullable<T>();
    internal static extern bool IsSubtype<T, TBase>();
    internal static extern bool HasPlainConstructor<T>(); // If so, the library may write `new T()` with no constraint.
    internal static extern bool ProgramNames<T>(); // Whether the program mentions this class, with any type arguments.
    internal static extern bool DescribesUnhandled(); // Whether an exception class may override Message or ToString.

    // The `args` that Main is called with.
    internal static string[] Arguments()
    {
        int count = 0;
        while (Argument(count) != null) count++;
        var arguments = new string[count];
        for (int i = 0; i < count; i++) arguments[i] = Argument(i);
        return arguments;
    }
}
