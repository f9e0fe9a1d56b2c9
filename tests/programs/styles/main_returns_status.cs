// exit: 7
// Main's value is the exit status, but the process first waits for a foreground thread.
using System;
using System.Threading;

public class Server
{
    private volatile bool _shouldStop;
    private int _handled;

    public void RequestStop() { _shouldStop = true; }

    public void Serve(object starter)
    {
        while (!_shouldStop)
        {
            Thread.Sleep(1);
        }
        ((Thread)starter).Join();
        Console.WriteLine("worker: the helper has ended, {0} handled", _handled);
    }

    private static Int32 Main()
    {
        Server server = new Server();
        Thread helper = new Thread(delegate() { server._handled = 7; });
        helper.Start();
        helper.Join();
        new Thread(server.Serve).Start(helper);

        Thread daemon = new Thread(() => Thread.Sleep(Timeout.Infinite));
        daemon.IsBackground = true;
        daemon.Start();
        try
        {
            Console.WriteLine("main: returning");
            return server._handled;
        }
        finally
        {
            Console.WriteLine("main: finally");
            server.RequestStop();
        }
    }
}
