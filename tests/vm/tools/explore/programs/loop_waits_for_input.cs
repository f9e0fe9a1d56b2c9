// expect: clean
// covers: some
// There is no input here, but a person could type the word.
while (Console.ReadLine() != "quit") { }
