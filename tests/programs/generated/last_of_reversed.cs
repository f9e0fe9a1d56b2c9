// The last item of a reversed sequence is found by reading only the first of its source.
IEnumerable<int> Numbers(int count)
{
    for (int n = 1; n <= count; n++)
    {
        Console.Write($"read {n}, ");
        yield return n;
    }
}

Console.WriteLine(Numbers(3).Reverse().Last());
Console.WriteLine(Numbers(0).Reverse().LastOrDefault());
Console.WriteLine(Numbers(3).Reverse().First());
Console.WriteLine(Numbers(3).Reverse().Last(n => n > 1));
Console.WriteLine(string.Join(" ", Numbers(3).Reverse()));
