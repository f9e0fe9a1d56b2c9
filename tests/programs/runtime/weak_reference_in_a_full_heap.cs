// The first weak reference and the first finalizer may come when there is no room for them.
// options: --max-heap=8M
// needs: collector
object[] chain = null;
try { while (true) chain = new object[] { chain }; }
catch (OutOfMemoryException) { }
try { while (true) chain[0] = new object[] { chain[0], new WeakReference(chain) }; }
catch (OutOfMemoryException) { chain = null; }
Console.WriteLine("still running"); // prints: still running
