// refuse: 3 arm
int count = 1;
Console.WriteLine(count switch { _ => "any", 1 => "one" });
