// The interfaces that the cases use, and the classes that implement them.
interface ICounter
{
    int Bump();
}

interface IShape : ICounter
{
    long Area { get; }
    string Name();
}

interface ISource<out T>
{
    T Take();
}

interface ISink<in T>
{
    string Put(T value);
}

class Counter : ICounter
{
    protected int count = 40;

    public int Bump() => ++count;
}

class Square : Counter, IShape, IComparable<Square>
{
    public Square(int side) => count = side;

    public virtual long Area => (long)count * count;
    public string Name() => "square";
    public int CompareTo(Square other) => Area.CompareTo(other.Area);
    public override string ToString() => $"{Name()}{count}";
}

// It implements IShape again, so its name depends on the type through which it is asked.
class Cube(int side) : Square(side), IShape
{
    public override long Area => 6 * base.Area;
    string IShape.Name() => "cube";
}

class Cell<T>(T content) : ISource<T>, ISink<T>
{
    public T Take() => content;
    string ISink<T>.Put(T value) => $"{content}>{content = value}";
}
