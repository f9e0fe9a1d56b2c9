// Lesson 6. A thousand locks are held, and a second thread waits for one of them. It never ends.

var gates = new object[1000];
for (int i = 0; i < gates.Length; i++)
    Monitor.Enter(gates[i] = new object());

new Thread(() => Monitor.Enter(gates[0])).Start();
while (Monitor.LockContentionCount == 0)
    Thread.Sleep(1);

Console.WriteLine("blocked");
Thread.Sleep(Timeout.Infinite);
