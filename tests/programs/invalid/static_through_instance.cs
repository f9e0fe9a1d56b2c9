// refuse: 4 Sleep
var worker = new Thread(() => { });
worker.Start();
worker.Sleep(100);
