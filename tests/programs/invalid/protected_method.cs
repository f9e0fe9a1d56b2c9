// refuse: 5 Step
class Worker { protected void Step() { } }
class Program
{
    static void Main() { new Worker().Step(); }
}
