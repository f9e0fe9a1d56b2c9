// refuse: 2 List
List<object> items = new List<string>();
