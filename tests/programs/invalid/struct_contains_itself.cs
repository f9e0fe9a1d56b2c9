// refuse: 2 itself
struct Node { public Node Next; }
class Program { static void Main() { } }
