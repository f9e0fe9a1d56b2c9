// expect: clean
// Lazy runs its factory once. In the modes that may run it twice, all threads still get one value.
using System.Diagnostics;

int calls = 0;
var once = new Lazy<int>(() => ++calls);
var raced = new Lazy<object>(() => new object(), LazyThreadSafetyMode.PublicationOnly);
object field = null;
(int, object, object) Read() => (once.Value, raced.Value, LazyInitializer.EnsureInitialized(ref field));
(int, object, object) theirs = default;
var other = new Thread(() => theirs = Read());
other.Start();
var ours = Read();
other.Join();
Debug.Assert(calls == 1 && ours == theirs);
