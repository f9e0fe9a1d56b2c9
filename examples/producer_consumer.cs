// A producer hands numbers to a consumer through a mailbox that holds one at a time.
//
// Monitor.Wait lets go of the lock, sleeps until a pulse, and takes the lock back. A pulse says
// only "look again", and is forgotten if nobody is waiting. So the state lives in `isFull`, and
// each thread tests it in a loop, with the lock held.

class Mailbox
{
    public int item;
    public bool isFull;
}

class Program
{
    static readonly Mailbox mail = new Mailbox();

    static void Produce(int count)
    {
        for (int made = 1; made <= count; made++)
        {
            lock (mail)
            {
                while (mail.isFull)
                    Monitor.Wait(mail);
                mail.item = made * made;
                mail.isFull = true;
                Monitor.Pulse(mail); // With more threads on either side, this needs PulseAll.
            }
        }
    }

    static void Consume(int count)
    {
        for (int taken = 0; taken < count; taken++)
        {
            lock (mail)
            {
                while (!mail.isFull)
                    Monitor.Wait(mail);
                Console.WriteLine("took " + mail.item);
                mail.isFull = false;
                Monitor.Pulse(mail);
            }
        }
    }

    static void Main()
    {
        var producer = new Thread(() => Produce(4));
        producer.Start();
        Consume(4);
        // prints: took 1
        // prints: took 4
        // prints: took 9
        // prints: took 16
        producer.Join();
    }
}
