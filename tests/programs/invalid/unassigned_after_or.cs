// refuse: 4 age
var ages = new Dictionary<string, int>();
if (ages.Count == 0 || ages.TryGetValue("cat", out int age))
    Console.WriteLine(age);
