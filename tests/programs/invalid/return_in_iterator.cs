// refuse: 5 yield
static IEnumerable<int> Numbers()
{
    yield return 1;
    return new int[0];
}
