// refuse: 3 using
using IDisposable held = null;
held = null;
