// expect: exception
// The supervisor may join the worker before Main has started it.
var worker = new Thread(() => { });
var supervisor = new Thread(() => worker.Join());
supervisor.Start();
worker.Start();
