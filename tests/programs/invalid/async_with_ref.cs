// refuse: 4 ref
int n = 0;
await Work(ref n);
static async Task Work(ref int n) { await Task.Yield(); }
