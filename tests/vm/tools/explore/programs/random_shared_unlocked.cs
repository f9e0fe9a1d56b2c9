// expect: race
// Random is not thread-safe, and both players roll the same one.
var dice = new Random(1);

void Play()
{
    int roll = dice.Next(1, 7);
    Console.WriteLine($"rolled {roll}");
}

var alice = new Thread(Play) { Name = "Alice" };
var bob = new Thread(Play) { Name = "Bob" };
alice.Start();
bob.Start();
alice.Join();
bob.Join();
