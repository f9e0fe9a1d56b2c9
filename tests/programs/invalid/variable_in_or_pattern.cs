// refuse: 3 number
object value = 1;
if (value is int number or string) { }
