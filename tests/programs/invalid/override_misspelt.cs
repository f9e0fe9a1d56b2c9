// refuse: 4 Tostring
class Point
{
    public override string Tostring() => "a point";
    static void Main() { }
}
