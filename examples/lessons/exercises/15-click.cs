// OnClick is called on the window's thread, and freezes it. Have it show the title, on that thread,
// and leave the thread free while the page downloads.

static class Browser
{
    public static Task OnClick(Window window)
    {
        window.Show(LoadTitle(window).Result);
        return Task.CompletedTask;
    }

    static async Task<string> LoadTitle(Window window)
    {
        string page = await window.Download();
        return page.ToUpper();
    }
}
