// refuse: 3 worker
var worker = new Thread(() => { });
var worker = new Thread(() => { });
