// StructArray.cs: giving each element of a new array of structs its hidden object. The compiler calls Fill after
// `newarr`; see bytecode/csharp/emit/struct.c.
namespace System;

[ActsForCaller] internal static class StructArray<T>
{
    // An ordinary assignment would copy into the element's object, and there is none yet.
    [Instruction("stelem")] static extern void Store(T[] array, int index, T value);

    internal static T[] Fill(T[] array)
    {
        for (int i = 0; i < array.Length; i++) Store(array, i, default(T));
        return array;
    }
}
