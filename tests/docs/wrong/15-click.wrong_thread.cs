// It awaits, but does not come back to the window's thread.
// fails with: the window was used by another thread

static class Browser
{
    public static async Task OnClick(Window window)
    {
        window.Show(await LoadTitle(window).ConfigureAwait(false));
    }

    static async Task<string> LoadTitle(Window window)
    {
        string page = await window.Download();
        return page.ToUpper();
    }
}
