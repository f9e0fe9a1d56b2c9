// refuse: 4 string
var worker = new Thread(argument =>
{
    string name = argument;
});
