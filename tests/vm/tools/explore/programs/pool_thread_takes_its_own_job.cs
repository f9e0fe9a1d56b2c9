// expect: assertion
// A job queues another and ends. Its worker can come back and take that job before any other worker does.
using System.Diagnostics;

Task guest = null!;
Task.Run(() =>
{
    Session.User = "ada";
    guest = Task.Run(() => Debug.Assert(Session.User == null, "a guest is logged in as someone else"));
    Thread.Sleep(10); // In a plain run, this lets another worker take it.
}).Wait();
guest.Wait();

static class Session
{
    [ThreadStatic] public static string? User;
}
