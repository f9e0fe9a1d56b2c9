// expect: assertion
// The string is made while the other thread is half-way through the array.
char[] letters = { 'a', 'a' };
new Thread(() => { letters[0] = 'b'; letters[1] = 'b'; }).Start();
System.Diagnostics.Debug.Assert(new string(letters) != "ba");
