// refuse: 2 params
static void Log(params int[] values, string label) { }
