// Random cases, made by: generate 2 60
enum Hue { None, Red, Green, Blue = 4 }
class Fault : Exception { }
class Worse : Fault { }

class Box
{
    public int Number = 11;
    public long Total = -5000000000;
    public double Ratio { get; set; } = 0.75;
    public bool Flag;
    public string Text;
    public Hue Shade = Hue.Green;
    int hidden = 6;
    public int Property { get => hidden++; set => hidden = value ^ 1; }
    public int this[int key] { get => hidden + key; set => hidden = value - key * 2; }
    public override string ToString() =>
        $"{Number} {Total} {Ratio} {Flag} {Text} {Shade} {hidden}";
}

class Program
{
    const int Seven = 7;
    const long Billions = 3000000000L;
    const string Word = "word";
    static int count, hash;
    static string notes;
    static Box box, spare;
    static int[] ints;
    static long[][] grid;
    static double[] doubles;
    static char[] chars;
    static object[] things;
    static List<int> list;
    static List<Func<string>> later;

    static void Mix(string text) { foreach (char c in text + ";") hash = hash * 31 + c; }
    static void Note(object o) { Mix("" + o); if (notes.Length < 80) notes += " " + o; }
    static int Traced(int n) { Note(n); return n + 1; }
    static Box Visit(int n) { Note(n); return box; }
    static int Triple(ref int n) => (n *= 3) - 1;
    static int Exchange(ref int n, int next, out int old) { old = n; return n = next; }

    static string Clip(string text)
    {
        Mix(text);
        return text == null || text.Length <= 12 ? text : text.Substring(0, 12);
    }

    static string Printable(string text)
    {
        string shown = "";
        foreach (char c in text)
            shown += c >= ' ' && c <= '~' ? c.ToString() : $"<{(int)c:X}>";
        return shown;
    }

    static string Outcome(Func<string> body)
    {
        try { return body() ?? "null"; }
        catch (Exception e) { return e.GetType().Name; }
    }

    static void Run(int number, Func<string> body)
    {
        count = hash = 1;
        notes = "";
        box = new Box();
        spare = null;
        ints = new[] { 3, -14, 159, 2653589 };
        grid = new[] { new long[] { 1, -2, 3, Billions }, new long[4] };
        doubles = new[] { 0.25, -1.5, 100, 1e-3 };
        chars = new[] { 'a', 'Z', '0', 'b' };
        things = new object[] { 4, "thing", 2.5, null };
        list = new List<int> { 2, 71, -8, 28 };
        later = new List<Func<string>>();

        string result = Outcome(body);
        for (int i = 0; i < later.Count && i < 8; i++) Note(Outcome(later[i]));
        Mix($"{count} {box} {spare} {Monitor.IsEntered(box)}");
        for (int i = 0; i < 4; i++)
        {
            Mix($"{ints[i]} {grid[0][i]} {grid[1][i]} {doubles[i]}");
            Mix($"{chars[i]} {things[i]} {list[i]}");
        }
        Console.WriteLine(Printable($"{number} {result} |{notes} | {hash:X8}"));
    }

    static string Case1()
    {
        int i0 = ~1;
        long l1 = 1L;
        double d2 = 1 / 97 * 1e19;
        bool b3 = false;
        char c4 = '\0';
        string s5 = "a";
        Hue H6 = Hue.None;
        object o7 = Word;
        int i8 = Seven;
        later.Add(() => i0 + ":" + (i0));
        if (o7 is null)
        {
            int i9 = 3;
            while (i9-- > 0)
            {
                lock (box)
                {
                    later.Add(() => i0 + ":" + ('\u00e9'));
                    double d10 = d2;
                }
            }
            if (b3 || b3)
            {
                Note(b3 & b3);
            }
            else if (s5 == "a")
            {
                foreach (long l11 in grid[1])
                {
                    Note(+((s5 ?? Word).Length | 0x7FFFFFF0));
                }
            }
            else
            {
                for (int i12 = 0; i12 != 3; i12++)
                {
                    Note(d2);
                    l1 ^= 'a';
                }
            }
        }
        else
        {
            string s13 = Word;
            Note(Triple(ref i0));
        }
        return $"{i0} {l1} {d2} {b3} {c4} {s5} {H6} {o7} {i8}";
    }

    static string Case2()
    {
        int i0 = -3;
        long l1 = Billions;
        double d2 = 1e19;
        bool b3 = 8 * 4 >= 2.5;
        char c4 = '0';
        string s5 = "lock";
        Hue H6 = Hue.Red;
        object o7 = null;
        int i8 = 3;
        later.Add(() => i0 + ":" + (false && b3 || b3 && b3 || 0b101 == d2));
        foreach (double d9 in doubles)
        {
            Note((char)l1 <= '\0' ? $"{b3}" + $"<{s5}|{1e-7}>" : "ab" + "-12");
        }
        switch (spare?.Text)
        {
            case null: case "":
                later.Add(() => i8 + ":" + (4294967296));
                break;
            case Word:
                d2 += l1;
                break;
            default:
                switch (1)
                {
                    case 0:
                        lock (spare ??= new Box { Number = i8 })
                        {
                            box.Number = -1 - -2 ^ (-46341 + i0) % ((int)12L - i8);
                        }
                        int i10 = 0;
                        do
                        {
                            b3 |= b3;
                            Note(s5);
                        }
                        while (++i10 < 3);
                        break;
                    case 1: case Seven:
                        Traced('\uffff');
                        Traced(i8 % 97);
                        break;
                    default:
                        Note(3 >= 1e10);
                        break;
                }
                l1 -= l1--;
                break;
        }
        return $"{i0} {l1} {d2} {b3} {c4} {s5} {H6} {o7} {i8}";
    }

    static string Case3()
    {
        int i0 = 0b101;
        long l1 = long.MinValue;
        double d2 = 2.5;
        bool b3 = true;
        char c4 = 'a';
        string s5 = "lock";
        Hue H6 = Hue.Red;
        object o7 = 'c';
        int i8 = Seven;
        int i9 = 0;
        do
        {
            int i10 = 0;
            do
            {
                try
                {
                    later.Add(() => i9 + ":" + (12.375));
                }
                catch (DivideByZeroException)
                {
                    char c11 = '\u00e9';
                    later.Add(() => i8 + ":" + ((int)(d2 %= l1)));
                }
            }
            while (++i10 < 3 && (s5 ?? Word).Contains("ab"));
            object o12 = (b3 ? s5 : "q\"") == "ab" ? o7 : 16 * 12.375;
        }
        while (++i9 < 3);
        Note(H6.ToString());
        if (d2 <= i8) return box.Text = "-12" + "q\"";
        things[3] = Clip(c4 + s5);
        try
        {
            lock (box)
            {
                if ((s5 ?? Word).Contains("lock")) return $"{c4--}";
            }
            Note(string.Format("{1,4}/{0:X}", (char)(l1 / (i0 | 1)) - Word[i8 & 3], !(d2 + d2 != d2 % d2)));
            if (i8 > (int)2.75) throw new Fault();
        }
        finally
        {
            later.Add(() => i8 + ":" + (4 + 31));
        }
        return $"{i0} {l1} {d2} {b3} {c4} {s5} {H6} {o7} {i8}";
    }

    static string Case4()
    {
        int i0 = Seven;
        long l1 = 4294967296;
        double d2 = 1e10;
        bool b3 = -9 / -8 < -12.375;
        char c4 = 'Z';
        string s5 = "{0}";
        Hue H6 = Hue.Blue;
        object o7 = 0.5;
        int i8 = -2;
        if ((ints[i0 & 3] >>= +64) <= -1) return "{0}";
        foreach (char c9 in chars)
        {
            Note(chars[2] = c4 = '\0');
            later.Add(() => i8 + ":" + ((long)(object)2147483648L & l1));
        }
        lock (Visit(box.Property = i0))
        {
            Func<int, int> f10 = i11 =>
            {
                try
                {
                    Note(s5 += Hue.Green);
                    s5 = Clip(s5);
                }
                catch (Worse)
                {
                    count ^= (H6 - H6) % (i11 | 1);
                }
                catch (Fault)
                {
                    c4++;
                }
                finally
                {
                    later.Add(() => i11 + ":" + ((long)(object)((b3 ? 9007199254740993 : 9007199254740993) / -8)));
                }
                if (b3 || b3) return ('~' + ((o7 is int p12 ? p12 : i11) - c4)) % 3;
                return 4 * 3 - 0b101;
            };
            Note(f10((int)Hue.Blue));
            if (b3 &= b3) return s5;
        }
        return $"{i0} {l1} {d2} {b3} {c4} {s5} {H6} {o7} {i8}";
    }

    static string Case5()
    {
        int i0 = 65536;
        long l1 = 6L;
        double d2 = -0.1 + long.MaxValue;
        bool b3 = false;
        char c4 = '0';
        string s5 = "a";
        Hue H6 = Hue.Green;
        object o7 = 5;
        int i8 = 1;
        b3 ^= b3 && i0 >= 0b101 - 3 + 3 >> ~(5 + 0x1F) << 0;
        if (6L <= (l1 >> i0) % (i8 | 1) || Exchange(ref box.Number, i8 - i8, out i8) >= ~(i8 = i0))
        {
            if (b3 & false) throw new InvalidOperationException();
        }
        int f9(int i10)
        {
            c4 -= c4;
            return 0x1F;
        }
        Note(f9(i0 * i0));
        --count;
        later.Add(() => i0 + ":" + ((0b101 >> 33) - 7 * 16));
        int i11 = 2;
        while (i11-- > 0)
        {
            for (int i12 = 0; i12 <= 3; i12++)
            {
                switch ((Hue)i11)
                {
                    case 0:
                        if (o7 is string) return "ab";
                        break;
                    case Hue.Red: case Hue.Blue:
                        char c13 = c4 ^= Word[2];
                        break;
                    case (Hue)2:
                        char c14 = '\0';
                        double d15 = long.MaxValue;
                        break;
                }
            }
        }
        return $"{i0} {l1} {d2} {b3} {c4} {s5} {H6} {o7} {i8}";
    }

    static string Case6()
    {
        int i0 = 5 % 8 ^ 2 * 8 ^ 10 >> 1;
        long l1 = 0L;
        double d2 = 123456.789;
        bool b3 = Seven >= 3 % 1e19 - (3 << 6) * Billions;
        char c4 = '\0';
        string s5 = "lock";
        Hue H6 = Hue.Blue;
        object o7 = Word;
        int i8 = 5;
        d2++;
        later.Add(() => i0 + ":" + (123456.789));
        try
        {
            Note((l1 %= i0 | 1) ^ 31 * (0x1F - 32) ^ long.MinValue);
            if (!(++l1 <= (l1 -= 'Z') ? o7 is Hue : b3)) throw new Fault();
        }
        catch (InvalidCastException)
        {
            Note($"<{63 + 0b101 ^ i0:F1}{{{o7.GetType().Name}>" ?? throw new Fault());
        }
        catch (NullReferenceException)
        {
            int i9 = 0;
            do
            {
                i8 *= (int)d2;
                --c4;
            }
            while (++i9 < 3);
        }
        catch
        {
            for (int i10 = 1; i10 < 3; i10++)
            {
                Triple(ref i0);
                Note(s5);
            }
        }
        lock (box)
        {
            s5 += d2;
        }
        return $"{i0} {l1} {d2} {b3} {c4} {s5} {H6} {o7} {i8}";
    }

