// refuse: 2 Host
var options = new Options();
class Options { public required string Host { get; init; } }
