// refuse: 2 lambda
Func<IEnumerable<int>> numbers = () => { yield return 1; };
