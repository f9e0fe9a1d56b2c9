// refuse: 6 case
const int First = 1;
switch (int.Parse("1"))
{
    case 1: break;
    case First: break;
}
