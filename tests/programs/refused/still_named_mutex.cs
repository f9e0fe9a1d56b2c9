// refuse: 2 leave the name out
var mutex = new Mutex(false, "Global\\app");
