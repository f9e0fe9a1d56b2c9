// refuse: 2 yield
static int Next() { yield return 1; }
