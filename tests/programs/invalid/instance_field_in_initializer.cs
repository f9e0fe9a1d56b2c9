// refuse: 5 capacity
class Buffer
{
    int capacity = 8;
    int[] items = new int[capacity];
    static void Main() { }
}
