// Enums of every width, flags, and what a boxed enum is.
Level level = Level.Highest;
Show(level, (byte)level, ++level, level - 1, --level, (Level)7, Level.High - Level.Low, ~Level.Low, default(Level));
Show(Offset.Back, (int)Offset.Back, Offset.Back < Offset.Still, (Offset)(-5), Offset.Forward, (ulong)Wide.Top);
Wide wide = Wide.Top;
Mask mask = Mask.High;
Show(wide > Wide.One, wide | Wide.One, (Wide)5, (long)wide, mask > Mask.Low, (long)mask, (int)mask, mask + 1);
Show(Distance.Far, (long)Distance.Farther, (int)Choose(), (double)Distance.Far, (Level)2.9, (Level)'\u0001');

Access access = Access.Read | Access.Run;
Show(access, access | Access.Write, access & ~Access.Read, access ^ access, (Access)8, (Access)9, ~Access.None);
access |= Access.Write;
access &= ~Access.Run;
Show(access, access.HasFlag(Access.Read), access.HasFlag(Access.All), access.HasFlag(Access.None));
Show((access & Access.Run) == 0, (access & Access.Read) != 0);
Show((Style)0, Style.Bold | Style.Wide, Level.Low | Level.High, access.ToString("D"), access.ToString("X"));
Console.WriteLine($"{access} {access:D} {level:X} {level,9}|{Offset.Back:X} {wide:D} " + level + mask);

object boxed = Level.High;
Enum general = Level.High;
Show(boxed is Level, boxed is byte, boxed is Enum, boxed is Offset, boxed.GetType().Name, general);
Show(boxed.Equals(Level.High), boxed.Equals((byte)2), boxed.Equals(general), boxed == (object)general, (Level)general);
Show((byte)boxed, (Level)(object)(byte)1, (Access)(object)4, (int)(object)Access.Run, (DayOfWeek)(object)Access.Read);
Attempt(() => (int)boxed);
Attempt(() => (Level)(object)1);
Attempt(() => (Level?)boxed);
Show(level.CompareTo(Level.Low) > 0, level.Equals(Level.Highest), Access.Run.GetHashCode(), Convert.ToInt32(boxed));

Show(new Level[1], new Level[1][], new List<Access>(), (new Offset[1])[0], typeof(Wide), nameof(Level.High));
Show(string.Join(",", Enum.GetValues<Offset>()), string.Join(",", Enum.GetNames<Level>()));
foreach (Level each in Enum.GetValues(typeof(Level))) Console.Write((int)each + " ");
Show(Enum.Parse<Level>("High"), Enum.Parse<Access>("Read, Run"), Enum.Parse<Level>("9"));
Show(Enum.Parse(typeof(Level), "Low"), (Level)Enum.Parse(typeof(Level), "high", true));
Show(Enum.TryParse("low", out Level exact), exact, Enum.TryParse("low", true, out Level loose), loose);
Show(Enum.IsDefined(Level.Low), Enum.IsDefined((Level)9), Enum.IsDefined(typeof(Access), 3), Enum.GetName(Level.Low));
Attempt(() => Enum.Parse<Level>("Middle"));

var counts = new Dictionary<Level, int> { [Level.High] = 1, [0] = 2 };
var sorted = new List<Wide> { Wide.Top, Wide.One, 0 };
sorted.Sort();
Show(string.Join(",", counts), string.Join(",", sorted), Describe(Access.Write), Describe(Offset.Back), Choose());
Show(level switch { < Level.High => "low", Level.High => "high", _ => "beyond" });

static string Describe<T>(T value) where T : struct, Enum => $"{typeof(T).Name}.{value}/{value.Equals(default(T))}";
static Distance Choose(Distance distance = Distance.Farther) => distance;
static void Show(params object[] values) => Console.WriteLine(string.Join(" ", values));

static void Attempt(Func<object> make)
{
    try { Console.WriteLine(make()); }
    catch (Exception e) { Console.WriteLine(e.GetType().Name); }
}

enum Level : byte { Low = 1, High, Highest = byte.MaxValue }
enum Offset : short { Back = -1, Still, Forward }
enum Mask : uint { Low = 1, High = 0x80000000 }
enum Distance : long { Far = 1L << 40, Farther }
enum Wide : ulong { One = 1, Top = 1UL << 63 }
[Flags] enum Access { None = 0, Read = 1, Write = 1 << 1, Run = 4, Change = Read | Write, All = Change | Run }
[Flags] enum Style : sbyte { Bold = 1, Wide = 64 }
