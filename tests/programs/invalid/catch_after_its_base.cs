// refuse: 4 catch
try { Thread.Sleep(1); }
catch (Exception) { }
catch (ThreadInterruptedException) { }
