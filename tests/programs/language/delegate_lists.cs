// Combining, removing and comparing delegates, and delegate types with every kind of parameter.
Action a = () => Console.Write("a"), b = () => Console.Write("b"), c = () => Console.Write("c");
Run(a + b + c);
Run(a + b + a + c - a);
Run(a + b + c - (a + b));
Run(a + b + c - (a + c));
Run(a + b + a + b + c - (a + b));
Run(a + b - (a + b));
Run(a - b);
Run(null + a + null);
Run(null - a);
Console.WriteLine($"{a + b == a + b} {a + b == b + a} {a + b - b == a} {ReferenceEquals(a + null, a)} {a != b}");
Console.WriteLine($"{(a + b).Equals(a + b)} {(a + b).GetHashCode() == (a + b).GetHashCode()}");
foreach (Action each in (a + (b + c)).GetInvocationList()) Run(each);

// A list never changes, so a call that is under way does not see a removal.
Action list = null;
list += () => { Console.Write("x"); list -= b; };
list += b;
Run(list);
Run(list);
try { (a + (() => throw new FormatException()) + b)(); }
catch (FormatException) { Console.WriteLine(" stopped"); }

Account one = new(), two = new Savings();
Func<int> balance = one.Balance;
Console.WriteLine($"{balance == one.Balance} {balance == two.Balance} {(balance + two.Balance)()}");
Console.WriteLine($"{((Savings)two).BaseBalance()()} {(balance + two.Balance - two.Balance)()}");
Console.WriteLine($"{new Func<int>(balance) == balance} {new Func<int>(balance)()} {balance.Invoke()}");
Func<int, int> viaGeneric = Account.Same, again = Account.Same<int>;
Console.WriteLine($"{viaGeneric == again} {viaGeneric.Equals((Transform<int>)Account.Same)}");
try { one = null; balance = one.Balance; }
catch (Exception e) { Console.WriteLine($"{e is ArgumentException or NullReferenceException} {balance()}"); }

Step step = (ref int n) => n += 1;
step += (ref int n) => n *= 10;
step += delegate (ref int n) { n -= 3; };
int value = 1;
step(ref value);
Parser parse = int.TryParse;
Console.WriteLine($"{value} {parse("42", out int parsed)} {parsed}");
Joiner join = (separator, parts) => string.Join(separator, parts);
Greeter greet = name => "hello " + name;
Console.WriteLine($"{join("-", 1, 2, 3)} [{join("-")}] {greet()} {greet(who: "you")} {greet.GetType().Name}");

Transform<string> shout = text => text + "!";
Func<string, string> converted = new Func<string, string>(shout), invoked = shout.Invoke;
Console.WriteLine(converted(invoked("hey")));
Func<int, Func<int, Func<int, int>>> curried = x => y => z => x * 100 + y * 10 + z;
Func<int, int, int, int, int> four = static (w, _, _, z) => w + z;
Func<int, int> factorial = null;
factorial = n => n < 2 ? 1 : n * factorial(n - 1);
Predicate<int> isEven = n => n % 2 == 0;
Comparison<int> descending = (x, y) => y - x;
Console.WriteLine($"{curried(1)(2)(3)} {four(1, 2, 3, 4)} {factorial(5)} {isEven(3)} {descending(1, 2)}");

var table = new Dictionary<string, Action> { ["k"] = a };
table["k"] += c;
Run(table["k"]);

static void Run(Action action)
{
    action?.Invoke();
    Console.WriteLine(action == null ? "(null)" : "");
}

delegate void Step(ref int value);
delegate bool Parser(string text, out int value);
delegate string Joiner(string separator, params int[] parts);
delegate string Greeter(string who = "world");
delegate T Transform<T>(T value);

class Account
{
    public virtual int Balance() => 1;
    public static T Same<T>(T value) => value;
}

class Savings : Account
{
    public override int Balance() => 2;
    public Func<int> BaseBalance() => base.Balance;
}
