// memory: sc=clean x86=hang arm=hang
// A JIT inlines the getter, and drops the test that the class is initialized.
using System.Diagnostics;

var worker = new Thread(() => { while (!Control.Stopped) { } });
worker.Start();
Control.Stopped = true;
worker.Join();

static class Control
{
    static readonly object made = new object();
    static Control() { }
    public static bool Stopped { get; set; }
}
