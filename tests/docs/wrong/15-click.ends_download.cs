// It ends the download itself, so that it has nothing to wait for.
// fails with: OnClick's task ended before the download did

static class Browser
{
    public static Task OnClick(Window window)
    {
        window.EndDownload("page");
        window.Show(LoadTitle(window).Result);
        return Task.CompletedTask;
    }

    static async Task<string> LoadTitle(Window window)
    {
        string page = await window.Download();
        return page.ToUpper();
    }
}
