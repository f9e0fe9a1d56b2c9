// A teacher's test of the class Account, which each student has written. These top-level statements
// are the entry point, so a Main in the student's file is ignored.
using System.Diagnostics;

var account = new Account();
account.Deposit(100);
bool first = false, second = false;
var other = new Thread(() => first = account.TryWithdraw(70));
other.Start();
second = account.TryWithdraw(70);
other.Join();
Debug.Assert(first != second, "exactly one withdrawal must succeed");
Debug.Assert(account.Balance == 30, "the balance is wrong");
