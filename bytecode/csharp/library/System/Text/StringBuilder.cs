// StringBuilder.cs: a string that can be changed in place.
//
// The characters are in an array that doubles when it is full, so appending costs constant time for each character,
// on average. As in .NET there is no lock: two threads that append at once can lose text, or get an exception.
namespace System.Text;

[ActsForCaller] public sealed class StringBuilder
{
    const int DefaultCapacity = 16;

    char[] chars;
    int used;

    public StringBuilder() : this(DefaultCapacity) { }
    public StringBuilder(string value) : this(value, DefaultCapacity) { }

    public StringBuilder(int capacity)
    {
        if (capacity < 0) throw new ArgumentOutOfRangeException("capacity");
        chars = new char[capacity == 0 ? DefaultCapacity : capacity];
    }

    public StringBuilder(string value, int capacity) : this(capacity)
    {
        EnsureCapacity(value?.Length ?? 0);
        Append(value);
    }

    public int MaxCapacity => int.MaxValue;

    public int Capacity
    {
        get => chars.Length;
        set
        {
            if (value < used) throw new ArgumentOutOfRangeException("value");
            var resized = new char[value];
            Native.MoveElements(chars, 0, resized, 0, used);
            chars = resized;
        }
    }

    public int EnsureCapacity(int capacity)
    {
        if (capacity < 0) throw new ArgumentOutOfRangeException("capacity");
        if (capacity > chars.Length) Capacity = capacity;
        return chars.Length;
    }

    public void CopyTo(int sourceIndex, char[] destination, int destinationIndex, int count) =>
        ToString().CopyTo(sourceIndex, destination, destinationIndex, count);

    // A greater length adds '\0' characters.
    public int Length
    {
        get => used;
        set
        {
            if (value < 0) throw new ArgumentOutOfRangeException("value");
            if (value > used) Append('\0', value - used);
            else used = value;
        }
    }

    public char this[int index]
    {
        get => index < used ? chars[index] : throw new IndexOutOfRangeException();
        set => chars[index >= 0 && index < used ? index : throw new ArgumentOutOfRangeException("index")] = value;
    }

    public override string ToString() => new string(chars, 0, used);

    public string ToString(int startIndex, int length)
    {
        Strings.CheckRange(startIndex, length, used, "length");
        return new string(chars, startIndex, length);
    }

    public bool Equals(StringBuilder sb) => sb != null && ToString() == sb.ToString();

    public StringBuilder Clear()
    {
        used = 0;
        return this;
    }

    void Grow(int extra)
    {
        if (extra > int.MaxValue - used) throw new OutOfMemoryException();
        Capacity = Math.Max(used + extra, 2 * chars.Length);
    }

    public StringBuilder Append(char value)
    {
        int at = used;
        if (at >= chars.Length) Grow(1);
        chars[at] = value;
        used = at + 1;
        return this;
    }

    public StringBuilder Append(string value)
    {
        if (value == null) return this;
        int at = used, length = value.Length;
        if (length > chars.Length - at) Grow(length);
        Native.CopyChars(value, chars, at);
        used = at + length;
        return this;
    }

    public StringBuilder Append(bool value) => Append("" + value);
    public StringBuilder Append(sbyte value) => Append("" + value);
    public StringBuilder Append(byte value) => Append("" + value);
    public StringBuilder Append(short value) => Append("" + value);
    public StringBuilder Append(ushort value) => Append("" + value);
    public StringBuilder Append(int value) => Append("" + value);
    public StringBuilder Append(uint value) => Append("" + value);
    public StringBuilder Append(long value) => Append("" + value);
    public StringBuilder Append(ulong value) => Append("" + value);
    public StringBuilder Append(float value) => Append("" + value);
    public StringBuilder Append(double value) => Append("" + value);
    public StringBuilder Append(decimal value) => Append("" + value);
    public StringBuilder Append(object value) => Append(Strings.Of(value));
    public StringBuilder Append(StringBuilder value) => Append(value?.ToString());
    public StringBuilder Append(char[] value) => Append(new string(value));
    public StringBuilder Append(char value, int repeatCount) => Append(new string(value, repeatCount));

    public StringBuilder Append(char[] value, int startIndex, int charCount) =>
        Append(new string(value, startIndex, charCount));

    public StringBuilder Append(string value, int startIndex, int count)
    {
        if (count == 0 && startIndex >= 0) return this;
        return Append((value ?? throw new ArgumentNullException("value")).Substring(startIndex, count));
    }

    public StringBuilder AppendLine() => Append('\n');
    public StringBuilder AppendLine(string value) => Append(value).Append('\n');
    public StringBuilder AppendFormat(string format, params object[] args) => Append(CompositeFormatter.Expand(format, args));

    public StringBuilder AppendJoin(string separator, params object[] values) => Append(string.Join(separator, values));
    public StringBuilder AppendJoin(string separator, params string[] values) => Append(string.Join(separator, values));
    public StringBuilder AppendJoin(char separator, params object[] values) => Append(string.Join(separator, values));
    public StringBuilder AppendJoin(char separator, params string[] values) => Append(string.Join(separator, values));
    public StringBuilder AppendJoin<T>(char separator, IEnumerable<T> values) => AppendJoin<T>("" + separator, values);

    public StringBuilder AppendJoin<T>(string separator, IEnumerable<T> values) =>
        Append(string.Join<T>(separator, values));

    // Every change but an append is this one: `length` characters give way to `value`, and those after them move.
    StringBuilder Splice(int startIndex, int length, string value, string startName = "startIndex")
    {
        Strings.CheckRange(startIndex, length, used, "length", startName);
        int extra = value.Length - length, end = startIndex + length;
        if (extra > chars.Length - used) Grow(extra);
        Native.MoveElements(chars, end, chars, end + extra, used - end);
        Native.CopyChars(value, chars, startIndex);
        used += extra;
        return this;
    }

    public StringBuilder Remove(int startIndex, int length) => Splice(startIndex, length, "");

    public StringBuilder Insert(int index, string value) => Splice(index, 0, value ?? "", "index");
    public StringBuilder Insert(int index, char value) => Insert(index, "" + value);
    public StringBuilder Insert(int index, bool value) => Insert(index, "" + value);
    public StringBuilder Insert(int index, sbyte value) => Insert(index, "" + value);
    public StringBuilder Insert(int index, byte value) => Insert(index, "" + value);
    public StringBuilder Insert(int index, short value) => Insert(index, "" + value);
    public StringBuilder Insert(int index, ushort value) => Insert(index, "" + value);
    public StringBuilder Insert(int index, int value) => Insert(index, "" + value);
    public StringBuilder Insert(int index, uint value) => Insert(index, "" + value);
    public StringBuilder Insert(int index, long value) => Insert(index, "" + value);
    public StringBuilder Insert(int index, ulong value) => Insert(index, "" + value);
    public StringBuilder Insert(int index, float value) => Insert(index, "" + value);
    public StringBuilder Insert(int index, double value) => Insert(index, "" + value);
    public StringBuilder Insert(int index, decimal value) => Insert(index, "" + value);
    public StringBuilder Insert(int index, object value) => value == null ? this : Insert(index, Strings.Of(value));
    public StringBuilder Insert(int index, char[] value) => Insert(index, new string(value));

    public StringBuilder Insert(int index, string value, int count)
    {
        if (count < 0) throw new ArgumentOutOfRangeException("count");
        var repeated = new StringBuilder();
        for (int i = 0; i < count; i++) repeated.Append(value);
        return Insert(index, repeated.ToString());
    }

    public StringBuilder Replace(char oldChar, char newChar) => Replace(oldChar, newChar, 0, used);
    public StringBuilder Replace(string oldValue, string newValue) => Replace(oldValue, newValue, 0, used);

    public StringBuilder Replace(char oldChar, char newChar, int startIndex, int count) =>
        Splice(startIndex, count, ToString(startIndex, count).Replace(oldChar, newChar));

    public StringBuilder Replace(string oldValue, string newValue, int startIndex, int count) =>
        Splice(startIndex, count, ToString(startIndex, count).Replace(oldValue, newValue));
}
