// expect: clean
// covers: some
// The loop's state is the same in each round, but time goes on.
DateTime end = DateTime.Now.AddSeconds(1);
while (DateTime.Now < end) Thread.Sleep(100);
