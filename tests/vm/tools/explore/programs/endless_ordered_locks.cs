// expect: clean
// Three threads loop for ever and take their locks in one order. The states repeat, so all can be covered.
object[] forks = { new object(), new object(), new object() };
for (int i = 0; i < 3; i++)
{
    int low = Math.Min(i, (i + 1) % 3), high = Math.Max(i, (i + 1) % 3);
    new Thread(() => { while (true) lock (forks[low]) lock (forks[high]) Thread.Sleep(1); }).Start();
}
