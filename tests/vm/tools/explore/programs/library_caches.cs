// expect: clean
// What the library keeps between calls is no race of the program's.
void Show() => Console.WriteLine(5.ToString() + typeof(string) + new object().GetType() + string.Empty);

new Thread(Show).Start();
Show();
