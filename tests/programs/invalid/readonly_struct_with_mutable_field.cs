// refuse: 2 readonly
readonly struct Point { public int X; }
class Program { static void Main() { } }
