// The members that the compiler writes for a record, under inheritance and beside members written by hand.
var ann = new Person("Ann", 30);
Person student = new Student("Ann", 30, "Maths");
Console.WriteLine($"{ann} {student}");
Console.WriteLine($"{ann == new Person("Ann", 30)} {ann == student} {student == ann} {ann.Equals(student)}");
Console.WriteLine($"{student == new Student("Ann", 30, "Maths")} {student != new Student("Ann", 30, "Art")}");
Console.WriteLine($"{ann == null} {(Person)null == null} {ann.Equals((object)(ann with { }))}");
Console.WriteLine($"{ann is IEquatable<Person>} {student is IEquatable<Student>}");
Console.WriteLine($"{ann.GetHashCode() == (ann with { }).GetHashCode()} {ReferenceEquals(ann, ann with { })}");

Person older = student with { Age = student.Age + 1, Name = null };
Console.WriteLine($"{older} {student.Age}");
var (name, age) = older;
var (_, _, subject) = (Student)older;
Console.WriteLine($"[{name}] {age} {subject}");
Console.WriteLine(new HashSet<Person> { ann, student, new("Ann", 30), student with { } }.Count);

// Public fields and properties are printed. All fields are compared and copied.
var order = new Order(2, 1.5m) { Note = "rush" };
Console.WriteLine(order);
Order bigger = order with { Count = 4 };
bigger.Tags.Add("shared");
Console.WriteLine($"{bigger.Total} {bigger.FirstTotal} {order.Tags.Count}");
Console.WriteLine(order == new Order(2, 1.5m) { Note = "rush" });
Order touched = order with { };
Console.Write(order == touched);
touched.Touch();
Console.WriteLine(" " + (order == touched));

Console.WriteLine($"{new Unit()} {new Unit() == new Unit()} {new Circle(2)} {new Dot()}");
Console.WriteLine($"{new Box<int?>(null)} {new Box<Box<char>>(new('c'))} {new Box<int[]>(new int[1])}");
Console.WriteLine($"{new Box<double>(double.NaN) == new Box<double>(double.NaN)} {new Box<(int, bool)>((1, true))}");
Console.WriteLine(new Link(1, new Link(2)) == new Link(1, new Link(2)));
Console.WriteLine(new Link(1, new Link(2)));

Console.WriteLine($"{new Word("Hi") == new Word("HI")} {new Word(" hi ")} {new Loud("hey")}");
var sheet = new Sheet(new List<int> { 1 });
Sheet copy = sheet with { };
copy.Cells.Add(2);
Console.WriteLine($"{sheet.Cells.Count} {copy.Cells.Count} {copy}");
try { ann = null; _ = ann with { Age = 1 }; }
catch (NullReferenceException) { Console.WriteLine("nothing to copy"); }

record Person(string Name, int Age);
sealed record Student(string Name, int Age, string Subject) : Person(Name, Age);
record Unit;
abstract record Shape { public abstract int Corners { get; } }
record class Circle(double Radius) : Shape { public override int Corners => 0; }
record Dot() : Circle(0);
record Box<T>(T Value);
record Link(int Value, Link Next = null);

record Order(int Count, decimal Price)
{
    public static int Made = 0;
    int touches;
    public string Note;
    internal List<string> Tags { get; } = new();
    public decimal Total => Count * Price;
    public decimal FirstTotal { get; } = Count * Price;
    public void Touch() => touches++;
}

record Word(string Text)
{
    public string Text { get; } = Text.Trim();
    public virtual bool Equals(Word other) => other is not null && Text.ToLower() == other.Text.ToLower();
    public override int GetHashCode() => Text.ToLower().GetHashCode();
    public sealed override string ToString() => $"'{Text}'";
}

record Loud(string Text) : Word(Text.ToUpper());

record Sheet(List<int> Cells)
{
    protected virtual bool PrintMembers(System.Text.StringBuilder builder)
    {
        builder.Append(string.Join("+", Cells));
        return true;
    }
}
