// Every name is written in full, with no using directive, as in generated or very old code.
namespace Company.Product.Core
{
    public enum State { Idle, Busy }

    public class Account
    {
        public const System.Int32 Limit = 500;
        private readonly System.Object gate = new System.Object();
        public System.Int64 Balance;

        public class Overdrawn : System.InvalidOperationException
        {
            public Overdrawn(System.String message) : base(message) { }
        }

        [System.Runtime.CompilerServices.MethodImpl(System.Runtime.CompilerServices.MethodImplOptions.Synchronized)]
        public System.Boolean HoldsItself() { return System.Threading.Monitor.IsEntered(this); }

        public void Change(System.Int32 amount)
        {
            System.Boolean taken = false;
            try
            {
                System.Threading.Monitor.Enter(this.gate, ref taken);
                if (this.Balance + amount < -Company.Product.Core.Account.Limit)
                    throw new Core.Account.Overdrawn(System.String.Format("{0} is too much", -amount));
                this.Balance += amount;
            }
            finally
            {
                if (taken) System.Threading.Monitor.Exit(this.gate);
            }
        }
    }
}

namespace Company.Product
{
    class EntryPoint
    {
        [System.STAThread]
        static void Main(System.String[] args)
        {
            Core.Account account = new Company.Product.Core.Account();
            System.Collections.Generic.List<System.Threading.Tasks.Task> tasks =
                new System.Collections.Generic.List<System.Threading.Tasks.Task>();
            for (System.Int32 i = 0; i < 3; i++)
                tasks.Add(System.Threading.Tasks.Task.Run(new System.Action(() => account.Change(-100))));
            foreach (System.Threading.Tasks.Task task in tasks) task.Wait();
            System.Threading.Thread.Sleep(System.TimeSpan.FromMilliseconds(1));
            try { account.Change(-201); }
            catch (Company.Product.Core.Account.Overdrawn e) { System.Console.WriteLine(e.Message); }
            System.Diagnostics.Debug.Assert(account.HoldsItself());
            System.Double half = (System.Double)account.Balance / 8;
            System.Char letter = (System.Char)65;
            System.Console.WriteLine(half + " " + letter + " " + (Core.State)1 + " " + System.Int32.MaxValue);
            System.Console.WriteLine(account + " " + typeof(Core.Account.Overdrawn).Name);
        }
    }
}
