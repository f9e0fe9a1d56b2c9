// refuse: 2 void
await Work();
static async void Work() { await Task.Yield(); }
