// What the rest of the library stands on.
// The library is written in the subset, with a few things that programs may not use:
//
//   [Instruction("x")] extern   a call of the method is that one instruction
//   extern, in Native           one of the runtime's natives; see vm/builtins/builtin.h
//   [BuiltIn]                   the VM already has this class; any fields are the VM's, in its order
//   [Constructor]               `new` calls this static method, which programs cannot name
//   [ActsForCaller], [TimesWaits], [SeedsRandom]   set a MethodFlag (module.h); on a class, for all its methods
//   [InternalState]             sets VARIABLE_INTERNAL (type.h) on a field
//   [NumberFormat], [CompositeFormat], [ListsItems]   the compiler checks the arguments; see AttributeFlag (syntax.h)
//   internal                    programs cannot see it
//
// and `params`, `delegate` declarations, and methods with one type parameter. And here, an interrupt
// does not break a thread out of entering a `lock`, as these stand for what .NET does without one.
namespace System;

internal static class Native
{
    internal static extern int Length(string text);
    internal static extern char CharAt(string text, int index);
    internal static extern string Substring(string text, int start, int length);
    internal static extern string FindLiteral(string text);
    internal static extern bool AreEqual(object a, object b);
    internal static extern bool IsValue(object value);
    internal static extern int ValueHash(object value);
    internal static extern string Format(object number, string how);
    internal static extern double ParseDouble(string text);
    internal static extern string FullTypeName(object value);
    internal static extern string Message(Exception exception);
    internal static extern string StackTrace(Exception exception);

    internal static extern Thread NewThread();
    internal static extern Thread CurrentThread();
    internal static extern int ThreadId(Thread t);
    internal static extern string ThreadName(Thread t);
    internal static extern void SetThreadName(Thread t, string name);
    internal static extern object ThreadJob(Thread t);
    internal static extern void SetThreadJob(Thread t, object job);
    internal static extern bool IsAlive(Thread t);
    internal static extern bool IsBackground(Thread t);
    internal static extern void SetBackground(Thread t, bool isBackground);
    internal static extern bool Join(Thread t, int milliseconds);
    internal static extern void TakeInterrupt();
    internal static extern int SpinWait(int iterations);
    internal static extern long ContentionCount();

    internal static extern void RegisterFinalizer(object target);
    internal static extern void SuppressFinalizer(object target);
    internal static extern object NextFinalizable();
    internal static extern void AwaitFinalizerWork();
    internal static extern void WakeFinalizer();
    internal static extern object NewWeak(object target, bool tracksResurrection);
    internal static extern object WeakTarget(object weak);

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

    [Instruction("concat")] internal static extern string Concat(object a, string b);

    internal static string[] Arguments()
    {
        int count = 0;
        while (Argument(count) != null) count++;
        var arguments = new string[count];
        for (int i = 0; i < count; i++) arguments[i] = Argument(i);
        return arguments;
    }

    // A long index that no array could have becomes an int that none has.
    internal static int Narrow(long index) => index == (int)index ? (int)index : -1;

    // The >>> operator.
    internal static int ShiftInZeroes(int bits, int count) => (int)((bits & 0xFFFFFFFFL) >> (count & 31));

    internal static long ShiftInZeroesLong(long bits, int count)
    {
        count &= 63;
        return count == 0 ? bits : (bits >> count) & ~(-1L << (64 - count));
    }
}
