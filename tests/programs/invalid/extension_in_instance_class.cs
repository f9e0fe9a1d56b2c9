// refuse: 2 static
class Helpers { public static int Twice(this int value) => 2 * value; }
class Program { static void Main() { } }
