// refuse: 3 null
Nothing<string>();
static T Nothing<T>() => null;
