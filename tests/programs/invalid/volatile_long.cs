// refuse: 4 volatile
class Program
{
    static volatile long total;
    static void Main() { }
}