    static string Case7()
    {
        int i0 = 5;
        long l1 = 0x123456789ABCDEF;
        double d2 = - -3d;
        bool b3 = -3 + -50 >= 1e-7;
        char c4 = 'Z';
        string s5 = "q\"";
        Hue H6 = Hue.None | Hue.Red;
        object o7 = Hue.Red;
        int i8 = Seven;
        if (99 < 1e19)
        {
            switch (o7 as string)
            {
                case null: case "":
                    try
                    {
                        d2 /= d2;
                        s5 += o7;
                        if ((b3 ? b3 : b3) | i8 != d2) throw new Fault();
                    }
                    catch (Worse)
                    {
                        ints[i8 & 3]++;
                        later.Add(() => i8 + ":" + (box.Shade.ToString() + (s5 = Clip(s5))));
                    }
                    catch (IndexOutOfRangeException)
                    {
                        Note(0x1F / 3);
                        Note((8 << 33 & l1) + -0.0);
                    }
                    finally
                    {
                        Note(Math.Min(l1, 2147483648L));
                        Note(false && s5 == "{0}" + Word);
                    }
                    if (d2++ <= 1.0)
                    {
                        Note(i8);
                    }
                    break;
                default:
                    Note(s5 += s5 != "a" ? (object)2.5 : Clip(s5));
                    Note(s5);
                    break;
                case "ab":
                    Note(d2);
                    break;
            }
            later.Add(() => i0 + ":" + (((b3 ? o7 : Clip(s5)) as string) + Visit(31 + 7 ^ 16).Text));
        }
        else if (d2 > d2)
        {
            later.Add(() => i8 + ":" + (-1 + 7));
            later.Add(() => i0 + ":" + (-1.0 + $"{i0:X}" + d2));
        }
        else
        {
            later.Add(() => i8 + ":" + (d2));
        }
        return $"{i0} {l1} {d2} {b3} {c4} {s5} {H6} {o7} {i8}";
    }

    static string Case8()
    {
        int i0 = -2 << 33;
        long l1 = 0x123456789ABCDEF << 4 + (Seven + 99);
        double d2 = -0.5;
        bool b3 = true;
        char c4 = '\'';
        string s5 = "";
        Hue H6 = Hue.None;
        object o7 = 5;
        int i8 = 5;
        try
        {
            int i9 = 2;
            while (i9-- > 0 && 1L < l1 != (b3 == true))
            {
                for (int i10 = 1; i10 != 3; i10++)
                {
                    count = i9;
                    l1 &= c4 - c4 ^ (b3 ? i8 : i9);
                }
            }
            if (b3 ? b3 : b3) throw new Worse();
        }
        catch (InvalidCastException)
        {
            spare = box;
            try
            {
                switch (H6)
                {
                    default:
                        if (o7 is bool) throw;
                        break;
                    case Hue.Red: case Hue.Blue:
                        Note(d2);
                        o7 = 3;
                        break;
                    case (Hue)2:
                        later.Add(() => i0 + ":" + ($"{4294967296,8:D12}" + ((i8 += i0) + ~l1)));
                        break;
                }
                bool b11 = b3 != b3;
                if (H6 > Hue.Red) throw new Worse();
            }
            finally
            {
                if (i8 >= (i0 &= int.MaxValue >> 8)) throw new Worse();
            }
        }
        catch (Fault)
        {
            later.Add(() => i8 + ":" + (--c4));
            Note(i0);
        }
        catch(Exception)
        {
            d2--;
        }
        return $"{i0} {l1} {d2} {b3} {c4} {s5} {H6} {o7} {i8}";
    }

    static string Case9()
    {
        int i0 = -50;
        long l1 = long.MinValue;
        double d2 = 2.5;
        bool b3 = false;
        char c4 = '~';
        string s5 = "ab";
        Hue H6 = Hue.None;
        object o7 = 1;
        int i8 = 16;
        if (d2 - l1 == d2 - d2)
        {
            int f9(int i10)
            {
                switch (H6)
                {
                    case 0:
                        long l11 = -Billions;
                        later.Add(() => i0 + ":" + ('\0'));
                        break;
                    default:
                        string s12 = "lock";
                        later.Add(() => i8 + ":" + ((list[i0 & 3] /= i0 | 1) != l1 || false ^ s5 != s12 ? s5 + $"<{12.375:F}{{{i0:F1}>" : "a"));
                        break;
                    case (Hue)2:
                        i0 >>= (char)('a' + 3);
                        break;
                }
                try
                {
                    things[i0 >> (0 % 1 >> 5) & 3] ??= Billions;
                    if (b3 && b3) throw new Worse();
                }
                catch (DivideByZeroException)
                {
                    later.Add(() => i8 + ":" + ((2 >> 1) / 0.5));
                    spare = box;
                }
                catch (NullReferenceException)
                {
                    if (i8 <= i0) throw;
                    if (b3 ? b3 : b3) throw;
                }
                return 0L < l1 ? --c4 : Word[i8 & 3];
            }
            Note(f9(-((int)l1 - Traced(i8))));
        }
        else
        {
            later.Add(() => i8 + ":" + (-(~((65536 << (int)Hue.Blue) * i0) - l1)));
            Note(chars[i0 & 3]);
        }
        return $"{i0} {l1} {d2} {b3} {c4} {s5} {H6} {o7} {i8}";
    }

    static string Case10()
    {
        int i0 = 0x7FFFFFF0;
        long l1 = (0x1F + 3) * Billions;
        double d2 = -1e-7;
        bool b3 = false;
        char c4 = '0';
        string s5 = "-12";
        Hue H6 = Hue.Green;
        object o7 = 1;
        int i8 = 4;
        if (l1.ToString("F0") != $"{o7}" + (object)c4) return "-12" + "{0}";
        s5 += o7;
        foreach (double d9 in doubles)
        {
            switch ($"<{l1 + l1,8:X}|{~31 / d9:F4}>")
            {
                case null: case "":
                    Note(2147483648L);
                    break;
                default:
                    later.Add(() => i8 + ":" + ((double)((9007199254740993 << Seven) / (l1 % (i8 | 1)) - '~')));
                    break;
                case "ab":
                    Traced(i0 >> -2147483648);
                    break;
            }
            int i10 = 0;
            do
            {
                if (!b3) continue;
            }
            while (++i10 < 3 && (box.Flag ^= b3));
        }
        if (Math.Min((i8 ^ i8) - (i0 ^ i8), i8) > 31) throw new InvalidOperationException();
        s5 ??= Clip(s5);
        later.Add(() => i8 + ":" + (s5 + Billions));
        return $"{i0} {l1} {d2} {b3} {c4} {s5} {H6} {o7} {i8}";
    }

    static string Case11()
    {
        int i0 = Seven / -2 * -9;
        long l1 = 2147483648L;
        double d2 = 0.1;
        bool b3 = true;
        char c4 = '\t';
        string s5 = "lock";
        Hue H6 = Hue.Blue;
        object o7 = true;
        int i8 = 4;
        try
        {
            later.Add(() => i8 + ":" + (d2));
            box.Total ^= (i8 + c4) % ints[i8 & 3] / (Exchange(ref i0, i0, out i0) | 1);
            if ((i0 = 63) * c4++ != d2) throw new Fault();
        }
        finally
        {
            Func<int, int> f9 = i10 =>
            {
                try
                {
                    Note(64 * 63);
                    later.Add(() => i10 + ":" + (-1 * Billions));
                    if (o7 == null) throw new Worse();
                }
                catch (NullReferenceException)
                {
                    --l1;
                    Note(true);
                }
                catch(Exception)
                {
                    later.Add(() => i8 + ":" + (s5));
                    bool b11 = b3 && (b3 || b3);
                }
                finally
                {
                    later.Add(() => i0 + ":" + ($"{Hue.None:D}"));
                }
                count |= ~H6 - (i10 + H6) ^ +(i0 - i0);
                return (int)(9007199254740993 & l1 / 5);
            };
            Note(f9((int)2.75));
            l1 |= i8;
        }
        return $"{i0} {l1} {d2} {b3} {c4} {s5} {H6} {o7} {i8}";
    }

    static string Case12()
    {
        int i0 = 64 + -50;
        long l1 = 2147483648L;
        double d2 = 123456.789;
        bool b3 = -3 < 0.0;
        char c4 = (char)('a' + 2);
        string s5 = "ab";
        Hue H6 = Hue.Green;
        object o7 = 'c';
        int i8 = 97;
        Note(99);
        foreach (int i9 in new[] { Math.Abs(i0++ << ~7), i8 & i8 - Math.Max(i0, i0) })
        {
            switch (H6)
            {
                case 0:
                    l1 &= l1;
                    string s10 = Clip(string.Format("{1,4}/{0:N0}", i8, d2));
                    break;
                case Hue.Red: case Hue.Blue:
                    for (int i11 = 0; i11 <= 3; i11++)
                    {
                        later.Add(() => i9 + ":" + (Hue.None));
                        Note(l1 / (i0 | 1));
                    }
                    break;
                default:
                    spare = box;
                    break;
            }
            later.Add(() => i0 + ":" + ($"{0b101:D4}"));
        }
        try
        {
            c4 = '\0';
            if (Equals(o7, 0.0)) throw new Worse();
        }
        catch (DivideByZeroException)
        {
            later.Add(() => i8 + ":" + (H6));
        }
        catch (IndexOutOfRangeException)
        {
            Note(true ^ (i0 != (o7 is double p12 ? p12 : d2) && (9007199254740993 <= l1 || b3)));
        }
        return $"{i0} {l1} {d2} {b3} {c4} {s5} {H6} {o7} {i8}";
    }

    static string Case13()
    {
        int i0 = (1 + 16) * 0;
        long l1 = -Billions;
        double d2 = 0.0;
        bool b3 = 32 < 1e19;
        char c4 = '\'';
        string s5 = "ab" + "ab";
        Hue H6 = Hue.Red;
        object o7 = Word;
        int i8 = -8;
        s5 += Clip(s5);
        later.Add(() => i0 + ":" + (Word[(s5 ?? Word).Length & 3]));
        int m9(ref int i10)
        {
            int i11 = 0;
            do
            {
                Note(d2);
                int i12 = 7 + 16;
            }
            while (++i11 < 3);
            try
            {
                bool b13 = i10 <= (i10 | i0);
                if (H6 <= H6 && (b3 && b13 || i8 < i10)) throw new Worse();
            }
            catch (NullReferenceException)
            {
                --l1;
                spare = box;
            }
            catch
            {
                list[1]++;
            }
            finally
            {
                Note((int)((i0 - 1_000_003) * -l1));
                Note(l1 >> ~(b3 ? 2 : throw new Fault()));
            }
            return 'Z';
        }
        Note(m9(ref i0));
        return $"{i0} {l1} {d2} {b3} {c4} {s5} {H6} {o7} {i8}";
    }

