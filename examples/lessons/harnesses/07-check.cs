// The check for lesson 7: two workers must get one job each, in every schedule.
using static System.Diagnostics.Debug;

// A program that runs for ever passes `explore`, unless a thread is stuck. So one waits for the end.
var end = new object();
Monitor.Enter(end);
new Thread(() => Monitor.Enter(end)) { Name = "waiter" }.Start();

var jobs = new Jobs();
int a = new object().GetHashCode(), b = new object().GetHashCode(); // Take cannot guess these.
int first = 0, second = 0;
var one = new Thread(() => first = jobs.Take()) { Name = "one" };
var two = new Thread(() => second = jobs.Take()) { Name = "two" };
one.Start();
two.Start();
jobs.Add(a);
jobs.Add(b);
one.Join();
two.Join();
Assert((first, second) == (a, b) || (first, second) == (b, a),
       "a worker did not get a job of its own");

Monitor.Exit(end);
