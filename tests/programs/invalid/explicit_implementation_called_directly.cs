// refuse: 2 Dispose
new Handle().Dispose();
class Handle : IDisposable { void IDisposable.Dispose() { } }