    static string Case14()
    {
        int i0 = 63 * 10;
        long l1 = 6L;
        double d2 = 1.0;
        bool b3 = false;
        char c4 = 'a';
        string s5 = "ab";
        Hue H6 = Hue.Green;
        object o7 = 1;
        int i8 = -2;
        switch (Word[i0 - i8 & 3])
        {
            default:
                if (i0 == l1)
                {
                    Note(s5 += d2);
                }
                else
                {
                    int f9(int i10)
                    {
                        if (2147483648L % d2 - (d2 *= 65536) != i0 / d2 / Math.Min(d2, d2)) return i10;
                        s5 = Clip($"{l1}" + 63);
                        return 7 << 7;
                    }
                    Note(f9(-(char)i8));
                    lock (box)
                    {
                        l1 /= 5;
                    }
                }
                int i11 = 3;
                while (i11-- > 0)
                {
                    Func<int, int> f12 = i13 =>
                    {
                        later.Add(() => i8 + ":" + ((33 - Seven) * 0x1F));
                        return '\0';
                    };
                    Note(f12(i0));
                }
                break;
            case 'Z':
                later.Add(() => i8 + ":" + (b3 ? l1 : int.MaxValue));
                break;
            case '\u0030':
                s5 += doubles[i0 & 3];
                Note(string.Format("{1,4}/{0:N0}", 9007199254740993 >> 32, Clip(H6.ToString())));
                break;
        }
        return $"{i0} {l1} {d2} {b3} {c4} {s5} {H6} {o7} {i8}";
    }

    static string Case15()
    {
        int i0 = -50;
        long l1 = 9007199254740993;
        double d2 = 1e10;
        bool b3 = true;
        char c4 = '\u00e9';
        string s5 = "{0}";
        Hue H6 = Hue.Blue;
        object o7 = 0.5;
        int i8 = 4;
        foreach (object o9 in things)
        {
            Note('\uffff');
            Note(~(i8 / 4));
        }
        Note($"{s5}" + (s5 ?? throw new Fault()));
        for (int i10 = 1; i10 != 3; i10++, l1 *= l1)
        {
            Note(spare?.Text + (32 * (0x1F * 2) - (i0 < 2 + 4 / 10 ? ~(2 << 1) : i8 | i10)));
        }
        Hue H11 = Hue.Blue;
        switch (i0 + s5)
        {
            case null: case "":
                later.Add(() => i0 + ":" + (s5));
                break;
            case Word:
                Note(true);
                break;
            default:
                for (int i12 = 1; i12 != 3; i12++, Traced(c4))
                {
                    int i13 = 2;
                    while (i13-- > 0 && d2 > i8 / d2 - 2147483648L & Math.Abs(+c4) >= 'b')
                    {
                        Note($"<{Hue.Blue}|{d2:F0}>");
                        Note(s5 + s5);
                    }
                    Note($"{1e19:F4}");
                }
                s5 = Clip(s5);
                break;
        }
        return $"{i0} {l1} {d2} {b3} {c4} {s5} {H6} {o7} {i8}";
    }

    static string Case16()
    {
        int i0 = Seven;
        long l1 = long.MinValue;
        double d2 = 2.5;
        bool b3 = 32 < 0.5;
        char c4 = 'Z';
        string s5 = "";
        Hue H6 = Hue.None;
        object o7 = Word;
        int i8 = 16;
        int i9 = ints[2];
        Func<int, int> f10 = i11 =>
        {
            if (b3 & b3 && d2 < 0.0)
            {
                for (int i12 = 1; i12 != 3; i12++)
                {
                    if (!((b3 |= b3) || i11 != d2) && -d2 >= (char)(i12 << i11)) continue;
                }
            }
            if (b3 || b3) throw new Fault();
            return i0;
        };
        Note(f10(Math.Min(i9, 31 << 3)));
        int f13(int i14)
        {
            Note(l1 <= l1);
            lock (spare ?? box)
            {
                Note(i8);
            }
            return (char)('a' + -8) << Triple(ref i9) / 2 / (Triple(ref i14) | 1);
        }
        Note(f13(i9));
        try
        {
            Note(s5);
            if (i9 <= 33) throw new Fault();
        }
        finally
        {
            later.Add(() => i8 + ":" + (s5));
            Note(s5 = Clip(s5));
        }
        return $"{i0} {l1} {d2} {b3} {c4} {s5} {H6} {o7} {i8}";
    }

    static string Case17()
    {
        int i0 = 33;
        long l1 = 1L;
        double d2 = 2.5;
        bool b3 = true;
        char c4 = (char)('a' + 16);
        string s5 = "-12";
        Hue H6 = Hue.Red | Hue.Blue;
        object o7 = null;
        int i8 = 4;
        grid[1][H6 - H6 & 3] -= l1;
        Hue H9 = Hue.Blue;
        int i10 = 3;
        while (i10-- > 0 && (s5 ?? Word).Contains("lock"))
        {
            foreach (object o11 in ints)
            {
                foreach (double d12 in doubles)
                {
                    Hue H13 = Hue.Green | Hue.Green;
                    if (b3) continue;
                }
                object o14 = b3 ? 9007199254740993 : Billions;
            }
        }
        switch (3)
        {
            case 0:
                int i15 = '~';
                break;
            case 1: case Seven:
                H9 ^= Hue.Green;
                l1 = l1;
                break;
            case 1 + 1:
                ints[0]++;
                break;
        }
        return $"{i0} {l1} {d2} {b3} {c4} {s5} {H6} {o7} {i8}";
    }

    static string Case18()
    {
        int i0 = (int)Hue.Blue >> 10;
        long l1 = long.MinValue >> (1 >> 1);
        double d2 = -3d;
        bool b3 = false;
        char c4 = '\u00e9';
        string s5 = Word;
        Hue H6 = Hue.None;
        object o7 = true;
        int i8 = 8;
        string s9 = Clip(s5);
        if (d2 > 9007199254740993)
        {
            string s10 = "{0}";
        }
        else
        {
            int i11 = 2;
            while (i11-- > 0 && s5 != "ab")
            {
                switch (c4)
                {
                    default:
                        later.Add(() => i0 + ":" + ((10 + (0x1F >> 6)) * i11 - i11 * i0));
                        long l12 = 65535;
                        break;
                    case 'Z':
                        Hue H13 = H6;
                        s9 = Clip(box.Text);
                        break;
                    case '\u0030':
                        Note('~');
                        break;
                }
                l1 = H6 - H6;
            }
        }
        doubles[i8 & 3] = -12.375;
        return $"{i0} {l1} {d2} {b3} {c4} {s5} {H6} {o7} {i8}";
    }

    static string Case19()
    {
        int i0 = 1;
        long l1 = 2147483648L;
        double d2 = 1.0;
        bool b3 = false;
        char c4 = 'a';
        string s5 = "q\"" + "ab";
        Hue H6 = Hue.None;
        object o7 = 2L;
        int i8 = -8;
        int i9 = 2;
        while (i9-- > 0 && (i8 = ++ints[i8 & 3]) > Traced((int)12L))
        {
            Note(1e10);
        }
        object o10 = Clip(0.1 - Billions + (b3 ? s5 : "lock"));
        if (H6 - Hue.Green >= (char)(Traced(2 ^ Seven) - (i0 %= i8 | 1))) throw new Fault();
        if ((char)('\u00e9' - i8) <= --chars[i0 & 3])
        {
            Func<int, int> f11 = i12 =>
            {
                int m13(ref int i14)
                {
                    Traced(-2147483647);
                    bool b15 = b3 = 8 >> 1 < l1;
                    return 0;
                }
                Note(m13(ref ints[i0 & 3]));
                Note(d2);
                return 1_000_003;
            };
            Note(f11(i8 <<= -3));
            switch (i8 & 3)
            {
                case 0:
                    Note(Hue.None);
                    break;
                default:
                    if (!(b3 |= b3 || false)) break;
                    b3 &= true;
                    break;
                case 1 + 1:
                    (spare ??= new Box { Number = 1_000_003 }).Text = Clip(s5 ?? throw new Fault());
                    break;
            }
        }
        else if (i8 + (3 - i0) <= i0 & c4 > '\0')
        {
            object o16 = (i8 >> i8) / 10;
            Note((+d2 <= 0.5 % d2 ? 'b' : i8) * d2);
        }
        return $"{i0} {l1} {d2} {b3} {c4} {s5} {H6} {o7} {i8}";
    }

    static string Case20()
    {
        int i0 = Seven << 7 % 5;
        long l1 = 9007199254740993;
        double d2 = (Seven - 16) * 0.1;
        bool b3 = 16 >> 6 < -(0.5 - Billions);
        char c4 = 'b';
        string s5 = "{0}";
        Hue H6 = Hue.Green;
        object o7 = Hue.Red;
        int i8 = -8;
        if (i8 > 31 + 0b101)
        {
            foreach (int i9 in new[] { -1 * (8 - 0), 64 })
            {
                Func<int, int> f10 = i11 =>
                {
                    long l12 = i11 & l1;
                    b3 |= Monitor.IsEntered(box);
                    return list[i8 & 3] += i9 % (i0 | 1) - box[i0];
                };
                Note(f10((int)d2));
            }
        }
        else if (b3 & true)
        {
            lock (box)
            {
                double d13 = d2 -= i0 - i8 + (long)i8 + (i8 & 32) / (d2 = 99);
            }
        }
        try
        {
            try
            {
                s5 += i8;
            }
            catch (Worse)
            {
                int i14 = 0b101;
            }
            catch (Fault)
            {
                if (i0 + ~H6 == Hue.Blue && ((s5 ?? Word).Contains("-12") ? (int)l1 : i8 << ~(4 + 32)) < 7 * 0b101)
                {
                    Note(d2);
                    Note(~(i8++ * (i8 = 63)));
                }
                else if ((o7 is int p15 ? p15 : i0) == d2 && doubles[i8 & 3] > 0.5)
                {
                    later.Add(() => i8 + ":" + (false));
                    double d16 = (int.MinValue & l1) + (d2 /= 123456.789);
                }
                spare = null;
            }
            catch
            {
                later.Add(() => i8 + ":" + (s5));
                count %= 10;
            }
            finally
            {
                d2 -= d2 * d2;
                if (i0 >= i0) throw new Fault();
            }
        }
        catch (InvalidCastException)
        {
            later.Add(() => i0 + ":" + (1_000_003));
        }
        catch (NullReferenceException)
        {
            Note(-3 + Seven);
            l1++;
        }
        catch(Exception)
        {
            box.Text = "q\"";
            if (0 < 0.5 ^ (b3 = i8 != d2) && (i0 <= 2 ? (object)(8 % 97) : b3 ? o7 : Clip(s5)) is bool) throw;
        }
        finally
        {
            if (!Equals((o7 ??= o7), 0 - 8)) throw new Fault();
        }
        return $"{i0} {l1} {d2} {b3} {c4} {s5} {H6} {o7} {i8}";
    }

    static string Case21()
    {
        int i0 = 65536;
        long l1 = 9007199254740993;
        double d2 = 12.375;
        bool b3 = -2 + (63 + 7) < 1.0;
        char c4 = '0';
        string s5 = "a" + Word;
        Hue H6 = Hue.Green;
        object o7 = 0.5;
        int i8 = 8;
        --l1;
        int i9 = H6 - (H6 | H6);
        bool b10 = !(i9 > (int)(b3 ? l1 : 1e10));
        long l11 = -9;
        for (int i12 = 0; i12 <= 3; i12++)
        {
            Note($"<{Hue.Blue:D}{{{6L,-22:F}>");
            foreach (int i13 in new[] { +-1, 8 + 1 })
            {
                try
                {
                    Note(c4);
                    later.Add(() => i0 + ":" + (string.Format("{1,4}/{0:D2}", i9, b10) + s5));
                    if (Equals(o7, b3) ^ i0 >= c4) throw new Worse();
                }
                catch (Fault)
                {
                    b10 &= 64 >= 3d;
                }
                catch
                {
                    Note(-d2);
                    Note(s5 + '\'');
                }
                finally
                {
                    object o14 = b10 = !(i12 == d2);
                }
            }
        }
        return $"{i0} {l1} {d2} {b3} {c4} {s5} {H6} {o7} {i8}";
    }

