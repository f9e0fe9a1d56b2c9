// refuse: 5 balance
class Account { int balance; }
class Program
{
    static void Main() { Console.WriteLine(new Account().balance); }
}
