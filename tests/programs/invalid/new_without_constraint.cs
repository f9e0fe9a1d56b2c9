// refuse: 3 new()
Make<object>();
static T Make<T>() => new T();
