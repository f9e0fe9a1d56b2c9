// expect: assertion
// CopyTo writes one element at a time.
char[] letters = { 'a', 'a' };
new Thread(() => "bb".CopyTo(0, letters, 0, 2)).Start();
System.Diagnostics.Debug.Assert(letters[0] == 'a' || letters[1] == 'b');
