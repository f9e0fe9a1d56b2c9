// refuse: 3 Run
abstract class Job { public abstract void Run(); }
class Backup : Job { }
class Program { static void Main() { } }
