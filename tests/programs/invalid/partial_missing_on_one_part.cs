// refuse: 3 Machine
partial class Machine { static void Main() { } }
class Machine { }
