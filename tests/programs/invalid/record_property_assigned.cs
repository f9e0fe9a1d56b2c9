// refuse: 3 init
var person = new Person("Ann");
person.Name = "Bo";
record Person(string Name);
