// A forum question about transfers between accounts, with the locks taken in the order of ids.
using System;
using System.Collections.Generic;
using System.Linq;
using System.Text;
using System.Threading;
using System.Threading.Tasks;

namespace ConsoleApplication1
{
    class Account
    {
        static int s_nextId = 100;
        public int Id { get; } = Interlocked.Increment(ref s_nextId);
        public string Owner { get; set; } = "nobody";
        public double Balance { get; set; }
        public override string ToString() => $"#{Id} {Owner,-8}{Balance,12:N2}";
    }

    class Program
    {
        static void Transfer(Account from, Account to, double amount)
        {
            var first = from.Id < to.Id ? from : to;
            var second = first == from ? to : from;
            lock (first)
            lock (second)
            {
                from.Balance -= amount;
                to.Balance += amount;
            }
        }

        static void Main(string[] args)
        {
            var shop = new Account { Owner = "shop", Balance = 1000 };
            var mill = new Account() { Owner = "mill", Balance = 2500.50, };
            var spare = new Account { };

            var t1 = Task.Run(() => { for (int i = 0; i < 400; i++) Transfer(shop, mill, 1.25); });
            var t2 = Task.Run(() => { for (int i = 0; i < 400; i++) Transfer(mill, shop, 2); });
            var t3 = Task.Run(() => Transfer(spare, spare, 5d));   // <-- does this deadlock?
            Task.WaitAll(new[] { t1, t2, t3 });

            foreach (var account in new List<Account>() { shop, mill, spare })
                Console.WriteLine(account);
            //Console.WriteLine("Press Enter");
            Console.ReadLine();
        }
    }
}
