// Lesson 16. One thread hands a number to another, with no lock.
using System.Diagnostics;

class Program
{
    static int data;
    static bool isReady;

    static void Send()
    {
        data = 42;
        isReady = true;
    }

    static void Main()
    {
        new Thread(Send).Start();
        if (isReady)
            Debug.Assert(data == 42, "ready, but with no data");
    }
}
