// memory: sc=clean x86=clean arm=clean
// A thread sees its own buffered writes, and so does a builtin that it calls.
using System.Diagnostics;

char[] letters = { 'a' };
var reader = new Thread(() => Console.WriteLine(letters[0]));
reader.Start();
letters[0] = 'b';
Debug.Assert(letters[0] == 'b' && new string(letters) == "b");
reader.Join();
