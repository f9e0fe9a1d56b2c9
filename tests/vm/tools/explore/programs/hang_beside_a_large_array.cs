// expect: hang
// A large state is hashed seldom, but often enough.
int[] large = new int[100000];
bool done = false;
while (!Volatile.Read(ref done)) { }
Console.WriteLine(large.Length);
