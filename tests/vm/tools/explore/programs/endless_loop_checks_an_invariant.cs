// expect: clean
// A throw that nothing catches is for an error, and is no way out.
int count = 0;
while (true)
{
    count = (count + 1) % 3;
    if (count > 3) throw new InvalidOperationException();
}