    static string Case22()
    {
        int i0 = -3 >> 3;
        long l1 = 0x123456789ABCDEF;
        double d2 = - -0.1 + 0x123456789ABCDEF;
        bool b3 = true;
        char c4 = (char)('a' + 8);
        string s5 = "{0}";
        Hue H6 = Hue.Blue;
        object o7 = 5;
        int i8 = -2;
        if (i8 <= (i0 ^ i8) + i0 && Monitor.IsEntered(box))
        {
            try
            {
                d2 %= long.MinValue;
            }
            catch (Worse)
            {
                later.Add(() => i8 + ":" + (((l1 >> i0) - 0b101 * 63 - 1 * Billions).ToString("X")));
            }
            catch(Exception)
            {
                s5 += (object)b3;
            }
        }
        object o9 = Clip(s5);
        int i10 = 2;
        while (i10-- > 0)
        {
            int i11 = 0;
            do
            {
                Note($"{(o7 is long p12 ? p12 : -Billions),8:X}");
            }
            while (++i11 < 3 && i0 != d2);
            if (b3 && b3)
            {
                int i13 = 3;
                while (i13-- > 0 && s5 + o9 is not null)
                {
                    later.Add(() => i0 + ":" + (s5));
                }
            }
        }
        return $"{i0} {l1} {d2} {b3} {c4} {s5} {H6} {o7} {i8}";
    }

    static string Case23()
    {
        int i0 = 0 - -1;
        long l1 = 6L << 0;
        double d2 = 1e-7;
        bool b3 = ~7 < -1.0 - (0b101 - 10) * Billions;
        char c4 = (char)('a' + 1);
        string s5 = Word;
        Hue H6 = Hue.Red;
        object o7 = Word;
        int i8 = 16;
        Traced(i8);
        Exchange(ref i8, -3, out i8);
        i0 = i8 / (i8 | 1);
        if (b3) return s5 + o7;
        int m9(ref int i10)
        {
            Note(b3);
            return 2 << 3;
        }
        Note(m9(ref i0));
        lock (Visit(31))
        {
            int i11 = 0;
            do
            {
                Note(l1.ToString("D5"));
            }
            while (++i11 < 3 && Monitor.IsEntered(box));
            object o12 = o7 ??= 8 * 10 < 0.1 + 9007199254740993 && i8 >= 'Z' & false;
        }
        s5 ??= Clip(s5 + s5);
        for (int i13 = 1; i13 <= 3; i13++, box.Ratio = d2)
        {
            Note(c4);
        }
        return $"{i0} {l1} {d2} {b3} {c4} {s5} {H6} {o7} {i8}";
    }

    static string Case24()
    {
        int i0 = int.MaxValue;
        long l1 = long.MaxValue;
        double d2 = 0.5;
        bool b3 = true;
        char c4 = 'Z';
        string s5 = "-12";
        Hue H6 = Hue.Blue | (Hue.Red | (Hue.Green | Hue.Red));
        object o7 = 0.5;
        int i8 = 4;
        Note(string.Format("{1,4}/{0:X}", 10 + 99, c4));
        for (int i9 = 1; i9 != 3; i9++, ++l1)
        {
            l1--;
            Note(d2 <= i8 ^ (b3 ^ b3) && i8 - i8 < 63 * 2 && s5 + s5 + (s5 ??= Clip(s5)) != (box.Text += "ab"));
        }
        Note(Math.Sqrt((double)(l1 - 4294967296)));
        if (~(Hue)i0 < Hue.Blue)
        {
            if (b3)
            {
                if (!b3)
                {
                    Note(b3 + s5);
                    string s10 = "{0}";
                }
                else if ((d2 += l1 *= l1) <= i0 * (int)12L * ((63 - 0x1F) / 2.5))
                {
                    string s11 = Clip(s5 + d2);
                }
            }
            Note(((4 ^ 33) >> 7) * (i0 - 2147483648L));
        }
        return $"{i0} {l1} {d2} {b3} {c4} {s5} {H6} {o7} {i8}";
    }

    static string Case25()
    {
        int i0 = 31;
        long l1 = 2147483648L;
        double d2 = 0.0;
        bool b3 = false;
        char c4 = 'a';
        string s5 = "ab";
        Hue H6 = Hue.Red | Hue.Red;
        object o7 = null;
        int i8 = 1;
        Note($"{H6}");
        list[i8-- & 3] += i0;
        later.Add(() => i8 + ":" + (s5));
        lock (box)
        {
            for (int i9 = 0; i9 <= 3; i9++)
            {
                int i10 = 2;
                while (i10-- > 0)
                {
                    Hue H11 = Hue.None;
                    object o12 = ++c4;
                }
                if (b3 & b3)
                {
                    Note((i9 & c4) <= (int)o7 ? null : "{0}");
                    Hue H13 = Hue.None;
                }
                else if ((things[i9 & 3] ??= Clip(s5)) is long)
                {
                    later.Add(() => i9 + ":" + (s5 + s5));
                    later.Add(() => i9 + ":" + (0));
                }
                else
                {
                    continue;
                    continue;
                }
            }
            Traced(1 % 10);
        }
        return $"{i0} {l1} {d2} {b3} {c4} {s5} {H6} {o7} {i8}";
    }

    static string Case26()
    {
        int i0 = 0x1F + 3;
        long l1 = Billions;
        double d2 = 0.0;
        bool b3 = true;
        char c4 = '\uffff';
        string s5 = "" + "";
        Hue H6 = Hue.None;
        object o7 = null;
        int i8 = 1;
        for (int i9 = 0; i9 < 3; i9++)
        {
            char c10 = c4 -= Word[(i0 ^ i0) & 3];
            try
            {
                Note((i8 != d2 ? i9 - i9 : (i0 = i0)) + (Hue.None | Hue.Green));
                if (!b3) throw new Fault();
            }
            catch(Exception)
            {
                Note(s5 + i0);
                later.Add(() => i8 + ":" + (d2));
            }
            finally
            {
                later.Add(() => i0 + ":" + ($"<{-Billions,8:D12}|{(Hue)i0,6}>"));
                Triple(ref count);
            }
        }
        lock (box)
        {
            Func<int, int> f11 = i12 =>
            {
                foreach (double d13 in doubles)
                {
                    if ((H6 == H6 ? i8 - i12 : i8) < '\0') break;
                    later.Add(() => i12 + ":" + (Hue.None));
                }
                later.Add(() => i8 + ":" + (5 << 1 ^ ~(4 + 5)));
                return Triple(ref i0);
            };
            Note(f11(i0 - Math.Abs(i0)));
            Note(count);
        }
        return $"{i0} {l1} {d2} {b3} {c4} {s5} {H6} {o7} {i8}";
    }

    static string Case27()
    {
        int i0 = 32 >> 3;
        long l1 = 6L;
        double d2 = 2.5;
        bool b3 = true;
        char c4 = '\uffff';
        string s5 = "q\"";
        Hue H6 = Hue.Red;
        object o7 = Hue.Red;
        int i8 = -2;
        int m9(ref int i10)
        {
            Note($"<{s5}{{{b3}>");
            Note(1.0);
            return i0;
        }
        Note(m9(ref count));
        Note(3d);
        try
        {
            Note($"{s5}");
            if (b3 ^= b3) throw new Fault();
        }
        catch (InvalidCastException)
        {
            if (!!b3)
            {
                int i11 = i0 + i0 | -2147483647;
                if (d2 - d2 >= (3 - 5) * (1 * 2)) throw new Fault();
            }
            else
            {
                try
                {
                    ++box.Number;
                    s5 ??= Clip(H6 + s5);
                    if (d2 > long.MaxValue) throw new Worse();
                }
                catch (NullReferenceException)
                {
                    if (i0 >= 'Z' || s5 != "a") throw new Worse();
                    int i12 = 'a';
                }
                catch(Exception)
                {
                    return "{0}";
                }
                finally
                {
                    things[i0 & 3] = "ab";
                    Note((s5 ??= Clip(s5)) + $"{b3}");
                }
                l1 ^= 6L;
            }
        }
        return $"{i0} {l1} {d2} {b3} {c4} {s5} {H6} {o7} {i8}";
    }

    static string Case28()
    {
        int i0 = 32;
        long l1 = long.MinValue;
        double d2 = 2.5;
        bool b3 = true;
        char c4 = '\u00e9';
        string s5 = "q\"";
        Hue H6 = Hue.Green;
        object o7 = Hue.Red;
        int i8 = -3;
        l1 |= b3 ? '\uffff' : '\0';
        if (b3 || (b3 = b3) != d2 < 0L)
        {
            if (o7 == null && i8 == d2)
            {
                Traced(~(int)('\u00e9' | l1));
                lock (Visit(i8))
                {
                    o7 = null;
                    string s9 = Clip(b3 ? null : s5);
                }
            }
        }
        else
        {
            l1 = (10 << 33) * (63 << 33);
            Note(Billions + o7.GetType().Name);
        }
        Note($"<{(i8 - l1) % (l1 + d2):N0}{{{i8 + Math.Max(i0, i8):X}>");
        Func<int, int> f10 = i11 =>
        {
            c4 *= (char)i0;
            return -2147483648 * ('\'' ^ i8) >> i0 / 97 % (i11 | 1) | 0b101;
        };
        Note(f10(ints[(int)d2 & 3]));
        return $"{i0} {l1} {d2} {b3} {c4} {s5} {H6} {o7} {i8}";
    }

    static string Case29()
    {
        int i0 = 63;
        long l1 = long.MinValue;
        double d2 = -(3d - (4294967296 << 33));
        bool b3 = true;
        char c4 = '0';
        string s5 = "lock" + "{0}";
        Hue H6 = Hue.Blue;
        object o7 = 2L;
        int i8 = 8;
        d2--;
        if (c4 - c4 == (d2 /= d2)) return $"<{1.0:F1}}}{o7}>";
        if (H6 + 97 == Hue.None) return s5;
        if ((b3 ^= false) && (b3 && b3)) return spare?.Text;
        switch (s5)
        {
            case null: case "":
                Func<int, int> f9 = i10 =>
                {
                    if ((b3 ^ b3 ? l1 : 0x123456789ABCDEF) > (long.MaxValue & i8 * l1))
                    {
                        Note(32);
                    }
                    else if (l1 <= l1 || b3 ^ b3)
                    {
                        l1 >>= 2;
                    }
                    return '\u00e9' + i10;
                };
                Note(f9(list[1]));
                break;
            default:
                for (int i11 = 1; i11 <= 3; i11++)
                {
                    Traced(i0);
                    s5 += !b3;
                }
                ++i8;
                break;
            case "ab":
                string s12 = Clip($"{-2147483648}" + i0);
                break;
        }
        return $"{i0} {l1} {d2} {b3} {c4} {s5} {H6} {o7} {i8}";
    }

