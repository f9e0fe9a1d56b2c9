// refuse: 3 when
try { }
catch (Exception) when (await Task.FromResult(true)) { }
