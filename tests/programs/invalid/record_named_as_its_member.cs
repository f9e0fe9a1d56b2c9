// refuse: 2 named
record Equals(int X);
class Program { static void Main() { } }
