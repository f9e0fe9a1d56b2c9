// expect: assertion
// A job leaves its user in a [ThreadStatic] field, where a later job on the same worker finds it.
using System.Diagnostics;

Task login = Task.Run(() => { Session.User = "ada"; });
Task guest = Task.Run(() => Debug.Assert(Session.User == null, "a guest is logged in as someone else"));
Task.WaitAll(login, guest);

static class Session
{
    [ThreadStatic] public static string? User;
}
