// refuse: 4 Find
class Program
{
    static int Find(int[] values, int wanted)
    {
        for (int i = 0; i < values.Length; i++)
            if (values[i] == wanted) return i;
    }
    static void Main() { Find(new int[1], 0); }
}
