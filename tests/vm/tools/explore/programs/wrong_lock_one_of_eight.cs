// expect: assertion
// Thread number 5 is handed a different lock from the other seven.
using System.Diagnostics;

object right = new object(), wrong = new object();
int value = 0;
void Bump(object gate)
{
    lock (gate)
    {
        int before = value;
        value++;
        Debug.Assert(value == before + 1);
    }
}
for (int i = 0; i < 8; i++) new Thread(Bump).Start(i == 5 ? wrong : right);
