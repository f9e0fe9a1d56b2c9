// LoadTitle no longer needs the window's thread, but OnClick still blocks it.
// fails with: Found a deadlock

static class Browser
{
    public static Task OnClick(Window window)
    {
        window.Show(LoadTitle(window).Result);
        return Task.CompletedTask;
    }

    static async Task<string> LoadTitle(Window window)
    {
        string page = await window.Download().ConfigureAwait(false);
        return page.ToUpper();
    }
}
