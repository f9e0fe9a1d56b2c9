// syncvm 0.1.0 built format_1_flags.sbc from this. It has everything that gets a flag, and classes
// of its own whose names are like the library's.
int shared = 0;
var own = new Delegate();
Action add = () => { lock (own) { shared++; own.n++; Statics<int>.total++; } };
Action idle = () => { };
add();
idle();
new ManualResetEventSlim(true).Wait(1);
Console.WriteLine(shared + own.n + Statics<int>.total + new Random().Next(1) + Late.value);

class Delegate { public int n; }
class Statics<T> { public static int total; }
class Late { public static int value; static Late() { Console.WriteLine("late"); } }
