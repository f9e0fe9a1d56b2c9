// refuse: 3 ;
int count = 0;
count++
Console.WriteLine(count);
