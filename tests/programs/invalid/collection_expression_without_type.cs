// refuse: 2 collection
var numbers = [1, 2];
