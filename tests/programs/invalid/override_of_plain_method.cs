// refuse: 3 Run
class Job { public void Run() { } }
class Backup : Job { public override void Run() { } }
class Program { static void Main() { } }
