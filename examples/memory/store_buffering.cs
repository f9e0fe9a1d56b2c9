// Each thread raises its own flag and then looks at the other's. Can both miss the other?
using System.Diagnostics;

class Program
{
    static volatile bool left, right;
    static bool leftSaw, rightSaw;

    static void Right()
    {
        right = true;
        rightSaw = left;
    }

    static void Main()
    {
        var other = new Thread(Right);
        other.Start();
        left = true;
        leftSaw = right;
        other.Join();
        Debug.Assert(leftSaw || rightSaw, "neither saw the other");
    }
}
