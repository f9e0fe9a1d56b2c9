// expect: exception
// Both tasks can find the key missing, and the second Add throws.
var cache = new Dictionary<string, int>();

void Remember(string word)
{
    if (!cache.ContainsKey(word))
    {
        cache.Add(word, word.Length);
    }
}

Task one = Task.Run(() => Remember("lock"));
Task two = Task.Run(() => Remember("lock"));
Task.WaitAll(one, two);
