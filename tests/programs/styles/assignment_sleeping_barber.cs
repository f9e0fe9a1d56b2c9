// The sleeping barber with semaphores; the shop fills before the barber starts, so two leave.
using System;
using System.Collections.Generic;
using System.Threading;

class BarberShop
{
    enum Outcome { Waiting, Served, TurnedAway }

    class Customer
    {
        public int Number;
        public Outcome Outcome = Outcome.Waiting;
        public readonly SemaphoreSlim Done = new SemaphoreSlim(0, 1);
    }

    const int Chairs = 3;
    static SemaphoreSlim customersReady = new SemaphoreSlim(0);
    static SemaphoreSlim seats = new SemaphoreSlim(1, 1);
    static Queue<Customer> waitingRoom = new Queue<Customer>(Chairs);

    static void Barber()
    {
        try
        {
            while (true)
            {
                customersReady.Wait();
                seats.Wait();
                Customer next = waitingRoom.Dequeue();
                seats.Release();
                Console.WriteLine("Cutting the hair of customer " + next.Number + ".");
                next.Outcome = Outcome.Served;
                next.Done.Release();
            }
        }
        catch (ThreadInterruptedException)
        {
            Console.WriteLine("The barber goes home.");
        }
    }

    static Customer Arrive(int number)
    {
        Customer customer = new Customer();
        customer.Number = number;
        seats.Wait();
        if (waitingRoom.Count < Chairs)
        {
            waitingRoom.Enqueue(customer);
            customersReady.Release();
        }
        else
            customer.Outcome = Outcome.TurnedAway;
        seats.Release();
        return customer;
    }

    static void Main()
    {
        Customer[] day = new Customer[Chairs + 2];
        for (int i = 0; i < day.Length; i++)
            day[i] = Arrive(i + 1);
        Thread barber = new Thread(Barber);
        barber.Start();
        for (int i = 0; i < Chairs; i++)
            day[i].Done.Wait();
        barber.Interrupt();
        barber.Join();
        foreach (Customer c in day)
            Console.WriteLine("{0}: {1}", c.Number, c.Outcome);
    }
}