    static string Case30()
    {
        int i0 = 65535;
        long l1 = 2147483648L;
        double d2 = 1e19;
        bool b3 = false;
        char c4 = '~';
        string s5 = "lock";
        Hue H6 = Hue.None | (Hue.Red | Hue.Green);
        object o7 = 5;
        int i8 = 5;
        box.Flag &= i0 <= 32 - 32 & s5 is not null;
        int i9 = '~';
        Exchange(ref i8, Math.Min(new[] { box.Property, i0 % (i9 | 1) }[0], Exchange(ref i8, i8, out i9) >> i8), out i8);
        Note((b3 &= !b3 || b3 && b3) | (object)H6 == null);
        int m10(ref int i11)
        {
            ++i8;
            return (int)(d2 + 3d);
        }
        Note(m10(ref i0));
        if ((d2 < d2 ? o7 = -46341 : "a") != null == true) return s5;
        for (int i12 = 0; i12 < 3; i12++, c4 -= b3 || b3 ? Word[i9 % 5] : '\'')
        {
            later.Add(() => i12 + ":" + (s5 ??= Clip(s5)));
            Func<int, int> f13 = i14 =>
            {
                int i15 = 3;
                while (i15-- > 0)
                {
                    s5 += 1e10 / d2;
                }
                return c4;
            };
            Note(f13(i0 % (i9 | 1)));
        }
        return $"{i0} {l1} {d2} {b3} {c4} {s5} {H6} {o7} {i8}";
    }

    static string Case31()
    {
        int i0 = (int)2.75;
        long l1 = 0x123456789ABCDEF;
        double d2 = Seven / 2.5;
        bool b3 = false;
        char c4 = 'Z';
        string s5 = "ab";
        Hue H6 = Hue.Blue;
        object o7 = 0.5;
        int i8 = -2;
        later.Add(() => i0 + ":" + (s5));
        Note(0.5);
        later.Add(() => i8 + ":" + (d2));
        int f9(int i10)
        {
            switch (H6)
            {
                case 0:
                    bool b11 = (object)c4 != null;
                    try
                    {
                        l1 ^= b3 ? l1 : i0;
                        bool b12 = c4 < Word[1] && o7 is object;
                        if (b11) throw new Worse();
                    }
                    catch (Worse)
                    {
                        o7 ??= i8;
                    }
                    catch (IndexOutOfRangeException)
                    {
                        Traced(i8);
                    }
                    catch
                    {
                        s5 += 0.1;
                    }
                    break;
                case Hue.Red: case Hue.Blue:
                    grid[0][3] ^= l1;
                    break;
                case (Hue)2:
                    box.Text += "";
                    --i10;
                    break;
            }
            if (string.Format("{1,4}/{0:D2}", Word[i8 & 3], i10 < '\u00e9' ? b3 & false : (b3 |= b3)).Contains(Word)) throw new Fault();
            return 2;
        }
        Note(f9('\0'));
        return $"{i0} {l1} {d2} {b3} {c4} {s5} {H6} {o7} {i8}";
    }

    static string Case32()
    {
        int i0 = 5 + 4;
        long l1 = 2147483648L;
        double d2 = 12.375;
        bool b3 = true;
        char c4 = '\'';
        string s5 = "lock";
        Hue H6 = Hue.Green;
        object o7 = 0.5;
        int i8 = 8;
        int i9 = 0;
        do
        {
            if (true)
            {
                int i10 = 2;
                while (i10-- > 0 && i9 - (63 ^ 0 - 31) == l1)
                {
                    Note(int.MaxValue <= ((long)Math.Abs(i9) ^ (char)+i8));
                }
                --count;
            }
            else
            {
                Note(d2);
                foreach (long l11 in grid[1])
                {
                    d2 *= d2;
                    l1 = 9007199254740993;
                }
            }
        }
        while (++i9 < 3 && i8 >= 32 << 6);
        Note(d2);
        int i12 = 0;
        do
        {
            Hue H13 = Hue.Red;
        }
        while (++i12 < 3);
        return $"{i0} {l1} {d2} {b3} {c4} {s5} {H6} {o7} {i8}";
    }

    static string Case33()
    {
        int i0 = 99;
        long l1 = -Billions << 0b101;
        double d2 = -0.0;
        bool b3 = 5 << 1 >= 1e19;
        char c4 = '\uffff';
        string s5 = "-12";
        Hue H6 = Hue.None;
        object o7 = Word;
        int i8 = Seven;
        for (int i9 = 0; i9 != 3; i9++, i8 = i0)
        {
            object o10 = i9 & 3 - 31;
        }
        switch ((i8 <<= ~4) & 3)
        {
            case 0:
                if (b3 || true) break;
                break;
            case 1: case Seven:
                Note((c4 ^= c4 = c4) - '\'');
                later.Add(() => i0 + ":" + (things[i8 & 3] as string));
                break;
            default:
                later.Add(() => i8 + ":" + ((long)(object)l1));
                break;
        }
        switch (c4)
        {
            case 'a': case 'b':
                later.Add(() => i8 + ":" + (2.5));
                break;
            case 'Z':
                Note(s5);
                break;
            case '\u0030':
                lock (box)
                {
                    Note((char)('a' + Seven));
                    later.Add(() => i8 + ":" + (3d));
                }
                break;
        }
        return $"{i0} {l1} {d2} {b3} {c4} {s5} {H6} {o7} {i8}";
    }

    static string Case34()
    {
        int i0 = 0 % 5;
        long l1 = Billions;
        double d2 = 123456.789;
        bool b3 = true;
        char c4 = '\0';
        string s5 = Word;
        Hue H6 = Hue.Blue;
        object o7 = null;
        int i8 = 97;
        lock (Visit((int)l1 & 0x7FFFFFF0 >> 5))
        {
            later.Add(() => i8 + ":" + (2));
            Note(d2);
        }
        int i9 = 3;
        while (i9-- > 0)
        {
            lock (box)
            {
                for (int i10 = 0; i10 <= 3; i10++)
                {
                    Note(Hue.Blue | Hue.Blue);
                }
                int i11 = 0;
                do
                {
                    continue;
                }
                while (++i11 < 3 && d2 < d2);
            }
        }
        char c12 = c4;
        Exchange(ref i8, '0', out i0);
        lock (box)
        {
            ++ints[2];
        }
        return $"{i0} {l1} {d2} {b3} {c4} {s5} {H6} {o7} {i8}";
    }

    static string Case35()
    {
        int i0 = Seven;
        long l1 = 0x123456789ABCDEF;
        double d2 = 1.0;
        bool b3 = true;
        char c4 = (char)('a' + 4);
        string s5 = "-12";
        Hue H6 = Hue.Blue;
        object o7 = 2L;
        int i8 = -8;
        later.Add(() => i0 + ":" + (-1));
        if (c4 < 'Z' || b3)
        {
            Note(-46341);
        }
        string s9 = Clip(s5);
        for (int i10 = 0; i10 < 3; i10++)
        {
            Note((l1 - ((int)Hue.Blue >> 33)) % -2 / 3);
        }
        int i11 = 0;
        do
        {
            Func<int, int> f12 = i13 =>
            {
                int i14 = 3;
                while (i14-- > 0)
                {
                    if (!b3) continue;
                }
                return o7 is int p15 ? p15 : 33;
            };
            Note(f12(1));
        }
        while (++i11 < 3);
        Note(((b3 ? s9 : "q\"") ?? s9) + s5);
        try
        {
            later.Add(() => i0 + ":" + (Word[i0 % 5]));
            Note(!((object)(2 * 2) is bool));
            if ((i0 |= i0) >= (int)d2) throw new Fault();
        }
        catch (InvalidCastException)
        {
            Note(s5);
            if (-(d2 /= Billions) == (d2 /= d2)) return "lock";
        }
        catch (Fault)
        {
            Note((s9 += d2 + 0.0) + 1_000_003 * (99 ^ i8));
            o7 = null;
        }
        return $"{i0} {l1} {d2} {b3} {c4} {s5} {H6} {o7} {i8}";
    }

    static string Case36()
    {
        int i0 = 8;
        long l1 = 9007199254740993;
        double d2 = - -0.0;
        bool b3 = false;
        char c4 = '\t';
        string s5 = "lock";
        Hue H6 = Hue.Red;
        object o7 = Word;
        int i8 = Seven;
        later.Add(() => i0 + ":" + (c4));
        if ((int)(d2 <= d2 ? Math.Min(d2, d2) : d2) >= (int)Hue.Blue)
        {
            box.Number = i0 > l1 | (b3 || false) ? 65536 ^ 1 : i8;
        }
        Note(16);
        Note(s5);
        try
        {
            lock (box)
            {
                int m9(ref int i10)
                {
                    Note(-(l1 + l1));
                    Note(i8 + i10 != (b3 ? d2 : d2) ? l1 / (i8 | 1) ^ '0' : c4 + c4);
                    return -2147483647;
                }
                Note(m9(ref i8));
            }
            if (l1.ToString("X").Contains("ab") && (int)Hue.Blue < (l1 = 5))
            {
                spare = box;
                o7 = Clip(s5);
            }
            else if ((true && b3) ^ i0 <= i0)
            {
                Note(int.MinValue % (o7 is int p11 ? p11 : i0 % 2));
                b3 &= box[0x7FFFFFF0] >= (33 ^ i0) || true;
            }
            else
            {
                o7 = d2;
            }
            if ((o7 ?? l1) != null ^ b3) throw new Worse();
        }
        finally
        {
            Note(Billions);
            if (((o7 ?? Clip(s5)) is Hue ? "{0}" : "-12") is not null) throw new InvalidOperationException();
        }
        return $"{i0} {l1} {d2} {b3} {c4} {s5} {H6} {o7} {i8}";
    }

    static string Case37()
    {
        int i0 = 32;
        long l1 = long.MinValue;
        double d2 = 0.0;
        bool b3 = true;
        char c4 = (char)('a' + 4);
        string s5 = "q\"";
        Hue H6 = Hue.Green;
        object o7 = true;
        int i8 = 16;
        if (true)
        {
            for (int i9 = 1; i9 != 3; i9++)
            {
                if ((b3 ^ b3 ? Hue.Green : H6++) != H6)
                {
                    break;
                }
                if (d2 >= i8 * d2) break;
            }
            later.Add(() => i0 + ":" + (Exchange(ref i0, i8, out Visit(4).Number) * (-i0++ + (i8 + 99) % 8)));
        }
        else if (d2 < (l1 &= Billions) + 9007199254740993)
        {
            for (int i10 = 0; i10 < 3; i10++)
            {
                Note((char)('a' + 4));
                try
                {
                    Note($"{b3}");
                    Note(123456.789);
                    if (s5 + o7 != s5 + s5) throw new Fault();
                }
                finally
                {
                    Note(d2 %= -Billions * (i8 / d2));
                }
            }
            Note(99 * 16 % (1e10 - long.MinValue));
        }
        else
        {
            Note(i8 != 1e19 - 6L ? s5 + $"<{l1}}}{d2}>" : $"{Hue.Green}");
            string s11 = "{0}";
        }
        return $"{i0} {l1} {d2} {b3} {c4} {s5} {H6} {o7} {i8}";
    }

