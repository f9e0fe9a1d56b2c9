// In a collection initializer, an assignment in parentheses is an element, and names no member.
int n = 1;
var list = new List<int> { (n = 5) };
Console.WriteLine($"{list[0]} {n}");
