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
        decimal d10 = 19.99M;
        bool b11 = false;
        char c12 = (char)('a' + 5);
        Hue h13 = Hue.Red;
        Access a14 = Access.None;
        Point p15 = new Point(-9 - 2, unchecked((long)(7 * Billions)));
        (int Count, string Name) p16 = ((int Count, string Name))(-2, "{0}");
        Size s17 = new Size(0, 0.0);
        Money m18 = new Money(4 * 64);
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
        decimal d10 = 1e3m;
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
        decimal d10 = 1m;
        bool b11 = 64 < 0.1;
        char c12 = (char)('a' + -8);
        Hue h13 = Hue.None;
        Access a14 = Access.Run;
        Point p15 = new Point(-1, 4294967296);
        (int Count, string Name) p16 = ((int Count, string Name))(-9 * 32, "lock");
        Size s17 = new Size(0, -0.0);
        Money m18 = new Money(4);
        int? m19 = (int?)(int)12L;
        string s20 = "a";
        object o21 = (object)0.5;
        Item i22 = (Item)new Priced("a", 2, 2.5m);
        IShape s23 = (IShape)new Point { X = 10 };
        int i24 = -8;
        Note(((ISink<Square>)new Cell<IShape>(i24 switch { -1 => (IShape)new Square(10), _ => s23 })).Put(new Cube(b0)) + (h13 &= Hue.Blue));
        Note(i4);
        int f25(int i26)
        {
            Note(b11 && b11 || true);
            return (bool)(object)When(b11 || true, false).Value ? ((int?)When(b11, d9)).GetValueOrDefault() : ints.SelectMany(n27 => new[] { n27, i4 }).Max();
        }
        Note(f25(c12));
        switch (h13 -= 16)
        {
            case 0:
                int f28(int i29)
                {
                    Note(i24++);
                    foreach (object o30 in table)
                    {
                        using var n31 = new Resource(i4);
                        later.Add(() => i24 + ":" + ($"{d10:C0}"));
                        Note(Replace<Point>(ref p15, p15));
                        var (i32, s33) = Store<(int Count, string Name)>.Current.Field;
                    }
                    return +31;
                }
                Note(f28(0b101));
                try
                {
                    if (5 < 0.5)
                    {
                        Note(d9);
                    }
                    else
                    {
                        p15.Moved(i4 = i24).Bump();
                    }
                    if (AreEqual(((IShape)new Cube(-50)), (IShape)new Square(64)) || p15 switch { { X: > 3, Y: <5 } when ((u7 ^ u7) >= u5--) => true, _ => false })
                    {
                        Note(Outcome(() => "" + ((ushort)d10)));
                        Note(p15);
                        bag.RemoveAll(n34 => n34 < i4);
                    }
                    else
                    {
                        using Resource n35 = new(i24), n36 = Monitor.IsEntered(box) ? null : new Resource(7);
                        Note(Noted<string>(Clip(s20)));
                        Store<long>.Current.Property *= uint.MaxValue;
                    }
                }
                finally
                {
                    using var n37 = new Resource(Store<char>.Current.Items[0] ^= Noted('a'));
                    Note(ints.Sum());
                    bag.Sort();
                }
                if ((o21, o21 = d9, o21).ToString() is not null || m18 + new Money(10) > m18 * Seven || i24 != (0x1F + 8) * Billions) return (new List<Access> { a14, (Access.Run | Access.Run) }[0] & Access.None).ToString();
                break;
            case Hue.Red: case Hue.Blue:
                Note(o21 is int n38 ? n38 : 3);
                o21 ??= a14.ToString() == ((ISink<Square>)new Cell<IShape>(s23)).Put(new Cube(32));
                Note(When(b11, u5) > u5 ? s2 : h13 - h13);
                break;
            default:
                if (i24++ < Weigh(16)) break;
                Size s39 = new Size(2, 0.0);
                Note((s23 = new Point(0b101, 0L)) is Point);
                break;
        }
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case4()
    {
        byte b0 = (byte)255;
        sbyte s1 = unchecked((sbyte)Billions);
        short s2 = (short)300;
        ushort u3 = unchecked((ushort)unchecked((long)Billions));
        int i4 = 65535;
        uint u5 = unchecked((uint)unchecked((long)2147483648L));
        long l6 = 9007199254740993 << 7 << -4 << (0 >> 33) - -1;
        ulong u7 = unchecked((ulong)(-Billions));
        float f8 = 16777217f;
        double d9 = 3d;
        decimal d10 = -(2.50m * 16 * 3);
        bool b11 = 10 >= 12.375;
        char c12 = 'Z';
        Hue h13 = Hue.None;
        Access a14 = Access.Both;
        Point p15 = new Point(16, long.MaxValue);
        (int Count, string Name) p16 = ((int Count, string Name))(+-50, "ab");
        Size s17 = new Size(2, -0.0);
        Money m18 = new Money(3 / 1 * -2);
        int? m19 = (int?)(int)'a';
        string s20 = "{0}";
        object o21 = (object)0.5;
        Item i22 = new Item(null, 2);
        IShape s23 = (IShape)new Point(10, 2147483648L);
        int i24 = 1;
        try
        {
            Note(((i24 switch { 1 => i24 switch { -1 => m19, _ => (int?)1 }, _ => (spare?[Seven]) }), (p15, (l6 + l6 << -9))));
            line = line;
            if (i24-- is >= -8) throw new Fault();
        }
        catch (Worse)
        {
            if ((Store<Money>.Current.Items[^1] += m18) < m18)
            {
                lock (box)
                {
                    Note(Math.Max(-(h13 - Hue.Blue), (int)(h13 -= 8)));
                    throw;
                }
                unchecked
                {
                    Note(s20);
                }
                Note((h13 = h13) switch { Hue.None or >Hue.Green when (m19 is 0) => true, _ => false });
            }
            else if ((Noted(Math.Max(b11 ? s2 : (short)3, unchecked((short)0L))).CompareTo((short)Noted<ulong>(10ul)) < 0))
            {
                using var n25 = new Token(-50);
                foreach (double d26 in doubles)
                {
                    Note((i4 switch { 0 => s23, _ => s23 }).Name());
                    Note(i4 << Seven);
                }
                Note(Store<Size>.Current[^1]);
                for (int i27 = 1; i27 <= 3; i27++)
                {
                    throw;
                    Note(When(b11, new Size(0, double.NaN)).ToString());
                }
            }
        }
        catch (Fault)
        {
            try
            {
                Note(!(h13 switch { Hue.Red or Hue.Blue when b11 => true, _ => false }));
                try
                {
                    box.Changed += n28 => Traced(n28 + i4);
                    Note(Enumerable.Range(0x1F, i4 & 3).Sum());
                    if (stack.ToList().Take(3).All(n29 => n29 > i24)) throw new Fault();
                }
                catch (Exception n30) when (n30 is Fault != (Traced(i24) > i4))
                {
                    using var n31 = new Token(++list[^4]);
                    Note((Store<sbyte>.Current.Field %= 3) + (Store<byte>.Current.Property |= (byte)(object)b0));
                }
                catch (DivideByZeroException)
                {
                    Note(p15.Moved(99 - Seven));
                    Note(s20 += b11);
                    Note(Noted<object[]>([o21, "-12"]).Show());
                }
                catch (NullReferenceException)
                {
                    if (+ ++s17.Width > p15.X) throw;
                    Note((When(false, b11) | When(b11, true)) == o21 is object);
                    ++s2;
                }
                catch(Exception)
                {
                    Note($"{Noon.AddMilliseconds(i24):O}");
                    double d32 = (double)f8;
                }
                finally
                {
                    u5 >>= (int)p15.Y;
                    Note(h13++ switch { Hue.None or >Hue.Green => $"{Noon.AddMilliseconds(i4):O}", _ => "" + "{0}" });
                }
                later.Add(() => i4 + ":" + (d9));
            }
            finally
            {
                p16 = p16;
            }
            later.Add(() => i24 + ":" + (3F));
        }
        catch
        {
            short s33 = s2;
        }
        finally
        {
            double d34 = 2.5 / (double)u5;
        }
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case5()
    {
        byte b0 = unchecked((byte)Billions);
        sbyte s1 = (sbyte)1;
        short s2 = unchecked((short)4294967296);
        ushort u3 = unchecked((ushort)9007199254740993);
        int i4 = 0x1F;
        uint u5 = 2147483648;
        long l6 = unchecked((long)1L);
        ulong u7 = ulong.MaxValue;
        float f8 = 0.5f;
        double d9 = 3d;
        decimal d10 = 19.99M;
        bool b11 = true;
        char c12 = (char)('a' + 1);
        Hue h13 = Hue.Blue;
        Access a14 = Access.Write;
        Point p15 = new Point { X = (int)12L };
        (int Count, string Name) p16 = ((int Count, string Name))(2 * 32, "a");
        Size s17 = new Size(2, 0.5);
        Money m18 = new Money(10);
        int? m19 = (int?)~(32 / 8);
        string s20 = "-12";
        object o21 = (object)0.5;
        Item i22 = new Item(null, 2);
        IShape s23 = (IShape)new Square(3);
        int i24 = 8;
        byte b25 = d9 != d9 ? unchecked((byte)6L) : (byte)c12;
        (long l26, _) = p15;
        foreach (object o27 in table)
        {
            (long l28, _) = p15;
            Note((i24 /= 10) - i24);
        }
        IEnumerable<int> i29(int i30)
        {
            IEnumerable<int> i31(int i32)
            {
                yield break;
                yield return (c12 switch { >= 'a' and <= 'z' or '0' when b11 => true, _ => false } ? ++i24 : ints.FirstOrDefault(n33 => n33 != i24)) - 33;
            }
            Note(i31(((i24 & i4) - Apply(p15, n34 => n34.Bump() + n34.Bump())) % 3).Take(9).Show());
            if ((IShape)(p15 with { Y = c12 }) is Cube)
            {
                yield return (int)a14;
            }
            else
            {
                switch (s23)
                {
                    case Cube:
                        s2 *= (short)300;
                        if ((ushort)d9 < (ushort)40000) break;
                        byte b35 = (byte)128;
                        break;
                    case Square { Area: > 9 }:
                        Note(u3 + s2);
                        break;
                    case Point:
                        if (line.Equals(new Line { From = p15.Moved(i30), To = new Point(0, 0L) })) throw new Fault();
                        break;
                }
                Note("lock" + o21);
                int i36 = p16.Count;
            }
            yield return (h13 ^= Hue.None) switch { Hue.None or Hue.Blue => (sbyte)1, _ => Math.Max(s1, s1) };
        }
        Note(i29(i4).Take(1).Show());
        (i4, ints[^((i4 & 3) + 1)]) = (Replace<int>(ref new[] { p15 }[0].X, -46341), i24++);
        #if !DEBUG
        {
            s2 ^= b11 || b11 ? s2 += s2 : (short)m18;
            (o21 switch { Point n37 when b11 => n37, _ => new Point(63, 4294967296) }).Bump();
            if (table.TryAdd(i4 & 7, new Point(8, Billions))) return Overload(- -12.375);
        }
        #else
        {
            short s38 = (short)300;
            (l6, s20) = Replace<(int Count, string Name)>(ref p16, p16);
        }
        #endif
        #line 500
        #line default
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case6()
    {
        byte b0 = (byte)200;
        sbyte s1 = (sbyte)1;
        short s2 = (short)-2;
        ushort u3 = unchecked((ushort)0L);
        int i4 = 1_000_003;
        uint u5 = 0u;
        long l6 = 0L;
        ulong u7 = 0ul;
        float f8 = 0.5f * 63;
        double d9 = -123456.789;
        decimal d10 = 100m;
        bool b11 = false;
        char c12 = 'Z';
        Hue h13 = Hue.Green;
        Access a14 = Access.Read;
        Point p15 = new Point { X = 16 - 31 };
        (int Count, string Name) p16 = ((int Count, string Name))((-3 >> 6) * 7, "{0}");
        Size s17 = new Size(2, double.NaN);
        Money m18 = new Money(~0b101);
        int? m19 = (int?)0b101;
        string s20 = "-12";
        object o21 = (object)Word;
        Item i22 = new Item(null, 2);
        IShape s23 = (IShape)new Square(-2);
        int i24 = 1;
        string s25 = Clip(false + s20);
        Note(Outcome(() => "" + ushort.Parse(b0.ToString("E3"))) is null or "a");
        int m26(ref int i27)
        {
            Item i28 = i22;
            i22 = new Item("a", 2);
            Note(+i4);
            return u3;
        }
        Note(m26(ref count));
        Note(Noted(i22) != i22);
        if (a14 - 2 != Access.Write != ints.LastOrDefault() > unchecked(99 - 32)) return $"{Access.Both:F}";
        lock (box)
        {
            o21 = u5;
        }
        s17 = s17 with { Width = u3 -= (ushort)256 };
        try
        {
            lock (box)
            {
                using var n29 = new Token(63 ^ 33);
                int m30(ref int i31)
                {
                    if (i24 == (ushort)(3d * d9) - Math.Clamp(When(b11, s1).GetValueOrDefault(), (sbyte)2, (sbyte)100)) return BumpReadOnly(Replace<Point>(ref p15, new Point(2, 6L))) ^ Math.Clamp(c12 - i4, (int)2, (int)100);
                    Note((f8 < 0.1f ? (sbyte)1 : unchecked((sbyte)4294967296)).ToString("C0"));
                    return ((char?)'b').GetValueOrDefault(c12);
                }
                Note(m30(ref Store<int>.Current.Items[^1]));
            }
            try
            {
                #if ABSENT
                {
                    table.Remove(i4 & 7);
                    later.Add(() => i24 + ":" + (When(b11, h13) + s20));
                    int? m32 = m19 = null;
                }
                #elif ABSENT
                {
                    IShape s33 = new Point(-9, 9007199254740993);
                    Replace<object>(ref things[i24 & 3], (int?)2);
                    if (false ^ b11) return Show(Enumerable.Reverse(ints).Where(n34 => n34 > i24));
                }
                #endif
                Note(Total() * (i4 / Seven) * i24);
            }
            catch (InvalidCastException)
            {
                using var n35 = new Resource(i4);
                Note(b11 | b11 ? Bumped(p15) : line.To);
                if ((s25 ?? Word).Contains("ab")) throw new InvalidOperationException();
                s17 = (s17 = s17) with { Width = (sbyte)s1 };
            }
            catch (NullReferenceException)
            {
                a14 += 10;
                Note($"{4294967296ul}" + (s25 + s25));
                Note(Outcome(() => "" + ((sbyte)++d10)));
            }
            catch(Exception)
            {
                Note(i24 - i24 - Math.Clamp(s1, (sbyte)2, (sbyte)100));
                (long l36, _) = new Point(4, 4294967296);
            }
            if (Monitor.IsEntered(box)) throw new Fault();
        }
        catch (Exception) when (Noted(Holds(() => b11)))
        {
            Note(Apply(-46341, n37 => Noted(n37)) >> b0);
            (l6, s25) = p16;
            if (f8 == (d10 >= 0m ? -d9 : d9)) throw new InvalidOperationException();
        }
        catch (Worse)
        {
            l6 <<= 10;
        }
        catch (NullReferenceException)
        {
            Note(s23 is Cube);
            Store<long>.Current[0] -= Math.Clamp(l6, (long)2, (long)100);
        }
        catch(Exception)
        {
            Note(new Point(33, l6));
            Note(i24);
            if (s20 switch { "" or "a" => s20 is "" or "a", _ => b11 } || 63 * 63 >= 1e-7) return Show(ints.OrderBy(n38 => n38 / 3));
        }
        finally
        {
            Note(- -1.0);
            Note(When((!b11), 0x8000000000000001 * u7) + (u7 / (u7 | 1) + (When(b11, u7) + When(b11, 0ul))));
        }
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case7()
    {
        byte b0 = unchecked((byte)long.MaxValue);
        sbyte s1 = (sbyte)127;
        short s2 = (short)3;
        ushort u3 = unchecked((ushort)1L);
        int i4 = Seven * (8 / 97);
        uint u5 = 2147483648;
        long l6 = (int)'a' * Billions;
        ulong u7 = 0ul;
        float f8 = 0.1f;
        double d9 = 1e-7;
        decimal d10 = 0.00m;
        bool b11 = true;
        char c12 = '\u00e9';
        Hue h13 = Hue.Blue;
        Access a14 = Access.Run;
        Point p15 = new Point(4, (4 + 33) * Billions);
        (int Count, string Name) p16 = ((int Count, string Name))(-9, "");
        Size s17 = new Size(2, 0.5);
        Money m18 = new Money(31);
        int? m19 = (int?)33;
        string s20 = "ab";
        object o21 = (object)null;
        Item i22 = (Item)new Priced(Word, 2, 2.5m);
        IShape s23 = (IShape)new Point(99 % 3, 4294967296);
        int i24 = 1;
        d10 -= Larger(b11 ? 0m : 0.00m, 100m);
        if (table.TryAdd(i4.Plus(i4) & 7, new Point(33 * 0, ~Billions))) throw new Worse();
        unchecked
        {
            if (Noted((i24 + i24) / i24 switch { < 0 => d9, 0 or 1 => d9, > 1 => d9 }).Equals((object)-3d)) return Word;
            Note(When(b11, d9).GetValueOrDefault() <= (double)b0);
        }
        if (When(true, true).GetValueOrDefault() | Noted(((int Count, string Name))(64, "lock")) == (Noted(i4), Clip(s20))) throw new Worse();
        line = line;
        Note(i24 & i24);
        Note(When((Seven >= 2.5), (char)l6));
        Note(h13 + s20);
        if (Noted<int?>(null) < (int?)Seven) throw new Worse();
        try
        {
            if ((int?)When(false, (byte)128) < (int?)(Store<byte?>.Current.Property += (byte)128)) throw new Worse();
            Note(BumpGeneric(ref s23));
            foreach (var p25 in Store<Point>.Current.Items)
            {
                Func<int, int> f26 = i27 =>
                {
                    Note((-50 - 7) * Billions);
                    l6 &= l6;
                    decimal d28 = d10;
                    return (s23 is Point n29 && n29.Bump() > 0 ? n29 : p25).Bump();
                };
                Note(f26(unchecked((-1) - 5)));
            }
            if ((int)u5 <= -2147483647) throw new Fault();
        }
        catch when (b11)
        {
            if ((Hue)(unchecked((uint)4294967296) / (i4 switch { 1 => u5, _ => 65536u } | 1)) <= Store<Hue>.Current.Property) throw new Fault();
        }
        catch(Exception)
        {
            Note(Noted<Money[]>([new Money(Seven), new Money(10)]).Show());
        }
        finally
        {
            using var n30 = new Token('\t');
            Note(+(i4 / 8));
            if (Noted((sbyte)b0).Equals(Clip(s20))) throw new Fault();
            Note(s20);
        }
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case8()
    {
        byte b0 = unchecked((byte)2147483648L);
        sbyte s1 = unchecked((sbyte)unchecked((long)0L));
        short s2 = (short)32767;
        ushort u3 = unchecked((ushort)Billions);
        int i4 = 0b101;
        uint u5 = 2147483648;
        long l6 = 4294967296;
        ulong u7 = 10ul;
        float f8 = 2.75f;
        double d9 = 0.0;
        decimal d10 = 0.005m;
        bool b11 = false;
        char c12 = '0';
        Hue h13 = Hue.Red;
        Access a14 = Access.Both;
        Point p15 = new Point { X = -1 };
        (int Count, string Name) p16 = ((int Count, string Name))(Seven + 5, "{0}");
        Size s17 = new Size(0, 0.5);
        Money m18 = new Money(16 * 8);
        int? m19 = default(int?);
        string s20 = "ab";
        object o21 = (object)Hue.Red;
        Item i22 = new Item("a", 2);
        IShape s23 = (IShape)new Square(10);
        int i24 = 8;
        Note(b11 = b11);
        int i25 = 0;
        do
        {
            int i26 = 2;
            while (i26-- > 0)
            {
                int i27 = 0;
                do
                {
                    Item i28 = new Priced(Clip(Replace<string>(ref s20, Clip(s20))), (int)(Store<char?>.Current.Field ?? c12), 1UL);
                    ulong u29 = (uint)Math.Clamp(b0, (byte)2, (byte)100);
                }
                while (++i27 < 3);
            }
            if (Math.Clamp((double)(short)m18, (double)2, (double)100) != Math.Round(new List<double> { (7 % 1e19), Math.Round(d9, 5) }[1], 0)) continue;
            Note(s20);
        }
        while (++i25 < 3 && (Last(true, b11, true) ? b11 : 8 < 12.375));
        Note(0 >= l6);
        (spare ?? box).Text = Clip(s20 + s20);
        Note((IShape)new Cube(Seven) + s20);
        Note((Noted((long)u3 | l6 << i4).CompareTo(i4 switch { < 0 => l6, 0 or 1 => l6, > 1 => l6 } / (b11 ? l6 : l6)) < 0));
        try
        {
            Func<int, int> f30 = i31 =>
            {
                #if DEBUG&&!ABSENT
                {
                    o21 = null;
                    Note(s20);
                }
                #else
                {
                    throw new Worse();
                    if ((u3 %= 3) <= (byte)0) return stack.Peek() + (i4 <<= i24).Or(ints.FirstOrDefault(n32 => n32 != i24), b11 ? b11 : b11);
                }
                #endif
                return s2;
            };
            Note(f30((int?)(When(true, Seven) ?? (int)o21) ?? (new Size('a', 1L) != (s17 = s17) ? (i4 switch { < 0 => new Point(32, Billions), 0 or 1 => p15, > 1 => new Point(64, Billions) }).Twice : p16.Item1 | (ushort)u7)));
            unchecked
            {
                Note(box.Text);
                Note(Noted<Item[]>([i22, p16 switch { (0, Word or "a") => new Item(Word, 1), _ => new Item(null, 1) }]).Show());
            }
            if (table.TryGetValue(0, out line.To)) throw new Worse();
        }
        finally
        {
            Note(Show((HashSet<int>)[.. ints, .. chars]));
            Note((Point)(object)(i4 switch { Seven => p15, _ => p15 }));
            ((IShape)p15).Bump();
        }
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case9()
    {
        byte b0 = (byte)255;
        sbyte s1 = (sbyte)127;
        short s2 = (short)3;
        ushort u3 = unchecked((ushort)((int)12L * Billions));
        int i4 = -2 << 6;
        uint u5 = 0u;
        long l6 = long.MinValue;
        ulong u7 = ulong.MaxValue;
        float f8 = 2.75f;
        double d9 = 123456.789;
        decimal d10 = 1m;
        bool b11 = (1 << 1) + -2 < - -1e-7;
        char c12 = '\'';
        Hue h13 = Hue.Green;
        Access a14 = Access.Both;
        Point p15 = new Point(8 + 5, 1L);
        (int Count, string Name) p16 = ((int Count, string Name))(2 - 0, Word);
        Size s17 = new Size(2, -0.0);
        Money m18 = new Money(10);
        int? m19 = (int?)(0x1F + 33);
        string s20 = "{0}" + "q\"";
        object o21 = (object)Word;
        Item i22 = new Item(Word, 1);
        IShape s23 = (IShape)new Point { X = 3 - 8 };
        int i24 = 4;
        ((Func<int>)(p15).Bump)();
        foreach (var p25 in Store<Point>.Current.Items)
        {
            int f26(int i27)
            {
                using (new Token(Math.Min(Math.Clamp(i4, (int)2, (int)100), i27 % i24) * unchecked(3 + 64)))
                {
                    Note((double)(i27 switch { < 0 => s2, 0 or 1 => s2, > 1 => s2 }));
                    --d10;
                }
                return (int)'a';
            }
            Note(f26(i4 - i4));
            #if DEBUG&&!ABSENT
            {
                Note(Apply(s20, n28 => Noted(n28)));
            }
            #else
            {
                d9 += d9;
                using (var n29 = new Token(i4))
                {
                    later.Add(() => i24 + ":" + (Outcome(() => "" + Convert.ToInt16(b0))));
                    ushort u30 = unchecked((byte)9007199254740993);
                    if (!(i4 > 8)) throw new Fault();
                }
            }
            #endif
            #line 500
            #line default
            Note(a14.HasFlag(a14) || d9 > l6);
        }
        lock (box)
        {
            Note(b11 ? null : s20);
            Note(((int[])[i24, i24])[^2]);
        }
        Func<int, int> f31 = i32 =>
        {
            lock (box)
            {
                try
                {
                    object o33 = o21;
                    if ((object)(b11 ? 1e-7 : d9) is Hue) throw new Worse();
                }
                catch when (Holds(() => 32 << 33 >= 0.0))
                {
                    later.Add(() => i4 + ":" + (false));
                }
                catch (Worse)
                {
                    Note('\u00e9');
                }
                Note(p15 = p15);
            }
            Note(steps == new Step(Traced));
            return Total((int[])[0x1F, 10]);
        };
        Note(f31(p16.Item1 >>= -(2 << 6)));
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case10()
    {
        byte b0 = unchecked((byte)(64 * Billions));
        sbyte s1 = (sbyte)-1;
        short s2 = (short)-2;
        ushort u3 = (ushort)1;
        int i4 = unchecked((int)4294967296);
        uint u5 = 65536u;
        long l6 = -Billions;
        ulong u7 = 0ul;
        float f8 = 1e-6f;
        double d9 = (int)'a' % 1e19;
        decimal d10 = 12345.6789m;
        bool b11 = +Seven >= 1e10;
        char c12 = 'a';
        Hue h13 = Hue.None | (Hue.Green | Hue.Red) | Hue.None;
        Access a14 = Access.Both | Access.Read;
        Point p15 = new Point((int)'a', 4294967296);
        (int Count, string Name) p16 = ((int Count, string Name))(4, "");
        Size s17 = new Size(0, 0.0);
        Money m18 = new Money(-3);
        int? m19 = (int?)(0 * 7);
        string s20 = "-12";
        object o21 = (object)5;
        Item i22 = new Item(null, 1);
        IShape s23 = (IShape)new Square(32);
        int i24 = -2;
        Note(Noted<object>(b11 switch { true => i4, false => Clip(s20) }));
        Note(((Hue)c12) switch { Hue.None or Hue.Blue => Last(s20, s20, s20) + s23.Name(), _ => "a" });
        squares[1] = p15;
        int f25(int i26)
        {
            #if !DEBUG
            {
                using Resource n27 = new(unchecked((-2147483648) - (31 - 16))), n28 = (d9 + d9 > Last(d9, d9, d9)) ? null : new Resource(16 * -3);
                for (int i29 = 0; i29 < 3; i29++)
                {
                    later.Add(() => i29 + ":" + (m19));
                    Note(o21 as string);
                }
                int i30 = 0;
                do
                {
                    i24 >>= i26;
                    later.Add(() => i4 + ":" + ((a14 = Access.Run).ToString()));
                }
                while (++i30 < 3 && (s2 -= s2) > (h13 & h13) switch { Hue.Red or Hue.Blue => (short)300, _ => (short)3 });
            }
            #elif DEBUG
            {
                int i31 = 0;
                do
                {
                    uint u32 = 9U;
                    Note(d9);
                }
                while (++i31 < 3);
                foreach (int i33 in list)
                {
                    using var n34 = new Token(unchecked((int)(-Billions >> 99)));
                    if (Equals((b11 ? o21 : o21), d9 /= 3d)) break;
                    if (0.00m != Noted(d10)) continue;
                    Note(Outcome(() => "" + ((sbyte)d10)));
                }
                lock (box)
                {
                    Note((ulong)((d10 - 0.00m) % 100));
                    ulong u35 = u5--;
                }
            }
            #endif
            #line 500
            #line default
            steps += Traced;
            Note((Store<Access?>.Current.Field = When(false, a14)));
            return sizeof(byte);
        }
        Note(f25((b0.ToString("C") ?? Word).Length));
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case11()
    {
        byte b0 = unchecked((byte)long.MinValue);
        sbyte s1 = unchecked((sbyte)Billions);
        short s2 = unchecked((short)(33 * Billions));
        ushort u3 = unchecked((ushort)(~Billions));
        int i4 = unchecked((int)(~Billions));
        uint u5 = 1u;
        long l6 = 0x123456789ABCDEF >> 64;
        ulong u7 = unchecked((ulong)unchecked((long)(~Billions)));
        float f8 = -1e20f;
        double d9 = 12.375;
        decimal d10 = 0.00m;
        bool b11 = Seven - 31 < 1.0;
        char c12 = '0';
        Hue h13 = Hue.Blue | Hue.None;
        Access a14 = Access.Both;
        Point p15 = new Point(Seven, 2147483648L);
        (int Count, string Name) p16 = ((int Count, string Name))(-3, "ab");
        Size s17 = new Size(0, double.NaN);
        Money m18 = new Money(1);
        int? m19 = default(int?);
        string s20 = Word;
        object o21 = (object)true;
        Item i22 = new Item(Word, 2);
        IShape s23 = (IShape)new Square(4);
        int i24 = 3;
        if (Equals(o21, (Store<Money?>.Current.Field ??= When((m18 < new Money(Seven)), m18))))
        {
            switch ((int?)(uint?)(int?)1)
            {
                case null:
                    try
                    {
                        later.Add(() => i4 + ":" + (s20 ?? s20));
                        if (set.Contains(4)) break;
                    }
                    finally
                    {
                        Note(i24);
                        Note(Math.Round(d9 = (long)f8));
                        (int Count, string Name) p25 = ((int Count, string Name))((63 << 3) - -1, Word + "lock");
                    }
                    break;
                case int n26 when n26 > i4:
                    Note(Store<Line>.Current.Items[0].Reversed().To);
                    try
                    {
                        --list[^4];
                        Store<uint>.Current[0] |= (uint)l6;
                        return Word;
                        if (new Item(Clip(s20), i24) switch { Priced { Price: > 0 } when (i24 <= 3) => true, _ => false }) throw new Worse();
                    }
                    catch (IndexOutOfRangeException)
                    {
                        Size s27 = s17 = Last(new Size(0, 0.5), new Size(2, double.NaN), Replace<Size>(ref s17, Replace<Size>(ref s17, new Size(0, 0.0))));
                    }
                    break;
                case < 5:
                    int f28(int i29)
                    {
                        Replace<sbyte>(ref s1, s1);
                        char c30 = c12++;
                        return i4;
                    }
                    Note(f28(3));
                    char c31 = (char)Apply(l6, n32 => Noted(n32));
                    break;
            }
            Store<int>.Current[0] <<= (short)i4 + s2;
            lock (spare ?? box)
            {
                Note(u5 / (u5 | 1) > p15.Y);
            }
        }
        else
        {
            if (!(s1 > Store<sbyte>.Current.Property)) return Both(second: s17, first: s17 = (Size)(object)s17);
            Exchange(ref i24, c12, out i24);
        }
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case12()
    {
        byte b0 = unchecked((byte)long.MaxValue);
        sbyte s1 = (sbyte)-128;
        short s2 = unchecked((short)(-Billions));
        ushort u3 = (ushort)65535;
        int i4 = 1;
        uint u5 = uint.MaxValue;
        long l6 = -Billions;
        ulong u7 = 10ul;
        float f8 = -float.MaxValue;
        double d9 = 3d;
        decimal d10 = 1e3m / 16;
        bool b11 = true;
        char c12 = 'a';
        Hue h13 = Hue.None | Hue.None;
        Access a14 = Access.Write;
        Point p15 = new Point { X = 7 };
        (int Count, string Name) p16 = ((int Count, string Name))(-(1 << 3), "ab");
        Size s17 = new Size(0, 0.5);
        Money m18 = new Money(31 * 8);
        int? m19 = (int?)-3;
        string s20 = "ab";
        object o21 = (object)-8;
        Item i22 = (Item)new Priced(Word, 2, 2.50m);
        IShape s23 = (IShape)new Cube(0);
        int i24 = -3;
        later.Add(() => i4 + ":" + (b11 | b11));
        Note(Show(table.Keys.ToList()));
        foreach (var p25 in Store<Point>.Current.Items)
        {
            int i26 = 0;
            do
            {
                i22 = new Item("a", 2);
            }
            while (++i26 < 3 && new Account(p16.Item1) { Limit = Traced(i24), Owner = Word }.Deposit(i24 <<= i4) > (0b101 ^ 64) | (0 >> 3) - (3 + Seven) < uint.MaxValue * i4 switch { 0 => l6, _ => l6 });
            IEnumerable<int> i27(int i28)
            {
                yield return -i28 & i4;
                foreach (var (i29, p30) in table)
                {
                    yield return i24;
                    yield return (s20 + d9).Length + -(steps ?? Negated)(s2);
                }
                Note(table.TryGetValue(i4 & 7, out Store<Point>.Current.Field));
                yield return Store<ushort>.Current.Items[0];
            }
            Note(i27(7 * 63).Take(2).Show());
        }
        foreach (var i31 in ints)
        {
            using var n32 = new Resource(When(false, i31) ?? i4);
            int f33(int i34)
            {
                p15.Bump();
                Note(Show(ints.Distinct().ToDictionary(n35 => n35, n36 => n36 * 0.5)));
                return s23 switch { Point { Area: < 4 } => i34 | i24, _ => i24 };
            }
            Note(f33(p16.Item1 ^ i31 - 32));
        }
        int i37 = 2;
        while (i37-- > 0 && ((i22 = new Item(null, 2)) with { At = new Point(99, 4294967296), Name = "" }).Equals((Store<Size?>.Current.Field ??= Store<Size?>.Current.Field)))
        {
            Note(Noted<Point>(new(+i37, 2)));
            switch (i24 + c12 & 3)
            {
                case 0:
                    try
                    {
                        Note(Replace<Point>(ref p15, new Point(0 - 1, 0L << 2)));
                        Note(h13 ^ h13);
                    }
                    finally
                    {
                        Note(i22.Count * (i37 & i37));
                        Note(Math.Ceiling(d9));
                        Note((decimal)s2);
                    }
                    break;
                default:
                    later.Add(() => i24 + ":" + (list[^2] / Replace<double>(ref d9, -1e10)));
                    Note($"{s20}");
                    Note(1.0 / d9);
                    break;
                case 1 + 1:
                    if (set.Remove(2)) continue;
                    char c38 = c12;
                    ulong u39 = (uint)(12.375 / (l6 - (l6 - d9)));
                    break;
            }
            if (s23 is Point) break;
        }
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case13()
    {
        byte b0 = unchecked((byte)(long.MinValue << 31));
        sbyte s1 = unchecked((sbyte)unchecked((long)0L));
        short s2 = (short)300;
        ushort u3 = (ushort)256;
        int i4 = 64;
        uint u5 = 2147483648;
        long l6 = 2147483648L >> 0x1F + 1;
        ulong u7 = 10ul;
        float f8 = 3F;
        double d9 = 1.0;
        decimal d10 = -1e3m;
        bool b11 = true;
        char c12 = 'b';
        Hue h13 = Hue.Red | Hue.Blue;
        Access a14 = Access.None;
        Point p15 = new Point(-9, 4294967296);
        (int Count, string Name) p16 = ((int Count, string Name))(0 * 2, "lock" + "q\"");
        Size s17 = new Size(2, double.NaN);
        Money m18 = new Money((-50 - 31) * 1);
        int? m19 = (int?)0;
        string s20 = "a";
        object o21 = (object)true;
        Item i22 = (Item)new Priced(Word, 1, 2.50m);
        IShape s23 = (IShape)new Point(32, Billions);
        int i24 = 4;
        #if ABSENT
        {
            if (Equals(Apply(o21, n25 => Noted(n25)), 1e20f) & false) return Show(ints.Distinct().Concat(queue.ToList()));
            if (((b11 ? false : b11) ? a14 & a14 : Access.Read | Access.Run).HasFlag(Access.Read) || false) return (string)(object)(o21 as string);
            Note(p15);
        }
        #else
        {
            int f26(int i27)
            {
                IEnumerable<int> i28(int i29)
                {
                    Note(i22.Name);
                    yield return Store<char>.Current.Items[0] = c12;
                }
                Note(i28(i27).Take(1).Show());
                return (int)(object)Replace<int>(ref ints[i27 & 3], (p15 = new Point(0b101, 2147483648L)).X);
            }
            Note(f26(~(-1 + 1)));
            Note(a14 = a14);
        }
        #endif
        #line 500
        #line default
        object o30 = ((long, object))((Store<(int Count, string Name)>.Current.Property = ((int Count, string Name))(10, "{0}")) with { Count = u3 = (ushort)f8 });
        Note((i24 & Seven) switch { < 0 => '0', 0 or 1 => c12, > 1 => c12-- });
        #if DEBUG&&!ABSENT
        {
            int i31 = 2;
            while (i31-- > 0 && (u3 ^= u3) < (b11 ? c12 : '0'))
            {
                Note(Outcome(() => "" + Convert.ToInt64(b0)));
                foreach (double d32 in doubles)
                {
                    if (Store<Hue>.Current[^1] != Visit(i24).Shade) continue;
                    Note(p15);
                }
                using (new Resource(ints.ToList().Min()))
                {
                    Replace<string>(ref s20, "");
                }
            }
            try
            {
                (l6, s20) = ((int Count, string Name))(8, "");
                later.Add(() => i4 + ":" + ((IShape)new Square(Seven)));
                Note(Bumped(default(Point)));
            }
            catch (InvalidCastException)
            {
                squares[0] = s23;
                Note(b11 & b11);
            }
            catch(Exception)
            {
                using IDisposable n33 = new Token(~b0);
                box.Watched -= Traced;
                (l6, s20) = Apply(p16 = p16, n34 => Noted(n34));
                Note(Noted<IShape>(ints.OrderByDescending(n35 => n35 / -2).Any(n36 => n36 is -1) ? s23 : default));
            }
            Note($"{TimeSpan.FromTicks((long)i24):ssfff}");
        }
        #elif DEBUG
        {
            using var n37 = new Token((int)(ulong)s2 & 0x1F);
            steps = delegate { return ++count; };
            if (Last(Noted(i22), i22, i22) switch { { Count: -1, Name: Word or "a" } when (1.0 != d9) => true, _ => false }) return Both(s17, Replace<Size>(ref s17, When(true || false, s17).Value));
        }
        #endif
        #line 500
        #line default
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case14()
    {
        byte b0 = unchecked((byte)(2147483648L >> 10));
        sbyte s1 = (sbyte)127;
        short s2 = (short)3;
        ushort u3 = (ushort)256;
        int i4 = 16 + 1;
        uint u5 = 9U;
        long l6 = 9007199254740993;
        ulong u7 = 4294967296ul;
        float f8 = 2.75f;
        double d9 = 1e10;
        decimal d10 = 0.1m;
        bool b11 = false;
        char c12 = '\'';
        Hue h13 = Hue.Blue;
        Access a14 = Access.None;
        Point p15 = new Point { X = 1 };
        (int Count, string Name) p16 = ((int Count, string Name))(Seven, "a");
        Size s17 = new Size(0, -0.0);
        Money m18 = new Money(2 >> 3);
        int? m19 = default(int?);
        string s20 = "lock";
        object o21 = (object)-8;
        Item i22 = new Item(Word, 1);
        IShape s23 = (IShape)new Square(0x1F);
        int i24 = 4;
        --m19;
        Note(+(i4 ^ i4));
        Note(Origin);
        Note(Outcome(() => "" + ((decimal)+d10)));
        switch (i4 switch { < 0 => (byte)0, 0 or 1 => b0, > 1 => b0 } > 0 ? (IShape)new Point(99, 6L) : o21 == null ? b11 ? (IShape)new Cube(63) : (IShape)new Cube(5) : (IShape)new Cube(2))
        {
            case Cube:
                switch (h13)
                {
                    default:
                        if (int.TryParse(s2.ToString(""), out i24))
                        {
                            byte b25 = b0;
                            Note(o21 is int n26 ? n26 : int.MaxValue);
                        }
                        break;
                    case Hue.Red: case Hue.Blue:
                        later.Add(() => i4 + ":" + (new Size((byte)b0, b11 ? 1e20f : 0.5f)));
                        break;
                    case (Hue)2:
                        for (int i27 = 1; i27 <= 3; i27++)
                        {
                            Note(Outcome(() => "" + Convert.ToByte(b0)));
                            if (o21 as string != "{0}" && (s20 ?? Word).Contains("q\"")) continue;
                        }
                        try
                        {
                            Note(0x1F + s20);
                            Note(Outcome(() => "" + Convert.ToInt64(b0)));
                        }
                        finally
                        {
                            if (Store<int?>.Current.Items[^1] < ++Store<int?>.Current[^1]) throw new InvalidOperationException();
                            if (s2 == s2) throw new InvalidOperationException();
                        }
                        Note(o21 switch { decimal => (b11 ? Hue.None : Hue.None).ToString(), _ => $"{d9:N3}" });
                        break;
                }
                break;
            case Square { Area: > 9 }:
                unchecked
                {
                    s23.Bump();
                    if (Last(o21, (o21 ?? o21), i4 switch { -1 => o21, _ => o21 }) != null) break;
                }
                break;
            case Point:
                Access a28 = a14;
                Note(h13);
                break;
        }
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case15()
    {
        byte b0 = (byte)0;
        sbyte s1 = (sbyte)1;
        short s2 = unchecked((short)long.MaxValue);
        ushort u3 = unchecked((ushort)0L);
        int i4 = 64 + -1 >> 0x1F;
        uint u5 = 65536u;
        long l6 = 0L;
        ulong u7 = 0x8000000000000001;
        float f8 = 0.5f;
        double d9 = 0.5;
        decimal d10 = 100m;
        bool b11 = false;
        char c12 = '~';
        Hue h13 = Hue.None;
        Access a14 = Access.Write;
        Point p15 = new Point { X = -1 };
        (int Count, string Name) p16 = ((int Count, string Name))(16, "q\"" + "");
        Size s17 = new Size(0, -0.0);
        Money m18 = new Money(31);
        int? m19 = (int?)(3 % 2);
        string s20 = "ab";
        object o21 = (object)Word;
        Item i22 = new Item("a", 2);
        IShape s23 = (IShape)new Point(16 * 5, 1L >> 32);
        int i24 = 4;
        (line.From, Store<(Point, Point)>.Current.Field.Item1) = (Store<Line>.Current.Field.From, i22.At with { Y = b11 ? c12 : 'b' });
        int f25(int i26)
        {
            Note(s20 + (things[i24 & 3] as string));
            lock (spare ??= new Box { Number = i4 })
            {
                #if DEBUG
                {
                    s1 += s1;
                }
                #else
                {
                    Note(((long, object))p16);
                }
                #endif
                try
                {
                    if (b11) return c12;
                    Note(Noted(p15));
                    if (d9 switch { >= 1e10 => Access.None, _ => i24 + a14 } == Access.Run) throw new Worse();
                }
                catch when (Holds(() => true))
                {
                    using var n27 = new Token(1);
                    Note(Noted<int?>((b11 ^ b11 || Noted(true)) ? (int?)(0 % Seven) : default));
                    Note(Outcome(() => "" + long.Parse(u3.ToString("N1"))));
                    Note(h13 - Hue.Green);
                }
                catch (IndexOutOfRangeException)
                {
                    object o28 = false ^ steps != new Step(Program.Traced);
                }
            }
            return (int)Store<float>.Current[^1] - i26;
        }
        Note(f25(Describe(3 + 4).Item1));
        later.Add(() => i4 + ":" + (l6 % d9));
        for (int i29 = 0; i29 < 3; i29++, Replace<(int Count, string Name)>(ref p16, (-2147483647, Clip(Overload(p15, i4)))))
        {
            u3 /= Seven;
            Money m30 = m19 switch { 0 when b11 => true, _ => false } ? Larger(s2, s2) : (short)3;
        }
        (line.From, p15) = (new Point((int)(d10 % 100), i24 * i24), new Line { From = new Point(5, 6L), To = p15 }.To);
        Note(Outcome(() => "" + ushort.Parse(b0.ToString(""))));
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case16()
    {
        byte b0 = unchecked((byte)unchecked((long)unchecked((long)(0L << 64))));
        sbyte s1 = unchecked((sbyte)4294967296);
        short s2 = (short)32767;
        ushort u3 = (ushort)40000;
        int i4 = unchecked((+7) * (-2147483648));
        uint u5 = 0u;
        long l6 = -Billions;
        ulong u7 = 1UL;
        float f8 = 1e20f;
        double d9 = 0.0;
        decimal d10 = 12345.6789m;
        bool b11 = true;
        char c12 = '\'';
        Hue h13 = Hue.Blue | Hue.Blue;
        Access a14 = Access.None;
        Point p15 = new Point(32 / 5, 9007199254740993);
        (int Count, string Name) p16 = ((int Count, string Name))(5 / Seven, "q\"");
        Size s17 = new Size(2, 0.5);
        Money m18 = new Money(0b101 - 63);
        int? m19 = (int?)(99 % -2);
        string s20 = "-12" + ("-12" + "ab");
        object o21 = (object)'c';
        Item i22 = (Item)new Priced(Word, 1, 2.50m);
        IShape s23 = (IShape)new Square(5);
        int i24 = 10;
        Note(a14 == a14 ? $"{s20}" : NameOf(u5));
        (int Count, string Name) p25 = (s1 + u3, "{0}");
        IEnumerable<int> i26(int i27)
        {
            foreach (double d28 in doubles)
            {
                yield return i24;
                Note(s23.Bump());
                l6 &= unchecked(5 * 10);
            }
            yield return (c12 + Word[i24 & 3]) * p15.Twice;
            yield return p15.Bump() & Math.Max(i4, i4);
        }
        Note(i26(count %= (o21 is int n29 ? n29 : i24) / 4).Take(1).Show());
        for (int i30 = 1; i30 < 3; i30++)
        {
            if (When(Apply(true, n31 => Noted(n31)), s20 is null or "a") == null || (i22 with { Count = c12 }) with { Count = (byte)f8 } is { Count: < 3, Name: "" or "a" }) continue;
            Replace<Point>(ref line.From, new Point { X = 33 });
            Note($"{Noon.AddMilliseconds(i30):D}");
        }
        decimal d32 = 0.005m;
        box.Changed += Negated;
        Note(Overload(Access.Write));
        if (new Money(0) == m18)
        {
            spare = null;
            Replace<Point>(ref line.From, line.To);
        }
        Size s33 = new Size(0, 0.0);
        Note(p15);
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case17()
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

    static string Case18()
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
        decimal d10 = 0.005m;
        bool b11 = false;
        char c12 = '\0';
        Hue h13 = Hue.None;
        Access a14 = Access.None | (Access.None | Access.None);
        Point p15 = new Point(2, 6L << Seven);
        (int Count, string Name) p16 = ((int Count, string Name))(10 + 8, "");
        Size s17 = new Size(2, 0.0);
        Money m18 = new Money(1);
        int? m19 = (int?)(32 - 10);
        string s20 = "lock";
        object o21 = (object)-8;
        Item i22 = new Item("a", 2);
        IShape s23 = (IShape)new Cube(0b101);
        int i24 = 16;
        lock (box)
        {
            if (s20 switch { "" or "a" => unchecked((ushort)4294967296), _ => Replace<ushort>(ref u3, u3) } > u3) return "ab";
            IEnumerable<int> i25(int i26)
            {
                yield return (When(b11, i24) ?? i24).Plus(Total(-i4, 'a', b11 ? i26 : i4));
                yield return i22.Count >> (int)(long)u5 + ((sbyte)u5 - s2.Or(s2, b11));
            }
            Note(i25('~').Take(1).Show());
        }
        IEnumerable<int> i27(int i28)
        {
            try
            {
                Func<int, int> f29 = i30 =>
                {
                    p15.Bump();
                    Note(h13);
                    char c31 = Noted(Word[^((i24 & 3) + 1)]);
                    return i30;
                };
                Note(f29(i4 switch { < 0 => c12 = c12 = c12--, 0 or 1 => (char)('a' + -8), > 1 => (char)new[] { 5, c12 }[0] }));
                if (o21 == null != l6 < l6) throw new Fault();
            }
            catch when (Holds(() => true && i24 switch { Seven when b11 => true, _ => false }))
            {
                f8++;
                switch (2)
                {
                    case 0:
                        s23 = s23;
                        float f32 = (float)(f8 / 8);
                        break;
                    default:
                        if (b11 = (decimal)b0 <= Store<decimal>.Current.Property) break;
                        break;
                    case 1 + 1:
                        later.Add(() => i28 + ":" + (s20 + o21));
                        break;
                }
                yield break;
            }
            catch (DivideByZeroException)
            {
                int i33 = 0;
                do
                {
                    Money m34 = (Money)d9;
                    Note((int)(i28 + h13));
                }
                while (++i33 < 3 && (Noted(i24) | 32) <= unchecked((int)long.MaxValue));
                Note(s20);
                Note(Replace<object>(ref o21, 9U) switch { int n35 when (m19 is -1) => n35, _ => 2 + 99 });
            }
            Item i36 = new Priced(Clip(Show(ints.OrderByDescending(n37 => n37 / 2))), i4, d10);
            Note(Outcome(() => "" + Convert.ToInt16(b0)) != "q\"" ? "ab" : "ab");
            yield return (u3 - i4) / (i24 | 1) - (+i28 | (int)c12);
        }
        Note(i27((short)(char)+i4).Take(9).Show());
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case19()
    {
        byte b0 = (byte)1;
        sbyte s1 = unchecked((sbyte)2147483648L);
        short s2 = (short)0;
        ushort u3 = (ushort)9;
        int i4 = sizeof(float) ^ 10 + 0b101;
        uint u5 = 1u;
        long l6 = 0x123456789ABCDEF;
        ulong u7 = unchecked((ulong)(long.MinValue >> -9));
        float f8 = 2.75f;
        double d9 = 0.5;
        decimal d10 = 0m;
        bool b11 = true;
        char c12 = '\uffff';
        Hue h13 = Hue.Red;
        Access a14 = Access.Both | Access.Run;
        Point p15 = new Point { X = ~-2 };
        (int Count, string Name) p16 = ((int Count, string Name))(10 + 33, "a");
        Size s17 = new Size(0, -0.0);
        Money m18 = new Money(-3 << 33);
        int? m19 = (int?)-(0 * 4);
        string s20 = "";
        object o21 = (object)Word;
        Item i22 = new Item(null, 1);
        IShape s23 = (IShape)new Cube(7);
        int i24 = 2;
        IEnumerable<int> i25(int i26)
        {
            if (m19 switch { Seven => steps != new Step(Negated), _ => b11 || b11 }) yield break;
            int i27 = 2;
            while (i27-- > 0)
            {
                yield return 64;
                yield return Store<sbyte>.Current.Items[0] &= (sbyte)(i27 switch { -1 => 3, _ => i24 });
                if (!b11) break;
            }
            yield return ~(a14 - Access.Read);
        }
        Note(i25(99 + 33).Take(2).Show());
        int i28 = 3;
        while (i28-- > 0 && -(int)Store<Access>.Current[^1] >= (s2 <<= -9).Or(((short)3), (Noted(f8 / 4).CompareTo(Math.Clamp(f8, (float)2, (float)100)) > 0)))
        {
            IEnumerable<int> i29(int i30)
            {
                yield return ints.ToArray().Max();
                yield return Word[^((i28 & 3) + 1)];
            }
            Note(i29(-2).Take(2).Show());
            (_, ints[i4 & 3]) = new Item("a", 1);
            for (int i31 = 0; i31 < 3; i31++)
            {
                using Resource n32 = new(s1 *= s1), n33 = (p15 switch { { Twice: 0 } => unchecked((byte)2147483648L), _ => Math.Clamp(b0, (byte)2, (byte)100) } < unchecked((byte)(0b101 * Billions))) ? null : new Resource(new[] { i4, i24 }.Select(n34 => n34 + i4).Aggregate(i28, (sum, next) => sum * 3 + next));
                Access a35 = a14 - 10 & Access.None;
                if (false)
                {
                    Hue h36 = h13;
                    squares[1] = s23;
                    Note(false + (s20 = Clip(s20)));
                }
                else
                {
                    Note(i24 % i28);
                    Note(((long, object))(o21 switch { Money => ((int Count, string Name))(7, "{0}"), _ => i24 switch { 0 => ((int Count, string Name))(0x1F, ""), _ => p16 } }));
                }
            }
        }
        int i37 = 0;
        do
        {
            try
            {
                (int Count, string Name) p38 = p16;
                if ((p15 = new Point(0b101 - 8, 0L)).Equals(Bumped(p15.X switch { < 0 => new Point(32, 1L), 0 or 1 => i4 switch { < 0 => p15, 0 or 1 => p15, > 1 => p15 }, > 1 => When(b11, p15) ?? p15 }))) continue;
                Note((i4 + s2) * 1 + (u3 -= unchecked((ushort)0L)));
            }
            catch (Fault) when (Noted(Traced(i24) > i4))
            {
                Note(Noted<Money[]>([(m18 + i24), Store<Money>.Current[0]]).Show());
                later.Add(() => i4 + ":" + (When(b11, l6)));
            }
            catch(Exception)
            {
                Note(new Item(Clip(s20), i4) switch { Priced { Price: > 0 } => Total(Weigh(third: i4, first: c12), '0', i24 switch { < 0 => 7, 0 or 1 => 99, > 1 => i4 }), _ => 4 << 33 });
            }
            finally
            {
                Last(p15, new Point(4, 6L), new Point(0x1F, 9007199254740993)).Bump();
                if (s23 switch { Square and not Cube when (p16.Item1 <= Replace<int>(ref i4, i24)) => true, _ => false }) throw new Fault();
                Note(When(b11, 7) ?? i37);
            }
            (l6, s20) = ((int Count, string Name))(2, "{0}");
        }
        while (++i37 < 3 && (Store<Hue?>.Current.Field ??= When(true, h13) | Hue.Red) >= (Hue.None ^ h13++) | ((When(b11, d9) ?? d9) <= -3d | new Size(i4, 1.0) == s17 with { Height = i24 }));
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case20()
    {
        byte b0 = unchecked((byte)9007199254740993);
        sbyte s1 = unchecked((sbyte)0L);
        short s2 = (short)300;
        ushort u3 = unchecked((ushort)(-Billions << 31));
        int i4 = 65535;
        uint u5 = 1u;
        long l6 = ~Billions;
        ulong u7 = 10ul;
        float f8 = 1e20f;
        double d9 = -123456.789;
        decimal d10 = 0.1m;
        bool b11 = false;
        char c12 = '\'';
        Hue h13 = Hue.Blue;
        Access a14 = Access.Read;
        Point p15 = new Point(5, -Billions);
        (int Count, string Name) p16 = ((int Count, string Name))(0 * (10 * 16), Word + "a");
        Size s17 = new Size(0, 0.0);
        Money m18 = new Money(63);
        int? m19 = (int?)(3 + 0x1F);
        string s20 = Word;
        object o21 = (object)true;
        Item i22 = new Item(null, 2);
        IShape s23 = (IShape)new Point(16, 0L);
        int i24 = 4;
        sbyte s25 = Store<sbyte>.Current[0];
        switch (h13)
        {
            default:
                Note((int)(u7 >> i4) & (Hue)u7 - (i4 + h13));
                break;
            case Hue.Red: case Hue.Blue:
                switch ($"{Noted<decimal>(u5):0.0%}")
                {
                    case null: case "":
                        int i26 = 3;
                        while (i26-- > 0)
                        {
                            Hue h27 = (Hue)((ulong)(i24 * 12.375));
                            i22 = i22;
                            Note(p15);
                        }
                        IEnumerable<int> i28(int i29)
                        {
                            yield return Apply(s1, n30 => Noted(n30));
                            long l31 = (short)(f8 % 5 / 10);
                            yield return c12;
                        }
                        Note(i28(Seven - 64).Take(1).Show());
                        Func<int, int> f32 = i33 =>
                        {
                            h13--;
                            char c34 = Word[i24 & 3];
                            return 33;
                        };
                        Note(f32('\0'));
                        break;
                    case Word:
                        IEnumerable<int> i35(int i36)
                        {
                            yield return ~i36 - Replace<int>(ref i36, i4);
                            Note(Describe(i4 | u3));
                            long l37 = +-50 * Billions;
                            yield return c12;
                        }
                        Note(i35(o21 is int n38 ? n38 : 65535).Take(2).Show());
                        int i39 = 2;
                        while (i39-- > 0)
                        {
                            Note($"{(int?)0,-22:B8}");
                            (s20, (i4, _)) = (Clip(s20), new Size(0, -0.0));
                            Replace<int?>(ref m19, i24);
                        }
                        (i24, d9) = p15;
                        break;
                    default:
                        table.Remove((o21 is int n40 ? n40 : i24) & 7);
                        break;
                }
                break;
            case (Hue)2:
                if (AreEqual(new Item("a", 1), new Item(Clip(s20), i4))) break;
                later.Add(() => i4 + ":" + ((double?)123456.789 ?? d9 + d9));
                break;
        }
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case21()
    {
        byte b0 = unchecked((byte)long.MinValue);
        sbyte s1 = unchecked((sbyte)Billions);
        short s2 = unchecked((short)0x123456789ABCDEF);
        ushort u3 = (ushort)0;
        int i4 = ~8;
        uint u5 = unchecked((uint)0x123456789ABCDEF);
        long l6 = 1L;
        ulong u7 = 1UL;
        float f8 = -16777217f;
        double d9 = 1e-7;
        decimal d10 = 19.99M;
        bool b11 = Seven < 1e19;
        char c12 = '\t';
        Hue h13 = Hue.None;
        Access a14 = Access.Both | Access.None;
        Point p15 = new Point(10 / 8 * 10, 9007199254740993);
        (int Count, string Name) p16 = ((int Count, string Name))(0 % 2, "a");
        Size s17 = new Size(2, -0.0);
        Money m18 = new Money(16 % 1);
        int? m19 = (int?)63;
        string s20 = "a" + "-12";
        object o21 = (object)0.5;
        Item i22 = new Item(Word, 1);
        IShape s23 = (IShape)new Cube(31);
        int i24 = 8;
        if ((o21 switch { Item n25 when b11 => n25, _ => i22 }).Equals("lock")) return $"<{Math.Truncate(d9):F0}}}{Noon.AddMilliseconds((int)(b11 ? d9 : d9)):yyyy-MM-dd}>";
        box.Changed += Program.Traced;
        IEnumerable<int> i26(int i27)
        {
            int i28 = 3;
            while (i28-- > 0 && s23 switch { Square and not Cube when (u3 >= u3) => true, _ => false })
            {
                lock (box)
                {
                    yield return (char)(Noted<int>(c12) & i22.Count);
                    Note(table.TryGetValue(i4 & 7, out p15));
                    i22 = new Priced(Clip(s20), i4, d10);
                }
            }
            if (-(0b101 % 8) >= 0.1)
            {
                yield return (s20 ?? Word).Length - -46341;
                try
                {
                    ushort u29 = u3;
                    float f30 = (long)(Weigh(i24, third: 2, second: '\'') / (b11 ? 2.5 : d9));
                }
                catch (Fault) when (Noted(Traced(i27) > i24))
                {
                    Note(s20 + s20);
                    if ((box.Raise(Weigh(third: 3, first: 33)) & int.MaxValue) != (long)(o21 switch { byte n31 when b11 => n31, _ => (byte)0 }) / (ints.Last() | 1)) yield break;
                }
                catch (InvalidCastException)
                {
                    Note(ints.Count());
                }
                catch (NullReferenceException)
                {
                    Note($"<{f8:G3}{{{o21}>");
                }
                finally
                {
                    Note((p15 = new Point(0, 1L)).Next());
                }
            }
            yield return (i27 switch { < 0 => new Point(1, 6L), 0 or 1 => p15, > 1 => p15 }).Bump();
        }
        Note(i26(int.MinValue).Take(9).Show());
        int i32 = 0;
        do
        {
            Note(Show(Three(c12)));
            --grid[1][i24 & 3];
            if (i32 switch { 1 => false, _ => Monitor.IsEntered(box) }) break;
        }
        while (++i32 < 3);
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case22()
    {
        byte b0 = unchecked((byte)1L);
        sbyte s1 = unchecked((sbyte)(0x1F % 97 * Billions));
        short s2 = unchecked((short)0L);
        ushort u3 = (ushort)1;
        int i4 = -9;
        uint u5 = 0u;
        long l6 = unchecked((long)(0b101 * Billions));
        ulong u7 = ulong.MaxValue;
        float f8 = float.MaxValue;
        double d9 = -0.1;
        decimal d10 = 19.99M;
        bool b11 = false;
        char c12 = (char)('a' + -2);
        Hue h13 = Hue.Green;
        Access a14 = Access.Write | Access.Write;
        Point p15 = new Point(Seven, Billions);
        (int Count, string Name) p16 = ((int Count, string Name))(8, "ab");
        Size s17 = new Size(0, double.NaN);
        Money m18 = new Money(0 * 1);
        int? m19 = (int?)(64 << 3);
        string s20 = "{0}";
        object o21 = (object)Word;
        Item i22 = new Item(null, 2);
        IShape s23 = (IShape)new Cube(7);
        int i24 = 1;
        if ((object)new Cell<object>(default) is ISink<object>) throw new Fault();
        Note(Word[i4 & 3] switch { >= 'a' and <= 'z' or '0' when (i24 <= 31) => true, _ => false });
        int m25(ref int i26)
        {
            Note(When((b11 != b11), (decimal)(object)d10));
            o21 = Clip(s20);
            return unchecked(Seven - 1_000_003);
        }
        Note(m25(ref Store<Line>.Current.Field.From.X));
        sbyte s27 = unchecked((sbyte)6L);
        (long l28, _) = p15;
        if ((Hue)u5 != (Hue.None | Hue.Green)) return Last("ab", Noted(s20), s20);
        int f29(int i30)
        {
            foreach (int i31 in set)
            {
                if (p15.Moved(0b101).Equals(box.Fixed))
                {
                    Note(b11 ? s20 : s20);
                }
            }
            try
            {
                Note(~i30 switch { < 0 => Outcome(() => "" + Convert.ToByte(b0)), 0 or 1 => Outcome(() => "" + Convert.ToByte(b0)), > 1 => Show((IList<int>)[i24, '\u00e9']) } ?? $"{i30:X}");
            }
            catch when (b11)
            {
                Note(Outcome(() => "" + Convert.ToDecimal(s27 = s1)));
                int i32 = 0;
                do
                {
                    using var n33 = new Resource((ushort)i24);
                    box.Ratio++;
                }
                while (++i32 < 3);
            }
            catch (InvalidCastException)
            {
                Replace<double>(ref doubles[i30 & 3], d9);
                var (p34, (s35, i36)) = (p15, new Item("a", 1));
            }
            catch
            {
                Note(Noted<IShape>(Weigh(5, third: i30, second: i30) switch { > 0 => (IShape)p15, _ => default }));
            }
            Note(o21 is int n37 ? n37 : +i30);
            return list[^4] %= i30 * i30 | 1;
        }
        Note(f29((p15 = new Point(8, 1L)).Twice));
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case23()
    {
        byte b0 = unchecked((byte)unchecked((long)2147483648L));
        sbyte s1 = (sbyte)-1;
        short s2 = (short)-32768;
        ushort u3 = unchecked((ushort)(10 * Billions));
        int i4 = -2;
        uint u5 = unchecked((uint)1L);
        long l6 = 1L;
        ulong u7 = 4294967296ul;
        float f8 = 1e-6f;
        double d9 = 123456.789;
        decimal d10 = 0.00m;
        bool b11 = false;
        char c12 = '\t';
        Hue h13 = Hue.Blue;
        Access a14 = Access.None;
        Point p15 = new Point((int)2.75, 2147483648L);
        (int Count, string Name) p16 = ((int Count, string Name))(8, "{0}");
        Size s17 = new Size(2, 0.5);
        Money m18 = new Money(Seven);
        int? m19 = default(int?);
        string s20 = "q\"";
        object o21 = (object)5;
        Item i22 = new Item(null, 1);
        IShape s23 = (IShape)new Point { X = -9 };
        int i24 = 1;
        IEnumerable<int> i25(int i26)
        {
            lock (box)
            {
                if (0b101 >= 1e19)
                {
                    yield return i24++;
                    bag.RemoveAll(n27 => n27 is Seven);
                }
                Note((b11 ? o21 : Clip(s20)) is double);
                try
                {
                    (_, i24) = i22;
                    Note(p16);
                    if ((When(b11, false) ?? u7 > u5) || Replace<Size>(ref s17, s17) == new Size(2, 0.0)) throw new Worse();
                }
                catch (InvalidCastException)
                {
                    Note(Billions);
                }
                catch(Exception)
                {
                    using var n28 = new Resource(3 - i24);
                    var (i29, s30) = Describe(i26);
                    later.Add(() => i26 + ":" + ($"<{b11}}}{s20}>"));
                    Note(1e10);
                }
            }
            for (int i31 = 1; i31 < 3; i31++, bag.RemoveAll(n32 => n32 is not (0 or > 5)))
            {
                h13 = h13;
                if ((a14 & Access.Read).HasFlag(a14 | a14))
                {
                    Note(ints.Select(n33 => n33 * 3).SequenceEqual(Three(i4)));
                    yield return i24;
                    Triple(ref box.Number);
                }
            }
            yield return (steps ?? Negated)(i4) * (int)h13;
        }
        Note(i25(int.MinValue).Take(2).Show());
        (_, s17.Width) = i24 switch { < 0 => i22, 0 or 1 => i22, > 1 => new Item("a", 1) };
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case24()
    {
        byte b0 = unchecked((byte)2147483648L);
        sbyte s1 = (sbyte)-128;
        short s2 = (short)-2;
        ushort u3 = (ushort)256;
        int i4 = unchecked((int)0L);
        uint u5 = unchecked((uint)unchecked((long)(2147483648L >> 31)));
        long l6 = 2147483648L;
        ulong u7 = 0x8000000000000001;
        float f8 = 0f;
        double d9 = 0.5;
        decimal d10 = 0.00m;
        bool b11 = false;
        char c12 = '\t';
        Hue h13 = Hue.Blue;
        Access a14 = Access.None | Access.Write;
        Point p15 = default(Point);
        (int Count, string Name) p16 = ((int Count, string Name))(2 % -3, "a");
        Size s17 = new Size(0, double.NaN);
        Money m18 = new Money(~33);
        int? m19 = (int?)2;
        string s20 = "ab";
        object o21 = (object)Hue.Red;
        Item i22 = new Item("a", 2);
        IShape s23 = (IShape)new Point(3, 4294967296);
        int i24 = -2;
        Note(true ^ (sbyte)-1 != s1 ? (31 ^ i4) > Weigh(third: i24, first: c12) : false);
        foreach (var i25 in ints.Take(i24 & 3).ToList())
        {
            Hue h26 = Hue.Blue;
        }
        --b0;
        using (var n27 = new Token(i4))
        {
            #if ABSENT
            {
                Replace<Size>(ref s17, new Size(0, -0.0));
                switch (c12)
                {
                    case 'a': case 'b':
                        (_, i24) = new Item(Word, 2);
                        box.Changed += delegate { return ++count; };
                        b0 ^= (byte)s2;
                        break;
                    case 'Z':
                        Note($"{s17} {(s17 = new Size(2, -0.0))}");
                        break;
                    default:
                        later.Add(() => i24 + ":" + (Show((List<int>)[.. ints, .. queue])));
                        break;
                }
                bag.Add(2);
            }
            #elif ABSENT
            {
                if (false)
                {
                    Store<Money>.Current.Items[^1] = m18;
                }
                else
                {
                    Note(new Size(i24 |= s2, Exchange(ref i4, i24, out i4)));
                    Note(Show(Enumerable.Repeat(64 - 10, 2).Distinct().ToDictionary(n28 => n28, n29 => n29 * 0.5)));
                }
            }
            #endif
            #line 500
            #line default
            switch (h13)
            {
                case 0:
                    int i30 = 0;
                    do
                    {
                        Note((int)(short)(d10 % 100));
                        Note(Noted<Money>(b11 ? m18 : default));
                        Note($"{Noon.AddMilliseconds(i24):yyyy-MM-dd}");
                    }
                    while (++i30 < 3);
                    Note(Show(ints.Concat(ints).Where(n31 => n31 != i4).Distinct().ToDictionary(n32 => n32, n33 => n33 * 0.5)));
                    (long l34, _) = (i22 with { At = p15, Name = Clip(s20) }).At;
                    break;
                case Hue.Red: case Hue.Blue:
                    Note(Triple(ref p16.Item1));
                    Replace<Item>(ref i22, Noted(Replace<Item>(ref i22, i22)));
                    break;
                default:
                    Note(o21 is int n35 ? n35 : Weigh(-0b101, third: int.MinValue, second: -9));
                    Replace<sbyte>(ref s1, s1);
                    break;
            }
        }
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case25()
    {
        byte b0 = (byte)255;
        sbyte s1 = unchecked((sbyte)(9007199254740993 >> 32));
        short s2 = (short)32767;
        ushort u3 = (ushort)40000;
        int i4 = -2147483648;
        uint u5 = unchecked((uint)unchecked((long)unchecked((long)long.MinValue)));
        long l6 = 4294967296;
        ulong u7 = 4294967296ul;
        float f8 = -1e-6f * 16;
        double d9 = 1e10;
        decimal d10 = 0m;
        bool b11 = true;
        char c12 = 'Z';
        Hue h13 = Hue.None;
        Access a14 = Access.Run;
        Point p15 = new Point(-1, 64 * Billions);
        (int Count, string Name) p16 = ((int Count, string Name))(-1, "ab");
        Size s17 = new Size(0, -0.0);
        Money m18 = new Money(99 - -9);
        int? m19 = (int?)32;
        string s20 = Word;
        object o21 = (object)true;
        Item i22 = new Item("a", 1);
        IShape s23 = (IShape)new Square(63);
        int i24 = 1;
        foreach (double d25 in doubles)
        {
            if (true)
            {
                if ((b11 = b11) && i24 switch { Seven => b11, _ => b11 }) throw new Fault();
                (i4, i4) = (i4, i4);
            }
            else
            {
                var (i26, s27) = p16;
            }
        }
        l6 += l6;
        o21 ??= When(b11, b0);
        int m28(ref int i29)
        {
            int m30(ref int i31)
            {
                using (var n32 = new Token(i4))
                {
                    box.Watched += box.Add;
                    Note(BumpGeneric(ref s23) << (s17.Width = i4 + i24));
                }
                Note(Noted<Point>(i24 switch { > 0 => new Point(31, Billions), _ => default }));
                int? m33 = default(int?);
                return (s1.Or(default, b11).CompareTo(0) & (ushort)u5) != h13 switch { Hue.None or Hue.Blue => (float)u7, _ => 1e-6f * 3 } ? (ints[^((i24 & 3) + 1)] = (char)('a' + 1)) + ReadAround(in Store<int>.Current.Items[^1], ref i31) : -9 - (3 + 64);
            }
            Note(m30(ref p15.X));
            using (new Token(p16.Item1))
            {
                try
                {
                    Note((s20 ?? Word).Substring(0));
                    Note(((long, object))p16);
                    Note((i4 switch { 1 => p16, _ => p16 }).Item2);
                }
                catch (NullReferenceException)
                {
                    Note(Store<Point>.Current.Items[0]);
                    Note($"{When(b11, new Money(3))}");
                    if (i24 > s1 || true) return i29;
                }
                o21 = Hue.Green;
            }
            return '\t';
        }
        Note(m28(ref i4));
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case26()
    {
        byte b0 = (byte)255;
        sbyte s1 = unchecked((sbyte)((1 >> 1) * Billions));
        short s2 = unchecked((short)(-Billions));
        ushort u3 = unchecked((ushort)Billions);
        int i4 = unchecked((int)((1 >> 33) * Billions));
        uint u5 = 1u;
        long l6 = 1L;
        ulong u7 = unchecked((ulong)(0x1F * Billions));
        float f8 = 0.1f;
        double d9 = 1e10;
        decimal d10 = 0.005m;
        bool b11 = false;
        char c12 = 'Z';
        Hue h13 = Hue.Blue;
        Access a14 = Access.Run;
        Point p15 = default(Point);
        (int Count, string Name) p16 = ((int Count, string Name))(Seven + (0 + 5), "ab");
        Size s17 = new Size(0, 0.0);
        Money m18 = new Money((int)12L);
        int? m19 = (int?)3;
        string s20 = "-12";
        object o21 = (object)-8;
        Item i22 = new Item("a", 1);
        IShape s23 = (IShape)new Point(0b101, ~Billions);
        int i24 = -8;
        try
        {
            if (-m19 < ((Store<Point?>.Current.Field ??= When(false, new Point(10, 2147483648L)))?.X))
            {
                lock (box)
                {
                    using var n25 = new Resource(i24);
                    Note($"<{s20}|{b11}>");
                    return "lock";
                }
                for (int i26 = 1; i26 != 3; i26++, m18++)
                {
                    ushort u27 = Math.Clamp((ushort)(short)l6, (ushort)2, (ushort)100);
                    Note(Noted<Point>(new Point(5 + 0, 0L)));
                }
                Func<int, int> f28 = i29 =>
                {
                    Store<(Point, Point)>.Current.Field = (When(false, p15).GetValueOrDefault(), default(Point));
                    return c12 = Store<char>.Current.Items[0];
                };
                Note(f28(Weigh(third: -50, first: i24 & i4)));
            }
            else
            {
                foreach (var i30 in ints)
                {
                    continue;
                    if ((Replace<Hue>(ref h13, h13) | (h13 | h13)) != (h13 = Hue.Red | Hue.Blue)) break;
                    float f31 = float.MaxValue;
                }
                unchecked
                {
                    Note(~(i4 - 64));
                    Note(4 * i4 << 64);
                    Note(63 ^ i24);
                }
                Note((Access)(object)a14 != Access.Write);
            }
            Note(Outcome(() => "" + Convert.ToUInt32(f8)));
            if (1UL == u7 & h13 == h13) return "{0}";
            if ((When(b11, new Money(0b101)) + When(b11, m18)).HasValue) throw new Worse();
        }
        catch (Fault)
        {
            Note(When((o21 is char), (byte)i24));
        }
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case27()
    {
        byte b0 = unchecked((byte)6L);
        sbyte s1 = unchecked((sbyte)(1L >> (int)Hue.Blue));
        short s2 = (short)-32768;
        ushort u3 = unchecked((ushort)unchecked((long)9007199254740993));
        int i4 = -2 << 31 / 8;
        uint u5 = 0u;
        long l6 = 6L;
        ulong u7 = 0ul;
        float f8 = 0f;
        double d9 = -0.0;
        decimal d10 = -1m;
        bool b11 = false;
        char c12 = 'b';
        Hue h13 = Hue.None;
        Access a14 = Access.Read;
        Point p15 = new Point(7 * 64, ~Billions);
        (int Count, string Name) p16 = ((int Count, string Name))((int)'a', "lock");
        Size s17 = new Size(0, double.NaN);
        Money m18 = new Money(-3);
        int? m19 = (int?)(int)'a';
        string s20 = "{0}";
        object o21 = (object)-8;
        Item i22 = new Item("a", 1);
        IShape s23 = (IShape)new Square(5);
        int i24 = 3;
        (long l25, _) = Bumped(p15);
        if (table[1].Bump() < Triple(ref Store<(int Count, string Name)>.Current.Items[^1].Item1)) return "-12";
        Item i26 = new Priced("{0}", Math.Abs(i24), Last(0.00m, d10, 0m));
        IEnumerable<int> i27(int i28)
        {
            #if (ABSENT||false)
            {
                Note(d10 > d10 != d9 <= 0.0 ? null : Outcome(() => "" + ((float)o21)));
            }
            #else
            {
                #if DEBUG&&!ABSENT
                {
                    yield return 2 ^ i4 >> i24;
                }
                #else
                {
                    Note($"{a14} {(a14 = a14)}");
                    Note(Bumped(p15));
                }
                #endif
            }
            #endif
            #line 500
            #line default
            yield return Math.Abs(i24 & c12);
            yield return b0;
        }
        Note(i27((int)o21 | (int)'a').Take(1).Show());
        switch (o21 != null ? (IShape)new Cube(32) : ((ISource<IShape>)new Cell<Square>(new Cube(When(b11, i24).GetValueOrDefault(i24)))).Take())
        {
            default:
                if (AreEqual(h13, Noted(Hue.Red | Hue.Green))) break;
                Note(((Hue)When(b11, f8).GetValueOrDefault(f8)).ToString());
                break;
            case Square { Area: > 9 }:
                Note((i24 switch { -1 => (IShape)new Cube(8), _ => s23 }).Bump());
                s23 = new Square(i24);
                break;
            case Point:
                Note(b11 ? 2 : throw new Fault());
                Func<int, int> f29 = i30 =>
                {
                    try
                    {
                        Note((p15 = new Point(10, 1L)) with { Y = s1-- });
                        Note(Noted<long>((i4 switch { 1 => p16, _ => ((int Count, string Name))(3, Word) }).Item1 switch { > 0 => 2 % 2 * Billions, _ => default }));
                        char c31 = (char)i4;
                    }
                    catch (InvalidCastException)
                    {
                        using var n32 = new Resource(unchecked(0x1F + 63));
                        (long l33, _) = p15 = p15 with { X = i30 };
                    }
                    catch (NullReferenceException)
                    {
                        if (b11) return -46341;
                        Store<Money>.Current.Items[^1] -= (Money)s1;
                    }
                    catch(Exception)
                    {
                        s23 = (IShape)new Cube(0x1F);
                        Money m34 = new Money((int)'a');
                    }
                    set.Remove(1);
                    return c12 ^ i30;
                };
                Note(f29(o21 is int n35 ? n35 : 65535));
                Note((o21 ?? When(true, b0)) switch { int n36 when ints.Any(n37 => n37 > i24) => n36, _ => i24 } ^ new Account(7) { Limit = i24 & i4, Owner = Word }.Deposit(m19 ??= i4));
                break;
        }
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case28()
    {
        byte b0 = unchecked((byte)(-Billions));
        sbyte s1 = unchecked((sbyte)unchecked((long)4294967296));
        short s2 = unchecked((short)0x123456789ABCDEF);
        ushort u3 = (ushort)256;
        int i4 = Seven;
        uint u5 = unchecked((uint)(7 * Billions));
        long l6 = 6L;
        ulong u7 = 1UL;
        float f8 = 0f;
        double d9 = -2.5;
        decimal d10 = - -0.005m;
        bool b11 = 0b101 >= -1e10;
        char c12 = 'Z';
        Hue h13 = Hue.Blue;
        Access a14 = Access.Run | Access.Both;
        Point p15 = new Point { X = 31 + 8 };
        (int Count, string Name) p16 = ((int Count, string Name))(10 + 16, "q\"");
        Size s17 = new Size(0, -0.0);
        Money m18 = new Money(99 << 1);
        int? m19 = (int?)99;
        string s20 = "" + "{0}";
        object o21 = (object)'c';
        Item i22 = new Item(null, 1);
        IShape s23 = (IShape)new Square(-9);
        int i24 = 3;
        Store<(Point, Point)>.Current.Field.Item1 = line.Reversed().From;
        Note(Show(ints) + 0xDEADBEEF);
        later.Add(() => i4 + ":" + (When(b11, s17) != When(true, new Size(0, -0.0))));
        if ((int)(a14 | a14) switch { < 0 => m18 * i4 < new Money(0x1F), 0 or 1 => true, > 1 => i22 == i22 with { At = p15, Name = Clip(s20) } }) throw new InvalidOperationException();
        try
        {
            Note(Overload(d9, 1e10));
        }
        catch (InvalidCastException)
        {
            Note(b11 && b11);
            steps += Traced;
            Note(byte.TryParse(b0.ToString("N1"), out b0));
        }
        finally
        {
            using var n25 = new Token(b0);
            switch (c12)
            {
                case 'a': case 'b':
                    Note(i4);
                    later.Add(() => i4 + ":" + (Show(ints.Select(n26 => (n26, p15)))));
                    break;
                case 'Z':
                    Note((Store<char?>.Current.Field ??= (char?)c12) == null);
                    break;
                default:
                    (s20, (i24, _)) = (Clip(s20), s17);
                    break;
            }
            int i27 = 3;
            while (i27-- > 0)
            {
                int m28(ref int i29)
                {
                    o21 = d9;
                    return (i4 + i4 % 8) / 4;
                }
                Note(m28(ref i4));
            }
        }
        foreach (double d30 in doubles)
        {
            if (i22 with { Count = i24 } == i22) continue;
            Note(Noted<object>(box.Shade.HasFlag(Apply(h13, n31 => Noted(n31))) switch { true => 2, false => Clip(s20 + o21) }));
        }
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case29()
    {
        byte b0 = (byte)128;
        sbyte s1 = (sbyte)0;
        short s2 = (short)3;
        ushort u3 = (ushort)256;
        int i4 = 2 << 3;
        uint u5 = 65536u;
        long l6 = unchecked((long)Billions);
        ulong u7 = 4294967296ul;
        float f8 = 3F;
        double d9 = 1e19;
        decimal d10 = 1m;
        bool b11 = -1 >= 1e10 + (4294967296 >> 32);
        char c12 = '\t';
        Hue h13 = Hue.None;
        Access a14 = Access.Run;
        Point p15 = new Point(99 * 1, 8 * Billions);
        (int Count, string Name) p16 = ((int Count, string Name))(-3, "lock");
        Size s17 = new Size(0, 0.5);
        Money m18 = new Money(Seven >> 33);
        int? m19 = (int?)(int)2.75;
        string s20 = "{0}";
        object o21 = (object)'c';
        Item i22 = new Item(Word, 2);
        IShape s23 = (IShape)new Point(63, 2147483648L);
        int i24 = -2;
        switch (h13)
        {
            case 0:
                int f25(int i26)
                {
                    s1 &= s1 ^= (sbyte)s1;
                    Func<int, int> f27 = i28 =>
                    {
                        if (p15.Twice > (char)i4) return Origin switch { { X: > 0 and var n29 } => n29, _ => Math.Min(p16.Count, -46341 ^ 8) };
                        return (char)((b11 & true) != false ? (u5 ^= u5) - Store<int>.Current.Items[0] : i24 switch { < 0 => long.MinValue, 0 or 1 => 2147483648L, > 1 => u5 - i26 });
                    };
                    Note(f27(new List<ushort> { Math.Min((ushort)u5, (ushort)1), ((ushort)(sbyte)(uint)u5) }[1]));
                    string s30 = Clip(Outcome(() => "" + Convert.ToSingle(b0)));
                    return (i24 & i26) * i26;
                }
                Note(f25(Store<byte>.Current.Field));
                break;
            case Hue.Red: case Hue.Blue:
                Note(Show(ints));
                if (false)
                {
                    try
                    {
                        p16 = ((int Count, string Name))(4, "lock");
                        if (i4 switch { < 0 => Seven >= 1e-7, 0 or 1 => b11 | b11, > 1 => steps == new Step(box.Add) }) throw new Fault();
                    }
                    catch (DivideByZeroException)
                    {
                        (box[2 ^ Seven], i24) = (Store<int>.Current.Property, sizeof(byte));
                    }
                    catch (NullReferenceException)
                    {
                        s20 ??= Clip(s20);
                        Note(a14 == a14);
                        Note(p15);
                    }
                    finally
                    {
                        if (f8 > 3F) throw new Worse();
                    }
                }
                break;
            case (Hue)2:
                int i31 = 2;
                while (i31-- > 0)
                {
                    Money m32 = h13 switch { Hue.None or Hue.Blue => Replace<Money>(ref m18, new Money(10)), _ => m18 + i4 };
                }
                Note(+(short)s1);
                break;
        }
        Note((short)s1 << p15.Twice);
        Note(Noted<object>(p15.Twice switch { > 0 => (object)5, _ => default }));
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case30()
    {
        byte b0 = unchecked((byte)4294967296);
        sbyte s1 = (sbyte)127;
        short s2 = unchecked((short)long.MinValue);
        ushort u3 = (ushort)256;
        int i4 = -2147483647;
        uint u5 = 0xDEADBEEF;
        long l6 = 1L;
        ulong u7 = 4294967296ul;
        float f8 = 3F;
        double d9 = 12.375;
        decimal d10 = 0.1m;
        bool b11 = 10 / Seven < -2.5;
        char c12 = '~';
        Hue h13 = Hue.Green;
        Access a14 = Access.None;
        Point p15 = new Point((int)'a', long.MaxValue);
        (int Count, string Name) p16 = ((int Count, string Name))(-50, "" + "lock");
        Size s17 = new Size(0, -0.0);
        Money m18 = new Money(16 - 64);
        int? m19 = (int?)(4 * 0);
        string s20 = "lock";
        object o21 = (object)5;
        Item i22 = (Item)new Priced("a", 2, 2.5m);
        IShape s23 = (IShape)new Point(-33, 2147483648L >> 1);
        int i24 = Seven;
        try
        {
            object o25 = (char)(object)(c12 *= c12);
        }
        catch (InvalidCastException)
        {
            IEnumerable<int> i26(int i27)
            {
                yield break;
                yield return 'b';
            }
            Note(i26((p16 = p16).Item1).Take(2).Show());
            if (Show(ints) is { Length: >2 }) return Outcome(() => "" + ulong.Parse(b0.ToString("")));
        }
        catch (Fault)
        {
            using var n28 = new Token(Last(b0, b0, b0) - (When(false, s1) ?? (sbyte)0));
            l6 ^= (uint)u3;
        }
        finally
        {
            bag.Insert(1, c12);
        }
        lock (box)
        {
            try
            {
                Note(Math.Min(i4, 99));
                if (!(Noted(ulong.MaxValue).CompareTo(u7) > 0)) throw new Fault();
            }
            catch (IndexOutOfRangeException)
            {
                if (b11) throw;
            }
        }
        try
        {
            foreach (int i29 in chars)
            {
                box[i4]++;
                int m30(ref int i31)
                {
                    (s23 switch { Square { Area: > 4 } => Bumped(p15), _ => new Point { X = 99 } }).Bump();
                    Note(o21 is int n32 ? n32 : i31 | i4);
                    return 0b101;
                }
                Note(m30(ref Store<int>.Current.Items[0]));
            }
            try
            {
                box.Watched += Program.Traced;
                if (true)
                {
                    l6 = (long)(b0 &= (byte)0);
                    Note(Traced(-2147483647));
                }
                else if (Larger(123456.789, 1e10) >= Triple(ref Store<int>.Current.Field) switch { < 0 => d9, 0 or 1 => 0.0, > 1 => l6 / 10 + 0.5 })
                {
                    return "ab";
                    Note(set.Add(i24 & 7));
                }
                else
                {
                    later.Add(() => i4 + ":" + (Store<Size?>.Current.Field));
                }
            }
            catch (Worse) when (Noted(Traced(i4) > i24))
            {
                Note((int)(Store<decimal>.Current.Property % 100));
                short s33 = (short)32767;
            }
            catch (NullReferenceException)
            {
                Note(i24 switch { < 0 => s20, 0 or 1 => "{0}", > 1 => s20 });
                (l6, s20) = ((int Count, string Name))(0, "{0}");
            }
            catch(Exception)
            {
                Note($"<{Noon.AddMilliseconds(Total(ints)):yyyy-MM-dd}{{{f8 - 2.75f:0.00}>");
                a14 |= Access.None;
                string s34 = "";
            }
            if (d9 >= 1e10 - 9007199254740993) throw new Worse();
        }
        catch (Exception n35) when (n35 is Fault != Holds(() => b11))
        {
            Note(queue.TryDequeue(out p16.Item1) ? box.Fixed : Bumped(default(Point)));
            Note(0x1F);
        }
        catch (Worse)
        {
            later.Add(() => i4 + ":" + (i4));
            Note(Outcome(() => "" + short.Parse(b0.ToString(""))) + s2.ToString("X"));
        }
        catch (Fault)
        {
            things[i24 & 3] = true ^ b11 ? b11 ? m18 : m18 : m18++;
        }
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case31()
    {
        byte b0 = unchecked((byte)long.MaxValue);
        sbyte s1 = (sbyte)-128;
        short s2 = unchecked((short)(4294967296 << 3));
        ushort u3 = unchecked((ushort)(~Billions));
        int i4 = -2 % Seven;
        uint u5 = 65536u;
        long l6 = unchecked((long)long.MaxValue);
        ulong u7 = 4294967296ul;
        float f8 = 0.5f;
        double d9 = 12.375;
        decimal d10 = 0.00m;
        bool b11 = 63 - -1 < 0.0;
        char c12 = 'Z';
        Hue h13 = Hue.Red;
        Access a14 = Access.Read;
        Point p15 = new Point(5, (99 + 8) * Billions);
        (int Count, string Name) p16 = ((int Count, string Name))(7 * 4, "q\"");
        Size s17 = new Size(2, double.NaN);
        Money m18 = new Money((int)'a');
        int? m19 = (int?)32;
        string s20 = "{0}";
        object o21 = (object)Word;
        Item i22 = new Item(null, 1);
        IShape s23 = (IShape)new Square(-9);
        int i24 = 2;
        (p15.X, Store<int>.Current.Items[^1]) = ((s20 ?? Word).Length, 33);
        Note(s1.ToString("B"));
        foreach (var p25 in Store<Point>.Current.Items)
        {
            Note((Hue)Apply(i4 switch { 0 => s2, _ => s2 }, n26 => Noted(n26)));
            int? m27 = 63 >> 64 + (10 << 3);
        }
        Func<int, int> f28 = i29 =>
        {
            switch (s20)
            {
                default:
                    if ((sbyte)-1 == --s1 != false) break;
                    Note(s20 + s20);
                    int m30(ref int i31)
                    {
                        l6 /= Seven;
                        return 65535;
                    }
                    Note(m30(ref i4));
                    break;
                case Word:
                    foreach (var i32 in ints.OrderBy(n33 => n33 * 3).ThenBy(n34 => n34 / -2))
                    {
                        Note($"{h13:F}");
                        m19 = m19 |= ((int?)null);
                        Note(~i32);
                    }
                    unchecked
                    {
                        ++m18;
                        return 65535;
                        Note(true);
                    }
                    break;
                case "ab":
                    switch (i22 switch { { Count: 1, Name: "" or "a" } => (IShape)p15, _ => (IShape)new Point(0b101, 2147483648L) })
                    {
                        case Cube:
                            later.Add(() => i4 + ":" + (Math.Clamp(Last(s1, Store<sbyte>.Current.Property, When(b11, s1) ?? (sbyte)-1), (sbyte)2, (sbyte)100)));
                            o21 = (When(b11, p15)?.X);
                            break;
                        case Square { Area: > 9 }:
                            var (i35, s36) = p16;
                            break;
                        case Point:
                            Store<float>.Current.Items[^1] *= 1e20f;
                            break;
                    }
                    Note(Replace<string>(ref s20, Clip(s20)));
                    break;
            }
            l6 = u5;
            return $"{d9}".LengthOrZero();
        };
        Note(f28(Seven));
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case32()
    {
        byte b0 = unchecked((byte)9007199254740993);
        sbyte s1 = unchecked((sbyte)long.MinValue);
        short s2 = unchecked((short)unchecked((long)long.MinValue));
        ushort u3 = (ushort)1;
        int i4 = +0x1F;
        uint u5 = 1u;
        long l6 = 6L;
        ulong u7 = 1UL;
        float f8 = 1e20f;
        double d9 = 123456.789;
        decimal d10 = 100m;
        bool b11 = 16 % Seven < 12.375;
        char c12 = '\u00e9';
        Hue h13 = Hue.None;
        Access a14 = Access.Run;
        Point p15 = new Point(33, 0L);
        (int Count, string Name) p16 = ((int Count, string Name))(~63, "q\"");
        Size s17 = new Size(0, 0.5);
        Money m18 = new Money(32);
        int? m19 = default(int?);
        string s20 = "{0}";
        object o21 = (object)null;
        Item i22 = (Item)new Priced(Word, 1, 2.50m);
        IShape s23 = (IShape)new Cube(-9);
        int i24 = 2;
        switch (h13 | Hue.Blue)
        {
            case 0:
                long l25 = new List<Point> { (p15 = p15), new Point(0x1F, 9007199254740993) }[^1].Y & (uint)(d10++ % 100) - Total('b', ints.Max(), b0 * i4);
                break;
            default:
                Note(s20 ??= Clip(i24 switch { 0 => s20, _ => "{0}" }));
                if (Noted(h13.Or(h13, b11) switch { Hue.Red or Hue.Blue => ((int Count, string Name))(3 * Seven, "ab" + "lock"), _ => Noted(((int Count, string Name))(0x1F, "{0}")) }) != (Noted((ushort)((0m * d10) % 100) + (ushort)(b11 ? (short)0 : (short)32767)), Clip(string.Format("{1,4}/{0:G10}", l6 * l6, "a")))) break;
                break;
            case (Hue)2:
                using (Resource n26 = new(0x1F), n27 = b11 ? null : new Resource(4))
                {
                    int i28 = 3;
                    while (i28-- > 0)
                    {
                        Note(bag.ToList().Aggregate(0x1F * 0x1F, (sum, next) => sum * 3 + next));
                        char c29 = '\'';
                    }
                }
                try
                {
                    unchecked
                    {
                        Note(u7);
                    }
                    Func<int, int> f30 = i31 =>
                    {
                        Note(s20 ?? s20 ?? "lock");
                        Note(Exchange(ref i31, Seven, out i31) << (int)12L);
                        if (Show(ints) != "a") return Total(3, -9, Seven - 1 - 31);
                        return i4;
                    };
                    Note(f30(+(i24 / 2)));
                    if ((Noted((ulong)i24).CompareTo(++u7) < 0)) throw new Fault();
                }
                finally
                {
                    int f32(int i33)
                    {
                        Note(s20 == s20 ? -2 : default(int?));
                        Note(s20 + o21);
                        return i4;
                    }
                    Note(f32((int)(i24 < '~' ? u7 : u7 + u7)));
                    if (true)
                    {
                        Note(Hue.Blue);
                        m19 = ints.ElementAtOrDefault(i4 & 3) + ints.LastOrDefault(n34 => n34 > i4);
                    }
                    else
                    {
                        Note(When(b11, 0m).ToString() + d9);
                        ushort u35 = unchecked((ushort)Billions);
                    }
                }
                Note(s20 += Clip(s20));
                break;
        }
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case33()
    {
        byte b0 = unchecked((byte)long.MinValue);
        sbyte s1 = unchecked((sbyte)(~Billions));
        short s2 = unchecked((short)(2 * Billions));
        ushort u3 = unchecked((ushort)(0x1F * Billions));
        int i4 = 0x1F;
        uint u5 = 0xDEADBEEF;
        long l6 = 0x123456789ABCDEF;
        ulong u7 = 4294967296ul;
        float f8 = 0f;
        double d9 = -12.375;
        decimal d10 = 0.1m;
        bool b11 = true;
        char c12 = '~';
        Hue h13 = Hue.Green;
        Access a14 = Access.Read | Access.Write;
        Point p15 = new Point(32, 4294967296);
        (int Count, string Name) p16 = ((int Count, string Name))(-1 * (31 * 8), "");
        Size s17 = new Size(2, -0.0);
        Money m18 = new Money(0 >> 6);
        int? m19 = (int?)(1 - 1);
        string s20 = Word + "-12";
        object o21 = (object)'c';
        Item i22 = (Item)new Priced(Word, 1, 2.5m);
        IShape s23 = (IShape)new Point(1, 1L);
        int i24 = 16;
        try
        {
            Note(i4 switch { -1 => "q\"", _ => Word });
        }
        catch (Fault)
        {
            unchecked
            {
                unchecked
                {
                    Note(line.To);
                    box.Shade += 5;
                }
                IEnumerable<int> i25(int i26)
                {
                    float f27 = unchecked((long)0L);
                    Note(new Line { From = p15, To = p15 }.To);
                    yield return Last(chars[i24 & 3], (b11 ? c12 : c12), '\u00e9');
                    yield return (char)l6;
                }
                Note(i25(((char)(object)c12) switch { >= 'a' and <= 'z' or '0' => '\'', _ => '~' } << ~--p15.Twice).Take(1).Show());
                IEnumerable<int> i28(int i29)
                {
                    yield return new Account(1 + -1) { Limit = i25(i4).ElementAtOrDefault(i29 & 3), Owner = Word }.Deposit(((int[])[s1, i4])[1]);
                    var (i30, s31) = Describe(i24);
                    if ((o21 is int n32 ? n32 : 65536) <= (char)i24 - (m19 < m19 ? Word[i24 & 3] : 'Z')) yield break;
                    yield return Weigh(i30 switch { Seven => i30, _ => i24 }, third: ints[^2], second: 7 >> 3);
                }
                Note(i28(s23 switch { Point { Area: < 50 } => i4 - i4, _ => (int)h13 }).Take(1).Show());
            }
            Note(Outcome(() => "" + ((int)o21)));
            s20 = Clip(s20);
        }
        Note(o21 is char ? 65535 ^ 0 * 0x1F : (int)a14 & (short)b0);
        Note((i24 switch { 1 => b11, _ => b11 } ? (Item)new Priced("a", 2, 2.5m) : i22).At);
        if (10 - 7 >= -0.1 + 1L)
        {
            using var n33 = new Token(i24);
            if ((b11 = b11) && (b11 && b11)) throw new InvalidOperationException();
            Note(a14 - a14);
            box.Changed += n34 => i24 += n34;
        }
        else
        {
            using IDisposable n35 = new Token(65536);
            Note((d9 >= i24 ? o21 : Clip(s20)) switch { Point n36 when (m18 > i24 switch { Seven => m18, _ => m18 }) => n36, _ => When(b11 || b11, p15).Value.Moved(p15.Bump()) });
            table.Remove(i24 & 7);
            (line.To, Store<Point>.Current.Property) = (new Point(0b101, 0L), new Point(5, 1L));
        }
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case34()
    {
        byte b0 = unchecked((byte)Billions);
        sbyte s1 = unchecked((sbyte)9007199254740993);
        short s2 = unchecked((short)2147483648L);
        ushort u3 = unchecked((ushort)(3 * Billions));
        int i4 = sizeof(byte);
        uint u5 = 9U;
        long l6 = 6L;
        ulong u7 = 4294967296ul;
        float f8 = 0.5f;
        double d9 = 0.5;
        decimal d10 = 0m;
        bool b11 = true;
        char c12 = 'b';
        Hue h13 = Hue.Blue;
        Access a14 = Access.Both;
        Point p15 = new Point(-(8 << 3), 4294967296);
        (int Count, string Name) p16 = ((int Count, string Name))(0x1F, "{0}");
        Size s17 = new Size(2, 0.5);
        Money m18 = new Money(-1);
        int? m19 = (int?)5;
        string s20 = Word;
        object o21 = (object)2L;
        Item i22 = new Item(null, 2);
        IShape s23 = (IShape)new Point(64, 4294967296);
        int i24 = 2;
        Note(Enumerable.Reverse(ints).Where(n25 => n25 < i4).Sum());
        Func<int, int> f26 = i27 =>
        {
            later.Add(() => i24 + ":" + (Math.Abs(d9 %= i27 switch { 1 => l6, _ => l6 })));
            switch ((i24 / (i24 | 1) | (When(b11, '\uffff') ?? c12)) >> Apply(i4, n28 => Noted(n28)))
            {
                case 0 or < -5 or > 31 and not 64 when line.Equals(new Line { From = Noted(new Point(2, 2147483648L)), To = new Line { From = p15, To = new Point(5, 2147483648L) }.To }):
                    foreach (int i29 in queue)
                    {
                        Note(Weigh(third: 2, first: i24) > i4 / i29);
                        Note(Noted<long>(i29 switch { > 0 => 0L, _ => default }));
                    }
                    if (((i22 = i22) with { }).Equals((byte)255)) break;
                    foreach (byte b30 in doubles)
                    {
                        Note((int)(u5 + i24));
                        break;
                    }
                    break;
                case < 0:
                    break;
                    Note(p16.Count);
                    int f31(int i32)
                    {
                        later.Add(() => i27 + ":" + (Hue.Red));
                        if (true ^ b11) return ~((int)When(b11, d9).GetValueOrDefault() - i27);
                        o21 = Clip(s20);
                        return i22.Count;
                    }
                    Note(f31(h13 - Hue.Green));
                    break;
                case 1 or > 9:
                    int i33 = 2;
                    while (i33-- > 0 && Noted(b11) ^ m19 >= (int?)1)
                    {
                        if (((spare ?? box).Flag ? o21 : (o21 = d10 / 16)) != null) break;
                        Note($"{m18} {Replace<Money>(ref m18, new Money(0x1F))}");
                    }
                    i22 = new Priced(Clip(s20), 16, 0.00m);
                    Note($"{When(b11, c12)}");
                    break;
            }
            return 0x1F >> 1;
        };
        Note(f26(Noted((sbyte)(c12 = 'b'))));
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case35()
    {
        byte b0 = (byte)255;
        sbyte s1 = unchecked((sbyte)1L);
        short s2 = (short)32767;
        ushort u3 = unchecked((ushort)((3 - 3) * Billions));
        int i4 = -2147483647;
        uint u5 = 0xDEADBEEF;
        long l6 = 0x123456789ABCDEF >> 0x1F;
        ulong u7 = 1UL;
        float f8 = float.MaxValue * -(99 % 5);
        double d9 = 1e19;
        decimal d10 = 100m;
        bool b11 = 5 >= 1e-7 - 6L;
        char c12 = '\0';
        Hue h13 = Hue.None;
        Access a14 = Access.Run;
        Point p15 = new Point(-1 >> 33, unchecked((long)4294967296));
        (int Count, string Name) p16 = ((int Count, string Name))(31, "lock");
        Size s17 = new Size(2, 0.0);
        Money m18 = new Money(Seven);
        int? m19 = (int?)(int)2.75;
        string s20 = "";
        object o21 = (object)true;
        Item i22 = new Item(Word, 2);
        IShape s23 = (IShape)new Square(31);
        int i24 = -2;
        switch (((Store<uint>.Current.Items[0] >>= i24 << 31) + i4) % 3)
        {
            case -1:
                Note((int)b0);
                Note((s1 += s1) == i24 switch { 1 => (sbyte)0, _ => (sbyte)-1 } || Store<bool>.Current[^1]);
                break;
            case 0L:
                if ((object)new Cell<object>(default) is ISource<object>) break;
                if (uint.TryParse(s1.ToString("N1"), out u5)) break;
                #if DEBUG
                {
                    try
                    {
                        Size s25 = new Size(2, 0.5);
                        if (box.Flag) break;
                        Note(s20);
                        if (false && i24 > c12) throw new Worse();
                    }
                    catch (Exception n26) when (n26 is Fault != Holds(() => o21 == null))
                    {
                        Note(Weigh('a', third: i24, second: i24).ToString("N3"));
                        Note(Overload(b11, When(false, d9)));
                        short s27 = (short)--u7;
                    }
                    catch (Fault)
                    {
                        Note(Outcome(() => "" + double.Parse(u7.ToString(""))));
                        decimal d28 = 1e3m;
                        Note(b11 ? i4 : 63);
                    }
                    catch(Exception)
                    {
                        ++chars[i24 & 3];
                    }
                    finally
                    {
                        using var n29 = new Token((char)(object)(c12 ^= c12));
                        d9 = 123456.789;
                        Note((Store<Hue?>.Current.Field ??= When(b11, Hue.None)) ?? Last((h13 -= 3), h13, b11 ? Hue.Red : h13));
                    }
                    for (int i30 = 1; i30 <= 3; i30++, bag.Reverse())
                    {
                        Note(b11 ^= b11);
                        (_, box.Number) = i22;
                    }
                    BumpReadOnly((Point?)p15 ?? new Point { X = 64 });
                }
                #elif ABSENT
                {
                    Note(((ISink<Square>)new Cell<IShape>(s23)).Put(new Cube(i24)));
                    Store<double>.Current.Field++;
                    if (b11 = c12 switch { >= 'a' and <= 'z' or '0' => 7 < 1.0, _ => When(b11, b11).GetValueOrDefault() }) break;
                }
                #endif
                #line 500
                #line default
                break;
            case 2: case Billions:
                Note((2 >> 6) + +i4.Plus(i24));
                break;
        }
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case36()
    {
        byte b0 = (byte)0;
        sbyte s1 = unchecked((sbyte)(~Billions));
        short s2 = (short)300;
        ushort u3 = unchecked((ushort)(~Billions >> 1 * 32));
        int i4 = 1 + -1 * 3;
        uint u5 = uint.MaxValue;
        long l6 = 9007199254740993;
        ulong u7 = 0x8000000000000001;
        float f8 = 0.1f;
        double d9 = 123456.789;
        decimal d10 = 0.00m;
        bool b11 = true;
        char c12 = (char)('a' + -3);
        Hue h13 = Hue.Red;
        Access a14 = Access.Run;
        Point p15 = new Point(3 / 2 + (2 << 3), long.MinValue);
        (int Count, string Name) p16 = ((int Count, string Name))(99 / 5, "q\"" + ("ab" + Word + "{0}"));
        Size s17 = new Size(2, double.NaN);
        Money m18 = new Money(8);
        int? m19 = (int?)+31;
        string s20 = "{0}";
        object o21 = (object)true;
        Item i22 = new Item(Word, 2);
        IShape s23 = (IShape)new Cube(1);
        int i24 = 16;
        try
        {
            int i25 = 0;
            do
            {
                break;
            }
            while (++i25 < 3 && (sbyte)(d10 % 100) > s1);
        }
        catch (Exception n26) when (n26 is Fault != b11)
        {
            Note(Both(second: d10, first: d10 = 2147483648));
            Note(i24 % 1);
            try
            {
                switch (h13)
                {
                    default:
                        Store<(Point, Point)>.Current.Field = (p15, p15);
                        Note((int)12L * Billions);
                        break;
                    case Hue.Red: case Hue.Blue:
                        f8 += -2.75f;
                        if (When(b11, u5) != (Store<uint?>.Current.Field = When(true, uint.MaxValue))) break;
                        break;
                    case (Hue)2:
                        b11 = true;
                        Note(Noted<char>('0'));
                        break;
                }
                int i27 = 2;
                while (i27-- > 0)
                {
                    Note(i4++);
                    Note(h13);
                }
                if (Equals(o21, d9 < d9 ? o21 ?? h13 : (object)'c') && table.TryAdd(i24 % 1 & 7, p15))
                {
                    Note(Show(ints.OrderBy(n28 => n28 * 2)) ?? throw new Fault());
                    string s29 = Clip(f8.ToString("P"));
                }
                else if (s17 == new Size(2, 0.0))
                {
                    Note(When(true, 3) == When(b11, i24));
                    later.Add(() => i24 + ":" + (unchecked((ushort)1L)));
                }
                else
                {
                    Note((s20 ?? Word).Contains("q\""));
                    Note(b11 || false);
                }
            }
            catch (DivideByZeroException)
            {
                Note(i24);
                Note(i24);
            }
            catch (Fault)
            {
                if ((When(true, b11) | When(true, false)) != (l6 == d9)) throw;
                Note(i4);
                Note(p15);
            }
        }
        catch (Worse)
        {
            using var n30 = new Token((s20 ?? Word).Length | i24);
            Store<long>.Current.Items[0]--;
            decimal d31 = d10;
            uint u32 = u5 << table[1].Bump();
        }
        catch(Exception)
        {
            Size s33 = s17.Or(new List<Size> { new Size(2, -0.0), s17 }[0], p15.Equals(p15));
            char c34 = '\u00e9';
            Note(s1 >= Apply(s1, n35 => Noted(n35)));
        }
        finally
        {
            byte b36 = b0++;
            Note(Noted<IShape>((o21 is int n37 ? n37 : 3) switch { > 0 => (IShape)new Cube(10), _ => default }));
        }
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case37()
    {
        byte b0 = unchecked((byte)Billions);
        sbyte s1 = unchecked((sbyte)0L);
        short s2 = unchecked((short)0L);
        ushort u3 = (ushort)40000;
        int i4 = 3 - 33;
        uint u5 = 0xDEADBEEF;
        long l6 = 1L;
        ulong u7 = 0ul;
        float f8 = 0f;
        double d9 = 3d;
        decimal d10 = 1e3m;
        bool b11 = 1 * 8 >= 12.375;
        char c12 = 'b';
        Hue h13 = Hue.None;
        Access a14 = Access.Write;
        Point p15 = default(Point);
        (int Count, string Name) p16 = ((int Count, string Name))(Seven, "{0}");
        Size s17 = new Size(0, -0.0);
        Money m18 = new Money(63);
        int? m19 = (int?)64;
        string s20 = "-12";
        object o21 = (object)-8;
        Item i22 = new Item(Word, 2);
        IShape s23 = (IShape)new Point(63, 4294967296);
        int i24 = 1;
        decimal d25 = 0m / Math.Round(d10, 1);
        try
        {
            int f26(int i27)
            {
                if (s20 switch { "" or "a" => b11 ? new Size(2, 0.0) : s17, _ => s17 with { Width = i24 } } != (s17 with { Width = 3 }) with { Width = ((Func<int>)(p15).Bump)() }) return (int)Hue.Blue * i4;
                return box.Property;
            }
            Note(f26(Total(unchecked((int)(-Billions)), i4 + i24 * i24, (byte)(f8 / Seven))));
        }
        catch (Worse) when (Noted(Traced(i4) > i24))
        {
            Func<int, int> f28 = i29 =>
            {
                return -i29 % (Math.Max(i24, 8) & (b11 ? 0b101 : i24) | 1);
                return i29 + h13 - h13;
            };
            Note(f28((s20 ?? Word).Length >> a14 - Access.None));
        }
        catch (InvalidCastException)
        {
            Access a30 = Access.None;
            IEnumerable<int> i31(int i32)
            {
                #if !DEBUG
                {
                    Apply(When(false, 0.5f) > 1e-6f ? p15.Next() : p15.Moved(s2), n33 => n33.Bump() + n33.Bump());
                    yield return Larger(i32 >> i4 switch { < 0 => a30, 0 or 1 => a30, > 1 => a14 } - (b11 ? a30 : Access.None), Outcome(() => "" + int.Parse(b0.ToString("F0"))).LengthOrZero());
                    Note(Noted<Item>(i24 switch { > 0 => i22, _ => default }));
                }
                #elif ABSENT
                {
                    IShape s34 = s23 = new Square(c12 = c12);
                    yield return -2 - 0;
                    yield break;
                }
                #endif
                yield return Last(unchecked((sbyte)(0b101 * Billions)), ((sbyte?)s1 ?? (sbyte)-128), (sbyte)127);
            }
            Note(i31(o21 switch { short n35 when b11 => n35, _ => (short)3 } ^ i24).Take(1).Show());
        }
        catch (IndexOutOfRangeException)
        {
            int i36 = 0;
            do
            {
                steps += box.Add;
                try
                {
                    Note(d25.ToString("0.###"));
                    if ((When(Equals(o21, Clip(s20)), p15) ?? new Point(Seven << 1, 9007199254740993)) switch { { X: not (1 or > 50) } when !Noted(u3 <= b0) => true, _ => false }) throw new Fault();
                }
                catch (InvalidCastException)
                {
                    Store<Hue>.Current.Items[^1] |= Apply(h13 -= 1, n37 => Noted(n37));
                    Note(Triple(ref p15.X));
                }
                catch (Fault)
                {
                    string s38 = Clip(Show(ints.Where(n39 => n39 < i24).OrderBy(n40 => n40 + i24).ThenBy(n41 => n41 ^ i36)));
                    spare = null;
                }
            }
            while (++i36 < 3);
        }
        catch
        {
            if (Larger(u3, (ushort)i24) == (b11 || b11 ? u3 /= Seven : (ushort)c12)) throw;
            (i4, ints[^((i24 & 3) + 1)]) = (i24 * i24 * i4, s2);
        }
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case38()
    {
        byte b0 = (byte)127;
        sbyte s1 = unchecked((sbyte)(8 * Billions));
        short s2 = unchecked((short)(-Billions));
        ushort u3 = (ushort)1;
        int i4 = 65535;
        uint u5 = 65536u;
        long l6 = ~Billions;
        ulong u7 = 0x8000000000000001;
        float f8 = 1e-6f;
        double d9 = -0.5;
        decimal d10 = 0.1m;
        bool b11 = true;
        char c12 = 'a';
        Hue h13 = Hue.Green;
        Access a14 = Access.None;
        Point p15 = new Point { X = 0 * 5 };
        (int Count, string Name) p16 = ((int Count, string Name))(7 - 3, "lock");
        Size s17 = new Size(0, -0.0);
        Money m18 = new Money((1 + -9) * (3 % -2));
        int? m19 = (int?)(16 << 1);
        string s20 = "a";
        object o21 = (object)5;
        Item i22 = new Item("a", 1);
        IShape s23 = (IShape)default(Point);
        int i24 = 5;
        Note(--box[i24]);
        Func<int, int> f25 = i26 =>
        {
            int m27(ref int i28)
            {
                Note(i4 switch { -1 => i4, _ => i26 });
                return new Account((int)s1) { Owner = "a" }.Deposit(c12);
            }
            Note(m27(ref new[] { new Point(64, 9007199254740993) }[0].X));
            return -50;
        };
        Note(f25((int)(u5 * u5 % (2147483648 % (u5 | 1) | 1))));
        #if DEBUG&&!ABSENT
        {
            switch ((table[1].Bump() + (l6 & l6)) % 3)
            {
                default:
                    int m29(ref int i30)
                    {
                        Store<double>.Current.Field += (double)f8;
                        f25(i24);
                        s17 = new Size(2, 0.5);
                        return -3 ^ 0;
                    }
                    Note(m29(ref new[] { (Store<Point?>.Current.Field = Store<Point?>.Current.Field).GetValueOrDefault() }[0].X));
                    int f31(int i32)
                    {
                        if (AreEqual((--d9), 1.0)) return Enumerable.Reverse(ints).Concat(ints.Skip(i32 & 3)).ElementAtOrDefault(((Func<int>)(p15).Bump)() & 3);
                        queue.Enqueue((sbyte)b0);
                        return 16 * (33 - 2);
                    }
                    Note(f31(33 * 16));
                    IEnumerable<int> i33(int i34)
                    {
                        Note(i24 - 63);
                        yield return -(Apply(p15, n35 => n35.Bump() + n35.Bump()) - 65536);
                    }
                    Note(i33(i24).Take(1).Show());
                    break;
                case 0L:
                    switch ((i24 >> i4) % (i24 | 1) & 3)
                    {
                        case 0:
                            if ((c12 switch { >= 'a' and <= 'z' or 'Z' => h13, _ => h13 += 8 } ^ (When(true, f8) > 0.5f ? When(b11, h13).GetValueOrDefault() : b11 ? Hue.Green : Hue.Green)) is Hue.None or >Hue.Green) break;
                            break;
                        default:
                            box.Changed -= Traced;
                            break;
                        case 1 + 1:
                            Note(box.Raise(i24) switch { 1 => ints.FirstOrDefault(n36 => n36 != i24) < new Account(i4) { Limit = i24, Owner = Word }.Deposit(5), _ => (int)2.75 < 0.0 });
                            break;
                    }
                    Func<int, int> f37 = i38 =>
                    {
                        l6 <<= i24;
                        Note(box.Shade++ + Store<decimal>.Current.Items[0].ToString("G3"));
                        later.Add(() => i24 + ":" + (0.5f));
                        return 65536;
                    };
                    Note(f37(i24));
                    break;
                case 2: case Billions:
                    var (i39, s40) = p16;
                    (steps ?? Negated)(c12);
                    break;
            }
            o21 = null;
            int? m41 = unchecked(0x1F - ((int)12L));
        }
        #else
        {
            later.Add(() => i24 + ":" + (s20 + s20 ?? throw new Fault()));
            (ints[^((0) + 1)], i24) = ((4 ^ 8) >> ~16, (int)f8);
        }
        #endif
        #line 500
        #line default
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case39()
    {
        byte b0 = (byte)0;
        sbyte s1 = (sbyte)-1;
        short s2 = unchecked((short)long.MinValue);
        ushort u3 = unchecked((ushort)4294967296);
        int i4 = 4 * (3 + 64);
        uint u5 = 9U;
        long l6 = (99 + 1) * Billions;
        ulong u7 = 0ul;
        float f8 = 1e20f;
        double d9 = -12.375;
        decimal d10 = 0.005m;
        bool b11 = true;
        char c12 = '\u00e9';
        Hue h13 = Hue.None | Hue.Red;
        Access a14 = Access.Read;
        Point p15 = new Point(0 % 4, 1L);
        (int Count, string Name) p16 = ((int Count, string Name))(99, "");
        Size s17 = new Size(0, -0.0);
        Money m18 = new Money(0b101);
        int? m19 = (int?)(-3 - (Seven >> 6));
        string s20 = "-12";
        object o21 = (object)2L;
        Item i22 = (Item)new Priced(Word, 2, 2.5m);
        IShape s23 = (IShape)new Point(0x1F >> 33, 6L);
        int i24 = Seven;
        for (int i25 = 1; i25 <= 3; i25++)
        {
            Note(Noted<Money>((a14 >= a14) ? Noted(m18) : default));
        }
        Access a26 = Access.Write;
        later.Add(() => i4 + ":" + ((Access?)(a14 | a14 | a14)));
        try
        {
            o21 = null;
            int m27(ref int i28)
            {
                int i29 = 0;
                do
                {
                    int i30 = -50;
                    Note(Noted<Item[]>([new Item("a", 1), i22]).Show());
                    Store<ulong>.Current.Property += (uint)u3 * (ulong)f8;
                }
                while (++i29 < 3);
                c12--;
                int i31 = 0;
                do
                {
                    grid[0][i4 & 3] = 2 - 4;
                }
                while (++i31 < 3);
                return (short)(m18 - 64 - new Money(33));
            }
            Note(m27(ref ints[3]));
        }
        catch (DivideByZeroException)
        {
            string s32 = Clip($"{u7} {(u7 |= 0x8000000000000001)}");
        }
        long l33 = 8 - i24;
        switch (c12)
        {
            case 'a': case 'b':
                foreach (object o34 in ints)
                {
                    try
                    {
                        m19 *= m19;
                        b0 = unchecked((byte)0L);
                        if (Noted(Math.Max(u3 * u5, 65536u)).Equals(i22 = i22)) throw new Worse();
                    }
                    finally
                    {
                        (int Count, string Name) p35 = p16;
                    }
                    (p15, line.From) = (p15, default(Point));
                }
                if (Store<Access>.Current.Items[0] == ((Access)((sbyte)s1) | Apply(Access.Read, n36 => Noted(n36)) - 10)) break;
                break;
            case 'Z':
                if (bag.IndexOf(i4 & 7) * u3 > i24) break;
                Note(Apply(o21, n37 => Noted(n37)) == null);
                box.Changed += new Step(Traced) + box.Add;
                break;
            case '0':
                steps -= n38 => Traced(n38 + i4);
                spare = null;
                break;
        }
        return $"{b0} {s1} {s2} {u3} {i4} {u5} {l6} {u7} {f8} {d9} {d10} {b11} {c12} {h13} {a14} {p15} {p16} {s17} {m18} {m19} {s20} {o21} {i22} {s23} {i24}";
    }

    static string Case40()
    {
        byte b0 = (byte)200;
        sbyte s1 = unchecked((sbyte)0x123456789ABCDEF);
        short s2 = (short)300;
        ushort u3 = unchecked((ushort)0L);
        int i4 = 0x1F;
        uint u5 = 65536u;
        long l6 = 4294967296;
        ulong u7 = 0x8000000000000001;
        float f8 = 16777217f;
        double d9 = 0.5;
        decimal d10 = 12345.6789m;
        bool b11 = true;
        char c12 = '~';
        Hue h13 = Hue.Blue;
        Access a14 = Access.None;
        Point p15 = new Point(7 + (64 << 33), 0L);
        (int Count, string Name) p16 = ((int Count, string Name))(64, "q\"");
        Size s17 = new Size(2, 0.5);
        Money m18 = new Money(10);
        int? m19 = (int?)0b101;
        string s20 = "a";
        object o21 = (object)Hue.Red;
        Item i22 = new Item(Word, 1);
        IShape s23 = (IShape)new Cube(64);
        int i24 = 8;
        Note(b11 + s20);
        if (true)
        {
            double d25 = d9;
            Note(Noted(p15));
        }
        else if ((float)(Math.Round(Math.Round(d10, 2, MidpointRounding.AwayFromZero), 5) % 100) <= (c12 switch { >= 'a' and <= 'z' or '0' => 8 + i24, _ => (int)u7 } ^ table[1].Bump()))
        {
            foreach (int i26 in list)
            {
                later.Add(() => i26 + ":" + (Show(ints.SelectMany(n27 => new[] { n27, i4 }))));
                line.From.X /= 1;
                float f28 = stack.Peek() switch { < 0 => (float)(char)(i24 ^ i4), 0 or 1 => f8, > 1 => ((i24 = 0b101) * ~i24) switch { < 0 => f8, 0 or 1 => o21 switch { byte => -f8, _ => (float)u3 }, > 1 => 2.75f } };
            }
            Note(Noted<Money>(new[] { new Point(4, Billions) }[0].X switch { > 0 => -m18 + unchecked(16 - 7), _ => default }));
            ulong u29 = Store<uint>.Current[^1] &= 9U;
        }
        switch ((int?)(Store<uint?>.Current.Field ??= (uint?)m19))
        {
            case null:
                Note(box.Text);
                if (Store<long?>.Current.Property++ < ~Billions) break;
                break;
            case int n30 when n30 > i24:
                switch (o21 switch { int n31 when new List<bool> { (o21 is int), (o21 as float?).HasValue }[^1] => n31, _ => Weigh(third: (i24 << i4) * ~Seven, first: Traced(1_000_003)) })
                {
                    case > 0 and <= 10 when b11 || box.Flag:
                        int f32(int i33)
                        {
                            later.Add(() => i33 + ":" + (h13 > Hue.Green));
                            Note(When(b11, l6) + s20);
                            byte b34 = (byte)(l6 - d9);
                            return b11 && b11 ? (sbyte)127 : (sbyte)(d10 % 100);
                        }
                        Note(f32(33 - 3));
                        break;
                    case < 0:
                        switch (i24 <= l6 ? s23 = (IShape)new Cube(10) : squares[1])
                        {
                            case Cube:
                                if ((i24 & i24) switch { >= 0 => ~Billions, _ => d9 switch { not 0 => ~l6, _ => i24 + 2147483648L } } <= ((l6 /= i4 | 1) | (long)(f8 / 5))) break;
                                Note((int)c12);
                                break;
                            case Square { Area: > 9 }:
                                later.Add(() => i4 + ":" + (1u));
                                Note((decimal)u3);
                                Size s35 = new Size(2, -0.0);
                                break;
                            default:
                                Note(Outcome(() => "" + uint.Parse(b0.ToString(""))));
                                Note(Origin);
                                break;
                        }
                        uint u36 = 1u;
                        break;
                    case 1 or > 9:
                        Note(Noted<Point[]>([p15, new Point(2, 1L)]).Show());
                        Note(3F * f8 < d9 switch { not 0 => f8 - f8, _ => f8 });
                        Note(Apply(p15, n37 => n37.Bump() + n37.Bump()));
                        break;
                }
                if ((ushort)(float)(float)(object)f8 != (ushort)(u3 ^= unchecked((ushort)Billions))) break;
                u3 >>= -ints[i24 & 3];
                break;
            default:
                Note((i4 + i24) % (99 / i24));
                Money m38 = m18 * i4;
                break;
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