    static string Case38()
    {
        int i0 = 0x1F;
        long l1 = long.MinValue;
        double d2 = 123456.789;
        bool b3 = false;
        char c4 = '\uffff';
        string s5 = "lock";
        Hue H6 = Hue.Green;
        object o7 = Word;
        int i8 = 97;
        l1 *= ~Billions;
        try
        {
            try
            {
                Func<int, int> f9 = i10 =>
                {
                    Note(b3 = b3 = true);
                    o7 = null;
                    return c4;
                };
                Note(f9(~8 >> 31 - 0));
                lock (Visit(i0))
                {
                    if (true && i0 * d2 >= (int)Hue.Blue % 3d) return s5 + o7 + '\'';
                    int i11 = Traced(65536);
                }
                if (b3 && b3) throw new Fault();
            }
            catch(Exception)
            {
                if (o7 is double ? true : (box.Flag &= Equals(o7, Hue.Red) && b3 == b3)) return "-12" + ("" + Word);
            }
            int i12 = 2;
            while (i12-- > 0)
            {
                Note(d2);
            }
        }
        catch (InvalidCastException)
        {
            later.Add(() => i0 + ":" + (i8 + H6));
        }
        finally
        {
            object o13 = '\uffff';
            later.Add(() => i0 + ":" + (string.Format("{1,4}/{0:X}", -3 + 99, 3d)));
        }
        return $"{i0} {l1} {d2} {b3} {c4} {s5} {H6} {o7} {i8}";
    }

    static string Case39()
    {
        int i0 = -33;
        long l1 = 4294967296;
        double d2 = 0.5;
        bool b3 = false;
        char c4 = '\u00e9';
        string s5 = "q\"";
        Hue H6 = Hue.None;
        object o7 = 5;
        int i8 = -2;
        later.Add(() => i8 + ":" + (box[i8] /= i8 | 1));
        --d2;
        if (i0 == 123456.789) throw new InvalidOperationException();
        foreach (char c9 in "ab")
        {
            if (b3 |= d2 != (d2 -= 12.375)) continue;
        }
        int f10(int i11)
        {
            Note(32 + 3);
            return b3 ? i11 : 8;
        }
        Note(f10('\''));
        lock (Visit((int)c4))
        {
            l1 |= list[i0 & 3] *= i8;
        }
        things[i0 & 3] = Seven - 1;
        if (b3 && b3 || i0 != d2) return o7 as string;
        for (int i12 = 1; i12 != 3; i12++, box.Number ^= 0b101)
        {
            object o13 = l1;
            b3 &= false;
        }
        return $"{i0} {l1} {d2} {b3} {c4} {s5} {H6} {o7} {i8}";
    }

    static string Case40()
    {
        int i0 = int.MinValue;
        long l1 = 0L;
        double d2 = -2.5;
        bool b3 = 2 < 3d;
        char c4 = '\uffff';
        string s5 = "{0}" + Word + "q\"";
        Hue H6 = Hue.Red;
        object o7 = 2L;
        int i8 = 8;
        Note(-1e19);
        if (o7 is bool || !b3) return "q\"" + "-12";
        Note(Triple(ref i8) + Math.Min(i8, 63) + (i8 - '\uffff' | 65535) > (i0 ^ Traced(c4 - '\0')));
        s5 ??= "";
        Note('\'');
        int i9 = 0;
        do
        {
            string s10 = "";
        }
        while (++i9 < 3 && !(b3 = b3));
        later.Add(() => i8 + ":" + (d2 - i0));
        int m11(ref int i12)
        {
            Note(long.MaxValue);
            return Seven;
        }
        Note(m11(ref i8));
        later.Add(() => i8 + ":" + (b3 ? c4 : 64));
        o7 = null;
        return $"{i0} {l1} {d2} {b3} {c4} {s5} {H6} {o7} {i8}";
    }

    static string Case41()
    {
        int i0 = 10 * -3;
        long l1 = 6L;
        double d2 = 1e-7;
        bool b3 = (5 + 33) * (99 >> 6) >= 3d;
        char c4 = '\uffff';
        string s5 = "q\"";
        Hue H6 = Hue.Red;
        object o7 = Word;
        int i8 = 5;
        ints[0] &= box[33]-- / -2;
        o7 ??= l1 ^ (7 ^ i0 / 3);
        later.Add(() => i8 + ":" + (Visit((box[10] &= -2147483648) - (i0 - i0)).Text));
        try
        {
            Func<int, int> f9 = i10 =>
            {
                if (b3 && o7 is null == (false ^ s5 is not null))
                {
                    Note(s5 + d2);
                }
                else
                {
                    bool b11 = i8 / d2 > (b3 ? 0 : --d2);
                    if (i0 > -2) throw new InvalidOperationException();
                }
                for (int i12 = 1; i12 != 3; i12++)
                {
                    later.Add(() => i0 + ":" + (s5));
                    Note(c4 + s5);
                }
                return 33;
            };
            Note(f9(i0 ^ Math.Min(Math.Max(i0, i8), i8 + i8)));
            Note((!b3 ? s5 + s5 : s5 + o7) + (i8 < -2147483647 || b3));
            if (b3 ^ b3) throw new Worse();
        }
        catch (Worse)
        {
            bool b13 = Triple(ref i0) >= (i0 == d2 ? i8 * i8 : i0);
            Note(b3);
        }
        catch (Fault)
        {
            Triple(ref i0);
            Note(Hue.Green);
        }
        catch(Exception)
        {
            string s14 = "a";
            Note(-9 << 3 >> i0);
        }
        finally
        {
            Triple(ref i0);
        }
        return $"{i0} {l1} {d2} {b3} {c4} {s5} {H6} {o7} {i8}";
    }

    static string Case42()
    {
        int i0 = 0b101;
        long l1 = 4294967296;
        double d2 = 0.1;
        bool b3 = false;
        char c4 = '\t';
        string s5 = "ab";
        Hue H6 = Hue.Red;
        object o7 = 0.5;
        int i8 = 3;
        int i9 = 2;
        while (i9-- > 0 && !b3)
        {
            try
            {
                if (b3 ^= i0 >= -46341)
                {
                    ++d2;
                    Traced(i9);
                }
                else if (b3)
                {
                    spare = null;
                    string s10 = Clip(s5);
                }
                if (0L != d2) throw new Fault();
            }
            catch (NullReferenceException)
            {
                int i11 = 2;
                while (i11-- > 0 && b3 | false)
                {
                    object o12 = Clip(s5);
                }
                int f13(int i14)
                {
                    --l1;
                    later.Add(() => i0 + ":" + (i14));
                    return (i0 |= 31) % (i14 | 1);
                }
                Note(f13((4 + 63) * (33 / 4)));
            }
            later.Add(() => i8 + ":" + ('\0'));
        }
        return $"{i0} {l1} {d2} {b3} {c4} {s5} {H6} {o7} {i8}";
    }

    static string Case43()
    {
        int i0 = -2147483647;
        long l1 = 4294967296 << 63 - 33;
        double d2 = 2.5;
        bool b3 = false;
        char c4 = '\t';
        string s5 = Word;
        Hue H6 = Hue.None;
        object o7 = Hue.Red;
        int i8 = -3;
        foreach (char c9 in chars)
        {
            c4--;
        }
        if ((0x1F ^ i0) != 2.5) throw new InvalidOperationException();
        Note($"<{10 * Billions,-22:X}{{{++c4}>");
        int i10 = '\uffff';
        later.Add(() => i10 + ":" + (s5));
        if (o7 == null)
        {
            later.Add(() => i8 + ":" + ((int)(l1 - 9007199254740993)));
        }
        else
        {
            Note((Seven >> 3) / -1.0);
            d2 = d2;
        }
        if (o7 is bool) return s5;
        object o11 = s5 is not null;
        return $"{i0} {l1} {d2} {b3} {c4} {s5} {H6} {o7} {i8}";
    }

    static string Case44()
    {
        int i0 = 31 % -3;
        long l1 = 4294967296;
        double d2 = 0.0;
        bool b3 = 1 + 16 < - -12.375;
        char c4 = '\0';
        string s5 = "ab";
        Hue H6 = Hue.Green;
        object o7 = Word;
        int i8 = Seven;
        try
        {
            later.Add(() => i0 + ":" + (b3 | b3 ? null : s5));
        }
        catch (Worse)
        {
            int i9 = 3;
            while (i9-- > 0 && (b3 ? 0b101 - 2 : i8) == 1e10)
            {
                int i10 = 2;
                while (i10-- > 0 && i0 != 'Z')
                {
                    if (b3 || (b3 |= H6 - Hue.None <= l1 + i10)) continue;
                    bool b11 = b3;
                }
                if (Triple(ref i8) < 8 || i0 * 1e-7 >= 6L) continue;
            }
        }
        lock (box)
        {
            Note(s5 ?? "");
        }
        bool b12 = b3 &= !(i0 >= 3 >> 33);
        o7 = c4 < c4 != Monitor.IsEntered(box);
        try
        {
            Note('\t');
        }
        catch (DivideByZeroException)
        {
            Note(d2);
            bool b13 = b12 || b12;
        }
        finally
        {
            if (o7 is string != (i0 != i8) ^ i0 >> i8 == 0x1F - 2 | (!(b12 != b12) && !(b12 && b12))) throw new Fault();
        }
        return $"{i0} {l1} {d2} {b3} {c4} {s5} {H6} {o7} {i8}";
    }

    static string Case45()
    {
        int i0 = 0x1F;
        long l1 = 6L;
        double d2 = -3d;
        bool b3 = true;
        char c4 = '0';
        string s5 = "ab";
        Hue H6 = Hue.None | Hue.Blue;
        object o7 = null;
        int i8 = 4;
        try
        {
            for (int i9 = 0; i9 <= 3; i9++)
            {
                try
                {
                    if ((i0 = 63 << 3) - -2147483648 > 33 + 63) break;
                }
                catch (DivideByZeroException)
                {
                    Note((b3 ? b3 ? c4 : '\uffff' : Math.Max(d2, d2)) - 31);
                    Note(Math.Min((int)-l1, Triple(ref i8)));
                }
                catch (Fault)
                {
                    Note(s5);
                }
                finally
                {
                    Note(!((char)l1 > l1) ? null : $"{d2:N}");
                    throw new Worse();
                }
            }
            if (!((int)(l1 >>= 5) <= -(3 % 16))) throw new Fault();
        }
        catch (InvalidCastException)
        {
            if (b3 || b3)
            {
                Note(s5);
                lock (spare ??= new Box { Number = 33 * 3 })
                {
                    Note($"<{d2}{{{-50 ^ Seven:N0}>");
                }
            }
        }
        return $"{i0} {l1} {d2} {b3} {c4} {s5} {H6} {o7} {i8}";
    }

    static string Case46()
    {
        int i0 = -2147483647;
        long l1 = long.MaxValue;
        double d2 = - -1.0;
        bool b3 = +0 < 3d + 2147483648L;
        char c4 = '~';
        string s5 = "ab";
        Hue H6 = Hue.Blue;
        object o7 = 2L;
        int i8 = 2;
        Func<int, int> f9 = i10 =>
        {
            for (int i11 = 0; i11 <= 3; i11++)
            {
                int i12 = 0;
                do
                {
                    int i13 = b3 ? (int)(long)i12 : +2;
                    Triple(ref i8);
                }
                while (++i12 < 3);
                Note(d2);
            }
            if (!!(b3 ? !b3 : b3 || b3))
            {
                foreach (long l14 in grid[1])
                {
                    continue;
                    Note(l1);
                }
            }
            else if (!(o7 is int))
            {
                int i15 = 3;
                while (i15-- > 0 && i10 > i10)
                {
                    if ((b3 || b3 ? (object)'\uffff' : 2147483648L * l1) == null) break;
                    box.Text += Clip(s5);
                }
                Note(0x123456789ABCDEF);
            }
            return i0 = 'b';
        };
        Note(f9('b'));
        return $"{i0} {l1} {d2} {b3} {c4} {s5} {H6} {o7} {i8}";
    }

