// refuse: 5 Worker
class Worker { public Worker(string name) { } }
class Cook : Worker
{
    public Cook() { }
    static void Main() { }
}
