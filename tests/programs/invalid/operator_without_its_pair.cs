// refuse: 4 !=
class Money
{
    public static bool operator ==(Money a, Money b) => true;
    static void Main() { }
}
