// refuse: 3 int?
int? maybe = 1;
int sure = maybe;
