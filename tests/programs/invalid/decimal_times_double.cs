// refuse: 3 decimal
decimal price = 2m;
Console.WriteLine(price * 1.5);
