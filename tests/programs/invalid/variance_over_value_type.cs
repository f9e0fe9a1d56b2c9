// refuse: 2 IEnumerable
IEnumerable<object> items = new List<int>();
