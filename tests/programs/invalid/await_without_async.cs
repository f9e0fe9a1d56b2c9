// refuse: 3 async
Work();
static void Work() { await Task.Delay(1); }
