// expect: clean
// A reader never sees a write half done, and nothing comes between an upgradeable read and its write.
using System.Diagnostics;

var rw = new ReaderWriterLockSlim();
int a = 0, b = 0;
var reader = new Thread(() => { rw.EnterReadLock(); Debug.Assert(a == b); rw.ExitReadLock(); });
var writer = new Thread(() => { rw.EnterWriteLock(); a++; b++; rw.ExitWriteLock(); });
reader.Start();
writer.Start();
rw.EnterUpgradeableReadLock();
int seen = a;
rw.EnterWriteLock();
a = b = seen + 1;
rw.ExitWriteLock();
rw.ExitUpgradeableReadLock();
writer.Join();
Debug.Assert(a == 2);
