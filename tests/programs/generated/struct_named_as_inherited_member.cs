// A struct may have the name of a member that it only inherits.
using System;

struct Equals { public int X; }
struct GetHashCode { public int X; }

class Program
{
    static void Main()
    {
        Equals one = new Equals { X = 1 }, two = new Equals { X = 2 };
        Console.WriteLine(one.Equals(one) + " " + one.Equals(two));
        GetHashCode a = new GetHashCode { X = 3 }, b = a;
        Console.WriteLine(a.GetHashCode() == b.GetHashCode());
    }
}
