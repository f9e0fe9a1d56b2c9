// refuse: 4 name
class Counter
{
    void Counter() { }
    static void Main() { }
}
