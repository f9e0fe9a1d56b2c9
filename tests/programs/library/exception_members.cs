// The members, base classes and default messages of the everyday exceptions.
var range = new ArgumentOutOfRangeException("size", 7, "Too big.");
Console.WriteLine($"{range.Message} {range.ParamName} {range.ActualValue} {range.StackTrace == null}");
Console.WriteLine(new ArgumentNullException("name").Message + " " + (new ArgumentException("x").ParamName == null));
Console.WriteLine(new ObjectDisposedException("pool").Message);
Console.WriteLine(new InvalidOperationException().Message + " " + new ApplicationException().Message);
Console.WriteLine($"{new DivideByZeroException() is ArithmeticException} "
    + $"{new EndOfStreamException() is SystemException}");
try { ArgumentOutOfRangeException.ThrowIfGreaterThan(5, 3, "count"); }
catch (ArgumentException e) { Console.WriteLine(e.Message); }

var deep = new Exception("outer", new FormatException("cause"));
var all = new AggregateException("Failed.", deep, new AggregateException(new TimeoutException("late")), range);
Console.WriteLine(all);
Console.WriteLine($"{deep.GetBaseException().Message} {all.GetBaseException() == all}");
Console.WriteLine(new AggregateException(new AggregateException(deep)).GetBaseException().Message);
foreach (Exception each in all.Flatten().InnerExceptions) Console.WriteLine(each.GetType().Name);
try { all.Flatten().Handle(e => e is not TimeoutException); }
catch (AggregateException rest) { Console.WriteLine(rest.InnerExceptions.Count + " " + rest.InnerException.Message); }
Console.WriteLine(new AggregateException(Enumerable.Repeat(deep, 20000)).Message.Length);
Try(() => new AggregateException(deep, null));

static void Try(Func<object> action)
{
    try { Console.WriteLine(action()); }
    catch (Exception e) { Console.WriteLine(e.GetType().Name); }
}
