// OnClick now returns at its await, which frees the window's thread. The rest of it is posted back
// to that thread, so it may use the window.

static class Browser
{
    public static async Task OnClick(Window window)
    {
        window.Show(await LoadTitle(window));
    }

    static async Task<string> LoadTitle(Window window)
    {
        string page = await window.Download();
        return page.ToUpper();
    }
}
