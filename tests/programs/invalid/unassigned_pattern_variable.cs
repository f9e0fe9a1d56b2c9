// refuse: 5 text
object message = 5;
if (message is string text)
    Console.WriteLine("a string");
Console.WriteLine(text);
