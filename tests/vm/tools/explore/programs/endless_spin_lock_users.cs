// expect: clean
// Either thread can be unlucky for as long as you like, but it can always get in.
int taken = 0;
void Work()
{
    while (true)
    {
        while (Interlocked.Exchange(ref taken, 1) == 1) { }
        Volatile.Write(ref taken, 0);
    }
}
new Thread(Work).Start();
Work();
