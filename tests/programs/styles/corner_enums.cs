// Enum arithmetic, conversions from zero, and a member that has the same name as its type.
enum Day { Mon = 1, Tue, Wed, Sat = Wed + 3, Sun, Before = -2, AlsoBefore }
enum Bits { None, A = 1, B = 2, C = 4, Top = 1 << 31 }

class Diary
{
    public enum Mood { Calm, Busy };
    public Day Day { get; set; } = Day.Tue;
    public Mood Feeling;
    public bool IsWeekend() => Day == Day.Sat || Day >= Day.Sun;
    public string Tomorrow() => (Day + 1).ToString() + "/" + Day.ToString();
}

class Program
{
    static Day unset;
    static void Advance(ref Day day, Day until = Day.Sat) { while (day < until) day++; }

    static void Main()
    {
        Day day = 0;
        Console.WriteLine($"{day} {unset} {day == 0} {0 != Day.Mon} {Day.AlsoBefore} {(int)Day.AlsoBefore} {(Day)(-5)}");
        day += 2;
        Console.WriteLine($"{day++} {day--} {--day} {1 + day} {Day.Sun - 1} {Day.Sun - day} {(day -= 3)}");
        Advance(ref day);
        Console.WriteLine(day + "|" + (day + 1) + "|" + day + 1);

        Bits bits = Bits.A;
        bits |= Bits.C;
        bits ^= Bits.A;
        Console.WriteLine($"{bits} {bits | Bits.B} {(bits & Bits.C) != 0} {~bits} {bits &= ~Bits.C} {Bits.Top} {Bits.Top < 0}");
        Console.WriteLine($"{Bits.Top:D} {Bits.Top:X} {Day.Before:X} [{Day.Wed,5}] [{Day.Wed,-5:D}]");
        Console.WriteLine("{0} {0:D} {1,6}", Day.Sun, Diary.Mood.Busy);

        var diary = new Diary();
        diary.Day++;
        diary.Feeling++;
        Console.WriteLine($"{diary.Tomorrow()} {diary.IsWeekend()} {diary.Feeling} {diary.Feeling.GetType().Name}");

        var hours = new Dictionary<Day, int> { [Day.Mon] = 8, [Day.Sat] = 0 };
        hours[(Day)1] += 2;
        var plan = new List<Day> { Day.Wed, 0, Day.Sun };
        Console.WriteLine($"{hours[Day.Mon]} {hours.ContainsKey(Day.Tue)} {plan.Contains(Day.Sun)} {string.Join("<", plan)}");
        Day[] week = new Day[3];
        week[(int)Day.Mon] = Day.Sat;
        week[1]++;
        Console.WriteLine(string.Join(" ", week));

        object boxed = Day.Mon;
        Console.WriteLine($"{boxed.Equals(Bits.A)} {boxed.Equals(Day.Mon)} {Day.Mon.Equals(1)} {boxed is Bits} {(Bits)Day.Tue} {(Bits)boxed}");
        Console.WriteLine($"{nameof(Day.Sun)} {nameof(Diary.Mood)} {new Day()} {default(Diary.Mood)}");
    }
}
