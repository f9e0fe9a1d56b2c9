// refuse: 6 answer
int answer;
var worker = new Thread(() => { answer = 42; });
worker.Start();
worker.Join();
Console.WriteLine(answer);
