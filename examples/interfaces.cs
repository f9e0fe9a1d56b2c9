// An interface, and two unrelated classes that implement it. A call looks at the object, and runs the method that its
// class has given for the interface's. `syncvm dis` shows the bytecode, which is much like interfaces.sasm.
Use(new Printer { Pages = 3 }); // prints: a printer with pages: 3
Use(new Scanner()); // prints: some resource

static void Use(IResource resource)
{
    lock (resource) Console.WriteLine(resource.Describe());
}

interface IResource
{
    // The body is the default. It runs for a class that gives no method of its own.
    string Describe() => "some resource";
}

class Printer : IResource
{
    public int Pages;
    public string Describe() => "a printer with pages: " + Pages;
}

class Scanner : IResource { }
