// refuse: 2 IDisposable
using (var gate = new object()) { }
