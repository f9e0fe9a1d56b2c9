// refuse: 5 Job
abstract class Job { }
class Program
{
    static void Main() { Job job = new Job(); }
}
