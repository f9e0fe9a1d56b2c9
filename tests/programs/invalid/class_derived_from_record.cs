// refuse: 3 record
record Person;
class Student : Person { }
class Program { static void Main() { } }
