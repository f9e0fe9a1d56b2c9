// refuse: 4 catch
static IEnumerable<int> Numbers()
{
    try { yield return 1; }
    catch (Exception) { }
}
