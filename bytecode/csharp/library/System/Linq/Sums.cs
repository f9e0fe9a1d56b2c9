// Sums.cs: LINQ's Sum and Average, for each type of number.
//
// A sum of integers throws if it overflows: that has happened if adding a positive number made it smaller, or
// adding a negative one did not. Floats are added up as doubles, and the ints of an average as longs.
namespace System.Linq;

public static partial class Enumerable
{
    public static int Sum(this IEnumerable<int> source)
    {
        Require.NotNull(source, "source");
        int sum = 0;
        foreach (int item in source)
        {
            int next = sum + item;
            sum = (next < sum) == (item < 0) ? next : throw new OverflowException();
        }
        return sum;
    }

    public static long Sum(this IEnumerable<long> source) => Total(source, out _);
    public static float Sum(this IEnumerable<float> source) => (float)Total(source, out _);
    public static double Sum(this IEnumerable<double> source) => Total(source, out _);
    public static decimal Sum(this IEnumerable<decimal> source) => Total(source, out _);

    public static double Average(this IEnumerable<int> source)
    {
        double total = Total(source, out long count);
        return count > 0 ? total / count : throw NoElements();
    }

    public static double Average(this IEnumerable<long> source)
    {
        double total = Total(source, out long count);
        return count > 0 ? total / count : throw NoElements();
    }

    public static float Average(this IEnumerable<float> source)
    {
        double total = Total(source, out long count);
        return count > 0 ? (float)(total / count) : throw NoElements();
    }

    public static double Average(this IEnumerable<double> source)
    {
        double total = Total(source, out long count);
        return count > 0 ? total / count : throw NoElements();
    }

    public static decimal Average(this IEnumerable<decimal> source)
    {
        decimal total = Total(source, out long count);
        return count > 0 ? total / count : throw NoElements();
    }

    static long Total(IEnumerable<int> source, out long count)
    {
        Require.NotNull(source, "source");
        long total = 0;
        count = 0;
        foreach (int item in source)
        {
            total += item;
            count++;
        }
        return total;
    }

    static long Total(IEnumerable<long> source, out long count)
    {
        Require.NotNull(source, "source");
        long total = 0;
        count = 0;
        foreach (long item in source)
        {
            long next = total + item;
            total = (next < total) == (item < 0) ? next : throw new OverflowException();
            count++;
        }
        return total;
    }

    static double Total(IEnumerable<float> source, out long count)
    {
        Require.NotNull(source, "source");
        double total = 0;
        count = 0;
        foreach (float item in source)
        {
            total += item;
            count++;
        }
        return total;
    }

    static double Total(IEnumerable<double> source, out long count)
    {
        Require.NotNull(source, "source");
        double total = 0;
        count = 0;
        foreach (double item in source)
        {
            total += item;
            count++;
        }
        return total;
    }

    static decimal Total(IEnumerable<decimal> source, out long count)
    {
        Require.NotNull(source, "source");
        decimal total = 0;
        count = 0;
        foreach (decimal item in source)
        {
            total += item;
            count++;
        }
        return total;
    }

    // Nullable numbers. Nulls are left out, and the average of no numbers is null.

    public static int? Sum(this IEnumerable<int?> source) => Sum(Present(source));
    public static long? Sum(this IEnumerable<long?> source) => Sum(Present(source));
    public static float? Sum(this IEnumerable<float?> source) => Sum(Present(source));
    public static double? Sum(this IEnumerable<double?> source) => Sum(Present(source));
    public static decimal? Sum(this IEnumerable<decimal?> source) => Sum(Present(source));

    public static double? Average(this IEnumerable<int?> source) => Mean<int, double>(Present(source), Average);
    public static double? Average(this IEnumerable<long?> source) => Mean<long, double>(Present(source), Average);
    public static float? Average(this IEnumerable<float?> source) => Mean<float, float>(Present(source), Average);
    public static double? Average(this IEnumerable<double?> source) => Mean<double, double>(Present(source), Average);

    public static decimal? Average(this IEnumerable<decimal?> source) =>
        Mean<decimal, decimal>(Present(source), Average);

    static List<T> Present<T>(IEnumerable<T?> source) where T : struct
    {
        Require.NotNull(source, "source");
        var numbers = new List<T>();
        foreach (T? item in source)
            if (item.HasValue) numbers.Add(item.Value);
        return numbers;
    }

    static TMean? Mean<T, TMean>(List<T> numbers, Func<IEnumerable<T>, TMean> average) where TMean : struct =>
        numbers.Count > 0 ? average(numbers) : default(TMean?);

    // The same, of a number that is selected from each item.

    public static int Sum<TSource>(this IEnumerable<TSource> source, Func<TSource, int> selector) =>
        Sum(Select(source, selector));

    public static long Sum<TSource>(this IEnumerable<TSource> source, Func<TSource, long> selector) =>
        Sum(Select(source, selector));

    public static float Sum<TSource>(this IEnumerable<TSource> source, Func<TSource, float> selector) =>
        Sum(Select(source, selector));

    public static double Sum<TSource>(this IEnumerable<TSource> source, Func<TSource, double> selector) =>
        Sum(Select(source, selector));

    public static decimal Sum<TSource>(this IEnumerable<TSource> source, Func<TSource, decimal> selector) =>
        Sum(Select(source, selector));

    public static int? Sum<TSource>(this IEnumerable<TSource> source, Func<TSource, int?> selector) =>
        Sum(Select(source, selector));

    public static long? Sum<TSource>(this IEnumerable<TSource> source, Func<TSource, long?> selector) =>
        Sum(Select(source, selector));

    public static float? Sum<TSource>(this IEnumerable<TSource> source, Func<TSource, float?> selector) =>
        Sum(Select(source, selector));

    public static double? Sum<TSource>(this IEnumerable<TSource> source, Func<TSource, double?> selector) =>
        Sum(Select(source, selector));

    public static decimal? Sum<TSource>(this IEnumerable<TSource> source, Func<TSource, decimal?> selector) =>
        Sum(Select(source, selector));

    public static double Average<TSource>(this IEnumerable<TSource> source, Func<TSource, int> selector) =>
        Average(Select(source, selector));

    public static double Average<TSource>(this IEnumerable<TSource> source, Func<TSource, long> selector) =>
        Average(Select(source, selector));

    public static float Average<TSource>(this IEnumerable<TSource> source, Func<TSource, float> selector) =>
        Average(Select(source, selector));

    public static double Average<TSource>(this IEnumerable<TSource> source, Func<TSource, double> selector) =>
        Average(Select(source, selector));

    public static decimal Average<TSource>(this IEnumerable<TSource> source, Func<TSource, decimal> selector) =>
        Average(Select(source, selector));

    public static double? Average<TSource>(this IEnumerable<TSource> source, Func<TSource, int?> selector) =>
        Average(Select(source, selector));

    public static double? Average<TSource>(this IEnumerable<TSource> source, Func<TSource, long?> selector) =>
        Average(Select(source, selector));

    public static float? Average<TSource>(this IEnumerable<TSource> source, Func<TSource, float?> selector) =>
        Average(Select(source, selector));

    public static double? Average<TSource>(this IEnumerable<TSource> source, Func<TSource, double?> selector) =>
        Average(Select(source, selector));

    public static decimal? Average<TSource>(this IEnumerable<TSource> source, Func<TSource, decimal?> selector) =>
        Average(Select(source, selector));
}
