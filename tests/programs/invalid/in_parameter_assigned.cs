// refuse: 2 value
static void Reset(in int value) => value = 0;
