// refuse: 3 already
partial record Person { }
static partial class Person { }
class Program { static void Main() { } }
