// refuse: 2 IShape
var shape = new IShape();
interface IShape { }