    static string Case47()
    {
        int i0 = 65535;
        long l1 = 33 * Billions;
        double d2 = Seven % 0.1;
        bool b3 = 99 >= -0.1;
        char c4 = 'a';
        string s5 = "a";
        Hue H6 = Hue.Blue;
        object o7 = Word;
        int i8 = 2;
        int i9 = 3;
        while (i9-- > 0 && ((s5 ?? "{0}") ?? throw new Fault()) != s5)
        {
            Note(12.375);
            Func<int, int> f10 = i11 =>
            {
                if (box.Property < (box[Triple(ref i0)] *= i0))
                {
                    later.Add(() => i9 + ":" + (Exchange(ref i0, -33, out i8) | '\t'));
                    later.Add(() => i0 + ":" + (c4 + s5));
                }
                else
                {
                    later.Add(() => i9 + ":" + ('\uffff'));
                    o7 = null;
                }
                Note(Equals(o7, d2));
                return box[i8] /= 5;
            };
            Note(f10(b3 ^ b3 ? 3 * Seven >> 1 / 16 : i9));
        }
        try
        {
            spare = null;
            if ((b3 ? 2 / 2 * 63 : i8) < i0 + i8)
            {
                Note(Hue.Blue);
            }
            else if ((H6 | Hue.Red) < (H6 -= -3))
            {
                later.Add(() => i8 + ":" + ('Z'));
                if ((l1 *= l1) > (l1 ^ i8) | i8 < i8 == (d2 == d2)) throw new InvalidOperationException();
            }
            else
            {
                Note(Word[(i8 <<= i8) & 3]);
                box.Ratio++;
            }
            if ((count /= i0 | 1) * doubles[3] <= 0x123456789ABCDEF) throw new Fault();
        }
        catch (Fault)
        {
            Note(-32);
        }
        catch
        {
            box.Property *= Seven * 0x1F;
        }
        return $"{i0} {l1} {d2} {b3} {c4} {s5} {H6} {o7} {i8}";
    }

    static string Case48()
    {
        int i0 = 1;
        long l1 = Billions >> 4 * 4 >> (0x1F << 6) - 64 / 1;
        double d2 = 0.5;
        bool b3 = true;
        char c4 = (char)('a' + 8);
        string s5 = "-12";
        Hue H6 = Hue.None;
        object o7 = true;
        int i8 = Seven;
        bool b9 = (d2 += d2) >= Math.Abs(i0++) / (d2 += (63 % 8 + 3) * 2.5);
        Traced(~i0 + (b3 ? i8 : 0b101 + 31) ^ (i8 = -i8));
        later.Add(() => i8 + ":" + ($"<{H6 | H6}|{1.0:F}>"));
        if ((b3 || b3) == c4 < c4)
        {
            if (d2 > 0.1 & !b3)
            {
                later.Add(() => i0 + ":" + ((o7 is int p10 ? p10 : i8) - (d2 >= 0x1F - 0x1F ? int.MinValue : i8)));
            }
            int i11 = 3;
            while (i11-- > 0)
            {
                s5 += 123456.789;
            }
        }
        else if (!(b3 | b9 || (b3 |= b3)))
        {
            Note(s5);
            if (!(i0 != l1 ? 7 * 4 < 1e10 : (b9 ^= false)))
            {
                for (int i12 = 0; i12 <= 3; i12++)
                {
                    if (++i8 <= i0) continue;
                    s5 = Clip(s5);
                }
            }
            else if (b9 && d2 < l1)
            {
                s5 = Clip($"{Hue.None:D}");
            }
            else
            {
                i8 = 0x1F;
                later.Add(() => i0 + ":" + (int.MinValue));
            }
        }
        else
        {
            c4 += '\0';
            if (things[i0 & 3] is long) return "ab";
        }
        return $"{i0} {l1} {d2} {b3} {c4} {s5} {H6} {o7} {i8}";
    }

    static string Case49()
    {
        int i0 = ~-2;
        long l1 = 1L;
        double d2 = - -2.5;
        bool b3 = true;
        char c4 = '\0';
        string s5 = "a";
        Hue H6 = Hue.Blue;
        object o7 = Word;
        int i8 = 1;
        try
        {
            object o9 = 3d;
            later.Add(() => i8 + ":" + (Math.Abs(d2)));
        }
        finally
        {
            i0 <<= 0x1F;
        }
        if (b3) return $"{0.0,1}";
        spare = box;
        later.Add(() => i0 + ":" + ('~'));
        int i10 = 2;
        while (i10-- > 0)
        {
            int m11(ref int i12)
            {
                b3 &= o7 is long != (false && b3);
                return int.MinValue;
            }
            Note(m11(ref i0));
            o7 = null;
        }
        char c13 = c4++;
        return $"{i0} {l1} {d2} {b3} {c4} {s5} {H6} {o7} {i8}";
    }

    static string Case50()
    {
        int i0 = 3;
        long l1 = -Billions;
        double d2 = 1e19;
        bool b3 = false;
        char c4 = (char)('a' + 3);
        string s5 = "{0}";
        Hue H6 = Hue.None;
        object o7 = -8;
        int i8 = Seven;
        later.Add(() => i0 + ":" + (b3 ? 1L : d2));
        Func<int, int> f9 = i10 =>
        {
            try
            {
                Note(i10);
                double d11 = l1 / 97;
                if (((i10 << c4) + 10) / (i8 & '~' | 1) <= 65535) throw new Worse();
            }
            finally
            {
                if (true)
                {
                    Note(Traced(o7 is int p12 ? p12 : i8 / (i0 | 1)));
                }
                else if (box.Flag |= d2 > 1.0)
                {
                    Note('Z');
                }
                throw new InvalidOperationException();
            }
            return (int)d2;
        };
        Note(f9(i0));
        --box[c4 + '\0'];
        Note(s5);
        object o13 = i0 & i8;
        return $"{i0} {l1} {d2} {b3} {c4} {s5} {H6} {o7} {i8}";
    }

    static string Case51()
    {
        int i0 = -64;
        long l1 = 0L;
        double d2 = 12.375 - 2147483648L;
        bool b3 = true;
        char c4 = '\uffff';
        string s5 = "-12";
        Hue H6 = Hue.None | Hue.None | Hue.Green;
        object o7 = 1;
        int i8 = 3;
        if (i0 != l1) throw new Fault();
        foreach (char c9 in chars)
        {
            int i10 = 0;
            do
            {
                lock (spare ??= new Box { Number = i10 })
                {
                    double d11 = 123456.789;
                }
                Note((box.Number >>= -9) << i8 % Seven % (int.MinValue ^ i10));
            }
            while (++i10 < 3 && (Word[i0 & 3] + (char)i0 <= 7 + -50 || !b3 == i0 <= 16 * (63 - 31) == (d2 < 5 || b3 ^ b3)));
        }
        Note(s5 = Clip(s5));
        foreach (object o12 in ints)
        {
            if ('\0' >= l1)
            {
                lock (box)
                {
                    int i13 = 5;
                }
                later.Add(() => i0 + ":" + (33 * (7 + 0)));
            }
            Note(i8 - i8 != --i8);
        }
        return $"{i0} {l1} {d2} {b3} {c4} {s5} {H6} {o7} {i8}";
    }

    static string Case52()
    {
        int i0 = 65535;
        long l1 = 4294967296;
        double d2 = 0.5;
        bool b3 = 0 - 0 + 31 >= 0.1;
        char c4 = 'b';
        string s5 = "a";
        Hue H6 = Hue.None;
        object o7 = Word;
        int i8 = -2;
        Hue H9 = (Hue)(i0 * i0);
        l1 ^= i8;
        try
        {
            int i10 = Traced(i8);
            int i11 = 3;
            while (i11-- > 0)
            {
                break;
            }
        }
        catch (IndexOutOfRangeException)
        {
            list[i0 % 5]--;
            if ((s5 ??= Clip(s5)) != ((s5 += o7) ?? s5))
            {
                int i12 = 2;
                while (i12-- > 0)
                {
                    later.Add(() => i12 + ":" + (o7 as string));
                    Note('\'');
                }
            }
            else
            {
                Note(b3 ? i0 : i8);
            }
        }
        finally
        {
            int i13 = i0;
        }
        return $"{i0} {l1} {d2} {b3} {c4} {s5} {H6} {o7} {i8}";
    }

    static string Case53()
    {
        int i0 = -2;
        long l1 = long.MinValue;
        double d2 = 12.375;
        bool b3 = -1 >= -123456.789;
        char c4 = (char)('a' + 97);
        string s5 = "{0}";
        Hue H6 = Hue.Blue;
        object o7 = 1;
        int i8 = 3;
        double d9 = 1;
        try
        {
            if (b3 |= b3) return string.Format("{1,4}/{0:X}", l1 = 31 % 97 ^ 0x1F ^ 33 >> 3, 3 + 7 < -12.375 - (31 << 33) * 1 * Billions);
        }
        catch (DivideByZeroException)
        {
            things[0] ??= Clip(false + box.Text);
        }
        catch (IndexOutOfRangeException)
        {
            int i10 = 0;
            do
            {
                ++ints[0];
                Func<int, int> f11 = i12 =>
                {
                    later.Add(() => i10 + ":" + (s5));
                    l1 -= (i12 &= c4) > i0 * i0 ? '\t' : c4;
                    return i8 & 65535;
                };
                Note(f11(i0 << i0));
            }
            while (++i10 < 3);
        }
        catch(Exception)
        {
            Note(l1.ToString("X"));
        }
        try
        {
            if (!(b3 | b3) || i8 == 2.5 || ((b3 &= Monitor.IsEntered(box)) || H6 != Hue.None | H6 <= H6))
            {
                Note(box.Total << 63 * 16);
            }
            later.Add(() => i8 + ":" + (!(i8 > 0b101 % 16 || true)));
            if (((b3 ? 'b' : 'a') ^ c4 + 'Z') == d2) throw new Worse();
        }
        catch(Exception)
        {
            later.Add(() => i0 + ":" + ((true ^ b3 | o7 is int ? d9 > 12.375 == !b3 : (box.Flag &= (s5 ?? Word).Contains(""))) || !(d2 != Math.Abs(d2))));
            H6++;
        }
        finally
        {
            Note($"{(b3 ? b3 : b3) != (b3 || b3)}");
        }
        return $"{i0} {l1} {d2} {b3} {c4} {s5} {H6} {o7} {i8}";
    }

    static string Case54()
    {
        int i0 = 63 - 10 - 5 % 8;
        long l1 = long.MinValue;
        double d2 = -2.5;
        bool b3 = (4 - 7) * (10 % 4) < -((0x1F + 2) / (1e-7 - 4294967296));
        char c4 = 'a';
        string s5 = "q\"";
        Hue H6 = Hue.None;
        object o7 = 1;
        int i8 = 4;
        lock (box)
        {
            Note('~');
            int f9(int i10)
            {
                if (!b3)
                {
                    Triple(ref box.Number);
                    o7 = null;
                }
                else if ((H6++ & Hue.Blue | Hue.Red) == ~(Hue)(b3 ? i8 : 1 - Seven / 4))
                {
                    i0 *= int.MinValue;
                }
                Func<int, int> f11 = i12 =>
                {
                    b3 &= b3 &= b3;
                    return box[4]++;
                };
                Note(f11('0'));
                return (char)(i10 + (1 >> 3) >> i8 + i0) << i8;
            }
            Note(f9(int.MaxValue));
        }
        for (int i13 = 1; i13 != 3; i13++)
        {
            lock (Visit(i8 - (i8 %= i13 | 1)))
            {
                int f14(int i15)
                {
                    if (c4 - c4 >= +i13 ? s5 is not null : Equals(o7, d2) & false) return i0 + i13 << -2147483648;
                    return (char)l1;
                }
                Note(f14(++c4));
                Note(0L);
            }
            l1 = l1;
        }
        return $"{i0} {l1} {d2} {b3} {c4} {s5} {H6} {o7} {i8}";
    }

