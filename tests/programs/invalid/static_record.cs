// refuse: 2 static
static record Person(string Name);
class Program { static void Main() { } }
