// Text that a parser can misread: contextual keywords as names, and angle brackets as comparisons.
#pragma warning disable CS0168, CS0219
class Item
{
    public int value, get, set;
    public int Value { get { return get + value; } set { this.value = value; set = value * 2; } }
    public Item Next;
    public int[] Row;
    public string Name = "item";
}

class Program
{
    static string Two(bool a, bool b) => a + "/" + b;

    static void Main()
    {
        int var = 1, async = 2, from = 3, where = 4, yield = 5, record = 6, when = 7, not = 8, init = 9;
        int @class = 10, @lock = 11, größe = 12, _x1 = 13, partial = 14, select = 15, global = 16;
        Console.WriteLine(var + async + from + where + yield + record + when + not + init);
        Console.WriteLine(@class + @lock + größe + @_x1 + partial + select + global + " " + nameof(@class));
        record = 1; yield++; from *= 2; async--;

        int a = 1, b = 2, c = 3, d = 4;
        Console.WriteLine(Two(a < b, c > d) + " " + Two(a < b, c >= d) + " " + (a < b == c > d) + " " + (d >> a > a));
        Console.WriteLine(a+++b + " " + (a - -b) + " " + (a- --b) + " " + (a+ +b) + " " + -~a + " " + !!!true);
        Console.WriteLine(a > b ?.5 : 1.5);
        Console.WriteLine(a < 0 ? "negative" : a == 0 ? "zero" : a < 9 ? b < 0 ? "odd" : "small" : "large");
        List<List<int>> rows = new List<List<int>>{new List<int>{1}, new() { 2, 3 }};
        Dictionary<string,List<int[]>>deep=new();
        Console.WriteLine(rows[1][1] + deep.Count);

        object o = new Item { Value = 4, get = 1 };
        Item item = (Item)o, none = null;
        Console.WriteLine(o is Item ? item.Value : item.set);
        Console.WriteLine(o is Item[] ? "array" : o as string ?? "neither");
        Console.WriteLine(o is Item == true && (o) is not null & item!.set != 0);
        Console.WriteLine((none?.Next.Next.Name ?? "short-circuited") + " " + (item?.Next?.Name is null));
        Console.WriteLine(((Item)o).Name[0] + (string)(object)"s" + (a) + (int)+1.5);

        if (a > 0) if (b > 9) Console.WriteLine("inner"); else Console.WriteLine("the else is the inner if's");
        ;;{ ; { } }
        int[][] jagged = new int[2][] { new int[] { }, new int[1] { 7, } };
        for (a = 0, b = 5; a < b; a++, b--) ;
        Console
            . WriteLine ( jagged [ 1 ] [ 0 ] + a * b
            ) ;
    }
}
