// ConsoleKey.cs: what Console.ReadKey says about a key.
namespace System;

public readonly struct ConsoleKeyInfo : IEquatable<ConsoleKeyInfo>
{
    public ConsoleKeyInfo(char keyChar, ConsoleKey key, bool shift, bool alt, bool control)
    {
        if ((int)key < 0 || (int)key > 255) throw new ArgumentOutOfRangeException("key");
        KeyChar = keyChar;
        Key = key;
        Modifiers = (ConsoleModifiers)((alt ? 1 : 0) | (shift ? 2 : 0) | (control ? 4 : 0));
    }

    public char KeyChar { get; }
    public ConsoleKey Key { get; }
    public ConsoleModifiers Modifiers { get; }

    public bool Equals(ConsoleKeyInfo obj) => KeyChar == obj.KeyChar && Key == obj.Key && Modifiers == obj.Modifiers;
    public override bool Equals(object value) => value is ConsoleKeyInfo other && Equals(other);
    public override int GetHashCode() => KeyChar | ((int)Key << 16) | ((int)Modifiers << 24);
    public static bool operator ==(ConsoleKeyInfo a, ConsoleKeyInfo b) => a.Equals(b);
    public static bool operator !=(ConsoleKeyInfo a, ConsoleKeyInfo b) => !a.Equals(b);
}

[Flags] public enum ConsoleModifiers { None = 0, Alt = 1, Shift = 2, Control = 4 }

public enum ConsoleKey
{
    None = 0, Backspace = 8, Tab, Clear = 12, Enter, Pause = 19, Escape = 27,
    Spacebar = 32, PageUp, PageDown, End, Home, LeftArrow, UpArrow, RightArrow, DownArrow,
    Select, Print, Execute, PrintScreen, Insert, Delete, Help,
    D0, D1, D2, D3, D4, D5, D6, D7, D8, D9,
    A = 65, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z,
    LeftWindows, RightWindows, Applications, Sleep = 95,
    NumPad0, NumPad1, NumPad2, NumPad3, NumPad4, NumPad5, NumPad6, NumPad7, NumPad8, NumPad9,
    Multiply, Add, Separator, Subtract, Decimal, Divide,
    F1, F2, F3, F4, F5, F6, F7, F8, F9, F10, F11, F12, F13, F14, F15, F16, F17, F18, F19, F20, F21, F22, F23, F24,
    Oem1 = 186, OemPlus, OemComma, OemMinus, OemPeriod, Oem2, Oem3, Oem4 = 219, Oem5, Oem6, Oem7, Oem8,
}
