// expect: clean
// The spin count is only printed, and the volatile flag publishes the answer.
// covers: some
class Program
{
    static volatile bool ready;
    static int answer;

    static void Main()
    {
        new Thread(() => { answer = 42; ready = true; }).Start();
        long spins = 0;
        while (!ready) spins++;
        Console.WriteLine($"{answer} after {spins} spins");
    }
}
