// refuse: 2 Make
Make();
static T Make<T>() => default;
