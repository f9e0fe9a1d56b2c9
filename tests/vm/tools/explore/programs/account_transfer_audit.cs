// expect: assertion
// The money is in neither account between the two locked steps, and the auditor can look then.
using System.Diagnostics;

var savings = new Account { Balance = 100 };
var current = new Account { Balance = 50 };
var clerk = new Thread(() =>
{
    lock (savings) savings.Balance -= 30;
    lock (current) current.Balance += 30;
});
clerk.Start();
lock (savings)
    lock (current)
        Debug.Assert(savings.Balance + current.Balance == 150, "money has vanished");
clerk.Join();

class Account { public int Balance; }
