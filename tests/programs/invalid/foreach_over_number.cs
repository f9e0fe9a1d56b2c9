// refuse: 2 GetEnumerator
foreach (int i in 10) { }
