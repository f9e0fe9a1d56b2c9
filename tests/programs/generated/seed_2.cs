// Random cases, made by: generate 2 40
partial class Program
{
    static string Case1()
    {
        byte b0 = (byte)200;
        sbyte s1 = unchecked((sbyte)0L);
        short s2 = (short)3;
        ushort u3 = unchecked((ushort)Billions);
        int i4 = -1;
        uint u5 = unchecked((uint)1L);
        long l6 = 9007199254740993;
        ulong u7 = 4294967296ul;
        float f8 = 0.1f;
        double d9 = 1e10;
        decimal d10 = 12345.6789m;
        bool b11 = (int)Hue.Blue >= 12.375;
        char c12 = '\uffff';
        Hue h13 = Hue.None;
        Access a14 = Access.Read;
        Point p15 = default(Point);
        (int Count, string Name) p16 = ((int Count, string Name))(32, "a");
        Size s17 = new Size(2, -0.0);
        Money m18 = new Money(64);
        int? m19 = ((int?)null);
        string s20 = "{0}";
        object o21 = (object)5;
        Item i22 = new Item(Word, 2);
        IShape s23 = (IShape)new Point(8, 9007199254740993);
        int i24 = 3;
        #if DEBUG
        {
            try
            {
                switch ((Hue)s1)
                {
                    default:
                        Note(1e10);
                        break;
                    case Hue.Red: case Hue.Blue:
                        int? m25 = Replace<int?>(ref m19, (Bumped(p15) with { Twice = i24 + i4 }).X);
                        Note($"<{s20}|{When(b11, i4)}>");
                        break;
                    case (Hue)2:
                        box.Watched += Program.Traced;
                        Note(((ISource<IShape>)new Cell<Square>(new Cube(i4))).Take().Bump());
                        (Store<long>.Current.Items[^1], box.Text) = Store<(int Count, string Name)>.Current.Items[0];
                        break;
                }
                if (set.Remove(i4 & 7)) throw new Worse();
            }
            catch (Exception n26) when (n26 is not Worse && (l6 - d9 < (b11 ? d9 : d9)))
            {
                byte b27 = unchecked((byte)long.MaxValue);
                box.Watched -= new Step(Traced) + box.Add;
            }
            catch (InvalidCastException)
            {
                Note(((ISource<IShape>)new Cell<Square>(new Cube(c12))).Take() is Cube);
                Func<int, int> f28 = i29 =>
                {
                    Note(-c12 > i29 - i24);
                    Replace<object>(ref o21, (float)(i4 * f8));
                    return 1_000_003;
                };
                Note(f28(int.MinValue));
                switch ((++Store<int?>.Current.Field ?? (o21 is long n30 ? n30 : (u5 = u5))) % 3)
                {
                    case -1:
                        line = line;
                        later.Add(() => i4 + ":" + (Show((HashSet<int>)[i24, i4])));
                        break;
                    case 0L:
                        if (i24 >> i4 == i4) break;
                        if (123456.789 % (o21 is double n31 ? n31 : 0.0) == (b11 ? d9 : 3d) % Math.Truncate(d9)) break;
                        Note(Both(second: s2, first: s2 = s2));
                        break;
                    case 2: case Billions:
                        (int Count, string Name) p32 = (unchecked(3 - 0) + (i4 & 32), null);
                        break;
                }
            }
            s20 = Clip(s20 ?? s20);
            Note(Outcome(() => "" + int.Parse(b0.ToString("F0"))));
        }
        #else
        {
            using IDisposable n33 = new Token(s1);
            Money m34 = m18;
        }
        #endif
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case2()
    {
        byte b0 = unchecked((byte)(long.MaxValue << 63));
        sbyte s1 = unchecked((sbyte)1L);
        short s2 = (short)-32768;
        ushort u3 = unchecked((ushort)unchecked((long)long.MinValue));
        int i4 = sizeof(long);
        uint u5 = 2147483648;
        long l6 = long.MinValue;
        ulong u7 = 0ul;
        float f8 = -3F;
        double d9 = 3 * 16 % -3d;
        decimal d10 = 0.1m;
        bool b11 = true;
        char c12 = '\u00e9';
        Hue h13 = Hue.Blue;
        Access a14 = Access.Run;
        Point p15 = new Point(~5, 1L);
        (int Count, string Name) p16 = ((int Count, string Name))(0x1F, "a");
        Size s17 = new Size(0, 0.0);
        Money m18 = new Money(-1 * (16 - Seven));
        int? m19 = (int?)+5;
        string s20 = "{0}";
        object o21 = (object)5;
        Item i22 = new Item("a", 2);
        IShape s23 = (IShape)new Square(-3);
        int i24 = -8;
        using (var n25 = new Resource(unchecked(0x7FFFFFF0 * (+33))))
        {
            Note(b11);
        }
        Store<(Point, Point)>.Current.Field = (o21 switch { Point n26 when b11 => n26, _ => p15 }, p15.Moved(5));
        switch ((Store<long>.Current[^1]) % 3)
        {
            case -1:
                int m27(ref int i28)
                {
                    Note(c12);
                    int i29 = 2;
                    while (i29-- > 0)
                    {
                        Note(When((b11 && b11) || true, c12 > '~').Value);
                        sbyte s30 = Math.Min(i29 switch { < 0 => s1, 0 or 1 => (sbyte)127, > 1 => (sbyte)-1 }, (sbyte)s2);
                    }
                    Note(p15);
                    return When((set.Remove(i4 & 7) || p15.Equals(new Point(0b101, 9007199254740993))), table[1].Bump()).GetValueOrDefault();
                }
                Note(m27(ref count));
                box.Changed += Negated;
                Note(Total((short)s2, 1_000_003, (byte)u7));
                break;
            case 0L:
                Func<int, int> f31 = i32 =>
                {
                    using (Resource n33 = new((int)u3), n34 = (i32 is Seven) ? null : new Resource(s20.LengthOrZero()))
                    {
                        Note(AreEqual(Noted<Size>(s17), s17));
                    }
                    #if DEBUG&&!ABSENT
                    {
                        Access a35 = (Access)(+u3 * (double)u5);
                        if (AreEqual(new Item(Clip(b0.ToString("X8")), ((int[])[c12, 8])[^1]), i22 = new Item(Clip(s20), i32 - i24))) return b0;
                    }
                    #elif ABSENT
                    {
                        Note(h13);
                    }
                    #endif
                    #line 500
                    #line default
                    steps -= Program.Traced;
                    return Total(2 >> 33, Math.Clamp(i24, (int)2, (int)100), c12.Or('\0', b11));
                };
                Note(f31(c12));
                break;
            case 2: case Billions:
                l6 <<= Seven;
                (i24, i24) = (Seven, i4);
                Note(Show(ints.Select(n36 => n36 & 2).Distinct().ToDictionary(n37 => n37, n38 => n38 * 0.5)));
                break;
        }
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case3()
    {
        byte b0 = (byte)127;
        sbyte s1 = unchecked((sbyte)long.MinValue);
        short s2 = unchecked((short)2147483648L);
        ushort u3 = (ushort)0;
        int i4 = 65536;
        uint u5 = 0u;
        long l6 = -Billions;
        ulong u7 = 4294967296ul;
        float f8 = 1e-6f;
        double d9 = 1e-7;
        decimal d10 = 100m;
        bool b11 = false;
        char c12 = '\0';
        Hue h13 = Hue.Green | Hue.Blue;
        Access a14 = Access.Read;
        Point p15 = new Point(~(64 * 2), 6L << Seven);
        (int Count, string Name) p16 = ((int Count, string Name))(-1, "lock");
        Size s17 = new Size(0, 0.0);
        Money m18 = new Money(3 * 2);
        int? m19 = ((int?)null);
        string s20 = "lock";
        object o21 = (object)0.5;
        Item i22 = (Item)new Priced(Word, 1, 2.5m);
        IShape s23 = (IShape)new Cube(2);
        int i24 = -2;
        int i25 = 2;
        while (i25-- > 0 && c12 > Last(((char)('a' + 3)), ((char)('a' + -8)), When((33 < 1.0) || false, '~').Value))
        {
            using var n26 = new Resource(0x1F);
            Note(p16 switch { (Seven, "" or "a") => new Point(3, 1L), _ => p15 });
        }
        Note(Outcome(() => "" + ((decimal)d10)));
        unchecked
        {
            l6 += chars[i24 & 3];
            c12 ^= c12;
            int i27 = 0;
            do
            {
                Note(When(b11, false).ToString());
                int i28 = 3;
                while (i28-- > 0)
                {
                    Note(s20);
                    Access a29 = Access.Read;
                }
            }
            while (++i27 < 3);
        }
        (long l30, _) = p15;
        if ((double)u5-- >= Math.Round(d9 switch { not 0 when b11 => true, _ => false } ? Math.Abs(d9) : 1e10, 0, MidpointRounding.AwayFromZero)) return "ab" + "a" + Word;
        string s31 = Clip((string)(object)(string)(object)s20);
        ReadAround(in line.From, ref line.From);
        #if (ABSENT||false)
        {
            Note(Outcome(() => "" + Convert.ToUInt32(s1)));
            using (Resource n32 = new(i24 >> i24), n33 = (u5 > u5) ? null : new Resource(u3 - u3))
            {
                short s34 = unchecked((short)0x123456789ABCDEF);
                Note(Outcome(() => "" + ((float)d10)));
                Item i35 = i22;
            }
        }
        #else
        {
            Note(0m);
            line = line.Reversed();
            Note(Overload(Seven + 63));
        }
        #endif
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case4()
    {
        byte b0 = (byte)0;
        sbyte s1 = (sbyte)-1;
        short s2 = (short)300;
        ushort u3 = (ushort)65535;
        int i4 = 0b101 - 0x1F + 2;
        uint u5 = 0u;
        long l6 = -Billions;
        ulong u7 = 4294967296ul;
        float f8 = 3F;
        double d9 = 123456.789;
        decimal d10 = 100m;
        bool b11 = false;
        char c12 = 'a';
        Hue h13 = Hue.None;
        Access a14 = Access.Run;
        Point p15 = new Point(0, 10 * Billions);
        (int Count, string Name) p16 = ((int Count, string Name))(0 * 97, "-12");
        Size s17 = new Size(2, -0.0);
        Money m18 = new Money(63);
        int? m19 = ((int?)null);
        string s20 = "{0}";
        object o21 = (object)'c';
        Item i22 = (Item)new Priced(Word, 2, 2.5m);
        IShape s23 = (IShape)new Cube(-3);
        int i24 = 5;
        int i25 = 2;
        while (i25-- > 0)
        {
            using (IDisposable n26 = new Token(i4))
            {
                int m27(ref int i28)
                {
                    Note(s20 is not null);
                    squares[0] = (IShape)new Cube(0x1F);
                    if (Store<bool>.Current[0]) return (int)f8 >> Noted(s2);
                    return i25;
                }
                Note(m27(ref i24));
                i24 = i4;
                unchecked
                {
                    if ((b11 = b11) || 32 < 2.5) continue;
                }
            }
        }
        Note(string.Format("{1,4}/{0:X}", l6, b0));
        Note(s20);
        Note(p15 with { Twice = i4 });
        unchecked
        {
            if (stack.ToList().Any(n29 => n29 is -1) ? ints.Select(n30 => n30 * -2).SequenceEqual(ints.GroupBy(n31 => n31 * 2).Select(n32 => n32.Key + n32.Count())) : true)
            {
                Size s33 = s17;
            }
            else
            {
                int i34 = 0;
                do
                {
                    steps -= box.Add;
                    Note(b11 || false);
                }
                while (++i34 < 3);
                box.Changed += n35 => i4 += n35;
            }
        }
        Store<int?>.Current.Items[0] *= (int?)(o21 as float?);
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case5()
    {
        byte b0 = unchecked((byte)9007199254740993);
        sbyte s1 = unchecked((sbyte)unchecked((long)0L));
        short s2 = unchecked((short)6L);
        ushort u3 = (ushort)256;
        int i4 = -3;
        uint u5 = 0u;
        long l6 = unchecked((long)0x123456789ABCDEF);
        ulong u7 = 4294967296ul;
        float f8 = 16777217f;
        double d9 = 3d + long.MaxValue;
        decimal d10 = 100m % 5;
        bool b11 = true;
        char c12 = 'Z';
        Hue h13 = Hue.Red;
        Access a14 = Access.Both;
        Point p15 = new Point(0, Billions);
        (int Count, string Name) p16 = ((int Count, string Name))((int)Hue.Blue, "a");
        Size s17 = new Size(0, 0.0);
        Money m18 = new Money((int)Hue.Blue);
        int? m19 = (int?)(2 + (-1 << 33));
        string s20 = "a";
        object o21 = (object)null;
        Item i22 = (Item)new Priced(Word, 2, 2.50m);
        IShape s23 = (IShape)new Cube(-1);
        int i24 = 16;
        int m25(ref int i26)
        {
            Replace<short>(ref s2, unchecked((short)2147483648L));
            return i26.Or(i26, true) * 8;
        }
        Note(m25(ref i24));
        switch (h13 + 10 & Noted(i24 switch { < 0 => Hue.None, 0 or 1 => h13, > 1 => h13 }) & h13)
        {
            default:
                unchecked
                {
                    if ((object)1L switch { int and (< 3) when (o21 is IEnumerable<char> & ReferenceEquals(i22, i22)) => true, _ => false }) break;
                    if (unchecked((long)(Seven * Billions)) <= (Noted<Hue>(h13) is Hue.Red or Hue.Blue ? o21 is long n27 ? n27 : i4 + l6 : (i24 + l6) / (i24 | 1))) break;
                }
                break;
            case Hue.Red: case Hue.Blue:
                if (i24-- > 1_000_003)
                {
                    foreach (var p28 in Store<Point>.Current.Items)
                    {
                        Note(b11);
                        (l6, s20) = ((int Count, string Name))(16, "a");
                    }
                    Note(p16.Item2);
                }
                if ((uint)(i4 switch { < 0 => (byte)7, 0 or 1 => b0, > 1 => b0 }) >= When(b11, u5).GetValueOrDefault(u5) - Replace<uint>(ref u5, (ushort)1)) break;
                (Store<int>.Current.Items[^1], list[^1]) = (i4, When(b11, b0).GetValueOrDefault(b0));
                break;
            case (Hue)2:
                o21 = i4 switch { < 0 => u3, 0 or 1 => u3, > 1 => u3 };
                IEnumerable<int> i29(int i30)
                {
                    foreach (double d31 in doubles)
                    {
                        Note(line.From = Noted(p15));
                        o21 = (Item)new Priced(Word, 2, 2.50m);
                        yield return 2 - 99;
                    }
                    int m32(ref int i33)
                    {
                        later.Add(() => i4 + ":" + (Hue.None | Hue.Blue));
                        if (((ISource<IShape>)new Cell<Square>(new Cube(Seven))).Take() is Square) return ~(-2 + 1);
                        if (b11) return ++i4 - c12;
                        return o21 switch { uint => s1 /= 3, _ => s1 = (sbyte)-128 } - s2;
                    }
                    Note(m32(ref i24));
                    yield return -9 >> 1;
                }
                Note(i29(s2 >>= (steps ?? Negated)(b0 + u3) - ~Replace<int>(ref i4, s2)).Take(2).Show());
                Store<long>.Current.Items[^1] = 2147483648L;
                break;
        }
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case6()
    {
        byte b0 = (byte)1;
        sbyte s1 = (sbyte)0;
        short s2 = unchecked((short)1L);
        ushort u3 = unchecked((ushort)((2 >> 3) * Billions));
        int i4 = -2147483648;
        uint u5 = 0u;
        long l6 = 9007199254740993;
        ulong u7 = ulong.MaxValue;
        float f8 = 1e-6f;
        double d9 = 1.0;
        decimal d10 = 19.99M;
        bool b11 = false;
        char c12 = '0';
        Hue h13 = Hue.Red;
        Access a14 = Access.None;
        Point p15 = default(Point);
        (int Count, string Name) p16 = ((int Count, string Name))((int)Hue.Blue, "ab");
        Size s17 = new Size(2, -0.0);
        Money m18 = new Money(-9);
        int? m19 = (int?)~(32 + Seven);
        string s20 = "q\"";
        object o21 = (object)1;
        Item i22 = new Item(null, 2);
        IShape s23 = (IShape)new Point(5 << 1, 4294967296);
        int i24 = 1;
        switch (m19 = null)
        {
            case null:
                unchecked
                {
                    using (Resource n25 = new((i24 >> i24) + (int)u7), n26 = set.Add(i4 & 7) ? null : new Resource(p15.Bump()))
                    {
                        if (AreEqual(Store<ulong>.Current.Items[0], unchecked((ulong)1L))) break;
                        Note(p15);
                        Note(f8);
                    }
                }
                foreach (int i27 in bag)
                {
                    try
                    {
                        if (uint.TryParse(((double)~i24).ToString("E3"), out u5)) continue;
                        Note(Both(second: s23, first: s23 = s23));
                        if (i22 == Replace<Item>(ref i22, (Item)new Priced("a", 1, 2.5m))) throw new Fault();
                    }
                    catch (NullReferenceException)
                    {
                        later.Add(() => i4 + ":" + (Math.Max(d10, d10).ToString("N3")));
                        Store<Money>.Current.Items[^1]++;
                    }
                    catch(Exception)
                    {
                        Note(Hue.None | Hue.Blue);
                    }
                    finally
                    {
                        Note($"<{'\0'}}}{s20,6}>");
                        Note(i22 != i22);
                    }
                }
                Note(d9.ToString("F1"));
                break;
            case int n28 when n28 > i4:
                c12--;
                Note(Noted<object[]>([((double)m18), 1e-7]).Show());
                switch ((steps?.Invoke((i22 with { At = p15, Name = Clip(s20) }).Count)))
                {
                    case null:
                        if (set.Remove(1)) break;
                        Money m29 = h13 switch { Hue.None or >Hue.Green => m18 * i4 + new Money(33), _ => (Money)When(b11, u3).GetValueOrDefault(u3) };
                        break;
                    default:
                        Apply((i24 switch { -1 => i22, _ => new Item("a", 1) }).At, n30 => n30.Bump() + n30.Bump());
                        break;
                    case < 5:
                        ((ISource<IShape>)new Cell<Square>(new Cube(Math.Clamp(i4, (int)2, (int)100)))).Take().Bump();
                        break;
                }
                break;
            default:
                if (Replace<bool>(ref b11, Equals((o21 = Clip(s20)), false))) return s2 * l6 + f8.ToString("G3");
                break;
        }
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case7()
    {
        byte b0 = unchecked((byte)long.MaxValue);
        sbyte s1 = (sbyte)1;
        short s2 = (short)300;
        ushort u3 = unchecked((ushort)(-Billions));
        int i4 = 31;
        uint u5 = 2147483648;
        long l6 = 2147483648L;
        ulong u7 = unchecked((ulong)9007199254740993);
        float f8 = 2.75f;
        double d9 = 123456.789;
        decimal d10 = - - -(0m % Seven);
        bool b11 = false;
        char c12 = 'b';
        Hue h13 = Hue.None;
        Access a14 = Access.Run;
        Point p15 = new Point(10 >> 3, long.MinValue);
        (int Count, string Name) p16 = ((int Count, string Name))((1 << 1) * 99, "lock");
        Size s17 = new Size(2, -0.0);
        Money m18 = new Money(0x1F);
        int? m19 = (int?)-1;
        string s20 = "q\"";
        object o21 = (object)'c';
        Item i22 = (Item)new Priced("a", 1, 2.5m);
        IShape s23 = (IShape)new Point(5 - 63 + 3 % 8, 2147483648L);
        int i24 = Seven;
        Func<int, int> f25 = i26 =>
        {
            if (false)
            {
                #if DEBUG&&!ABSENT
                {
                    Note(Math.Min(i24, 0));
                }
                #elif DEBUG
                {
                    Note($"{l6} {(l6 = 0L)}" ?? string.Format("{1,4}/{0:N3}", b11 ? l6 : Billions, ((long, object))p16));
                }
                #endif
                BumpReadOnly(new Point(i4, l6));
            }
            else
            {
                Note(line.To = new Point(0, 0L));
                int i27 = 3;
                while (i27-- > 0)
                {
                    if ((u5 ^= u5) < (Math.Max(l6, l6) ^ i4 * 4) ? b11 ? o21 != null : (int)Hue.Blue >= 2.5 : set.Contains(i26 & 7)) continue;
                }
                foreach (var i28 in Enumerable.Repeat(32 - 0x1F, i26 & 3))
                {
                    IShape s29 = new Point(0x1F - 64, long.MaxValue);
                    p15 = (b11 ? new Point(32, 1L) : default(Point?)) ?? p15;
                    b11 &= b11;
                }
            }
            return b0;
        };
        Note(f25(Weigh(third: -3, first: b11 ? i4 : i4)));
        Note(NameOf(b0));
        foreach (char c30 in chars)
        {
            int f31(int i32)
            {
                Note((i4 = i32 + i4) & +(1 - i32));
                try
                {
                    Store<uint>.Current.Items[^1] = unchecked((ushort)(-Billions));
                    Note(s20 + When(b11, '~'));
                    Note(Math.Min(d9, d9));
                }
                catch when (b11)
                {
                    if (Replace<object>(ref o21, Math.Clamp(i32 switch { 0 => d10, _ => d10 }, (decimal)2, (decimal)100)) is string) throw;
                }
                catch (DivideByZeroException)
                {
                    Note(new Line { From = p15, To = p15 }.To);
                    Note(Origin);
                }
                catch
                {
                    Note((((short)m18).CompareTo(s2) < 0));
                }
                finally
                {
                    box.Changed += delegate { return ++count; };
                }
                return i24;
            }
            Note(f31(table[4].Bump()));
            Note(Noted<double>((steps != new Step(Traced)) ? 0.0 : default));
        }
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case8()
    {
        byte b0 = unchecked((byte)(0L >> 2 - 3));
        sbyte s1 = (sbyte)1;
        short s2 = (short)0;
        ushort u3 = unchecked((ushort)unchecked((long)long.MinValue));
        int i4 = 1;
        uint u5 = unchecked((uint)1L);
        long l6 = long.MinValue;
        ulong u7 = 10ul;
        float f8 = 16777217f;
        double d9 = 1e10;
        decimal d10 = 1m;
        bool b11 = 1 + 33 >= 1.0;
        char c12 = '0';
        Hue h13 = Hue.Blue;
        Access a14 = Access.None;
        Point p15 = new Point(33, 0L);
        (int Count, string Name) p16 = ((int Count, string Name))(16, "{0}");
        Size s17 = new Size(0, double.NaN);
        Money m18 = new Money(10);
        int? m19 = (int?)10;
        string s20 = Word;
        object o21 = (object)'c';
        Item i22 = new Item("a", 1);
        IShape s23 = (IShape)new Cube(0x1F);
        int i24 = 2;
        try
        {
            unchecked
            {
                Note((int)(b11 ? o21 : o21));
                try
                {
                    later.Add(() => i24 + ":" + (o21 is double n25 ? n25 : (33 << 6) * Billions));
                    later.Add(() => i4 + ":" + (2.50m));
                    i24++;
                    if (i4 != d9 ? c12 >= c12 : true) throw new Fault();
                }
                catch (Worse)
                {
                    Replace<long>(ref l6, 8 * Billions);
                    u5 = Math.Clamp(u3, (ushort)2, (ushort)100);
                    var (i26, s27) = p16;
                }
                catch
                {
                    if (b11 &= true) throw;
                }
            }
            later.Add(() => i24 + ":" + ((int?)63));
            if (b11) throw new Worse();
        }
        finally
        {
            using (new Resource((int)12L))
            {
                try
                {
                    if ((ints.SequenceEqual(bag.ToList()) ? o21 : 0.1) != null) throw new Fault();
                    if (d9 <= l6 && d9 <= d9) throw new Worse();
                    Note((int)(double)m18);
                }
                catch when (Exchange(ref perThread, 4 << 6, out perThread) == m18)
                {
                    Note(Show(ints.OrderBy(n28 => n28 % -2).ThenBy(n29 => n29 * 3)));
                }
                finally
                {
                    later.Add(() => i4 + ":" + (s20));
                    Note(Math.Truncate(d9 - 0.0));
                }
                if (table.TryAdd(1, new Point(99, ~Billions))) throw new Worse();
            }
            Note(i4 + s1);
            Note(Overload(d9));
        }
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case9()
    {
        byte b0 = (byte)128;
        sbyte s1 = unchecked((sbyte)(0L >> -99));
        short s2 = (short)0;
        ushort u3 = (ushort)40000;
        int i4 = 32 / Seven;
        uint u5 = unchecked((uint)unchecked((long)Billions));
        long l6 = long.MaxValue;
        ulong u7 = 4294967296ul;
        float f8 = 2.75f;
        double d9 = -0.5;
        decimal d10 = - - -1e3m;
        bool b11 = 33 < 1.0;
        char c12 = '\uffff';
        Hue h13 = Hue.None;
        Access a14 = Access.Run | Access.Read | Access.None | (Access.Both | Access.Read);
        Point p15 = default(Point);
        (int Count, string Name) p16 = ((int Count, string Name))(7 * -8, "a");
        Size s17 = new Size(2, double.NaN);
        Money m18 = new Money((8 >> 3) * -9);
        int? m19 = (int?)(16 + 64);
        string s20 = "q\"";
        object o21 = (object)-8;
        Item i22 = (Item)new Priced(Word, 2, 2.5m);
        IShape s23 = (IShape)new Square(-50);
        int i24 = 97;
        box.Changed += n25 => Traced(n25 + i4);
        int i26 = 3;
        while (i26-- > 0)
        {
            switch (h13 | (Noted<Hue>(h13) | When(false, Hue.Green).GetValueOrDefault()))
            {
                default:
                    if (i22 is { Count: > 0, Name: { Length: 4 } })
                    {
                        using var n27 = new Resource(unchecked((int)long.MinValue));
                        if (p16 switch { (-1, _) => b11 && i26 == d9, _ => true }) break;
                        continue;
                    }
                    else
                    {
                        Note((p16.Item2 = Clip(s20)).Substring(0));
                        Note(new Point(i26, 0L));
                        stack.Push('b');
                    }
                    break;
                case Hue.Red: case Hue.Blue:
                    IEnumerable<int> i28(int i29)
                    {
                        yield return bag.IndexOf(1);
                        yield return u3;
                    }
                    Note(i28(p16.Item1).Take(1).Show());
                    IEnumerable<int> i30(int i31)
                    {
                        a14 |= a14;
                        Note(i4 % 3);
                        yield return 10 << 1;
                    }
                    Note(i30(ints.All(n32 => n32 > i26) ? b0 : ints.Count()).Take(9).Show());
                    Note(Noted<Point>(new(Math.Min(s2, (short)0), (int)s2)));
                    break;
                case (Hue)2:
                    switch (h13)
                    {
                        default:
                            Note((i24 << i4) + unchecked(0 - 4));
                            if (m18 == m18 * s2) throw new Fault();
                            later.Add(() => i24 + ":" + (s20));
                            break;
                        case Hue.Red: case Hue.Blue:
                            u3 -= d9 <= d9 ? When(false || true, (ushort)9).Value : unchecked((ushort)0L);
                            return $"{o21}";
                            Note(s20);
                            break;
                        case (Hue)2:
                            Note(i26);
                            Note(i4 < '\'' && (s20 ?? Word).Contains(Word));
                            set.IntersectWith(ints);
                            break;
                    }
                    Note(Show(ints) + (object)2.5);
                    break;
            }
            u7 |= ulong.MaxValue;
            Triple(ref i4);
        }
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case10()
    {
        byte b0 = (byte)127;
        sbyte s1 = unchecked((sbyte)((int)2.75 * Billions));
        short s2 = (short)300;
        ushort u3 = unchecked((ushort)unchecked((long)Billions));
        int i4 = (64 << 1) + (32 >> 3);
        uint u5 = 0u;
        long l6 = unchecked((long)long.MaxValue);
        ulong u7 = ulong.MaxValue;
        float f8 = 0.1f;
        double d9 = -3d;
        decimal d10 = 100m % 2;
        bool b11 = false;
        char c12 = '~';
        Hue h13 = Hue.None | Hue.None;
        Access a14 = Access.None;
        Point p15 = new Point { X = 0b101 };
        (int Count, string Name) p16 = ((int Count, string Name))(0b101 * 0b101, Word);
        Size s17 = new Size(2, double.NaN);
        Money m18 = new Money(0b101);
        int? m19 = (int?)+(1 >> 1);
        string s20 = "{0}";
        object o21 = (object)5;
        Item i22 = (Item)new Priced("a", 2, 2.5m);
        IShape s23 = (IShape)new Point { X = 0 };
        int i24 = 16;
        Note((double)(object)d9 < (m19 switch { null => 9007199254740993, int n25 => n25 } ^ 0b101 * Billions));
        unchecked
        {
            int i26 = 3;
            while (i26-- > 0 && (0b101 ^ i24) > +7)
            {
                Triple(ref ints[i26 & 3]);
                int i27 = 0;
                do
                {
                    Replace<(int Count, string Name)>(ref p16, (i24, "a"));
                    Note((b11 ? new Point(2, 6L) : p15).Moved(i4 ^ i24).Moved(c12 - c12 & +c12));
                }
                while (++i27 < 3 && c12 - 'b' > (b11, i4) switch { (true, > 0) => i24, (_, var n28) => n28 });
                Note(Access.Both);
            }
            try
            {
                switch ((l6 + (l6 + 0xDEADBEEF)) % 3)
                {
                    case -1:
                        string s29 = "";
                        break;
                    case 0L:
                        Note(s20 + s20);
                        m18++;
                        i24 &= i4;
                        break;
                    default:
                        Note(p15.Equals(Last(new Line { From = p15, To = new Point(0, 2147483648L) }.From, When(true || b11, p15).Value, i22.At)));
                        Note(Outcome(() => "" + ushort.Parse(b0.ToString("F0"))) is Word or "a");
                        if (Store<Point?>.Current.Field.HasValue) throw new Fault();
                        break;
                }
                if (table.TryGetValue(Exchange(ref i4, 1, out i4) & 7, out Store<Point>.Current.Items[^1])) throw new Worse();
            }
            catch when (i22.Equals(b11 & b11))
            {
                sbyte s30 = Store<sbyte>.Current.Items[^1];
                long l31 = (long)Store<float>.Current[0];
                lock (box)
                {
                    Note(((int Count, string Name)?)(((int Count, string Name))(33, "-12")));
                    set.Remove(i24 & 7);
                }
            }
            catch (Worse)
            {
                Note(s20 + d9);
            }
            catch (NullReferenceException)
            {
                Note(d10);
                Note(!b11);
                Note(b11 ? p15 : default(Point?));
            }
            catch
            {
                ++d9;
            }
        }
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case11()
    {
        byte b0 = unchecked((byte)((5 << 3) * Billions));
        sbyte s1 = (sbyte)127;
        short s2 = (short)-32768;
        ushort u3 = unchecked((ushort)(32 * 0b101 * Billions));
        int i4 = unchecked(int.MaxValue - 4);
        uint u5 = 2147483648;
        long l6 = 0L;
        ulong u7 = 4294967296ul;
        float f8 = 2.75f;
        double d9 = 0.0;
        decimal d10 = 0.1m;
        bool b11 = false;
        char c12 = '\t';
        Hue h13 = Hue.Green;
        Access a14 = Access.Write | Access.Both;
        Point p15 = new Point { X = 3 };
        (int Count, string Name) p16 = ((int Count, string Name))(-3, "a");
        Size s17 = new Size(0, double.NaN);
        Money m18 = new Money(63);
        int? m19 = (int?)(16 * 33);
        string s20 = "ab";
        object o21 = (object)null;
        Item i22 = new Item(Word, 1);
        IShape s23 = (IShape)new Point(3, 9007199254740993);
        int i24 = 1;
        if (set.Remove(-i24 & 7))
        {
            Note(Replace<Point>(ref p15, new Point { X = 64 }));
            char c25 = (char)Apply((int)12L, n26 => Noted(n26));
        }
        unchecked
        {
            bag.Insert(1, i24);
            Note(s20);
            lock (box)
            {
                Note(s2 <= s2);
                int f27(int i28)
                {
                    Note((Count: Math.Clamp(i24, (int)2, (int)100), Name: Clip(s20)).Or((((int Count, string Name))(-5, "{0}")), true));
                    if (i24 / d9 <= ints.Average()) return o21 switch { int n29 when (o21 is long) => n29, _ => i24 * i28 } | u3;
                    Store<uint>.Current.Items[^1] &= When(b11, u5).GetValueOrDefault(u3) ^ u5 / (u5 | 1);
                    return int.MinValue;
                }
                Note(f27(c12));
            }
        }
        Note(u5 < 99 ? i4 : -3);
        for (int i30 = 1; i30 <= 3; i30++)
        {
            using Resource n31 = new(-1), n32 = b11 ? null : new Resource(ints.FirstOrDefault(n33 => n33 is -1));
            if (33 < 1e-7)
            {
                lock (Visit(99 * 5))
                {
                    char c34 = Word[list[i30 & 3] & 3];
                }
                Note(box.Text);
                if (Replace<object>(ref o21, h13) switch { int and (1) when b11 => true, _ => false }) continue;
            }
            else if (m19 switch { 2 or < -5 or > 31 and not 64 when ((o21 = (IShape)p15) == null) => true, _ => false })
            {
                Note(Both(second: d10, first: d10 -= d10));
            }
            else
            {
                Note(u7);
            }
            Note('\t');
        }
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case12()
    {
        byte b0 = (byte)0;
        sbyte s1 = unchecked((sbyte)Billions);
        short s2 = (short)3;
        ushort u3 = (ushort)256;
        int i4 = (int)12L ^ 31;
        uint u5 = unchecked((uint)unchecked((long)(1L >> Seven)));
        long l6 = 4294967296;
        ulong u7 = 0x8000000000000001;
        float f8 = 0.5f;
        double d9 = 123456.789 + (2147483648L << 33);
        decimal d10 = 1e3m;
        bool b11 = 0b101 < 2.5;
        char c12 = 'b';
        Hue h13 = Hue.None;
        Access a14 = Access.None;
        Point p15 = new Point(63 / 2, 4294967296);
        (int Count, string Name) p16 = ((int Count, string Name))(99, "a");
        Size s17 = new Size(0, 0.0);
        Money m18 = new Money(-4);
        int? m19 = ((int?)null);
        string s20 = "";
        object o21 = (object)Hue.Red;
        Item i22 = new Item(null, 1);
        IShape s23 = (IShape)new Point(Seven - 10, 0x123456789ABCDEF);
        int i24 = 5;
        if (!b11 && When(b11 || false, b11).Value)
        {
            Note(ReadAround(in Store<(Point, Point)>.Current.Field.Item1, ref Store<Point>.Current.Field).Plus(i24));
        }
        else
        {
            int i25 = 3;
            while (i25-- > 0)
            {
                Note(a14 & a14);
                #if (ABSENT||false)
                {
                    if ((IShape)(s23 switch { Point { Area: > 4 } => p15, _ => p15.Moved(u3) }) is Point) continue;
                    Size s26 = s17 with { Height = Store<Point>.Current.Field.X-- };
                }
                #else
                {
                    if (63 >= 1e-7 && !b11) continue;
                }
                #endif
            }
        }
        switch (c12)
        {
            case 'a': case 'b':
                switch (box.Shade)
                {
                    case 0:
                        long l27 = u5 >>= i24 * i24;
                        byte b28 = (byte)200;
                        break;
                    case Hue.Red: case Hue.Blue:
                        foreach (int i29 in set)
                        {
                            if ((o21 is double n30 ? n30 : 0x1F % 1e10) switch { double.NaN or 1 => ints.Min() <= (p15.Equals(new Point(33, 9007199254740993)) ? (ushort)l6 : +i24), _ => false }) continue;
                        }
                        break;
                    case (Hue)2:
                        Note(Noted<int?>((Outcome(() => "" + Convert.ToDecimal(b0)) is not null) ? Replace<int>(ref i24, i4) % 3 : null));
                        Replace<char>(ref chars[i4 & 3], (char)+s2);
                        int f31(int i32)
                        {
                            Note(((o21 = i4) as byte?));
                            return unchecked((31 - -50) - (5 >> 32 << 16 * 97 >> 64));
                        }
                        Note(f31(Noted(queue.Count + (99 << i24))));
                        break;
                }
                int m33(ref int i34)
                {
                    unchecked
                    {
                        queue.Enqueue(Replace<IShape>(ref s23, p15).Bump());
                    }
                    return -2147483648;
                }
                Note(m33(ref ints[Apply(new Point { X = 63 }, n35 => n35.Bump() + n35.Bump()) & 3]));
                uint u36 = b0;
                break;
            default:
                b11 = b11;
                if (Store<ushort>.Current.Property++ != (When(b11, u3) ?? u3)) break;
                d9++;
                break;
            case '0':
                Triple(ref i4);
                Store<(Point, Point)>.Current.Field = (new Point(5, 0L), p15);
                if (b11 |= i24 switch { 0 => b11, _ => false }) return "lock";
                break;
        }
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case13()
    {
        byte b0 = (byte)7;
        sbyte s1 = (sbyte)-128;
        short s2 = (short)300;
        ushort u3 = unchecked((ushort)long.MinValue);
        int i4 = 1_000_003;
        uint u5 = 0u;
        long l6 = 9007199254740993;
        ulong u7 = 0x8000000000000001;
        float f8 = -(1e-6f * 7 * (0b101 - 7) * 10);
        double d9 = - -12.375 - unchecked((long)0x123456789ABCDEF);
        decimal d10 = 0.005m;
        bool b11 = true;
        char c12 = 'b';
        Hue h13 = Hue.Blue;
        Access a14 = Access.Read | Access.None;
        Point p15 = new Point(31 + 10, 6L);
        (int Count, string Name) p16 = ((int Count, string Name))(10 * 8, "");
        Size s17 = new Size(0, 0.5);
        Money m18 = new Money(1 << 3);
        int? m19 = (int?)0;
        string s20 = "lock";
        object o21 = (object)Word;
        Item i22 = new Item(Word, 2);
        IShape s23 = (IShape)new Cube(-1);
        int i24 = -2;
        for (int i25 = 0; i25 < 3; i25++)
        {
            Size s26 = Store<Size>.Current[^1];
            IEnumerable<int> i27(int i28)
            {
                yield return s20 switch { null or "a" => --c12, _ => (char)('a' + 4) };
                int f29(int i30)
                {
                    Replace<bool>(ref b11, true);
                    ushort u31 = (ushort)(sbyte)((i28 + i30) * Math.Min(d9, 3d));
                    return (int)a14;
                }
                Note(f29(i24 & s2 & i4));
                Func<int, int> f32 = i33 =>
                {
                    c12 -= b11 ? 'Z' : '\u00e9';
                    if ((short)u7 >= (s2 |= Noted((short)-32768))) return '\'';
                    Note(s23.Bump());
                    return Math.Min(b0, b0 -= unchecked((byte)unchecked((long)1L)));
                };
                Note(f32(1_000_003));
                yield return c12 > (c12 = c12) ? ~0 ^ i28 << '~' : -3;
            }
            Note(i27(stack.Pop()).Take(1).Show());
        }
        IEnumerable<int> i34(int i35)
        {
            try
            {
                if (Both(second: d9, first: d9 = 16777217f) + ((long, object))p16 is not null)
                {
                    yield return 0b101;
                    Note(Apply(o21 = 4294967296, n36 => Noted(n36)) is double);
                    int i37 = i4 / 5 * Math.Max(i4, 63);
                }
                else
                {
                    yield return 8 - 0;
                    yield return Apply(new Point(0, 9007199254740993), n38 => Noted(n38)).Twice;
                }
                o21 = (object)i4;
                yield return Replace<Point>(ref line.From, p15) switch { { X: not (0 or > 50) } => u3, _ => Math.Clamp((ushort)Apply(b0, n39 => Noted(n39)), (ushort)2, (ushort)100) };
                if (ints[^1] < c12) throw new Worse();
            }
            finally
            {
                using Resource n40 = new(i24), n41 = b11 ? null : new Resource(i24 switch { -1 => b0, _ => (byte)200 });
                if (When(((b11 ? 2.5 : d9) != (b11 ? d9 : d9)), !(p16 != p16)) == true) throw new InvalidOperationException();
                Note(When(true, i4).HasValue);
            }
            yield return c12 - c12 - (int)(object)i4;
            yield return Total(o21 switch { ushort n42 when (b11 = b11) => n42, _ => u3 |= (ushort)256 }, unchecked(2 + (10 << 6)), (int)(d10 % 100) & (i4 = c12)) >> ReadAround(i35 / Seven & 31 * 5, ref perThread);
        }
        Note(i34(box.Shade - h13).Take(1).Show());
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case14()
    {
        byte b0 = (byte)128;
        sbyte s1 = unchecked((sbyte)6L);
        short s2 = (short)300;
        ushort u3 = unchecked((ushort)(33 * 4 * Billions));
        int i4 = unchecked((int)1L);
        uint u5 = 2147483648;
        long l6 = 6L;
        ulong u7 = 1UL;
        float f8 = 0f;
        double d9 = 12.375;
        decimal d10 = 12345.6789m;
        bool b11 = false;
        char c12 = (char)('a' + 3);
        Hue h13 = Hue.Blue;
        Access a14 = Access.Both | Access.Read;
        Point p15 = default(Point);
        (int Count, string Name) p16 = ((int Count, string Name))(99 + 2, "a");
        Size s17 = new Size(2, 0.5);
        Money m18 = new Money(0b101);
        int? m19 = default(int?);
        string s20 = "" + "";
        object o21 = (object)true;
        Item i22 = new Item(null, 1);
        IShape s23 = (IShape)new Point(63, 4294967296);
        int i24 = 10;
        foreach (int i25 in queue)
        {
            Note(i25);
            foreach (var i26 in ints.SelectMany(n27 => new[] { n27, i4 }).OrderBy(n28 => n28 * 2).ThenBy(n29 => n29 ^ i4))
            {
                Note($"<{s20}{{{s20}>");
            }
        }
        box.Changed += Traced;
        Note(Noted<Item[]>([i22, i22]).Show());
        later.Add(() => i24 + ":" + (i4 * 1e19));
        float f30 = 0x123456789ABCDEF & (b11 != b11 ? u5 - i24 : (int)u7);
        bool b31 = (s1 *= s1) <= i24 switch { < 0 => s1, 0 or 1 => s1, > 1 => s1 };
        c12 -= c12;
        int m32(ref int i33)
        {
            switch (s23)
            {
                case Cube:
                    switch (p16.Item1)
                    {
                        case not (0 or > 5) when table.TryGetValue(0, out Store<Point>.Current.Field) || (Hue?)Hue.Blue >= ~(h13 & Hue.Green):
                            Replace<float>(ref f8, 16777217f);
                            Note(p15 = p15);
                            byte b34 = (byte)200;
                            break;
                        case < 0:
                            Note((i24 switch { -1 => c12, _ => c12 }) switch { >= 'a' and <= 'z' or 'Z' when !b31 => true, _ => false });
                            Note(queue.TryDequeue(out i24));
                            break;
                        default:
                            int i35 = (ulong)(short)c12 == d10 ? Math.Clamp(s2, (short)2, (short)100) : -2147483647;
                            break;
                    }
                    var (i36, s37) = p16;
                    Note(Overload(d10));
                    break;
                case Square { Area: > 9 }:
                    Note(Show(Three(i24).Zip(ints.Concat(ints), (left, right) => left - right).Distinct().ToDictionary(n38 => n38, n39 => n39 * 0.5)));
                    grid[0][i33 & 3] -= u5 & l6;
                    if (!(b31 = true && b11)) return '\t';
                    break;
                default:
                    Note(c12 is >= 'a' and <= 'z' or '0' ? null : "q\"");
                    if (b31) break;
                    if ($"{i4} {(i33 = i33)}" == d9 + s20) break;
                    break;
            }
            Note(i4 - i4);
            return Math.Min(table[4].Bump(), i4);
        }
        Note(m32(ref count));
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case15()
    {
        byte b0 = (byte)0;
        sbyte s1 = unchecked((sbyte)(+99 * Billions));
        short s2 = (short)-2;
        ushort u3 = unchecked((ushort)1L);
        int i4 = 0x7FFFFFF0 << 63;
        uint u5 = 1u;
        long l6 = 1L;
        ulong u7 = 1UL;
        float f8 = 0f;
        double d9 = 123456.789;
        decimal d10 = 0m;
        bool b11 = true;
        char c12 = 'b';
        Hue h13 = Hue.Green;
        Access a14 = Access.Both;
        Point p15 = new Point(-1 + 0b101, 1L);
        (int Count, string Name) p16 = ((int Count, string Name))(63, "q\"" + "ab");
        Size s17 = new Size(0, -0.0);
        Money m18 = new Money(0x1F);
        int? m19 = ((int?)null);
        string s20 = "a" + "q\"" + ("a" + "ab");
        object o21 = (object)Word;
        Item i22 = (Item)new Priced("a", 2, 2.5m);
        IShape s23 = (IShape)new Point(7, 4294967296);
        int i24 = -8;
        if (new Line { From = new Point(0b101, 4294967296), To = new Point(Seven, 9007199254740993) }.Equals(new Line { From = new Point(31, 7), To = new Point { X = 1 } })) return (((i4 & s1) + (b11 ? i4 : i24)) switch { < 0 => f8 + f8 + (float)u7, 0 or 1 => MathF.Sqrt(f8 + 6L), > 1 => Noted(Apply(f8, n25 => Noted(n25))) }).ToString("0.0%");
        Store<Line>.Current.Items[0] = new Line { From = p15.Moved(c12), To = When(b11, p15) ?? p15 };
        box.Changed -= Traced;
        if (ReferenceEquals(Noted(i22), i22))
        {
            object o26 = (Store<short?>.Current.Field ??= (short?)(spare?.Text?.Length));
        }
        if (b11 || -2 >= 0.1) return spare?.Text;
        Note(b11 ? i4 : i4);
        later.Add(() => i24 + ":" + (o21 is long n27 ? n27 : unchecked((int)6L)));
        IEnumerable<int> i28(int i29)
        {
            later.Add(() => i24 + ":" + ((Money)u3));
            int m30(ref int i31)
            {
                if ((Traced(-2147483647 ^ i4 * i31), Noted(12.375) - (d9 - d9 + (l6 & l6))) != (o21 is long n32 ? n32 : 'b', 65536)) return (char)new[] { 0x1F / 4, i22.Count }[^2];
                int i33 = 3;
                while (i33-- > 0)
                {
                    p15.Bump();
                }
                Note(s20);
                return (char)('a' + 10);
            }
            Note(m30(ref box.Number));
            foreach (var i34 in ints)
            {
                later.Add(() => i4 + ":" + (Hue.Red + Outcome(() => "" + ((float)o21))));
                int f35(int i36)
                {
                    long l37 = i24 ^ i24 | i36 << i34;
                    return sizeof(float);
                }
                Note(f35(o21 switch { int n38 when a14.HasFlag(a14) => n38, _ => i24 ^ i4 }));
            }
            yield return (ushort)(u5 % (u5 | 1));
        }
        Note(i28('\t').Take(2).Show());
        if (When(false, u3 /= 1) != null) throw new Fault();
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case16()
    {
        byte b0 = unchecked((byte)4294967296);
        sbyte s1 = unchecked((sbyte)1L);
        short s2 = unchecked((short)(-Billions));
        ushort u3 = unchecked((ushort)6L);
        int i4 = 5 % 5;
        uint u5 = 1u;
        long l6 = long.MinValue;
        ulong u7 = 0ul;
        float f8 = 2.75f;
        double d9 = 123456.789;
        decimal d10 = 1m * 4;
        bool b11 = true;
        char c12 = 'a';
        Hue h13 = Hue.None;
        Access a14 = Access.Read;
        Point p15 = new Point(-3, long.MaxValue);
        (int Count, string Name) p16 = ((int Count, string Name))(Seven / -2, Word);
        Size s17 = new Size(0, 0.0);
        Money m18 = new Money(-50);
        int? m19 = default(int?);
        string s20 = "{0}";
        object o21 = (object)Word;
        Item i22 = (Item)new Priced("a", 2, 2.50m);
        IShape s23 = (IShape)new Square(5);
        int i24 = 1;
        int f25(int i26)
        {
            Hue h27 = Store<Hue>.Current.Items[0] = Hue.None;
            h27 += Seven;
            Note(Total('a', 31 << i24, Total(ints)));
            return c12;
        }
        Note(f25((s2 - s2) % 3 >> +(When(true, s2) ?? s2)));
        foreach (long l28 in ints)
        {
            using IDisposable n29 = new Token(s2 -= (short)-32768);
            later.Add(() => i4 + ":" + (new Size(2, double.NaN)));
        }
        spare = null;
        switch (i4)
        {
            case 0 when (o21 = Clip(s20)) is int:
                Note(((long, object))p16);
                break;
            default:
                u7 = (ushort)b0;
                later.Add(() => i24 + ":" + (Show(ints.Distinct().ToDictionary(n30 => n30, n31 => n31 * 0.5)) + i24 switch { 1 => o21, _ => (object)2L }));
                break;
            case 1 or > 9:
                lock (box)
                {
                    lock (box)
                    {
                        Note(1e3m);
                    }
                    later.Add(() => i24 + ":" + (i4));
                    switch ($"<{TimeSpan.FromTicks(-2 * Billions):ssfff}|{l6.Or(l6, d9 > l6):B}>")
                    {
                        case null: case "":
                            (Store<Point>.Current[^1], p15) = (box.Fixed.Next(), h13 switch { Hue.None or Hue.Blue => Bumped(p15), _ => box.Fixed });
                            break;
                        case Word:
                            ushort u32 = Replace<byte>(ref b0, b0);
                            break;
                        default:
                            Note(Noted<object>(i4 switch { > 0 => new List<object> { o21, o21 }[^1], _ => default }));
                            ++i24;
                            break;
                    }
                }
                break;
        }
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case17()
    {
        byte b0 = unchecked((byte)unchecked((long)(-Billions)));
        sbyte s1 = (sbyte)127;
        short s2 = unchecked((short)0L);
        ushort u3 = (ushort)40000;
        int i4 = sizeof(byte);
        uint u5 = uint.MaxValue;
        long l6 = 0L << 4 >> 1 % Seven;
        ulong u7 = 10ul;
        float f8 = 0.5f;
        double d9 = 4 * 12.375;
        decimal d10 = 0.1m;
        bool b11 = -3 + -50 >= 3d;
        char c12 = '\u00e9';
        Hue h13 = Hue.Red;
        Access a14 = Access.Run;
        Point p15 = new Point(32 * Seven, 1L);
        (int Count, string Name) p16 = ((int Count, string Name))(0x1F - -3, "lock");
        Size s17 = new Size(0, 0.5);
        Money m18 = new Money(8 - 1);
        int? m19 = (int?)1;
        string s20 = "lock" + "lock" + "{0}";
        object o21 = (object)1;
        Item i22 = new Item(null, 2);
        IShape s23 = (IShape)new Point(4, 0L);
        int i24 = 16;
        later.Add(() => i24 + ":" + ((Hue)u3));
        Note(s17);
        int i25 = 2;
        while (i25-- > 0 && ((long)u3).Or(((long)(object)l6), true) < Apply(0xDEADBEEF, n26 => Noted(n26)) - queue.Peek())
        {
            p15.Reset(new Point(2, 2147483648L));
            try
            {
                Note(Hue.Blue | Hue.Blue);
                IEnumerable<int> i27(int i28)
                {
                    yield return (int)2.75;
                    yield return c12;
                }
                Note(i27('a').Take(9).Show());
                Note(a14.ToString());
                if ((long?)When(b11, m18) < 0L) throw new Fault();
            }
            finally
            {
                Note(((int)(d10 % 100) - Exchange(old: out i24, next: 2, n: ref i4), (b11 ? i24 : i25) * Math.Abs(d9)) == (4294967296, i24 * i24 * (i24 = i24)));
                unchecked
                {
                    Note(p15 = new Point(3, 4294967296));
                    if (Store<Point>.Current[0].Equals(new Point { X = 0x1F })) throw new Fault();
                }
            }
        }
        uint u29 = u3;
        var (i30, s31) = p16;
        lock (box)
        {
            Func<int, int> f32 = i33 =>
            {
                if (Equals(Replace<object>(ref o21, Clip(s31)), Clip(s20)))
                {
                    Note(Noted<IShape>(b11 ? p15 : new Cube(i24)));
                    if (b11) throw new InvalidOperationException();
                }
                char c34 = c12;
                return 10;
            };
            Note(f32((byte)f8 * i24 switch { 0 => 1, _ => i4 }));
            Item i35 = i22;
        }
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case18()
    {
        byte b0 = unchecked((byte)(~Billions));
        sbyte s1 = (sbyte)127;
        short s2 = (short)-32768;
        ushort u3 = (ushort)256;
        int i4 = -(16 / 4);
        uint u5 = 65536u;
        long l6 = 1L;
        ulong u7 = ulong.MaxValue;
        float f8 = 2.75f * (2 >> 1);
        double d9 = 0.1;
        decimal d10 = -1m;
        bool b11 = true;
        char c12 = '\t';
        Hue h13 = Hue.None;
        Access a14 = Access.Both;
        Point p15 = new Point(4 - 1, 6L >> 0x1F);
        (int Count, string Name) p16 = ((int Count, string Name))(0 % 97, "-12");
        Size s17 = new Size(2, 0.0);
        Money m18 = new Money(-50);
        int? m19 = (int?)-3;
        string s20 = "lock" + ("q\"" + "lock");
        object o21 = (object)Hue.Red;
        Item i22 = new Item(Word, 2);
        IShape s23 = (IShape)new Point((int)Hue.Blue, ~Billions);
        int i24 = -8;
        foreach (byte b25 in doubles)
        {
            int i26 = 0;
            do
            {
                int f27(int i28)
                {
                    Note(Both(o21, o21 = s1));
                    return ++c12;
                }
                Note(f27((char)ints.Count(n29 => n29 is -1)));
            }
            while (++i26 < 3);
            try
            {
                Note($"<{TimeSpan.FromTicks(b11 ? l6 : l6):hh\\:mm\\:ss}{{{Noon.AddMilliseconds(i24):yyyy-MM-dd}>");
                Func<int, int> f30 = i31 =>
                {
                    Note(Show(ints.Where(n32 => n32 > i24).Select(n33 => (n33, p15))) + Replace<int>(ref perThread, Math.Max(b0, b25)));
                    if ((Store<bool?>.Current.Field | When(b11, false)) != (When(false, b11).GetValueOrDefault() && b11) ? (s1.CompareTo((sbyte)Noted(c12)) < 0) : -50 >= -0.1) return (i4 &= i31) % Exchange(old: out i24, next: i31, n: ref i31);
                    sbyte s34 = s1;
                    return 0 + 1;
                };
                Note(f30(i4));
                int i35 = 3;
                while (i35-- > 0 && $"{d9}" is { Length: 0 })
                {
                    Note(+d10 - Math.Round(d10, 2) < Store<decimal>.Current[0]);
                }
            }
            catch when (c12 > '0' & (u7.Equals(Clip(s20)) & s17.Equals(o21)))
            {
                Func<int, int> f36 = i37 =>
                {
                    if (o21 == null) return (char)(b11 ? l6 : l6);
                    queue.Enqueue(sizeof(bool));
                    return ~(int)o21;
                };
                Note(f36(Math.Clamp(s1, (sbyte)2, (sbyte)100) - Store<short>.Current[0]));
                line = line.Reversed();
                Note(Show(ints));
            }
            catch(Exception)
            {
                Note((new Line { From = p15, To = p15 } with { To = p15 }).Equals(line.Reversed()));
                int i38 = 0;
                do
                {
                    using var n39 = new Resource(ints.Where(n40 => n40 > i4).ElementAtOrDefault(0));
                    Note(s20 is not null);
                    Store<(Point, Point)>.Current.Field = (p15, d9 switch { >= 0.5 => p15 with { Twice = u3 }, _ => When(true, p15).GetValueOrDefault() });
                    Note(When(b11, p15));
                }
                while (++i38 < 3);
                o21 = Clip(Show(ints));
            }
            finally
            {
                if (Store<Line>.Current.Field.Equals(line)) throw new Fault();
            }
            ushort u41 = Replace<ushort>(ref u3, unchecked((ushort)4294967296));
        }
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case19()
    {
        byte b0 = (byte)7;
        sbyte s1 = (sbyte)127;
        short s2 = unchecked((short)unchecked((long)unchecked((long)6L)));
        ushort u3 = (ushort)256;
        int i4 = 63;
        uint u5 = uint.MaxValue;
        long l6 = long.MinValue;
        ulong u7 = 0ul;
        float f8 = float.MaxValue;
        double d9 = 0.5 - long.MaxValue;
        decimal d10 = 0.1m;
        bool b11 = false;
        char c12 = '0';
        Hue h13 = Hue.None;
        Access a14 = Access.Write;
        Point p15 = default(Point);
        (int Count, string Name) p16 = ((int Count, string Name))(3 + 64, "ab");
        Size s17 = new Size(2, -0.0);
        Money m18 = new Money(-3);
        int? m19 = (int?)4;
        string s20 = "-12";
        object o21 = (object)2L;
        Item i22 = (Item)new Priced(Word, 2, 2.50m);
        IShape s23 = (IShape)new Point(0x1F, 1L);
        int i24 = 1;
        int i25 = 2;
        while (i25-- > 0 && (i22 with { }).At switch { { Twice: > 2 and < 10 } => true, _ => true })
        {
            switch (Outcome(() => "" + uint.Parse(i25.ToString("N1"))))
            {
                default:
                    if (false)
                    {
                        if (Weigh(When(b11, i25) ?? 63) > (a14 -= Seven) - Access.Read || c12 < c12) break;
                        float f26 = s23.Area;
                        (_, list[^1]) = new Item("a", 1);
                    }
                    else if ((i4 * i25 + (c12 = c12)) * (b11 ? s23 : s23).Area >= p15.Y / (b11 ? l6 : l6) >> (i25 >> i25 | table[4].Bump()))
                    {
                        if (Equals(o21, o21 is double n27 ? n27 : 2147483648)) continue;
                        Note(When(b11, (short)-32768).GetValueOrDefault());
                    }
                    else
                    {
                        Note(Outcome(() => "" + Enum.Parse<Access>((~a14).ToString())));
                    }
                    sbyte s28 = (sbyte)0;
                    break;
                case Word:
                    Note(i25 switch { < 0 => new Point(33, 1L), 0 or 1 => p15, > 1 => p15 });
                    if (Apply(Hue.Green, n29 => Noted(n29)) == Hue.Red & b11)
                    {
                        Note(i4 << (~7 ^ 0b101 >> 3));
                        steps -= Negated;
                    }
                    break;
                case "ab":
                    later.Add(() => i25 + ":" + (s20));
                    break;
            }
            later.Add(() => i25 + ":" + (s1));
            c12++;
        }
        Note((u3, u3 &= u3, u3).ToString());
        foreach (double d30 in doubles)
        {
            Note(s20);
            if (p16 != (i4, Clip(s20))) break;
        }
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case20()
    {
        byte b0 = unchecked((byte)0L);
        sbyte s1 = unchecked((sbyte)6L);
        short s2 = unchecked((short)6L);
        ushort u3 = unchecked((ushort)(4294967296 >> 33));
        int i4 = 16 - 33;
        uint u5 = 65536u;
        long l6 = 9007199254740993;
        ulong u7 = unchecked((ulong)(0L >> -9));
        float f8 = 0.1f;
        double d9 = 1e-7;
        decimal d10 = 0m;
        bool b11 = false;
        char c12 = '\0';
        Hue h13 = Hue.Green;
        Access a14 = Access.Both;
        Point p15 = new Point { X = 63 / 1 };
        (int Count, string Name) p16 = ((int Count, string Name))(4, "lock");
        Size s17 = new Size(0, -0.0);
        Money m18 = new Money((int)Hue.Blue);
        int? m19 = (int?)(32 * Seven);
        string s20 = "{0}";
        object o21 = (object)5;
        Item i22 = new Item(null, 2);
        IShape s23 = (IShape)new Square(4);
        int i24 = 5;
        try
        {
            IEnumerable<int> i25(int i26)
            {
                int i27 = 2;
                while (i27-- > 0)
                {
                    o21 = null;
                }
                for (int i28 = 0; i28 <= 3; i28++, s23 = (IShape)new Cube(1))
                {
                    if ((object)m18 is double) break;
                }
                yield return i4;
            }
            Note(i25(Replace<sbyte>(ref s1, Noted<sbyte>((sbyte)127))).Take(2).Show());
            if (+(l6 + 0.5) >= i24 / (i4 / d9)) throw new Fault();
        }
        catch (Exception n29) when (n29 is not Worse && (l6 + 0L < (long)f8 || 8 < 31 / 1e-7))
        {
            steps = Program.Traced;
            foreach (long l30 in ints)
            {
                later.Add(() => i24 + ":" + (NameOf(u5) + o21 + ((object)1e19).GetType().Name));
                d10 -= d10;
                try
                {
                    (perThread, box[0x1F]) = (-2147483647, i4.Plus(i24));
                    steps += n31 => Traced(n31 + i4);
                    if (b11) throw new Fault();
                }
                catch (Worse)
                {
                    int? m32 = (int?)(-1 / -3);
                    --l6;
                }
                catch(Exception)
                {
                    box.Changed += box.Add;
                    l6 *= Exchange(ref i24, s1, out i24);
                    long l33 = ints.OrderBy(n34 => n34 * 2).LastOrDefault(n35 => n35 is 1);
                }
            }
        }
        Note(Both(second: i22, first: i22 = new Item("a", 2)));
        Access a36 = Access.None | Access.Both;
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case21()
    {
        byte b0 = (byte)200;
        sbyte s1 = unchecked((sbyte)Billions);
        short s2 = unchecked((short)((4 + 0b101) * Billions));
        ushort u3 = (ushort)0;
        int i4 = (99 - 4) * (0x1F << 1);
        uint u5 = 65536u;
        long l6 = 2147483648L;
        ulong u7 = 0x8000000000000001;
        float f8 = 1e-6f;
        double d9 = -3d;
        decimal d10 = 0m;
        bool b11 = -50 >= 1e19;
        char c12 = (char)('a' + Seven);
        Hue h13 = Hue.Green;
        Access a14 = Access.Both;
        Point p15 = new Point(0b101 + 3, long.MaxValue);
        (int Count, string Name) p16 = ((int Count, string Name))(5 * 0x1F, Word);
        Size s17 = new Size(2, 0.5);
        Money m18 = new Money(1);
        int? m19 = ((int?)null);
        string s20 = Word;
        object o21 = (object)Word;
        Item i22 = (Item)new Priced("a", 1, 2.50m);
        IShape s23 = (IShape)new Cube(Seven);
        int i24 = Seven;
        bool b25 = true;
        #if ABSENT
        {
            foreach (char c26 in "ab")
            {
                int i27 = 0;
                do
                {
                    (p15 = p15 with { Y = '~' }).Bump();
                }
                while (++i27 < 3 && i4 * (1e10 + 4294967296) <= (s17 = s17).Height);
                lock (box)
                {
                    Note(p16.Item2);
                }
            }
            for (int i28 = 1; i28 != 3; i28++)
            {
                int f29(int i30)
                {
                    p16 = p16;
                    Note((double)(((b25 ? 12345.6789m : 1m) + 1e3m) % 100));
                    return table[4].Bump();
                }
                Note(f29(+s2));
                for (int i31 = 0; i31 < 3; i31++)
                {
                    Note(Math.Clamp(MathF.Floor(f8 % 97), (float)2, (float)100));
                    Note(((float)u3 + -16777217f).ToString("0"));
                }
                int m32(ref int i33)
                {
                    Note(When(((h13 | h13) switch { Hue.Red or >Hue.Green when ((byte)255 == b0) => true, _ => false }), unchecked((ushort)0x123456789ABCDEF)));
                    Note(u5 < i33 ? 0.1f : default(float?));
                    return (int)'a' ^ Seven * 2 + i4;
                }
                Note(m32(ref count));
            }
        }
        #else
        {
            int i34 = 0;
            do
            {
                foreach (byte b35 in doubles)
                {
                    if (true && !(33 > l6)) continue;
                }
                s2 -= unchecked((short)4294967296);
            }
            while (++i34 < 3);
            Note(Both(second: f8, first: f8 = f8) + o21);
        }
        #endif
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case22()
    {
        byte b0 = (byte)7;
        sbyte s1 = (sbyte)0;
        short s2 = (short)3;
        ushort u3 = unchecked((ushort)9007199254740993);
        int i4 = sizeof(short);
        uint u5 = 2147483648;
        long l6 = (10 + 5) * Billions;
        ulong u7 = unchecked((ulong)0x123456789ABCDEF);
        float f8 = -2.75f / 16;
        double d9 = 1e19;
        decimal d10 = 0.005m;
        bool b11 = true;
        char c12 = '\t';
        Hue h13 = Hue.Blue;
        Access a14 = Access.Both;
        Point p15 = new Point(-50 + 2, 0x123456789ABCDEF);
        (int Count, string Name) p16 = ((int Count, string Name))(5, "-12");
        Size s17 = new Size(2, -0.0);
        Money m18 = new Money(4);
        int? m19 = default(int?);
        string s20 = "a";
        object o21 = (object)null;
        Item i22 = new Item(null, 1);
        IShape s23 = (IShape)new Square(10);
        int i24 = Seven;
        Note(i24);
        (long l25, _) = new Point(-9, unchecked((long)6L));
        int f26(int i27)
        {
            Note(Noted<Money>(((i27 switch { < 0 => u3, 0 or 1 => (ushort)1, > 1 => (ushort)9 }).CompareTo(b11 ? (ushort)1 : u3) < 0) ? new Money(7 >> 6) : default));
            return c12;
        }
        Note(f26(65536));
        Note($"<{default(int?),-22:X}{{{"" + o21}>");
        Note((~Store<sbyte>.Current.Items[^1], 1e10) != (s23.Area, 1_000_003));
        Note(h13 switch { < Hue.Blue => "lock", Hue.Blue => Word });
        Note(line.To.X);
        try
        {
            int m28(ref int i29)
            {
                ulong u30 = u5;
                return b0;
            }
            Note(m28(ref i4));
            if ((4 + 7 - i24).Plus((int)(i24 switch { 1 => (object)5, _ => (object)Word })) > (i22 with { Count = i4 }).Count + ints.Aggregate(0x1F, (sum, next) => sum * 3 + next))
            {
                (Store<long>.Current[0], s20) = p16;
                unchecked
                {
                    using var n31 = new Resource(ints.FirstOrDefault());
                    Note(3d + Outcome(() => "" + byte.Parse(b0.ToString("N1"))));
                    Note(p15.X != (double)s1);
                    char c32 = '0';
                }
            }
            else if (When(true, d10) - When(b11, d10) != When(b11, d10) + When(false, 19.99M))
            {
                for (int i33 = 1; i33 < 3; i33++)
                {
                    Note(o21 as string);
                }
                IEnumerable<int> i34(int i35)
                {
                    yield return -3 * -2 + 8;
                    Note(i4 >> (char)m28(ref i4));
                    Hue h36 = h13;
                    yield return i35 >> (When(b11, d10).HasValue ? Weigh(third: i4, first: 7) : i4);
                }
                Note(i34(c12 - Store<char>.Current[0]).Take(1).Show());
            }
        }
        catch (Exception n37) when (n37 is not Worse && (c12 >= 'a'))
        {
            (long l38, _) = new Point(0, 1L);
            Note(1e-7);
            BumpReadOnly(p15 with { Y = i24 });
        }
        catch (Fault)
        {
            Note($"{d9} {(d9 += f8)}");
        }
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case23()
    {
        byte b0 = unchecked((byte)6L);
        sbyte s1 = (sbyte)0;
        short s2 = unchecked((short)1L);
        ushort u3 = (ushort)0;
        int i4 = 2 * 2 ^ 3;
        uint u5 = 0u;
        long l6 = 4294967296;
        ulong u7 = ulong.MaxValue;
        float f8 = 1e-6f;
        double d9 = 0.1;
        decimal d10 = 0.005m;
        bool b11 = false;
        char c12 = '0';
        Hue h13 = Hue.Red;
        Access a14 = Access.Both;
        Point p15 = new Point(4, 0L);
        (int Count, string Name) p16 = ((int Count, string Name))(-(10 + 7), "");
        Size s17 = new Size(0, double.NaN);
        Money m18 = new Money(Seven);
        int? m19 = ((int?)null);
        string s20 = "lock" + "lock";
        object o21 = (object)2L;
        Item i22 = new Item(Word, 2);
        IShape s23 = (IShape)new Point(1, 9007199254740993);
        int i24 = 16;
        if (byte.TryParse(s2.ToString("F0"), out b0))
        {
            int i25 = 0;
            do
            {
                #if DEBUG
                {
                    Traced(Three(i4).LastOrDefault(n26 => n26 is 0));
                    double d27 = ~(p15 switch { { X: 1 } => s1, _ => unchecked((sbyte)0L) }) switch { < 0 => -(2 * 1e19), 0 or 1 => i25 * (s2.Or(default, false).CompareTo(0) * +d9), > 1 => 0.0 + ~Billions };
                }
                #elif DEBUG
                {
                    box.Changed -= new Step(Traced) + Negated;
                    uint u28 = 0u;
                    Note(i25 switch { < 0 => s20, 0 or 1 => s20, > 1 => Word });
                }
                #endif
                #line 500
                #line default
            }
            while (++i25 < 3);
        }
        later.Add(() => i24 + ":" + (s20));
        Replace<IShape>(ref s23, squares[1]);
        Note((int)u3);
        box.Fixed.Bump();
        Hue h29 = Hue.Green;
        Note($"{p16} {(p16 = p16)}");
        Note(p15.Moved(s2));
        Note(s20 + l6);
        foreach (double d30 in doubles)
        {
            later.Add(() => i4 + ":" + (When(false, s17)));
        }
        --s2;
        int i31 = 2;
        while (i31-- > 0)
        {
            Note($"{(float)f8:0.0E+00}");
            Store<(Point, Point)>.Current.Field = (new Point(8, Billions), new Point(99, 0L));
        }
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case24()
    {
        byte b0 = (byte)1;
        sbyte s1 = unchecked((sbyte)0x123456789ABCDEF);
        short s2 = unchecked((short)6L);
        ushort u3 = unchecked((ushort)2147483648L);
        int i4 = 65536;
        uint u5 = 0xDEADBEEF;
        long l6 = (int)'a' * Billions;
        ulong u7 = 4294967296ul;
        float f8 = 0f;
        double d9 = 1e-7 + 6L;
        decimal d10 = 1m;
        bool b11 = 33 < 1.0;
        char c12 = '\t';
        Hue h13 = Hue.Green;
        Access a14 = Access.Both | Access.None;
        Point p15 = default(Point);
        (int Count, string Name) p16 = ((int Count, string Name))(33 >> 33, "ab");
        Size s17 = new Size(2, 0.0);
        Money m18 = new Money(8);
        int? m19 = default(int?);
        string s20 = Word;
        object o21 = (object)null;
        Item i22 = (Item)new Priced(Word, 2, 2.50m);
        IShape s23 = (IShape)new Square(2);
        int i24 = Seven;
        IEnumerable<int> i25(int i26)
        {
            if (Weigh(5, third: 1, second: 63) != Seven)
            {
                switch ((box[i4] -= i4 + Seven) & 3)
                {
                    case 0:
                        Store<(Point, Point)>.Current.Field = ((b11 ? true : b11) ? i4 switch { 0 => new Point(4, 0L), _ => p15 } : new Point { X = 7 }, line.From = p15);
                        yield return (sbyte)b0 + Store<ushort>.Current.Field;
                        break;
                    case 1: case Seven:
                        Note(Last("-12", s20, Word));
                        yield return (Outcome(() => "" + ulong.Parse(b0.ToString("F0"))) ?? Word).Length;
                        yield return (int)(b11 ? o21 : (object)Word);
                        break;
                    case 1 + 1:
                        yield return Noted<byte>(steps == new Step(n27 => Traced(n27 + i4)) ? b0 : Math.Min(b0, unchecked((byte)0L)));
                        yield return Enumerable.Repeat(33, i4 & 3).Count();
                        Note((Store<Point?>.Current.Field ??= When(b11, new Point(33, Billions))));
                        break;
                }
                yield break;
            }
            yield return unchecked((int)0L);
            yield return 0x1F;
        }
        Note(i25(-46341).Take(2).Show());
        try
        {
            (p15, p15) = (p15, p15);
            d9 /= d9;
            if (ReadAround(s17.Width, ref ints[^((i4 & 3) + 1)]) == ((b11 = b11) ? ~l6 : 33 * Billions)) throw new Worse();
        }
        catch (Fault) when (Noted(Monitor.IsEntered(box)))
        {
            foreach (int i28 in chars)
            {
                int i29 = 0;
                do
                {
                    throw new Worse();
                    line = line.Reversed();
                    Note(p16.Item1);
                }
                while (++i29 < 3 && (When(b11, f8) ?? 0f) >= (float)(d10 % 100));
                sbyte s30 = s1 ^= When((i22 == new Item(null, 1)), i28 switch { Seven => s1, _ => (sbyte)1 }) ?? Store<sbyte>.Current.Items[^1];
                i22 = i22;
            }
            box.Watched += box.Add;
        }
        catch(Exception)
        {
            long l31 = (u5 - new List<byte> { b0, b0 }[^1]) % (Store<uint>.Current.Field-- | 1);
            (box.Property, Store<double>.Current.Property) = new Point(5, 6L);
        }
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case25()
    {
        byte b0 = unchecked((byte)0L);
        sbyte s1 = (sbyte)0;
        short s2 = unchecked((short)(-7 * Billions));
        ushort u3 = (ushort)0;
        int i4 = -1 / Seven;
        uint u5 = 9U;
        long l6 = unchecked((long)(~Billions >> 63 % 5 >> 10));
        ulong u7 = 1UL;
        float f8 = -0.5f;
        double d9 = 3d;
        decimal d10 = -0.1m;
        bool b11 = +0 < 3d + 2147483648L;
        char c12 = '~';
        Hue h13 = Hue.Red;
        Access a14 = Access.Run;
        Point p15 = new Point(+0, 6L >> 5);
        (int Count, string Name) p16 = ((int Count, string Name))(0b101, "-12");
        Size s17 = new Size(2, double.NaN);
        Money m18 = new Money((int)12L);
        int? m19 = default(int?);
        string s20 = "";
        object o21 = (object)5;
        Item i22 = (Item)new Priced(Word, 2, 2.5m);
        IShape s23 = (IShape)new Cube(3);
        int i24 = 2;
        #if (ABSENT||false)
        {
            int i25 = 0;
            do
            {
                var (i26, s27) = p16 = ((int Count, string Name))(2, Word);
                IEnumerable<int> i28(int i29)
                {
                    yield return p16.Item1;
                    yield return (o21 is int n30 ? n30 : i26) ^ ints[0];
                    yield return --s17.Width;
                    yield return Weigh(third: (int)o21, first: i22.Count);
                }
                Note(i28(i25).Take(2).Show());
                later.Add(() => i4 + ":" + (((o21 = 2.5) as double?)));
            }
            while (++i25 < 3 && s17 != new Size(0, double.NaN));
            --Store<int>.Current[^1];
            Note(s23 switch { Square and not Cube => Triple(ref p16.Item1), _ => unchecked((int)(-Billions)) });
        }
        #elif DEBUG
        {
            try
            {
                c12 *= 'b';
                Money m31 = Last(new Money(1), new Money(8), Store<Money>.Current.Items[0]) * (char)Noted(i4);
                int m32(ref int i33)
                {
                    Note((int)d9);
                    return (Money)s1 > s23.Bump() ? unchecked((ushort)unchecked((long)2147483648L)) : (ushort)((d10 = d10) % 100);
                }
                Note(m32(ref Store<int>.Current.Items[0]));
            }
            catch (Worse) when (Noted(64 < 1e19))
            {
                Note(s23.Area.ToString("G10"));
            }
            catch (DivideByZeroException)
            {
                Replace<Point>(ref line.To, new Point(0, long.MinValue));
                IShape s34 = new Point(-3 % 4, 1L >> 33);
            }
            catch (IndexOutOfRangeException)
            {
                Note($"{(u7 = 4294967296ul):F4}");
                Note(p16.Item2 = Clip(s20));
                b11 = b11;
            }
            catch(Exception)
            {
                Note(Store<decimal>.Current[0]-- + (s20 = Clip(s20)));
            }
            finally
            {
                throw new InvalidOperationException();
            }
            s17 = new Size(2, -0.0);
            later.Add(() => i24 + ":" + (64 % 4 * Billions));
        }
        #endif
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case26()
    {
        byte b0 = unchecked((byte)9007199254740993);
        sbyte s1 = (sbyte)127;
        short s2 = (short)3;
        ushort u3 = (ushort)65535;
        int i4 = 1_000_003;
        uint u5 = uint.MaxValue;
        long l6 = 4294967296;
        ulong u7 = ulong.MaxValue;
        float f8 = 0.5f;
        double d9 = 3d;
        decimal d10 = 0.1m;
        bool b11 = false;
        char c12 = '\t';
        Hue h13 = Hue.Green;
        Access a14 = Access.Both;
        Point p15 = new Point(16, 9007199254740993);
        (int Count, string Name) p16 = ((int Count, string Name))(1, "q\"");
        Size s17 = new Size(0, 0.0);
        Money m18 = new Money(Seven << 33);
        int? m19 = ((int?)null);
        string s20 = "{0}";
        object o21 = (object)5;
        Item i22 = new Item("a", 2);
        IShape s23 = (IShape)new Point(5, 6L);
        int i24 = 2;
        Note(u7 >= 1UL);
        box.Ratio = (double)(i24 switch { Seven => m18, _ => m18 });
        Func<int, int> f25 = i26 =>
        {
            int m27(ref int i28)
            {
                box.Changed += n29 => Traced(n29 + i26);
                m18 -= m18;
                Store<(Point, Point)>.Current.Field = (p15, ints.Count(n30 => n30 != i26) switch { < 0 => p15, 0 or 1 => Store<Point>.Current.Field, > 1 => o21 switch { Point n31 when b11 => n31, _ => p15 } });
                return BumpGeneric(ref s23);
            }
            Note(m27(ref i4));
            return m19 ??= squares[0].Bump();
        };
        Note(f25(list[2] ^ i4));
        s23 = s23;
        if (!When(b11, b11) != (a14 == Access.Write) || i4 > (char)('a' + 8)) throw new Fault();
        foreach (var i32 in Three(4 * 99))
        {
            bag.Insert(1, 0b101 << i24);
            switch ((IShape)p15)
            {
                default:
                    IEnumerable<int> i33(int i34)
                    {
                        if (s20 is null or "a" ? box.Flag : (b11 = b11)) yield break;
                        var (p35, (s36, i37)) = (p15 = p15, i22);
                        yield return ReadAround(in i34, ref p16.Item1);
                    }
                    Note(i33(int.MinValue).Take(9).Show());
                    Note((i32 * i32 << (sbyte)c12) * Noted((char)l6));
                    break;
                case Square { Area: > 9 }:
                    Replace<bool>(ref b11, b11);
                    short s38 = Math.Clamp((short?)m19 ?? (short)d9, (short)2, (short)100);
                    break;
                case Point:
                    break;
                    switch (s23 switch { Point { Area: < 50 } => (int)(d10 % 100) switch { < 0 => h13 | h13, 0 or 1 => Hue.Green | Hue.None, > 1 => h13 }, _ => Store<Hue>.Current[0] -= Seven } & h13)
                    {
                        case 0:
                            bool b39 = (true && s17.Equals("ab")) == (ulong)u3 <= Replace<ulong>(ref u7, u7 + u3);
                            Note(box.Flag);
                            Note(i24 & i32);
                            break;
                        case Hue.Red: case Hue.Blue:
                            float f40 = f8;
                            break;
                        case (Hue)2:
                            Replace<(int Count, string Name)>(ref Store<(int Count, string Name)>.Current.Items[^1], p16);
                            if (AreEqual(d9, 0.1) | (b11 || b11)) break;
                            break;
                    }
                    break;
            }
        }
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case27()
    {
        byte b0 = unchecked((byte)Billions);
        sbyte s1 = unchecked((sbyte)1L);
        short s2 = unchecked((short)(0 * Billions));
        ushort u3 = unchecked((ushort)(32 * Billions));
        int i4 = unchecked(((int)'a') + 99);
        uint u5 = 9U;
        long l6 = 1L;
        ulong u7 = ulong.MaxValue;
        float f8 = float.MaxValue;
        double d9 = -((3 + 63) % 12.375);
        decimal d10 = 2.50m * 10;
        bool b11 = false;
        char c12 = '\uffff';
        Hue h13 = Hue.None;
        Access a14 = Access.Run;
        Point p15 = new Point(63 + -2, 1L);
        (int Count, string Name) p16 = ((int Count, string Name))(0x1F - 99, "a");
        Size s17 = new Size(0, double.NaN);
        Money m18 = new Money(0 + 5);
        int? m19 = default(int?);
        string s20 = "ab";
        object o21 = (object)5;
        Item i22 = new Item("a", 1);
        IShape s23 = (IShape)default(Point);
        int i24 = 16;
        Note(b11 && b11 && b11 ? s23 switch { Point { Area: < 4 } => new Point(31, 4294967296), _ => p15 with { X = i24 } } : Store<(Point, Point)>.Current.Field.Item2);
        Note(Both(d9, d9 -= 0.0) + Outcome(() => "" + ((long)o21)));
        (p15 = new Point(1, 2147483648L)).Bump();
        for (int i25 = 0; i25 < 3; i25++)
        {
            int m26(ref int i27)
            {
                m19 -= m19;
                return (int)2.75;
            }
            Note(m26(ref new[] { Noted(s23 is Point n28 && n28.Bump() > 0 ? n28 : new Point(4, Billions)) }[0].X));
        }
        b0 &= (byte)((d10 % 1) % 100);
        try
        {
            lock (box)
            {
                using var n29 = new Resource(unchecked(33 * 0b101));
                switch (i24 & 99 & 3)
                {
                    case 0:
                        Note(Noted<IShape>((i22 != new Item(null, 2)) ? new Point(0x1F, 2147483648L) : new Cube(Apply(new Point(64, 4294967296), n30 => n30.Bump() + n30.Bump()))));
                        (s20, (i4, _)) = (Clip(s20), new Size(0, double.NaN));
                        (long l31, _) = new Point { X = 5 };
                        break;
                    case 1: case Seven:
                        Note(Math.Min(i4, 64) == (double)u5);
                        Replace<long>(ref l6, l6 & +l6);
                        Replace<Size>(ref s17, s17);
                        break;
                    default:
                        line = line;
                        Note((i4 | 0b101) switch { -1 => new Point(32 + 0, 9007199254740993), _ => b11 != b11 ? new Line { From = p15, To = p15 }.To : new Point(3, 6L) });
                        Note(b11);
                        break;
                }
            }
            Note(i24 switch { -1 => Hue.None, _ => h13 });
        }
        catch (Exception n32) when (n32 is not Worse && b11)
        {
            ushort u33 = unchecked((ushort)long.MaxValue);
        }
        catch (IndexOutOfRangeException)
        {
            if (table.TryAdd(i24 & 7, Replace<Point>(ref p15, new Point(+31, unchecked((long)4294967296))))) throw;
        }
        catch(Exception)
        {
            later.Add(() => i4 + ":" + (3d));
            if (Replace<Access>(ref a14, a14) - -8 <= Access.None) throw;
        }
        finally
        {
            if (Equals((i4 switch { 1 => o21, _ => (object)Word }), Hue.Green)) throw new Worse();
            steps = box.Add;
            Replace<double>(ref d9, (long)(l6 - i4));
        }
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case28()
    {
        byte b0 = (byte)0;
        sbyte s1 = unchecked((sbyte)long.MinValue);
        short s2 = (short)0;
        ushort u3 = (ushort)1;
        int i4 = unchecked(unchecked((int)4294967296) * 99);
        uint u5 = 0u;
        long l6 = 4294967296;
        ulong u7 = unchecked((ulong)4294967296);
        float f8 = 0.5f;
        double d9 = -(0.1 - long.MinValue);
        decimal d10 = 0.005m;
        bool b11 = false;
        char c12 = 'a';
        Hue h13 = Hue.Blue;
        Access a14 = Access.Read;
        Point p15 = new Point { X = 99 };
        (int Count, string Name) p16 = ((int Count, string Name))(2, "q\"");
        Size s17 = new Size(2, 0.5);
        Money m18 = new Money(2);
        int? m19 = (int?)(5 - 8);
        string s20 = "lock";
        object o21 = (object)true;
        Item i22 = new Item(Word, 1);
        IShape s23 = (IShape)new Point { X = 4 << 6 };
        int i24 = 8;
        switch (Triple(ref Store<int>.Current.Items[^1]))
        {
            case not (0 or > 50) when (b11 ? new Item("a", 1) : new Item(Word, 1)) with { At = new Point(c12, l6), Name = Clip(s20) } != new Item(Word, 1):
                if (p15 switch { { X: > 0 } when b11 => true, _ => false }) break;
                foreach (var p25 in table.Values)
                {
                    unchecked
                    {
                        using IDisposable n26 = new Token((steps?.Invoke('~')) ?? (m19 ??= 16));
                        Note(Bumped(p25));
                        Note(h13 - 16);
                        Replace<short>(ref s2, s2);
                    }
                    IShape s27 = (IShape)new Square(33);
                    for (int i28 = 0; i28 != 3; i28++)
                    {
                        Store<float>.Current.Field %= i28 | 1;
                        Note(s2);
                    }
                }
                break;
            default:
                try
                {
                    Note(s20);
                    ulong u29 = (m18 < m18 ? u7 - u7 : u7 - ulong.MaxValue) - 0ul;
                }
                finally
                {
                    using Resource n30 = new(0x1F << 33 ^ 16), n31 = b11 ? null : new Resource(1_000_003);
                    Note((int)(i24 switch { 0 => b0, _ => b0 }).Or(default, b0.Equals(Clip(s20))).CompareTo(0));
                }
                break;
            case 1 or > 9:
                ulong u32 = 2147483648;
                try
                {
                    p15 = p15;
                    if (!((When(b11, m18) ?? m18) < new Money(32))) return Apply((object)null, n33 => Noted(n33)) as string;
                }
                catch (InvalidCastException)
                {
                    Note(a14.ToString());
                    Note(p15);
                    later.Add(() => i24 + ":" + ((Store<long>.Current[^1], ((~Store<Access>.Current[^1]), ((ushort)Math.Clamp(s1, (sbyte)2, (sbyte)100))))));
                }
                catch (NullReferenceException)
                {
                    decimal d34 = d10 / ((b11, i4) switch { (true, > 0) => i4, (_, var n35) => n35 } | 1) - long.MaxValue;
                    if (new Size((i24 & i24) - (b11 ? 7 : Seven), Apply(When(b11, d9).GetValueOrDefault(), n36 => Noted(n36))).Equals((Money)((ushort)d9))) break;
                }
                catch
                {
                    byte b37 = (byte)(+d10 % 100);
                }
                finally
                {
                    s1 = (sbyte)-1;
                    Replace<Size>(ref s17, s17);
                }
                break;
        }
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case29()
    {
        byte b0 = (byte)128;
        sbyte s1 = (sbyte)100;
        short s2 = (short)300;
        ushort u3 = unchecked((ushort)1L);
        int i4 = ~8 ^ Seven / 4 - (63 >> 33);
        uint u5 = 2147483648;
        long l6 = (int)2.75 * Billions;
        ulong u7 = unchecked((ulong)(-Billions));
        float f8 = 2.75f;
        double d9 = 3d;
        decimal d10 = 100m;
        bool b11 = false;
        char c12 = '\uffff';
        Hue h13 = Hue.Blue;
        Access a14 = Access.Run;
        Point p15 = new Point(99, unchecked((long)(~Billions)) >> 8 % 8);
        (int Count, string Name) p16 = ((int Count, string Name))(1 - 0, "ab" + "" + Word);
        Size s17 = new Size(2, 0.0);
        Money m18 = new Money((int)'a');
        int? m19 = (int?)-9;
        string s20 = "-12" + "";
        object o21 = (object)-8;
        Item i22 = new Item(null, 1);
        IShape s23 = (IShape)new Cube(99);
        int i24 = 4;
        later.Add(() => i24 + ":" + (h13 | h13 ^ h13));
        foreach (var i25 in ints.Select(n26 => n26 / 3).Select(n27 => n27 ^ i4))
        {
            Note(i4);
            Note(box.Fixed);
        }
        Note((int)a14.Or(Access.Read, b11) - sizeof(short));
        try
        {
            int i28 = 3;
            while (i28-- > 0 && When(b11, new Size(0, 3d) == s17).GetValueOrDefault())
            {
                switch (s23)
                {
                    default:
                        if ((When(false, p15)?.X) is {}) continue;
                        break;
                    case Square { Area: > 9 }:
                        Hue h29 = h13;
                        break;
                    case Point:
                        int? m30 = m19;
                        object o31 = int.TryParse((u7 / (u7 | 1)).ToString("N1"), out new[] { new Point(4, 6L) }[0].X) ? o21 : (object)(Store<Money?>.Current.Field = When(true, m18) + When(true, m18));
                        break;
                }
                foreach (long l32 in grid[1])
                {
                    s20 = Clip(s20);
                }
            }
            if (!(d9 >= f8) & m18 + i4 == m18) throw new Fault();
            Note(Math.Sqrt(-d9));
        }
        catch when (set.Add(i24 & 7))
        {
            if (stack.TryPop(out i24))
            {
                #if !DEBUG
                {
                    s20 += i24;
                }
                #else
                {
                    Note(0b101 + 31 << i24);
                    Note(i24);
                    Note('\uffff');
                }
                #endif
                steps = box.Add;
                Note(d9 = (double)i24);
            }
            else
            {
                using var n33 = new Token(p15 switch { { X: > 0 and var n34 } => n34, _ => (steps ?? Negated)(i24) });
                Note((b0, b0 = b0, b0).ToString());
                object o35 = (((object)(object)o21).Or(((object)null), s23 is IComparable<Square>) as double?);
            }
            Note($"<{u3 - s2:E}}}{l6 + d9:E}>");
            Note(list[^2] ^= (int)b0);
        }
        catch (DivideByZeroException)
        {
            short s36 = (short)Math.Clamp((object)i4 switch { float n37 when ints.All(n38 => n38 > i24) => n37, _ => f8 = f8 }, (float)2, (float)100);
        }
        catch(Exception)
        {
            Replace<Hue>(ref h13, Hue.None | Hue.Blue);
        }
        finally
        {
            s2 /= 1;
            Note(c12 switch { >= 'a' and <= 'z' or 'Z' => Show(ints.Select(n39 => (n39, p15))), _ => o21 as string });
        }
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case30()
    {
        byte b0 = unchecked((byte)(Billions << 8 + 64));
        sbyte s1 = unchecked((sbyte)unchecked((long)0L));
        short s2 = (short)300;
        ushort u3 = (ushort)40000;
        int i4 = Seven % 5;
        uint u5 = 0u;
        long l6 = 2147483648L;
        ulong u7 = 0ul;
        float f8 = -16777217f;
        double d9 = -(3d - 1L - (0L << 10 * 0b101));
        decimal d10 = 2.50m;
        bool b11 = false;
        char c12 = 'b';
        Hue h13 = Hue.None;
        Access a14 = Access.Run;
        Point p15 = new Point(3 + 99, unchecked((long)0L));
        (int Count, string Name) p16 = ((int Count, string Name))(1, "a");
        Size s17 = new Size(2, -0.0);
        Money m18 = new Money(4 % Seven);
        int? m19 = (int?)4;
        string s20 = "a";
        object o21 = (object)1;
        Item i22 = new Item(null, 2);
        IShape s23 = (IShape)new Point(Seven, 1L);
        int i24 = -2;
        Note(i24 | u3);
        if (Noted(Overload(b11)) switch { null or "a" => true, _ => Store<bool>.Current.Property }) return s20;
        try
        {
            foreach (var i25 in ints.Distinct())
            {
                if (b11)
                {
                    Note(Noted<object[]>([o21, f8]).Show());
                    Size s26 = new Size(2, double.NaN);
                }
                else
                {
                    if ((h13 & h13) switch { Hue.None or Hue.Blue when d9 switch { >= 0.5 when b11 => true, _ => false } => true, _ => false }) continue;
                }
                if (h13.Or(Hue.Red, b11) > h13) continue;
            }
            if (b11) throw new Fault();
        }
        finally
        {
            p15.Bump();
            uint u27 = (byte)(ushort)u5;
            Note(Store<int?>.Current.Field <= (int?)64);
        }
        try
        {
            switch ((spare?.Number))
            {
                default:
                    Note(o21 as string);
                    (l6, s20) = p16;
                    ulong u28 = unchecked((uint)9007199254740993);
                    break;
                case int n29 when n29 > i4:
                    try
                    {
                        p16 = (i24, Clip(s20));
                        Replace<bool>(ref b11, o21 is string);
                        Note(Store<Point?>.Current.Field.GetValueOrDefault(box.Fixed));
                    }
                    finally
                    {
                        s1 = (sbyte)-1;
                        box.Property += 8 % 3;
                    }
                    o21 = 1.0;
                    break;
                case < 5:
                    later.Add(() => i4 + ":" + (When(true, '\'')));
                    later.Add(() => i4 + ":" + ((double)s2));
                    box.Raise(Store<int>.Current.Items[^1] &= i24 / 4);
                    break;
            }
            Note((double)(object)(u5 * d9 % (d9 = d9)));
            Note(Store<Point>.Current.Items[0]);
            if (p16 == ((int Count, string Name))(5, Word) || -9 * 33 < 1e-7) throw new Worse();
        }
        finally
        {
            if (sbyte.TryParse(i4.ToString("N1"), out s1)) throw new Worse();
            Note(u5 >= i4);
        }
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case31()
    {
        byte b0 = (byte)1;
        sbyte s1 = (sbyte)0;
        short s2 = (short)32767;
        ushort u3 = unchecked((ushort)(0L << 64));
        int i4 = -46341;
        uint u5 = 65536u;
        long l6 = -Billions >> 0 * 1;
        ulong u7 = 10ul;
        float f8 = 16777217f;
        double d9 = -(1e-7 + 1 * Billions);
        decimal d10 = 0.1m;
        bool b11 = false;
        char c12 = '\u00e9';
        Hue h13 = Hue.None;
        Access a14 = Access.Run;
        Point p15 = new Point(Seven << 6, 1L >> -1);
        (int Count, string Name) p16 = ((int Count, string Name))((int)'a', "lock");
        Size s17 = new Size(2, double.NaN);
        Money m18 = new Money(7 - 5);
        int? m19 = ((int?)null);
        string s20 = "a";
        object o21 = (object)Word;
        Item i22 = new Item(Word, 2);
        IShape s23 = (IShape)new Point { X = 2 };
        int i24 = 1;
        switch (b11 ? table[4].Bump() switch { < 0 => '~', 0 or 1 => Word[^((0) + 1)], > 1 => Noted<char>('\t') } : '\t')
        {
            case 'a': case 'b':
                Access a25 = b11 || b11 ? Access.Run : Access.Read | Access.None;
                f8 *= f8;
                break;
            case 'Z':
                try
                {
                    Note((h13 & h13) >= (h13 | h13));
                    int i26 = 0;
                    do
                    {
                        Note(0x123456789ABCDEF);
                        Note(0.1f);
                        Note((IShape)new Point(2, 2147483648L));
                    }
                    while (++i26 < 3 && (Count: b11 ? i24 : i24, Name: "a") switch { (< 0, { Length: 0 }) when (Math.Clamp(u7, (ulong)2, (ulong)100) > (b11 ? 0x8000000000000001 : 10ul)) => true, _ => false });
                    if (m19 switch { {} => d10 != d10 / 16, _ => Last(s2.Equals(l6), true, true) }) throw new Worse();
                }
                catch (InvalidCastException)
                {
                    s20 ??= Clip(s20);
                    perThread &= i24 ^ i24;
                    later.Add(() => i4 + ":" + ($"{Noon.AddMilliseconds(b0 - s2):D}"));
                }
                finally
                {
                    try
                    {
                        uint u27 = uint.MaxValue;
                    }
                    finally
                    {
                        Note(3F);
                        Note($"{h13:X}");
                    }
                }
                #if (ABSENT||false)
                {
                    try
                    {
                        later.Add(() => i24 + ":" + (s17));
                        squares[1] = (IShape)When(b11, new Point(7, 6L)).GetValueOrDefault();
                        s20 = Clip(s20);
                    }
                    finally
                    {
                        if ((When(b11, false) | When(b11, true)).GetValueOrDefault()) throw new Worse();
                        Note(Store<ulong?>.Current.Field);
                        Note(Noted<object>(i24 switch { > 0 => o21, _ => default }));
                    }
                }
                #else
                {
                    Note(Overload(unchecked((uint)(1L >> 63))));
                    Note(i4 / i4 / (i4 | 1));
                }
                #endif
                Note(h13 switch { < Hue.Blue => s20, Hue.Blue => Word });
                break;
            case '0':
                Note(true && h13.HasFlag(h13));
                if (double.TryParse(((long)u3).ToString("E3"), out d9)) break;
                Note(string.Join("/", (IEnumerable<object>)new List<Item> { new Item("a", 1) }));
                break;
        }
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case32()
    {
        byte b0 = (byte)255;
        sbyte s1 = (sbyte)100;
        short s2 = (short)3;
        ushort u3 = unchecked((ushort)unchecked((long)6L));
        int i4 = -50 + 4;
        uint u5 = 1u;
        long l6 = 0x123456789ABCDEF;
        ulong u7 = 10ul;
        float f8 = - -0.1f;
        double d9 = 0.5;
        decimal d10 = 100m;
        bool b11 = 1 << 6 < 2.5;
        char c12 = (char)('a' + -8);
        Hue h13 = Hue.None;
        Access a14 = Access.Run;
        Point p15 = new Point(31, 6L);
        (int Count, string Name) p16 = ((int Count, string Name))(0, "lock");
        Size s17 = new Size(2, 0.0);
        Money m18 = new Money(2 >> 1);
        int? m19 = (int?)(33 + -1 + 3);
        string s20 = "";
        object o21 = (object)'c';
        Item i22 = (Item)new Priced(Word, 2, 2.5m);
        IShape s23 = (IShape)new Point(2, Billions);
        int i24 = 10;
        if ((Math.Round(d10, 2) <= l6 << 32 || b11) && d9 <= Larger(-u5, Billions)) throw new Fault();
        int i25 = 0;
        do
        {
            switch (((IShape)Noted(p15)).Bump())
            {
                case 1 when a14 != a14:
                    Note((i24 switch { < 0 => (IShape)new Cube(8), 0 or 1 => s23, > 1 => (IShape)new Square(0b101) }).Name());
                    break;
                case < 0:
                    switch (i4 & 3)
                    {
                        case 0:
                            Note((int)(u3 *= (ushort)65535));
                            break;
                        case 1: case Seven:
                            box.Changed += Traced;
                            (int Count, string Name) p26 = (i22.Count, Clip(s20));
                            o21 = p26 switch { (-1, Word or "a") => a14 += Seven, _ => a14 };
                            break;
                        case 1 + 1:
                            Note(Both(p15, p15 = new Point(99, Billions)));
                            Note((sbyte)127);
                            Note(b11);
                            break;
                    }
                    break;
                default:
                    if (steps != new Step(delegate { return ++count; })) break;
                    Note(h13);
                    break;
            }
        }
        while (++i25 < 3 && l6 >= u5 + i24 + (u5 + u3));
        s2++;
        switch (h13)
        {
            default:
                IEnumerable<int> i27(int i28)
                {
                    foreach (var i29 in table.Keys.ToList())
                    {
                        Note(Outcome(() => "" + ((ulong)d10)));
                    }
                    yield return p15 switch { { Twice: -1 } => m19, _ => m19 % 3 } ?? (int)Noted(s1);
                }
                Note(i27(i4).Take(2).Show());
                int i30 = --Store<int>.Current.Field;
                later.Add(() => i24 + ":" + (s20 + o21));
                break;
            case Hue.Red: case Hue.Blue:
                if ((object)0x8000000000000001 is IEquatable<int>) break;
                Note((h13 |= Hue.None).ToString() != "a" + "lock");
                break;
            case (Hue)2:
                object o31 = When((s1.CompareTo((sbyte)u5) > 0), m19 switch { 0 => i4 switch { < 0 => (sbyte)127, 0 or 1 => s1, > 1 => s1 }, _ => (sbyte)s1 });
                int? m32 = m19 * ((Store<int?>.Current.Field ??= When(b11, i24) + When(b11, i4)) ?? Weigh(third: i24 | i24, first: p15 switch { { X: > 0 and var n33 } => n33, _ => 99 }));
                break;
        }
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case33()
    {
        byte b0 = unchecked((byte)unchecked((long)4294967296));
        sbyte s1 = (sbyte)1;
        short s2 = (short)-32768;
        ushort u3 = (ushort)65535;
        int i4 = 3;
        uint u5 = 0xDEADBEEF;
        long l6 = 2147483648L;
        ulong u7 = 0ul;
        float f8 = 1e20f;
        double d9 = 3d + 1L;
        decimal d10 = 19.99M;
        bool b11 = true;
        char c12 = '\uffff';
        Hue h13 = Hue.None;
        Access a14 = Access.Both;
        Point p15 = new Point((int)'a', 0L);
        (int Count, string Name) p16 = ((int Count, string Name))(31, "a");
        Size s17 = new Size(2, 0.5);
        Money m18 = new Money(8);
        int? m19 = (int?)0;
        string s20 = "q\"";
        object o21 = (object)-8;
        Item i22 = new Item(null, 2);
        IShape s23 = (IShape)new Square(63);
        int i24 = 3;
        Note(Show(ints.OrderBy(n25 => n25 ^ i4).Select(n26 => (n26, p15))));
        lock (Visit(Replace<int>(ref i4, 32)))
        {
            bag.RemoveAll(n27 => n27 is 0);
        }
        Size s28 = new Size(2, -0.0);
        int i29 = 2;
        while (i29-- > 0)
        {
            Replace<object>(ref o21, Store<decimal?>.Current.Property += d10);
        }
        Note(d10.ToString("N") + 0.5);
        if (1UL / (u7 | 1) + u7 != (b11 != b11 ? 0ul : (ulong)(d10 % 100)))
        {
            b0 *= (byte)7;
            if ((object)new Cell<IShape>(default) is ISink<Cube>) return Show(ints.Distinct().ToDictionary(n30 => n30, n31 => n31 * 0.5)) ?? $"{d9}";
            Note(Store<long>.Current.Property = ~l6);
        }
        var (p32, (s33, i34)) = (new Point { X = 8 }, i22);
        char c35 = c12;
        switch (2)
        {
            case 0:
                int f36(int i37)
                {
                    int i38 = 0;
                    do
                    {
                        later.Add(() => i38 + ":" + (((long, object))p16));
                        Point p39 = new Point((int)2.75, 4294967296 << 4);
                    }
                    while (++i38 < 3 && ReferenceEquals(new Item(Word, 2), i22 with { Count = int.MinValue }));
                    switch ((spare?.Number))
                    {
                        case null:
                            later.Add(() => i34 + ":" + (65536));
                            Note(i24 + l6);
                            Note(l6);
                            break;
                        case int n40 when n40 > i37:
                            d9 = d9;
                            Note(Outcome(() => "" + ((ushort)d10)));
                            break;
                        default:
                            later.Add(() => i37 + ":" + (3d + 2147483648L));
                            Note(p32.X - (ushort)f8);
                            Note(((int Count, string Name))(5, "{0}"));
                            break;
                    }
                    return -(c35 = '\'') & new[] { 7, 0x7FFFFFF0 }[^2];
                }
                Note(f36(s1 + (p16 == ((int Count, string Name))(2, "-12") ? (short)(object)s2 : (short)b0)));
                Note($"<{s20}{{{Hue.Green}>");
                Note(i34);
                break;
            case 1: case Seven:
                if (When(b11, u5) > u5 % (u5 | 1) ? false : a14.HasFlag(a14) && b11 & false) break;
                Note((spare ?? box).Property);
                break;
            case 1 + 1:
                Note(Replace<Point>(ref p15, p15));
                (long l41, _) = new Point(0x1F, 1L);
                if (new List<bool> { (i22 != (Item)new Priced("a", 2, 2.5m)), (5 >= 64 % 0.5) }[^1]) break;
                break;
        }
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case34()
    {
        byte b0 = (byte)0;
        sbyte s1 = unchecked((sbyte)unchecked((long)4294967296));
        short s2 = unchecked((short)4294967296);
        ushort u3 = (ushort)1;
        int i4 = int.MaxValue;
        uint u5 = uint.MaxValue;
        long l6 = -Billions;
        ulong u7 = 10ul;
        float f8 = 0.1f;
        double d9 = - -1e10;
        decimal d10 = 12345.6789m * 8;
        bool b11 = true;
        char c12 = '\u00e9';
        Hue h13 = Hue.None;
        Access a14 = Access.None;
        Point p15 = new Point(3, Billions);
        (int Count, string Name) p16 = ((int Count, string Name))(2, Word);
        Size s17 = new Size(0, 0.5);
        Money m18 = new Money(-50);
        int? m19 = ((int?)null);
        string s20 = "-12";
        object o21 = (object)2L;
        Item i22 = (Item)new Priced(Word, 1, 2.5m);
        IShape s23 = (IShape)new Square(32);
        int i24 = 2;
        later.Add(() => i24 + ":" + (s1 &= o21 switch { sbyte n25 when (b11 || b11) => n25, _ => s1 }));
        foreach (var (i26, p27) in table)
        {
            if (!i22.Equals(Access.Both))
            {
                int i28 = 0;
                do
                {
                    Note(p15);
                    if ((p16 = (s1, Clip(s20))) != (0b101, Clip(s20))) break;
                    int i29 = unchecked((int)long.MaxValue);
                }
                while (++i28 < 3);
            }
            else if (!((b11 ? m19 : (int?)3) is {}))
            {
                #if DEBUG
                {
                    double d30 = float.MaxValue;
                    Money m31 = m18;
                }
                #elif DEBUG
                {
                    later.Add(() => i26 + ":" + (Hue.Green));
                }
                #endif
                int f32(int i33)
                {
                    s20 = "q\"";
                    return ints[3];
                }
                Note(f32(i24));
            }
            else
            {
                int f34(int i35)
                {
                    Note(new List<Point> { p27, new Point(63, 9007199254740993) }[0]);
                    if (Store<int>.Current.Property >= ReadAround(i4, ref i24)) return ~i35 + ReadAround(in p15, ref p15);
                    s2 |= unchecked((short)6L);
                    return c12 = (char)('a' + 97);
                }
                Note(f34((i24 + i4) % (i4 | 1) * (i26 switch { -1 => ((int Count, string Name))(32, "{0}"), _ => p16 }).Item1 << Word[(b11 ? i4 : i24) & 3]));
                #if (ABSENT||false)
                {
                    Note(Noted(s20));
                    continue;
                }
                #elif DEBUG
                {
                    box.Changed -= n36 => i4 += n36;
                    squares[0] = (IShape)new Square(0);
                    Note(When(b11, false).GetValueOrDefault(false) | Monitor.IsEntered(box));
                }
                #endif
                if (i22 != i22 with { Count = i26 } || true) break;
            }
            Note(i22.Name);
        }
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case35()
    {
        byte b0 = unchecked((byte)0x123456789ABCDEF);
        sbyte s1 = (sbyte)-128;
        short s2 = (short)-2;
        ushort u3 = (ushort)9;
        int i4 = 0b101;
        uint u5 = 2147483648;
        long l6 = 0x123456789ABCDEF;
        ulong u7 = 4294967296ul;
        float f8 = 16777217f;
        double d9 = 0.5;
        decimal d10 = 1e3m;
        bool b11 = false;
        char c12 = 'a';
        Hue h13 = Hue.Red;
        Access a14 = Access.None;
        Point p15 = new Point(31, 2147483648L);
        (int Count, string Name) p16 = ((int Count, string Name))(0, Word + "q\"");
        Size s17 = new Size(0, -0.0);
        Money m18 = new Money(16 + -2);
        int? m19 = (int?)(7 + 63);
        string s20 = "q\"" + "q\"";
        object o21 = (object)2L;
        Item i22 = new Item(Word, 2);
        IShape s23 = (IShape)new Cube(33);
        int i24 = 5;
        try
        {
            if (d9 switch { < 0.5 => b0 -= b0, _ => b0 } <= o21 switch { decimal => (byte)128, _ => b0 = (byte)128 })
            {
                bool b25 = (((b11, i4) switch { (true, > 0) => i4, (_, var n26) => n26 }) switch { < 0 => a14, 0 or 1 => a14 ^ a14, > 1 => a14 } | (Access.Read | Access.Write)) > a14;
                if (u5 >= (u5 += uint.MaxValue))
                {
                    Note(p16 is (Seven, _));
                    p15 = new Point(10, 4294967296);
                }
            }
            else if (new Size(8 ^ 2 - Seven, 1e-7).Equals(-1.0))
            {
                var (p27, (s28, i29)) = (p15, i22);
                switch (Store<char>.Current[^1] = '~')
                {
                    case 'a': case 'b':
                        Note(spare?.Text);
                        break;
                    case 'Z':
                        bag.Sort();
                        if ((uint)-l6 / (Store<uint>.Current[0] | 1) == Store<uint>.Current.Items[0]) break;
                        Note((IShape)(object)s23);
                        break;
                    case '0':
                        later.Add(() => i29 + ":" + (0ul));
                        Note(Show(ints.Where(n30 => n30 < i29)));
                        break;
                }
            }
            if (b11)
            {
                switch ((object)Seven as string)
                {
                    case null: case "":
                        Note(Overload(Access.Both));
                        break;
                    case Word:
                        m19--;
                        break;
                    case "ab":
                        s20 = "a";
                        Replace<int>(ref i4, b0);
                        break;
                }
            }
            else
            {
                box.Watched -= Traced;
            }
        }
        catch (IndexOutOfRangeException)
        {
            Note(Apply(p15 = p15, n31 => n31.Bump() + n31.Bump()));
            Note(new Point(i24, c12));
            Note(Noted<string>("-12"));
        }
        finally
        {
            Note(Math.Abs(Exchange(old: out i4, next: i4, n: ref i24)));
            Note(i4 *= 3);
            Note(line.Reversed().To);
        }
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case36()
    {
        byte b0 = unchecked((byte)long.MinValue);
        sbyte s1 = (sbyte)100;
        short s2 = (short)-32768;
        ushort u3 = unchecked((ushort)(8 * Billions));
        int i4 = int.MinValue;
        uint u5 = 1u;
        long l6 = 4294967296;
        ulong u7 = 10ul;
        float f8 = 0.1f;
        double d9 = 1e-7;
        decimal d10 = 0.005m;
        bool b11 = false;
        char c12 = '~';
        Hue h13 = Hue.Green;
        Access a14 = Access.Both;
        Point p15 = new Point(10, unchecked((long)6L));
        (int Count, string Name) p16 = ((int Count, string Name))(8 << 33, "-12");
        Size s17 = new Size(2, -0.0);
        Money m18 = new Money(64 - 8);
        int? m19 = (int?)(-2 * (10 % 3));
        string s20 = "q\"";
        object o21 = (object)-8;
        Item i22 = new Item(Word, 1);
        IShape s23 = (IShape)new Square(1);
        int i24 = 4;
        try
        {
            if (i4 switch { < 0 => l6, 0 or 1 => l6, > 1 => l6 } < l6 * l6)
            {
                Note(Replace<double>(ref d9, 1e-6f));
                switch ((int?)When(s17.Equals(o21), new List<short> { s2, s2 }[1]))
                {
                    case null:
                        (Store<int>.Current.Items[^1], ints[i24 & 3]) = (64 - 32, 1 << 99);
                        Note(p15);
                        break;
                    case int n25 when n25 > i4:
                        Note(c12 switch { >= 'a' and <= 'z' or 'Z' => p15.Bump(), _ => 33 * 31 });
                        Note(s20 + h13 + (double)c12);
                        break;
                    default:
                        Note(p15);
                        break;
                }
            }
            else if (ints.Select(n26 => n26 * 3).All(n27 => n27 is -1))
            {
                Note((string)(object)s20 + (s20 + 1e10));
                unchecked
                {
                    if (i22.Equals(o21)) throw new Worse();
                    spare = null;
                    p15.Bump();
                }
            }
            if ((sbyte)1 != When(false, s1).GetValueOrDefault()) throw new Worse();
            Store<(Point, Point)>.Current.Field = (new Point(32, Billions), p15);
            if (steps != new Step(Negated)) throw new Fault();
        }
        catch when (ints.SequenceEqual(ints.ToArray().Take(0)))
        {
            Note(s20);
            if (Store<bool>.Current.Items[^1])
            {
                using var n28 = new Resource(ints[^2]);
                steps += new Step(Traced) + box.Add;
                Note(Show(ints.Distinct()));
            }
            else if (true && When(b11, b11).GetValueOrDefault(b11))
            {
                Note(i24 switch { < 0 => new Point(31, 1L), 0 or 1 => p15, > 1 => p15 });
            }
        }
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case37()
    {
        byte b0 = unchecked((byte)(long.MinValue << (0b101 >> 6)));
        sbyte s1 = unchecked((sbyte)long.MinValue);
        short s2 = unchecked((short)unchecked((long)1L));
        ushort u3 = (ushort)0;
        int i4 = sizeof(char);
        uint u5 = 65536u;
        long l6 = 2147483648L;
        ulong u7 = 0x8000000000000001;
        float f8 = float.MaxValue * (32 - 33);
        double d9 = 2.5;
        decimal d10 = 0.005m;
        bool b11 = (int)12L >= 12.375;
        char c12 = '\uffff';
        Hue h13 = Hue.Red;
        Access a14 = Access.Run;
        Point p15 = new Point { X = 1 - 31 };
        (int Count, string Name) p16 = ((int Count, string Name))(16 << 33, "-12");
        Size s17 = new Size(0, double.NaN);
        Money m18 = new Money(8);
        int? m19 = (int?)-1;
        string s20 = "ab";
        object o21 = (object)Hue.Red;
        Item i22 = (Item)new Priced(Word, 2, 2.5m);
        IShape s23 = (IShape)new Square(0b101);
        int i24 = 5;
        for (int i25 = 0; i25 <= 3; i25++)
        {
            Note(Exchange(ref i4, i24, out i4));
        }
        #if !DEBUG
        {
            a14--;
        }
        #else
        {
            object o26 = (object)(o21 as uint?);
            box.Changed += new Step(Traced) + Negated;
            Note(Larger(i4, i24) - (i4 + i4));
        }
        #endif
        for (int i27 = 1; i27 < 3; i27++)
        {
            Note(Overload((double)(ulong)s1));
            Note(Noted(Replace<Point>(ref p15, new Point(99, 4294967296))));
            box.Changed += Negated;
        }
        decimal d28 = 100m;
        Note(p16.Item2);
        try
        {
            Note(d9.ToString("F0"));
            int f29(int i30)
            {
                return Store<short>.Current[^1] += Math.Max(Noted<object>(When(b11, 0.5f)) switch { short n31 when (o21 is IEquatable<int>) => n31, _ => (short)l6 }, When(b11, s2) ?? (short)c12);
                if (s23 is Square)
                {
                    bool b32 = b11;
                    Note(Show(ints.Select(n33 => (n33, p15))) + ((int Count, string Name))(0x1F, "{0}"));
                }
                else
                {
                    s1 += s1;
                }
                return Store<(Point, Point)>.Current.Field.Item1.X--;
            }
            Note(f29((object)(0 << 6) switch { short n34 when !(o21 is IEnumerable<char>) => n34, _ => (short)-2 }));
            if (Store<byte>.Current[0] > ((byte?)(spare?.Property)).GetValueOrDefault()) throw new Fault();
        }
        finally
        {
            things[i24 & 3] = Clip(s20);
            Note(d9 / d9);
            if (((-(u5 & Noted<ushort>(u3))).CompareTo((99 << 3) * Billions) < 0)) throw new Fault();
        }
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case38()
    {
        byte b0 = unchecked((byte)long.MinValue);
        sbyte s1 = unchecked((sbyte)unchecked((long)Billions));
        short s2 = (short)32767;
        ushort u3 = unchecked((ushort)Billions);
        int i4 = 5 / 8;
        uint u5 = 1u;
        long l6 = 2147483648L;
        ulong u7 = unchecked((ulong)(0L >> 64));
        float f8 = 16777217f;
        double d9 = 3d;
        decimal d10 = 1e3m / 3;
        bool b11 = false;
        char c12 = '\'';
        Hue h13 = Hue.Red;
        Access a14 = Access.Write;
        Point p15 = new Point(31, 0L);
        (int Count, string Name) p16 = ((int Count, string Name))(7, "{0}");
        Size s17 = new Size(2, 0.0);
        Money m18 = new Money(32 + -9);
        int? m19 = (int?)64;
        string s20 = "a";
        object o21 = (object)'c';
        Item i22 = new Item(Word, 2);
        IShape s23 = (IShape)new Cube(4);
        int i24 = Seven;
        lock (Visit(~(4 << 33)))
        {
            Hue h25 = i24 switch { 0 => Hue.Green, _ => h13 } & Hue.Green;
        }
        unchecked
        {
            Replace<Money>(ref m18, new Money(0x1F));
            if (o21 == null) throw new Worse();
        }
        IEnumerable<int> i26(int i27)
        {
            int f28(int i29)
            {
                Func<int, int> f30 = i31 =>
                {
                    long l32 = chars[0];
                    Note(m18 > p15 switch { { X: > 0 and var n33 } => n33, _ => i27 } * (b11 ? i4 : i29));
                    return ~(u3 + u3);
                };
                Note(f30(-(list[^2] += i4)));
                return (0b101 >> 1) * (5 / -8);
            }
            Note(f28((int)Hue.Blue - ((b11 ? b0 : b0) ^ i24 + i24)));
            yield return Noted<int>(ints.ElementAtOrDefault(i27 & 3));
        }
        Note(i26(i4 / 16).Take(2).Show());
        foreach (var i34 in i26(i4))
        {
            Note(Weigh(third: (i24 switch { 0 => p16, _ => p16 }).Item1, first: (sbyte)new List<short> { ((short)3), s2 }[^1]));
        }
        switch (2)
        {
            case 0:
                later.Add(() => i24 + ":" + (Noted<string>(Clip($"<{m19}}}{i24}>"))));
                try
                {
                    Exchange(ref ints[^((i24 & 3) + 1)], s2++, out i4);
                    u7 -= u7;
                    if (i24 switch { < 0 => i24 >= c12, 0 or 1 => p16 != p16, > 1 => 32 >= 123456.789 })
                    {
                        s1--;
                    }
                    else if (!(table.TryAdd(i4 & 7, p15) || (b11 || false)))
                    {
                        uint u35 = (uint)(d9 + d9);
                    }
                    else
                    {
                        using IDisposable n36 = new Token(ints.Count());
                        ulong u37 = u5 << (i4 >> 5);
                        if (b11) break;
                    }
                }
                finally
                {
                    Note(u3);
                    throw new InvalidOperationException();
                }
                break;
            case 1: case Seven:
                Note(Math.Min(i4, i4));
                a14 -= Seven;
                if (a14.Or(Access.Run, 19.99M == d10) == Access.Run) break;
                break;
            default:
                Note(p16.Item2);
                break;
        }
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case39()
    {
        byte b0 = unchecked((byte)(~Billions));
        sbyte s1 = (sbyte)0;
        short s2 = unchecked((short)unchecked((long)0x123456789ABCDEF));
        ushort u3 = (ushort)0;
        int i4 = Seven;
        uint u5 = 2147483648;
        long l6 = 0L >> 0b101;
        ulong u7 = 0ul;
        float f8 = -0.5f;
        double d9 = 0.5;
        decimal d10 = 1m;
        bool b11 = -9 < 3d;
        char c12 = '\0';
        Hue h13 = Hue.Red | Hue.Red;
        Access a14 = Access.Read;
        Point p15 = new Point(-9, Billions);
        (int Count, string Name) p16 = ((int Count, string Name))(8 + 2, "ab");
        Size s17 = new Size(2, 0.0);
        Money m18 = new Money(1);
        int? m19 = ((int?)null);
        string s20 = "";
        object o21 = (object)null;
        Item i22 = new Item(null, 2);
        IShape s23 = (IShape)new Square(0b101);
        int i24 = 97;
        BumpReadOnly(p15);
        later.Add(() => i4 + ":" + (When(b11, false)));
        Func<int, int> f25 = i26 =>
        {
            foreach (var i27 in ints)
            {
                Note(Noted<Money[]>([new Money(63), b11 ? i26 : 3]).Show());
                d10 += u7;
            }
            foreach (byte b28 in doubles)
            {
                byte b29 = b0;
                Note(p15.Moved(i26).Moved(i4 switch { 1 => 31, _ => i24 }));
            }
            using (new Resource(1_000_003))
            {
                switch ((Replace<Point>(ref p15, new Point(10, Billions)).Twice * ((b11 ? l6 : l6) + (i24 + l6) + (m19 * l6).GetValueOrDefault(l6 / 16))) % 3)
                {
                    case -1:
                        Note(s20);
                        string s30 = Clip((ReferenceEquals(new Item(Word, 2), new Item(null, 2)) ? d9 = f8 : 1e10).ToString("#,##0.0"));
                        break;
                    default:
                        s17 = s17;
                        break;
                    case 2: case Billions:
                        o21 = null;
                        break;
                }
                if (Both(s1, s1 <<= p15.X) switch { { Length: <=3 } when (b11 ? o21 : o21) switch { 0.5 or null => -1 < -0.1, _ => d9 >= 0L ? false : s23 is Point } => true, _ => false }) return p15 switch { { X: 1 } => ints.FirstOrDefault(), _ => 33 + 7 } / (Weigh(third: 2, first: i24) | 1);
            }
            return b0 *= s20 switch { Word or "a" when b11 => true, _ => false } ? (byte)u7 : i24 switch { < 0 => b0, 0 or 1 => b0, > 1 => b0 };
        };
        Note(f25(BumpGeneric(ref s23)));
        Note(Both(second: b0, first: b0 ^= b0));
        Note((Store<Money?>.Current.Field ??= When(b11, m18)).HasValue);
        (When(b11, new Point(31, 6L)) ?? new Point(31, 0L)).Bump();
        foreach (var p31 in table.Values)
        {
            Note((Store<char?>.Current.Field ??= When(b11, c12)).GetValueOrDefault());
            if (b11) break;
        }
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case40()
    {
        byte b0 = unchecked((byte)0x123456789ABCDEF);
        sbyte s1 = unchecked((sbyte)(0x123456789ABCDEF << -1 - 4));
        short s2 = unchecked((short)(99 * Billions));
        ushort u3 = unchecked((ushort)0x123456789ABCDEF);
        int i4 = -8;
        uint u5 = 2147483648;
        long l6 = unchecked((long)(~Billions)) << 33 - 5;
        ulong u7 = unchecked((ulong)4294967296);
        float f8 = float.MaxValue;
        double d9 = - -2.5;
        decimal d10 = 100m;
        bool b11 = false;
        char c12 = (char)('a' + 16);
        Hue h13 = Hue.Blue;
        Access a14 = Access.Both;
        Point p15 = new Point { X = -3 };
        (int Count, string Name) p16 = ((int Count, string Name))(99 - (Seven >> 3), "q\"");
        Size s17 = new Size(0, double.NaN);
        Money m18 = new Money(+10);
        int? m19 = (int?)16;
        string s20 = "";
        object o21 = (object)Hue.Red;
        Item i22 = new Item(null, 1);
        IShape s23 = (IShape)new Point(1, Seven * Billions);
        int i24 = 2;
        unchecked
        {
            Note(i24);
            IEnumerable<int> i25(int i26)
            {
                Access a27 = Access.Read;
                later.Add(() => i24 + ":" + (Outcome(() => "" + Convert.ToInt64(b0))));
                using (new Resource((b11 ? s1 : s1) + (ushort)u3))
                {
                    yield return (table.TryAdd(i26 & 7, new Line { From = new Point(7, 2147483648L), To = p15 }.To) ? (spare?.Text?.Length) * 16 : (When(b11, new Point(4, 9007199254740993))?.Bump())).GetValueOrDefault(0x7FFFFFF0);
                }
                yield return (int)(i24 switch { 0 => u5, _ => 65536u }) * Total();
            }
            Note(i25((o21 = (int?)When(b11, u5)) switch { int n28 when float.TryParse(u5.ToString("F0"), out Store<float>.Current.Items[^1]) => n28, _ => list[^1] >>= (int)12L }).Take(9).Show());
            Note(Overload(123456.789));
        }
        foreach (long l29 in ints)
        {
            box.Shade &= When(b11, h13).GetValueOrDefault(Hue.None);
            float f30 = (float)(o21 switch { ushort n31 when b11 => n31, _ => (ushort)1 });
        }
        Note(10ul);
        int m32(ref int i33)
        {
            for (int i34 = 1; i34 < 3; i34++, l6 -= Create<Point>().Bump())
            {
                switch (((long)((a14 - 8 > Access.Read ? b11 ? d10++ : When(b11, d10) ?? d10 : (Store<decimal?>.Current.Field = When(false, d10)).GetValueOrDefault(10 / 10)) % 100)) % 3)
                {
                    case -1:
                        Note(i4);
                        box.Changed += new Step(Traced) + Negated;
                        Note(b11 ? null : $"<{s20}|{s20}>");
                        break;
                    default:
                        d9 *= 123456.789;
                        break;
                    case 2: case Billions:
                        Note(Store<Line>.Current.Field.Reversed().To);
                        Note(o21 is int n35 ? n35 : i24);
                        Hue h36 = ~~(i4 switch { -1 => h13, _ => h13 });
                        break;
                }
                Note(o21 switch { int n37 when b11 => n37, _ => i34 } - s20.LengthOrZero() is > 2 and <= 10);
            }
            return i4;
        }
        Note(m32(ref i24));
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
