// refuse: 2 T
interface ISource<out T> { void Put(T item); }
class Program { static void Main() { } }
