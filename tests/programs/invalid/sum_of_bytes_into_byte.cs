// refuse: 3 byte
byte a = 1, b = 2;
byte sum = a + b;
