// refuse: 9 name
int day = int.Parse("1");
string name;
switch (day)
{
    case 0: name = "Sunday"; break;
    case 1: name = "Monday"; break;
}
Console.WriteLine(name);
