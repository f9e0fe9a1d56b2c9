// refuse: 4 lockTaken
object gate = new object();
bool lockTaken;
Monitor.Enter(gate, ref lockTaken);
