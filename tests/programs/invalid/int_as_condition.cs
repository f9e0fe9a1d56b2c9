// refuse: 3 bool
int waiting = 0;
if (waiting = 1)
    Console.WriteLine("one is waiting");
