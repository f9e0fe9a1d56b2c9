// expect: clean
// The runtime breaks a cycle of static constructors, and neither of these reads the other's data.
var other = new Thread(Egg.Touch);
other.Start();
Chicken.Touch();
other.Join();

static class Chicken
{
    static Chicken() { Egg.Touch(); }
    public static void Touch() { }
}

static class Egg
{
    static Egg() { Chicken.Touch(); }
    public static void Touch() { }
}
