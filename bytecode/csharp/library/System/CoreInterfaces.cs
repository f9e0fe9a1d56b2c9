// CoreInterfaces.cs: the small interfaces that the language and the collections rely on.
namespace System;

// A `using` statement calls Dispose when its block ends, however it ends.
public interface IDisposable
{
    void Dispose();
}

// CompareTo is negative if this value sorts before the other, positive if after, and zero for a tie.
public interface IComparable
{
    int CompareTo(object obj);
}

public interface IComparable<in T>
{
    int CompareTo(T other);
}

// The same test as Equals(object), without boxing a value.
public interface IEquatable<T>
{
    bool Equals(T other);
}

public interface ICloneable
{
    object Clone();
}

// The observer pattern. Disposing of what Subscribe returns ends the subscription.
public interface IObservable<out T>
{
    IDisposable Subscribe(IObserver<T> observer);
}

public interface IObserver<in T>
{
    void OnNext(T value);
    void OnError(Exception error);
    void OnCompleted();
}
