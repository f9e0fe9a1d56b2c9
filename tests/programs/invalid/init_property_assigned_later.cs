// refuse: 3 init
var options = new Options { Port = 1 };
options.Port = 2;
class Options { public int Port { get; init; } }
