// Random cases, made by: generate 1 60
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
        int i0 = 1_000_003;
        long l1 = 0L;
        double d2 = 1e-7;
        bool b3 = false;
        char c4 = '\uffff';
        string s5 = "";
        Hue H6 = Hue.Red;
        object o7 = 2L;
        int i8 = 1;
        if (+(int)(l1 & l1) > i0)
        {
            bool b9 = string.Format("{1,4}/{0:D2}", 9007199254740993, (s5 ?? Word).Contains("lock")) is not null;
            int m10(ref int i11)
            {
                o7 = Clip(s5);
                return i11 >> +i0;
            }
            Note(m10(ref i0));
        }
        else
        {
            switch ((-l1) % 3)
            {
                case -1:
                    for (int i12 = 1; i12 <= 3; i12++, d2++)
                    {
                        d2 /= long.MinValue;
                    }
                    break;
                case 0L:
                    try
                    {
                        spare = box;
                        if (false && Equals((o7 ?? i8), l1 < l1) != (b3 | 0 >= 1e19)) throw new Fault();
                    }
                    catch (InvalidCastException)
                    {
                        i8 <<= i0 + i0;
                    }
                    catch
                    {
                        double d13 = d2;
                        i0--;
                    }
                    break;
                default:
                    Note(list[2]++);
                    break;
            }
            s5 += b3 && b3;
        }
        return $"{i0} {l1} {d2} {b3} {c4} {s5} {H6} {o7} {i8}";
    }

    static string Case2()
    {
        int i0 = 4 >> 3;
        long l1 = 6L;
        double d2 = 1e-7;
        bool b3 = true;
        char c4 = 'b';
        string s5 = Word;
        Hue H6 = Hue.Green | Hue.None;
        object o7 = Hue.Red;
        int i8 = 3;
        for (int i9 = 0; i9 != 3; i9++)
        {
            o7 = null;
        }
        Note(d2);
        int m10(ref int i11)
        {
            Note(Traced(i11 % i8));
            return 0;
        }
        Note(m10(ref i8));
        for (int i12 = 0; i12 <= 3; i12++, box.Number = c4 = c4)
        {
            lock (box)
            {
                Note(d2 - i0);
                if (b3 && b3) break;
            }
            o7 = H6;
        }
        if (i8 >= 0x1F * 2)
        {
            if (b3 || b3)
            {
                object o13 = H6 - -3;
            }
            else if (d2 < 1e10)
            {
                d2 = l1 + 0L + 1.0;
                Note(s5 + s5 == "q\"");
            }
            else
            {
                o7 = d2;
            }
            later.Add(() => i0 + ":" + ((i8 <<= 1) + Math.Max(i8, i8)));
        }
        return $"{i0} {l1} {d2} {b3} {c4} {s5} {H6} {o7} {i8}";
    }

    static string Case3()
    {
        int i0 = 1_000_003;
        long l1 = -Billions;
        double d2 = -12.375;
        bool b3 = 3 >= 3d;
        char c4 = '0';
        string s5 = "";
        Hue H6 = Hue.Blue;
        object o7 = 2L;
        int i8 = 10;
        count = '\uffff';
        try
        {
            Func<int, int> f9 = i10 =>
            {
                if ((o7 = o7) is double ? b3 ^= i8 > i8 : (s5 ?? Word).Contains("{0}")) return (i0 & (list[i10 & 3] *= 3 / 5)) * (Word[i8 & 3] - 'Z');
                if ((b3 || b3 || 0b101 >= 1e-7) && (Monitor.IsEntered(box) && i0 > 99)) return i8 / 5 >> --i10 >= i8 ? '~' : --box.Property;
                return -9;
            };
            Note(f9((s5 ?? Word).Length));
            for (int i11 = 1; i11 != 3; i11++)
            {
                Note(~H6);
            }
        }
        catch (Worse)
        {
            if (!(i0 + Billions > l1) && (b3 = false && i8 > i8))
            {
                Note((char)('a' + 8));
                Note((b3 && b3 ? 64 >> 3 : throw new Fault()) == 123456.789);
            }
            else if ((o7 is double p12 ? p12 : l1 * d2) > Math.Sqrt(l1 - d2))
            {
                if (s5 is not null) throw;
                Note(Hue.None);
            }
            Note(s5);
        }
        catch (IndexOutOfRangeException)
        {
            o7 = 0.5;
            s5 += i8 ^ i0;
        }
        return $"{i0} {l1} {d2} {b3} {c4} {s5} {H6} {o7} {i8}";
    }

    static string Case4()
    {
        int i0 = 31;
        long l1 = 9007199254740993;
        double d2 = 1e10;
        bool b3 = false;
        char c4 = 'Z';
        string s5 = "lock";
        Hue H6 = Hue.Blue | (Hue.None | Hue.Blue);
        object o7 = Word;
        int i8 = 10;
        Note(1L);
        Note(99 >= 0.5 - 9007199254740993);
        Note(spare?.Text + (o7 is null));
        if (b3 ^= true)
        {
            switch (H6 + 10)
            {
                case 0:
                    lock (box)
                    {
                        Note(Math.Max((double)l1, 2147483648L) - (d2 /= i8 * d2));
                        d2 = 0.5;
                    }
                    if (!(-1e19 != d2))
                    {
                        Note(s5 == "-12");
                        later.Add(() => i8 + ":" + (d2 > i8 == (false && b3)));
                    }
                    else
                    {
                        Note(0.5);
                    }
                    break;
                case Hue.Red: case Hue.Blue:
                    double d9 = l1 * (+l1 / (i8 | 1)) % ((new[] { (63 >> 3) + (99 + 63), -46341 }[1] - (i8 & int.MaxValue >> 10 * 8)) % 2);
                    Note(s5 is not null);
                    break;
                case (Hue)2:
                    later.Add(() => i8 + ":" + (1e10));
                    break;
            }
            Note(2.5);
        }
        else if (((int)12L ^ i8) * (4 + 99 - (31 + 8)) > (0b101 + (5 - 31) ^ 3) && i0 > i8 != (s5 ?? Word).Contains(Word) & (H6 &= H6) <= (H6 |= H6))
        {
            later.Add(() => i8 + ":" + (d2));
        }
        return $"{i0} {l1} {d2} {b3} {c4} {s5} {H6} {o7} {i8}";
    }

    static string Case5()
    {
        int i0 = -9 * 7;
        long l1 = 2147483648L;
        double d2 = -1e19;
        bool b3 = false;
        char c4 = '\uffff';
        string s5 = "a";
        Hue H6 = Hue.Red | Hue.Blue;
        object o7 = 'c';
        int i8 = 3;
        try
        {
            try
            {
                return s5;
            }
            catch (NullReferenceException)
            {
                foreach (int i9 in new[] { i8 + i8 - i0 + ((i0 & i8) + (i0 << i8)), Math.Min((~(63 >> 1) << 0x1F * (3 % 97)) + (i0 >> 10 - 0b101), c4 + (b3 ? '\'' : '\'')) })
                {
                    Traced(int.MinValue);
                    later.Add(() => i9 + ":" + (d2 > d2));
                }
            }
            catch(Exception)
            {
                Note(d2 += -d2);
            }
            foreach (object o10 in ints)
            {
                o7 ??= 2147483648L;
                Note(s5 ?? s5);
            }
            if (Monitor.IsEntered(box)) throw new Worse();
        }
        catch (Worse)
        {
            for (int i11 = 1; i11 <= 3; i11++)
            {
                for (int i12 = 1; i12 < 3; i12++)
                {
                    later.Add(() => i12 + ":" + (Hue.Red));
                }
            }
            Note((char)(int)(b3 ? H6 : H6));
        }
        catch(Exception)
        {
            if (o7 is char) return "q\"";
            spare.Text += H6;
        }
        return $"{i0} {l1} {d2} {b3} {c4} {s5} {H6} {o7} {i8}";
    }

    static string Case6()
    {
        int i0 = 5 - 64;
        long l1 = 6L >> 0;
        double d2 = 1e-7;
        bool b3 = true;
        char c4 = '\0';
        string s5 = "{0}";
        Hue H6 = Hue.Green;
        object o7 = 'c';
        int i8 = 4;
        lock (box)
        {
            H6 = Hue.Red;
            later.Add(() => i8 + ":" + (d2));
        }
        Func<int, int> f9 = i10 =>
        {
            switch ((char)(Traced(i0 + (63 - 0b101 + 3)) - (int)(l1 - l1)))
            {
                case 'a': case 'b':
                    int i11 = i10;
                    later.Add(() => i10 + ":" + (Word[i8 & 3]));
                    break;
                case 'Z':
                    spare = null;
                    Hue H12 = Hue.Red;
                    break;
                default:
                    Func<int, int> f13 = i14 =>
                    {
                        if (b3 != b3) throw new InvalidOperationException();
                        return i10;
                    };
                    Note(f13((char)('a' + -2)));
                    break;
            }
            return list[i0 & 3] |= i8;
        };
        Note(f9(i8));
        d2 *= (s5 ?? Word).Contains("ab") ? Billions >> 64 : i0;
        return $"{i0} {l1} {d2} {b3} {c4} {s5} {H6} {o7} {i8}";
    }

    static string Case7()
    {
        int i0 = 63;
        long l1 = -Billions;
        double d2 = 2.5;
        bool b3 = false;
        char c4 = '\t';
        string s5 = "lock" + "{0}";
        Hue H6 = Hue.None;
        object o7 = Hue.Red;
        int i8 = -2;
        spare = box;
        foreach (double d9 in doubles)
        {
            lock (box)
            {
                int i10 = 'a';
                for (int i11 = 0; i11 < 3; i11++, i10--)
                {
                    later.Add(() => i8 + ":" + (false));
                }
            }
            if (b3 | b3 && b3)
            {
                int i12 = 0;
                do
                {
                    Note($"{Hue.None:D}");
                    s5 += 1.0;
                }
                while (++i12 < 3 && -(i8 - (16 - 99 >> 0b101 * 0x1F)) >= 63);
            }
            else
            {
                lock (box)
                {
                    int i13 = 65535;
                }
            }
        }
        return $"{i0} {l1} {d2} {b3} {c4} {s5} {H6} {o7} {i8}";
    }

    static string Case8()
    {
        int i0 = 0;
        long l1 = 4294967296;
        double d2 = 1e10;
        bool b3 = false;
        char c4 = '\'';
        string s5 = "-12";
        Hue H6 = Hue.Green;
        object o7 = null;
        int i8 = 8;
        d2--;
        Note($"<{d2:N3}}}{d2:N}>");
        int f9(int i10)
        {
            later.Add(() => i10 + ":" + (-50));
            return (int)12L;
        }
        Note(f9(Traced(int.MinValue)));
        try
        {
            lock (box)
            {
                Note((int)d2);
            }
            Note((b3 ? b3 : b3) ? "-12" : s5 ?? "ab");
        }
        catch (Worse)
        {
            int i11 = 0;
            do
            {
                if ((box.Shade &= Hue.None) >= ((box.Shade += 10) | Hue.Red)) continue;
                switch ((Hue)((int)Math.Max(d2, Math.Max(d2, l1))))
                {
                    default:
                        later.Add(() => i0 + ":" + (o7 as string));
                        Note(o7 is double p12 ? p12 : d2);
                        break;
                    case Hue.Red: case Hue.Blue:
                        l1 %= 4;
                        Note(s5);
                        break;
                    case (Hue)2:
                        later.Add(() => i11 + ":" + (b3 = !b3 && i11 > 7 - (0 >> 6)));
                        Note((char)Math.Max(i11, 1) - (char)(3 << i11) + ((b3 ^= b3) ? "ab" : s5));
                        break;
                }
            }
            while (++i11 < 3 && (box.Flag = b3 || b3));
            if (o7 is char) return s5;
        }
        catch (NullReferenceException)
        {
            if (b3 = (char)-i0 > '\'') throw;
            bool b13 = o7 is object;
        }
        catch
        {
            ints[i8 & 3] ^= (char)('a' + 16);
            s5 = "lock";
        }
        finally
        {
            Note(s5 = Clip(s5));
        }
        return $"{i0} {l1} {d2} {b3} {c4} {s5} {H6} {o7} {i8}";
    }

    static string Case9()
    {
        int i0 = -2147483647;
        long l1 = 9007199254740993;
        double d2 = 0.1;
        bool b3 = false;
        char c4 = 'b';
        string s5 = "{0}" + ("a" + Word);
        Hue H6 = Hue.None;
        object o7 = 0.5;
        int i8 = -2;
        try
        {
            Note(H6);
        }
        catch (Fault)
        {
            string s9 = Clip(s5);
        }
        catch
        {
            long l10 = -Billions;
            switch ($"<{(int)l10:D4}|{int.MinValue:N}>")
            {
                case null: case "":
                    o7 = d2 += Math.Max(d2, 1e19);
                    try
                    {
                        Hue H11 = Hue.None;
                        c4++;
                    }
                    catch (Fault)
                    {
                        Note($"<{s5}|{d2}>" + (b3 ? i0 : 3));
                    }
                    break;
                default:
                    switch (c4)
                    {
                        default:
                            later.Add(() => i0 + ":" + (-2147483647 ^ -3));
                            break;
                        case 'Z':
                            things[2] = H6;
                            break;
                        case '\u0030':
                            if ((H6 |= Hue.None) == (H6 & H6)) throw new InvalidOperationException();
                            break;
                    }
                    later.Add(() => i0 + ":" + ($"<{(b3 ? 0 + 1 : 0x1F):D4}|{++c4}>"));
                    break;
                case "ab":
                    Note(Hue.Red);
                    break;
            }
        }
        finally
        {
            Note(Math.Sqrt(d2) + (d2 - l1));
            ints[i0 & 3] += -3;
        }
        return $"{i0} {l1} {d2} {b3} {c4} {s5} {H6} {o7} {i8}";
    }

    static string Case10()
    {
        int i0 = -1 - 5;
        long l1 = 9007199254740993 >> 7;
        double d2 = 1e19;
        bool b3 = true;
        char c4 = '~';
        string s5 = "lock";
        Hue H6 = Hue.Blue;
        object o7 = -8;
        int i8 = 10;
        s5 ??= Clip(s5);
        double d9 = 0.5;
        Note(b3 ? string.Format("{1,4}/{0:X}", 6L, b3 ? o7 : (object)d9) : "ab");
        if (l1 >= l1)
        {
            Func<int, int> f10 = i11 =>
            {
                later.Add(() => i11 + ":" + (s5 ??= Clip(s5)));
                return (int)(false && i0 == 1e-7 ? (char)l1 : c4);
            };
            Note(f10(ints[i0 & 3]));
            try
            {
                switch ((Math.Min(+l1, l1) + 1_000_003) % 3)
                {
                    case -1:
                        i8++;
                        Hue H12 = H6;
                        break;
                    case 0L:
                        ints[i8 & 3] *= i0 += i8;
                        later.Add(() => i8 + ":" + (Math.Max(i0 / (i0 | 1), Math.Min(i0, -0x1F))));
                        break;
                    case 2: case Billions:
                        Note(Hue.Red);
                        if (b3) return s5;
                        break;
                }
                f10(i0 += i8 + c4);
                if (Equals(((object)((b3 ^= b3) ? 'Z' : d9 - d9)), 0.0)) throw new Worse();
            }
            finally
            {
                i0 >>= i8;
                Note(o7 as string);
            }
        }
        return $"{i0} {l1} {d2} {b3} {c4} {s5} {H6} {o7} {i8}";
    }

    static string Case11()
    {
        int i0 = 64 - 0;
        long l1 = 0x123456789ABCDEF;
        double d2 = 12.375;
        bool b3 = (-3 >> 6) * 7 < -(1e10 - long.MinValue);
        char c4 = (char)('a' + 5);
        string s5 = "{0}";
        Hue H6 = Hue.Red;
        object o7 = 1;
        int i8 = 97;
        try
        {
            later.Add(() => i8 + ":" + (s5 ??= ""));
            if (H6 != (Hue.Blue | Hue.Blue | Hue.Green)) throw new Fault();
        }
        catch
        {
            Note(string.Format("{1,4}/{0:N0}", i8 <<= 8 + new[] { 32, i0 }[0], "ab"));
            Note(1e10);
        }
        finally
        {
            lock (box)
            {
                bool b9 = things[i0 & 3] != null;
            }
        }
        Traced(-3 << 1 >> 4 - -50);
        try
        {
            o7 = i8 * i0;
        }
        catch (Fault)
        {
            try
            {
                if ((s5 ?? Word).Contains(Word)) return "a";
                Exchange(ref i8, o7 is double ? Seven * 16 * (32 + 33) : Triple(ref i8), out i0);
                if (d2 <= 0x1F * Billions) throw new Worse();
            }
            catch (IndexOutOfRangeException)
            {
                grid[1][2] = 2147483648L;
                Note(i8 << i8);
            }
            catch
            {
                return Word + "a";
                Note(1e-7);
            }
            finally
            {
                if ((i8 >= i8 ? (object)i8 : Hue.Red) is Hue) throw new InvalidOperationException();
                d2 /= (long)(object)4294967296;
            }
        }
        finally
        {
            if ((b3 ? i0 : (0x7FFFFFF0 ^ 4) << 16 - 0b101) <= ~(0 >> 33)) throw new Fault();
        }
        return $"{i0} {l1} {d2} {b3} {c4} {s5} {H6} {o7} {i8}";
    }

    static string Case12()
    {
        int i0 = 0b101;
        long l1 = 2147483648L;
        double d2 = 1e10;
        bool b3 = true;
        char c4 = '\u00e9';
        string s5 = Word;
        Hue H6 = Hue.Blue;
        object o7 = null;
        int i8 = 8;
        int i9 = 0;
        do
        {
            if ($"<{d2}}}{64}>" is not null) continue;
        }
        while (++i9 < 3 && b3);
        int i10 = 2;
        while (i10-- > 0 && (!(o7 is Hue) ? o7 is string : b3))
        {
            int i11 = 3;
            while (i11-- > 0)
            {
                object o12 = (long)d2;
            }
            for (int i13 = 0; i13 < 3; i13++)
            {
                for (int i14 = 1; i14 < 3; i14++)
                {
                    Note(i13 * (b3 ? '0' : '\u00e9') == Traced(3 + (0x1F >> 3)));
                    b3 |= false;
                }
                Note(1.0);
            }
        }
        later.Add(() => i8 + ":" + (c4));
        later.Add(() => i8 + ":" + (2.5));
        return $"{i0} {l1} {d2} {b3} {c4} {s5} {H6} {o7} {i8}";
    }

    static string Case13()
    {
        int i0 = 0x7FFFFFF0;
        long l1 = 0 * Billions;
        double d2 = 1e-7;
        bool b3 = 1 * -50 < 1e19;
        char c4 = '\'';
        string s5 = "-12";
        Hue H6 = Hue.Blue;
        object o7 = null;
        int i8 = 5;
        Note(i0);
        i0 ^= (i0 & i8) - 7;
        later.Add(() => i0 + ":" + (o7 as string));
        Note(-1e-7);
        for (int i9 = 1; i9 != 3; i9++)
        {
            s5 = Clip(s5);
        }
        if (d2 >= 0L ? s5 == s5 : (63 << 6) * (7 - 0x1F) >= 1e-7) return "-12";
        for (int i10 = 0; i10 <= 3; i10++)
        {
            box.Total >>= i8 | 1;
            int i11 = 2;
            while (i11-- > 0)
            {
                if (i11 >= 0)
                {
                    double d12 = d2;
                }
                else
                {
                    Note('\t');
                }
            }
        }
        return $"{i0} {l1} {d2} {b3} {c4} {s5} {H6} {o7} {i8}";
    }

    static string Case14()
    {
        int i0 = 5;
        long l1 = 9007199254740993;
        double d2 = 1.0;
        bool b3 = 1 >= 1.0;
        char c4 = '0';
        string s5 = "" + "{0}";
        Hue H6 = Hue.Blue | Hue.None;
        object o7 = 5;
        int i8 = 2;
        i0 ^= -46341;
        Note(1e-7);
        if (3 % i8 != l1 ? c4 <= '0' ^ i0 != 0L : b3 || (b3 || b3))
        {
            o7 = b3;
        }
        else
        {
            Func<int, int> f9 = i10 =>
            {
                try
                {
                    spare = box;
                    Note(b3 ? s5 : s5);
                }
                catch (NullReferenceException)
                {
                    int i11 = ~32 ^ i0 % 1 ^ i0;
                    if ((b3 = (b3 && b3) | s5 != "lock") && Equals(((object)(i11 << i10)), -d2 - 123456.789)) throw;
                }
                Note((i0 - i0) * (b3 ? c4 : 'b'));
                return (int)(d2 + d2);
            };
            Note(f9(~(int)d2));
        }
        if (-2 >= (63 >> 6) % 0.5)
        {
            Note(1e10);
            l1 |= 4 - 64;
        }
        else
        {
            Note((b3 ? $"{(int)Hue.Blue}" : '0' + s5) + (33 | (b3 ? 4294967296 : 1)));
            box.Text ??= Clip(s5);
        }
        return $"{i0} {l1} {d2} {b3} {c4} {s5} {H6} {o7} {i8}";
    }

    static string Case15()
    {
        int i0 = 0x1F - 2;
        long l1 = 4294967296;
        double d2 = -4 % 2.5;
        bool b3 = true;
        char c4 = '\t';
        string s5 = "{0}";
        Hue H6 = Hue.None;
        object o7 = 0.5;
        int i8 = -8;
        if (0x7FFFFFF0 > (long)d2 & (!b3 && i8 > i0))
        {
            switch (((long)i0) % 3)
            {
                case -1:
                    try
                    {
                        Traced(0x7FFFFFF0);
                    }
                    catch(Exception)
                    {
                        later.Add(() => i8 + ":" + ('\t'));
                    }
                    finally
                    {
                        if ((i0 <<= i0) != d2 + d2) throw new Fault();
                    }
                    break;
                case 0L:
                    later.Add(() => i8 + ":" + (l1));
                    int m9(ref int i10)
                    {
                        Hue H11 = Hue.Blue;
                        i8 = i8 | c4 << (i10 %= i10 | 1);
                        return (i0 | c4) / i8 >> ((63 * 99 ^ i10) >> (int)H6);
                    }
                    Note(m9(ref i0));
                    break;
                case 2: case Billions:
                    int i12 = 3;
                    while (i12-- > 0)
                    {
                        box.Number %= 97;
                        Note((o7 is double p13 ? p13 : 1.0) - 1.0);
                    }
                    break;
            }
        }
        else
        {
            box.Shade ^= Hue.Red;
        }
        return $"{i0} {l1} {d2} {b3} {c4} {s5} {H6} {o7} {i8}";
    }

    static string Case16()
    {
        int i0 = int.MaxValue;
        long l1 = 6L;
        double d2 = 0.1;
        bool b3 = -2 < 63 * - -0.5;
        char c4 = (char)('a' + -8);
        string s5 = "ab";
        Hue H6 = Hue.Blue;
        object o7 = 5;
        int i8 = -8;
        double d9 = (99 >> 33) * 10;
        if (!b3) return s5;
        if (i0 < i8) return "ab";
        int i10 = 3;
        while (i10-- > 0 && (b3 && b3))
        {
            Note(s5);
            Note(Hue.Green | Hue.Red);
        }
        Note(s5 is not null);
        Hue H11 = Hue.Blue | Hue.Green;
        Note(i8 + i0);
        s5 += c4;
        int i12 = 0;
        do
        {
            foreach (int i13 in new[] { i8, 3 * 7 })
            {
                bool b14 = i12 / (-i12 & i8 * i8) == -1e19;
            }
            Note(b3 + s5);
        }
        while (++i12 < 3 && Equals(o7, o7));
        return $"{i0} {l1} {d2} {b3} {c4} {s5} {H6} {o7} {i8}";
    }

    static string Case17()
    {
        int i0 = 8;
        long l1 = 6L;
        double d2 = 1.0;
        bool b3 = true;
        char c4 = '\u00e9';
        string s5 = "";
        Hue H6 = Hue.Blue;
        object o7 = 1;
        int i8 = -2;
        lock (box)
        {
            Traced(o7 is int p9 ? p9 : 64);
        }
        Note(s5 += 'a');
        switch (~H6)
        {
            case 0:
                try
                {
                    lock (box)
                    {
                        later.Add(() => i0 + ":" + (s5));
                        later.Add(() => i0 + ":" + ((b3 || b3 ? i0 | i8 : i0 << i0) + 0x1F * -9));
                    }
                }
                catch(Exception)
                {
                    foreach (char c10 in "ab")
                    {
                        later.Add(() => i0 + ":" + (('\t' - (i8 - i8) | -4) * '~'));
                    }
                }
                break;
            case Hue.Red: case Hue.Blue:
                later.Add(() => i0 + ":" + (4294967296));
                Note(true);
                break;
            case (Hue)2:
                object o11 = 0b101 / 0.1;
                Note($"<{0x123456789ABCDEF,8:F}{{{1.0:N0}>");
                break;
        }
        return $"{i0} {l1} {d2} {b3} {c4} {s5} {H6} {o7} {i8}";
    }

    static string Case18()
    {
        int i0 = 65536;
        long l1 = 0x123456789ABCDEF;
        double d2 = -1e-7;
        bool b3 = false;
        char c4 = '\'';
        string s5 = "lock";
        Hue H6 = Hue.Red;
        object o7 = 5;
        int i8 = 4;
        try
        {
            foreach (object o9 in things)
            {
                if (123456.789 + s5 is not null) continue;
                return "lock";
            }
            b3 |= b3 & b3;
            if (l1 > l1 && o7 is null) throw new Fault();
        }
        catch
        {
            for (int i10 = 1; i10 != 3; i10++)
            {
                int i11 = 0;
                do
                {
                    string s12 = "lock";
                }
                while (++i11 < 3 && (true && b3));
                if (o7 is string) continue;
            }
            if (true && b3)
            {
                for (int i13 = 0; i13 != 3; i13++, spare = box)
                {
                    Note(H6++);
                }
                later.Add(() => i0 + ":" + (b3 || true));
            }
        }
        finally
        {
            string s14 = Clip((spare ?? box).Text);
            Note(+0x1F);
        }
        return $"{i0} {l1} {d2} {b3} {c4} {s5} {H6} {o7} {i8}";
    }

    static string Case19()
    {
        int i0 = 0x1F;
        long l1 = long.MaxValue;
        double d2 = 0.1;
        bool b3 = false;
        char c4 = '0';
        string s5 = "-12";
        Hue H6 = Hue.Blue;
        object o7 = true;
        int i8 = -8;
        int m9(ref int i10)
        {
            lock (Visit(i0))
            {
                switch (((long)i8).ToString("N1") + -Billions)
                {
                    case null: case "":
                        box.Total ^= 32 * Billions >> i10 + (Seven << 0x1F);
                        bool b11 = i10 > i10 && i8 < i10 ? i10 + Billions < (l1 & l1) : ints[i0 & 3] < (l1 ^ i10);
                        break;
                    case Word:
                        Note(1e10 / d2);
                        bool b12 = i8 > ~+i10;
                        break;
                    case "ab":
                        d2 /= d2;
                        break;
                }
            }
            return i10 % 97;
        }
        Note(m9(ref i0));
        lock (box)
        {
            try
            {
                for (int i13 = 1; i13 != 3; i13++)
                {
                    Note(s5);
                    if ((b3 && b3) | b3 != b3) throw new Fault();
                }
            }
            catch (IndexOutOfRangeException)
            {
                Note(i0 / Seven == 1L * (l1 * l1) && (5 >> 6 < 123456.789 && !Monitor.IsEntered(box)));
                later.Add(() => i8 + ":" + ((H6 - 10).ToString()));
            }
            later.Add(() => i0 + ":" + (i0++));
        }
        return $"{i0} {l1} {d2} {b3} {c4} {s5} {H6} {o7} {i8}";
    }

    static string Case20()
    {
        int i0 = 2 + 2;
        long l1 = 9007199254740993;
        double d2 = 1.0;
        bool b3 = true;
        char c4 = 'Z';
        string s5 = "ab";
        Hue H6 = Hue.Green;
        object o7 = true;
        int i8 = 4;
        i0++;
        o7 = null;
        Note(s5);
        bool b9 = false;
        switch (c4)
        {
            case 'a': case 'b':
                for (int i10 = 0; i10 <= 3; i10++)
                {
                    lock (box)
                    {
                        char c11 = Word[(int)(d2 /= 0.1) & 3];
                    }
                }
                break;
            default:
                Note(s5);
                try
                {
                    l1 = l1;
                    int i12 = 0;
                    do
                    {
                        b9 |= b3;
                    }
                    while (++i12 < 3);
                }
                catch (Worse)
                {
                    later.Add(() => i8 + ":" + ($"{2.5:F1}"));
                }
                finally
                {
                    throw new Worse();
                }
                break;
            case '\u0030':
                later.Add(() => i8 + ":" + (l1 / ((1L >> 3 * 31) / Math.Abs(d2)) - (i0 ^= 63)));
                break;
        }
        return $"{i0} {l1} {d2} {b3} {c4} {s5} {H6} {o7} {i8}";
    }

    static string Case21()
    {
        int i0 = 0x7FFFFFF0;
        long l1 = 0L;
        double d2 = 1e19;
        bool b3 = false;
        char c4 = '\'';
        string s5 = "a" + Word;
        Hue H6 = Hue.None;
        object o7 = 0.5;
        int i8 = 2;
        try
        {
            if (i8 - i8 < i8) return "{0}";
            if (d2 % d2 >= (long)(object)4294967296 | !(b3 == b3) || 64 + 8 >= 123456.789) throw new Worse();
        }
        catch (Fault)
        {
            ++i0;
            o7 = null;
        }
        finally
        {
            try
            {
                spare.Ratio = c4;
            }
            catch (NullReferenceException)
            {
                i8 -= 65535;
            }
        }
        int i9 = 2;
        while (i9-- > 0)
        {
            int i10 = 2;
            while (i10-- > 0 && !b3)
            {
                if (b3) break;
            }
        }
        if (($"{i8:D}" ?? Word).Contains("a" + ""))
        {
            int m11(ref int i12)
            {
                char c13 = (char)Exchange(ref i12, (int)12L, out i0);
                Note('\u00e9');
                return box.Property;
            }
            Note(m11(ref ints[3]));
            Hue H14 = Hue.Red;
        }
        else
        {
            Note(l1.ToString("x4"));
            Note(1e19 + 0L);
        }
        return $"{i0} {l1} {d2} {b3} {c4} {s5} {H6} {o7} {i8}";
    }

    static string Case22()
    {
        int i0 = 0x7FFFFFF0;
        long l1 = long.MinValue;
        double d2 = 0.5;
        bool b3 = true;
        char c4 = '\'';
        string s5 = "-12";
        Hue H6 = Hue.Blue;
        object o7 = 0.5;
        int i8 = -8;
        try
        {
            int m9(ref int i10)
            {
                Traced(i0 / (i8 | 1));
                return (o7 is int p11 ? p11 : i10) ^ (~i8 ^ -i8);
            }
            Note(m9(ref i8));
        }
        catch (Worse)
        {
            later.Add(() => i0 + ":" + (Equals(((object)false ?? (object)H6), doubles[i8 & 3]) && s5 is not null));
            s5 += 65535;
        }
        int i12 = -Word[i0 & 3];
        Note((b3 & b3 ? (object)-8 : 6L) is long);
        later.Add(() => i12 + ":" + (1 - (-2 + 64)));
        Note($"<{1L,8:D12}{{{d2:F0}>");
        for (int i13 = 1; i13 <= 3; i13++)
        {
            string s14 = "{0}";
            i0--;
        }
        return $"{i0} {l1} {d2} {b3} {c4} {s5} {H6} {o7} {i8}";
    }

    static string Case23()
    {
        int i0 = 7 % 16;
        long l1 = 6L;
        double d2 = - - -12.375;
        bool b3 = 4 + 7 >= 0.0;
        char c4 = '\u00e9';
        string s5 = "a";
        Hue H6 = Hue.Green;
        object o7 = 'c';
        int i8 = -2;
        foreach (char c9 in chars)
        {
            switch (i0 & 3)
            {
                default:
                    switch (b3 ? s5 : "-12")
                    {
                        case null: case "":
                            int i10 = 3;
                            break;
                        default:
                            c4 *= '0';
                            break;
                        case "ab":
                            later.Add(() => i8 + ":" + ((long)i8));
                            Note(new[] { int.MinValue, i0 }[1] < i0 >> i0);
                            break;
                    }
                    try
                    {
                        bool b11 = Equals(o7, Clip(s5));
                        if (i0 >> i8 > 'b') throw new Fault();
                    }
                    catch (DivideByZeroException)
                    {
                        later.Add(() => i0 + ":" + (Math.Abs(d2)));
                    }
                    break;
                case 1: case Seven:
                    spare = null;
                    break;
                case 1 + 1:
                    l1 *= l1;
                    string s12 = "-12";
                    break;
            }
        }
        return $"{i0} {l1} {d2} {b3} {c4} {s5} {H6} {o7} {i8}";
    }

    static string Case24()
    {
        int i0 = 31 << 33;
        long l1 = Billions;
        double d2 = 3d;
        bool b3 = false;
        char c4 = '\t';
        string s5 = "q\"";
        Hue H6 = Hue.Green;
        object o7 = 1;
        int i8 = -3;
        foreach (int i9 in chars)
        {
            char c10 = '\t';
            Func<int, int> f11 = i12 =>
            {
                if (i12 >= (i12 = c4))
                {
                    object o13 = ~(H6 | H6);
                }
                else if (!((object)1e10 is char))
                {
                    if (b3 ^ b3 ^ i9 == 1e19) throw new Worse();
                }
                else
                {
                    ++i12;
                    later.Add(() => i0 + ":" + ((int)(l1 & l1)));
                }
                return i12++ - (b3 ? i12 : i12);
            };
            Note(f11(Traced(i9)));
        }
        int m14(ref int i15)
        {
            Note(string.Format("{1,4}/{0:N0}", i0, b3));
            return 'a';
        }
        Note(m14(ref i0));
        Note(+d2);
        int i16 = 3;
        while (i16-- > 0)
        {
            c4++;
        }
        return $"{i0} {l1} {d2} {b3} {c4} {s5} {H6} {o7} {i8}";
    }

    static string Case25()
    {
        int i0 = -2147483648;
        long l1 = 4294967296;
        double d2 = 3d;
        bool b3 = true;
        char c4 = (char)('a' + Seven);
        string s5 = "lock";
        Hue H6 = Hue.Green;
        object o7 = true;
        int i8 = Seven;
        later.Add(() => i8 + ":" + ((grid[0][i0 & 3] |= 0L).ToString("X")));
        try
        {
            switch (c4)
            {
                case 'a': case 'b':
                    if (b3 || b3)
                    {
                        later.Add(() => i8 + ":" + (Hue.None));
                        double d9 = -d2;
                    }
                    else
                    {
                        Note(list[2] |= int.MaxValue * i0 << (i8 |= i8));
                    }
                    break;
                default:
                    if (-Word[i8 & 3] > i8 || ~i8 >> (b3 ? -(32 % 3) : i0) >= '\0') break;
                    break;
                case '\u0030':
                    if ((object)-(31 << i8) == null)
                    {
                        chars[i0 & 3]++;
                    }
                    else
                    {
                        doubles[1]--;
                    }
                    Note(s5);
                    break;
            }
            box.Number++;
        }
        catch (InvalidCastException)
        {
            char c10 = '\u00e9';
        }
        finally
        {
            Note(i8 * i8);
            l1 = 1L;
        }
        return $"{i0} {l1} {d2} {b3} {c4} {s5} {H6} {o7} {i8}";
    }

    static string Case26()
    {
        int i0 = int.MinValue;
        long l1 = 1L;
        double d2 = 123456.789 - 6L;
        bool b3 = true;
        char c4 = '\t';
        string s5 = "-12" + "q\"";
        Hue H6 = Hue.Red;
        object o7 = 0.5;
        int i8 = 16;
        if (b3 != b3) return l1 + d2 + (s5 + s5);
        Note(1e10);
        list[i0 & 3]--;
        --l1;
        int i9 = 0;
        do
        {
            s5 += Clip($"{true}");
            later.Add(() => i9 + ":" + (o7 is double p10 ? p10 : (33 >> 33) / 1.0));
        }
        while (++i9 < 3 && b3);
        bool b11 = i0 > 32;
        switch (s5 ??= "ab")
        {
            case null: case "":
                int i12 = 0;
                do
                {
                    bool b13 = o7 != null || s5 is not null;
                    for (int i14 = 0; i14 < 3; i14++)
                    {
                        Note(-1);
                    }
                }
                while (++i12 < 3);
                Note(5 * -3);
                break;
            case Word:
                double d15 = ~(!(b3 && b11) ? 0b101 : i0);
                break;
            default:
                later.Add(() => i0 + ":" + ($"<{64 ^ 16 >> 33}}}{2.5:F4}>"));
                if (box.Text + 63 / 10 / 1e10 != "a" + "a") return "lock";
                break;
        }
        return $"{i0} {l1} {d2} {b3} {c4} {s5} {H6} {o7} {i8}";
    }

    static string Case27()
    {
        int i0 = 0x1F * 97;
        long l1 = 6L;
        double d2 = 3d;
        bool b3 = true;
        char c4 = (char)('a' + 5);
        string s5 = "-12" + "";
        Hue H6 = Hue.None;
        object o7 = true;
        int i8 = 1;
        Note(i8);
        if (l1 >= l1 || (b3 ^= b3) || i0 <= i8 && (b3 &= true)) return "-12";
        if ((int)Hue.Blue >= 2.5)
        {
            Note($"<{-3d}{{{d2,-6}>");
        }
        else if (b3)
        {
            later.Add(() => i0 + ":" + ("" + (object)'~' + Hue.None));
            foreach (int i9 in list)
            {
                Note(s5 + $"{d2:F4}");
                Func<int, int> f10 = i11 =>
                {
                    throw new InvalidOperationException();
                    return i0;
                };
                Note(f10(-(char)l1));
            }
        }
        else
        {
            ++d2;
        }
        Func<int, int> f12 = i13 =>
        {
            Note(Equals(((o7 ?? b3) ?? -1e-7), c4 *= 'Z'));
            Note(chars[i0 & 3]-- <= (char)(i0 | i0) ? i0 & '\'' ^ (s5 ?? Word).Length : -1 + 33);
            return '0' + i13 | '\t';
        };
        Note(f12('a'));
        return $"{i0} {l1} {d2} {b3} {c4} {s5} {H6} {o7} {i8}";
    }

    static string Case28()
    {
        int i0 = 65535;
        long l1 = 9007199254740993 << 16;
        double d2 = 1e-7;
        bool b3 = true;
        char c4 = '\uffff';
        string s5 = Word;
        Hue H6 = Hue.None;
        object o7 = Word;
        int i8 = 5;
        o7 = o7;
        try
        {
            i8 /= i0 | 1;
            Note(s5);
        }
        catch
        {
            spare = box;
            later.Add(() => i0 + ":" + (((int)l1 > 10 * 63 - i8 || H6 > Hue.Red) == true));
        }
        finally
        {
            later.Add(() => i0 + ":" + (d2 + s5));
            i8 >>= (s5 ?? Word).Length;
        }
        box[i0]++;
        later.Add(() => i0 + ":" + ((l1 > l1 ? Hue.Blue : Hue.Red) >= (i0 += i0) + H6 ? "-12" : (o7 is int p9 ? p9 : i0) + (s5 + s5) ?? $"{s5}"));
        int i10 = 3;
        while (i10-- > 0)
        {
            int i11 = 2;
            while (i11-- > 0)
            {
                double d12 = 1L * d2;
            }
            long l13 = i10;
        }
        return $"{i0} {l1} {d2} {b3} {c4} {s5} {H6} {o7} {i8}";
    }

    static string Case29()
    {
        int i0 = 2 >> 3;
        long l1 = 1 * Billions;
        double d2 = 0.0;
        bool b3 = 5 < 1.0;
        char c4 = '\u00e9';
        string s5 = "ab";
        Hue H6 = Hue.Blue;
        object o7 = -8;
        int i8 = -2;
        later.Add(() => i0 + ":" + (0b101));
        Hue H9 = H6 | Hue.None | (Hue.Green | Hue.Green);
        if (list[2] > (s5 ?? Word).Length) return s5;
        try
        {
            later.Add(() => i0 + ":" + (s5 = Clip(s5)));
        }
        finally
        {
            double d10 = 12.375;
            if (i8 <= i8)
            {
                try
                {
                    i0 = 'b';
                    if ((H6 != Hue.None ? c4 *= c4 : '\uffff') <= 'a') throw new Worse();
                }
                finally
                {
                    Triple(ref i8);
                }
                if (!(b3 ^= b3) & (i8 <= 'a' | (b3 || b3))) throw new Worse();
            }
        }
        char c11 = c4;
        return $"{i0} {l1} {d2} {b3} {c4} {s5} {H6} {o7} {i8}";
    }

    static string Case30()
    {
        int i0 = 63 + 31 ^ 1 % 4;
        long l1 = long.MinValue;
        double d2 = 0.5;
        bool b3 = false;
        char c4 = '\'';
        string s5 = Word;
        Hue H6 = Hue.None;
        object o7 = 'c';
        int i8 = -8;
        int f9(int i10)
        {
            ++count;
            string s11 = Word;
            return i0++;
        }
        Note(f9(+((++i8 >> (1 << 33) + 0x1F) / ((i8 &= i0) | 1))));
        string s12 = Word;
        Note(string.Format("{1,4}/{0:N0}", c4 *= 'b', (int)l1));
        lock (box)
        {
            try
            {
                later.Add(() => i8 + ":" + ((char)(ints[i8 & 3] + -(b3 ? c4 : c4))));
            }
            catch (DivideByZeroException)
            {
                lock (box)
                {
                    bool b13 = (i8 <= l1 && s12 is not null) & d2 > (l1 += c4);
                    Note((d2 - 1 * 4 <= i8) + s5 + d2);
                }
            }
            catch(Exception)
            {
                if ((Hue)i0 - H6 > (int)l1)
                {
                    throw;
                    Note(box.Text);
                }
                else
                {
                    if (b3) return 65535 + $"<{(l1 &= l1),8:N0}}}{~0b101:D}>";
                }
            }
            finally
            {
                later.Add(() => i0 + ":" + ((o7 is int p14 ? p14 : i0) | int.MaxValue + i8));
            }
        }
        return $"{i0} {l1} {d2} {b3} {c4} {s5} {H6} {o7} {i8}";
    }

    static string Case31()
    {
        int i0 = int.MinValue;
        long l1 = 4294967296;
        double d2 = 0.0;
        bool b3 = true;
        char c4 = '\t';
        string s5 = "ab";
        Hue H6 = Hue.None | Hue.None | Hue.Red;
        object o7 = Word;
        int i8 = 8;
        int i9 = 0;
        do
        {
            for (int i10 = 1; i10 <= 3; i10++)
            {
                try
                {
                    l1++;
                }
                catch (IndexOutOfRangeException)
                {
                    ++i8;
                    double d11 = d2;
                }
                finally
                {
                    i8 ^= 0 % Seven;
                }
            }
        }
        while (++i9 < 3);
        for (int i12 = 1; i12 <= 3; i12++)
        {
            Note(H6);
            box.Ratio *= i0 * (3 % 16 - 99) * (i8 % Seven);
        }
        try
        {
            try
            {
                later.Add(() => i8 + ":" + (i0 - i8));
            }
            catch (Worse)
            {
                Note(s5 = Clip(s5));
            }
            catch
            {
                list[i0 & 3] *= i8;
                o7 = null;
            }
            if ((!(b3 ^ b3) ? i8 : 0b101) < 65536) throw new Worse();
        }
        catch (Worse)
        {
            char c13 = c4;
            Note(i8 == d2 && b3);
        }
        catch (IndexOutOfRangeException)
        {
            Triple(ref count);
            b3 ^= false;
        }
        catch(Exception)
        {
            Note(s5 + 0.0 + s5);
            Note(((long)d2).ToString("D5"));
        }
        return $"{i0} {l1} {d2} {b3} {c4} {s5} {H6} {o7} {i8}";
    }

    static string Case32()
    {
        int i0 = +(0x1F << 33);
        long l1 = 9007199254740993;
        double d2 = 123456.789;
        bool b3 = true;
        char c4 = '\u00e9';
        string s5 = "lock" + Word;
        Hue H6 = Hue.Blue;
        object o7 = 'c';
        int i8 = 3;
        Note((b3 ^ b3 ? o7 : o7) as string);
        --chars[(i0 ^= -2147483648) & 3];
        foreach (int i9 in new[] { -46341, 99 % -2 })
        {
            Note(1L >> ((i0 -= 16) & (1 + 63) * 33) * Traced((int)l1));
        }
        Note(s5);
        try
        {
            Note(123456.789);
            s5 += 0.1;
            if ((s5 += s5 is not null) == "-12" || (Monitor.IsEntered(box) && (b3 ? b3 : b3)) | $"{b3}" == s5 + 1e10) throw new Fault();
        }
        catch (InvalidCastException)
        {
            lock (box)
            {
                Note(1.0 % (o7 is double p10 ? p10 : d2));
            }
            i0 >>= 8;
        }
        catch (Fault)
        {
            if (false)
            {
                Hue H11 = Hue.Red;
            }
            else if (c4 > '0')
            {
                later.Add(() => i8 + ":" + (~Billions));
            }
            else
            {
                later.Add(() => i0 + ":" + (--d2));
                if (c4 >= (!b3 ? '\0' : '~')) return "ab";
            }
        }
        return $"{i0} {l1} {d2} {b3} {c4} {s5} {H6} {o7} {i8}";
    }

    static string Case33()
    {
        int i0 = -1 * -1;
        long l1 = (33 - 10) * Billions;
        double d2 = 0.5;
        bool b3 = false;
        char c4 = '0';
        string s5 = "";
        Hue H6 = Hue.Red;
        object o7 = true;
        int i8 = 8;
        foreach (int i9 in new[] { Triple(ref i8), Math.Min(i0, 1_000_003 ^ 2 / 4) & '\'' & i0 })
        {
            if (b3 && b3 && i8 >= c4)
            {
                try
                {
                    s5 ??= Clip(s5);
                    l1 |= l1;
                    if (s5 is not null) throw new Fault();
                }
                catch (DivideByZeroException)
                {
                    l1++;
                }
                catch (Fault)
                {
                    long l10 = long.MinValue >> 99;
                    i0 = Seven * 33;
                }
                catch
                {
                    long l11 = +0b101;
                }
            }
            else if (b3 = b3 & true && (s5 ?? Word).Contains(""))
            {
                int m12(ref int i13)
                {
                    Visit(i13).Total >>= 3;
                    ++l1;
                    return 10 - (31 + -9);
                }
                Note(m12(ref i8));
            }
            Note(1L);
        }
        return $"{i0} {l1} {d2} {b3} {c4} {s5} {H6} {o7} {i8}";
    }

    static string Case34()
    {
        int i0 = 16 ^ 0x1F;
        long l1 = 6L;
        double d2 = 0.1;
        bool b3 = -1 < 0.1;
        char c4 = (char)('a' + Seven);
        string s5 = "ab";
        Hue H6 = Hue.Green;
        object o7 = 1;
        int i8 = 16;
        bool b9 = Monitor.IsEntered(box);
        for (int i10 = 1; i10 <= 3; i10++)
        {
            if (((b3 ? i0 : i8) | (int)H6) < (5 ^ 2 ^ 32))
            {
                if ((object)(i0 >>= '\u00e9') is Hue && s5 != s5)
                {
                    double d11 = l1;
                    Note(H6);
                }
                else if (o7 is double)
                {
                    c4 ^= c4;
                }
                if (~c4 >= 4 * 0b101) continue;
            }
            else
            {
                try
                {
                    Note(H6 + 4);
                    if (H6-- >= (Hue.None | Hue.Green)) continue;
                    if (b9) throw new Worse();
                }
                catch (NullReferenceException)
                {
                    l1 = 0 + -50;
                }
                finally
                {
                    later.Add(() => i8 + ":" + (s5 + o7));
                    Note(s5 += 1e-7 % (d2 *= -3d));
                }
            }
        }
        return $"{i0} {l1} {d2} {b3} {c4} {s5} {H6} {o7} {i8}";
    }

    static string Case35()
    {
        int i0 = (int)2.75;
        long l1 = 9007199254740993;
        double d2 = 3d;
        bool b3 = 0b101 >= 1e10;
        char c4 = (char)('a' + 10);
        string s5 = "{0}";
        Hue H6 = Hue.Green;
        object o7 = Word;
        int i8 = Seven;
        Note(d2 * d2);
        int i9 = 2;
        while (i9-- > 0 && b3)
        {
            l1++;
        }
        int i10 = 0;
        do
        {
            if (2147483648L == ++d2)
            {
                foreach (double d11 in doubles)
                {
                    later.Add(() => i8 + ":" + (s5));
                    Note(Triple(ref i0));
                }
                if (l1 - l1 <= (9007199254740993 & l1)) continue;
            }
        }
        while (++i10 < 3 && d2 - l1 != d2 * d2 != Monitor.IsEntered(box));
        Func<int, int> f12 = i13 =>
        {
            foreach (double d14 in doubles)
            {
                box.Total++;
                if (b3 != b3) continue;
            }
            Note(d2 > 1e-7);
            return 8;
        };
        Note(f12(10 + Seven));
        return $"{i0} {l1} {d2} {b3} {c4} {s5} {H6} {o7} {i8}";
    }

    static string Case36()
    {
        int i0 = 65536 ^ ~16;
        long l1 = 0L;
        double d2 = 123456.789;
        bool b3 = 32 - 2 >= 3d;
        char c4 = '\0';
        string s5 = "a";
        Hue H6 = Hue.None;
        object o7 = null;
        int i8 = 4;
        try
        {
            ++c4;
            if (((b3 |= true) || b3 && b3) & o7 is string) throw new Fault();
        }
        catch (DivideByZeroException)
        {
            d2 /= i8 >> 33 + 2;
        }
        catch (NullReferenceException)
        {
            d2 += l1;
        }
        catch(Exception)
        {
            if (false)
            {
                string s9 = Clip(s5 + d2);
                int i10 = 3;
                while (i10-- > 0)
                {
                    continue;
                }
            }
            else
            {
                lock (box)
                {
                    H6 += 1;
                }
            }
            if (b3 ^= b3 &= b3) throw;
        }
        finally
        {
            Note(Math.Min(d2, 2.5));
        }
        return $"{i0} {l1} {d2} {b3} {c4} {s5} {H6} {o7} {i8}";
    }

    static string Case37()
    {
        int i0 = -2 << 6;
        long l1 = 0x123456789ABCDEF;
        double d2 = 0.1;
        bool b3 = 16 >= -1e10;
        char c4 = '~';
        string s5 = "-12";
        Hue H6 = Hue.None;
        object o7 = 1;
        int i8 = 3;
        lock (Visit(i8))
        {
            spare = box;
        }
        object o9 = c4;
        later.Add(() => i0 + ":" + (1e19));
        try
        {
            try
            {
                int f10(int i11)
                {
                    later.Add(() => i0 + ":" + (s5 + '0'));
                    return -2147483648;
                    return (int)(l1 ^ 9007199254740993);
                }
                Note(f10(int.MinValue));
            }
            catch (DivideByZeroException)
            {
                int m12(ref int i13)
                {
                    things[0] = int.MaxValue >> -1;
                    Note(Hue.Green);
                    return int.MinValue;
                }
                Note(m12(ref i0));
            }
            catch (Fault)
            {
                later.Add(() => i0 + ":" + (H6));
                if ((s5 += 'b') == d2 + s5) return "lock";
            }
            catch
            {
                Note($"<{int.MinValue:X8}}}{i8 + l1 + (i0 - i0),-22:F}>");
            }
            later.Add(() => i0 + ":" + (b3 ? '~' : (char)(i8 >> i0)));
        }
        finally
        {
            Note(b3 ? c4 : c4);
            if (b3 |= d2 >= d2) throw new InvalidOperationException();
        }
        return $"{i0} {l1} {d2} {b3} {c4} {s5} {H6} {o7} {i8}";
    }

    static string Case38()
    {
        int i0 = -46341;
        long l1 = 2147483648L;
        double d2 = 12.375;
        bool b3 = 2 >= 0.5;
        char c4 = '\t';
        string s5 = "a";
        Hue H6 = Hue.Red;
        object o7 = 0.5;
        int i8 = 3;
        foreach (object o9 in things)
        {
            later.Add(() => i8 + ":" + (b3 ^ b3 ? int.MinValue : box.Number));
        }
        later.Add(() => i8 + ":" + ((-i8 >> +2) / d2));
        long l10 = i8 |= ~(0x1F % 8);
        int i11 = 2;
        while (i11-- > 0)
        {
            o7 = i8;
        }
        if (!(s5 ?? Word).Contains("q\""))
        {
            int f12(int i13)
            {
                for (int i14 = 1; i14 != 3; i14++)
                {
                    int i15 = 7 * 0b101;
                }
                if ((long)d2 - ((65536 ^ 7) + i8) + 0.0 > (i13 >>= i0 | i13) - (int)(H6 - 97))
                {
                    spare = box;
                    Note(i8 / (i0 | 1));
                }
                else
                {
                    long l16 = '\t';
                    Note(int.MaxValue - i0 > 8 << 1 && ((b3 &= b3) && c4 <= '\u00e9'));
                }
                return box.Property <<= 2 * (box.Property >>= '~');
            }
            Note(f12(i0));
            later.Add(() => i0 + ":" + (Billions));
        }
        else if (!(-2147483648 <= (long)i8))
        {
            Note(3d);
        }
        return $"{i0} {l1} {d2} {b3} {c4} {s5} {H6} {o7} {i8}";
    }

    static string Case39()
    {
        int i0 = 7;
        long l1 = 0x123456789ABCDEF << ~(2 << 3);
        double d2 = 123456.789;
        bool b3 = false;
        char c4 = (char)('a' + 3);
        string s5 = "-12";
        Hue H6 = Hue.Blue;
        object o7 = Hue.Red;
        int i8 = Seven;
        try
        {
            o7 = null;
            foreach (long l9 in ints)
            {
                int i10 = 2;
                while (i10-- > 0)
                {
                    later.Add(() => i0 + ":" + (d2));
                }
                ints[0] >>= (spare ?? box)[+(64 >> 6)];
            }
            if (b3) throw new Fault();
        }
        catch (DivideByZeroException)
        {
            count += 'a';
        }
        finally
        {
            count *= box[i0] %= 2;
            later.Add(() => i8 + ":" + (--c4));
        }
        if (b3 & b3 || d2 < i8) throw new Fault();
        box.Shade ^= Hue.None;
        Func<int, int> f11 = i12 =>
        {
            if (b3 &= b3 & b3) throw new InvalidOperationException();
            if (i12 >= '\'') return '~';
            return '\u00e9';
        };
        Note(f11(i0));
        return $"{i0} {l1} {d2} {b3} {c4} {s5} {H6} {o7} {i8}";
    }

    static string Case40()
    {
        int i0 = int.MaxValue;
        long l1 = 9007199254740993 >> 7 + (0b101 << 33);
        double d2 = 0.1;
        bool b3 = true;
        char c4 = '\0';
        string s5 = Word;
        Hue H6 = Hue.Green;
        object o7 = true;
        int i8 = Seven;
        later.Add(() => i8 + ":" + (0x123456789ABCDEF));
        ++l1;
        for (int i9 = 0; i9 != 3; i9++)
        {
            H6 &= Hue.Red;
        }
        later.Add(() => i0 + ":" + ((Hue.None ^ H6).ToString()));
        switch (s5 ?? "")
        {
            default:
                try
                {
                    double d10 = Math.Max(d2, doubles[i0 & 3]);
                    if (d10 > 5 * 12.375) throw new Worse();
                }
                catch (IndexOutOfRangeException)
                {
                    try
                    {
                        if ($"<{s5}}}{0L,8:X}>" == "") break;
                    }
                    catch (Worse)
                    {
                        b3 |= !b3;
                    }
                    catch (Fault)
                    {
                        l1 -= i8;
                        s5 ??= Clip(s5);
                    }
                    catch
                    {
                        object o11 = Clip((s5 ?? Word).Substring(0));
                    }
                }
                finally
                {
                    Note(s5);
                    later.Add(() => i8 + ":" + (l1));
                }
                i0--;
                break;
            case Word:
                later.Add(() => i0 + ":" + (l1));
                break;
            case "ab":
                later.Add(() => i0 + ":" + (s5 ?? s5));
                i0 ^= 'a' >> i8;
                break;
        }
        return $"{i0} {l1} {d2} {b3} {c4} {s5} {H6} {o7} {i8}";
    }

    static string Case41()
    {
        int i0 = 0x7FFFFFF0;
        long l1 = (8 >> 6) * Billions;
        double d2 = 3d;
        bool b3 = false;
        char c4 = 'b';
        string s5 = "ab";
        Hue H6 = Hue.None;
        object o7 = true;
        int i8 = 2;
        try
        {
            Triple(ref i0);
            if (2147483648L > -63 * Billions * (long)(object)l1) throw new Worse();
        }
        finally
        {
            s5 += Clip(s5);
            for (int i9 = 0; i9 <= 3; i9++)
            {
                Note(6L);
            }
        }
        switch (b3 ? '\t' : c4)
        {
            default:
                d2 = i0 / 0.1;
                if (Math.Max(H6 - Hue.None, i0 |= c4) != 0.1 || ++count >= i8 - i8 - '\u00e9') break;
                break;
            case 'Z':
                int f10(int i11)
                {
                    int f12(int i13)
                    {
                        if (1e-7 / d2 <= 1e10) return chars[1];
                        return i13;
                    }
                    Note(f12(0b101 >> 3));
                    return 5;
                }
                Note(f10(Triple(ref i8)));
                for (int i14 = 1; i14 < 3; i14++, l1 -= +(long)d2)
                {
                    if (b3) break;
                }
                break;
            case '\u0030':
                o7 = Math.Max(grid[0][i8 & 3] *= (long)d2, 6L >> 33);
                bool b15 = b3;
                break;
        }
        return $"{i0} {l1} {d2} {b3} {c4} {s5} {H6} {o7} {i8}";
    }

    static string Case42()
    {
        int i0 = int.MinValue;
        long l1 = 6L;
        double d2 = 1e-7;
        bool b3 = false;
        char c4 = '\uffff';
        string s5 = Word;
        Hue H6 = Hue.Green;
        object o7 = 0.5;
        int i8 = 5;
        int m9(ref int i10)
        {
            if (b3 = (int)d2 != 123456.789) return '\t';
            o7 = null;
            return -1;
        }
        Note(m9(ref i0));
        lock (box)
        {
            lock (box)
            {
                switch ((object)0L as string)
                {
                    default:
                        char c11 = c4;
                        Note(Visit(new[] { 99, i8 }[0]).Ratio = -12.375);
                        break;
                    case Word:
                        Note(false);
                        break;
                    case "ab":
                        later.Add(() => i8 + ":" + (o7 as string));
                        break;
                }
                bool b12 = i0 >= 3;
            }
        }
        Note(o7 is long p13 ? p13 : i8);
        return $"{i0} {l1} {d2} {b3} {c4} {s5} {H6} {o7} {i8}";
    }

    static string Case43()
    {
        int i0 = 8 * 1;
        long l1 = 6L;
        double d2 = 1e-7;
        bool b3 = false;
        char c4 = '\0';
        string s5 = "ab";
        Hue H6 = Hue.Red;
        object o7 = 'c';
        int i8 = -2;
        Note((int)(grid[0][i8 & 3] &= 2147483648L << Seven * (8 + 2)));
        later.Add(() => i8 + ":" + ($"{d2:N3}"));
        Note(b3 || b3);
        foreach (long l9 in grid[1])
        {
            Note(s5);
        }
        int f10(int i11)
        {
            if (false)
            {
                if (false)
                {
                    if ((o7 = 1e10) is Hue) return Math.Abs(i8 - i11);
                }
                else if (Math.Min(i11 - i11, -3) > 5 / 1)
                {
                    later.Add(() => i11 + ":" + ($"{spare?.Text}"));
                    s5 ??= Clip(s5);
                }
                else
                {
                    later.Add(() => i0 + ":" + ((char)l1--));
                    later.Add(() => i11 + ":" + (s5 != "q\""));
                }
                Note((l1 - 9007199254740993 ^ (l1 ^ l1)) * l1);
            }
            else if (o7 != null)
            {
                later.Add(() => i0 + ":" + (d2));
                spare = box;
            }
            return i0 + '~';
        }
        Note(f10('\uffff'));
        return $"{i0} {l1} {d2} {b3} {c4} {s5} {H6} {o7} {i8}";
    }

    static string Case44()
    {
        int i0 = 0b101 + 2;
        long l1 = 4294967296;
        double d2 = 0.0;
        bool b3 = -9 < 0.5;
        char c4 = (char)('a' + Seven);
        string s5 = "q\"";
        Hue H6 = Hue.Blue;
        object o7 = 1;
        int i8 = 10;
        int i9 = 0;
        do
        {
            if (Monitor.IsEntered(box))
            {
                try
                {
                    Note($"<{4:X8}|{Math.Max(i0 ^= i0, Math.Min(i0, 4 << 3)):D}>");
                    Note($"{123456.789}");
                }
                catch (Worse)
                {
                    Note(-Billions << 5);
                    Note(s5);
                }
                catch
                {
                    Note((int)d2 != -1e19);
                    double d10 = int.MaxValue >> ~i8;
                }
            }
            if ((~list[i8 & 3] | (i8 > '~' ? '\0' : (c4 = c4))) != l1) break;
        }
        while (++i9 < 3);
        foreach (int i11 in ints)
        {
            Traced(i0 - 0x7FFFFFF0);
            later.Add(() => i0 + ":" + (Hue.Blue));
        }
        return $"{i0} {l1} {d2} {b3} {c4} {s5} {H6} {o7} {i8}";
    }

    static string Case45()
    {
        int i0 = -2147483648;
        long l1 = 99 * Billions;
        double d2 = 1e10 - 1L;
        bool b3 = false;
        char c4 = 'b';
        string s5 = "{0}";
        Hue H6 = Hue.None;
        object o7 = 1;
        int i8 = 97;
        if (true)
        {
            lock (box)
            {
                if (b3 && b3)
                {
                    grid[1][i8++ & 3] = 0;
                }
            }
        }
        bool b9 = !b3;
        foreach (int i10 in list)
        {
            int i11 = 3;
            while (i11-- > 0)
            {
                Note($"<{d2 - 0.1 + (o7 as string),-6}|{0.0:N3}>");
                if (s5 is not null)
                {
                    Note(i8);
                }
            }
            Func<int, int> f12 = i13 =>
            {
                int i14 = 2;
                while (i14-- > 0)
                {
                    things[2] = c4;
                }
                return list[i8 & 3] - 1 % 3;
            };
            Note(f12((int)(i10 + 1L)));
        }
        return $"{i0} {l1} {d2} {b3} {c4} {s5} {H6} {o7} {i8}";
    }

    static string Case46()
    {
        int i0 = 1_000_003;
        long l1 = ~Billions;
        double d2 = 1e-7;
        bool b3 = false;
        char c4 = '\u00e9';
        string s5 = "ab";
        Hue H6 = Hue.Red;
        object o7 = Hue.Red;
        int i8 = 5;
        if (d2 < d2) return "a";
        int f9(int i10)
        {
            try
            {
                object o11 = o7;
            }
            catch (DivideByZeroException)
            {
                try
                {
                    if (i0 >= c4 & (b3 &= b3)) return i8 + i10;
                    Note(Hue.None);
                }
                catch(Exception)
                {
                    later.Add(() => i10 + ":" + (2 * 0b101));
                }
                finally
                {
                    i10 ^= i8;
                    l1 &= i8;
                }
            }
            catch(Exception)
            {
                if (33 + 33 < 0.1)
                {
                    bool b12 = +8 >= 12.375;
                }
                Note((s5 = Clip(s5)) + (o7 = b3));
            }
            return '\uffff';
        }
        Note(f9((Triple(ref i0) & i8) - i8));
        return $"{i0} {l1} {d2} {b3} {c4} {s5} {H6} {o7} {i8}";
    }

    static string Case47()
    {
        int i0 = 33;
        long l1 = 4294967296 << 2;
        double d2 = 123456.789;
        bool b3 = false;
        char c4 = '\0';
        string s5 = "-12";
        Hue H6 = Hue.Blue;
        object o7 = null;
        int i8 = 5;
        Note(c4);
        int i9 = 0;
        do
        {
            Note("" + "a" + (o7 = 2147483648L));
        }
        while (++i9 < 3);
        try
        {
            Func<int, int> f10 = i11 =>
            {
                lock (box)
                {
                    Note(box.Text ??= Clip(s5));
                }
                return 16 ^ 63;
            };
            Note(f10((int)l1));
            switch ((l1) % 3)
            {
                case -1:
                    Note(o7 is double p12 ? p12 : l1);
                    later.Add(() => i8 + ":" + (b3 ? 65536 : i0));
                    break;
                case 0L:
                    int i13 = 0;
                    do
                    {
                        Note(d2 % d2 + d2 <= 1e-7);
                        if (o7 is int) return string.Format("{1,4}/{0:D2}", i13 - l1, b3 || b3);
                    }
                    while (++i13 < 3);
                    Note(c4);
                    break;
                default:
                    Note(Hue.Blue);
                    break;
            }
        }
        finally
        {
            i0 *= 4 + 33;
            i8 = i0;
        }
        return $"{i0} {l1} {d2} {b3} {c4} {s5} {H6} {o7} {i8}";
    }

    static string Case48()
    {
        int i0 = 99;
        long l1 = ~Billions;
        double d2 = 2.5;
        bool b3 = true;
        char c4 = '\uffff';
        string s5 = Word;
        Hue H6 = Hue.Red;
        object o7 = Hue.Red;
        int i8 = -3;
        int i9 = 0;
        do
        {
            if (i9 >= c4) continue;
            Func<int, int> f10 = i11 =>
            {
                later.Add(() => i11 + ":" + (0.5));
                return 4;
            };
            Note(f10(i8 * +count));
        }
        while (++i9 < 3 && i0 >= Word[i0 & 3]);
        lock (box)
        {
            Note(9007199254740993);
        }
        d2 -= -0.5;
        try
        {
            later.Add(() => i0 + ":" + (i0 >= i0 || (b3 |= b3) ? i0 + s5 ?? throw new Fault() : $"{s5}" + o7));
        }
        finally
        {
            foreach (long l12 in grid[0])
            {
                switch (s5 + s5)
                {
                    case null: case "":
                        later.Add(() => i8 + ":" + (5 * Billions));
                        break;
                    default:
                        things[i8 & 3] ??= -123456.789;
                        grid[1][2] &= Exchange(ref i8, ~99, out i0) + c4;
                        break;
                    case "ab":
                        ++(spare ??= new Box { Number = i0 }).Number;
                        Note(Math.Max(++d2, (i0 += i8++) - ~Billions));
                        break;
                }
                string s13 = Clip(s5);
            }
            if (s5 == "{0}") throw new InvalidOperationException();
        }
        return $"{i0} {l1} {d2} {b3} {c4} {s5} {H6} {o7} {i8}";
    }

    static string Case49()
    {
        int i0 = 3 - (3 + Seven);
        long l1 = 9007199254740993;
        double d2 = 0 / 1e10;
        bool b3 = false;
        char c4 = 'Z';
        string s5 = "q\"";
        Hue H6 = Hue.Green;
        object o7 = null;
        int i8 = -2;
        int i9 = 0;
        do
        {
            for (int i10 = 1; i10 != 3; i10++)
            {
                Note(Equals(o7, 2.5) || b3 & b3 ? (int)2.75 ^ 1 << 6 : H6 - (b3 ? H6 : H6));
                Note((o7 ?? c4) is bool);
            }
        }
        while (++i9 < 3 && (b3 ? b3 ^ b3 ? l1 > l1 : i0 >= i8 : o7.GetType().Name != s5));
        try
        {
            int i11 = 0;
            do
            {
                Visit(7)[int.MinValue] ^= (-50 >> 6) * 33;
                Note($"{l1,8:D12}");
            }
            while (++i11 < 3);
        }
        catch (NullReferenceException)
        {
            Func<int, int> f12 = i13 =>
            {
                lock (spare)
                {
                    Note(s5);
                }
                lock (box)
                {
                    Note(7);
                    string s14 = "a";
                }
                return c4 - 'b';
            };
            Note(f12(box.Property - i8 + (i0-- & (i0 & 1))));
            c4++;
        }
        finally
        {
            Note(l1++ - - -1.0);
            int i15 = 65536;
        }
        return $"{i0} {l1} {d2} {b3} {c4} {s5} {H6} {o7} {i8}";
    }

    static string Case50()
    {
        int i0 = -9 - 1;
        long l1 = long.MinValue;
        double d2 = 0.1;
        bool b3 = false;
        char c4 = 'Z';
        string s5 = "q\"";
        Hue H6 = Hue.Blue;
        object o7 = null;
        int i8 = 8;
        int i9 = 0;
        do
        {
            Note(Hue.Green);
            Note(0.0);
        }
        while (++i9 < 3);
        foreach (int i10 in ints)
        {
            Note(s5 ?? s5);
            d2--;
        }
        Note(s5);
        try
        {
            double d11 = d2;
            if (i8 * 12.375 <= '0') throw new Worse();
        }
        catch (Fault)
        {
            Note('\'' + s5);
        }
        catch
        {
            int i12 = 0;
            do
            {
                Func<int, int> f13 = i14 =>
                {
                    ++i14;
                    --Visit(32 / 16).Total;
                    return Triple(ref i8);
                };
                Note(f13(64));
                Hue H15 = H6;
            }
            while (++i12 < 3 && ((b3 &= Monitor.IsEntered(box) == (b3 || b3)) && (i0 ^ i0) - (int)l1 != -0.1));
            Note(4294967296);
        }
        finally
        {
            box.Total *= '\uffff';
        }
        return $"{i0} {l1} {d2} {b3} {c4} {s5} {H6} {o7} {i8}";
    }

    static string Case51()
    {
        int i0 = 0x7FFFFFF0;
        long l1 = 9007199254740993;
        double d2 = 1e19;
        bool b3 = true;
        char c4 = 'b';
        string s5 = "ab";
        Hue H6 = Hue.None;
        object o7 = 'c';
        int i8 = 97;
        int f9(int i10)
        {
            Note(Hue.Blue);
            try
            {
                try
                {
                    char c11 = (char)(int)(b3 ? l1 : 4);
                    if (((object)l1 ?? Clip(s5)) is null) throw new Fault();
                }
                finally
                {
                    Note(4);
                    Note(true + s5);
                }
            }
            finally
            {
                if (l1 < -2147483647 * (l1 ^ long.MaxValue))
                {
                    l1++;
                }
                i0 |= i8;
            }
            return '0';
        }
        Note(f9('\uffff'));
        int i12 = i8;
        int i13 = 0;
        do
        {
            if (b3 ^= Seven / 2 + 10 < 1e19) continue;
            if (o7 == null) throw new Fault();
        }
        while (++i13 < 3 && o7 != null);
        return $"{i0} {l1} {d2} {b3} {c4} {s5} {H6} {o7} {i8}";
    }

    static string Case52()
    {
        int i0 = ~10;
        long l1 = 1L;
        double d2 = (99 << 3) / - - -12.375;
        bool b3 = true;
        char c4 = '\u00e9';
        string s5 = "ab";
        Hue H6 = Hue.Blue;
        object o7 = 0.5;
        int i8 = 5;
        try
        {
            if (l1 + 1L > -l1) return "lock";
        }
        finally
        {
            try
            {
                o7 = 12.375;
                switch (3)
                {
                    case 0:
                        o7 = -0.5 - 8 * Billions;
                        things[i0 & 3] = null;
                        break;
                    case 1: case Seven:
                        if ((b3 ? 0.1 : 0.5) <= (d2 -= d2)) break;
                        later.Add(() => i0 + ":" + (box.Shade |= Hue.Red));
                        break;
                    case 1 + 1:
                        string s9 = Clip(s5 + i0);
                        Note(b3 ^ b3 | !b3);
                        break;
                }
            }
            catch (DivideByZeroException)
            {
                int i10 = i8-- | 3 >> i0;
            }
            catch(Exception)
            {
                spare = box;
                Note(2.5);
            }
        }
        return $"{i0} {l1} {d2} {b3} {c4} {s5} {H6} {o7} {i8}";
    }

    static string Case53()
    {
        int i0 = 64 + 16;
        long l1 = 9007199254740993;
        double d2 = 1.0;
        bool b3 = true;
        char c4 = '~';
        string s5 = "ab";
        Hue H6 = Hue.Red;
        object o7 = 'c';
        int i8 = -2;
        int i9 = 0;
        do
        {
            Note(b3 ? d2 : -12.375);
        }
        while (++i9 < 3 && b3);
        try
        {
            bool b10 = b3 = !((b3 || b3) | 0b101 >= 12.375);
            if ((things[3] ?? (int)l1 - (l1 ^ l1)) is char) throw new Fault();
        }
        catch (DivideByZeroException)
        {
            H6 ^= H6;
        }
        catch (Fault)
        {
            if (i0 == 0.5)
            {
                if (b3 || b3 || (s5 ?? Word).Contains("lock"))
                {
                    Note(s5 ?? s5);
                }
                later.Add(() => i0 + ":" + (s5 = Clip(s5)));
            }
            else
            {
                try
                {
                    later.Add(() => i0 + ":" + (c4 % l1));
                    if (s5 is not null) throw new Fault();
                }
                finally
                {
                    later.Add(() => i0 + ":" + (Word + "" + (b3 ? o7 : o7)));
                    Note(d2 - 1e-7);
                }
                Note(Traced('a'));
            }
            Hue H11 = Hue.Red;
        }
        return $"{i0} {l1} {d2} {b3} {c4} {s5} {H6} {o7} {i8}";
    }

    static string Case54()
    {
        int i0 = int.MaxValue;
        long l1 = 0x123456789ABCDEF;
        double d2 = -1.0;
        bool b3 = true;
        char c4 = '~';
        string s5 = "lock";
        Hue H6 = Hue.None;
        object o7 = 5;
        int i8 = 4;
        s5 ??= "ab" + "lock";
        Exchange(ref count, -(31 << 1), out i8);
        Note(0L);
        i8 += Seven;
        if (b3 = d2 <= l1)
        {
            l1 ^= (char)l1;
        }
        else if (b3 || b3)
        {
            Note(- -0.1);
        }
        else
        {
            Note(-3);
        }
        string s9 = "q\"";
        try
        {
            Note(Triple(ref i8) % +c4);
        }
        catch (Fault)
        {
            if (7 < 123456.789)
            {
                later.Add(() => i8 + ":" + (Traced(i8) >> Seven));
                later.Add(() => i8 + ":" + ((H6 ^= H6) < (Hue.Red | Hue.Blue)));
            }
            else
            {
                spare = box;
                if (1e-7 == (o7 is double p10 ? p10 : 0L)) throw new Worse();
            }
        }
        catch
        {
            later.Add(() => i0 + ":" + (s9));
        }
        return $"{i0} {l1} {d2} {b3} {c4} {s5} {H6} {o7} {i8}";
    }

    static string Case55()
    {
        int i0 = int.MaxValue;
        long l1 = (int)'a' * Billions;
        double d2 = 3d;
        bool b3 = false;
        char c4 = '\0';
        string s5 = "{0}";
        Hue H6 = Hue.None;
        object o7 = 0.5;
        int i8 = 4;
        string s9 = Clip(s5);
        if (Visit(5).Flag ^= !Monitor.IsEntered(box))
        {
            for (int i10 = 0; i10 <= 3; i10++)
            {
                for (int i11 = 0; i11 < 3; i11++)
                {
                    Note(s5);
                    bool b12 = false;
                }
                later.Add(() => i8 + ":" + (Hue.Green));
            }
            foreach (object o13 in things)
            {
                int i14 = 0;
                do
                {
                    Visit(i0).Text ??= Clip(box.Text);
                }
                while (++i14 < 3);
            }
        }
        else
        {
            Func<int, int> f15 = i16 =>
            {
                Note(string.Format("{1,4}/{0:X}", i16, d2));
                return (int)l1;
            };
            Note(f15(i8));
        }
        return $"{i0} {l1} {d2} {b3} {c4} {s5} {H6} {o7} {i8}";
    }

    static string Case56()
    {
        int i0 = (int)Hue.Blue;
        long l1 = 1L;
        double d2 = 1e-7;
        bool b3 = true;
        char c4 = '~';
        string s5 = "-12";
        Hue H6 = Hue.None;
        object o7 = null;
        int i8 = 10;
        int i9 = Seven;
        int m10(ref int i11)
        {
            for (int i12 = 0; i12 <= 3; i12++, o7 = Clip(s5))
            {
                Note(s5 ??= Clip(s5));
                Hue H13 = H6;
            }
            things[1] ??= count ^= 16;
            return +i11;
        }
        Note(m10(ref ints[i9 & 3]));
        lock (box)
        {
            if (!(s5 == "lock") | Exchange(ref i9, i9, out i9) >= (o7 is int p14 ? p14 : 64))
            {
                later.Add(() => i9 + ":" + (b3 || b3 || 33 >= 123456.789));
            }
            else
            {
                later.Add(() => i8 + ":" + (b3 ? b3 : b3));
                int f15(int i16)
                {
                    later.Add(() => i0 + ":" + ('~'));
                    return i8;
                }
                Note(f15(i0 = i9));
            }
            if (s5 is not null) throw new Worse();
        }
        return $"{i0} {l1} {d2} {b3} {c4} {s5} {H6} {o7} {i8}";
    }

    static string Case57()
    {
        int i0 = 99;
        long l1 = 0 * 4 * Billions;
        double d2 = 63 / 0.0;
        bool b3 = false;
        char c4 = '\'';
        string s5 = "";
        Hue H6 = Hue.Blue;
        object o7 = -8;
        int i8 = 2;
        try
        {
            foreach (object o9 in ints)
            {
                later.Add(() => i0 + ":" + (l1));
            }
            if (Monitor.IsEntered(box) || i8 >= ~0 & d2 < 3d) throw new Fault();
        }
        catch (InvalidCastException)
        {
            Note(d2);
            later.Add(() => i0 + ":" + (5));
        }
        catch (Fault)
        {
            switch (H6)
            {
                case 0:
                    if (o7 is bool)
                    {
                        Note(((s5 ?? s5) ?? Word).Substring(0));
                    }
                    else if ((l1 + s5 == "{0}" ? i8 - i8 == 1e-7 * d2 : true) & ((d2 > d2 && (b3 ^= b3)) ^ (s5 ?? Word).Contains("-12")))
                    {
                        Note($"<{l1,-22:N0}|{s5,6}>");
                        d2 -= d2;
                    }
                    break;
                default:
                    int i10 = 3;
                    while (i10-- > 0 && i8 > i8)
                    {
                        later.Add(() => i0 + ":" + (i0 + i8 >= +(32 >> 6) ? '\t' : 'b'));
                        Note(0L);
                    }
                    later.Add(() => i8 + ":" + (o7 is int p11 ? p11 : 0));
                    break;
                case (Hue)2:
                    Note($"{s5}");
                    Note(i8 >> 63);
                    break;
            }
        }
        finally
        {
            Note(0.1);
        }
        return $"{i0} {l1} {d2} {b3} {c4} {s5} {H6} {o7} {i8}";
    }

    static string Case58()
    {
        int i0 = 10;
        long l1 = long.MaxValue;
        double d2 = 1e19;
        bool b3 = true;
        char c4 = 'a';
        string s5 = "a";
        Hue H6 = Hue.Blue;
        object o7 = 2L;
        int i8 = -3;
        Hue H9 = Hue.Green;
        Note(65535);
        try
        {
            try
            {
                if (H6 > Hue.Green) throw new Worse();
                Note(H6 | (Hue.Blue | (Hue.Green | Hue.Red)));
            }
            catch (Worse)
            {
                lock (spare ?? box)
                {
                    if ((b3 ? s5 : "{0}") == string.Format("{1,4}/{0:N0}", 32 * 64, i0)) throw;
                }
                try
                {
                    int i10 = 'Z' * (i0 % i0) / (i8 * i8 - 5);
                    if (((s5 = Clip(s5)) ?? Word).Contains("{0}")) throw new Worse();
                }
                finally
                {
                    l1 <<= 1;
                    Note(0.0);
                }
            }
            catch (NullReferenceException)
            {
                bool b11 = 1_000_003 >= l1;
                object o12 = (object)(int)(l1 + (5 >> 1));
            }
            catch(Exception)
            {
                later.Add(() => i8 + ":" + (Hue.Red));
                Note(-2147483648 % i0);
            }
            i0 = 65536;
            if (b3 || b3) throw new Fault();
        }
        catch (Worse)
        {
            long l13 = l1;
            later.Add(() => i0 + ":" + (d2));
        }
        catch (Fault)
        {
            H6 &= H9;
        }
        catch(Exception)
        {
            Note(s5);
        }
        return $"{i0} {l1} {d2} {b3} {c4} {s5} {H6} {o7} {i8}";
    }

    static string Case59()
    {
        int i0 = 65536;
        long l1 = 4294967296;
        double d2 = 1e19;
        bool b3 = true;
        char c4 = '\uffff';
        string s5 = "lock";
        Hue H6 = Hue.Green;
        object o7 = Word;
        int i8 = 2;
        if (H6 != Hue.Green) return s5 + s5;
        if (c4 < '\'') throw new InvalidOperationException();
        d2 += 1e-7;
        o7 = null;
        Note((char)i0);
        if (i0 + s5 == "") throw new InvalidOperationException();
        l1 += l1;
        bool b9 = false;
        foreach (double d10 in doubles)
        {
            if (o7 != null) break;
        }
        int i11 = 2;
        while (i11-- > 0 && (d2 <= 12.375 || (b3 ^= b9 || b9) ? true : Math.Max(i0, -1) != 0x123456789ABCDEF * (i0 * d2)))
        {
            Note(s5);
        }
        return $"{i0} {l1} {d2} {b3} {c4} {s5} {H6} {o7} {i8}";
    }

    static string Case60()
    {
        int i0 = (-50 ^ -0b101 ^ -(7 / 16)) >> 33 * -3;
        long l1 = 9007199254740993;
        double d2 = 12.375;
        bool b3 = -1 * (0b101 >> 33) >= 0.5;
        char c4 = '\0';
        string s5 = Word;
        Hue H6 = Hue.Green;
        object o7 = 'c';
        int i8 = 16;
        foreach (double d9 in doubles)
        {
            foreach (int i10 in new[] { i0 - i0, Exchange(ref i0, i8, out i8) })
            {
                d2 = Seven;
                int f11(int i12)
                {
                    throw new InvalidOperationException();
                    return i0 * i10;
                }
                Note(f11((char)('a' + -8)));
            }
            try
            {
                Note('b');
                char c13 = (char)((l1 << i8) + i0--);
            }
            catch (Fault)
            {
                later.Add(() => i8 + ":" + ('~'));
                Note(i0 & (s5 ?? Word).Length);
            }
        }
        if (i8 % 3 << 64 == (box.Ratio -= 3d)) return Word;
        Func<int, int> f14 = i15 =>
        {
            Note((long)i0);
            return int.MinValue;
        };
        Note(f14((i0 << i0) - -2147483647));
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
