// expect: clean
// An await that could suspend the method is no way out of its loop.
async Task Serve()
{
    await Task.Yield();
    while (true)
    {
        await Task.CompletedTask;
        Thread.Sleep(100);
    }
}
await Serve();
