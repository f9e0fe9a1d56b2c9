// Nullable values: lifted operators and conversions, three-valued logic, and boxing.
int? none = null, two = 2;
Show(two + 1, none + 1, two * two, -two, -none, ~two, two << 2, two / none, none / 0, two % 2L, two + 0.5);
Show(two > 1, none > 1, none <= 1, none == null, none == none, none >= none, two != none, two == 2L, 2 == two);
Show(two++, two, --two, none++, none, two += 5, two -= none, two ??= 2, two ??= 9);

bool?[] truths = { true, false, null };
foreach (bool? p in truths)
    foreach (bool? q in truths) Show(p & q, p | q, p ^ q, !p, p == q);

Show(none.HasValue, two.Value, none.GetValueOrDefault(), none.GetValueOrDefault(7), none.ToString().Length);
Show(none.Equals(null), two.Equals(2), two.Equals(2L), none.GetHashCode(), two.GetHashCode(), two.GetType().Name);
Attempt(() => none.Value);
Attempt(() => (int)none);
Attempt(() => (long)none);
Attempt(() => none.GetType());
Attempt(() => two / (two - 2));

long? wide = two;
double? real = none;
byte? small = (byte?)(two + 300);
small++;
small += 250;
Show(wide, real, small, (int?)2.9, (int)(double?)3.9, (char?)(two + 63), (decimal?)two / 8, (float?)wide);
Show(none ?? two ?? 3, none ?? 2.5, none ?? wide, (none ?? 4).GetType().Name, none ?? (object)"text");
Show(two > 0 ? two : 0, two < 0 ? 1 : default(int?), new int?(), new int?(4), new Nullable<long>(5));

object boxedNone = none, boxedTwo = two;
Show(boxedNone == null, boxedTwo is int, boxedTwo is int?, (int?)boxedNone, (int?)boxedTwo, boxedTwo as long?);
Attempt(() => (long?)boxedTwo);
IComparable comparable = two;
Show(comparable.CompareTo(1), two is int n ? n : -1, none is int, none is null, two is > 1 and < 3, none is not 0);

DayOfWeek? day = DayOfWeek.Monday, noDay = null;
Show(day + 1, noDay + 1, day - DayOfWeek.Sunday, day < DayOfWeek.Friday, (int?)day, (DayOfWeek?)two, day | noDay);
TimeSpan? pause = TimeSpan.FromSeconds(90), noPause = null;
Show(pause + pause, pause + noPause, pause > noPause, pause?.Minutes, noPause?.Minutes, -pause, pause == noPause);
decimal? price = 1.10m;
Show(price * 2, price + null, price > 1, ++price);

string text = null;
int[] numbers = { 5 };
Show(text?.Length, text?.Length > 0, text?.Length ?? -1, numbers?[0] + 1, text?.Trim().Length.ToString(), text?[0]);
Console.WriteLine("[" + none + "|" + two + $"|{none,3}|{two:D3}|{price:F1}]");

// Both operands are evaluated, even when the first is null.
Show(Note(null) + Note(1), Note(null) < Note(2), Note(3) ?? Note(4));

var slots = new int?[3];
slots[0] = 1;
slots[1] = slots[0];
slots[1]++;
slots[2] ??= slots[1] * 5;
int? copy = slots[0];
Reset(ref slots[0]);
Show(slots[0], slots[1], slots[2], copy, slots.Sum(), slots.Max(), Describe(), Describe(0), Describe(null, null));
switch (none)
{
    case 0: Console.WriteLine("zero"); break;
    case null: Console.WriteLine("no value"); break;
}

static int? Note(int? value) { Console.Write($"<{value}>"); return value; }
static void Reset(ref int? value) => value = null;
static string Describe(int? limit = null, double? scale = 1.5) => $"({limit}:{scale})";
static void Show(params object[] values) => Console.WriteLine(string.Join(" ", values.Select(v => v ?? "null")));

static void Attempt(Func<object> make)
{
    try { Console.WriteLine(make()); }
    catch (Exception e) { Console.WriteLine(e.GetType().Name); }
}
