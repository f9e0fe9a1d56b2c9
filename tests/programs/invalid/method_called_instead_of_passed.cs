// refuse: 3 void
void Work() { }
var worker = new Thread(Work());
