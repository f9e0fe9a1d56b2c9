// A program's own extension method comes before LINQ's of the same name, wherever C# finds it first.
using Shop;

int[] numbers = [3, 1, 2];
Console.WriteLine($"{numbers.Sum()} {numbers.Max()} {new List<int>(numbers).First()} {numbers.First()}");
Inside.Show(numbers);

static class Everywhere
{
    public static string Sum(this IEnumerable<int> items) => "own Sum";
}

namespace Shop
{
    static class Lists
    {
        public static string First(this List<int> items) => "own First";
    }

    static class Inside
    {
        static string Count<T>(this IEnumerable<T> items) => "own Count";
        public static void Show(int[] numbers) => Console.WriteLine($"{numbers.Count()} {numbers.Count(n => n > 1)}");
    }
}
