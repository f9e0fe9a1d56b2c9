// Threads and locks whose names have dots, or run from right to left.
var מנעולים = new[] { new object(), new object() };
void Work() { lock (מנעולים[0]) { } }
lock (מנעולים[0])
{
    foreach (string name in new[] { "Orders.Primary", "עובד", "عامل 7", null })
        new Thread(Work) { Name = name }.Start();
    Thread.Sleep(10);
}
