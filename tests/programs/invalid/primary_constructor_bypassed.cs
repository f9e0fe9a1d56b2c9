// refuse: 4 this
class Account(int balance)
{
    public Account() { }
    static void Main() { }
}
