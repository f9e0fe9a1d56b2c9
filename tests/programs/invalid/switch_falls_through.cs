// refuse: 5 fall
int n = int.Parse("1");
switch (n)
{
    case 1: Console.WriteLine("one");
    case 2: Console.WriteLine("two"); break;
}
