// A teacher's test of the class Account, which each student has written. These top-level statements
// are the entry point, so a Main in the student's file is ignored.
using System.Diagnostics;

// A program that runs for ever passes `explore`, unless a thread is stuck. So one waits for the end.
var end = new object();
Monitor.Enter(end);
new Thread(() => Monitor.Enter(end)) { Name = "waiter" }.Start();

var account = new Account();
account.Deposit(100);
bool first = false, second = false;
var other = new Thread(() => first = account.TryWithdraw(70));
other.Start();
second = account.TryWithdraw(70);
other.Join();
Debug.Assert(first != second, "exactly one withdrawal must succeed");
Debug.Assert(account.Balance == 30, "the balance is wrong");

Monitor.Exit(end);
