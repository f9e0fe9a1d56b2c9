// Five threads take turns at one lock, and `order` records who came when. So no two orders lead to the
// same state, and a search goes on until it reaches its limit.
object gate = new object();
long order = 0;

void Work(int me)
{
    for (int i = 0; i < 12; i++)
        lock (gate) order = order * 5 + me;
}

for (int t = 1; t < 5; t++)
{
    int me = t;
    new Thread(() => Work(me)).Start();
}
Work(0);
