// refuse: 6 item
class Program
{
    static bool TryTake(Queue<int> queue, out int item)
    {
        if (queue.Count == 0) return false;
        item = queue.Dequeue();
        return true;
    }
    static void Main() { TryTake(new Queue<int>(), out _); }
}
