// refuse: 4 limit
int limit;
void Show() => Console.WriteLine(limit);
Show();
limit = 10;
