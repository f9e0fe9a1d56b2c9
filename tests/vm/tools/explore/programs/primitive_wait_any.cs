// expect: clean
// WaitAny consumes exactly one signal, even if they are given while it moves the handles under one lock.
using System.Diagnostics;

AutoResetEvent[] signals = [new AutoResetEvent(false), new AutoResetEvent(false)];
new Thread(() => { signals[1].Set(); signals[0].Set(); }).Start();
int first = WaitHandle.WaitAny(signals);
int second = WaitHandle.WaitAny(signals);
Debug.Assert(first + second == 1);
