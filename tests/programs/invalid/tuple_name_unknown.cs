// refuse: 3 Width
var size = (Rows: 1, Columns: 2);
Console.WriteLine(size.Width);
