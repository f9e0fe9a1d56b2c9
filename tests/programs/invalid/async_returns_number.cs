// refuse: 3 async
Work();
static async int Work() { await Task.Yield(); return 1; }
