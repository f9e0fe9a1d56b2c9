// refuse: 5 Take
class Buffer
{
    int Take() => 0;
    string Take() => "";
    static void Main() { }
}
