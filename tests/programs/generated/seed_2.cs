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
        decimal d10 = -(12345.6789m / 10) / 4;
        bool b11 = 1 < 1.0;
        char c12 = '~';
        Hue h13 = Hue.Green;
        Access a14 = Access.Read;
        Point p15 = new Point { X = -50 + 64 };
        (int Count, string Name) p16 = ((int Count, string Name))(99 - 63, "lock");
        Size s17 = new Size(2, 0.5);
        Money m18 = new Money(99);
        int? m19 = (int?)4;
        string s20 = "lock";
        object o21 = (object)'c';
        Item i22 = new Item("a", 1);
        IShape s23 = (IShape)new Cube(2);
        int i24 = 3;
        try
        {
            Note(unchecked((long)6L));
            if ((c12 switch { >= 'a' and <= 'z' or '0' => s23 is IComparable<Square> ? Replace<Size>(ref s17, s17) : s17, _ => s17 = new Size(2, -0.0) }).Equals((i22 != i22 ? i4 switch { Seven => m19, _ => (int?)31 } : (When(true, p15)?.Bump())).Or((m19 * (b11 ? u3 : i4)), i24 switch { < 0 => (sbyte)127, 0 or 1 => (sbyte)-1, > 1 => (sbyte)1 } <= (s1 <<= i4)))) throw new Fault();
        }
        catch (Exception n25) when (n25 is Fault != b11)
        {
            #if (ABSENT||false)
            {
                box.Watched -= new Step(Traced) + box.Add;
            }
            #else
            {
                Note($"<{h13:X}}}{(double)s1}>");
                using (var n26 = new Token(i24 << (int)i4))
                {
                    BumpReadOnly(default(Point));
                    s20 ??= Clip(s20);
                }
                Note(p16.Item2);
            }
            #endif
            Note((short?)Larger(s2, s2));
            if (0 >= Seven * 1e10)
            {
                switch (Outcome(() => "" + Convert.ToUInt32(b0)) + -2147483647 ?? Outcome(() => "" + Convert.ToUInt64(b0)) + Both(a14, a14 = Access.Read))
                {
                    case null: case "":
                        Note($"<{Last(d9, d9, d9):#,##0.0}}}{s20}>");
                        break;
                    default:
                        Note((int)d9);
                        Note(Outcome(() => "" + ((int)o21)));
                        break;
                    case "ab":
                        Note(Noted<int?>((b11 != b11) ? (int?)1 : default));
                        break;
                }
                unchecked
                {
                    box.Changed += Traced;
                }
                Point p27 = new Point { X = 3 };
            }
            else if (i24 / (l6 / 1 - 1.0) <= (p15.Y = i4 - l6) + (l6 + i4 | l6 >> 5))
            {
                #if DEBUG&&!ABSENT
                {
                    Access a28 = a14;
                }
                #else
                {
                    Note(When(When(b11 || b11, a14).Value.HasFlag(When(b11, Access.Read).GetValueOrDefault()) || (1u > 9007199254740993 >> i24), (i4 ^= 16) switch { < 0 => i22.At, 0 or 1 => p15.Moved(i24), > 1 => p15 }).Value);
                    throw;
                    i22 = new Priced(Clip(s20), i4, d10);
                }
                #endif
                #line 500
                #line default
                Note(i24 switch { 0 => s20, _ => "ab" });
            }
            else
            {
                (long l29, _) = new Line { From = p15, To = new Point(33, Billions) }.To.Moved(-1);
                ulong u30 = 0xDEADBEEF;
            }
        }
        catch (NullReferenceException)
        {
            ulong u31 = 0x8000000000000001;
            Note(p15);
        }
        finally
        {
            uint u32 = (byte)200;
        }
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case2()
    {
        byte b0 = (byte)128;
        sbyte s1 = unchecked((sbyte)long.MinValue);
        short s2 = unchecked((short)(5 * Billions));
        ushort u3 = unchecked((ushort)0x123456789ABCDEF);
        int i4 = unchecked((99 << 33) + int.MinValue);
        uint u5 = uint.MaxValue;
        long l6 = long.MaxValue >> 64 >> 4;
        ulong u7 = 10ul;
        float f8 = 0f;
        double d9 = 0.1;
        decimal d10 = 2.50m / 8;
        bool b11 = +(-9 / -8) < -12.375;
        char c12 = 'Z';
        Hue h13 = Hue.Green;
        Access a14 = Access.Run;
        Point p15 = new Point(0x1F >> 6, 1L);
        (int Count, string Name) p16 = ((int Count, string Name))((int)12L, Word);
        Size s17 = new Size(0, double.NaN);
        Money m18 = new Money(0x1F * 1);
        int? m19 = (int?)(1 >> 3);
        string s20 = "{0}";
        object o21 = (object)null;
        Item i22 = (Item)new Priced("a", 1, 2.50m);
        IShape s23 = (IShape)new Cube(-9);
        int i24 = 2;
        Note(s20);
        long l25 = -u5 << (s2 << i4);
        Note(s20);
        lock (Visit(-0x1F))
        {
            using var n26 = new Token(0x7FFFFFF0);
            Note($"<{u5:D4}{{{d9}>");
        }
        BumpReadOnly(b11 ? p15 : p15);
        if ((sbyte)b0 <= unchecked((sbyte)4294967296)) throw new InvalidOperationException();
        Note(Overload(s17));
        Func<int, int> f27 = i28 =>
        {
            short s29 = (byte)(d10 % 100);
            return c12.Or(Store<char>.Current.Items[^1], b11);
        };
        Note(f27(ints[^1] * (0 << 33) + Apply(new Point(4 + Seven, long.MinValue), n30 => n30.Bump() + n30.Bump())));
        Access a31 = Access.None | Access.Read;
        Note((Hue)b0 switch { < Hue.Blue => p16.Item2, Hue.Blue => Word });
        unchecked
        {
            int i32 = 0;
            do
            {
                Note($"{3d,-6}");
                #if !DEBUG
                {
                    if (Apply(b11, n33 => Noted(n33))) break;
                }
                #else
                {
                    Note(Replace<int>(ref i4, i32));
                    var (p34, (s35, i36)) = (line.To = new Point(1, 6L), i22);
                    Note(box.Shade - (u5 < i4 ? h13 : h13));
                }
                #endif
            }
            while (++i32 < 3);
            if (true && b11 || b11) return $"{a31:X}";
            Note(line.From);
        }
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case3()
    {
        byte b0 = unchecked((byte)long.MaxValue);
        sbyte s1 = (sbyte)-1;
        short s2 = unchecked((short)long.MaxValue);
        ushort u3 = (ushort)65535;
        int i4 = 0b101 - 3 ^ 63 * 4;
        uint u5 = 1u;
        long l6 = 4294967296;
        ulong u7 = unchecked((ulong)6L);
        float f8 = 1e-6f;
        double d9 = 1e-7;
        decimal d10 = -(1e3m * 16);
        bool b11 = false;
        char c12 = '\u00e9';
        Hue h13 = Hue.Red;
        Access a14 = Access.Read;
        Point p15 = default(Point);
        (int Count, string Name) p16 = ((int Count, string Name))(-50, Word);
        Size s17 = new Size(0, 0.0);
        Money m18 = new Money(8 % 10);
        int? m19 = (int?)(99 << 3);
        string s20 = "-12";
        object o21 = (object)0.5;
        Item i22 = new Item("a", 2);
        IShape s23 = (IShape)default(Point);
        int i24 = Seven;
        Note(i4 << s2);
        Note(Overload('Z'));
        box.Changed += Program.Traced;
        Note(Show<double>([32, s1]) + c12);
        IEnumerable<int> i25(int i26)
        {
            int? m27 = perThread;
            yield return Math.Min(i24 switch { Seven => u3, _ => u3 }, u3);
        }
        Note(i25((!float.TryParse(b0.ToString("F0"), out f8) ? --s17.Width : o21 is int n28 ? n28 : i24 >> i24) switch { < 0 => u3--, 0 or 1 => u3 >>= (int)(Hue)f8, > 1 => (ushort)(2147483648L >> 31 & ~l6) }).Take(9).Show());
        try
        {
            foreach (var i29 in i25(u3))
            {
                switch (s20)
                {
                    case null: case "":
                        Note(((int Count, string Name))(2 % Seven, "ab"));
                        break;
                    case Word:
                        object o30 = Clip((string)(object)Show(ints.SelectMany(n31 => new[] { n31, i24 }).Distinct().ToDictionary(n32 => n32, n33 => n33 * 0.5)));
                        --l6;
                        break;
                    default:
                        ++f8;
                        Note(When((31 < 1e19), c12));
                        break;
                }
                int i34 = 3;
                while (i34-- > 0)
                {
                    perThread++;
                }
            }
            if (Math.Round(d9 = 0.1, 5) < i4 * c12 * d9) throw new Fault();
        }
        finally
        {
            if ((Noted(b11 ? b0 : (byte)7).CompareTo(unchecked((byte)9007199254740993)) < 0)) throw new InvalidOperationException();
            try
            {
                foreach (var (i35, p36) in table)
                {
                    Note(s17 with { Width = (i35 switch { < 0 => (sbyte)127, 0 or 1 => s1, > 1 => (sbyte)0 }).Or(default, true).CompareTo(0) });
                    Note((ushort)(l6 - l6) >= b0);
                }
                Note(a14 != Access.Read);
                Note(new Point(queue.Peek(), (int?)When(b11, f8) switch { null => Larger(l6, l6), int n37 => n37 }));
                if ((When(b11, b11) ^ false) == false) throw new Fault();
            }
            catch (Exception n38) when (n38 is Fault != Holds(() => b11 = p15 switch { { X: -1 } when b11 => true, _ => false }))
            {
                bag.Add(5);
            }
            catch (DivideByZeroException)
            {
                u7 *= 0ul;
                Note(c12);
            }
            catch
            {
                Note(Noted(b11 ? Seven : i4));
            }
            finally
            {
                ulong u39 = (ulong)((u3 + (s1 = s1)) switch { < 0 => u7 = u7, 0 or 1 => 0ul, > 1 => unchecked((ulong)long.MinValue) });
                Note(Math.Min(Total(), 0x7FFFFFF0));
                var (p40, (s41, i42)) = (p15, i22);
            }
            Note(((i4 & i24) << b0) / (i4 | 1));
        }
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case4()
    {
        byte b0 = (byte)7;
        sbyte s1 = unchecked((sbyte)long.MaxValue);
        short s2 = unchecked((short)unchecked((long)4294967296));
        ushort u3 = (ushort)0;
        int i4 = 1_000_003 ^ 10 << 6;
        uint u5 = unchecked((uint)(2147483648L >> 10));
        long l6 = 2147483648L;
        ulong u7 = 1UL;
        float f8 = -0f;
        double d9 = 1.0;
        decimal d10 = 1m;
        bool b11 = false;
        char c12 = '\uffff';
        Hue h13 = Hue.None;
        Access a14 = Access.Read;
        Point p15 = new Point(-9 << 6, 0L);
        (int Count, string Name) p16 = ((int Count, string Name))((int)Hue.Blue, "");
        Size s17 = new Size(0, 0.5);
        Money m18 = new Money((int)12L);
        int? m19 = (int?)(7 - (99 << 6));
        string s20 = "lock" + "a";
        object o21 = (object)0.5;
        Item i22 = new Item(Word, 1);
        IShape s23 = (IShape)new Cube(10);
        int i24 = 4;
        switch (c12)
        {
            case 'a': case 'b':
                if (!("ab" + o21 ?? Word).Contains("ab"))
                {
                    using (var n25 = new Resource((i24 >> i24) + b0))
                    {
                        Note(ints[0]);
                        Note(Noted<IShape>((new Account(i4) { Owner = Clip(s20) }.Deposit(5) >> (i4 += c12)) switch { > 0 => Noted<IShape>(new Point { X = 7 }), _ => default }));
                    }
                    if (Three(b0).Any(n26 => n26 < i4) || true) break;
                }
                else
                {
                    b0 -= Replace<byte>(ref b0, b0);
                    try
                    {
                        m18 = new Money(64);
                        if (Noted(p16 = b11 ? p16 : p16) == (Noted(p15.Bump()), "lock" + "lock")) throw new Fault();
                    }
                    catch (DivideByZeroException)
                    {
                        if (false ^ s20 != "q\"") break;
                        Note((i22 with { At = p15, Name = Clip(s20) }) with { Count = 65535 });
                    }
                    catch (IndexOutOfRangeException)
                    {
                        Note(l6 - u5);
                        Note(Both(second: u3, first: u3 *= (ushort)65535));
                    }
                    catch
                    {
                        using Resource n27 = new(Store<byte?>.Current.Field.GetValueOrDefault((byte)b0)), n28 = (When(false, b11) == b11 | new List<bool> { b11, b11 }[1]) ? null : new Resource((ushort)(ushort)u3);
                        Item i29 = i22 = new Priced(Clip(s20), i24, d10);
                    }
                    finally
                    {
                        o21 = Store<float>.Current[^1];
                    }
                    using (IDisposable n30 = new Token(64 + 31))
                    {
                        later.Add(() => i24 + ":" + (i4 switch { Seven => s20, _ => "-12" }));
                        if (m18 > Math.Max((byte)(123456.789 * d9), (byte)200)) break;
                        (int Count, string Name) p31 = (new[] { i22.At }[0].X, null);
                    }
                }
                h13++;
                Item i32 = new Priced("", (int)Hue.Blue ^ ++Store<int>.Current.Field, d10.Or((i4 switch { < 0 => 0.00m, 0 or 1 => d10, > 1 => d10 }), i24 >= s1) + 2147483648);
                break;
            case 'Z':
                Note(s20);
                list[^2] = s1 + s2;
                Note(s20);
                break;
            case '0':
                Note((double)(double)c12);
                o21 = ((long, object))(Count: i24, Name: Clip(s20));
                Note(b0 <= 3);
                break;
        }
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case5()
    {
        byte b0 = (byte)0;
        sbyte s1 = unchecked((sbyte)9007199254740993);
        short s2 = (short)-32768;
        ushort u3 = (ushort)256;
        int i4 = 10 * 97;
        uint u5 = 9U;
        long l6 = 0 * Billions;
        ulong u7 = unchecked((ulong)2147483648L);
        float f8 = 3F * (3 % 5);
        double d9 = -0.5;
        decimal d10 = 100m;
        bool b11 = +(63 / 1) < 1e-7;
        char c12 = '\uffff';
        Hue h13 = Hue.Blue;
        Access a14 = Access.None;
        Point p15 = new Point(+3, long.MinValue << 63);
        (int Count, string Name) p16 = ((int Count, string Name))(0x1F * 0, "{0}");
        Size s17 = new Size(2, 0.0);
        Money m18 = new Money(31);
        int? m19 = (int?)-5;
        string s20 = Word;
        object o21 = (object)5;
        Item i22 = (Item)new Priced("a", 1, 2.50m);
        IShape s23 = (IShape)new Point(4, 9007199254740993);
        int i24 = -2;
        int i25 = 0;
        do
        {
            var (i26, s27) = p16;
            u5 += (b11 ? 2147483648 : u5) << i24 - i4;
            int m28(ref int i29)
            {
                Note(Outcome(() => "" + ((long)o21)));
                (l6, (spare ?? box).Text) = ((int Count, string Name))(10, "lock" + "-12");
                return -2 >> Seven;
            }
            Note(m28(ref ints[3]));
        }
        while (++i25 < 3);
        Note(0.5);
        using (new Token('~'))
        {
            if (10 << 3 < 3d)
            {
                if (Show(ints.Distinct().ToDictionary(n30 => n30, n31 => n31 * 0.5)) switch { "" or "a" when (b11 ? b11 : false) => true, _ => false })
                {
                    using var n32 = new Token((int)((Store<decimal>.Current[^1] + d10) % 100));
                    var (i33, s34) = p16;
                }
                else if (steps != new Step(Negated))
                {
                    using var n35 = new Resource(s23 switch { Point { Area: < 50 } => i24, _ => ((b11 || false), p16.Item1) switch { (true, > 0) => Total(i4, 5, u3), (_, var n36) => n36 } });
                    Note((m19 * i4) switch { null => Exchange(old: out i4, next: unchecked((int)Billions), n: ref new[] { p15 }[0].X), _ => i4 /= -2 });
                }
                IEnumerable<int> i37(int i38)
                {
                    yield return Total(set.Count, u3, Word[^((3) + 1)]);
                    yield break;
                    yield return (i24 << 63) * Weigh(i24, third: i24, second: 4);
                }
                Note(i37(float.TryParse((b11 ? u7 : u7).ToString("N1"), out Store<float>.Current.Items[0]) ? (char)(Noted(s2) & i24 - 2147483648L) : set.Count).Take(2).Show());
                try
                {
                    Note(Noted<double>(doubles[i4 & 3]--));
                    Replace<(int Count, string Name)>(ref Store<(int Count, string Name)>.Current.Items[^1], ('a', Clip(s20)));
                }
                finally
                {
                    (p15, p15) = (p15, p15);
                    later.Add(() => i24 + ":" + (Hue.Blue));
                    p16 = p16;
                }
            }
            else
            {
                Note(Noted<string>(Clip(s20)));
            }
            Note(Replace<object>(ref o21, Clip(s20)) as string);
        }
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case6()
    {
        byte b0 = (byte)7;
        sbyte s1 = (sbyte)127;
        short s2 = unchecked((short)9007199254740993);
        ushort u3 = (ushort)40000;
        int i4 = 63;
        uint u5 = 9U;
        long l6 = 0 * Billions;
        ulong u7 = unchecked((ulong)unchecked((long)(5 * Billions)));
        float f8 = 1e20f * (16 * 8);
        double d9 = 1e19;
        decimal d10 = 0.00m;
        bool b11 = false;
        char c12 = 'a';
        Hue h13 = Hue.None;
        Access a14 = Access.Run | (Access.Write | Access.None);
        Point p15 = new Point(31 * 5, unchecked((long)(-Billions)));
        (int Count, string Name) p16 = ((int Count, string Name))(1 * 97, "lock");
        Size s17 = new Size(0, 0.0);
        Money m18 = new Money(0x1F + 8);
        int? m19 = (int?)5;
        string s20 = "-12" + "q\"" + "q\"";
        object o21 = (object)null;
        Item i22 = new Item(Word, 2);
        IShape s23 = (IShape)default(Point);
        int i24 = 3;
        #if DEBUG&&!ABSENT
        {
            foreach (object o25 in ints)
            {
                if ((ushort)1 == u3) throw new Worse();
                for (int i26 = 1; i26 != 3; i26++)
                {
                    Note(Overload(Math.Min(d9, d9), 4294967296 % d9));
                    Note(Store<Line>.Current.Items[0].To);
                    Store<Access>.Current.Items[^1] &= Access.None;
                }
            }
            for (int i27 = 1; i27 <= 3; i27++)
            {
                later.Add(() => i27 + ":" + (s23));
                Func<int, int> f28 = i29 =>
                {
                    later.Add(() => i29 + ":" + (Both(i4, i29 = 33)));
                    return (Store<bool>.Current[^1] ? (short)-2 : unchecked((short)0L)) + u3;
                };
                Note(f28(s17.Width));
            }
        }
        #elif ABSENT
        {
            foreach (byte b30 in doubles)
            {
                try
                {
                    Note('\0');
                    Note(When(false, s17 = new Size(2, double.NaN)));
                    Store<uint>.Current.Items[^1] = unchecked((ushort)(-Billions));
                    if (box.Flag ^= b11 &= b11 & b11) throw new Worse();
                }
                finally
                {
                    Note(Noted<int?>(b11 ? m19 : default));
                }
            }
        }
        #endif
        Note(p15);
        switch (Show(Three(3).Select(n31 => n31 & 2).Where(n32 => n32 < i4)))
        {
            case null: case "":
                try
                {
                    Note(p15 = line.Reversed().To);
                    long l33 = i24;
                    b11 = i22 switch { { Count: 0, Name: null or "a" } when b11 => true, _ => false };
                }
                catch (NullReferenceException)
                {
                    later.Add(() => i4 + ":" + (Math.Abs(box.Ratio)));
                }
                catch(Exception)
                {
                    box.Watched += n34 => Traced(n34 + i24);
                    Note(Outcome(() => "" + ((decimal)o21)));
                }
                finally
                {
                    later.Add(() => i4 + ":" + (s20 + s23));
                    Note(new Size(0, -0.0));
                }
                break;
            case Word:
                later.Add(() => i24 + ":" + (Math.Round(d9, 0, MidpointRounding.AwayFromZero)));
                break;
            default:
                m18 = o21 is int n35 ? n35 : i24 + i24;
                p15.Bump();
                u3 /= 3;
                break;
        }
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case7()
    {
        byte b0 = (byte)128;
        sbyte s1 = unchecked((sbyte)9007199254740993);
        short s2 = unchecked((short)1L);
        ushort u3 = (ushort)1;
        int i4 = 16 - 33;
        uint u5 = 2147483648;
        long l6 = 10 * Billions;
        ulong u7 = 0ul;
        float f8 = float.MaxValue;
        double d9 = -0.5;
        decimal d10 = 100m;
        bool b11 = 33 >> 6 < 1e-7;
        char c12 = (char)('a' + Seven);
        Hue h13 = Hue.Red;
        Access a14 = Access.Read;
        Point p15 = new Point(64, 0L);
        (int Count, string Name) p16 = ((int Count, string Name))(99, "");
        Size s17 = new Size(0, 0.0);
        Money m18 = new Money(-3);
        int? m19 = (int?)-9;
        string s20 = "a";
        object o21 = (object)0.5;
        Item i22 = new Item(null, 2);
        IShape s23 = (IShape)new Square(16);
        int i24 = 1;
        Note(Last("{0}", Show<int>([7, 0b101]), l6 + s20));
        d9 += 2.75f;
        squares[1] = new Point(2, 4294967296);
        line.From.Y &= (9007199254740993 >> 0b101) * ints.Sum(n25 => n25 * Billions % 1000);
        switch (((long)(i24 switch { Seven => (sbyte)1, _ => (sbyte)127 })) % 3)
        {
            default:
                Note(h13.ToString());
                for (int i26 = 0; i26 < 3; i26++)
                {
                    var (p27, (s28, i29)) = (i22.At with { Twice = c12 }, new Item(Clip(s20), i26) with { });
                    sbyte s30 = (sbyte)-1;
                }
                break;
            case 0L:
                Note("-12" + o21);
                Note(b11);
                foreach (int i31 in chars)
                {
                    Note($"{m19} {(--m19)}");
                    long l32 = -Math.Clamp((long)(s1 = s1), (long)2, (long)100);
                }
                break;
            case 2: case Billions:
                Note(Overload(d9));
                Func<int, int> f33 = i34 =>
                {
                    foreach (var i35 in ints)
                    {
                        if (false && !!(true && b11)) continue;
                    }
                    if ((bool)(object)(m19 is Seven)) return 5 - 33;
                    return When(true || new List<bool> { (b11 != b11), ('\u00e9' < l6) }[1], (byte)1).Value;
                };
                Note(f33(Triple(ref ints[^((2) + 1)]) / (ints.ToHashSet().Aggregate(Seven, (sum, next) => sum * 3 + next) | 1)));
                break;
        }
        Note(p16 is (1, "" or "a"));
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case8()
    {
        byte b0 = unchecked((byte)9007199254740993);
        sbyte s1 = (sbyte)1;
        short s2 = unchecked((short)0x123456789ABCDEF);
        ushort u3 = (ushort)0;
        int i4 = unchecked((int)(2147483648L >> 32));
        uint u5 = uint.MaxValue;
        long l6 = ~Billions;
        ulong u7 = unchecked((ulong)1L);
        float f8 = 1e-6f;
        double d9 = 1e19;
        decimal d10 = 0.00m;
        bool b11 = false;
        char c12 = (char)('a' + 16);
        Hue h13 = Hue.None;
        Access a14 = Access.Read;
        Point p15 = new Point { X = -3 - 1 + (0x1F + 10) };
        (int Count, string Name) p16 = ((int Count, string Name))(1, "lock" + "");
        Size s17 = new Size(0, 0.5);
        Money m18 = new Money(0x1F);
        int? m19 = (int?)(int)12L;
        string s20 = "{0}";
        object o21 = (object)2L;
        Item i22 = new Item(null, 1);
        IShape s23 = (IShape)new Point(3, 2147483648L);
        int i24 = 1;
        if (b11 = false) return $"<{s20 + s20 + Noted(o21),6}}}{h13}>";
        int i25 = 0;
        do
        {
            Note(s23 switch { Square { Area: > 50 } when b11 => true, _ => false });
            (p15 switch { { X: -1 } => new Point { X = 32 }, _ => Replace<Point>(ref p15, p15) }).Bump();
            if (Three(--box[i24]).Any(n26 => n26 is -1)) continue;
        }
        while (++i25 < 3);
        box.Changed -= Negated;
        s1 = (sbyte)s1;
        ++b0;
        Note(Noted<Point>(new(Math.Min(s2, (short)0), (int)s2)));
        if ((i24 & i4 switch { -1 => c12, _ => c12 }) > 0 >> 33)
        {
            if (h13 - 3 != h13) throw new Fault();
            Note(Apply(p15, n27 => n27.Bump() + n27.Bump()));
            int i28 = 0;
            do
            {
                foreach (int i29 in chars)
                {
                    throw new Fault();
                }
            }
            while (++i28 < 3 && (d9 <= d9 || o21 switch { Access when b11 => true, _ => false }));
        }
        else
        {
            Func<int, int> f30 = i31 =>
            {
                switch (+(When(b11, p15)?.Bump()))
                {
                    case null:
                        Note(a14 = a14);
                        later.Add(() => i4 + ":" + (Outcome(() => "" + Convert.ToSingle(d9 + f8))));
                        Note(Noted<IShape>(Weigh(33, third: i31, second: i4) switch { > 0 => (IShape)new Point(4, 6L), _ => default }));
                        break;
                    default:
                        (l6, box.Text) = ((int Count, string Name))(33, "{0}");
                        break;
                    case < 5:
                        Hue h32 = Hue.None;
                        Note(string.Format("{1,4}/{0:C0}", l6 / Seven, (m18, (i22, b0))));
                        break;
                }
                later.Add(() => i4 + ":" + (0b101));
                throw new InvalidOperationException();
                return bag.IndexOf(4);
            };
            Note(f30((int)(b11 ? (byte)200 : b0) + i4));
            set.Remove(i24 & 7);
            Note((Store<Access?>.Current.Field = (Store<Access?>.Current.Field ??= (Store<Access?>.Current.Field = When(b11, a14)))));
        }
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case9()
    {
        byte b0 = (byte)200;
        sbyte s1 = unchecked((sbyte)((5 - 2) * Billions));
        short s2 = unchecked((short)2147483648L);
        ushort u3 = unchecked((ushort)9007199254740993);
        int i4 = 1 - 64 - 4;
        uint u5 = uint.MaxValue;
        long l6 = 1L;
        ulong u7 = 0x8000000000000001;
        float f8 = float.MaxValue * 0x1F;
        double d9 = 7 / 10 % 12.375;
        decimal d10 = 0.1m;
        bool b11 = false;
        char c12 = '0';
        Hue h13 = Hue.Green | (Hue.None | Hue.Red);
        Access a14 = Access.Write;
        Point p15 = new Point(0b101, (2 - 33) * Billions);
        (int Count, string Name) p16 = ((int Count, string Name))(0x1F * 1, "");
        Size s17 = new Size(2, 0.0);
        Money m18 = new Money(3);
        int? m19 = (int?)8;
        string s20 = "ab" + "a";
        object o21 = (object)-8;
        Item i22 = new Item(Word, 1);
        IShape s23 = (IShape)new Cube(2);
        int i24 = 1;
        IShape s25 = (IShape)new List<Point> { new Point(4, ~Billions), ((p15 with { Y = 2 }) with { X = i24++ }) }[1];
        table[i24 & 7] = p15;
        Note(Both(i24, s25.Bump()));
        unchecked
        {
            int i26 = 2;
            while (i26-- > 0 && (b11 || b11 != b11 & (b11 & true)))
            {
                int m27(ref int i28)
                {
                    u7 |= u7;
                    return (short)m18;
                }
                Note(m27(ref i4));
                Note(i22.Name);
                int m29(ref int i30)
                {
                    later.Add(() => i4 + ":" + (Both(second: m18, first: m18 -= m18)));
                    int i31 = +table[1].Bump();
                    return 65536;
                }
                Note(m29(ref p15.X));
            }
            int i32 = 3;
            while (i32-- > 0 && (Store<Size?>.Current.Field ??= Store<Size?>.Current.Field).HasValue)
            {
                int i33 = 3;
                while (i33-- > 0 && (IShape)(i4 switch { < 0 => p15, 0 or 1 => new Point(31, 6L), > 1 => p15 }) switch { Square and not Cube when ((s17, s17 = new Size(2, -0.0), s17).ToString() is not null) => true, _ => false })
                {
                    Note(i32 >= 8);
                    Replace<ushort>(ref u3, (ushort)1);
                }
                foreach (var i34 in ints.Take(i4 & 3))
                {
                    Note(Math.Round(-d9, 2, MidpointRounding.ToZero));
                    p15 = p15;
                }
                set.UnionWith(ints);
            }
            for (int i35 = 0; i35 < 3; i35++)
            {
                Note((b11 ? i4 : throw new Fault()) < ints.Max() ? (i35 | i4) switch { < 0 => i35 switch { 1 => c12, _ => '\0' }, 0 or 1 => i4 switch { Seven => c12, _ => c12 }, > 1 => i4 switch { 0 => c12, _ => c12 } } : Traced(31));
                Note(unchecked((sbyte)6L));
                Store<(Point, Point)>.Current.Field = (p15 with { Twice = s1 }, p15.Moved(i35));
            }
        }
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case10()
    {
        byte b0 = unchecked((byte)9007199254740993);
        sbyte s1 = unchecked((sbyte)unchecked((long)4294967296));
        short s2 = (short)0;
        ushort u3 = (ushort)0;
        int i4 = 63 * 2 * 7;
        uint u5 = 9U;
        long l6 = Billions;
        ulong u7 = 10ul;
        float f8 = 1e-6f;
        double d9 = 1e10;
        decimal d10 = 1e3m;
        bool b11 = Seven - 16 < 0.1;
        char c12 = (char)('a' + Seven);
        Hue h13 = Hue.Green;
        Access a14 = Access.Both;
        Point p15 = new Point(~3, unchecked((long)4294967296));
        (int Count, string Name) p16 = ((int Count, string Name))(-1, "q\"" + "");
        Size s17 = new Size(2, 0.5);
        Money m18 = new Money(-9);
        int? m19 = (int?)-3;
        string s20 = "ab";
        object o21 = (object)0.5;
        Item i22 = new Item(null, 1);
        IShape s23 = (IShape)new Cube(64);
        int i24 = 4;
        if (b11 |= true) throw new InvalidOperationException();
        Note(Show(set.ToList()));
        spare = null;
        foreach (byte b25 in doubles)
        {
            var (i26, s27) = ((int Count, string Name))(5, "a");
            (p16.Item1, ints[^((i24 & 3) + 1)]) = (i26, i24.Plus(i26));
        }
        s20 = "ab";
        Note(s20 = Clip(s20));
        foreach (byte b28 in bag)
        {
            Note((s20 ?? Word).Substring(0));
            unchecked
            {
                int f29(int i30)
                {
                    Note(Both(i4, (steps ?? Negated)(i30)));
                    Note(Noted<IShape[]>([new Square(i24), s23]).Show());
                    return b0;
                }
                Note(f29(-(3 + 64)));
                steps -= n31 => Traced(n31 + i4);
            }
        }
        if (b11)
        {
            Note(box.Text);
            if (((i24 * 10) switch { < 0 => o21 = Clip(s20), 0 or 1 => (object)2L, > 1 => o21 }) switch { int n32 when Math.Round(d9, 1) switch { < 0.5 when i24 switch { Seven => b11, _ => b11 } => true, _ => false } => n32, _ => i22 is { Count: Seven, Name: null or "a" } ? i4 : i24 * i4 } < i24 - 64 * i24 - (i4 * i24 & s23.Bump())) return $"{+f8:0}";
        }
        int m33(ref int i34)
        {
            try
            {
                Triple(ref i4);
                later.Add(() => i4 + ":" + (((b11 ? 65536u : 0u) - u5) / (u5 | 1)));
                return Replace<char>(ref c12, c12) switch { >= 'a' and <= 'z' or 'Z' => (int)o21, _ => ((Func<int>)(p15.Moved(i4)).Bump)() };
                if (h13 != h13) throw new Fault();
            }
            catch when (Traced(i34) > i24)
            {
                throw;
                Note(Both(second: d9, first: d9 = 0.1));
                char c35 = Word[^((i24 & 3) + 1)];
            }
            catch (Fault)
            {
                Note(Weigh(65535, third: s1, second: 0x7FFFFFF0));
                Note(Create<Point>().Bump());
            }
            catch
            {
                Note(i34 switch { < 0 => s20, 0 or 1 => s20, > 1 => s20 });
            }
            finally
            {
                Note(Noted<Item[]>([(i22 = new Item(Word, 2)), i22 with { At = new Point(0b101, Billions), Name = Clip(s20) }]).Show());
            }
            Note((int)Hue.Blue);
            return stack.Pop().Plus((char)(i34 * i24));
        }
        Note(m33(ref i4));
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case11()
    {
        byte b0 = (byte)255;
        sbyte s1 = (sbyte)-1;
        short s2 = (short)0;
        ushort u3 = unchecked((ushort)(-Billions));
        int i4 = sizeof(long);
        uint u5 = 2147483648;
        long l6 = 1L;
        ulong u7 = 1UL;
        float f8 = 1e-6f;
        double d9 = -2.5;
        decimal d10 = 2.50m;
        bool b11 = false;
        char c12 = '\u00e9';
        Hue h13 = Hue.Red;
        Access a14 = Access.Run;
        Point p15 = new Point(63, long.MaxValue);
        (int Count, string Name) p16 = ((int Count, string Name))((32 << 6) - -2 % -8, "{0}");
        Size s17 = new Size(2, -0.0);
        Money m18 = new Money(31);
        int? m19 = (int?)~-9;
        string s20 = "" + "" + "-12";
        object o21 = (object)2L;
        Item i22 = (Item)new Priced(Word, 2, 2.5m);
        IShape s23 = (IShape)new Square(-9);
        int i24 = -2;
        Note((p15 = p15).Moved((int)2.75));
        int i25 = 3;
        while (i25-- > 0)
        {
            Note(i22.Equals(o21));
            unchecked
            {
                try
                {
                    Note(s20);
                    Note(i4 switch { < 0 => 1e10, 0 or 1 => 0.1, > 1 => d9 });
                    if (Word[3] == ((uint)(d10 % 100) ^ u5)) throw new Worse();
                }
                catch (DivideByZeroException)
                {
                    if (!(b11 = b11)) continue;
                    Note(b11 ? 0L : default(long?));
                }
                finally
                {
                    using var n26 = new Token(-1 - 3 + (p15.Twice <<= -0));
                    Note(Noted(b0).Equals(Clip(s20)));
                    Item i27 = new Priced(Clip(Show<object>([i4, '\uffff']) ?? ""), (When(b11, 32) - When(b11, 0x1F) ?? i4++) / 1, Math.Min((decimal)u5 + 10ul, d10));
                    Note(Show(ints.Distinct().ToDictionary(n28 => n28, n29 => n29 * 0.5)));
                }
                switch ((i24 = '0') != i25 switch { 1 => 1e19, _ => 0.1 } ? unchecked((31 - 0b101) * (99 << 0b101)) : (int)Store<double>.Current[^1])
                {
                    case <= 0 when i4 is Seven && i4 != d9:
                        ++s2;
                        Note(Math.Clamp(d10 - d10, (decimal)2, (decimal)100).ToString("P"));
                        break;
                    case < 0:
                        line = line with { To = new Point(Seven, 2147483648L) };
                        break;
                    case 1 or > 9:
                        l6 *= Billions;
                        int i30 = new[] { p15 }[0].X++;
                        s2 <<= i30;
                        break;
                }
                Note(s23.Name());
            }
        }
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case12()
    {
        byte b0 = (byte)7;
        sbyte s1 = (sbyte)0;
        short s2 = (short)-2;
        ushort u3 = unchecked((ushort)0x123456789ABCDEF);
        int i4 = -2147483648;
        uint u5 = 1u;
        long l6 = -9 / -8 * Billions;
        ulong u7 = 1UL;
        float f8 = float.MaxValue;
        double d9 = 0.5 + 0x123456789ABCDEF;
        decimal d10 = 0.00m;
        bool b11 = true;
        char c12 = '\'';
        Hue h13 = Hue.Red;
        Access a14 = Access.None;
        Point p15 = new Point(Seven << 33, 0L);
        (int Count, string Name) p16 = ((int Count, string Name))(-3, "ab");
        Size s17 = new Size(0, 0.5);
        Money m18 = new Money(0 - 0b101);
        int? m19 = (int?)5;
        string s20 = "-12";
        object o21 = (object)true;
        Item i22 = new Item(null, 1);
        IShape s23 = (IShape)new Cube(16);
        int i24 = 5;
        doubles[i24 & 3] = 0.0;
        Func<int, int> f25 = i26 =>
        {
            p15.Bump();
            return -2147483647 >> 0b101 << (32 << 6);
        };
        Note(f25('a'));
        later.Add(() => i4 + ":" + (Show(ints.Skip(i4 & 3).GroupBy(n27 => n27 * 2).Select(n28 => n28.Key + n28.Count()))));
        Note(Show((int[])[i4, i4]));
        lock (spare ?? box)
        {
            Note(s1 + (ushort)s2);
        }
        int i29 = 3;
        while (i29-- > 0 && (Monitor.IsEntered(box) ? b11 ? o21 : d9 : new Size(2, 0.5)) is double)
        {
            for (int i30 = 0; i30 <= 3; i30++)
            {
                break;
                try
                {
                    Note(u5 - uint.MaxValue);
                    if ((ushort)Noted<short>(b0) >= Math.Max(u3, Math.Clamp(u3, (ushort)2, (ushort)100))) continue;
                    (i24, d9) = p15;
                    if ((Noted(s2 |= unchecked((short)2147483648L)).CompareTo(unchecked((short)(~Billions))) < 0)) throw new Worse();
                }
                finally
                {
                    Traced((s20 ?? Word).Length);
                }
            }
            if (!(s20 != s20))
            {
                try
                {
                    Note(Noted<Money[]>([((b11 ? new Money(5) : default(Money?)) ?? m18), new Money(Seven - 0b101)]).Show());
                    Note(i24 switch { -1 => i22, _ => i22 } is { Count: 0, Name: "" or "a" });
                    Note((false ^ b11 ? Noted((byte)127) : i29) + ((b11 = true) ? i29 | s1 : throw new Fault()));
                }
                finally
                {
                    using IDisposable n31 = new Token(p16.Item1);
                    Note(i4 + 33);
                    Replace<long>(ref l6, long.MinValue);
                    if (!(Apply(new Point(63, 4294967296), n32 => Noted(n32)) switch { { Twice: 1 } => b11 &= b11 | b11, _ => true && (Noted(s2).CompareTo(s2) < 0) })) throw new Worse();
                }
            }
            else
            {
                short s33 = Noted((short)s2);
                later.Add(() => i4 + ":" + (((long, object))(p16 with { Count = i29 })));
                later.Add(() => i24 + ":" + ((int)(d10 % 100)));
            }
            Note(63 < 3d);
        }
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case13()
    {
        byte b0 = (byte)7;
        sbyte s1 = unchecked((sbyte)1L);
        short s2 = (short)300;
        ushort u3 = (ushort)256;
        int i4 = unchecked((int)(6L << -99));
        uint u5 = 0xDEADBEEF;
        long l6 = 1L;
        ulong u7 = 10ul;
        float f8 = 1e-6f;
        double d9 = 0.1;
        decimal d10 = 12345.6789m;
        bool b11 = 4 - -1 < 1e-7;
        char c12 = (char)('a' + 5);
        Hue h13 = Hue.Red;
        Access a14 = Access.None;
        Point p15 = new Point(0b101, long.MinValue);
        (int Count, string Name) p16 = ((int Count, string Name))((int)12L, "{0}");
        Size s17 = new Size(0, double.NaN);
        Money m18 = new Money(0x1F);
        int? m19 = ((int?)null);
        string s20 = "q\"";
        object o21 = (object)true;
        Item i22 = new Item(Word, 2);
        IShape s23 = (IShape)new Square(-9);
        int i24 = 16;
        o21 = null;
        if ((a14 | a14).HasFlag(a14))
        {
            using (var n25 = new Resource(b0))
            {
                lock (box)
                {
                    (ints[^((i24 & 3) + 1)], d9) = default(Point);
                    Note(s20);
                }
            }
            if (b11) return "{0}";
            for (int i26 = 1; i26 <= 3; i26++, h13 = Hue.None)
            {
                try
                {
                    d9 = 12.375;
                    if (i4 switch { 1 => u7, _ => u7 } * (ulong)f8 % (Replace<ulong>(ref u7, ulong.MaxValue) | 1) == (uint)i4 * u7) throw new Fault();
                }
                catch when (Traced(i26) > i24)
                {
                    c12 -= c12;
                    Note(i4);
                }
                Note(p16.Item2);
                switch (p16.Item1)
                {
                    case not (0 or > 5) when table.TryGetValue(0, out Store<Point>.Current.Field) || (Hue?)Hue.Blue >= ~(h13 & Hue.Green):
                        Replace<float>(ref f8, 4294967296);
                        Note(p15 = p15);
                        byte b27 = (byte)200;
                        break;
                    case < 0:
                        Note((i24 switch { -1 => c12, _ => c12 }) switch { >= 'a' and <= 'z' or 'Z' when !b11 => true, _ => false });
                        (_, i24) = i22;
                        break;
                    default:
                        later.Add(() => i4 + ":" + (Hue.Red));
                        break;
                }
            }
        }
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case14()
    {
        byte b0 = unchecked((byte)0x123456789ABCDEF);
        sbyte s1 = unchecked((sbyte)unchecked((long)6L));
        short s2 = (short)3;
        ushort u3 = unchecked((ushort)unchecked((long)2147483648L));
        int i4 = 0x1F * 8;
        uint u5 = 9U;
        long l6 = 2147483648L;
        ulong u7 = 0ul;
        float f8 = 0.1f;
        double d9 = 3d;
        decimal d10 = 0.00m;
        bool b11 = false;
        char c12 = 'a';
        Hue h13 = Hue.None;
        Access a14 = Access.Read;
        Point p15 = new Point((0 >> 33) * (63 * 10), 0x123456789ABCDEF << 0x1F * 97);
        (int Count, string Name) p16 = ((int Count, string Name))((int)2.75, "a");
        Size s17 = new Size(2, 0.5);
        Money m18 = new Money(-9 * 0x1F);
        int? m19 = (int?)(31 + 2);
        string s20 = "a";
        object o21 = (object)'c';
        Item i22 = new Item(null, 2);
        IShape s23 = (IShape)new Cube(10);
        int i24 = 16;
        Note(i24 - (1 >> 10));
        Note(i22.Count);
        if (new List<IShape> { ((IShape)new Point(5, 2147483648L)), ((IShape)new Square(0)) }[^1] switch { Square and not Cube when (Noted(((int Count, string Name))(33, "-12")) != (Noted(99), Clip(s20)) ^ (b11 = true)) => true, _ => false })
        {
            Note(Replace<Point>(ref p15, p15));
            unchecked
            {
                int f25(int i26)
                {
                    ++i26;
                    l6 *= u5 -= unchecked((uint)2147483648L);
                    return ~i24;
                }
                Note(f25(i22.Count));
                Item i27 = new List<Item> { ((Item)new Priced(Word, 2, 2.5m)), Replace<Item>(ref i22, new Priced("", c12 * i4, (char)l6)) }[0];
            }
        }
        else
        {
            table.Remove(i4 & 7);
            Note(false);
        }
        unchecked
        {
            foreach (var i28 in ints.Take(i24 & 3))
            {
                Note(Store<int?>.Current[0] ??= 31 + i24);
                Note(d9);
            }
            Note((p15 with { Y = Store<int>.Current.Items[0] }) with { Y = (ushort)(c12 ^= '\0') });
            switch (i24)
            {
                default:
                    int i29 = 0;
                    do
                    {
                        spare = null;
                    }
                    while (++i29 < 3);
                    break;
                case < 0:
                    lock (box)
                    {
                        Note((uint)(d10 % 100));
                    }
                    break;
                case 1 or > 9:
                    Note(s20 += '\u00e9');
                    if (ReferenceEquals(new Item(Word, 2), (Item)new Priced(Word, 1, 2.50m))) break;
                    BumpGeneric(ref s23);
                    break;
            }
        }
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case15()
    {
        byte b0 = unchecked((byte)unchecked((long)long.MinValue));
        sbyte s1 = unchecked((sbyte)(-Billions));
        short s2 = unchecked((short)Billions);
        ushort u3 = unchecked((ushort)long.MaxValue);
        int i4 = int.MaxValue;
        uint u5 = uint.MaxValue;
        long l6 = 9007199254740993;
        ulong u7 = unchecked((ulong)0x123456789ABCDEF);
        float f8 = -(-16777217f / 8);
        double d9 = 12.375;
        decimal d10 = 19.99M;
        bool b11 = false;
        char c12 = '~';
        Hue h13 = Hue.None;
        Access a14 = Access.Read;
        Point p15 = new Point((int)12L, ~Billions);
        (int Count, string Name) p16 = ((int Count, string Name))(0b101, "ab");
        Size s17 = new Size(2, 0.0);
        Money m18 = new Money(10);
        int? m19 = (int?)(0x1F % 2);
        string s20 = "-12";
        object o21 = (object)Hue.Red;
        Item i22 = (Item)new Priced("a", 2, 2.50m);
        IShape s23 = (IShape)new Cube(-2);
        int i24 = 8;
        Note(Noted<long>(p15.Next().X switch { > 0 => 1L, _ => default }));
        b11 = i4 switch { 0 => b11, _ => false };
        Replace<string>(ref s20, Clip(s20));
        Note((int)u7);
        (int Count, string Name) p25 = When((u3 == u3), Store<(int Count, string Name)>.Current.Property).GetValueOrDefault(((int Count, string Name))(1, "lock"));
        try
        {
            int m26(ref int i27)
            {
                Func<int, int> f28 = i29 =>
                {
                    Note(i24 > 7);
                    return s1;
                };
                Note(f28(Triple(ref Visit(ints.Count(n30 => n30 > i4)).Number)));
                int i31 = 0;
                do
                {
                    Note(p15);
                    later.Add(() => i4 + ":" + (33 + 7));
                }
                while (++i31 < 3);
                return i4;
            }
            Note(m26(ref box.Number));
        }
        catch when (Holds(() => b11 == false))
        {
            (l6, s20) = p25 with { Count = Exchange(ref i24, i4, out i24) };
            #if ABSENT
            {
                try
                {
                    Note(0f * 8);
                    if (ints.GroupBy(n32 => n32 % -2).Select(n33 => n33.Key + n33.Count()).SequenceEqual(Three(7)) ^ bag.IndexOf(i24 & 7) > i22.Count) throw new Worse();
                }
                catch (InvalidCastException)
                {
                    using IDisposable n34 = new Token(box[i24] <<= i24 switch { < 0 => c12, 0 or 1 => c12, > 1 => '0' });
                    var (i35, s36) = p25 = ((int Count, string Name))(64, "{0}");
                    Hue h37 = Store<Hue>.Current.Items[0] = Hue.None;
                    p16 = p16;
                }
                catch(Exception)
                {
                    if (b11) return "";
                }
            }
            #else
            {
                int i38 = u3;
                Note(c12);
            }
            #endif
        }
        catch (DivideByZeroException)
        {
            Note(p15 = i4 switch { 0 => p15, _ => p15 });
            Note(Show(ints.OrderBy(n39 => n39 & 3)));
        }
        catch (Fault)
        {
            int i40 = table.Keys.ToList().Where(n41 => n41 is 0).Zip(ints.Skip(i4 & 3).OrderByDescending(n42 => n42 & 2), (left, right) => left - right).Count();
            bag.Insert(0, c12);
        }
        catch
        {
            Note(i24);
        }
        finally
        {
            decimal d43 = u7 * u7;
            if (!Apply(b11 = i4 < l6, n44 => Noted(n44))) throw new Fault();
        }
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case16()
    {
        byte b0 = unchecked((byte)(+Seven * Billions << 5));
        sbyte s1 = unchecked((sbyte)(10 * Billions));
        short s2 = unchecked((short)(unchecked((long)Billions) >> -2));
        ushort u3 = (ushort)9;
        int i4 = 0;
        uint u5 = 0u;
        long l6 = 1L;
        ulong u7 = 0x8000000000000001;
        float f8 = 3F;
        double d9 = - -0.0;
        decimal d10 = 0.005m;
        bool b11 = (int)2.75 >= 3d;
        char c12 = '\uffff';
        Hue h13 = Hue.Red | Hue.Red;
        Access a14 = Access.Read;
        Point p15 = new Point(2 * 4, 1L << 3);
        (int Count, string Name) p16 = ((int Count, string Name))(3 + 33, "ab");
        Size s17 = new Size(0, 0.5);
        Money m18 = new Money(-3);
        int? m19 = (int?)(4 * 3);
        string s20 = "";
        object o21 = (object)Hue.Red;
        Item i22 = (Item)new Priced("a", 2, 2.50m);
        IShape s23 = (IShape)new Cube(0x1F);
        int i24 = 16;
        if (!Noted((ushort)65535).Equals((Store<ushort?>.Current.Field ??= When(b11, u3)))) throw new InvalidOperationException();
        int f25(int i26)
        {
            --Store<(int Count, string Name)>.Current.Field.Item1;
            return u3;
        }
        Note(f25((ushort)(ushort)s1));
        s17 = i4 switch { < 0 => s17, 0 or 1 => s17, > 1 => s17 };
        Note(true);
        try
        {
            Note(i24 > i4 ? Show((HashSet<int>)[i4, i4]) : i4 switch { 0 => "{0}", _ => s20 });
            later.Add(() => i24 + ":" + (new Point(10, Billions)));
            if ((int)Replace<short>(ref s2, (byte)200) < int.MaxValue) throw new Fault();
        }
        catch (Exception) when (Noted(b11))
        {
            using var n27 = new Resource(i24);
            int i28 = 0;
            do
            {
                Func<int, int> f29 = i30 =>
                {
                    Note((long)(object)l6);
                    return i24;
                };
                Note(f29((char)('a' + 4)));
            }
            while (++i28 < 3);
        }
        catch (Fault)
        {
            if (new Line { From = Last(p15, (When(b11, p15) ?? new Point(0b101, 0L)), default(Point)), To = o21 switch { Point n31 when Apply(b11, n32 => Noted(n32)) => n31, _ => p15.Moved(i4) } }.Equals(line)) throw new InvalidOperationException();
            if (Noted((Count: (sbyte)s1 ^ -b0, Name: Clip(s20 += Clip(s20)))) != (Noted((int)(((d10 += 0.00m) * d10--) % 100)), Clip(Outcome(() => "" + ((byte)o21)))))
            {
                int i33 = 2;
                while (i33-- > 0)
                {
                    Note((o21 ?? d9) as string);
                    set.Add(i24 & 7);
                }
                foreach (var i34 in Three(b11 ? '\uffff' : c12))
                {
                    Note(Noted<long[]>([l6, i34]).Show());
                    Note(((IShape)p15.Moved(s2)).Name());
                    continue;
                }
            }
            else
            {
                var (i35, s36) = ((int Count, string Name))(63, "");
            }
            var (i37, s38) = p16;
        }
        catch
        {
            if (b11) throw;
        }
        finally
        {
            Note(table.TryGetValue(i24 & 7, out p15));
        }
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case17()
    {
        byte b0 = unchecked((byte)(~Billions));
        sbyte s1 = (sbyte)-128;
        short s2 = (short)300;
        ushort u3 = (ushort)65535;
        int i4 = 0;
        uint u5 = 65536u;
        long l6 = 4294967296;
        ulong u7 = ulong.MaxValue;
        float f8 = 3F;
        double d9 = (31 << 3) * 1e-7;
        decimal d10 = 1m * 97;
        bool b11 = 0 * 0b101 < -0.0;
        char c12 = '\uffff';
        Hue h13 = Hue.None;
        Access a14 = Access.None | (Access.Write | Access.Both | Access.Read);
        Point p15 = new Point(4 >> 3, 0x123456789ABCDEF);
        (int Count, string Name) p16 = ((int Count, string Name))(4, "lock");
        Size s17 = new Size(0, 0.5);
        Money m18 = new Money(63 % 16);
        int? m19 = (int?)(2 >> 1);
        string s20 = "a";
        object o21 = (object)-8;
        Item i22 = (Item)new Priced(Word, 1, 2.50m);
        IShape s23 = (IShape)new Cube(4);
        int i24 = 10;
        foreach (double d25 in doubles)
        {
            int f26(int i27)
            {
                Note(NameOf(l6));
                BumpReadOnly(When(b11 || false, p15).Value);
                Note(((float)(c12 += c12)).ToString("e0"));
                return (Store<char?>.Current.Field ??= When(false, c12)) ?? '~';
            }
            Note(f26(2 * (0 / Seven)));
            int f28(int i29)
            {
                s23.Bump();
                s20 = Clip(s20);
                return (int)(b11 ? o21 : (object)2L);
            }
            Note(f28(65536));
        }
        Note((Store<Point?>.Current.Field ??= (Store<Point?>.Current.Field ??= When(false, p15))));
        for (int i30 = 1; i30 < 3; i30++)
        {
            l6 |= 0x123456789ABCDEF;
        }
        later.Add(() => i24 + ":" + (chars[0]));
        Item i31 = new Item(null, 2);
        Note((+8 < 1e10) + Show(ints.Take(i24 & 3)));
        BumpReadOnly(p15 with { Y = s2 });
        if (-50 >= -0.5)
        {
            for (int i32 = 0; i32 <= 3; i32++, s20 ??= Clip((string)(object)s20))
            {
                Note((double)(o21 switch { short n33 when (s20 == s20) => n33, _ => o21 switch { short n34 when b11 => n34, _ => (short)300 } }));
                int i35 = 2;
                while (i35-- > 0)
                {
                    m18 -= new Money(10);
                }
            }
            box.Changed -= box.Add;
            Note($"{d9:C}" + (s20, Replace<string>(ref s20, Clip(s20)), s20).ToString());
        }
        else
        {
            Note(((Store<long?>.Current.Field ??= When(b11, Billions)) + m19 * Billions).ToString());
        }
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case18()
    {
        byte b0 = unchecked((byte)4294967296);
        sbyte s1 = unchecked((sbyte)(-Billions));
        short s2 = unchecked((short)(unchecked((long)9007199254740993) << -9));
        ushort u3 = unchecked((ushort)0L);
        int i4 = -2147483647;
        uint u5 = 65536u;
        long l6 = Billions;
        ulong u7 = 4294967296ul;
        float f8 = 1e-6f;
        double d9 = 12.375;
        decimal d10 = 1e3m;
        bool b11 = false;
        char c12 = '\uffff';
        Hue h13 = Hue.Red;
        Access a14 = Access.Both;
        Point p15 = default(Point);
        (int Count, string Name) p16 = ((int Count, string Name))(8, "lock");
        Size s17 = new Size(0, double.NaN);
        Money m18 = new Money(8);
        int? m19 = ((int?)null);
        string s20 = "-12";
        object o21 = (object)null;
        Item i22 = new Item(null, 1);
        IShape s23 = (IShape)new Cube(33);
        int i24 = 2;
        using (new Resource(-i4))
        {
            try
            {
                Note(When(b11, p15));
                IEnumerable<int> i25(int i26)
                {
                    bag.RemoveAll(n27 => n27 is >= -8);
                    yield return Store<ushort>.Current.Items[0];
                }
                Note(i25('\'').Take(2).Show());
                if (o21 is long) throw new Fault();
            }
            catch (Worse) when (Noted(Holds(() => b11)))
            {
                Note(Noted<Money[]>([c12, i24]).Show());
                Note(h13.ToString());
                int i28 = 3;
                while (i28-- > 0)
                {
                    using IDisposable n29 = new Token(Total());
                    if (Larger(Math.Max(d9, d9), 0.5) switch { double.NaN or 1 => (sbyte)u7 >= (sbyte)b0 && b11, _ => u5 < i4 ^ (IShape)p15 is Cube }) throw;
                    Note(p15);
                    (long l30, _) = o21 switch { Point n31 when b11 => n31, _ => new Point(1, 6L) };
                }
            }
            catch (Worse)
            {
                try
                {
                    if ((m19 = (m19 = m19) * 0x7FFFFFF0) >= (int?)(4 - 8 + (8 + Seven))) throw;
                }
                catch (InvalidCastException)
                {
                    spare = null;
                }
                catch (Fault)
                {
                    Store<sbyte>.Current.Property = o21 switch { sbyte n32 when b11 => n32, _ => (sbyte)-1 };
                    Traced(Math.Clamp(i4 + s2, (int)2, (int)100));
                }
                Note(Replace<Point>(ref p15, new Point(16, 1L)));
            }
            catch (Fault)
            {
                if (+(0x1F << 6) >= 1.0)
                {
                    using var n33 = new Token(unchecked(unchecked(((int)2.75) - (99 + 1)) - (int.MinValue ^ -50)));
                    Note(Noted<Point[]>([p15, p15]).Show());
                    (steps ?? Negated)((short)l6);
                    Note(9U);
                }
            }
            catch
            {
                Note(i24 - i24 << table[4].Bump());
                Note(d9 + d9 + i4 switch { -1 => s20, _ => s20 });
                ReadAround(in p15, ref p15);
            }
            int? m34 = m19 ??= (int?)0x1F;
            Note(When((s20 is not null), 5 >> i4) ?? Triple(ref i24));
        }
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case19()
    {
        byte b0 = (byte)128;
        sbyte s1 = unchecked((sbyte)Billions);
        short s2 = unchecked((short)4294967296);
        ushort u3 = unchecked((ushort)unchecked((long)1L));
        int i4 = +Seven;
        uint u5 = 0xDEADBEEF;
        long l6 = Billions;
        ulong u7 = ulong.MaxValue;
        float f8 = 0.5f;
        double d9 = 1e19;
        decimal d10 = 0.005m;
        bool b11 = false;
        char c12 = 'a';
        Hue h13 = Hue.None;
        Access a14 = Access.Run;
        Point p15 = new Point(31, 0x123456789ABCDEF);
        (int Count, string Name) p16 = ((int Count, string Name))(0x1F, "ab");
        Size s17 = new Size(2, 0.5);
        Money m18 = new Money((int)Hue.Blue);
        int? m19 = (int?)(33 - 0b101);
        string s20 = "" + "a" + ("a" + "q\"");
        object o21 = (object)true;
        Item i22 = new Item("a", 1);
        IShape s23 = (IShape)default(Point);
        int i24 = Seven;
        using (Resource n25 = new((sbyte)c12), n26 = (i24 != 1e10) ? null : new Resource(i4 + i24))
        {
            using var n27 = new Resource(0x1F);
            Note(i24--);
            Note(i24 - i4);
        }
        switch (p16 switch { (-1, null or "a") => Hue.Red, _ => h13 + 10 })
        {
            case 0:
                Note(When(false, 10).GetValueOrDefault() >> b0 + s1);
                unchecked
                {
                    break;
                    try
                    {
                        Note(p15.Next());
                        float f28 = (uint)s1;
                        Note(s20);
                        if ((i22 = new List<Item> { i22, new Item(Word, 2) }[1]) == things[i24 & 3] switch { Item n29 when (Replace<char>(ref c12, c12) <= '\u00e9') => n29, _ => i22 }) throw new Fault();
                    }
                    catch(Exception)
                    {
                        Note(s20 + b11);
                    }
                    switch ((int?)(Store<float?>.Current.Field += f8 -= 0.1f))
                    {
                        case null:
                            Note(s20 ?? s20);
                            Note(++Store<double>.Current.Items[^1]);
                            break;
                        case int n30 when n30 > i4:
                            later.Add(() => i24 + ":" + (d9 + f8));
                            Note(Overload((sbyte)-1));
                            break;
                        case < 5:
                            Note(AreEqual('b', When(true || b11, c12).Value));
                            later.Add(() => i4 + ":" + (Outcome(() => "" + ((short)(i4 switch { < 0 => d10, 0 or 1 => 0.00m, > 1 => d10 })))));
                            break;
                    }
                }
                break;
            default:
                object o31 = (u5 + 2147483648 ^ (ulong)b0) << (steps ?? Negated)(63 ^ 31);
                Note(Overload(l6));
                break;
            case (Hue)2:
                ++doubles[i4 & 3];
                later.Add(() => i4 + ":" + ((Point?)p15));
                break;
        }
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case20()
    {
        byte b0 = unchecked((byte)4294967296);
        sbyte s1 = unchecked((sbyte)2147483648L);
        short s2 = (short)0;
        ushort u3 = unchecked((ushort)(32 * Billions));
        int i4 = -2;
        uint u5 = 1u;
        long l6 = 1L;
        ulong u7 = 4294967296ul;
        float f8 = float.MaxValue / -2;
        double d9 = 123456.789;
        decimal d10 = 0.00m;
        bool b11 = 33 >= 1e-7;
        char c12 = (char)('a' + 2);
        Hue h13 = Hue.Blue;
        Access a14 = Access.Write;
        Point p15 = new Point { X = -50 >> 6 };
        (int Count, string Name) p16 = ((int Count, string Name))(16, "a");
        Size s17 = new Size(2, -0.0);
        Money m18 = new Money(32 - 8);
        int? m19 = (int?)~3;
        string s20 = "ab";
        object o21 = (object)null;
        Item i22 = new Item(Word, 2);
        IShape s23 = (IShape)new Point { X = 0b101 / 3 };
        int i24 = 97;
        switch (0)
        {
            default:
                if (b11) break;
                break;
            case 1: case Seven:
                if (Replace<(int Count, string Name)>(ref p16, p16) is (Seven, null or "a"))
                {
                    lock (box)
                    {
                        using var n25 = new Token(s1);
                        Note(Outcome(() => "" + ushort.Parse(b0.ToString("F0"))));
                    }
                }
                else if (m19 switch { -1 => d9, _ => 12.375 } is not 1e10)
                {
                    int m26(ref int i27)
                    {
                        Note(Enumerable.Reverse(ints).Where(n28 => n28 is Seven).Aggregate((int)d9 | When(b11, Seven).GetValueOrDefault(), (sum, next) => sum * 3 + next));
                        s20 = Clip(s2.ToString("x"));
                        Note(Weigh(0x1F, third: (sbyte)(d10 % 100), second: i24 / Seven));
                        return c12;
                    }
                    Note(m26(ref i4));
                    try
                    {
                        --d9;
                        Note($"<{d9}{{{true}>");
                    }
                    finally
                    {
                        using Resource n29 = new(1 + 32), n30 = (i24 < s1 && !b11) ? null : new Resource(0x1F - -2);
                        steps += Program.Traced;
                    }
                    if (ReferenceEquals(new Item(Clip(s20), i4), i4 switch { 0 => new Item("a", 1), _ => new Item("a", 1) })) return "q\"" + "q\"";
                }
                IEnumerable<int> i31(int i32)
                {
                    foreach (var i33 in Three(1_000_003))
                    {
                        Note(i22.Count * i32);
                    }
                    Store<Size>.Current[0] = i32 switch { < 0 => new Size(2, 0.0), 0 or 1 => new Size(2, 0.0), > 1 => s17 };
                    yield return c12 switch { >= 'a' and <= 'z' or '0' => i32, _ => i24 } | i24;
                }
                Note(i31(b0).Take(1).Show());
                break;
            case 1 + 1:
                Note(Noted<object>((d9 < d9) switch { true => i24 | i4, false => "ab" }));
                Note(s23.Name());
                steps += box.Add;
                break;
        }
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case21()
    {
        byte b0 = unchecked((byte)4294967296);
        sbyte s1 = (sbyte)-1;
        short s2 = unchecked((short)(Seven * Billions));
        ushort u3 = (ushort)40000;
        int i4 = unchecked((int)long.MaxValue);
        uint u5 = 65536u;
        long l6 = (int)12L * Billions;
        ulong u7 = 4294967296ul;
        float f8 = 1e-6f;
        double d9 = 1e-7;
        decimal d10 = 0m;
        bool b11 = false;
        char c12 = 'b';
        Hue h13 = Hue.Red;
        Access a14 = Access.Both;
        Point p15 = default(Point);
        (int Count, string Name) p16 = ((int Count, string Name))(0 - 4, "lock");
        Size s17 = new Size(2, double.NaN);
        Money m18 = new Money(10 >> 1);
        int? m19 = (int?)0x1F;
        string s20 = "q\"";
        object o21 = (object)0.5;
        Item i22 = new Item("a", 2);
        IShape s23 = (IShape)new Point(63 + 63, Billions);
        int i24 = 1;
        Note((o21 ?? b11) is string);
        IEnumerable<int> i25(int i26)
        {
            if (d9 is >= 0 != table.TryGetValue(i4 & 7, out p15))
            {
                int i27 = 2;
                while (i27-- > 0 && +d10 <= (d9 - u5) switch { double.NaN or 0.0 => 9U, _ => uint.MaxValue })
                {
                    using Resource n28 = new('a'), n29 = (b11 = true) ? null : new Resource(u3 + u3);
                    yield return 'b' >> new[] { 65536, (int)(d10 % 100) }[^2];
                    steps += Traced;
                    double d30 = Equals(((object)(5 >= 123456.789)), When(b11, true).GetValueOrDefault() ? i4 switch { 0 => o21, _ => (object)Hue.Red } : Replace<object>(ref o21, d9)) ? (uint)Noted(0xDEADBEEF) + i26 switch { Seven => (ushort)0, _ => u3 } * (u5 % (u5 | 1)) : (double)When(b11, s1).GetValueOrDefault();
                }
            }
            else if ((b11 ? d9 : 1e10) == i24 / d9)
            {
                foreach (char c31 in Word)
                {
                    later.Add(() => i24 + ":" + (m18 < i4));
                    float f32 = 0f;
                }
                unchecked
                {
                    using var n33 = new Resource(ints.FirstOrDefault());
                    Note(3d + Outcome(() => "" + Convert.ToInt16(b0)));
                    yield return (b11 ? p15 : new Point(7, Billions)).Next().Twice;
                    yield return BumpGeneric(ref s23);
                }
            }
            yield return i24;
            yield return (p15.Next() with { X = Replace<int>(ref i26, 7) }).Twice;
            yield return '\uffff';
        }
        Note(i25(unchecked((int)long.MinValue)).Take(9).Show());
        Func<int, int> f34 = i35 =>
        {
            int i36 = 0;
            do
            {
                switch ((Apply(b11, n37 => Noted(n37)) ? (Count: i35, Name: Clip(s20)) : When(b11 || b11, ((int Count, string Name))(10, "lock")).Value) switch { (> 16, null or "a") => "ab", _ => ((IShape)(b11 ? new Point(7, 0L) : new Point(16, 2147483648L))).Name() })
                {
                    case null: case "":
                        Note(m18 == (Money)Math.Truncate(d9));
                        Store<Line>.Current.Field = new Line { From = p15, To = p15 } with { To = p15 };
                        break;
                    case Word:
                        if (b11) break;
                        Note(((ISink<Square>)new Cell<IShape>(s23)).Put(new Cube(i36 * (i36 & 0))));
                        break;
                    default:
                        (grid[0][1], s20) = s20 switch { "" or "a" => ((int Count, string Name))(2, ""), _ => ((int Count, string Name))(99, Word) };
                        break;
                }
            }
            while (++i36 < 3);
            Note(new List<int> { p15.Twice, (16 ^ 33) }[1]);
            Note(i24);
            return 31;
        };
        Note(f34(i4));
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case22()
    {
        byte b0 = (byte)1;
        sbyte s1 = (sbyte)0;
        short s2 = (short)0;
        ushort u3 = unchecked((ushort)unchecked((long)9007199254740993));
        int i4 = 64;
        uint u5 = 2147483648;
        long l6 = 0L << -9;
        ulong u7 = ulong.MaxValue;
        float f8 = 3F;
        double d9 = 1.0;
        decimal d10 = 19.99M;
        bool b11 = 7 + 4 < -0.1;
        char c12 = 'a';
        Hue h13 = Hue.Green;
        Access a14 = Access.Read;
        Point p15 = default(Point);
        (int Count, string Name) p16 = ((int Count, string Name))(4 + 31, "lock");
        Size s17 = new Size(2, 0.5);
        Money m18 = new Money(8 + -3);
        int? m19 = default(int?);
        string s20 = "{0}";
        object o21 = (object)'c';
        Item i22 = (Item)new Priced("a", 1, 2.50m);
        IShape s23 = (IShape)new Point(64 >> 3, unchecked((long)4294967296));
        int i24 = 3;
        int i25 = 3;
        while (i25-- > 0 && Monitor.IsEntered(box))
        {
            Note((ushort)9);
            try
            {
                Money m26 = new Money(31);
                if ((object)(16777217f * f8) switch { Size n27 when b11 => n27, _ => new Size(2, 0.0) } != new Size(2, 0.0)) throw new Worse();
            }
            catch (IndexOutOfRangeException)
            {
                using Resource n28 = new(~0), n29 = (!(box.Flag = i4 > Seven)) ? null : new Resource(table.Count);
                try
                {
                    s2++;
                    Note(b11);
                    Note((Hue)(u7 + u5) | (Hue)u7 & (h13 & h13));
                    if (table.TryAdd(0, new Point { X = 33 })) throw new Worse();
                }
                finally
                {
                    Store<int>.Current[^1]++;
                }
                if (-9 >= 123456.789 + Billions - Billions)
                {
                    Note(b11 == b11);
                    Note(s23.Name() + (new List<long> { 9007199254740993, 0L }[1] - When(false, l6)));
                }
                double d30 = Math.Clamp(l6, (long)2, (long)100);
            }
            finally
            {
                short s31 = unchecked((short)(8 * Billions));
                Note(uint.MaxValue);
            }
            using (new Token(--c12))
            {
                #if DEBUG&&!ABSENT
                {
                    Note(ints.Count(n32 => n32 > i24));
                    (l6, s20) = p16;
                }
                #else
                {
                    Note(p15.Moved(b0));
                    Note(p16 is (-1, "" or "a"));
                }
                #endif
                if (b11) break;
            }
        }
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case23()
    {
        byte b0 = (byte)200;
        sbyte s1 = (sbyte)-1;
        short s2 = (short)0;
        ushort u3 = (ushort)1;
        int i4 = -50 / 16;
        uint u5 = uint.MaxValue;
        long l6 = 6L;
        ulong u7 = 0ul;
        float f8 = 1e-6f;
        double d9 = -1e10;
        decimal d10 = 19.99M;
        bool b11 = true;
        char c12 = 'a';
        Hue h13 = Hue.None;
        Access a14 = Access.Both;
        Point p15 = new Point(7 * 1, 4294967296);
        (int Count, string Name) p16 = ((int Count, string Name))(-2, "q\"");
        Size s17 = new Size(0, 0.5);
        Money m18 = new Money(33);
        int? m19 = (int?)(31 / Seven);
        string s20 = "{0}";
        object o21 = (object)-8;
        Item i22 = new Item(Word, 1);
        IShape s23 = (IShape)new Point { X = 2 + 5 };
        int i24 = 16;
        Note(i24);
        if (ulong.TryParse((b11 ? (sbyte)1 : s1).ToString(""), out u7)) return "-12";
        Note(Outcome(() => "" + long.Parse(b0.ToString("E3"))));
        Note(o21.GetType().Name);
        Replace<Size>(ref s17, s17 = s17);
        later.Add(() => i24 + ":" + (Show(ints)));
        try
        {
            Note(d9);
            steps = Traced;
            if (--box.Ratio < (o21 is int n25 ? n25 : 31) switch { < 0 => 2.5, 0 or 1 => When(false, d9).GetValueOrDefault(l6), > 1 => 2 / 0.5 }) throw new Fault();
        }
        finally
        {
            Note(o21 switch { int and (0) when i24 switch { -1 when b11 => true, _ => false } => true, _ => false });
            Note(((Size?)s17 ?? new List<Size> { s17, s17 }[0]) == new Size(0, -0.0));
        }
        using (var n26 = new Resource(++c12))
        {
            bag.Reverse();
        }
        s23 = Replace<IShape>(ref s23, new Square(33));
        Replace<object>(ref o21, Larger(0f, f8));
        (box[1 - 16], box[i4]) = (Store<Point>.Current.Field.Twice, 33 >> i24);
        try
        {
            Note(Triple(ref ints[^((i4 & 3) + 1)]));
            if (true)
            {
                for (int i27 = 1; i27 < 3; i27++)
                {
                    Replace<Point>(ref line.To, p15 = p15);
                    (o21 as IShape ?? ((IShape)new Point(5, Billions))).Bump();
                    ulong u28 = u7;
                }
                if (b11) throw new Worse();
                Note(Math.Clamp(s1, (sbyte)2, (sbyte)100).ToString("N0"));
            }
            else
            {
                Note($"<{Hue.Red}{{{s20}>" + i4 / d9);
                Note(spare?.Text);
                u5 >>= i4;
            }
            Replace<int?>(ref m19, (int?)3);
            if ((o21 = Hue.Red) != null) throw new Worse();
        }
        catch (Worse)
        {
            int? m29 = 1_000_003;
            Note(s23.Name() + m18);
            if (b11) return (things[2] = d9--) as string;
        }
        catch (Fault)
        {
            Note(Noted<object>(b11 switch { true => 5, false => Clip(s20) }));
            Note(i24 switch { Seven => d9, _ => 0.0 } + s20);
            if (o21 is IEquatable<int> || When(true, d9).HasValue) throw;
        }
        catch(Exception)
        {
            bool b30 = set.Add(3);
            var (i31, s32) = p16 = ((int Count, string Name))(2, Word);
            Note(Show(ints));
        }
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case24()
    {
        byte b0 = (byte)1;
        sbyte s1 = (sbyte)0;
        short s2 = unchecked((short)(6L << 0b101));
        ushort u3 = (ushort)0;
        int i4 = -1;
        uint u5 = 2147483648;
        long l6 = ~Billions;
        ulong u7 = 4294967296ul;
        float f8 = 1e-6f;
        double d9 = (int)'a' % 1e19;
        decimal d10 = 2.50m;
        bool b11 = true;
        char c12 = '\0';
        Hue h13 = Hue.None;
        Access a14 = Access.Read;
        Point p15 = new Point(64 - Seven, 8 * Billions);
        (int Count, string Name) p16 = ((int Count, string Name))(+(31 - 63), Word);
        Size s17 = new Size(0, -0.0);
        Money m18 = new Money(0x1F + 0b101);
        int? m19 = (int?)-50;
        string s20 = "-12";
        object o21 = (object)0.5;
        Item i22 = (Item)new Priced("a", 2, 2.50m);
        IShape s23 = (IShape)new Point(32 * 10, 2 * Billions);
        int i24 = -8;
        switch (i22 with { Count = c12 } == new Item(Count: i24, Name: Clip(s20)) { At = p15 } ? (char)Noted(i4) : m19 switch { -1 => c12, _ => (char)i24 })
        {
            case 'a': case 'b':
                if ((Money)s1 > m18) break;
                Note(p15 = p15);
                break;
            case 'Z':
                Array.Sort(ints);
                if (o21 is IEquatable<int>) break;
                break;
            case '0':
                if (Replace<bool>(ref b11, false)) throw new InvalidOperationException();
                lock (box)
                {
                    Note((Money)s2 - (Money?)m19);
                }
                foreach (var i25 in table.Keys.ToList())
                {
                    Note(ints[^2]);
                    short s26 = unchecked((short)Billions);
                }
                break;
        }
        ushort u27 = (ushort)65535;
        bag.Reverse();
        for (int i28 = 0; i28 <= 3; i28++, s20 = Clip(s20))
        {
            switch ((Noted<long>((uint)(d10 % 100))) % 3)
            {
                case -1:
                    Note(p15);
                    Note(s20);
                    if (!Replace<bool>(ref b11, Apply(true, n29 => Noted(n29))))
                    {
                        table[i22.Count & 7] = default(Point);
                    }
                    else
                    {
                        Note(d9 * ((i24 = s2) / d9));
                        a14 |= (b11 ? Access.Read : default(Access?)).GetValueOrDefault();
                        string s30 = Clip(new List<string> { "-12", s20 }[0]);
                    }
                    break;
                default:
                    Note((s20 ?? Word).Length);
                    break;
                case 2: case Billions:
                    (p15 = new Point(7, 1L)).Bump();
                    break;
            }
            Note(Math.Floor(i22 switch { { Count: 0, Name: "" or "a" } => Math.Round(d9), _ => (double)c12 }));
            Exchange(ref i24, c12, out i24);
        }
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case25()
    {
        byte b0 = unchecked((byte)0x123456789ABCDEF);
        sbyte s1 = unchecked((sbyte)0L);
        short s2 = unchecked((short)(-Billions));
        ushort u3 = unchecked((ushort)unchecked((long)1L));
        int i4 = -32;
        uint u5 = 0xDEADBEEF;
        long l6 = 1L;
        ulong u7 = 1UL;
        float f8 = 3F;
        double d9 = 1e-7;
        decimal d10 = 0.005m;
        bool b11 = true;
        char c12 = '\uffff';
        Hue h13 = Hue.None;
        Access a14 = Access.None | Access.None;
        Point p15 = new Point(1, Billions);
        (int Count, string Name) p16 = ((int Count, string Name))(4 / Seven, Word);
        Size s17 = new Size(2, double.NaN);
        Money m18 = new Money(-3);
        int? m19 = (int?)-50;
        string s20 = "lock";
        object o21 = (object)'c';
        Item i22 = new Item(null, 2);
        IShape s23 = (IShape)new Cube(-9);
        int i24 = 3;
        int i25 = 0;
        do
        {
            using var n26 = new Token((int)(float)(o21 switch { uint n27 when b11 => n27, _ => u5 }));
            lock (Visit(i4 - (char)('a' + 8)))
            {
                if (true)
                {
                    Note(p15);
                }
                else
                {
                    things[i25 & 3] = null;
                    later.Add(() => i24 + ":" + (s20));
                    Note(s20);
                }
            }
            Note(Noted<IShape>((i4 switch { < 0 => false, 0 or 1 => b11, > 1 => true }) ? new Point(4, Billions) : new Cube(i25 + i4)));
        }
        while (++i25 < 3);
        foreach (int i28 in ints)
        {
            Exchange(ref i4, i28, out i24);
            Note(Overload(i24 switch { 1 => 6L, _ => l6 }));
        }
        try
        {
            using (new Resource(i4))
            {
                int m29(ref int i30)
                {
                    Note($"{l6} {(l6 = l6)}");
                    return (char)l6;
                }
                Note(m29(ref Store<(Point, Point)>.Current.Field.Item1.X));
                foreach (char c31 in Word)
                {
                    Note(new Account(5) { Owner = Clip(s20) }.Deposit(31));
                    Note(0.1f);
                    spare = null;
                }
                Note((b11 ? i4 : i24) switch { < 0 => b11 != b11, 0 or 1 => true, > 1 => 10 < 3d });
            }
            Note(h13 ^ h13);
            Note(i4 >> Seven / i24);
            if ((ushort)Math.Clamp(b0, (byte)2, (byte)100) == Noted((ushort)0)) throw new Fault();
        }
        finally
        {
            if ((Noted(Store<ulong>.Current[^1] <<= Noted(2)).CompareTo(u7 + u7 * u7) > 0) | 32 - -2 >= 0.1) throw new Worse();
        }
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case26()
    {
        byte b0 = (byte)255;
        sbyte s1 = unchecked((sbyte)(~Billions));
        short s2 = unchecked((short)Billions);
        ushort u3 = (ushort)1;
        int i4 = 1_000_003;
        uint u5 = 65536u;
        long l6 = 0L;
        ulong u7 = 4294967296ul;
        float f8 = 0.1f;
        double d9 = 1e10;
        decimal d10 = 1m * Seven;
        bool b11 = false;
        char c12 = '0';
        Hue h13 = Hue.Green;
        Access a14 = Access.Write;
        Point p15 = new Point((int)'a', 0L);
        (int Count, string Name) p16 = ((int Count, string Name))((int)Hue.Blue, "");
        Size s17 = new Size(2, 0.5);
        Money m18 = new Money(32);
        int? m19 = (int?)+(-9 * 3);
        string s20 = "";
        object o21 = (object)null;
        Item i22 = new Item("a", 1);
        IShape s23 = (IShape)new Point(5, Billions);
        int i24 = 97;
        foreach (var (i25, p26) in table)
        {
            Note(s20 += Math.Sqrt((double)(d10 % 100)));
            if (s23 is Square and not Cube) break;
            lock (box)
            {
                try
                {
                    if ((When(Replace<bool>(ref b11, b11), When(false, Hue.Green) ?? Hue.None) | h13) < (((b11 ? h13 : default(Hue?)) ?? (b11 ? h13 : h13)) & (When(b11, b11) != b11 ? When(b11, h13).GetValueOrDefault() : h13))) break;
                    Hue h27 = Hue.Green;
                    box.Changed += Negated;
                }
                finally
                {
                    bag.Sort();
                    queue.Enqueue('\t');
                    Replace<double>(ref d9, l6);
                }
                lock (box)
                {
                    if ((b11 ? Access.Both : a14) >= a14) continue;
                }
                for (int i28 = 0; i28 <= 3; i28++)
                {
                    if (b11 && (i22 = new Priced(Clip(s20), 2, 0.00m)) != (i22 with { Count = i4 }) with { Count = Apply((short)3, n29 => Noted(n29)) }) break;
                }
            }
        }
        Replace<ulong>(ref u7, u3);
        lock (box)
        {
            if ((int)(d10 % 100) / (b11 ? d9 : d9) < d9 - Store<double>.Current.Field || table.TryGetValue(2, out p15)) throw new Fault();
        }
        line = line;
        IEnumerable<int> i30(int i31)
        {
            Note(p15);
            Note(b11);
            yield return Replace<char>(ref c12, (char)(object)c12);
        }
        Note(i30(((s2 == s2), i4 + i4) switch { (true, > 0) => ints[i24 & 3], (_, var n32) => n32 }).Take(9).Show());
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case27()
    {
        byte b0 = (byte)200;
        sbyte s1 = unchecked((sbyte)0L);
        short s2 = (short)3;
        ushort u3 = unchecked((ushort)2147483648L);
        int i4 = unchecked((int)Billions);
        uint u5 = unchecked((uint)0x123456789ABCDEF);
        long l6 = 2147483648L;
        ulong u7 = 1UL;
        float f8 = 16777217f;
        double d9 = 1e-7;
        decimal d10 = 1e3m;
        bool b11 = false;
        char c12 = '\t';
        Hue h13 = Hue.Green;
        Access a14 = Access.Run;
        Point p15 = default(Point);
        (int Count, string Name) p16 = ((int Count, string Name))(7 / 1 * 0x1F, "-12");
        Size s17 = new Size(2, 0.0);
        Money m18 = new Money((8 - 64) * 31);
        int? m19 = (int?)-50;
        string s20 = "-12";
        object o21 = (object)0.5;
        Item i22 = new Item(null, 2);
        IShape s23 = (IShape)new Cube(64);
        int i24 = 16;
        Store<(Point, Point)>.Current.Field = (i22.At, default(Point));
        i24 ^= i24;
        Replace<(int Count, string Name)>(ref p16, (c12 - c12) switch { < 0 => ((int Count, string Name))(0b101, Word), 0 or 1 => (Count: i24, Name: Clip(s20)), > 1 => p16 });
        for (int i25 = 1; i25 != 3; i25++)
        {
            using var n26 = new Resource(0x7FFFFFF0);
            int f27(int i28)
            {
                Note(o21 as string == Show(ints));
                return i24;
            }
            Note(f27(64));
        }
        Replace<bool>(ref b11, a14.HasFlag(a14));
        Note(When((~i24 < int.MaxValue), Access.Read));
        try
        {
            lock (box)
            {
                #if !DEBUG
                {
                    if ((d9 += 0.5) switch { < 0.5 when (s23 is IComparable<Square>) => true, _ => false }) return s20;
                    Note(box.Fixed);
                    throw new Worse();
                }
                #elif DEBUG
                {
                    Note(ints.Aggregate(i4, (sum, next) => sum * 3 + next) switch { < 0 => a14.ToString(), 0 or 1 => s20 + Hue.Blue, > 1 => "a" });
                }
                #endif
            }
            ushort u29 = (ushort)0;
        }
        catch (DivideByZeroException)
        {
            Note((int)s2 ^ i24);
            foreach (int i30 in bag)
            {
                a14 &= a14 &= i24 switch { < 0 => a14, 0 or 1 => a14, > 1 => a14 };
                Note(d9);
                Note(Noted<Item>(p16.Item1 switch { > 0 => i22, _ => default }));
            }
        }
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case28()
    {
        byte b0 = unchecked((byte)4294967296);
        sbyte s1 = unchecked((sbyte)Billions);
        short s2 = unchecked((short)(~Billions));
        ushort u3 = (ushort)40000;
        int i4 = Seven;
        uint u5 = 65536u;
        long l6 = Billions >> 1;
        ulong u7 = 0x8000000000000001;
        float f8 = 16777217f * 31;
        double d9 = 12.375;
        decimal d10 = 12345.6789m;
        bool b11 = true;
        char c12 = '\0';
        Hue h13 = Hue.Green;
        Access a14 = Access.Run;
        Point p15 = new Point(0x1F % 5, Billions >> 64 - 10 % 1);
        (int Count, string Name) p16 = ((int Count, string Name))(Seven, "-12");
        Size s17 = new Size(2, double.NaN);
        Money m18 = new Money(+4);
        int? m19 = (int?)(8 / Seven);
        string s20 = "q\"";
        object o21 = (object)null;
        Item i22 = new Item("a", 2);
        IShape s23 = (IShape)new Point((int)2.75, (63 - 2) * Billions);
        int i24 = -3;
        Note(p15);
        using (var n25 = new Token(Larger(4, 33)))
        {
            Note(Noted<IShape>((4 - i24) switch { > 0 => s23, _ => default }));
        }
        if (Math.Clamp(When(true, f8) ?? float.MaxValue, (float)2, (float)100) >= (l6 | l6) * l6)
        {
            Note(-1e10);
            p15.Reset(p15);
        }
        else
        {
            later.Add(() => i4 + ":" + (-12.375));
        }
        Note(new List<Point> { new Point(99, 2147483648L), p15 }[1]);
        #if DEBUG
        {
            int i26 = 2;
            while (i26-- > 0 && b11)
            {
                using (Resource n27 = new(i4), n28 = b11 ? null : new Resource(c12))
                {
                    Note((b11 ? l6 : l6) <= Math.Clamp(l6, (long)2, (long)100));
                    Note(Traced(new[] { i4, 8 }[^1]));
                }
                Note(p16 switch { (Seven, null or "a") => new Point(Seven, 0), _ => p15 = p15 });
                Point p29 = When(false || (When(false, false) != true), new Point(0, 4294967296)).Value;
            }
        }
        #elif DEBUG
        {
            if (true)
            {
                switch (s23)
                {
                    case Cube:
                        Note($"{s20}");
                        break;
                    default:
                        Note(p15);
                        break;
                    case Point:
                        if (m19 > (int?)(Store<float?>.Current.Field += f8)) break;
                        break;
                }
                Note(Outcome(() => "" + ((uint)Math.Ceiling(d10))));
                Note(b11 ? i4 : 31);
            }
            Note(i4 | i4);
        }
        #endif
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case29()
    {
        byte b0 = (byte)255;
        sbyte s1 = unchecked((sbyte)(~Billions));
        short s2 = (short)0;
        ushort u3 = unchecked((ushort)0L);
        int i4 = 65535;
        uint u5 = unchecked((uint)0x123456789ABCDEF);
        long l6 = 0x123456789ABCDEF;
        ulong u7 = 10ul;
        float f8 = -1e-6f * (4 << 1);
        double d9 = (5 - 0x1F) % -1.0;
        decimal d10 = 100m / Seven;
        bool b11 = 64 + (33 - 99) < 2.5;
        char c12 = '\uffff';
        Hue h13 = Hue.Blue;
        Access a14 = Access.None;
        Point p15 = new Point { X = 1 - Seven };
        (int Count, string Name) p16 = ((int Count, string Name))(0, "lock");
        Size s17 = new Size(2, double.NaN);
        Money m18 = new Money(5 + 33 + 1 * Seven);
        int? m19 = (int?)16;
        string s20 = "ab";
        object o21 = (object)'c';
        Item i22 = new Item(null, 2);
        IShape s23 = (IShape)new Square(2);
        int i24 = 4;
        try
        {
            steps += n25 => i24 += n25;
            Note(Weigh(p15.X));
            steps += Negated;
            if (short.TryParse(l6.ToString(""), out s2)) throw new Fault();
        }
        finally
        {
            for (int i26 = 1; i26 < 3; i26++, m18 *= ints[1])
            {
                o21 = null;
                (Store<int>.Current.Property, p15.Twice) = ((byte)(Store<decimal>.Current[0] % 100), Weigh(~i26, third: i26, second: c12));
            }
        }
        Note(new Line { From = new Point(8, 0L), To = p15 }.To);
        Note(d9 = (double)i24);
        if (b11) return s20;
        try
        {
            Note(Noted<IShape>(b11 ? new Point(10, 6L) : new Cube(i4 -= c12)));
            if ((Noted(16777217f / 1).CompareTo(3F) > 0) || (s17 with { Height = '\0' }).Equals(Clip(s20))) throw new Worse();
        }
        catch (InvalidCastException)
        {
            #if DEBUG
            {
                foreach (var i27 in Three(65536))
                {
                    Note(Noted<long[]>([(box.Total /= 16), s2]).Show());
                    Note((i27 - i4) switch { < 0 => u3 - s1, 0 or 1 => i4 + i27, > 1 => i27 } | +c12 + (i27 & i27));
                }
                int i28 = 0;
                do
                {
                    if (b0 <= 0) continue;
                    Note(((long, object))Replace<(int Count, string Name)>(ref p16, (10, Clip(s20))));
                    box.Watched -= new Step(Traced) + Negated;
                }
                while (++i28 < 3);
            }
            #elif DEBUG
            {
                return d9.ToString("E2");
            }
            #endif
            #line 500
            #line default
            Note(((i4 switch { Seven => o21, _ => (object)-8 }) as IShape ?? (o21 as IShape ?? s23)).Name());
        }
        catch (IndexOutOfRangeException)
        {
            char c29 = c12 = c12;
        }
        finally
        {
            later.Add(() => i4 + ":" + (Noted(i24)));
        }
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case30()
    {
        byte b0 = (byte)255;
        sbyte s1 = unchecked((sbyte)Billions);
        short s2 = unchecked((short)(0L >> 32));
        ushort u3 = unchecked((ushort)0x123456789ABCDEF);
        int i4 = 0b101 * 2;
        uint u5 = 0xDEADBEEF;
        long l6 = unchecked((long)1L);
        ulong u7 = 1UL;
        float f8 = float.MaxValue;
        double d9 = 123456.789;
        decimal d10 = 0m;
        bool b11 = true;
        char c12 = 'a';
        Hue h13 = Hue.None;
        Access a14 = Access.None;
        Point p15 = new Point(33, 1L);
        (int Count, string Name) p16 = ((int Count, string Name))(64, "{0}");
        Size s17 = new Size(0, 0.0);
        Money m18 = new Money(1 - 33);
        int? m19 = (int?)(5 - (0b101 >> 6));
        string s20 = "ab";
        object o21 = (object)1;
        Item i22 = new Item(null, 2);
        IShape s23 = (IShape)new Point(99 - 3, ~Billions);
        int i24 = 97;
        for (int i25 = 1; i25 < 3; i25++)
        {
            lock (Visit(-2147483647))
            {
                unchecked
                {
                    b11 |= !h13.HasFlag(Hue.None);
                }
            }
            steps = Negated;
            Note(s17 == s17);
        }
        Note(s20 += Hue.None);
        foreach (var i26 in ints.Select(n27 => n27 % -2).Where(n28 => n28 is Seven).SelectMany(n29 => new[] { n29, i4 }))
        {
            IEnumerable<int> i30(int i31)
            {
                IShape s32 = p15 with { Y = Triple(ref i31) };
                foreach (var i33 in Enumerable.Range(4, i31 & 3).Skip(3).Select(n34 => n34 / -2))
                {
                    Money m35 = c12 *= (char)(i24 &= i26);
                    yield return (short)((double)Last(u5, u5, u5) + Math.Truncate(Last(d9, d9, 12.375)));
                }
                int m36(ref int i37)
                {
                    squares[1] = (IShape)new Cube(8);
                    Note(line.From = Replace<Point>(ref p15, p15));
                    return Math.Max(new Line { From = p15, To = p15 }.From.Bump(), 16);
                }
                Note(m36(ref p16.Item1));
                yield return unchecked((int)6L);
            }
            Note(i30(u3).Take(2).Show());
        }
        if (false)
        {
            Note(Noted<long>((p15.Equals(p15) && decimal.TryParse(b0.ToString("F0"), out d10)) ? (63 << 1) * Billions : default));
            Note(Three(10).SequenceEqual(ints));
        }
        else
        {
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
        decimal d10 = 12345.6789m;
        bool b11 = -3 >= 1e19;
        char c12 = (char)('a' + -2);
        Hue h13 = Hue.Blue | Hue.Green;
        Access a14 = Access.None;
        Point p15 = new Point(0 << 33, 6L);
        (int Count, string Name) p16 = ((int Count, string Name))(-9, "ab");
        Size s17 = new Size(0, double.NaN);
        Money m18 = new Money(99 - 3);
        int? m19 = (int?)(2 * (99 - 16));
        string s20 = "";
        object o21 = (object)5;
        Item i22 = new Item(null, 2);
        IShape s23 = (IShape)new Cube(Seven);
        int i24 = -8;
        if (5 >= -0.5 && Monitor.IsEntered(spare)) return Outcome(() => "" + ((ulong)When(b11, d10).GetValueOrDefault()));
        try
        {
            Item i25 = i22;
            if (Last(m19, ((int?)5), m19) is -1) return "{0}";
        }
        catch (Exception) when (Noted(b11))
        {
            Note(Replace<Point>(ref Store<Point>.Current.Items[0], new Point(b0, 6L)));
        }
        Note(s20 + (things[i4 & 3] = ((long, object))p16));
        Note($"{s20}");
        lock (box)
        {
            using (var n26 = new Resource(i4))
            {
                unchecked
                {
                    if (ReferenceEquals(new Item("a", 7 << 1 ^ 63 << 3), (Last(b11, b11, b11) ? new Item("a", 1) : new Item(Word, 2)) with { Count = (s20 ?? Word).Length })) throw new InvalidOperationException();
                }
                switch (h13)
                {
                    case 0:
                        perThread &= i24 ^ i24;
                        Note(Show(Enumerable.Repeat(0x1F, i24 & 3).Select(n27 => (n27, p15))));
                        if (Noted(p15) switch { { X: -1 } => (object)new Cell<object>(default) is ISource<object>, _ => p16 != Noted(p16) | a14 <= a14 }) break;
                        break;
                    case Hue.Red: case Hue.Blue:
                        Note($"{s20}");
                        ulong u28 = 2147483648;
                        break;
                    default:
                        s20 += u5 + i4;
                        break;
                }
                return Both(second: s17, first: Replace<Size>(ref s17, s17 = s17));
            }
            for (int i29 = 0; i29 < 3; i29++)
            {
                if ((When(b11, false) | When(b11, true)).GetValueOrDefault()) break;
                Note(Store<ulong?>.Current.Field);
                Note(Noted<object>(i24 switch { > 0 => (object)-8, _ => default }));
            }
            Note(i4 switch { < 0 => s20, 0 or 1 => Word, > 1 => "ab" } + (o21 ?? b11));
        }
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case32()
    {
        byte b0 = unchecked((byte)0x123456789ABCDEF);
        sbyte s1 = (sbyte)100;
        short s2 = (short)32767;
        ushort u3 = unchecked((ushort)(-Billions));
        int i4 = int.MinValue;
        uint u5 = 65536u;
        long l6 = 9007199254740993;
        ulong u7 = 0ul;
        float f8 = 1e20f;
        double d9 = 3d;
        decimal d10 = 1m;
        bool b11 = 1 >= 0.5;
        char c12 = '\0';
        Hue h13 = Hue.Blue;
        Access a14 = Access.Run;
        Point p15 = new Point { X = 3 - 32 };
        (int Count, string Name) p16 = ((int Count, string Name))(-50 + 99, "a");
        Size s17 = new Size(2, 0.5);
        Money m18 = new Money(10 + (0x1F + 8));
        int? m19 = ((int?)null);
        string s20 = "lock";
        object o21 = (object)0.5;
        Item i22 = new Item(Word, 2);
        IShape s23 = (IShape)new Point(0, 9007199254740993);
        int i24 = -8;
        #if !DEBUG
        {
            foreach (int i25 in bag)
            {
                using IDisposable n26 = new Token(c12-- + Total(ints));
                switch (s23)
                {
                    default:
                        var (i27, s28) = p16;
                        break;
                    case Square { Area: > 9 }:
                        Note(65535);
                        decimal d29 = +line.To.Y;
                        Note(Last(Bumped(new Point(64, 6L)), Noted(p15), default(Point)).Or(new Point(1, Billions), !b11 ? false : !b11));
                        break;
                    case Point:
                        bag.Sort();
                        ++l6;
                        Note(((IShape)p15).Bump());
                        break;
                }
                Store<Money>.Current.Items[^1] += i25;
                Note((i24 switch { < 0 => (IShape)new Cube(8), 0 or 1 => s23, > 1 => (IShape)new Square(0b101) }).Name());
            }
            ++u7;
        }
        #elif DEBUG
        {
            i4 ^= 5;
            Note((spare?[99]).GetValueOrDefault() <= (16 >> 3) - -9);
        }
        #endif
        stack.Push(8);
        uint u30 = u3 %= 1;
        if (o21 is int) return "{0}";
        u3--;
        if ((Store<Point>.Current[0] switch { { Twice: -1 } => h13, _ => Hue.Red }) switch { Hue.None or Hue.Blue when b11 => true, _ => false }) return "a";
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case33()
    {
        byte b0 = (byte)127;
        sbyte s1 = unchecked((sbyte)0x123456789ABCDEF);
        short s2 = unchecked((short)1L);
        ushort u3 = (ushort)40000;
        int i4 = (int)12L;
        uint u5 = 65536u;
        long l6 = 0x123456789ABCDEF;
        ulong u7 = ulong.MaxValue;
        float f8 = 16777217f;
        double d9 = -1e19;
        decimal d10 = 0.005m;
        bool b11 = true;
        char c12 = '\u00e9';
        Hue h13 = Hue.Green;
        Access a14 = Access.Read;
        Point p15 = new Point { X = 3 };
        (int Count, string Name) p16 = ((int Count, string Name))(33 + 5, "{0}" + "-12");
        Size s17 = new Size(2, 0.5);
        Money m18 = new Money(8);
        int? m19 = (int?)(8 << 3);
        string s20 = "lock";
        object o21 = (object)0.5;
        Item i22 = new Item(null, 1);
        IShape s23 = (IShape)new Point(63 - 99, -Billions);
        int i24 = 8;
        switch (3)
        {
            case 0:
                foreach (long l25 in grid[0])
                {
                    Note(s20);
                    (b11 ? new Point(0b101, 2147483648L) : p15).Moved(99 + 4).Bump();
                    foreach (var i26 in new Countdown(i4 % 4 & 3))
                    {
                        Note(Last("ab", (s20 ?? s20), "a"));
                    }
                }
                foreach (var i27 in Three(p16.Item1).Distinct())
                {
                    using var n28 = new Token((int)Hue.Blue);
                    Func<int, int> f29 = i30 =>
                    {
                        Note(p16.Item2);
                        return (i24 / 1e19) switch { double.NaN or 2.5 => 4, _ => list[^2] };
                    };
                    Note(f29(u3));
                    #if ABSENT
                    {
                        (Store<int>.Current[0], list[i4 & 3]) = (i24, i4 % 1);
                        Note(i22 switch { { Count: -1, Name: null or "a" } => o21.GetType().Name ?? (u3, u3 = u3, u3).ToString(), _ => s20 + o21 ?? "-12" });
                        Note(Outcome(() => "" + short.Parse(d9.ToString("E3"))));
                    }
                    #elif DEBUG
                    {
                        Note(!b11);
                        if (b11 = false) continue;
                        Note(Replace<int>(ref Store<Point>.Current.Items[0].X, u3));
                    }
                    #endif
                    using (IDisposable n31 = new Token(i4))
                    {
                        Replace<object>(ref o21, (double)(object)d9 + (double)u7);
                        if ((Store<Size>.Current.Items[0] = new Size(2, double.NaN)).Equals(++b0)) break;
                    }
                }
                foreach (char c32 in "ab")
                {
                    Note(new Item(Word, 1));
                }
                break;
            case 1: case Seven:
                Note(new Account(i24) { Limit = i24, Owner = Word }.Deposit(i4));
                Note(m19 / Seven <= (int?)2 | set.Add(2));
                s20 = Clip(s20);
                break;
            case 1 + 1:
                later.Add(() => i4 + ":" + ("q\"" + "{0}" + o21));
                table[i4 & 7] = p15;
                ++i4;
                break;
        }
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case34()
    {
        byte b0 = (byte)1;
        sbyte s1 = (sbyte)-128;
        short s2 = unchecked((short)(-Billions));
        ushort u3 = (ushort)1;
        int i4 = -2 + 31;
        uint u5 = 65536u;
        long l6 = 2147483648L;
        ulong u7 = 1UL;
        float f8 = 1e20f;
        double d9 = -2.5 - 2147483648L;
        decimal d10 = 1e3m * 97;
        bool b11 = 63 + 31 >= 12.375;
        char c12 = '~';
        Hue h13 = Hue.Red | Hue.Green;
        Access a14 = Access.Both;
        Point p15 = new Point(-1, -Billions);
        (int Count, string Name) p16 = ((int Count, string Name))(3, "a");
        Size s17 = new Size(2, 0.0);
        Money m18 = new Money(0b101);
        int? m19 = (int?)(0b101 + Seven);
        string s20 = "ab";
        object o21 = (object)0.5;
        Item i22 = (Item)new Priced("a", 1, 2.5m);
        IShape s23 = (IShape)new Cube(7);
        int i24 = 2;
        using (new Token(b0))
        {
            bool b25 = (!(Store<bool?>.Current.Field = When(b11, b11))).GetValueOrDefault(i4 >= i4 && !b11);
        }
        for (int i26 = 0; i26 != 3; i26++)
        {
            foreach (var i27 in queue.ToList())
            {
                unchecked
                {
                    Point p28 = p15;
                    if ((uint)l6 < (int)d9) continue;
                }
                Note((a14 |= a14) > Access.None);
                --d9;
            }
            int m29(ref int i30)
            {
                Note(b11 & false ? o21 is long n31 ? n31 : l6 : default(long?));
                return Math.Clamp(s1, (sbyte)2, (sbyte)100);
            }
            Note(m29(ref i4));
        }
        IEnumerable<int> i32(int i33)
        {
            unchecked
            {
                (list[i33 & 3], box.Property) = ((short)l6, 99);
                Note($"{m19} {Replace<int?>(ref m19, m19 * i33)}");
            }
            int i34 = 0;
            do
            {
                using var n35 = new Resource((int)o21);
                foreach (var (i36, p37) in table)
                {
                    Note(BumpGeneric(ref p15));
                    (_, i24) = i22;
                    yield return (short)u5;
                }
            }
            while (++i34 < 3 && (new Square(i24).Name() ?? Word).Contains("{0}"));
            yield return i33 switch { < 0 => 0 << 1, 0 or 1 => i33, > 1 => unchecked((int)9007199254740993) } - u3 ^ ((Func<int>)(m19 switch { 0 => p15 = p15, _ => new Point(4, 1L) }).Bump)();
            yield return i33 - i24 | (b11 ? i33 : i4);
        }
        Note(i32(new[] { new Point(64, 9007199254740993) }[0].X |= ~u3 - (b11 ? '\u00e9' : c12)).Take(2).Show());
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case35()
    {
        byte b0 = unchecked((byte)unchecked((long)long.MaxValue));
        sbyte s1 = unchecked((sbyte)(2147483648L << 0x1F));
        short s2 = (short)0;
        ushort u3 = (ushort)40000;
        int i4 = int.MaxValue;
        uint u5 = 9U;
        long l6 = 9007199254740993;
        ulong u7 = 0ul;
        float f8 = float.MaxValue;
        double d9 = -(1e-7 - Billions - 2147483648L);
        decimal d10 = 0m;
        bool b11 = 8 < 0.5;
        char c12 = '\0';
        Hue h13 = Hue.None;
        Access a14 = Access.Both;
        Point p15 = new Point(-2 + 2 / 8, 2147483648L);
        (int Count, string Name) p16 = ((int Count, string Name))(10 % 2, "a" + "{0}");
        Size s17 = new Size(0, -0.0);
        Money m18 = new Money(3 + 2);
        int? m19 = ((int?)null);
        string s20 = "lock";
        object o21 = (object)Word;
        Item i22 = new Item(null, 1);
        IShape s23 = (IShape)new Square(0b101);
        int i24 = 16;
        Note(s20);
        int f25(int i26)
        {
            Money m27 = m18;
            try
            {
                Note(-1.0);
                s2 |= unchecked((short)6L);
            }
            catch when (Holds(() => b11))
            {
                int? m28 = (int?)((Store<long?>.Current.Field ??= When(b11, l6)) + (When(false, l6) - When(false, l6)) - (Store<long?>.Current.Property += l6 &= 0L));
            }
            catch(Exception)
            {
                using var n29 = new Token(int.MinValue % i24 << unchecked((int)long.MinValue));
                Note($"{(ushort)0}");
            }
            finally
            {
                Note(((h13 | h13) ^ (h13 | h13)) - (h13 = (Hue)s1));
                later.Add(() => i4 + ":" + ($"<{Noon.AddMilliseconds(8 - i4):s}|{(d9 -= 12.375):C}>"));
            }
            return (int)new List<short> { Replace<short>(ref s2, (short)32767), ((short)When(b11, (ushort)9).GetValueOrDefault()) }[^1];
        }
        Note(f25(2));
        foreach (byte b30 in ints)
        {
            #if ABSENT
            {
                lock (Visit(-i4))
                {
                    Note(Noted<double>(b11 ? d9 : default));
                }
            }
            #else
            {
                try
                {
                    ++Store<sbyte>.Current[0];
                }
                catch (Exception n31) when (n31 is Fault != Holds(() => !b11))
                {
                    bag.Sort();
                    Note(i4 + Math.Clamp(u3, (ushort)2, (ushort)100));
                    Note(unchecked((uint)0L));
                }
                catch (InvalidCastException)
                {
                    Note(Show<long>([i24, i24]) + (b11 ? f8 : f8));
                }
                catch (Fault)
                {
                    using var n32 = new Resource(u3 += u3);
                    Note(new Item(Clip(s20), Seven >> 0b101).Count);
                    later.Add(() => i24 + ":" + ((double)b0));
                    Note((int)(o21 switch { float => (object)'c', _ => o21 }));
                }
                finally
                {
                    using var n33 = new Resource(7);
                    Note(((IShape)p15).Name() ?? "" + Word);
                    Point p34 = p15;
                }
                Note(spare?.Text);
            }
            #endif
            Note(ReadAround(in ints[^((i4 & 3) + 1)], ref Store<Point>.Current.Items[^1].X));
            if (!((float)u5 >= 0x123456789ABCDEF)) continue;
        }
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case36()
    {
        byte b0 = unchecked((byte)Billions);
        sbyte s1 = (sbyte)1;
        short s2 = unchecked((short)9007199254740993);
        ushort u3 = (ushort)9;
        int i4 = -2;
        uint u5 = 9U;
        long l6 = 0x123456789ABCDEF;
        ulong u7 = 0x8000000000000001;
        float f8 = 0f;
        double d9 = 0.5;
        decimal d10 = 12345.6789m;
        bool b11 = true;
        char c12 = (char)('a' + 10);
        Hue h13 = Hue.Green;
        Access a14 = Access.Run;
        Point p15 = new Point((int)'a', unchecked((long)1L));
        (int Count, string Name) p16 = ((int Count, string Name))(1 * Seven, "-12");
        Size s17 = new Size(0, 0.0);
        Money m18 = new Money(99);
        int? m19 = (int?)-1;
        string s20 = "{0}";
        object o21 = (object)Hue.Red;
        Item i22 = new Item("a", 2);
        IShape s23 = (IShape)new Square(Seven);
        int i24 = 16;
        IShape s25 = new Cube(+i4);
        using (var n26 = new Resource(i24))
        {
            later.Add(() => i24 + ":" + (c12));
            Replace<char>(ref c12, Store<char>.Current[^1]);
        }
        switch ((IShape)((Point)(object)p15))
        {
            case Cube:
                if (i4 <= Math.Max((ushort)Math.Clamp(s2, (short)2, (short)100), (ushort)(d9 += 3d))) break;
                break;
            case Square { Area: > 9 }:
                using (Resource n27 = new(~5), n28 = (true ^ b11) ? null : new Resource(63 - i24))
                {
                    int i29 = 3;
                    while (i29-- > 0 && h13.ToString() is not null)
                    {
                        Note(When((o21 is Hue), Hue.Green) | h13 - 97 & Apply(Hue.None, n30 => Noted(n30)));
                    }
                    try
                    {
                        later.Add(() => i4 + ":" + ($"{When(true, f8) ?? f8:F1}"));
                        object o31 = o21;
                    }
                    catch (Exception) when (Noted(Holds(() => i24 == l6)))
                    {
                        (s20, (new[] { new Point(99, 9007199254740993) }[0].X, _)) = (Clip(Both(second: s25, first: s25 = (IShape)new Square(5))), Store<Size>.Current.Items[0]);
                        Note(Monitor.IsEntered(box));
                        if ((int)(f8 - 2.75f) % (Word[^((i24 & 3) + 1)] - p16.Item1) != (d9 = d9)) throw;
                    }
                    catch(Exception)
                    {
                        using Resource n32 = new(i24), n33 = b11 ? null : new Resource(p15 switch { { Twice: Seven } => b0, _ => Noted<byte>((byte)1) });
                        break;
                        Note(Exchange(ref new[] { new Point(33, 6L) }[0].X, -2147483647, out box.Number));
                    }
                    finally
                    {
                        Note(new Cube(i24).Name() + (o21 = l6));
                        var (i34, s35) = ((int Count, string Name))(64, "{0}");
                        Note($"{m19,8:D12}");
                    }
                }
                if (b11) return (string)(object)Outcome(() => "" + Convert.ToUInt32(u5 + u5));
                break;
            default:
                Note(Noted<object>(When(b11, u5)).GetType().Name + Both(second: p16, first: p16 = ((int Count, string Name))(16, "a")));
                break;
        }
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case37()
    {
        byte b0 = unchecked((byte)1L);
        sbyte s1 = unchecked((sbyte)9007199254740993);
        short s2 = (short)32767;
        ushort u3 = unchecked((ushort)(+99 * Billions));
        int i4 = 2 * 32;
        uint u5 = 2147483648;
        long l6 = ~Billions;
        ulong u7 = 4294967296ul;
        float f8 = float.MaxValue;
        double d9 = - -1e19;
        decimal d10 = 0.1m;
        bool b11 = true;
        char c12 = '\t';
        Hue h13 = Hue.Blue | Hue.Blue;
        Access a14 = Access.Write | Access.Both;
        Point p15 = default(Point);
        (int Count, string Name) p16 = ((int Count, string Name))(+(3 * 3), "q\"");
        Size s17 = new Size(0, 0.0);
        Money m18 = new Money((int)2.75);
        int? m19 = default(int?);
        string s20 = "ab" + Word;
        object o21 = (object)Hue.Red;
        Item i22 = new Item(Word, 1);
        IShape s23 = (IShape)new Square(0x1F);
        int i24 = 2;
        try
        {
            Note((i4, Noted(i4 switch { < 0 => d9, 0 or 1 => 123456.789, > 1 => 0.0 } + (l6 + d9))) != (Noted(-(uint)u3), Traced(box[unchecked((int)6L)])));
            int m25(ref int i26)
            {
                int f27(int i28)
                {
                    squares[1] = s23;
                    steps -= n29 => Traced(n29 + i24);
                    Note(((o21 ?? Access.Run) as IShape ?? ((IShape)new Point(16, 6L))));
                    return 0b101 - 33;
                }
                Note(f27(Larger((sbyte)(ulong)d9, (sbyte)-i26)));
                return ~(~i26 switch { < 0 => i4 switch { 1 => (ushort)256, _ => (ushort)40000 }, 0 or 1 => (ushort)40000, > 1 => u3 });
            }
            Note(m25(ref ints[i24 & 3]));
            bag.Remove(5);
            if (s17 with { Height = i24 } != Replace<Size>(ref s17, s17)) throw new Worse();
        }
        finally
        {
            s1 &= s1 -= i24 switch { 0 => (sbyte)100, _ => s1 };
        }
        Apply(p15 with { X = c12 }, n30 => Noted(n30)).Bump();
        Func<int, int> f31 = i32 =>
        {
            for (int i33 = 0; i33 != 3; i33++)
            {
                int i34 = 0;
                do
                {
                    long l35 = (Last((s17 != new Size(0, -0.0)), Noted(u7).Equals(i22), false) ? (sbyte)Traced(2) : default(sbyte?)).GetValueOrDefault();
                    Note(b11 ? new Point { X = 2 } : default(Point));
                    (o21 switch { Point n36 when b11 => n36, _ => p15 }).Bump();
                }
                while (++i34 < 3 && Noted(p16) == (Noted(-9 >> 6), Clip(Replace<string>(ref s20, Clip(s20)))));
            }
            if (true)
            {
                using var n37 = new Token((char)(object)Noted<char>('~'));
                if (true)
                {
                    Replace<Item>(ref i22, new Priced(Clip(s20), chars[i24 & 3], 1UL));
                    if (Noted((byte?)unchecked((byte)6L) ?? unchecked((byte)long.MinValue)).Equals((int?)+1)) throw new Fault();
                    Note(o21 as string);
                }
                else
                {
                    Note(spare?.Text);
                }
                (i24, d9) = new Point(64, 4294967296);
            }
            else
            {
                ulong u38 = u7;
                Note(h13);
                b11 = p15 switch { { Twice: Seven } when b11 => true, _ => false };
            }
            if ((double)(m18 + m18) < 2.5 - long.MaxValue) throw new Worse();
            return ((int)((i4 >> i4) - 2147483648L)).Plus((sbyte)(o21 == null ? b11 ? b0 : b0 : unchecked((byte)4294967296)));
        };
        Note(f31('\u00e9'));
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case38()
    {
        byte b0 = unchecked((byte)unchecked((long)4294967296));
        sbyte s1 = unchecked((sbyte)4294967296);
        short s2 = unchecked((short)Billions);
        ushort u3 = unchecked((ushort)0L);
        int i4 = 16;
        uint u5 = 0xDEADBEEF;
        long l6 = Billions;
        ulong u7 = 0x8000000000000001;
        float f8 = -1e20f;
        double d9 = 1.0;
        decimal d10 = 19.99M;
        bool b11 = false;
        char c12 = '\u00e9';
        Hue h13 = Hue.Red;
        Access a14 = Access.Read;
        Point p15 = default(Point);
        (int Count, string Name) p16 = ((int Count, string Name))(31 - 63, "a");
        Size s17 = new Size(2, -0.0);
        Money m18 = new Money(-1 - 63);
        int? m19 = (int?)16;
        string s20 = "";
        object o21 = (object)'c';
        Item i22 = new Item(null, 2);
        IShape s23 = (IShape)new Square(33);
        int i24 = 8;
        Note(i4 + h13--);
        h13 |= Hue.Green;
        IEnumerable<int> i25(int i26)
        {
            Note($"{s20}");
            yield return 'Z';
        }
        Note(i25('\'').Take(9).Show());
        Store<Line>.Current.Field = new Line { From = new Point(8, 9007199254740993), To = new Point(3, 9007199254740993) };
        foreach (var i27 in new Countdown(3))
        {
            using var n28 = new Token(-s1);
            if ((Store<Size>.Current[0] = s17) == s17) break;
            Note(s1.ToString("D4") ?? "q\"");
        }
        int f29(int i30)
        {
            int i31 = 3;
            while (i31-- > 0)
            {
                if (b11) break;
                Note((((ushort)f8), (l6, (i24 switch { 1 => h13, _ => h13 }))));
                Note(('\0' + i31) switch { >= 3 => p15.Moved('\u00e9'), _ => new Point(99 * 5, unchecked((long)4294967296)) });
            }
            Note($"<{i24}{{{s20}>");
            d9 = Math.Round(d9 *= 1L, 0, MidpointRounding.AwayFromZero);
            return Visit(0).Raise(i30);
        }
        Note(f29(3));
        for (int i32 = 1; i32 <= 3; i32++)
        {
            using var n33 = new Token(-50);
            try
            {
                IEnumerable<int> i34(int i35)
                {
                    Note(o21 is double);
                    yield return (short)(o21 switch { ulong n36 when (s20 is null or "a") => n36, _ => u7 & 4294967296ul }) ^ (m19 ??= Noted<int>(i35)) * (~i24 * 65536);
                    yield return (h13 | h13) - Apply(Hue.Red, n37 => Noted(n37));
                }
                Note(i34(i4).Take(1).Show());
                Replace<char>(ref c12, '\t');
                if (Noted(p16) != (Noted(i4), Clip(s20)) ? (Noted(2.5).CompareTo(d9) < 0) : b11) throw new Fault();
            }
            finally
            {
                throw new Worse();
                Note(h13.Or(h13, false) switch { Hue.Red or Hue.Blue => h13 + s20 ?? Both(m18, m18 = new Money(Seven)), _ => (p15, p15 = p15, p15).ToString() });
            }
            Note(Math.Round(s17.Height, 2, MidpointRounding.ToZero));
        }
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case39()
    {
        byte b0 = unchecked((byte)(-Billions));
        sbyte s1 = (sbyte)-128;
        short s2 = (short)300;
        ushort u3 = (ushort)1;
        int i4 = (int)12L;
        uint u5 = 1u;
        long l6 = unchecked((long)long.MaxValue);
        ulong u7 = unchecked((ulong)(16 * Billions));
        float f8 = float.MaxValue;
        double d9 = 3d - 9007199254740993;
        decimal d10 = 1m;
        bool b11 = false;
        char c12 = '\u00e9';
        Hue h13 = Hue.Green;
        Access a14 = Access.None;
        Point p15 = new Point { X = 0x1F / 5 };
        (int Count, string Name) p16 = ((int Count, string Name))(31, "a");
        Size s17 = new Size(2, 0.0);
        Money m18 = new Money(3 * 4);
        int? m19 = (int?)(0x1F - 2);
        string s20 = Word;
        object o21 = (object)Hue.Red;
        Item i22 = new Item(null, 1);
        IShape s23 = (IShape)new Square(-9);
        int i24 = Seven;
        later.Add(() => i24 + ":" + (s1.ToString("D4")));
        int m25(ref int i26)
        {
            switch (2)
            {
                default:
                    Note((double)(m18 + m18));
                    int i27 = 0;
                    do
                    {
                        Note(box.Raise('~'));
                        steps += box.Add;
                    }
                    while (++i27 < 3);
                    int i28 = 0;
                    do
                    {
                        using IDisposable n29 = new Token(-s2);
                        break;
                        ++b0;
                        s17 = new Size(0, 0.5);
                    }
                    while (++i28 < 3 && (Access)((sbyte)(0u * u5)) > Access.Read);
                    break;
                case 1: case Seven:
                    int i30 = 0;
                    do
                    {
                        bag.Remove(4);
                        l6 <<= 97;
                    }
                    while (++i30 < 3);
                    break;
                case 1 + 1:
                    switch (i24 switch { < 0 => b11, 0 or 1 => h13 >= h13, > 1 => false } ? Store<char>.Current[^1] = c12 : '0')
                    {
                        default:
                            Note(i4 switch { 1 => 31, _ => i24 });
                            if ((Access.None ^ a14 | Access.Both) == ((b11 = true) ? ~a14 : Access.Both)) break;
                            Note(i4 / 3);
                            break;
                        case 'Z':
                            Note(d9);
                            break;
                        case '0':
                            Note($"{o21}");
                            break;
                    }
                    Note(new Size(2, 0.0));
                    bag.Sort();
                    break;
            }
            return ($"{s20}" + Show((IReadOnlyList<int>)[i26, 0])) switch { { Length: <=3 } when (Noted(b0).CompareTo((byte)1) < 0) => true, _ => false } ? 'b' : (c12 = c12);
        }
        Note(m25(ref i4));
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case40()
    {
        byte b0 = unchecked((byte)(+-9 * Billions));
        sbyte s1 = (sbyte)-128;
        short s2 = (short)32767;
        ushort u3 = unchecked((ushort)1L);
        int i4 = unchecked(int.MinValue * ((int)12L));
        uint u5 = 0xDEADBEEF;
        long l6 = long.MinValue;
        ulong u7 = 1UL;
        float f8 = 0.5f * -1;
        double d9 = -2.5;
        decimal d10 = 2.50m;
        bool b11 = false;
        char c12 = '\u00e9';
        Hue h13 = Hue.Green;
        Access a14 = Access.Both;
        Point p15 = new Point(0b101 + 31, -Billions);
        (int Count, string Name) p16 = ((int Count, string Name))(Seven >> 3, "{0}");
        Size s17 = new Size(0, 0.5);
        Money m18 = new Money(Seven * 8);
        int? m19 = (int?)0b101;
        string s20 = "{0}";
        object o21 = (object)0.5;
        Item i22 = new Item("a", 1);
        IShape s23 = (IShape)default(Point);
        int i24 = 5;
        Note((Store<Money?>.Current.Field ??= When(b11, m18)).HasValue);
        (When(b11, new Point(31, 6L)) ?? new Point(31, 0L)).Bump();
        foreach (var p25 in table.Values)
        {
            int f26(int i27)
            {
                later.Add(() => i27 + ":" + (sizeof(byte)));
                Note(+Last(d9, d9, 1e-7));
                return (int)box.Raise('\u00e9');
            }
            Note(f26((sbyte)Math.Round(Math.Round(o21 is double n28 ? n28 : d9, 2, MidpointRounding.AwayFromZero), 5)));
            for (int i29 = 1; i29 <= 3; i29++)
            {
                Note(true && 0b101 - i29 > (int)o21);
                if ((steps?.Invoke(65535)) > ((i24 | i4) >> unchecked(3 - 31) ^ (Count: i4, Name: Clip(s20)).Item1))
                {
                    using var n30 = new Token(65536);
                    Note(Noted<Money>(i29 switch { > 0 => m18, _ => default }));
                    Note(p25);
                    continue;
                }
                else
                {
                    Note(Noted<Point>((s17 != new Size(2, 0.0)) ? p15 : default));
                }
            }
        }
        perThread >>= u3 - b0;
        if (table.TryGetValue(p16.Count & 7, out Store<(Point, Point)>.Current.Field.Item1)) return h13.ToString();
        unchecked
        {
            Note(s1);
        }
        Note(p15);
        int i31 = 0;
        do
        {
            int f32(int i33)
            {
                steps -= Negated;
                return -3 % 3;
            }
            Note(f32((s23 = ((ISource<IShape>)new Cell<Square>(new Cube(b0))).Take()).Bump()));
            Note(p16.Item2);
            (_, i24) = (i22 with { Count = i24 }) with { Count = o21 switch { int n34 when b11 => n34, _ => 7 } };
        }
        while (++i31 < 3);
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
    static bool Holds(Func<bool> condition) => condition();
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
