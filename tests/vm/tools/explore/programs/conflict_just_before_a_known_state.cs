// expect: assertion
// Whether or not the first thread writes x twice, the state afterwards is the same. The write between must still be found.
object gate = new();
int x = 0;
bool flag = false;
var blinker = new Thread(() => { bool blinks; lock (gate) { blinks = flag; flag = false; } if (blinks) { x = 1; x = 0; } });
var setter = new Thread(() => { lock (gate) flag = true; lock (gate) flag = false; });
var reader = new Thread(() => { lock (new object()) { } System.Diagnostics.Debug.Assert(x == 0); });
blinker.Start(); setter.Start(); reader.Start();
