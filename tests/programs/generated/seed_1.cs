// Random cases, made by: generate 1 40
partial class Program
{
    static string Case1()
    {
        byte b0 = unchecked((byte)(2 * 5 * Billions));
        sbyte s1 = (sbyte)100;
        short s2 = (short)300;
        ushort u3 = unchecked((ushort)long.MaxValue);
        int i4 = 64;
        uint u5 = 65536u;
        long l6 = unchecked((long)1L);
        ulong u7 = 0x8000000000000001;
        float f8 = 0.5f;
        double d9 = 1e-7;
        decimal d10 = 1m;
        bool b11 = false;
        char c12 = (char)('a' + -8);
        Hue h13 = Hue.Red;
        Access a14 = Access.None | Access.None;
        Point p15 = new Point((-9 + 0b101) * (2 * Seven), 1L);
        (int Count, string Name) p16 = ((int Count, string Name))(Seven, "lock");
        Size s17 = new Size(2, double.NaN);
        Money m18 = new Money(64);
        int? m19 = (int?)(5 * 99);
        string s20 = "ab";
        object o21 = (object)5;
        Item i22 = (Item)new Priced(Word, 2, 2.5m);
        IShape s23 = (IShape)new Cube(5);
        int i24 = -3;
        Note(31);
        int f25(int i26)
        {
            unchecked
            {
                Note(i26);
                int m27(ref int i28)
                {
                    Note($"{f8:G}");
                    if ((b11 ? s23 : (IShape)new Square(4)) is Point) return unchecked((int)unchecked((long)(-Billions)));
                    Note(box.Text ?? o21 as string);
                    return i24 / 2 << u3;
                }
                Note(m27(ref i24));
            }
            if (ints.Any(n29 => n29 is -1)) throw new Fault();
            int i30 = 3;
            while (i30-- > 0)
            {
                if ((object)((object)d9 switch { uint n31 when (b11 ? b11 : b11) => n31, _ => 9U * u5 }) is long)
                {
                    if (ints.SequenceEqual(ints.Where(n32 => n32 is -1).Skip(queue.Peek() & 3))) continue;
                    Note((uint)(object)u5);
                    Note(i26);
                }
                else
                {
                    string s33 = Clip($"<{f8}{{{o21.GetType().Name}>");
                    m18 = c12;
                }
            }
            return 5;
        }
        Note(f25(c12));
        if (-2 >= 32 % 0.0)
        {
            i24 /= 4;
        }
        else
        {
            int f34(int i35)
            {
                h13 |= h13--;
                return u3;
            }
            Note(f34(i4));
        }
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case2()
    {
        byte b0 = unchecked((byte)0x123456789ABCDEF);
        sbyte s1 = unchecked((sbyte)0L);
        short s2 = (short)0;
        ushort u3 = unchecked((ushort)(4294967296 >> 99));
        int i4 = 31 << 3;
        uint u5 = unchecked((uint)long.MaxValue);
        long l6 = 6L;
        ulong u7 = 1UL;
        float f8 = 1e-6f;
        double d9 = 1e-7;
        decimal d10 = -0.005m;
        bool b11 = true;
        char c12 = 'Z';
        Hue h13 = Hue.Green;
        Access a14 = Access.Both;
        Point p15 = new Point(0 - 31, 6L);
        (int Count, string Name) p16 = ((int Count, string Name))(0x1F / 3, "lock");
        Size s17 = new Size(2, 0.5);
        Money m18 = new Money(31);
        int? m19 = (int?)(16 + 8);
        string s20 = "lock";
        object o21 = (object)2L;
        Item i22 = new Item(null, 1);
        IShape s23 = (IShape)new Cube(2);
        int i24 = 5;
        long l25 = l6;
        try
        {
            lock (spare ?? box)
            {
                if (Three(63).GroupBy(n26 => n26 & -2).Select(n27 => n27.Key + n27.Count()).Any(n28 => n28 is 0)) return "ab";
                Note(!(b11 && b11));
                lock (box)
                {
                    later.Add(() => i24 + ":" + (ints.All(n29 => n29 > i4) ? Word : Outcome(() => "" + Convert.ToSingle(b0))));
                    Note(p15);
                    Note(s20);
                }
            }
            lock (Visit(stack.Peek()))
            {
                using (var n30 = new Token(ints.LastOrDefault(n31 => n31 > i24) - -1))
                {
                    Note(99 % 10 * -12.375);
                    Hue h32 = Hue.Blue;
                    if ((m19 |= (int?)(int)Hue.Blue) is > 2 and <= 10) throw new Worse();
                }
            }
            Func<int, int> f33 = i34 =>
            {
                return +c12;
                a14 = Access.Write;
                return 99 ^ i34 ^ i34;
            };
            Note(f33('\uffff'));
            if (!(l6 == Math.Ceiling(d9))) throw new Fault();
        }
        catch (Fault)
        {
            using var n35 = new Resource((short)(l25 + s23.Area));
            int i36 = 0;
            do
            {
                Note(ints.All(n37 => n37 != i36));
                l25 /= i4 | 1;
                p15.Reset((Point)(object)p15.Moved(u3));
            }
            while (++i36 < 3 && (s17 = s17) with { Width = h13.ToString().Length } != (u7 + u7 > 4294967296ul ? new Size(0, 0.0) : s20 switch { "" or "a" => i24 switch { < 0 => s17, 0 or 1 => new Size(0, double.NaN), > 1 => s17 }, _ => s17 = new Size(2, 0.0) }));
            Note(string.Format("{1,4}/{0:D12}", l25, o21));
            (i24, d9) = new Point(0b101, 0L);
        }
        catch(Exception)
        {
            (s20, (perThread, _)) = (Clip(s20), new Size(i4, f8));
            Note(i24 switch { >= -8 when When(false, b11).GetValueOrDefault(b11) => true, _ => false });
            Note(b11 ? i24 : 2);
        }
        finally
        {
            if ((When(false, new List<Size> { new Size(2, -0.0), new Size(2, 0.0) }[^1]) ?? new Size(c12, f8)) == s17) throw new InvalidOperationException();
            Note(When((i22 != i22 with { Count = i4 }), p15 = default(Point)));
        }
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case3()
    {
        byte b0 = (byte)127;
        sbyte s1 = unchecked((sbyte)(-Billions));
        short s2 = unchecked((short)0L);
        ushort u3 = (ushort)65535;
        int i4 = ~-50;
        uint u5 = 2147483648;
        long l6 = 4294967296;
        ulong u7 = 0x8000000000000001;
        float f8 = 1e-6f;
        double d9 = 123456.789 + 63 * Billions;
        decimal d10 = 0.1m;
        bool b11 = false;
        char c12 = '0';
        Hue h13 = Hue.Red;
        Access a14 = Access.Run;
        Point p15 = default(Point);
        (int Count, string Name) p16 = ((int Count, string Name))(99, "lock");
        Size s17 = new Size(2, 0.5);
        Money m18 = new Money((int)12L);
        int? m19 = (int?)((2 - 10) * 0);
        string s20 = "-12";
        object o21 = (object)true;
        Item i22 = new Item("a", 2);
        IShape s23 = (IShape)new Square(Seven);
        int i24 = 10;
        Note('\'');
        unchecked
        {
            line = Store<Line>.Current.Field;
            if (b11 | b11 && Noted(true)) return (s20 += Clip(s20)) ?? (o21 ?? b11).Or(Replace<object>(ref o21, i4), Last(true, b11, false)).GetType().Name;
            Note(p15);
        }
        int i25 = 0;
        do
        {
            Note(Exchange(ref ints[^((i25 & 3) + 1)], (sbyte)l6, out i24));
            using (IDisposable n26 = new Token(i25))
            {
                Note(-1e-7);
                switch (c12 = '~')
                {
                    case 'a': case 'b':
                        d9 -= 1.0;
                        break;
                    default:
                        if (((int[])[64, 7]).OrderBy(n27 => n27 + i25).All(n28 => n28 != i25) | d9 < (double)(l6 - d9)) break;
                        Note(h13 switch { < Hue.Blue => s20 + d9 + Noted(0.0), Hue.Blue => Word });
                        Note(i25);
                        break;
                    case '0':
                        Note(Noted(true));
                        Store<(Point, Point)>.Current.Field = (p15, p15);
                        break;
                }
            }
            if (AreEqual(((IShape)new Cube(-50)), (IShape)new Square(64)) || p15 switch { { X: > 3, Y: <5 } when ((u7 ^ u7) >= u5--) => true, _ => false })
            {
                Note(d10 / (i4 + i25));
                if (b11 = (i24 >>= i25).Equals(o21))
                {
                    later.Add(() => i4 + ":" + (s20 + o21 + (b11 ? b0 : default(byte?))));
                    o21 = null;
                    Store<sbyte>.Current[0] |= s1 /= 3;
                }
                else
                {
                    o21 = null;
                }
                later.Add(() => i4 + ":" + (Both(b11, b11 = b11)));
            }
        }
        while (++i25 < 3);
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case4()
    {
        byte b0 = unchecked((byte)long.MaxValue);
        sbyte s1 = unchecked((sbyte)(unchecked((long)Billions) << (int)'a'));
        short s2 = (short)300;
        ushort u3 = (ushort)1;
        int i4 = int.MaxValue;
        uint u5 = 2147483648;
        long l6 = 1L;
        ulong u7 = 1UL;
        float f8 = 16777217f;
        double d9 = 1.0 - long.MinValue;
        decimal d10 = 2.50m;
        bool b11 = true;
        char c12 = '\'';
        Hue h13 = Hue.None;
        Access a14 = Access.Both;
        Point p15 = new Point(0 + 3, 0x123456789ABCDEF);
        (int Count, string Name) p16 = ((int Count, string Name))(16, "");
        Size s17 = new Size(2, double.NaN);
        Money m18 = new Money(8);
        int? m19 = (int?)0x1F;
        string s20 = Word;
        object o21 = (object)5;
        Item i22 = (Item)new Priced("a", 2, 2.5m);
        IShape s23 = (IShape)new Point(8, 4294967296);
        int i24 = -3;
        if (~m19 >= (int?)When(b11, l6)) return "ab";
        switch (s23)
        {
            case Cube:
                unchecked
                {
                    int? m25 = (int?)-(0 >> 1);
                    IShape s26 = Store<(Point, Point)>.Current.Field.Item2;
                    if (3d + (s23, s23 = (IShape)new Square(64), s23).ToString() == s20) break;
                }
                break;
            case Square { Area: > 9 }:
                IShape s27 = (IShape)new Square(10);
                Note((i24 | 0) * +i24);
                try
                {
                    if ((things[i4 & 3] = Traced(i4)) switch { Point when ((s20 ?? Word).Length >= BumpReadOnly(p15)) => true, _ => false }) return Outcome(() => "" + ulong.Parse(u7.ToString("N1")));
                    Note(Noted<IShape>(Math.Abs(b11 ? i4 : i24) switch { > 0 => s23, _ => default }));
                    if ((u7 + u5).Equals((object)(ushort)40000)) throw new Fault();
                }
                catch
                {
                    int i28 = 2;
                    while (i28-- > 0 && (box.Flag = !b11))
                    {
                        line = line;
                        Note(Noted<object>((b11 = m18 < m18) ? o21 = Hue.Blue | Hue.None : default));
                        d10 += d10;
                    }
                    steps += Negated;
                }
                break;
            case Point:
                #if (ABSENT||false)
                {
                    Func<int, int> f29 = i30 =>
                    {
                        throw new Fault();
                        Note(i24);
                        return a14 - (Access.Both | Access.Read);
                    };
                    Note(f29(i24));
                    Note(i4);
                    Note(i24 + i24);
                }
                #elif DEBUG
                {
                    Note(When((p16 is (0, Word or "a")), Access.Both ^ a14) ?? (Store<Access>.Current.Items[0] &= Access.Run));
                    Note(ints.Sum() * i4);
                    Note(Noted<object>(b11 ? o21 : default));
                }
                #endif
                later.Add(() => i4 + ":" + (Outcome(() => "" + Convert.ToString((long)u3, 2))));
                break;
        }
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case5()
    {
        byte b0 = unchecked((byte)0x123456789ABCDEF);
        sbyte s1 = unchecked((sbyte)long.MaxValue);
        short s2 = (short)32767;
        ushort u3 = (ushort)256;
        int i4 = ~10;
        uint u5 = 65536u;
        long l6 = 0x123456789ABCDEF;
        ulong u7 = 0x8000000000000001;
        float f8 = 2.75f / (int)'a';
        double d9 = - -1e10;
        decimal d10 = -1e3m;
        bool b11 = true;
        char c12 = (char)('a' + 5);
        Hue h13 = Hue.None;
        Access a14 = Access.Run;
        Point p15 = default(Point);
        (int Count, string Name) p16 = ((int Count, string Name))(31 - -1, "lock");
        Size s17 = new Size(2, double.NaN);
        Money m18 = new Money((int)'a');
        int? m19 = (int?)99;
        string s20 = "ab";
        object o21 = (object)null;
        Item i22 = new Item(Word, 2);
        IShape s23 = (IShape)new Point(Seven, 4294967296);
        int i24 = 1;
        try
        {
            if (When((false && p16 == ((int Count, string Name))(4, "q\"")) || ((int)2.75 < 63 % 3d), true).Value) return Math.Min(o21 switch { int n25 when b11 => n25, _ => i24 } | ints.ElementAtOrDefault(i4 & 3), + ++i4) switch { < 0 => "q\"", 0 or 1 => Outcome(() => "" + ((short)d10)), > 1 => s23.Name() };
        }
        catch (IndexOutOfRangeException)
        {
            IEnumerable<int> i26(int i27)
            {
                IEnumerable<int> i28(int i29)
                {
                    Note(new Line { From = p15, To = p15 }.From);
                    yield return sizeof(long) << (int)Hue.Blue;
                }
                Note(i28(Apply((sbyte)100, n30 => Noted(n30))).Take(2).Show());
                yield return 3 * 16 - 64;
            }
            Note(i26(~s1).Take(9).Show());
        }
        finally
        {
            o21 = false;
            line = new Line { From = p15, To = new Point(32, 6L) };
            int i31 = 2;
            while (i31-- > 0)
            {
                int i32 = 2;
                while (i32-- > 0 && b11)
                {
                    Note(Enumerable.Range(0x1F, i31 & 3).Aggregate(Noted(0), (sum, next) => sum * 3 + next));
                    later.Add(() => i32 + ":" + (s20 + o21));
                    Note(s20 ??= Clip(s20));
                }
            }
        }
        for (int i33 = 0; i33 < 3; i33++, box.Total /= Seven)
        {
            IEnumerable<int> i34(int i35)
            {
                int m36(ref int i37)
                {
                    Note(p16.Count);
                    return c12 = (char)(object)c12;
                }
                Note(m36(ref i4));
                if (b11 && b11 && (b11 && b11))
                {
                    yield return Store<short?>.Current.Field ?? unchecked((short)(99 * Billions));
                    yield return -c12;
                    Note(p15 = new Point(0x1F, 9007199254740993));
                }
                else
                {
                    yield return +(32 * 3);
                    yield return i33 switch { < 0 => i4 * s1 | 0b101 ^ 1, 0 or 1 => unchecked(33 + 4) * (i24 ^ i24), > 1 => --i24 };
                }
                yield return p15 switch { { X: 2 or < 0 or > 31 and not 64, Y: <5 } => (short)-32768, _ => (short)f8 };
            }
            Note(i34(s2).Take(9).Show());
            Replace<(int Count, string Name)>(ref p16, p16);
        }
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case6()
    {
        byte b0 = (byte)0;
        sbyte s1 = unchecked((sbyte)(99 * Billions << 16));
        short s2 = unchecked((short)0L);
        ushort u3 = (ushort)40000;
        int i4 = 65536;
        uint u5 = 65536u;
        long l6 = 1L;
        ulong u7 = unchecked((ulong)(-Billions));
        float f8 = 3F;
        double d9 = 12.375;
        decimal d10 = 0.005m % 2;
        bool b11 = 7 * 0x1F < 0.1;
        char c12 = '~';
        Hue h13 = Hue.Red;
        Access a14 = Access.Run;
        Point p15 = new Point(0b101, 0L);
        (int Count, string Name) p16 = ((int Count, string Name))(Seven + 33, "ab");
        Size s17 = new Size(2, 0.5);
        Money m18 = new Money(99);
        int? m19 = (int?)-3;
        string s20 = "ab" + Word;
        object o21 = (object)-8;
        Item i22 = (Item)new Priced("a", 1, 2.5m);
        IShape s23 = (IShape)new Point(7, 0L);
        int i24 = 1;
        if ((double)l6 switch { double.NaN or 1 when (i4 < i4) => true, _ => false })
        {
            int f25(int i26)
            {
                if (Noted<Hue>(h13 = Hue.None) + 2 is Hue.None or >Hue.Green) throw new Fault();
                Note(Both(second: m19, first: m19 = (int?)3));
                return (h13 ^= Hue.Green) - (h13 = h13);
            }
            Note(f25('Z'));
        }
        Note(2.5);
        if (!b11 ^ o21 is int)
        {
            Note(ints.OrderByDescending(n27 => n27 & 2).Max());
        }
        else
        {
            Size s28 = Replace<Size>(ref s17, new Size(0, double.NaN));
        }
        Note((Size)(object)s17);
        unchecked
        {
            Note((float)(i24 switch { 1 => b11, _ => b11 } ? (sbyte)1 : unchecked((sbyte)4294967296)));
        }
        Store<(Point, Point)>.Current.Field = (new Point(99 - Seven, long.MaxValue), When(true, p15) ?? p15);
        Func<int, int> f29 = i30 =>
        {
            Note(Noted<Item>(i30 switch { > 0 => new Item(Count: b0, Name: Clip(s20)) { At = p15 }, _ => default }));
            Note(b11 |= false);
            return i30;
        };
        Note(f29(-2147483648 << 2 + 31));
        int? m31 = +((unchecked(31 - 16) - (i24 - i24)) % (p15.Bump() | 1));
        Point p32 = new Point(Seven, unchecked((long)9007199254740993));
        int m33(ref int i34)
        {
            Note(string.Join("/", (IEnumerable<object>)new List<Item> { new Priced("a" + "-12", 99 >> 99, unchecked((ulong)4294967296)) }));
            switch (ints.Any(n35 => n35 != i24) ? When(b11, c12).GetValueOrDefault() : Store<char>.Current[^1])
            {
                case 'a': case 'b':
                    Note(((long, object))(When(false, p16) ?? ((int Count, string Name))(10, "lock")));
                    break;
                default:
                    Note((byte)1);
                    Note(Noted<Point>(m18 == m18 ? new Point(0, 9007199254740993) : new Point(33, 0L)));
                    int? m36 = (int?)(-Billions - Store<long?>.Current.Property++);
                    break;
                case '0':
                    p15 = new Point(i34, l6 += l6);
                    Note(Total([0b101, i34]) | stack.Pop());
                    bag.RemoveAll(n37 => n37 < i4);
                    break;
            }
            if (ints.All(n38 => n38 is > 2 and < 10)) return ((i24 switch { < 0 => i22, 0 or 1 => i22, > 1 => new Item("a", 1) }) with { Count = '\uffff' }).Count | bag.IndexOf(i24 & 7);
            return (int)((s20 ?? throw new Fault()) switch { { Length: 0 } => s1, _ => (sbyte)(f8 /= 16) });
        }
        Note(m33(ref p15.X));
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case7()
    {
        byte b0 = unchecked((byte)0x123456789ABCDEF);
        sbyte s1 = unchecked((sbyte)(4 * Billions));
        short s2 = (short)-2;
        ushort u3 = unchecked((ushort)2147483648L);
        int i4 = unchecked((0x1F - 63 ^ 0b101 - 8) + unchecked((int)long.MaxValue));
        uint u5 = 1u;
        long l6 = 63 * Billions;
        ulong u7 = unchecked((ulong)unchecked((long)((int)'a' * Billions)));
        float f8 = 0.1f;
        double d9 = 3d;
        decimal d10 = 12345.6789m;
        bool b11 = +Seven >= 12.375;
        char c12 = 'a';
        Hue h13 = Hue.None | Hue.None;
        Access a14 = Access.Read;
        Point p15 = default(Point);
        (int Count, string Name) p16 = ((int Count, string Name))(-9, "-12");
        Size s17 = new Size(2, -0.0);
        Money m18 = new Money(-1 - (10 << 33));
        int? m19 = default(int?);
        string s20 = "ab";
        object o21 = (object)5;
        Item i22 = new Item("a", 1);
        IShape s23 = (IShape)new Square(16);
        int i24 = -2;
        Hue h25 = Hue.None;
        unchecked
        {
            if (Equals((i24 switch { 1 => (object)0.5, _ => o21 }), 0.5))
            {
                unchecked
                {
                    Note(((byte)u7).ToString("B8"));
                    s17 = (s17 = s17) with { Width = (sbyte)s1 };
                }
            }
            else
            {
                for (int i26 = 1; i26 != 3; i26++, Exchange(ref new[] { i24 switch { 1 => p15, _ => p15 } }[0].X, (int)--s1, out i24))
                {
                    later.Add(() => i24 + ":" + (d9));
                    ushort u27 = Math.Max(u3++, unchecked((ushort)Billions));
                    Store<Line>.Current.Items[0] = line.Reversed();
                }
                int i28 = 3;
                while (i28-- > 0 && Store<uint>.Current.Property >= Apply(0x1F, n29 => Noted(n29)) << i24)
                {
                    if (AreEqual(When(b11, s1).GetValueOrDefault((sbyte)i28), (sbyte)-1)) continue;
                    Note(Noted(s20));
                }
            }
            if (b11) throw new Fault();
        }
        IEnumerable<int> i30(int i31)
        {
            Note(s17.Width >> i31++);
            Point p32 = new Line { From = line.To, To = Replace<Point>(ref p15, new Point(8, 4294967296)) }.From;
            yield return 10;
        }
        Note(i30(ints[^2]).Take(9).Show());
        spare = box;
        Note(Show(ints.Distinct().ToDictionary(n33 => n33, n34 => n34 * 0.5)));
        if (line.Reversed().Equals(Store<Line>.Current.Items[0].Reversed())) return "";
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case8()
    {
        byte b0 = unchecked((byte)6L);
        sbyte s1 = (sbyte)1;
        short s2 = (short)-32768;
        ushort u3 = unchecked((ushort)Billions);
        int i4 = -2147483648;
        uint u5 = 0u;
        long l6 = 2 * Billions;
        ulong u7 = 1UL;
        float f8 = 0.1f;
        double d9 = -12.375;
        decimal d10 = - -12345.6789m;
        bool b11 = 32 / 4 < 0.0;
        char c12 = '\t';
        Hue h13 = Hue.Green;
        Access a14 = Access.Read;
        Point p15 = new Point(7 * -1, 0L);
        (int Count, string Name) p16 = ((int Count, string Name))(-50, "{0}");
        Size s17 = new Size(0, -0.0);
        Money m18 = new Money((int)'a');
        int? m19 = (int?)2;
        string s20 = "{0}";
        object o21 = (object)null;
        Item i22 = new Item(Word, 2);
        IShape s23 = (IShape)new Point { X = 0x1F - Seven };
        int i24 = 8;
        Note(p15 with { X = i4 });
        using (var n25 = new Resource(s23.Bump()))
        {
            try
            {
                lock (box)
                {
                    IShape s26 = (IShape)new Cube(-1);
                }
            }
            catch (InvalidCastException)
            {
                int i27 = 3;
                while (i27-- > 0 && new Money(16) == ++m18)
                {
                    Note(queue.TryDequeue(out i4));
                    float f28 = -float.MaxValue;
                    Note((int)((a14 ^ a14) - 16));
                }
                return "";
            }
            catch (IndexOutOfRangeException)
            {
                Note(Last((+c12), p15.Bump(), table[1].Bump()));
                try
                {
                    Note((Point?)new Point { X = Seven - 8 });
                    Note(Outcome(() => "" + Convert.ToByte(b0)));
                    if (i4 / 4 > --Store<char>.Current.Property) throw new Worse();
                }
                catch (Fault)
                {
                    if ((short)b0 <= (s1 %= 1) != false || (o21 is char).Or(false, ((b11 ? '\u00e9' : i4).CompareTo(i4) > 0))) throw new Worse();
                    table[4] = (b11 ? new Point(5, 1L) : p15).Moved((sbyte)(d10 % 100));
                    (i4 switch { -1 => new Point(33, 1L), _ => new Point(63, 0L) }).Bump();
                }
                catch(Exception)
                {
                    Traced(b11 ? u3 : i4);
                    ulong u29 = o21 switch { ulong n30 when (l6 != d9) => n30, _ => 0x8000000000000001 };
                    Note($"<{(s1 = (sbyte)0):G3}|{Weigh(s1, third: i24, second: i24):C0}>");
                }
                finally
                {
                    using var n31 = new Token((sbyte)u7);
                    Note(i4 == l6);
                }
                Note(i24 switch { -1 => s20, _ => s20 });
            }
        }
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case9()
    {
        byte b0 = (byte)7;
        sbyte s1 = unchecked((sbyte)1L);
        short s2 = (short)0;
        ushort u3 = (ushort)40000;
        int i4 = 0x7FFFFFF0;
        uint u5 = uint.MaxValue;
        long l6 = 0x123456789ABCDEF;
        ulong u7 = unchecked((ulong)0L);
        float f8 = 1e20f;
        double d9 = 12.375;
        decimal d10 = 2.50m;
        bool b11 = true;
        char c12 = '\0';
        Hue h13 = Hue.Green;
        Access a14 = Access.Write;
        Point p15 = new Point(16, long.MaxValue << 0b101);
        (int Count, string Name) p16 = ((int Count, string Name))((int)Hue.Blue, "{0}");
        Size s17 = new Size(0, double.NaN);
        Money m18 = new Money(2 % 10);
        int? m19 = (int?)(99 / 16);
        string s20 = "";
        object o21 = (object)0.5;
        Item i22 = new Item(null, 1);
        IShape s23 = (IShape)new Cube(64);
        int i24 = -2;
        Note(i24 is > 3);
        foreach (long l25 in grid[1])
        {
            try
            {
                #if !DEBUG
                {
                    line = line;
                }
                #elif ABSENT
                {
                    bool b26 = false;
                }
                #endif
                #line 500
                #line default
                Func<int, int> f27 = i28 =>
                {
                    o21 = null;
                    return new List<IShape> { ((IShape)new Square(0x1F)), ((IShape)p15) }[^1].Bump();
                };
                Note(f27((char)(object)c12));
            }
            catch when (Monitor.IsEntered(box))
            {
                Func<int, int> f29 = i30 =>
                {
                    p15.Bump();
                    s17 = new Size(2, double.NaN);
                    return Traced(i24);
                };
                Note(f29(Word[(i4 = 8 * 5) & 3]));
                Note(Store<Line>.Current.Items[0].To);
            }
            catch (Worse)
            {
                Note(Show<double>([c12, 64]));
                Note((m19 <= (int?)32 ? m18 : m18 + new Money(10)) == -m18 + (m18 + m18));
                for (int i31 = 0; i31 <= 3; i31++)
                {
                    BumpReadOnly(new Point(Seven, Billions >> 99));
                    o21 ??= i4 switch { Seven => (object)'c', _ => (object)0.5 } ?? Math.Min(d10, d10);
                    box.Watched += Negated;
                }
            }
        }
        Note(f8);
        if ((short)f8 < (short)((decimal)(d9 % 1e20) % 100))
        {
            p15 = new Point(Seven, 1L);
            Note((p16.Item1 | i4 * i24) <= +4);
        }
        else
        {
            i4++;
            list[i4 & 3] <<= i4 = i24;
        }
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case10()
    {
        byte b0 = (byte)200;
        sbyte s1 = (sbyte)0;
        short s2 = (short)300;
        ushort u3 = (ushort)0;
        int i4 = (unchecked((int)9007199254740993) ^ Seven * 5) >> 1 + -1 % -2;
        uint u5 = uint.MaxValue;
        long l6 = 9007199254740993;
        ulong u7 = 0x8000000000000001;
        float f8 = 1e-6f / (-9 << 33);
        double d9 = 1e-7;
        decimal d10 = 19.99M;
        bool b11 = Seven * 64 < 0.0;
        char c12 = '~';
        Hue h13 = Hue.Blue;
        Access a14 = Access.Read;
        Point p15 = new Point { X = 64 };
        (int Count, string Name) p16 = ((int Count, string Name))(-3, "{0}" + "a");
        Size s17 = new Size(2, 0.5);
        Money m18 = new Money(99);
        int? m19 = default(int?);
        string s20 = Word + "{0}";
        object o21 = (object)Word;
        Item i22 = (Item)new Priced("a", 2, 2.50m);
        IShape s23 = (IShape)new Square(31);
        int i24 = 4;
        int m25(ref int i26)
        {
            switch (((uint)((int[])[Seven, i24])[0] - (int)Noted(unchecked((ulong)6L))) % 3)
            {
                case -1:
                    if (i26 + int.MaxValue < (int)(a14 | a14)) break;
                    Note((int)((d10 % 3 * d10) % 100));
                    if (false)
                    {
                        Note(p16.Item1);
                        if (Monitor.IsEntered(Visit((b11 ? c12 : c12) + (char)i26))) break;
                        double d27 = (double)(b11 || b11 ? unchecked((short)Billions) : (short)s1);
                    }
                    else
                    {
                        Note(i4 >> 8);
                        Replace<string>(ref s20, Clip(s20 + o21));
                    }
                    break;
                case 0L:
                    int f28(int i29)
                    {
                        if (new Line { From = new List<Point> { new Point(3, 2147483648L), p15 }[0].Moved(63 - 0b101), To = Store<Point>.Current.Field }.Equals(line.Reversed())) throw new InvalidOperationException();
                        decimal d30 = d10++;
                        return u3;
                    }
                    Note(f28(Three(i26).Count(n31 => n31 is Seven)));
                    Func<int, int> f32 = i33 =>
                    {
                        --s1;
                        return '\'';
                    };
                    Note(f32(((o21 is string { Length: > 1 } or not (int or long) ? When(b11, l6) < (l6 ^ l6) : false), p15.Bump()) switch { (true, > 0) => (int)h13, (_, var n34) => n34 }));
                    #if DEBUG
                    {
                        Point p35 = new Point(+2, 1L << 64);
                        Note(s23 is Point n36 && n36.Bump() > 0 ? n36 : p35);
                        if (s23 switch { Point { Area: < 4 } => i24 switch { < 0 => o21, 0 or 1 => (object)0.5, > 1 => o21 } is string, _ => true } & +63 < 0.5) throw new Worse();
                    }
                    #else
                    {
                        Note(i4 switch { Seven => "", _ => s20 });
                        Note(++i24);
                    }
                    #endif
                    break;
                case 2: case Billions:
                    p15 = p15 = new Point(2, 1L);
                    break;
            }
            return i4;
        }
        Note(m25(ref i4));
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case11()
    {
        byte b0 = (byte)1;
        sbyte s1 = unchecked((sbyte)1L);
        short s2 = (short)300;
        ushort u3 = unchecked((ushort)(4294967296 >> 8));
        int i4 = -2147483648;
        uint u5 = 1u;
        long l6 = long.MaxValue;
        ulong u7 = 0ul;
        float f8 = -0.1f;
        double d9 = 12.375;
        decimal d10 = 0.1m;
        bool b11 = false;
        char c12 = 'b';
        Hue h13 = Hue.Blue;
        Access a14 = Access.Write;
        Point p15 = new Point(5, 9007199254740993);
        (int Count, string Name) p16 = ((int Count, string Name))((int)'a', "-12" + Word);
        Size s17 = new Size(0, 0.0);
        Money m18 = new Money(33);
        int? m19 = (int?)0b101;
        string s20 = "q\"";
        object o21 = (object)-8;
        Item i22 = (Item)new Priced(Word, 2, 2.5m);
        IShape s23 = (IShape)default(Point);
        int i24 = 16;
        IEnumerable<int> i25(int i26)
        {
            yield return i24;
            int i27 = 2;
            while (i27-- > 0)
            {
                switch ((((Math.Max(s1, s1) - ints.Aggregate(i24, (sum, next) => sum * 3 + next)) switch { < 0 => box.Fixed, 0 or 1 => p15, > 1 => default(Point) }).Y) % 3)
                {
                    case -1:
                        break;
                        break;
                    case 0L:
                        Item i28 = new Priced(Clip(s20 + When(b11, u5)), -b0, d10 *= (decimal)(f8 % 1e9f));
                        break;
                    default:
                        Note(When(true, b11) ?? b11);
                        break;
                }
                throw new InvalidOperationException();
            }
            yield return 1_000_003;
        }
        Note(i25('0').Take(9).Show());
        Store<Hue>.Current.Field &= Replace<Hue>(ref h13, (Hue)c12);
        #if !DEBUG
        {
            Note(s20 + s20 + new List<object> { (b11 ? o21 : 1e-7), o21.Or(o21, b11) }[0]);
            Note((decimal)(d9 % 1e20));
        }
        #elif ABSENT
        {
            decimal d29 = (decimal?)Math.Round(d10, 2) ?? (decimal)(i4 switch { < 0 => s2, 0 or 1 => s2, > 1 => (short)300 });
            unchecked
            {
                switch (h13++)
                {
                    case 0:
                        var (i30, s31) = ((int Count, string Name))(64, "a");
                        break;
                    default:
                        Note(s23 is Point n32 && n32.Bump() > 0 ? n32 : new Point { X = 4 });
                        later.Add(() => i4 + ":" + (When((b11 || b11), (decimal)s1)));
                        break;
                    case (Hue)2:
                        double d33 = l6;
                        break;
                }
                (Store<long>.Current[0], s20) = p16;
                uint u34 = 9U;
            }
        }
        #endif
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case12()
    {
        byte b0 = (byte)200;
        sbyte s1 = unchecked((sbyte)(-Billions >> ~-50));
        short s2 = (short)-2;
        ushort u3 = (ushort)65535;
        int i4 = 16 - 5;
        uint u5 = uint.MaxValue;
        long l6 = -Billions;
        ulong u7 = 10ul;
        float f8 = 0f;
        double d9 = 2.5;
        decimal d10 = 12345.6789m;
        bool b11 = false;
        char c12 = '\0';
        Hue h13 = Hue.None | Hue.Green;
        Access a14 = Access.Write;
        Point p15 = new Point(63, unchecked((long)0L));
        (int Count, string Name) p16 = ((int Count, string Name))((int)'a', Word);
        Size s17 = new Size(0, double.NaN);
        Money m18 = new Money(32 * 5);
        int? m19 = default(int?);
        string s20 = "{0}";
        object o21 = (object)-8;
        Item i22 = (Item)new Priced("a", 1, 2.5m);
        IShape s23 = (IShape)new Cube(5);
        int i24 = 97;
        if (false)
        {
            Note(Noted<long>(((object)new Cell<object>(default) is ISink<Cube>) ? l6 : default));
            int f25(int i26)
            {
                switch (i26 & 3)
                {
                    case 0:
                        Note(i26 switch { -1 => s20, _ => s20 });
                        if ((Store<(int Count, string Name)?>.Current.Field ??= ((int Count, string Name)?)(((int Count, string Name))(64, "lock"))) == null) break;
                        break;
                    case 1: case Seven:
                        Note(i4 switch { Seven => Hue.None, _ => Hue.Red });
                        Note(p15);
                        (_, box[b11 ? i4 : i26]) = (i22 with { Count = i24 }) with { Count = b11 ? b0 : i26 };
                        break;
                    case 1 + 1:
                        if (((sbyte)(u5.Or(uint.MaxValue, b11) >> ints[^1])).Equals(When(b11, u7 - 0u) ?? (ulong)(d10 % 100) & 1UL)) break;
                        steps += box.Add;
                        break;
                }
                return '~';
            }
            Note(f25(c12));
        }
        else if (b11 || ulong.TryParse(b0.ToString("F0"), out u7))
        {
            Note(Overload((0x1F - 64 >= 12.375), Noted(3d)));
            foreach (object o27 in ints)
            {
                using (var n28 = new Token(p16 switch { (1, "" or "a") => '\uffff', _ => 'Z' }))
                {
                    break;
                }
            }
        }
        Note(Word + (object)(When(false, 1m) - When(b11, d10)));
        int f29(int i30)
        {
            int i31 = ints.SelectMany(n32 => new[] { n32, i30 }).LastOrDefault(n33 => n33 is Seven) | (a14 | a14) - (Access)d9;
            Note(Noted<Money>(i31 switch { > 0 => m18, _ => default }));
            return c12;
        }
        Note(f29('\u00e9'));
        i24 |= (int)b0;
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case13()
    {
        byte b0 = (byte)127;
        sbyte s1 = unchecked((sbyte)0L);
        short s2 = (short)32767;
        ushort u3 = unchecked((ushort)0L);
        int i4 = -46341;
        uint u5 = uint.MaxValue;
        long l6 = long.MinValue;
        ulong u7 = 10ul;
        float f8 = 0.1f;
        double d9 = 0.1;
        decimal d10 = 12345.6789m;
        bool b11 = true;
        char c12 = 'b';
        Hue h13 = Hue.None;
        Access a14 = Access.Read | Access.None;
        Point p15 = new Point(2, long.MaxValue);
        (int Count, string Name) p16 = ((int Count, string Name))(32, "lock" + "{0}");
        Size s17 = new Size(2, double.NaN);
        Money m18 = new Money(5 - 0x1F);
        int? m19 = (int?)0;
        string s20 = "a";
        object o21 = (object)Word;
        Item i22 = new Item(Word, 1);
        IShape s23 = (IShape)new Point(5, 4294967296);
        int i24 = 5;
        Note(i4);
        switch ((((IShape)p15).Area) % 3)
        {
            case -1:
                Note(table.TryGetValue(i4 & 7, out Store<(Point, Point)>.Current.Field.Item2));
                switch ((+new Point(5, u5).Y) % 3)
                {
                    case -1:
                        if (new Line { From = p15, To = p15 }.Equals(Store<Line>.Current.Field) & m19 switch { null => l6, int n25 => n25 } < p15.Y) break;
                        queue.Enqueue(Math.Min(i24, 0b101));
                        Note(p15);
                        break;
                    default:
                        steps -= delegate { return ++count; };
                        Note(b11 || true);
                        break;
                    case 2: case Billions:
                        Note(Apply(h13, n26 => Noted(n26)).ToString());
                        break;
                }
                d9++;
                break;
            case 0L:
                o21 = (short)3;
                Note(Outcome(() => "" + Enum.IsDefined(h13)) + Outcome(() => "" + ulong.Parse(b0.ToString("E3"))));
                break;
            case 2: case Billions:
                #if (ABSENT||false)
                {
                    lock (box)
                    {
                        break;
                        later.Add(() => i4 + ":" + (1e19));
                    }
                    int i27 = 0;
                    do
                    {
                        continue;
                    }
                    while (++i27 < 3 && When(false, '\0').HasValue);
                }
                #else
                {
                    Traced(i24);
                    m19 <<= m19;
                }
                #endif
                later.Add(() => i4 + ":" + (0.5));
                Replace<(int Count, string Name)>(ref p16, ((int Count, string Name))(16 - 63, "lock"));
                break;
        }
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case14()
    {
        byte b0 = unchecked((byte)(-Billions));
        sbyte s1 = (sbyte)1;
        short s2 = (short)0;
        ushort u3 = unchecked((ushort)(6L << (int)12L));
        int i4 = 32;
        uint u5 = 9U;
        long l6 = 2147483648L;
        ulong u7 = 10ul;
        float f8 = 0f;
        double d9 = -(2 / 2.5);
        decimal d10 = 0.1m;
        bool b11 = true;
        char c12 = (char)('a' + 3);
        Hue h13 = Hue.Green;
        Access a14 = Access.Both;
        Point p15 = new Point(~(4 << 33), unchecked((long)2147483648L));
        (int Count, string Name) p16 = ((int Count, string Name))(-1 - 2, "a");
        Size s17 = new Size(2, 0.0);
        Money m18 = new Money(0);
        int? m19 = (int?)99;
        string s20 = "q\"";
        object o21 = (object)2L;
        Item i22 = new Item(Word, 2);
        IShape s23 = (IShape)new Square(-2);
        int i24 = 4;
        p15.Bump();
        Note(Show(ints.Distinct().ToDictionary(n25 => n25, n26 => n26 * 0.5)));
        int i27 = 3;
        while (i27-- > 0)
        {
            using (new Token(+c12))
            {
                Note(h13.HasFlag(h13));
            }
        }
        Func<int, int> f28 = i29 =>
        {
            s17 = new Size(0, -0.0);
            return unchecked((int)(2 * Billions >> 5 + 5));
        };
        Note(f28((ushort)(double)(p15 switch { { X: Seven } => 1e-6f, _ => f8 })));
        using (var n30 = new Token(c12 + c12))
        {
            o21 = Clip(p16.Item2 = Clip(s20));
        }
        try
        {
            if (b11)
            {
                foreach (var i31 in ints.OrderByDescending(n32 => n32 / -2))
                {
                    char c33 = '~';
                    Note(s20);
                    Note(Noted(i31) | i31 * 99);
                }
                new[] { p15 }[0].X *= ints[^1];
                long l34 = (i24 - l6).Or(l6++, 4 >= 123456.789);
            }
            else
            {
                foreach (var i35 in ints)
                {
                    if (new Item(Count: '\t', Name: Clip(s20)) { At = p15 } with { Count = ReadAround(4, ref i24) } is Priced { Price: > 0 }) break;
                    Note(Apply(s20, n36 => Noted(n36)) ?? throw new Fault());
                }
            }
            later.Add(() => i24 + ":" + (new Cube(ReadAround(in i24, ref i4)).Name()));
            ulong u37 = (uint)b0;
            if (ints.ToHashSet().All(n38 => n38 is not (1 or > 5)) || (table.TryAdd(i4 & 7, new Point(2, 0L)) || f8 + f8 > f8 * f8)) throw new Worse();
        }
        catch (Exception n39) when (n39 is not Worse && (new Item(Count: 64 / 97, Name: Clip(s20)) { At = p15.Next() } == new Item("a", 2)))
        {
            Note(Replace<Point>(ref p15, new Point(Seven, 0L)));
        }
        catch (InvalidCastException)
        {
            using var n40 = new Token(~-(o21 is int n41 ? n41 : i24));
            d10 -= 9007199254740993;
            if (~(8 - 31) < 3d ^ h13 == (When(false, h13) ?? Hue.None)) return Outcome(() => "" + ((ushort)(12345.6789m * d10 / 4)));
            bool b42 = +33 >= 0.5;
        }
        catch
        {
            byte b43 = (byte)(long)(Weigh(i24) switch { < 0 => (char)('a' + 16), 0 or 1 => (char)i24, > 1 => When(b11, c12).GetValueOrDefault() });
            Note(When(b11 || false, s1).Value.ToString("D12"));
            Note(Show(ints.Where(n44 => n44 != i4).Select(n45 => n45 & 3)));
        }
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case15()
    {
        byte b0 = (byte)1;
        sbyte s1 = (sbyte)127;
        short s2 = (short)300;
        ushort u3 = unchecked((ushort)1L);
        int i4 = -2 << 0x1F;
        uint u5 = 65536u;
        long l6 = 4294967296;
        ulong u7 = 4294967296ul;
        float f8 = 3F * (1 - Seven) / -1 / (16 + 7);
        double d9 = 0.5;
        decimal d10 = 1m;
        bool b11 = true;
        char c12 = '\uffff';
        Hue h13 = Hue.Blue | (Hue.Green | (Hue.None | Hue.Blue));
        Access a14 = Access.Write;
        Point p15 = default(Point);
        (int Count, string Name) p16 = ((int Count, string Name))(2, "-12");
        Size s17 = new Size(0, double.NaN);
        Money m18 = new Money(99);
        int? m19 = ((int?)null);
        string s20 = "a";
        object o21 = (object)'c';
        Item i22 = new Item("a", 1);
        IShape s23 = (IShape)new Point { X = 16 };
        int i24 = 8;
        try
        {
            #if DEBUG&&!ABSENT
            {
                int i25 = 2;
                while (i25-- > 0 && (u3 ^= u3) < (b11 ? c12 : '0'))
                {
                    if ((b11 ? o21 : o21) is IEquatable<int>) break;
                    if (Store<Hue>.Current[^1] != Visit(i24).Shade) continue;
                    Note(p15);
                }
                using (new Resource(ints.ToList().Min()))
                {
                    Replace<string>(ref s20, "");
                }
                Note(((IShape)p15).Name());
            }
            #else
            {
                for (int i26 = 0; i26 != 3; i26++)
                {
                    Note(Outcome(() => "" + ((double)d10)));
                }
                (spare ?? box).Text += (Hue?)h13 | (h13 | h13);
            }
            #endif
            if ((uint)(u7 >> ~b0) <= u3)
            {
                using (new Token(i24 * i4))
                {
                    using Resource n27 = new(stack.Pop()), n28 = (i24 switch { < 0 => false, 0 or 1 => true, > 1 => true } || false) ? null : new Resource(unchecked((int)(~Billions)));
                    if ((new List<Access> { ((Access)f8), a14.Or(Access.Write, true) }[1] ^ Apply(When(b11, a14) ?? Access.Write, n29 => Noted(n29))) < (a14 += -8)) return ((ulong)Noted((short)s1)).ToString("F0");
                    Note(i24 / i24);
                    byte b30 = 3;
                }
                switch (3)
                {
                    case 0:
                        IShape s31 = new Point(4 << 3, 2147483648L);
                        Note(Show(ints.GroupBy(n32 => n32 / -2).Select(n33 => n33.Key + n33.Count()).ToArray()));
                        break;
                    case 1: case Seven:
                        Note((s23 = s23).Bump());
                        Note(Noted<int?[]>([m19, (int?)31]).Show());
                        break;
                    case 1 + 1:
                        Note(p15);
                        break;
                }
            }
            else
            {
                Triple(ref ints[i24 & 3]);
                if (h13 != Hue.None && (b11 = b11)) return s20;
                later.Add(() => i24 + ":" + (When(b11, u5) - When(b11, u5)));
            }
            Triple(ref i4);
            if (o21 is object) throw new Worse();
        }
        catch when ((Store<bool?>.Current.Field ??= When(b11, true)) != 32 >= 3d)
        {
            string s34 = Clip((object)(When(false, h13) ?? Hue.Green) as string);
        }
        catch (Worse)
        {
            Note((steps ?? Negated)(sizeof(byte)));
            Note(false);
            long l35 = c12;
        }
        catch (Fault)
        {
            if (1u % ((uint)c12 | 1) < i24) throw new Worse();
            box.Changed += Traced;
        }
        finally
        {
            Note(((long, object))p16);
        }
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case16()
    {
        byte b0 = unchecked((byte)0x123456789ABCDEF);
        sbyte s1 = (sbyte)100;
        short s2 = (short)0;
        ushort u3 = unchecked((ushort)1L);
        int i4 = int.MinValue >> (3 >> 33);
        uint u5 = 2147483648;
        long l6 = 6L;
        ulong u7 = ulong.MaxValue;
        float f8 = 3F;
        double d9 = 7 / 1e19;
        decimal d10 = -19.99M;
        bool b11 = true;
        char c12 = '\t';
        Hue h13 = Hue.None;
        Access a14 = Access.Write;
        Point p15 = new Point((int)'a', 4294967296);
        (int Count, string Name) p16 = ((int Count, string Name))(-1, "ab");
        Size s17 = new Size(2, 0.0);
        Money m18 = new Money((int)'a');
        int? m19 = (int?)(33 - 0);
        string s20 = "-12";
        object o21 = (object)Word;
        Item i22 = (Item)new Priced("a", 2, 2.50m);
        IShape s23 = (IShape)new Point(2, 0L);
        int i24 = 97;
        Note(o21 switch { decimal => (b11 ? Hue.None : Hue.None).ToString(), _ => $"{d9:N3}" });
        switch ((Hue)d9 | (Hue.None | Hue.Red))
        {
            default:
                int f25(int i26)
                {
                    Note(1e10);
                    Note(Store<Point>.Current[0] switch { { X: Seven, Y: <5 } => default(Point), _ => new Point((short)d9, l6 |= l6) });
                    return (int)Hue.Blue;
                }
                Note(f25(p16.Count - -1));
                break;
            case Hue.Red: case Hue.Blue:
                later.Add(() => i24 + ":" + ((uint)Math.Clamp(u3, (ushort)2, (ushort)100) + 2147483648));
                break;
            case (Hue)2:
                int i27 = 2;
                while (i27-- > 0)
                {
                    using IDisposable n28 = new Token(i24 / 10 * p15.Bump());
                    o21 = o21;
                    Note(a14 < Access.None);
                    for (int i29 = 1; i29 != 3; i29++)
                    {
                        p15.Bump();
                        Note(~h13);
                    }
                }
                for (int i30 = 1; i30 < 3; i30++)
                {
                    for (int i31 = 1; i31 <= 3; i31++)
                    {
                        Replace<char>(ref c12, (char)l6);
                        BumpGeneric(ref Store<Point>.Current.Field);
                    }
                    string s32 = Clip(new Cube(When(b11, c12).GetValueOrDefault()).Name());
                    Note(Overload(When(true, 1e3m)) + (((byte)127), (u5, u5)));
                }
                later.Add(() => i24 + ":" + (Store<char>.Current.Items[^1]++));
                break;
        }
        p15 = p15;
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case17()
    {
        byte b0 = (byte)127;
        sbyte s1 = (sbyte)127;
        short s2 = (short)3;
        ushort u3 = unchecked((ushort)long.MinValue);
        int i4 = Seven;
        uint u5 = 1u;
        long l6 = long.MaxValue;
        ulong u7 = 10ul;
        float f8 = -float.MaxValue;
        double d9 = 2.5 - 1L;
        decimal d10 = 2.50m;
        bool b11 = false;
        char c12 = 'a';
        Hue h13 = Hue.Blue;
        Access a14 = Access.None;
        Point p15 = new Point(10, 0L);
        (int Count, string Name) p16 = ((int Count, string Name))(1 + 0x1F, "{0}");
        Size s17 = new Size(2, double.NaN);
        Money m18 = new Money(16);
        int? m19 = (int?)(99 * 2);
        string s20 = "a" + ("a" + "a" + "-12");
        object o21 = (object)5;
        Item i22 = (Item)new Priced("a", 2, 2.5m);
        IShape s23 = (IShape)new Cube(8);
        int i24 = 10;
        if (stack.TryPop(out p15.X)) return (s23 = (IShape)new Square(8)).Name();
        line = new Line { From = p15, To = p15 };
        foreach (int i25 in chars)
        {
            try
            {
                if (When(true, m18) == null != true)
                {
                    c12 = c12;
                }
                else
                {
                    later.Add(() => i4 + ":" + ($"{s20,-6}"));
                }
                if (p16 == (i25, null)) throw new Fault();
            }
            catch (Exception n26) when (n26 is not Worse && (s2.CompareTo(Store<short?>.Current.Field.GetValueOrDefault()) < 0))
            {
                switch ((h13 &= h13) | (b11 ? h13 : Hue.Red))
                {
                    case 0:
                        i4++;
                        Note(Replace<int>(ref i4, unchecked((int)1L)));
                        if (s23.Bump() switch { < 0 => false, 0 or 1 => box.Flag, > 1 => b11 = false }) throw;
                        break;
                    default:
                        Store<Line>.Current.Field = line.Reversed();
                        break;
                        Hue h27 = Hue.Red;
                        break;
                    case (Hue)2:
                        (int Count, string Name) p28 = ((int Count, string Name))(+2, "");
                        break;
                }
            }
            catch (IndexOutOfRangeException)
            {
                try
                {
                    Note(bag.IndexOf(1));
                    Note(p15.Twice);
                    Note(h13 &= p15 switch { { X: Seven } => Hue.None, _ => box.Shade });
                    if (line.Reversed().Equals(line)) throw new Worse();
                }
                catch (Exception n29) when (n29 is not Worse && box.Flag)
                {
                    later.Add(() => i4 + ":" + ((s1, s1 |= s1, s1).ToString()));
                    p16.Item2 = Clip(o21.GetType().Name);
                    ulong u30 = unchecked((uint)(3 * Billions)) * u5 / (0xDEADBEEF * u5 | 1);
                }
                catch (InvalidCastException)
                {
                    Note(Math.Abs(i25) switch { < 0 => true, 0 or 1 => i25 >= c12, > 1 => false });
                    Note((s20 ?? s20) + string.Join("/", (IEnumerable<object>)new List<Item> { new Item(null, 2) }) ?? throw new Fault());
                }
                catch(Exception)
                {
                    Note((object)new Cell<Point>(default) is ISink<Cube> ? new Point(i25, i24) : new Point(0, 0L));
                    if (-(i4 & c12) != (float)b0) throw;
                    Note(d9.ToString("F"));
                }
                finally
                {
                    Replace<long>(ref l6, 0L);
                }
                Note(Bumped(new Point(2, 6L)).Moved((int)(Last(1m, d10, d10) % 100)));
            }
            catch(Exception)
            {
                if (((int[])[++i24, .. ints.Select(n31 => n31 & 3), sizeof(uint)]).SequenceEqual(ints.Skip(i4 & 3).Distinct().ToArray())) break;
                IShape s32 = Replace<IShape>(ref s23, Bumped(p15.Moved(i24)));
                Note(Noted<object>(Total(int.MinValue, 4, Word[^((i24 & 3) + 1)]) switch { > 0 => o21, _ => default }));
            }
            finally
            {
                Note(i24 + 3);
                Note(queue.TryDequeue(out perThread));
                later.Add(() => i4 + ":" + (box.Text = "ab"));
            }
        }
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case18()
    {
        byte b0 = (byte)127;
        sbyte s1 = (sbyte)-1;
        short s2 = unchecked((short)0L);
        ushort u3 = (ushort)9;
        int i4 = 3 - -50;
        uint u5 = uint.MaxValue;
        long l6 = Billions;
        ulong u7 = 0ul;
        float f8 = 3F;
        double d9 = 0.5;
        decimal d10 = 0m;
        bool b11 = false;
        char c12 = '\0';
        Hue h13 = Hue.Red | Hue.Green | Hue.None;
        Access a14 = Access.None;
        Point p15 = new Point(31, 4294967296);
        (int Count, string Name) p16 = ((int Count, string Name))(-3 * 5, "lock");
        Size s17 = new Size(0, double.NaN);
        Money m18 = new Money(-2 * 0b101);
        int? m19 = default(int?);
        string s20 = "";
        object o21 = (object)0.5;
        Item i22 = new Item(null, 2);
        IShape s23 = (IShape)default(Point);
        int i24 = -8;
        if (true)
        {
            Note(i4 - i4);
            Func<int, int> f25 = i26 =>
            {
                int f27(int i28)
                {
                    Note((b11 ? s17 : default(Size?)) != null);
                    return (steps ?? Negated)(i26);
                }
                Note(f27(Noted((short)32767)));
                return 4;
            };
            Note(f25((int)Hue.Blue));
        }
        else if (i4 - i4 << 65536 > c12)
        {
            uint u29 = u5 + 0xDEADBEEF << unchecked((int)long.MinValue);
        }
        else
        {
            c12 = '\u00e9';
            unchecked
            {
                --Store<float>.Current.Items[0];
            }
        }
        IShape s30 = s23;
        foreach (long l31 in grid[1])
        {
            Note((0x1F * i4 ^ i4) + i4);
        }
        Note(Store<(Point, Point)>.Current.Field.Item2 = p15);
        for (int i32 = 1; i32 != 3; i32++)
        {
            for (int i33 = 0; i33 != 3; i33++, bag.Add(1))
            {
                Note(i33);
                Note(new Point(i32 & c12, long.MinValue).Twice);
            }
        }
        uint u34 = 0u;
        lock (box)
        {
            object o35 = Clip((i24 / 97) switch { < 0 => s20 + u34, 0 or 1 => s20, > 1 => Overload(0x1F) });
        }
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case19()
    {
        byte b0 = unchecked((byte)0x123456789ABCDEF);
        sbyte s1 = unchecked((sbyte)((31 + 32) * Billions));
        short s2 = unchecked((short)(2 * Billions));
        ushort u3 = unchecked((ushort)2147483648L);
        int i4 = 4 + -1;
        uint u5 = 0xDEADBEEF;
        long l6 = 2147483648L;
        ulong u7 = 1UL;
        float f8 = float.MaxValue;
        double d9 = 1e10;
        decimal d10 = 0.005m % 16;
        bool b11 = 4 + (0 >> 1) < 1.0;
        char c12 = '~';
        Hue h13 = Hue.Red;
        Access a14 = Access.Write;
        Point p15 = new Point(10 + -2, 0L);
        (int Count, string Name) p16 = ((int Count, string Name))((int)'a', "");
        Size s17 = new Size(0, 0.5);
        Money m18 = new Money(32 - 10);
        int? m19 = (int?)5;
        string s20 = "-12";
        object o21 = (object)'c';
        Item i22 = new Item(null, 1);
        IShape s23 = (IShape)new Point(0, -Billions);
        int i24 = -3;
        Store<double>.Current[^1] *= d9 = d9 / d9;
        Note(Show(ints.OrderBy(n25 => n25 / -2)));
        box.Total -= l6 | l6;
        if (Three(i4).Select(n26 => n26 ^ i4).All(n27 => n27 < i24))
        {
            using (var n28 = new Token(0x1F))
            {
                (i24, i24) = (i24, i24);
                Note(+(63 + 10));
            }
            switch (squares[1])
            {
                case Cube:
                    Note(Noted<Point>(i24 switch { > 0 => new Point(32, 9007199254740993), _ => default }));
                    try
                    {
                        steps += n29 => Traced(n29 + i4);
                        p15.Bump();
                        byte b30 = b0 = (byte)255;
                        if ((f8 + f8) % 3 / 1 == (float)(unchecked((int)Billions) - BumpGeneric(ref p15))) throw new Worse();
                    }
                    catch (InvalidCastException)
                    {
                        using Resource n31 = new(i24), n32 = (o21 == null) ? null : new Resource(b0);
                        Note(s20 + f8);
                    }
                    break;
                case Square { Area: > 9 }:
                    later.Add(() => i4 + ":" + (i4-- - 4294967296 + (s2, s2 /= 1, s2).ToString()));
                    s1 -= s1;
                    break;
                case Point:
                    int m33(ref int i34)
                    {
                        if (s20 == Both(o21, o21 = Larger(d9, d9))) return a14 - a14 + 65535;
                        return c12;
                    }
                    Note(m33(ref new[] { p15 }[0].X));
                    s20 ??= Clip(s20);
                    try
                    {
                        Note(Noted(i24));
                    }
                    catch (Exception n35) when (n35 is not Worse && (i24 < i4))
                    {
                        Note(string.Format("{1,4}/{0:X8}", (s1 ^ i4) + -33, Clip(Overload(h13))));
                        int? m36 = o21 switch { true or null => u3, _ => u3 };
                    }
                    catch (Worse)
                    {
                        Note(p15.Moved(i24));
                    }
                    break;
            }
            Note(new Point(7 ^ -50, long.MinValue));
        }
        else if ((char)Weigh(+i4) is >= 'a' and <= 'z' or '0')
        {
            if (i4 switch { < 0 => u7, 0 or 1 => u7, > 1 => 1UL } == u7) throw new Fault();
            Note(((Point?)new Point(33, 2147483648L)).GetValueOrDefault());
        }
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case20()
    {
        byte b0 = (byte)127;
        sbyte s1 = unchecked((sbyte)unchecked((long)(long.MinValue >> -9)));
        short s2 = (short)-2;
        ushort u3 = (ushort)1;
        int i4 = 2 << 3;
        uint u5 = 0xDEADBEEF;
        long l6 = 0x123456789ABCDEF;
        ulong u7 = 10ul;
        float f8 = 1e20f / (99 * 10);
        double d9 = 1.0;
        decimal d10 = 0.005m;
        bool b11 = 99 >= 1e19;
        char c12 = 'b';
        Hue h13 = Hue.Red;
        Access a14 = Access.Run;
        Point p15 = new Point(0, 4294967296);
        (int Count, string Name) p16 = ((int Count, string Name))(33 >> 33, "ab");
        Size s17 = new Size(0, 0.0);
        Money m18 = new Money(63 * (0b101 / 97));
        int? m19 = ((int?)null);
        string s20 = "lock";
        object o21 = (object)'c';
        Item i22 = (Item)new Priced(Word, 1, 2.50m);
        IShape s23 = (IShape)new Point(99, 2147483648L);
        int i24 = -2;
        p15.Reset(b11 ? new Point(32, 0L) : p15);
        Point p25 = new Point('0', -u5);
        Size s26 = b11 ? new Size(2, 0.5) : (s17 = s17 = new Size(0, 0.0));
        l6 += l6;
        IEnumerable<int> i27(int i28)
        {
            yield return (int)(Noted(7 >= 12.375) ? 9007199254740993 : long.MaxValue);
            switch (((ISource<IShape>)new Cell<Square>(new Cube(((object)b11) switch { float => Equals(o21, o21) ? (char)l6 : '\uffff', _ => Word[0] }))).Take())
            {
                case Cube:
                    long l29 = 6L;
                    break;
                case Square { Area: > 9 }:
                    using (var n30 = new Resource(3))
                    {
                        yield return 0b101 + 10;
                    }
                    int i31 = 2;
                    while (i31-- > 0 && i24 switch { 0 => (byte)255, _ => b0 } >= (byte)(object)b0)
                    {
                        if (32 < 2.5 ^ h13.HasFlag(h13)) continue;
                        Note(i24 < l6);
                    }
                    yield return (m19 >= m19 ? Math.Clamp(i24, (int)2, (int)100) : p15.Twice) | s1;
                    break;
                case Point:
                    yield return i22.Count / 97;
                    break;
            }
            yield return 1_000_003;
            yield return long.TryParse(b0.ToString("N1"), out l6) ? '\uffff' ^ i24 : Weigh(0b101, third: c12, second: i24);
        }
        Note(i27(unchecked((+(0x1F + 16)) * 7)).Take(9).Show());
        Note(Outcome(() => "" + Convert.ToInt64(b0)));
        a14 = Access.None;
        later.Add(() => i4 + ":" + ($"{a14} {(a14 = a14)}"));
        doubles[i4 & 3] *= s23.Bump() switch { < 0 => (double)m18, 0 or 1 => d9 += 0.1, > 1 => d9 };
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case21()
    {
        byte b0 = (byte)7;
        sbyte s1 = unchecked((sbyte)Billions);
        short s2 = (short)3;
        ushort u3 = unchecked((ushort)unchecked((long)Billions));
        int i4 = unchecked(((0 ^ 4) >> -1) + 33);
        uint u5 = unchecked((uint)long.MinValue);
        long l6 = unchecked((long)(~Billions));
        ulong u7 = ulong.MaxValue;
        float f8 = 2.75f;
        double d9 = 2.5;
        decimal d10 = 100m;
        bool b11 = false;
        char c12 = '\uffff';
        Hue h13 = Hue.None;
        Access a14 = Access.Both;
        Point p15 = new Point((int)'a', Billions);
        (int Count, string Name) p16 = ((int Count, string Name))(5 << 1, "{0}");
        Size s17 = new Size(2, 0.5);
        Money m18 = new Money(1);
        int? m19 = (int?)5;
        string s20 = "ab";
        object o21 = (object)5;
        Item i22 = (Item)new Priced(Word, 2, 2.50m);
        IShape s23 = (IShape)new Point(3 << 1, 4294967296 << 63);
        int i24 = 4;
        Note(s17.Width++);
        int i25 = 0;
        do
        {
            if (s23 switch { Square and not Cube when (p16.Item1 <= Replace<int>(ref i4, i24)) => true, _ => false } && Traced(99 >> 6) switch { < 0 => (o21 ??= (ushort)256) == null, 0 or 1 => (Store<Money?>.Current.Property += new Money(33)) < new Money(33), > 1 => (int)'a' < 1e-7 }) continue;
            Note(p15);
            if (d9 < 2.5 | o21 == null)
            {
                using Resource n26 = new((int)(a14 ^ (When(b11, Access.Run) ?? Access.Both))), n27 = new List<bool> { (-b0 > i25 << u3), true }[^1] ? null : new Resource(+Noted<int>(Math.Clamp(b0, (byte)2, (byte)100)));
                if ((i25.Plus(i4) switch { < 0 => (float)s1, 0 or 1 => i4 switch { < 0 => f8, 0 or 1 => 0f, > 1 => 0f }, > 1 => 1e20f }).Equals(65536u % (u5 | 1) * Noted(u5)))
                {
                    Note(s23.Bump());
                    if (b11) break;
                }
                Note(i24);
                #if !DEBUG
                {
                    Note(Both(p16, p16 = ((int Count, string Name))(Seven, "{0}")));
                    later.Add(() => i24 + ":" + (0b101 + 3 << (i24 = i24)));
                    Note(!b11);
                }
                #elif ABSENT
                {
                    bool b28 = ((Func<int>)(p15.Next()).Bump)() >= ~(i25 | i24);
                    Note(p15.Moved(Seven).Moved(Total(i4, 0b101, 0x1F)));
                    Note(m18 != m18);
                }
                #endif
            }
            else if (When(b11, true) ?? i22 == i22)
            {
                #if !DEBUG
                {
                    using var n29 = new Token(i4);
                    Note((i22.Equals(i25) ? Access.Both : default(Access?)).ToString());
                }
                #else
                {
                    if (((Money?)((int?)When(b11, l6))).HasValue) return Last((m18, m18 = i4, m18).ToString(), (Outcome(() => "" + Convert.ToUInt32(b0)) + s20), $"{d10:C0}");
                }
                #endif
                if (ints.Where(n30 => n30 < i24).Distinct().Any(n31 => n31 > i4)) continue;
                p15.Bump();
            }
            else
            {
                later.Add(() => i4 + ":" + (1e19));
                Note(Create<Point>().Bump());
            }
        }
        while (++i25 < 3);
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case22()
    {
        byte b0 = unchecked((byte)9007199254740993);
        sbyte s1 = (sbyte)-128;
        short s2 = (short)-32768;
        ushort u3 = (ushort)65535;
        int i4 = -3 + 63;
        uint u5 = 1u;
        long l6 = unchecked((long)(9007199254740993 << 2 + -9));
        ulong u7 = ulong.MaxValue;
        float f8 = 16777217f;
        double d9 = 0.5;
        decimal d10 = 12345.6789m;
        bool b11 = false;
        char c12 = '0';
        Hue h13 = Hue.Red;
        Access a14 = Access.Read;
        Point p15 = default(Point);
        (int Count, string Name) p16 = ((int Count, string Name))(10, "-12");
        Size s17 = new Size(2, 0.0);
        Money m18 = new Money(+7);
        int? m19 = (int?)(10 + Seven);
        string s20 = "lock";
        object o21 = (object)Hue.Red;
        Item i22 = new Item("a", 1);
        IShape s23 = (IShape)new Square(-50);
        int i24 = 10;
        try
        {
            Note(new Point(i24, u5));
            if (s17.Equals(unchecked((long)2147483648L))) return Show(table.Keys.ToList().Where(n25 => n25 != i4).Select(n26 => (n26, p15)));
        }
        catch (DivideByZeroException)
        {
            Note((Hue.None, (s2, s1)));
            Note(p15);
            try
            {
                byte b27 = 255;
                Note((b11 ? i22 with { At = p15, Name = Clip(s20) } : new Item(Word, 2)) with { Count = (int)((d10 += u7) % 100) });
                if (Store<bool>.Current.Items[0]) throw new Worse();
            }
            catch (Worse)
            {
                if (b11 && b11 && (false && b11)) throw;
            }
            catch (IndexOutOfRangeException)
            {
                int i28 = 0;
                do
                {
                    if ((object)new Cell<Point>(default) is ISink<Cube>) return "ab";
                    object o29 = Hue.Blue;
                }
                while (++i28 < 3);
            }
            catch(Exception)
            {
                Size s30 = s17;
            }
            finally
            {
                Func<int, int> f31 = i32 =>
                {
                    int? m33 = (int?)(b11 ? 9U : default(uint?));
                    var (i34, s35) = ((int Count, string Name))(64, "a");
                    return (line.From = Origin).Bump();
                };
                Note(f31(((Func<int>)(p15).Bump)()));
            }
        }
        catch(Exception)
        {
            using var n36 = new Token((short)((long)d9 + (long)u5));
            Note(table[1].Bump());
        }
        finally
        {
            foreach (char c37 in "ab")
            {
                Note(p15);
                Note((double)(When(false, (sbyte)0) ?? s1) + i24 switch { < 0 => f8, 0 or 1 => 1e-6f, > 1 => 0f });
                Note(a14--.ToString() + Outcome(() => "" + Convert.ToUInt32(s1)));
            }
            Note(ints.Count(n38 => n38 is Seven) - i24);
        }
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case23()
    {
        byte b0 = (byte)200;
        sbyte s1 = (sbyte)-1;
        short s2 = (short)32767;
        ushort u3 = unchecked((ushort)(-Billions >> 63 + 63));
        int i4 = (int)12L;
        uint u5 = unchecked((uint)0L);
        long l6 = unchecked((long)long.MaxValue);
        ulong u7 = 1UL;
        float f8 = 1e20f;
        double d9 = 1.0;
        decimal d10 = 12345.6789m;
        bool b11 = true;
        char c12 = '\0';
        Hue h13 = Hue.Green;
        Access a14 = Access.None | Access.Both | Access.Read;
        Point p15 = new Point(0, (-2 - 4) * Billions);
        (int Count, string Name) p16 = ((int Count, string Name))(5 + 0x1F, "-12");
        Size s17 = new Size(2, -0.0);
        Money m18 = new Money(-3);
        int? m19 = (int?)16;
        string s20 = "";
        object o21 = (object)2L;
        Item i22 = new Item(Word, 1);
        IShape s23 = (IShape)new Point { X = -50 };
        int i24 = Seven;
        Note(-((u3 << i4) * i24));
        switch ((l6 *= 8 * Billions) % 3)
        {
            case -1:
                Note((Show((HashSet<int>)[i4, i4]) ?? Word).Substring(0));
                if (true)
                {
                    Note(string.Format("{1,4}/{0:C0}", b11 ? l6 : 0 * Billions, i22 switch { { Count: 1, Name: null or "a" } => (object)-8, _ => (object)true }));
                    if (b11 = i22 != i22) break;
                    sbyte s25 = s1;
                }
                else
                {
                    Size s26 = s17 = new Size(2, 0.5);
                }
                break;
            default:
                later.Add(() => i4 + ":" + (-Billions));
                break;
            case 2: case Billions:
                if (When(b11, 'a').GetValueOrDefault() > '\u00e9') break;
                break;
        }
        bag.Reverse();
        Access a27 = Access.Both;
        int f28(int i29)
        {
            Func<int, int> f30 = i31 =>
            {
                IShape s32 = new Square(~(i31 ^ i24));
                if (Last(((steps ?? Negated)(b0) == 10 / 123456.789), ((When(false, false) & When(b11, false)) == 7 < 1e10), f8 != -f8)) return p16.Count;
                Note(i24);
                return i31;
            };
            Note(f30(p15.Twice = 99));
            int i33 = 2;
            while (i33-- > 0 && p15.Moved(0b101).Equals(box.Fixed))
            {
                if (true)
                {
                    Note(+i29 ^ '~' >> i29 | (i33 | p15 switch { { X: > 0 and var n34 } => n34, _ => i29 }));
                    if ((object)((double)d9 % d9) is char) return Weigh(third: i29, first: b0 += unchecked((byte)long.MinValue));
                }
                else if (m18++ < new Money(5))
                {
                    string s35 = Clip(Outcome(() => "" + Convert.ToInt16(d9)));
                }
            }
            f8++;
            return u3;
        }
        Note(f28(+(Total(i24 * c12, i24 - 32, c12) * (32 - (10 - 7)))));
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case24()
    {
        byte b0 = (byte)7;
        sbyte s1 = unchecked((sbyte)((8 << 6) * 31 * Billions));
        short s2 = unchecked((short)((5 + 16) * Billions));
        ushort u3 = unchecked((ushort)(4294967296 >> 32));
        int i4 = 99 % 1 * 1;
        uint u5 = 9U;
        long l6 = 0x123456789ABCDEF;
        ulong u7 = 0ul;
        float f8 = 0.5f;
        double d9 = 1.0;
        decimal d10 = 0.1m;
        bool b11 = true;
        char c12 = 'Z';
        Hue h13 = Hue.Green;
        Access a14 = Access.Both;
        Point p15 = new Point((int)Hue.Blue, Billions);
        (int Count, string Name) p16 = ((int Count, string Name))(32, "lock");
        Size s17 = new Size(2, 0.5);
        Money m18 = new Money((int)2.75);
        int? m19 = (int?)2;
        string s20 = "a";
        object o21 = (object)Word;
        Item i22 = new Item(null, 1);
        IShape s23 = (IShape)new Square(-2);
        int i24 = 5;
        if (i24 >= 3 ? 0 < 123456.789 : false) return "a";
        for (int i25 = 0; i25 != 3; i25++)
        {
            int m26(ref int i27)
            {
                Note(f8 < f8);
                lock (box)
                {
                    float f28 = 1e-6f;
                }
                return Total('Z', (o21 is int n29 ? n29 : i24) * u3, (byte)s2) - Larger((b11 ? i24 : throw new Fault()) % (i4 | 1), 1_000_003);
            }
            Note(m26(ref new[] { i24 switch { -1 => p15, _ => p15 } }[0].X));
            using (var n30 = new Token(Traced(+Seven)))
            {
                using var n31 = new Resource(3 - i24);
                a14 += 3;
                int f32(int i33)
                {
                    if (2147483648 * l6 > (l6 | l6)) return When(b11, '~').GetValueOrDefault();
                    Note(o21 switch { int n34 when b11 => n34, _ => 31 });
                    return 0;
                }
                Note(f32(b11 != (h13 != h13) ? unchecked((byte)long.MaxValue) : unchecked((byte)2147483648L)));
                foreach (double d35 in doubles)
                {
                    Note(Outcome(() => "" + Convert.ToInt32(b0)));
                    box.Changed -= Traced;
                    Note(Noted<long>(b11 ? l6 : default));
                }
            }
        }
        Note(Equals(o21, 0.0) ? i24 : 8);
        steps -= box.Add;
        Note(i24 switch { < 0 => p15, 0 or 1 => p15, > 1 => p15 });
        if (false && (spare?.Text?.Length) > m19)
        {
            Note(i4 | i4);
        }
        else
        {
            Note(Noted<Point>((s1 >= s1 || ints.All(n36 => n36 != i4)) ? new Point { X = 16 } : default));
        }
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case25()
    {
        byte b0 = unchecked((byte)unchecked((long)long.MaxValue));
        sbyte s1 = unchecked((sbyte)1L);
        short s2 = unchecked((short)long.MinValue);
        ushort u3 = (ushort)65535;
        int i4 = 0b101 << 6 ^ 7;
        uint u5 = 2147483648;
        long l6 = 2147483648L;
        ulong u7 = unchecked((ulong)(-Billions));
        float f8 = 0.5f;
        double d9 = 3d;
        decimal d10 = 100m;
        bool b11 = 7 % 5 < 1e-7;
        char c12 = '\'';
        Hue h13 = Hue.Green;
        Access a14 = Access.Run;
        Point p15 = default(Point);
        (int Count, string Name) p16 = ((int Count, string Name))(64, "-12");
        Size s17 = new Size(0, double.NaN);
        Money m18 = new Money(63 / -3);
        int? m19 = (int?)(Seven + 10);
        string s20 = "ab" + "a";
        object o21 = (object)-8;
        Item i22 = (Item)new Priced("a", 1, 2.50m);
        IShape s23 = (IShape)new Cube(0x1F);
        int i24 = -3;
        int m25(ref int i26)
        {
            using (var n27 = new Token(i4))
            {
                Note(i24 > 1 ? When(b11, m18) ?? m18 : default(Money?));
                unchecked
                {
                    (l6, s20) = When(b11, p16) ?? ((int Count, string Name))(5, "lock");
                }
            }
            switch ((steps?.Invoke(s1 - s2)))
            {
                case null:
                    Note((l6, (i22, p16)));
                    Func<int, int> f28 = i29 =>
                    {
                        Note(p16.Count);
                        b11 = When(false, u7) == null;
                        return u3 %= 3;
                    };
                    Note(f28(+i26));
                    o21 ??= new List<object> { ((object)true), o21 }[1];
                    break;
                case int n30 when n30 > i26:
                    int f31(int i32)
                    {
                        decimal d33 = long.MaxValue;
                        Note(c12);
                        box.Shade = Hue.Blue;
                        return i24;
                    }
                    Note(f31(3));
                    Note($"{Noon.AddMilliseconds(i24):d}".Length);
                    break;
                case < 5:
                    if ((table.TryGetValue(i4 & 7, out p15) ? (object)5 : (object)null) switch { 1 or null when Noted(true) => true, _ => false }) break;
                    break;
            }
            return Create<Point>().Bump();
        }
        Note(m25(ref i4));
        try
        {
            foreach (var i34 in ints)
            {
                unchecked
                {
                    Note((float?)1e20f);
                    Note(s20 + s20);
                    Note(Noted<IShape>((f8 == d9) ? s23 : default));
                }
            }
        }
        catch (Exception n35) when (n35 is not Worse && b11)
        {
            later.Add(() => i4 + ":" + ((h13 ^ h13) & i24 switch { < 0 => h13, 0 or 1 => h13, > 1 => Hue.Blue }));
        }
        catch (Worse)
        {
            Note(Replace<Point>(ref p15, default(Point)));
        }
        catch (NullReferenceException)
        {
            Note(((int[])[i24, .. ints, 0])[0]);
            steps += Program.Traced;
        }
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case26()
    {
        byte b0 = (byte)200;
        sbyte s1 = unchecked((sbyte)(31 * Billions));
        short s2 = (short)3;
        ushort u3 = unchecked((ushort)long.MinValue);
        int i4 = unchecked((int)4294967296);
        uint u5 = 65536u;
        long l6 = long.MinValue;
        ulong u7 = 0x8000000000000001;
        float f8 = 0f;
        double d9 = 0.5;
        decimal d10 = 0m;
        bool b11 = false;
        char c12 = 'Z';
        Hue h13 = Hue.Green;
        Access a14 = Access.None;
        Point p15 = new Point(64, -Billions);
        (int Count, string Name) p16 = ((int Count, string Name))(2, Word + "");
        Size s17 = new Size(0, -0.0);
        Money m18 = new Money(2 - 63);
        int? m19 = default(int?);
        string s20 = "{0}";
        object o21 = (object)Word;
        Item i22 = new Item("a", 1);
        IShape s23 = (IShape)new Cube(99);
        int i24 = Seven;
        int i25 = 0;
        do
        {
            l6 += l6;
            o21 ??= When(b11, b0);
            int m26(ref int i27)
            {
                int m28(ref int i29)
                {
                    later.Add(() => i25 + ":" + (((byte?)((byte)127)).ToString()));
                    Note(Noted<Item>(AreEqual(new Money(0), new Money(5)) ? (Item)new Priced(Word, 1, 2.5m) : default));
                    Note(Noted<object>(b11 switch { true => i24, false => Clip(s20) }));
                    return 0b101 - -1;
                }
                Note(m28(ref i24));
                (l6, s20) = ((int Count, string Name))(0x1F, "q\"");
                return ++Store<char>.Current.Items[^1];
            }
            Note(m26(ref i4));
        }
        while (++i25 < 3);
        unchecked
        {
            int f30(int i31)
            {
                Note("-12" + "a" + (o21 = d9));
                if (AreEqual(((Item)new Priced("a", 1, 2.5m)), new Item("a", 2)))
                {
                    Note(s20 += 63);
                    Note(line.From = new Point(32 / 4, 2147483648L));
                }
                return Exchange(old: out count, next: ints[table[1].Bump() & 3], n: ref count);
            }
            Note(f30(~8));
            p15.Bump();
            using (var n32 = new Resource(i4))
            {
                Note(s20);
                int m33(ref int i34)
                {
                    Note((int)((i24 switch { -1 => d10, _ => 2.50m }) % 100));
                    return i34;
                }
                Note(m33(ref i24));
                Note(Noted<int?>((d9 >= 0.1) ? 0 ^ 4 : null));
            }
        }
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case27()
    {
        byte b0 = unchecked((byte)((1 >> 1) * Billions));
        sbyte s1 = unchecked((sbyte)(-Billions));
        short s2 = unchecked((short)Billions);
        ushort u3 = unchecked((ushort)((1 >> 33) * Billions));
        int i4 = 4 - -9;
        uint u5 = 0xDEADBEEF;
        long l6 = 0L;
        ulong u7 = 0ul;
        float f8 = 1e20f;
        double d9 = -0.1;
        decimal d10 = 0.1m;
        bool b11 = true;
        char c12 = '\t';
        Hue h13 = Hue.Blue;
        Access a14 = Access.Both;
        Point p15 = new Point((int)'a', 0 * Billions);
        (int Count, string Name) p16 = ((int Count, string Name))(1 * 4, "ab");
        Size s17 = new Size(2, 0.0);
        Money m18 = new Money(63);
        int? m19 = (int?)(64 / 4);
        string s20 = "-12" + "ab";
        object o21 = (object)'c';
        Item i22 = (Item)new Priced("a", 1, 2.50m);
        IShape s23 = (IShape)new Square(1);
        int i24 = 2;
        i4--;
        IShape s25 = s23.Or(((IShape)Last(p15, p15, p15)), AreEqual((p15 = new Point(2, 1L)), p15 with { Twice = i4 }));
        a14 += 3;
        try
        {
            d10 -= 2.50m;
            if (When(false, b11).GetValueOrDefault(b11 & b11) & false) return s23.Name();
        }
        catch (InvalidCastException)
        {
            Size s26 = s17;
            unchecked
            {
                int m27(ref int i28)
                {
                    float f29 = Store<long>.Current.Items[0] *= unchecked((long)(32 * Billions)) * (s25 = s23).Area;
                    return 8;
                }
                Note(m27(ref perThread));
                steps += box.Add;
            }
        }
        catch
        {
            using (new Token(-3))
            {
                unchecked
                {
                    Note(~(i4 - 64));
                    Note(4 * i4 << 64);
                    Note(63 ^ i24);
                }
                Note((Access)(object)a14 != Access.Write);
            }
        }
        char c30 = Word[i4 & 3];
        Store<long>.Current.Items[^1] = (b11 ? new Point(0, 4294967296) : p15).Y;
        #if !DEBUG
        {
            Note(c30 + c30);
            steps += n31 => Traced(n31 + i24);
        }
        #else
        {
            Note(s20);
        }
        #endif
        #line 500
        #line default
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case28()
    {
        byte b0 = unchecked((byte)(1L >> (int)Hue.Blue));
        sbyte s1 = (sbyte)-128;
        short s2 = unchecked((short)unchecked((long)9007199254740993));
        ushort u3 = unchecked((ushort)0x123456789ABCDEF);
        int i4 = 10;
        uint u5 = 65536u;
        long l6 = 0 * Billions;
        ulong u7 = 10ul;
        float f8 = 0f;
        double d9 = 0.0;
        decimal d10 = -0m;
        bool b11 = false;
        char c12 = '0';
        Hue h13 = Hue.None;
        Access a14 = Access.Read;
        Point p15 = new Point(63, 9007199254740993);
        (int Count, string Name) p16 = ((int Count, string Name))(64, "q\"");
        Size s17 = new Size(2, 0.0);
        Money m18 = new Money(Seven / -3);
        int? m19 = ((int?)null);
        string s20 = Word;
        object o21 = (object)Word;
        Item i22 = new Item("a", 1);
        IShape s23 = (IShape)new Square(0b101);
        int i24 = 8;
        unchecked
        {
            try
            {
                try
                {
                    int? m25 = m19;
                }
                catch (IndexOutOfRangeException)
                {
                    if ((object)new Cell<object>(default) is ISource<object>) return "-12";
                    s23 = p15;
                }
                catch
                {
                    using Resource n26 = new(((Func<int>)(new Point(u3, l6)).Bump)() - (b11 != false ? (ushort)u5 : b11 ? u3 : u3)), n27 = Equals((o21 ?? o21), a14) ? null : new Resource(2 ^ table[4].Bump() >> +i24);
                    return "q\"";
                }
                try
                {
                    Note(s20 ?? throw new Fault());
                    if ((b11 = true) & (i4 / i24 ^ ints.Count()) <= i4) throw new Fault();
                }
                finally
                {
                    box.Flag = o21 != null;
                    long l28 = (m19 ?? m19 ?? (long)s1) + 8 * Billions;
                    ((Store<Point?>.Current.Field ??= When(b11, p15)) ?? p15.Next()).Bump();
                }
                if (Word[+i4 & 3] is >= 'a' and <= 'z' or '0') return Outcome(() => "" + ((decimal)(d10 -= 1e3m)));
                if (o21 == null) throw new Fault();
            }
            catch (DivideByZeroException)
            {
                if ((o21 is null ? 8 < 1e-7 : default(bool?)).GetValueOrDefault()) throw;
            }
            catch (IndexOutOfRangeException)
            {
                switch ((b11 ? p16 : ((int Count, string Name))(0x1F, "a")).Item2)
                {
                    case null: case "":
                        Note(Outcome(() => "" + int.Parse(b0.ToString(""))));
                        p16.Item2 = "ab";
                        later.Add(() => i24 + ":" + (Show(ints)));
                        break;
                    case Word:
                        (l6, s20) = ((int Count, string Name))(Seven, "-12");
                        Note(s20);
                        break;
                    case "ab":
                        int? m29 = Store<int?>.Current.Items[^1];
                        break;
                }
            }
            int i30 = (int)(u5 << i24);
            Note(f8.Equals(s1));
        }
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case29()
    {
        byte b0 = unchecked((byte)(~Billions));
        sbyte s1 = unchecked((sbyte)long.MaxValue);
        short s2 = (short)-2;
        ushort u3 = unchecked((ushort)unchecked((long)9007199254740993));
        int i4 = -2147483647;
        uint u5 = uint.MaxValue;
        long l6 = -2 * Billions;
        ulong u7 = 4294967296ul;
        float f8 = 2.75f;
        double d9 = 123456.789 - 4294967296;
        decimal d10 = 100m;
        bool b11 = true;
        char c12 = '~';
        Hue h13 = Hue.Green;
        Access a14 = Access.Both;
        Point p15 = default(Point);
        (int Count, string Name) p16 = ((int Count, string Name))(31 * Seven, "q\"");
        Size s17 = new Size(0, double.NaN);
        Money m18 = new Money(1 << 33);
        int? m19 = (int?)0x1F;
        string s20 = "{0}";
        object o21 = (object)1;
        Item i22 = new Item("a", 1);
        IShape s23 = (IShape)new Square(16);
        int i24 = -3;
        if (b11 = new Money(31) != m18) return i4 + i24 >= (p15.Twice = o21 is int n25 ? n25 : 33) ? (b11 || b11 ? true : i24 switch { Seven => b11, _ => b11 }) ? $"<{h13:F}{{{Access.None:G}>" : $"<{u3:B8}}}{Hue.Blue:D}>" : s20;
        table.Remove(5);
        o21 = (object)h13;
        int f26(int i27)
        {
            switch ((l6 = ~Billions << 33) % 3)
            {
                case -1:
                    Note(65536u);
                    for (int i28 = 0; i28 < 3; i28++, --Store<short>.Current.Items[0])
                    {
                        Note(b11 ? new Point(16, 1L) : p15);
                    }
                    break;
                case 0L:
                    IEnumerable<int> i29(int i30)
                    {
                        box.Changed += new Step(Traced) + box.Add;
                        Note(c12 >> i27);
                        yield return '~';
                    }
                    Note(i29(8 / -8).Take(1).Show());
                    int i31 = 0;
                    do
                    {
                        Note($"<{o21}|{s2:D12}>");
                    }
                    while (++i31 < 3);
                    break;
                case 2: case Billions:
                    if (true)
                    {
                        var (p32, (s33, i34)) = (Replace<Point>(ref p15, p15), i22 with { Count = i4 });
                    }
                    else if (b11)
                    {
                        short s35 = b0;
                    }
                    #if DEBUG
                    {
                        if (c12 <= (c12 = c12)) return bag.IndexOf(i4 & 7) ^ ((o21 = o21) switch { Point n36 when ints.All(n37 => n37 != i4) => n36, _ => p15 }).X;
                        squares[1] = s23;
                    }
                    #elif ABSENT
                    {
                        Note(new Money(1));
                    }
                    #endif
                    break;
            }
            m18 = new Money(4);
            return i27;
        }
        Note(f26(16));
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case30()
    {
        byte b0 = unchecked((byte)(4294967296 << 0));
        sbyte s1 = unchecked((sbyte)Billions);
        short s2 = (short)0;
        ushort u3 = (ushort)40000;
        int i4 = sizeof(float);
        uint u5 = uint.MaxValue;
        long l6 = long.MinValue;
        ulong u7 = 0x8000000000000001;
        float f8 = 3F;
        double d9 = 2.5;
        decimal d10 = 1m;
        bool b11 = -1 + -3 >= 1e19;
        char c12 = (char)('a' + -3);
        Hue h13 = Hue.Green;
        Access a14 = Access.Read;
        Point p15 = default(Point);
        (int Count, string Name) p16 = ((int Count, string Name))(32, "ab");
        Size s17 = new Size(0, 0.0);
        Money m18 = new Money(32);
        int? m19 = (int?)4;
        string s20 = "";
        object o21 = (object)null;
        Item i22 = new Item("a", 2);
        IShape s23 = (IShape)new Cube(99);
        int i24 = 2;
        try
        {
            IEnumerable<int> i25(int i26)
            {
                Note(i26 ^ i4 | (m19 ??= i4));
                yield return i4;
            }
            Note(i25(c12).Take(2).Show());
            Note(Noted<Point>(new((char)('a' + Seven), l6)));
            Note(box[i24] = 5 * 2);
            if (s20 is { Length: 1 }) throw new Fault();
        }
        catch
        {
            if (new Line { From = p15, To = p15 = p15 with { X = i24 } }.Equals(new Line { From = Bumped(p15 = new Point(33, 2147483648L)), To = s23 is Point n27 && n27.Bump() > 0 ? n27 : Bumped(p15) })) return Overload(8 * Billions << 99 / 16);
            (p15.Y, s20) = p16 = ((int Count, string Name))(16, "lock");
        }
        finally
        {
            set.Remove(1);
        }
        if (((u7 * u7).CompareTo(0x8000000000000001) < 0)) return i4 switch { < 0 => s20, 0 or 1 => "", > 1 => s20 } + (s20 ?? "");
        Note(+i4);
        Note((Noted(s23), (Replace<char>(ref c12, 'b'), h13)));
        later.Add(() => i24 + ":" + (((long, object))p16));
        Note(ints.Concat(ints).Distinct().Any(n28 => n28 > i24));
        spare = box;
        try
        {
            for (int i29 = 0; i29 <= 3; i29++)
            {
                int i30 = 2;
                while (i30-- > 0)
                {
                    later.Add(() => i4 + ":" + (((b11 ? o21 : o21) as IShape ?? ((IShape)p15)).Name()));
                    (box[2 ^ Seven], i24) = (Store<int>.Current.Property, sizeof(byte));
                    string s31 = "a";
                }
            }
        }
        finally
        {
            Note((s20 ?? Word).Length);
            Note(When(b11, Origin) ?? (p15 = Bumped(p15)));
        }
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case31()
    {
        byte b0 = unchecked((byte)(Seven * Billions));
        sbyte s1 = (sbyte)-1;
        short s2 = (short)3;
        ushort u3 = (ushort)256;
        int i4 = 0b101 ^ 7 * -3;
        uint u5 = 2147483648;
        long l6 = 0x123456789ABCDEF;
        ulong u7 = 0x8000000000000001;
        float f8 = 0.1f;
        double d9 = 0.0;
        decimal d10 = 19.99M;
        bool b11 = false;
        char c12 = '0';
        Hue h13 = Hue.None;
        Access a14 = Access.Both;
        Point p15 = new Point(-3, -9 * Billions);
        (int Count, string Name) p16 = ((int Count, string Name))(10, "a");
        Size s17 = new Size(0, -0.0);
        Money m18 = new Money(-2 % -3);
        int? m19 = default(int?);
        string s20 = "{0}";
        object o21 = (object)Word;
        Item i22 = new Item("a", 2);
        IShape s23 = (IShape)new Cube(64);
        int i24 = 1;
        h13 &= h13;
        try
        {
            int m25(ref int i26)
            {
                Note(i4);
                Note(ints.FirstOrDefault(n27 => n27 < i4));
                return unchecked(sizeof(char) + 10);
            }
            Note(m25(ref new[] { When(b11, i24) == null ? default(Point) : i22.At }[0].X));
            if ((ints.All(n28 => n28 < i4) || true) == false) throw new Fault();
        }
        catch (Exception n29) when (n29 is not Worse && (i4 switch { -1 when b11 => true, _ => false }))
        {
            Note(Larger('Z', '\0'));
            box.Watched += new Step(Traced) + box.Add;
        }
        catch (DivideByZeroException)
        {
            if (BumpGeneric(ref s23) != Math.Round(Math.Round(Math.Round(d9, 1), 2, MidpointRounding.ToZero), 5)) throw;
        }
        finally
        {
            Note((spare ?? box).Text += When(b11, p15) == null ? o21 : b11 ? c12 : c12);
            s20 ??= Clip(s20);
        }
        m19 *= (int?)-50;
        Note(i24 + Hue.None);
        switch (squares[1])
        {
            default:
                lock (box)
                {
                    try
                    {
                        Replace<object>(ref o21, Word + "q\"" + "lock");
                        if ((Hue)(m19 switch { null => Billions, int n30 => n30 }) switch { Hue.None or >Hue.Green when ((+i4, (double)s1) != (long.MaxValue, i24 * i4)) => true, _ => false }) throw new Worse();
                    }
                    catch (NullReferenceException)
                    {
                        Note(new[] { 16 * i4, (steps ?? Negated)(c12) }[^1]);
                        Note(((long, object))p16 + s20);
                    }
                    finally
                    {
                        Note(ints[i24 & 3]);
                        Note(Access.None);
                        later.Add(() => i24 + ":" + (Math.Round(d10, 2, MidpointRounding.ToZero) < 0x1F * Billions));
                    }
                }
                break;
            case Square { Area: > 9 }:
                (i4, d9) = Apply(p15, n31 => Noted(n31));
                break;
            case Point:
                (s20, (i4, _)) = (Clip($"<{When(b11, 2)}}}{s20}>"), Triple(ref i24) switch { < 0 => s17, 0 or 1 => new Size(0, 0.0), > 1 => Replace<Size>(ref s17, s17) });
                if ((object)(63 / 3) is char) break;
                Exchange(ref i24, i4, out ints[0]);
                break;
        }
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case32()
    {
        byte b0 = unchecked((byte)9007199254740993);
        sbyte s1 = unchecked((sbyte)0x123456789ABCDEF);
        short s2 = (short)0;
        ushort u3 = unchecked((ushort)(6L << 31 - 64 + 32));
        int i4 = 8;
        uint u5 = 2147483648;
        long l6 = long.MinValue;
        ulong u7 = unchecked((ulong)Billions);
        float f8 = -(-0.1f / 7);
        double d9 = 1e-7;
        decimal d10 = 19.99M;
        bool b11 = true;
        char c12 = 'Z';
        Hue h13 = Hue.None | Hue.None;
        Access a14 = Access.None | Access.Write;
        Point p15 = new Point { X = 4 * 10 };
        (int Count, string Name) p16 = ((int Count, string Name))((int)Hue.Blue, "{0}");
        Size s17 = new Size(0, double.NaN);
        Money m18 = new Money(3);
        int? m19 = default(int?);
        string s20 = "q\"";
        object o21 = (object)Word;
        Item i22 = new Item(null, 2);
        IShape s23 = (IShape)new Square(8);
        int i24 = 4;
        try
        {
            #if (ABSENT||false)
            {
                Note('\u00e9');
                int f25(int i26)
                {
                    Note(d10 / Seven + (31 * 0x1F + s20));
                    return b11 ? --b0 : b0;
                }
                Note(f25(Math.Clamp(s2, (short)2, (short)100).Or(default, 0b101 < 0.0).CompareTo(0) - i4));
                int i27 = 0;
                do
                {
                    using var n28 = new Resource(new Point(u3 -= u3, ~Billions) switch { { X: > 0 and var n29 } => n29, _ => -2 % Seven });
                    set.UnionWith(new[] { i27, i27 });
                    later.Add(() => i24 + ":" + (bag.ToList().All(n30 => n30 < i24)));
                }
                while (++i27 < 3 && b11);
            }
            #else
            {
                int f31(int i32)
                {
                    Note(s20);
                    Note(new Point(Exchange(old: out count, next: (sbyte)s2, n: ref i32), Math.Clamp(i32 | c12, (int)2, (int)100)));
                    return -(u3 -= unchecked((ushort)6L));
                }
                Note(f31(($"{d10} {Replace<decimal>(ref d10, d10)}" ?? Word).Length));
                later.Add(() => i24 + ":" + (Store<Hue>.Current[0] &= i4 switch { -1 => h13, _ => h13 }));
                Note((b11, i24) switch { (true, > 0) => i4, (_, var n33) => n33 } | unchecked((int)9007199254740993));
            }
            #endif
            unchecked
            {
                unchecked
                {
                    Note(Store<Point>.Current[0]);
                    Note(i24);
                    Note(i24 * (b11 ? 63 : i4));
                }
            }
        }
        catch (Worse)
        {
            box.Watched += box.Add;
            if ((o21 ?? ((long, object))p16) is long) throw;
            Store<Money>.Current[0]++;
        }
        catch (NullReferenceException)
        {
            Note(b11 || false);
            Note(~s2);
        }
        catch(Exception)
        {
            if ((p15 = Replace<Point>(ref p15, p15)) is { X: 2 or < -5 or > 31 and not 64, Y: 0 }) return "a" + ("{0}" + "-12");
            i22 = new Item(Word, 1);
        }
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case33()
    {
        byte b0 = (byte)200;
        sbyte s1 = unchecked((sbyte)(long.MinValue >> 63));
        short s2 = unchecked((short)Billions);
        ushort u3 = unchecked((ushort)0L);
        int i4 = 64 ^ -1;
        uint u5 = unchecked((uint)6L);
        long l6 = Billions;
        ulong u7 = 0ul;
        float f8 = 2.75f;
        double d9 = 0.0;
        decimal d10 = 0m;
        bool b11 = false;
        char c12 = '~';
        Hue h13 = Hue.Blue;
        Access a14 = Access.None;
        Point p15 = default(Point);
        (int Count, string Name) p16 = ((int Count, string Name))(10 + 8, "");
        Size s17 = new Size(0, double.NaN);
        Money m18 = new Money(99 * 10);
        int? m19 = (int?)(16 / 10);
        string s20 = "ab";
        object o21 = (object)-8;
        Item i22 = (Item)new Priced(Word, 2, 2.5m);
        IShape s23 = (IShape)new Cube(-9);
        int i24 = 10;
        foreach (var i25 in new Countdown(0))
        {
            int m26(ref int i27)
            {
                switch (Store<char>.Current[^1])
                {
                    case 'a': case 'b':
                        Note(b11);
                        break;
                    default:
                        s23 = Replace<IShape>(ref s23, (o21 as IShape ?? s23));
                        Note(u7 != u7 + 1UL ? +-9 : (m19 ??= ints.Count(n28 => n28 > i24)));
                        Note(Noted<int?[]>([((int?)5), Store<(int Count, string Name)>.Current.Items[0].Item1]).Show());
                        break;
                    case '0':
                        s17 = s17;
                        Note(Noted<Money>((new Size(4, 0.5) == new Size(2, 0.0)) ? m18 : default));
                        o21 = Clip(s20);
                        break;
                }
                IEnumerable<int> i29(int i30)
                {
                    Note(o21 is IComparable ? null : u5.ToString("X8"));
                    Note((i22 with { At = new Point(7, 4294967296), Name = Clip(s20) }) switch { { Count: -1, Name: "" or "a" } when new List<bool> { true, b11 }[0] => true, _ => false });
                    yield return Apply(Total((char)('a' + 97), list[^2], Noted((byte)1).Or(((byte)0), 0xDEADBEEF != u7)), n31 => Noted(n31));
                }
                Note(i29(Last(s1, ((Store<sbyte?>.Current.Field = When(true, s1)) ?? s1), (sbyte)-1)).Take(1).Show());
                return -2147483648;
            }
            Note(m26(ref perThread));
        }
        Note($"{(double)u3:0.0%}");
        int i32 = 2;
        while (i32-- > 0)
        {
            Size s33 = s17 = new Size(0, double.NaN);
            BumpGeneric(ref p15);
            Note(s20);
        }
        foreach (var i34 in Three(i4 *= Apply(p15, n35 => n35.Bump() + n35.Bump())))
        {
            int m36(ref int i37)
            {
                if (unchecked((int)((0 - 2) * Billions)) != m18) return 8;
                return (i37 != 0.0 ? 8 : i22.Count) + (~c12 & ints.Count());
            }
            Note(m36(ref ints[^((0) + 1)]));
        }
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case34()
    {
        byte b0 = (byte)128;
        sbyte s1 = (sbyte)0;
        short s2 = unchecked((short)1L);
        ushort u3 = unchecked((ushort)(-Billions));
        int i4 = -50 + -2 - -3;
        uint u5 = 0xDEADBEEF;
        long l6 = 4294967296 >> 10;
        ulong u7 = 10ul;
        float f8 = float.MaxValue * 3;
        double d9 = 3d;
        decimal d10 = 1m / -3;
        bool b11 = true;
        char c12 = '\u00e9';
        Hue h13 = Hue.Green;
        Access a14 = Access.Write;
        Point p15 = new Point(-8, 2147483648L);
        (int Count, string Name) p16 = ((int Count, string Name))(0x1F, "a");
        Size s17 = new Size(0, 0.5);
        Money m18 = new Money(0);
        int? m19 = ((int?)null);
        string s20 = "-12";
        object o21 = (object)null;
        Item i22 = new Item(Word, 1);
        IShape s23 = (IShape)new Cube(2);
        int i24 = 1;
        for (int i25 = 0; i25 <= 3; i25++, u3 >>= count)
        {
            Note(((ISource<IShape>)new Cell<Square>(new Cube(3))).Take() is Point);
            Note((IShape)new Point { X = 5 });
        }
        Note(--count - (i4 & i4 / i24));
        Note((Store<char>.Current.Field, (new Money(-10), (d10 = ~Billions))));
        if (Equals(o21, (object)(i24 >= i4))) return $"<{(Store<Hue>.Current.Items[^1] ^= h13):F}|{Store<byte>.Current.Field:0.0E+00}>";
        Point p26 = new Point(99 << 6, 2147483648L);
        switch (((l6 >> u3) / (i24 | 1) * (+l6 + (9007199254740993 >> 0x1F))) % 3)
        {
            default:
                foreach (var i27 in ints)
                {
                    Note(s20 + unchecked((short)0L) + Noted(s23).Name());
                }
                if (Replace<bool>(ref b11, (b11 || b11) ^ b11)) return "-12";
                break;
            case 0L:
                try
                {
                    Hue h28 = Hue.Blue;
                    switch (--Store<char>.Current.Field)
                    {
                        case 'a': case 'b':
                            bool b29 = true;
                            break;
                        default:
                            box.Shade += 5;
                            Note(u3.ToString("N3"));
                            break;
                        case '0':
                            l6 = Replace<int>(ref i4, s1 - s1);
                            break;
                    }
                    Note(Outcome(() => "" + Convert.ToInt64(b0)));
                    if ((s23 = p26) is IComparable<Square>) throw new Fault();
                }
                finally
                {
                    Note(Both(second: c12, first: chars[i24 & 3] = '~'));
                    Note(s20);
                }
                if (i4 <= 5) break;
                float f30 = (long)m18 * ((o21 ?? Clip(s20)) switch { float n31 when (s1 >= s1) => n31, _ => 0f } + 0xDEADBEEF);
                break;
            case 2: case Billions:
                if (i4 switch { 0 => i24, _ => i24 } == 4294967296 || 32 < 1e-7) return Outcome(() => "" + ((uint)Replace<object>(ref o21, s2)));
                if (((Hue)c12).HasFlag(h13 | h13) || (o21 = b11) is true or null) throw new Fault();
                break;
        }
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case35()
    {
        byte b0 = (byte)1;
        sbyte s1 = unchecked((sbyte)unchecked((long)(-Billions >> 32 - 10)));
        short s2 = unchecked((short)0x123456789ABCDEF);
        ushort u3 = unchecked((ushort)(3 * Billions));
        int i4 = 99;
        uint u5 = 0xDEADBEEF;
        long l6 = -Billions;
        ulong u7 = 4294967296ul;
        float f8 = - -1e-6f;
        double d9 = - -1e10;
        decimal d10 = 19.99M;
        bool b11 = false;
        char c12 = '~';
        Hue h13 = Hue.None | (Hue.Green | Hue.Blue);
        Access a14 = Access.Write | Access.Write;
        Point p15 = new Point(64 - 33, 1L);
        (int Count, string Name) p16 = ((int Count, string Name))(0, "{0}" + Word);
        Size s17 = new Size(2, 0.0);
        Money m18 = new Money(-50);
        int? m19 = (int?)2;
        string s20 = "q\"" + "{0}";
        object o21 = (object)2L;
        Item i22 = (Item)new Priced("a", 1, 2.5m);
        IShape s23 = (IShape)new Square(4);
        int i24 = 2;
        foreach (var i25 in new Countdown(s2.Or(default, b11).CompareTo(0) & 3))
        {
            box.Changed += n26 => i24 += n26;
            (_, i4) = i22;
        }
        Note(Both(b0, b0 ^= Store<byte>.Current[0]));
        int f27(int i28)
        {
            try
            {
                Func<int, int> f29 = i30 =>
                {
                    doubles[i30 & 3] += f8;
                    Note(m19 < (int?)1);
                    return Math.Min(o21 is int n31 ? n31 : i30, i24 % 4);
                };
                Note(f29(p16.Count));
                switch ((IShape)p15)
                {
                    default:
                        Note((object)unchecked((short)4294967296) switch { Point n32 when (Total() >= -1) => n32, _ => new Point { X = 16 } });
                        break;
                    case Square { Area: > 9 }:
                        if (i24 + i28 >= ints.Count()) break;
                        Note(Noted<double>(b11 ? d9 : default));
                        break;
                    case Point:
                        break;
                        break;
                }
            }
            finally
            {
                Note(i4);
            }
            return 10 % 10;
        }
        Note(f27((perThread = s23.Bump()) >> (int)new List<Access> { a14, a14 }[0]));
        lock (box)
        {
            sbyte s33 = (Store<sbyte?>.Current.Field = When(b11, s1)) ?? (sbyte)c12;
            int m34(ref int i35)
            {
                var (i36, s37) = p16;
                char c38 = 'a';
                return 33;
            }
            Note(m34(ref p15.X));
            Note(f8);
        }
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case36()
    {
        byte b0 = unchecked((byte)(6L << 64));
        sbyte s1 = (sbyte)0;
        short s2 = (short)32767;
        ushort u3 = (ushort)0;
        int i4 = unchecked(0x1F - (-9));
        uint u5 = 65536u;
        long l6 = Billions;
        ulong u7 = 0x8000000000000001;
        float f8 = 1e20f;
        double d9 = 0.0;
        decimal d10 = 100m;
        bool b11 = false;
        char c12 = '\uffff';
        Hue h13 = Hue.Green;
        Access a14 = Access.Write | Access.None;
        Point p15 = new Point(4, 1L);
        (int Count, string Name) p16 = ((int Count, string Name))(-2 + 0x1F, "ab");
        Size s17 = new Size(2, -0.0);
        Money m18 = new Money(16);
        int? m19 = (int?)32;
        string s20 = "lock" + "-12";
        object o21 = (object)Hue.Red;
        Item i22 = new Item("a", 2);
        IShape s23 = (IShape)new Cube(63);
        int i24 = -2;
        Size s25 = new Size(2, -0.0);
        if (Show(Enumerable.Range(1, i4 & 3)) != s20) return string.Format("{1,4}/{0:N3}", i4, things[i4 & 3] = Word);
        for (int i26 = 0; i26 < 3; i26++)
        {
            Note(i4--);
            (list[^1], d9) = p15;
        }
        Note(Noted<string>(Clip(Both(d9, d9 = d9))));
        later.Add(() => i4 + ":" + (1e19));
        try
        {
            later.Add(() => i24 + ":" + (-1.0));
            switch (string.Join("/", (IEnumerable<object>)new List<Item> { ((Item)new Priced("a", 2, 2.5m)) }))
            {
                case null: case "":
                    --m19;
                    Note(m19 switch { 0 => "q\"", _ => Overload((h13 | h13), Hue.None) });
                    if (When(line.Reversed().Equals(line.Reversed()), 1UL == i4 switch { 0 => u7, _ => 10ul }) ?? -m19 switch { null when b11 => true, _ => false } || b11) break;
                    break;
                case Word:
                    if (((Store<bool>.Current[^1] ? ((int Count, string Name))(0x1F, "a") : ((int Count, string Name))(4, "{0}")) with { Count = 'Z' }) switch { (0, _) when (i22 with { Count = Replace<char>(ref c12, '~') } != new Item(Word, 2)) => true, _ => false }) break;
                    Note(s20);
                    Func<int, int> f27 = i28 =>
                    {
                        steps -= n29 => i4 += n29;
                        s20 += o21;
                        Note(p15);
                        return s2;
                    };
                    Note(f27(Larger((byte)128, unchecked((byte)(-Billions)))));
                    break;
                default:
                    int i30 = 0;
                    do
                    {
                        if (Apply(true, n31 => Noted(n31))) return Apply(s20 ?? "lock", n32 => Noted(n32)) + u7;
                        Replace<(int Count, string Name)>(ref p16, p16);
                    }
                    while (++i30 < 3);
                    Note(Math.Round(++d9, 0));
                    break;
            }
            Note((ushort)b0);
            if (65536u > l6) throw new Worse();
        }
        finally
        {
            Note(s20);
        }
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case37()
    {
        byte b0 = (byte)127;
        sbyte s1 = (sbyte)-1;
        short s2 = unchecked((short)0L);
        ushort u3 = unchecked((ushort)2147483648L);
        int i4 = (int)Hue.Blue ^ -9 + 64 * -2;
        uint u5 = unchecked((uint)0x123456789ABCDEF);
        long l6 = Billions;
        ulong u7 = 0x8000000000000001;
        float f8 = 3F;
        double d9 = 12.375;
        decimal d10 = 100m % 97;
        bool b11 = 7 + 33 >= 2.5;
        char c12 = (char)('a' + 97);
        Hue h13 = Hue.None | Hue.None;
        Access a14 = Access.Write;
        Point p15 = new Point(8 / 3, 4294967296 >> 0b101);
        (int Count, string Name) p16 = ((int Count, string Name))((int)'a', Word);
        Size s17 = new Size(0, -0.0);
        Money m18 = new Money((int)'a');
        int? m19 = ((int?)null);
        string s20 = Word;
        object o21 = (object)5;
        Item i22 = new Item(null, 2);
        IShape s23 = (IShape)new Cube(2);
        int i24 = 97;
        IEnumerable<int> i25(int i26)
        {
            using (var n27 = new Token('Z'))
            {
                string s28 = Clip(Both(second: u5, first: u5 = (byte)1));
            }
            Store<Line>.Current.Field = line;
            yield return i4 == i26 ? b11 ? u3 : u3 : (ushort)i26;
        }
        Note(i25(p15.Reset(Replace<Point>(ref line.From, p15 with { Y = i4 }))).Take(1).Show());
        int f29(int i30)
        {
            if (box.Flag) return ~Larger(int.MaxValue * -i24, 10);
            BumpReadOnly((Point?)p15 ?? new Point { X = 64 });
            return '\u00e9';
        }
        Note(f29(s2 >>= i4));
        Note((byte?)((byte)127));
        switch ((s20 ?? Word).Substring(0))
        {
            default:
                if (ints[2] + Math.Clamp(Exchange(old: out i4, next: i4, n: ref i24), (int)2, (int)100) > c12) break;
                int m31(ref int i32)
                {
                    later.Add(() => i24 + ":" + (12.375));
                    Note(i22 == i22);
                    return list[3];
                }
                Note(m31(ref perThread));
                var (i33, s34) = p16;
                break;
            case Word:
                Note((i4 >> u3) * 1_000_003);
                Note(Noted<int?>((b11 || true) ? m19 * 0x1F : default));
                try
                {
                    using (IDisposable n35 = new Token(i4 - 4))
                    {
                        Note(Noted("lock").Or((o21 ??= c12).GetType().Name, Describe(u3) is (1, _)));
                        Note($"<{(b11 ? h13 : h13):G}}}{(byte)s1:e0}>");
                    }
                }
                catch when (b11)
                {
                    Replace<bool>(ref b11, b11);
                    perThread = '\u00e9';
                }
                catch (NullReferenceException)
                {
                    Store<(Point, Point)>.Current.Field = (Store<Line>.Current.Items[0].To, p15);
                    if (m19 * 32 is int) return (o21 is int n36 ? n36 : i24) switch { < 0 => When(b11, c12).ToString(), 0 or 1 => "-12", > 1 => "a" };
                }
                catch(Exception)
                {
                    set.Remove(i4 & 7);
                    Note(Show(Enumerable.Reverse(ints).OrderBy(n37 => n37 ^ i4).ThenBy(n38 => n38 % 3)));
                    p16 = (c12, Clip(s20));
                }
                finally
                {
                    decimal d39 = long.MinValue << 2;
                }
                break;
            case "ab":
                Note((double)(box[i24] += 4 - i24));
                Note(p15);
                break;
        }
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case38()
    {
        byte b0 = unchecked((byte)(2 * Billions));
        sbyte s1 = unchecked((sbyte)long.MinValue);
        short s2 = (short)-2;
        ushort u3 = (ushort)40000;
        int i4 = 33;
        uint u5 = uint.MaxValue;
        long l6 = 0x123456789ABCDEF;
        ulong u7 = 0x8000000000000001;
        float f8 = -0f * (0 << 6);
        double d9 = 12.375;
        decimal d10 = 1e3m;
        bool b11 = 3 < -1.0;
        char c12 = '\0';
        Hue h13 = Hue.Green;
        Access a14 = Access.Read;
        Point p15 = new Point(3 - 3, 0L);
        (int Count, string Name) p16 = ((int Count, string Name))(2, "ab" + "ab");
        Size s17 = new Size(0, 0.5);
        Money m18 = new Money((int)Hue.Blue);
        int? m19 = (int?)(63 - 64);
        string s20 = "ab";
        object o21 = (object)true;
        Item i22 = new Item(Word, 1);
        IShape s23 = (IShape)new Square(16);
        int i24 = -2;
        IEnumerable<int> i25(int i26)
        {
            if (c12 >= '0') yield break;
            for (int i27 = 1; i27 <= 3; i27++)
            {
                yield return box.Raise(i24);
                d10 += l6;
            }
            Note(o21 switch { int and (1) => 0.1, _ => d9 });
            yield return s1;
        }
        Note(i25((char)('a' + 5)).Take(2).Show());
        try
        {
            if (!((s20 ?? Word).Length switch { < 0 => true, 0 or 1 => false, > 1 => b11 })) return "q\"" + "-12";
            using (Resource n28 = new(i4), n29 = b11 ? null : new Resource(i4))
            {
                if (b11) throw new Worse();
            }
            if (d9 != new List<double> { d9, (d9 = d9) }[0]) throw new Worse();
        }
        catch (Worse)
        {
            Note(BumpGeneric(ref s23) % 16);
            lock (Visit(Math.Min(i4, 64)))
            {
                foreach (var i30 in ints)
                {
                    Note(line.To);
                }
            }
            Note(b0);
        }
        Note(Replace<Point>(ref p15, new Point(s1, l6)));
        int i31 = 0;
        do
        {
            try
            {
                int i32 = 0;
                do
                {
                    (_, Store<int>.Current[0]) = new Item(Count: 64, Name: Clip(s20)) { At = p15 with { X = i31 } };
                    (list[^1], d9) = p15 = new Point(3, 9007199254740993);
                    u7 |= 0x8000000000000001;
                }
                while (++i32 < 3 && (d9 -= u5) switch { double.NaN or 0.0 => o21, _ => o21 } is object);
            }
            catch (Worse)
            {
                Note(line.From);
            }
            catch (IndexOutOfRangeException)
            {
                Note(i24 switch { 1 => s17, _ => s17 });
            }
            finally
            {
                u3 *= (ushort)256;
                IShape s33 = s23;
                ushort u34 = u3;
            }
            bag.Insert(1, '~');
        }
        while (++i31 < 3);
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case39()
    {
        byte b0 = (byte)1;
        sbyte s1 = (sbyte)1;
        short s2 = unchecked((short)0x123456789ABCDEF);
        ushort u3 = (ushort)1;
        int i4 = unchecked((7 * 5) * unchecked((int)1L));
        uint u5 = unchecked((uint)0x123456789ABCDEF);
        long l6 = 1L << 64 * 5;
        ulong u7 = 10ul;
        float f8 = 0.1f * (64 - 0);
        double d9 = -1e10;
        decimal d10 = 1e3m;
        bool b11 = true;
        char c12 = (char)('a' + Seven);
        Hue h13 = Hue.None;
        Access a14 = Access.Run;
        Point p15 = new Point(-Seven, 32 * Billions);
        (int Count, string Name) p16 = ((int Count, string Name))(-3, "{0}");
        Size s17 = new Size(2, double.NaN);
        Money m18 = new Money(31 - 32);
        int? m19 = ((int?)null);
        string s20 = "{0}";
        object o21 = (object)true;
        Item i22 = new Item(null, 1);
        IShape s23 = (IShape)new Square(63);
        int i24 = Seven;
        short s25 = b0 |= (byte)127;
        foreach (var i26 in ints.Take(3))
        {
            Size s27 = Replace<Size>(ref s17, s17);
        }
        if (o21 switch { float => p16 = ((int Count, string Name))(1, "lock"), _ => p16 } != p16.Or((((int Count, string Name))(0x1F, "ab")), true)) return "q\"";
        Note(0f);
        uint u28 = u5;
        Note(p15);
        foreach (long l29 in ints)
        {
            c12 = 'b';
            int i30 = 0;
            do
            {
                steps += box.Add;
                try
                {
                    Note(d10.ToString("C"));
                    if (Enumerable.Reverse(ints.Take(i24 & 3)).All(n31 => n31 is 2 or < -5 or > 31 and not 64)) throw new Fault();
                }
                catch (InvalidCastException)
                {
                    IShape s32 = ((ISource<IShape>)new Cell<Square>(new Cube(i4 switch { 0 => i30, _ => 32 }))).Take();
                    Note((int)((b11 ? d10 : d10) % 100));
                }
                catch (IndexOutOfRangeException)
                {
                    Note(s23 is Cube { Area: < 4 } && s20 switch { Word or "a" when b11 => true, _ => false });
                }
                finally
                {
                    Note(((int[])[c12, s25])[0]);
                }
            }
            while (++i30 < 3);
            Note(Overload(++f8));
        }
        (i4, i4) = (i4, i24);
        Note((b11 | b11 ? s25 - s1 : 3 << 1) & (byte)s2);
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case40()
    {
        byte b0 = unchecked((byte)long.MinValue);
        sbyte s1 = (sbyte)0;
        short s2 = (short)-32768;
        ushort u3 = (ushort)0;
        int i4 = int.MinValue;
        uint u5 = 1u;
        long l6 = long.MaxValue;
        ulong u7 = ulong.MaxValue;
        float f8 = 0f;
        double d9 = 1e-7;
        decimal d10 = 0.1m;
        bool b11 = false;
        char c12 = '0';
        Hue h13 = Hue.Red;
        Access a14 = Access.Write;
        Point p15 = new Point { X = 64 };
        (int Count, string Name) p16 = ((int Count, string Name))(3 - 99, "a");
        Size s17 = new Size(2, 0.5);
        Money m18 = new Money(0);
        int? m19 = (int?)2;
        string s20 = "ab";
        object o21 = (object)1;
        Item i22 = new Item("a", 1);
        IShape s23 = (IShape)new Cube(33);
        int i24 = 5;
        if (- -m18 > (m18 + new Money(0)) * Exchange(old: out i24, next: b0, n: ref i24))
        {
            lock (Visit(int.MaxValue))
            {
                a14 &= i24 switch { < 0 => a14, 0 or 1 => a14, > 1 => a14 };
                switch (o21 is int n25 ? n25 : unchecked((int)2147483648L))
                {
                    case >= 0 and <= 99 when m19 >= (int?)When((i22 switch { { Count: 0, Name: "" or "a" } when b11 => true, _ => false }), s2):
                        Note(p16.Item2);
                        int i26 = Store<char>.Current.Items[0] -= 'b';
                        later.Add(() => i24 + ":" + (s20 += o21 is double n27 ? n27 : l6 - 2147483648));
                        break;
                    default:
                        Replace<double>(ref d9, l6);
                        break;
                    case 1 or > 9:
                        if (p15 switch { { Twice: Seven } => i24 + Hue.None, _ => Hue.Red } is Hue.None or >Hue.Green) break;
                        break;
                }
                Note(f8 < f8);
            }
        }
        else
        {
            Size s28 = o21 switch { Size n29 when (u5 <= u5) => n29, _ => new Size(c12, 0.0) };
            p16 = (i24, Clip(s20));
        }
        Traced(32 ^ 5);
        if (Noted<bool>(true))
        {
            BumpReadOnly(new Point(7, 2147483648L));
            Note(p15.X);
        }
        int i30 = 2;
        while (i30-- > 0)
        {
            IEnumerable<int> i31(int i32)
            {
                yield return Triple(ref i32);
                yield return ints[Apply(p15, n33 => n33.Bump() + n33.Bump()) - 65536 & 3];
            }
            Note(i31(i30).Take(1).Show());
            lock (box)
            {
                Note(p15.Next());
                (long l34, _) = new Point(64, Billions);
            }
            later.Add(() => i30 + ":" + (Replace<Item>(ref i22, i22)));
        }
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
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
    }
}
// The enums, exceptions and classes that the cases use.
enum Hue { None, Red, Green, Blue = 4 }
[Flags] enum Access { None = 0, Read = 1, Write = 2, Both = Read | Write, Run = 8 }

class Fault : Exception { }
class Worse : Fault { }

delegate int Step(int n);

class Box
{
    public int Number = 11;
    public long Total = -5000000000;
    public double Ratio { get; set; } = 0.75;
    public bool Flag;
    public string Text;
    public Hue Shade = Hue.Green;
    public readonly Point Fixed = new(5, 6);
    int hidden = 6;

    public int Property { get => hidden++; set => hidden = value ^ 1; }
    public int this[int key] { get => hidden + key; set => hidden = value - key * 2; }

    public event Step Changed;
    public event Step Watched
    {
        add { hidden++; Changed += value; }
        remove { hidden--; Changed -= value; }
    }

    public int Add(int n) => Number += n;
    public int Raise(int n) => Changed?.Invoke(n) ?? -1;

    public override string ToString() =>
        $"{Number} {Total} {Ratio} {Flag} {Text} {Shade} {Fixed} {hidden}";
}

class Account(int balance)
{
    readonly int opening = balance;
    public required string Owner { get; init; }
    public int Limit { get; init; } = 100;

    public int Deposit(int amount)
    {
        balance += Math.Min(amount, Limit);
        Program.Note($"{Owner}:{opening}");
        return balance;
    }
}

// A field, a property, an array and an indexer of any type.
class Store<T>
{
    static Store<T> current;
    public T Field;
    public T Property { get; set; }
    public readonly T[] Items = new T[2];

    public int Count => Items.Length;
    public T this[int index] { get => Items[index]; set => Items[index] = value; }

    public static Store<T> Current
    {
        get
        {
            if (current == null) Program.Stores.Add(Drain);
            return current ??= new Store<T>();
        }
    }

    static string Drain()
    {
        string contents = $"{current.Field} {current.Property} {current.Items.Show()}";
        current = null;
        return contents;
    }
}

class Resource(int id) : IDisposable
{
    public void Dispose() => Program.Note($"~{id}");
}
// The interfaces that the cases use, and the classes that implement them.
interface ICounter
{
    int Bump();
}

interface IShape : ICounter
{
    long Area { get; }
    string Name();
}

interface ISource<out T>
{
    T Take();
}

interface ISink<in T>
{
    string Put(T value);
}

class Counter : ICounter
{
    protected int count = 40;

    public int Bump() => ++count;
}

class Square : Counter, IShape, IComparable<Square>
{
    public Square(int side) => count = side;

    public virtual long Area => (long)count * count;
    public string Name() => "square";
    public int CompareTo(Square other) => Area.CompareTo(other.Area);
    public override string ToString() => $"{Name()}{count}";
}

// It implements IShape again, so its name depends on the type through which it is asked.
class Cube(int side) : Square(side), IShape
{
    public override long Area => 6 * base.Area;
    string IShape.Name() => "cube";
}

class Cell<T>(T content) : ISource<T>, ISink<T>
{
    public T Take() => content;
    string ISink<T>.Put(T value) => $"{content}>{content = value}";
}
// The methods that the cases call.
partial class Program
{
    static int Traced(int n) => Noted(n) + 1;
    static int Negated(int n) => Noted(-n);
    static Box Visit(int n) { Note(n); return box; }
    static int Triple(ref int n) => (n *= 3) - 1;
    static int Exchange(ref int n, int next, out int old) { old = n; return n = next; }
    static (int Count, string Name) Describe(int n) => (n / 2, n % 2 == 0 ? "even" : "odd");

    static int Total(params int[] terms) => terms.Aggregate(terms.Length, (sum, n) => sum * 2 + n);
    static int Weigh(int first, int second = 20, int third = Seven) =>
        first - 2 * second + 3 * third;

    // If both parameters name one variable, the change shows through the first.
    static int ReadAround(in int seen, ref int changed) => seen + ++changed * seen;
    static int ReadAround(in Point seen, ref Point changed) => seen.X + changed.Bump() * seen.X;

    static Point Bumped(Point copy) { copy.Bump(); return copy; }
    static int BumpReadOnly(in Point point) => point.Bump() + point.Bump();

    static T Noted<T>(T value) { Note(value); return value; }
    static string Both<T>(T first, T second) => $"{first}&{second}";
    static T Replace<T>(ref T place, T next) { T old = place; place = next; return old; }
    static T Last<T>(params T[] values) => values[^1];
    static R Apply<T, R>(T value, Func<T, R> function) => function(value);
    static T? When<T>(bool present, T value) where T : struct => present ? value : null;
    static T Larger<T>(T a, T b) where T : IComparable<T> => a.CompareTo(b) >= 0 ? a : b;
    static T Create<T>() where T : new() => new T();
    static int BumpGeneric<T>(ref T counter) where T : ICounter => counter.Bump();
    static long AreaOf<T>(T shape) where T : IShape => shape.Bump() + shape.Area;
    static bool AreEqual<T>(T a, T b) => EqualityComparer<T>.Default.Equals(a, b);
    static string NameOf<T>(T value) => typeof(T).Name;
    static string Show<T>(IEnumerable<T> values) => values.Show();

    static string Overload(short value) => "short";
    static string Overload(int value) => "int";
    static string Overload(long value) => "long";
    static string Overload(ulong value) => "ulong";
    static string Overload(double value) => "double";
    static string Overload(int? value) => "int?";
    static string Overload(IShape value) => "IShape";
    [Obsolete] static string Overload(object value) => "object";
    static string Overload(params object[] values) => "params " + values.Length;

    static IEnumerable<int> Three(int first)
    {
        try
        {
            for (int i = 0; i < 3; i++) yield return Noted(first + i);
        }
        finally
        {
            Note("end");
        }
    }
}

static class Extensions
{
    public static int Plus(this int n, int more) => n + more;
    public static int LengthOrZero(this string text) => text?.Length ?? 0;
    public static T Or<T>(this T first, T second, bool takeSecond) => takeSecond ? second : first;
    public static string Show<T>(this IEnumerable<T> values) => $"[{string.Join(",", values)}]";
}
// The state that every case starts from, and the line that is printed for it.
partial class Program
{
    const int Seven = 7;
    const long Billions = 3000000000L;
    const string Word = "word";
    static readonly Point Origin = new(1, 2);
    static readonly DateTime Noon = new(2024, 2, 28, 12, 0, 0);

    static int count, hash;
    [ThreadStatic] static int perThread;
    static string notes;
    static Box box, spare;
    static Line line;
    static Step steps;
    static int[] ints;
    static long[][] grid;
    static double[] doubles;
    static char[] chars;
    static object[] things;
    static IShape[] squares;
    static List<int> list, bag; // Only the bag changes its length.
    static HashSet<int> set;
    static Queue<int> queue;
    static Stack<int> stack;
    static Dictionary<int, Point> table;
    static List<Func<string>> later;

    // The stores that the case has used. Each returns its contents, and empties itself.
    public static readonly List<Func<string>> Stores = [];

    static void Mix(string text)
    {
        foreach (char c in text + ";") hash = hash * 31 + c;
    }

    public static void Note(object value)
    {
        Mix("" + value);
        if (notes.Length < 80) notes += " " + value;
    }

    static string Clip(string text)
    {
        Mix(text);
        return text == null || text.Length <= 12 ? text : text.Substring(0, 12);
    }

    static void SetUp()
    {
        count = hash = perThread = 1;
        notes = "";
        box = new Box();
        spare = null;
        line = new Line { To = new Point(3, 4) };
        steps = Traced;
        ints = [3, -14, 159, 2653589];
        grid = [[1, -2, 3, Billions], new long[4]];
        doubles = [0.25, -1.5, 100, 1e-3];
        chars = ['a', 'Z', '0', 'b'];
        things = [4, "thing", 2.5, null];
        squares = new Square[] { new Square(2), new Cube(3) };
        list = [2, 71, -8, 28];
        bag = [5, 1, 4, 1];
        set = [3, 0, 6];
        queue = new Queue<int>(list);
        stack = new Stack<int>(bag);
        table = new() { [4] = Origin, [1] = default };
        later = [];
    }

    static void MixState()
    {
        Mix($"{count} {perThread} {box} {spare} {Monitor.IsEntered(box)} {line.From} {line.To}");
        Mix($"{steps?.Invoke(1)} {box.Raise(2)} {Origin}");
        Mix(Show(ints) + Show(grid[0]) + Show(grid[1]) + Show(doubles) + Show(chars));
        Mix(Show(things) + Show(squares) + Show(list) + Show(bag) + Show(set));
        Mix(Show(queue) + Show(stack) + Show(table));
        foreach (Func<string> drain in Stores) Mix(drain());
        Stores.Clear();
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
        SetUp();
        string result = Outcome(body);
        for (int i = 0; i < later.Count && i < 8; i++) Note(Outcome(later[i]));
        MixState();
        Console.WriteLine(Printable($"{number} {result} |{notes} | {hash:X8}"));
    }
}
// The structs and records that the cases use.
struct Point : IShape
{
    public int X;
    public long Y;

    public Point(int x, long y) => (X, Y) = (x, y);

    public int Twice { get => X * 2; set => X = value / 2; }
    public long Area => X * Y;

    public int Bump() => ++X;
    string IShape.Name() => "point";
    public void Deconstruct(out int x, out long y) => (x, y) = (X, Y);
    public override string ToString() => $"<{X},{Y}>";

    public Point Moved(int distance)
    {
        Point moved = this;
        moved.Y += distance;
        return moved;
    }

    public Point Next()
    {
        X++;
        return this;
    }

    public int Reset(Point other)
    {
        int old = X;
        this = other;
        return old;
    }
}

struct Line
{
    public Point From, To;

    public Line Reversed() => new Line { From = To, To = From };
    public override string ToString() => $"{From}-{To}";
}

readonly struct Money(long cents) : IComparable<Money>
{
    public long Cents { get; } = cents;

    static T Called<T>(string name, T result)
    {
        Program.Note(name);
        return result;
    }

    public static Money operator +(Money a, Money b) => Called("+", new Money(a.Cents + b.Cents));
    public static Money operator -(Money a, Money b) => Called("-", new Money(a.Cents - b.Cents));
    public static Money operator *(Money a, int times) => Called("*", new Money(a.Cents * times));
    public static Money operator -(Money a) => Called("neg", new Money(-a.Cents));
    public static Money operator ++(Money a) => Called("++", new Money(a.Cents + 1));
    public static bool operator ==(Money a, Money b) => Called("==", a.Cents == b.Cents);
    public static bool operator !=(Money a, Money b) => Called("!=", a.Cents != b.Cents);
    public static bool operator <(Money a, Money b) => Called("<", a.Cents < b.Cents);
    public static bool operator >(Money a, Money b) => Called(">", a.Cents > b.Cents);
    public static implicit operator Money(int whole) => Called("int", new Money(whole * 100L));
    public static explicit operator Money(double x) => Called("double", new Money((long)(x * 100)));
    public static explicit operator long(Money a) => Called("long", a.Cents);

    public int CompareTo(Money other) => Cents.CompareTo(other.Cents);
    public override bool Equals(object other) => other is Money money && money.Cents == Cents;
    public override int GetHashCode() => (int)Cents;
    public override string ToString() => $"{Cents}c";
}

struct Token(int id) : IDisposable
{
    public void Dispose() => Program.Note($"~t{id++}");
}

// It can be enumerated because it has these members, with no interface.
struct Countdown(int left)
{
    public Countdown GetEnumerator() => this;
    public bool MoveNext() => left-- > 0;
    public int Current => left;
}

record struct Size(int Width, double Height);

record Item(string Name, int Count)
{
    public Point At { get; init; }
}

record Priced(string Name, int Count, decimal Price) : Item(Name, Count);
