// expect: deadlock
// Main holds the log lock and needs Config, whose constructor is waiting for that lock.
var loader = new Thread(() => Console.WriteLine(Config.Port));
loader.Start();
lock (Log.Gate) Console.WriteLine(Config.Port);
loader.Join();

static class Log { public static readonly object Gate = new object(); }

static class Config
{
    public static int Port;
    static Config() { lock (Log.Gate) Port = 8080; }
}