    static string Case55()
    {
        int i0 = 0x7FFFFFF0 << -1 * 8;
        long l1 = 99 * Billions;
        double d2 = 10 % -2.5;
        bool b3 = true;
        char c4 = '~';
        string s5 = "{0}";
        Hue H6 = Hue.Blue;
        object o7 = Word;
        int i8 = 16;
        if ((d2 < (l1 ^ 'Z') | i0 != 0.1) == (b3 | (c4 <= l1 || H6 > Hue.Blue)))
        {
            Func<int, int> f9 = i10 =>
            {
                throw new Worse();
                return i0;
            };
            Note(f9(Word[i8 & 3] + (char)i0));
            ++box[(s5 ?? Word).Length];
        }
        else if ((b3 ? o7 : 'Z') != null == (b3 && (b3 || true)))
        {
            Note(i8 != (long)(object)l1);
        }
        else
        {
            if (!(0b101 < 0.5 && (b3 || b3)) ^ ~(7 + i0) < --box[i8] - (int)l1)
            {
                Note(d2);
            }
            switch (~H6)
            {
                case 0:
                    if ((i0 >>= (3 >> 1) - Seven) <= 1 * 32)
                    {
                        Note(0x7FFFFFF0);
                        d2 += l1;
                    }
                    else if (box.Flag)
                    {
                        later.Add(() => i8 + ":" + (i8));
                        Triple(ref i0);
                    }
                    else
                    {
                        return s5 ??= Clip(s5);
                        spare = box;
                    }
                    Note($"{b3}");
                    break;
                case Hue.Red: case Hue.Blue:
                    later.Add(() => i0 + ":" + (i8 / d2));
                    ints[0] %= 7 + (i0 | i8) | 1;
                    break;
                default:
                    later.Add(() => i0 + ":" + (l1));
                    later.Add(() => i0 + ":" + (s5 = Clip(s5)));
                    break;
            }
        }
        return $"{i0} {l1} {d2} {b3} {c4} {s5} {H6} {o7} {i8}";
    }

    static string Case56()
    {
        int i0 = 0 - 33;
        long l1 = long.MaxValue;
        double d2 = -0.1;
        bool b3 = 99 << 6 >= 1e10;
        char c4 = '~';
        string s5 = "{0}";
        Hue H6 = Hue.None;
        object o7 = Word;
        int i8 = 5;
        o7 = null;
        if (($"{i0}" ?? Word).Contains("-12") ? (object)d2 == null : (i8 *= i0) != doubles[i0 & 3] || 64 - 7 >= 1.0)
        {
            Note(d2 + d2 + 1e-7);
        }
        Note(s5 + i8);
        o7 = o7;
        if (+d2 > 1e10) return Word;
        int i9 = 2;
        while (i9-- > 0)
        {
            Func<int, int> f10 = i11 =>
            {
                Note(0.1 * d2 / Math.Sqrt(d2));
                return i8;
            };
            Note(f10(-50 ^ 99));
        }
        s5 = "{0}";
        if (false && o7 == null)
        {
            Hue H12 = Hue.Red;
            Note(false);
        }
        else
        {
            d2 /= d2;
            Note((char)((i8 + l1) * +l1));
        }
        return $"{i0} {l1} {d2} {b3} {c4} {s5} {H6} {o7} {i8}";
    }

    static string Case57()
    {
        int i0 = 3 * Seven;
        long l1 = 4294967296;
        double d2 = -(0 * 2 * 0.0);
        bool b3 = ~(64 % 8) < -9 / 0.0;
        char c4 = 'b';
        string s5 = "lock";
        Hue H6 = Hue.Green;
        object o7 = Word;
        int i8 = 10;
        lock (box)
        {
            try
            {
                Func<int, int> f9 = i10 =>
                {
                    int i11 = int.MinValue;
                    return (char)('a' + 10);
                };
                Note(f9(+Triple(ref i0)));
                for (int i12 = 1; i12 <= 3; i12++)
                {
                    Note(c4);
                }
                if (c4 > '0') throw new Fault();
            }
            catch (IndexOutOfRangeException)
            {
                throw;
            }
            catch
            {
                char c13 = '\uffff';
            }
        }
        bool b14 = 5 >= -0.5;
        later.Add(() => i8 + ":" + (10));
        foreach (double d15 in doubles)
        {
            int f16(int i17)
            {
                Triple(ref i8);
                return ++box.Number;
                return 0x1F;
            }
            Note(f16(64 + 10 / 8));
            later.Add(() => i0 + ":" + (s5 += i8));
        }
        return $"{i0} {l1} {d2} {b3} {c4} {s5} {H6} {o7} {i8}";
    }

    static string Case58()
    {
        int i0 = -50 >> 1;
        long l1 = 6L;
        double d2 = 1e-7;
        bool b3 = 16 * 1 < 0.1;
        char c4 = '\u00e9';
        string s5 = "lock";
        Hue H6 = Hue.Blue;
        object o7 = Word;
        int i8 = 10;
        H6 -= 3;
        for (int i9 = 1; i9 < 3; i9++, l1--)
        {
            foreach (double d10 in doubles)
            {
                int i11 = 0;
                do
                {
                    Note(b3 && b3);
                    continue;
                }
                while (++i11 < 3);
                lock (spare ??= new Box { Number = i8 * i9 })
                {
                    l1 %= Math.Abs(0x7FFFFFF0 - i8) | 1;
                    Note((i8 >>= (32 ^ i8) + (i9 | 1_000_003)) / 1e10);
                }
            }
        }
        try
        {
            int i12 = 2;
            while (i12-- > 0)
            {
                later.Add(() => i12 + ":" + ((31 + 3) * Billions + ((o7 ??= Clip(s5)) as string)));
                l1 = l1;
            }
        }
        catch (InvalidCastException)
        {
            bool b13 = s5 != s5;
            long l14 = 8 / 10 + i0;
        }
        finally
        {
            spare = null;
            Note(s5);
        }
        return $"{i0} {l1} {d2} {b3} {c4} {s5} {H6} {o7} {i8}";
    }

    static string Case59()
    {
        int i0 = -1;
        long l1 = -(33 * 1) * Billions;
        double d2 = -1e10;
        bool b3 = false;
        char c4 = (char)('a' + -8);
        string s5 = "lock";
        Hue H6 = Hue.Red;
        object o7 = 'c';
        int i8 = 16;
        if ((b3 | b3) & (b3 && b3)) return "q\"";
        ++d2;
        o7 = null;
        int i9 = 0;
        do
        {
            if (((i8 * l1).ToString("D5") ?? (i0 >= i9 ? Word + "" : (s5 += 1e19))) == "lock" + o7) continue;
            int i10 = 0;
            do
            {
                try
                {
                    l1--;
                    later.Add(() => i10 + ":" + (Hue.Red));
                }
                catch (Worse)
                {
                    bool b11 = i8 == l1 && d2 >= 0.1;
                }
                catch
                {
                    --l1;
                    Note($"{(int)Hue.Blue:X}");
                }
                continue;
            }
            while (++i10 < 3);
        }
        while (++i9 < 3);
        return $"{i0} {l1} {d2} {b3} {c4} {s5} {H6} {o7} {i8}";
    }

    static string Case60()
    {
        int i0 = 65535;
        long l1 = long.MaxValue;
        double d2 = 1e-7;
        bool b3 = 1 < 123456.789;
        char c4 = '~';
        string s5 = "lock";
        Hue H6 = Hue.Red;
        object o7 = null;
        int i8 = 3;
        Note(d2);
        for (int i9 = 1; i9 <= 3; i9++, s5 ??= "ab")
        {
            int m10(ref int i11)
            {
                for (int i12 = 0; i12 <= 3; i12++)
                {
                    if (i0 != d2) continue;
                    spare = null;
                }
                return 0x7FFFFFF0;
            }
            Note(m10(ref i0));
            if ((d2 -= i9) <= grid[1][i0 & 3]) break;
        }
        try
        {
            foreach (object o13 in ints)
            {
                b3 &= H6 != (Hue.None | Hue.Blue);
                if (H6 == Hue.Blue)
                {
                    ints[i0 & 3] %= i8 = i0;
                }
                else
                {
                    spare.Total ^= '\uffff';
                    box.Ratio++;
                }
            }
            later.Add(() => i8 + ":" + (Math.Sqrt(i8 * d2)));
            if ((int)grid[1][i0 & 3] % (i8 | 1) >= 1) throw new Fault();
        }
        catch (DivideByZeroException)
        {
            Note(s5);
            Note(Hue.Red);
        }
        catch (IndexOutOfRangeException)
        {
            Note(((b3 ? b3 : b3) ? -1e10 : l1 * d2) < d2 || false);
            if (i8 > l1) throw;
        }
        catch
        {
            spare = null;
        }
        finally
        {
            spare = null;
            Note((Visit(1_000_003).Ratio /= d2 = (long)i0) < l1 - d2);
        }
        return $"{i0} {l1} {d2} {b3} {c4} {s5} {H6} {o7} {i8}";
    }

    static void Main()
    {
        Run(1, Case1);
        Run(2, Case2);
        Run(3, Case3);
        Run(4, Case4);
        Run(5, Case5);
        Run(6, Case6);
        Run(7, Case7);
        Run(8, Case8);
        Run(9, Case9);
        Run(10, Case10);
        Run(11, Case11);
        Run(12, Case12);
        Run(13, Case13);
        Run(14, Case14);
        Run(15, Case15);
        Run(16, Case16);
        Run(17, Case17);
        Run(18, Case18);
        Run(19, Case19);
        Run(20, Case20);
        Run(21, Case21);
        Run(22, Case22);
        Run(23, Case23);
        Run(24, Case24);
        Run(25, Case25);
        Run(26, Case26);
        Run(27, Case27);
        Run(28, Case28);
        Run(29, Case29);
        Run(30, Case30);
        Run(31, Case31);
        Run(32, Case32);
        Run(33, Case33);
        Run(34, Case34);
        Run(35, Case35);
        Run(36, Case36);
        Run(37, Case37);
        Run(38, Case38);
        Run(39, Case39);
        Run(40, Case40);
        Run(41, Case41);
        Run(42, Case42);
        Run(43, Case43);
        Run(44, Case44);
        Run(45, Case45);
        Run(46, Case46);
        Run(47, Case47);
        Run(48, Case48);
        Run(49, Case49);
        Run(50, Case50);
        Run(51, Case51);
        Run(52, Case52);
        Run(53, Case53);
        Run(54, Case54);
        Run(55, Case55);
        Run(56, Case56);
        Run(57, Case57);
        Run(58, Case58);
        Run(59, Case59);
        Run(60, Case60);
    }
}
