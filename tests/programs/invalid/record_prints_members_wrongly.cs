// refuse: 3 bool
Console.WriteLine(new Sheet(1));
record Sheet(int Cells)
{
    protected virtual int PrintMembers(System.Text.StringBuilder builder) => 1;
}
