// refuse: 2 record
var copy = new Person() with { Age = 1 };
class Person { public int Age; }
