// IFormattable.cs: the interface of values that take a format, such as the "N2" of $"{x:N2}".
namespace System;

public interface IFormattable
{
    string ToString(string format, IFormatProvider formatProvider);
}

// In .NET this chooses a culture. syncvm has only the invariant culture, so the library ignores a provider.
public interface IFormatProvider
{
}
