// refuse: 2 byte
byte level = 256;
