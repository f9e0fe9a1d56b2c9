// refuse: 2 ref
static IEnumerable<int> Numbers(ref int next) { yield return 1; }
