// refuse: 3 Singleton
sealed class Singleton { }
class Second : Singleton { }
class Program { static void Main() { } }
