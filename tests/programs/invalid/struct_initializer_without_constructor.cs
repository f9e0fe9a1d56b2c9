// refuse: 2 constructor
struct Counter { int count = 1; }
class Program { static void Main() { } }
