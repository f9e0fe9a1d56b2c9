// refuse: 6 Scale
class Program
{
    static void Scale(int a, double b) { }
    static void Scale(double a, int b) { }
    static void Main() { Scale(1, 2); }
}
