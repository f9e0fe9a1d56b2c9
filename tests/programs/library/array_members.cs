// The static methods of Array, and an array seen through Array and the collection interfaces.
int[] numbers = { 5, 3, 8, 1, 9, 3 };
Print(Array.IndexOf(numbers, 3), Array.IndexOf(numbers, 3, 2), Array.LastIndexOf(numbers, 3));
Print(Array.IndexOf(numbers, 7), Array.FindLastIndex(numbers, n => n > 8));
Print(Array.Find(numbers, n => n > 5), Array.FindLast(numbers, n => n > 5), Array.FindIndex(numbers, n => n < 0));
Print(Array.Exists(numbers, n => n == 1), Array.TrueForAll(numbers, n => n > 1));
Show(Array.ConvertAll(Array.FindAll(numbers, n => n != 3), n => n / 2.0));
var clone = (int[])numbers.Clone();
Array.Sort(numbers, 1, 3);
Show(numbers);
Array.Sort(numbers);
Print(Array.BinarySearch(numbers, 8), Array.BinarySearch(numbers, 4), Array.BinarySearch(numbers, 0, 2, 9));
Array.Reverse(numbers);
Array.Reverse(numbers, 0, 2);
Show(numbers);
string[] labels = { "five", "three", "eight", "one", "nine", "again" };
Array.Sort(clone, labels);
Show(labels);
Array.Sort(labels, (a, b) => a.Length - b.Length);
Array.ForEach(labels, Console.Write);
double[] reals = { 2, double.NaN, -1, double.NegativeInfinity };
Array.Sort(reals);
Show(reals);

int[] row = Enumerable.Range(0, 20).ToArray();
Array.Copy(row, 0, row, 2, 6);
Array.Copy(row, 12, row, 10, 6);
Show(row);
Array.Fill(row, 7);
Array.Fill(row, 1, 3, 13);
Array.Clear(row, 5, 10);
Show(row);
int[] before = row;
Array.Resize(ref row, 4);
Array.Resize(ref row, 6);
new[] { 8, 9 }.CopyTo(row, 4);
Print(string.Join(",", row), before.Length, Array.Empty<int>() == Array.Empty<int>());
var objects = new object[3];
Array.Copy(labels, objects, 2);
new[] { 1 }.CopyTo(objects, 2);
Show(objects);
Fail(() => Array.Copy(objects, labels, 3), () => Array.Copy(objects, labels, 2), () => Array.Fill<object>(labels, 1));
Fail(() => Array.Copy(row, before, 7), () => Array.Copy(row, -1, before, 0, 1), () => Array.Clear(row, 5, 2));
Fail(() => Array.Sort((int[])null), () => Array.Resize(ref row, -1), () => Array.IndexOf(row, 1, 9));
Fail(() => Array.Sort(objects), () => Array.Reverse(row, 4, 4), () => row.CopyTo(before, 19));

Array general = row;
general.SetValue(42, 0);
Print(general.Length, general.Rank, general.GetLength(0), row.GetUpperBound(0), general.GetValue(0), row.LongLength);
foreach (object item in general) Console.Write(item);
Fail(() => general.GetValue(6), () => general.SetValue("s", 0), () => row.GetLength(1));
Array days = Enum.GetValues(typeof(DayOfWeek));
Array.Reverse(days);
Array.Sort(general);
Print(Array.IndexOf(days, DayOfWeek.Friday), Array.IndexOf(row, 9L), string.Join(",", row), row.SyncRoot == row);
Array.Clear(days);
Print(days.GetValue(0), Array.IndexOf(labels, null));
IList<int> asList = row;
Print(asList.Count, asList.IsReadOnly, asList.Contains(9), asList.IndexOf(8), Array.AsReadOnly(row)[0]);
Fail(() => asList.Add(1), () => asList.RemoveAt(0), asList.Clear, () => _ = asList[6], () => asList[0] = 1);
IEnumerator<int> cursor = asList.GetEnumerator();
Fail(() => _ = cursor.Current, () => cursor.MoveNext(), () => _ = cursor.Current, cursor.Reset);

static void Show<T>(IEnumerable<T> items) => Console.WriteLine("[" + string.Join(" ", items) + "]");
static void Print(params object[] values) => Console.WriteLine(string.Join(" ", values.Select(v => v ?? "null")));

// Prints the type of the exception that each action throws.
static void Fail(params Action[] actions)
{
    foreach (Action action in actions)
        try { action(); Console.Write("none "); }
        catch (Exception e) { Console.Write(e.GetType().Name.Replace("Exception", " ")); }
    Console.WriteLine();
}
