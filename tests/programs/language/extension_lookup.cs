// How an extension method is found, and what its first argument may be.
using Outer;

namespace Outer
{
    static class Far
    {
        public static string Where(this int value) => "far";
        public static string OnlyFar(this int value) => "only far";
        public static string Fits(this int value, string text) => "far fits";
    }
}

namespace App
{
    class Widget
    {
        public string Show(object value) => "instance";
        public string Size(int value) => "instance";
        string Secret() => "private";
        public string Inside() => this.Tag() + " " + Secret();
    }

    class Button : Widget { }
    struct Score { public int Points; }
    enum Light { Red, Green }

    static class Near
    {
        public static string Where(this object value) => "near";
        public static string Fits(this int value, int number) => "near fits";
        public static string Show(this Widget widget, int value) => "extension";
        public static string Size(this Widget widget, string value) => "extension";
        public static string Secret(this Widget widget) => "extension";
        public static string Tag(this Widget widget) => "widget";
        public static string Tag(this Button button) => "button";
        public static bool IsBlank(this string text) => text == null || text.Trim() == "";
        public static Light Next(this Light light) => light == Light.Red ? Light.Green : Light.Red;
        public static void AddToCopy(this Score score) => score.Points++;
        public static void Add(this ref Score score, int points = 1) => score.Points += points;
        public static int Doubled(this in Score score) => score.Points * 2;
        public static void Increment(this ref int value) => value++;
        public static int OrZero(this int? value) => value ?? 0;
        public static int Sum(this (int A, int B) pair) => pair.A + pair.B;
        public static bool IsIn<T>(this T item, params T[] items) => Array.IndexOf(items, item) >= 0;
        public static R Pipe<T, R>(this T item, Func<T, R> step) => step(item);
        public static Func<A, C> Then<A, B, C>(this Func<A, B> first, Func<B, C> second) => a => second(first(a));
        public static T Limit<T>(this T item, T top) where T : IComparable<T> => item.CompareTo(top) > 0 ? top : item;

        public static IEnumerable<T> EveryOther<T>(this IEnumerable<T> items)
        {
            bool take = false;
            foreach (T item in items)
                if (take = !take) yield return item;
        }

        // The language looks for these three by name, and accepts extensions.
        public static void Add<T>(this Stack<T> stack, T item) => stack.Push(item);
        public static void Deconstruct(this string text, out char first, out int size) =>
            (first, size) = (text[0], text.Length);
        public static IEnumerator<int> GetEnumerator(this int count) => Enumerable.Range(0, count).GetEnumerator();
    }

    static class Program
    {
        static void Main()
        {
            Console.WriteLine($"{1.Where()} {1.OnlyFar()} {1.Fits(2)} {1.Fits("s")} {Far.Where(1)}");
            var button = new Button();
            Widget widget = button;
            Console.WriteLine($"{widget.Show(1)} {widget.Size(1)} {widget.Size("s")} {widget.Secret()}");
            Console.WriteLine($"{widget.Tag()} {button.Tag()} {button.Inside()}");

            string missing = null;
            Console.WriteLine($"{missing.IsBlank()} [{missing?.IsBlank()}] {"x".IsBlank()} {Light.Red.Next().Next()}");
            var scores = new Score[1];
            scores[0].AddToCopy();
            scores[0].Add();
            scores[0].Add(points: 5);
            scores[0].Points.Increment();
            Console.WriteLine($"{scores[0].Points} {scores[0].Doubled()} {((int?)null).OrZero()} {(3, 4).Sum()}");
            Console.WriteLine($"{2.IsIn(1, 2)} {"c".IsIn("a")} {9.Limit(5)} {"a".Limit("b")} {4.Pipe(n => n * 1.5)}");

            Func<string, int> length = text => text.Length;
            Console.WriteLine(length.Then(n => n > 2)("four") + " " + string.Concat("abcde".EveryOther()));
            Func<bool> bound = " ".IsBlank;
            Console.WriteLine(bound() + " " + new[] { "", "a" }.Count(Near.IsBlank));

            var stack = new Stack<int> { 1, 2, 3 };
            var (first, size) = "word";
            foreach (int i in 3) Console.Write(i);
            Console.WriteLine($" {stack.Peek()} {first} {size}");
        }
    }
}
