// Variance of interfaces, delegates and arrays, as the compiler sees it and as a cast finds it at run time.
IMaker<Cat> cats = new Maker<Cat>();
IMaker<Animal> animals = cats;
IMaker<object> things = animals;
Console.WriteLine($"{animals.Make()} {things.Make()} {ReferenceEquals(cats, things)}");
ITaker<object> anything = new Taker<object>();
ITaker<Cat> catTaker = anything;
catTaker.Take(new Cat());

object unknown = cats;
Console.WriteLine($"{unknown is IMaker<Animal>} {unknown is IMaker<IPet>} {unknown is IMaker<Dog>}");
Console.WriteLine($"{(object)new Maker<int>() is IMaker<object>} {(object)new Maker<Animal>() is IMaker<Cat>}");
Console.WriteLine($"{(object)anything is ITaker<string>} {(object)anything is ITaker<int>}");
Console.WriteLine(((IMaker<IPet>)unknown).Make());

IEnumerable<IEnumerable<Animal>> nested = new List<List<Cat>> { new() { new Cat() }, new() { new Cat() } };
Console.WriteLine(string.Join(" ", nested.SelectMany(group => group)));
IReadOnlyList<Animal> view = new List<Dog> { new Dog() };
Console.WriteLine($"{view[0]} {view.Count} {view is IList<Animal>} {view is IList<Dog>}");
ITaker<IMaker<Cat>> takesMakers = new Taker<IMaker<Animal>>();
takesMakers.Take(cats);
var litter = new List<Cat> { new Cat { Age = 3 }, new Cat { Age = 1 } };
litter.Sort(new ByAge());
Console.WriteLine(litter[0].Age);

Func<Animal, Cat> narrow = animal => new Cat { Age = animal.Age + 1 };
Func<Dog, Animal> wide = narrow;
Console.WriteLine($"{wide(new Dog()).Age} {ReferenceEquals(wide, narrow)} {wide.GetType() == narrow.GetType()}");
Console.WriteLine($"{(object)narrow is Func<Cat, object>} {(object)narrow is Func<object, Cat>}");
Action<object> print = item => Console.WriteLine("printed " + item);
Action<string> printText = print;
printText("text");
Attempt(() => printText += text => Console.WriteLine(text.Length));
Func<string, object> fromMethod = Describe;
Console.WriteLine(fromMethod("group"));

Animal[] pen = new Cat[2];
pen[0] = new Cat();
pen[1] = null;
Attempt(() => pen[1] = new Dog());
Attempt(() => Store(pen, new Animal()));
Attempt(() => Clear(ref pen[0]));
Attempt(() => ((IList<Animal>)pen)[0] = new Dog());
Attempt(() => _ = (Dog[])pen);
Attempt(() => _ = (Cat[])new Animal[0]);
object array = pen;
Console.WriteLine($"{array is Cat[]} {array is IPet[]} {array is object[]} {array is IEnumerable<IPet>} {array}");
Console.WriteLine($"{(object)new int[0] is object[]} {(object)new int[0][] is object[]}");
object[][] jagged = new string[1][];
Attempt(() => jagged[0] = new object[1]);
Attempt(() => jagged[0] = new string[1]);

static string Describe(object item) => "described " + item;
static void Store<T>(T[] items, T item) => items[0] = item;
static void Clear(ref Animal animal) => animal = null;

static void Attempt(Action action)
{
    try { action(); Console.WriteLine("fine"); }
    catch (Exception e) { Console.WriteLine(e.GetType().Name); }
}

interface IMaker<out T> { T Make(); }
interface ITaker<in T> { void Take(T item); }
interface IPet { }
class Animal { public int Age; }
class Cat : Animal, IPet { }
class Dog : Animal { }
class Maker<T> : IMaker<T> where T : new() { public T Make() => new T(); }
class Taker<T> : ITaker<T> { public void Take(T item) => Console.WriteLine($"{typeof(T).Name} takes {item}"); }
class ByAge : IComparer<Animal> { public int Compare(Animal x, Animal y) => x.Age - y.Age; }
