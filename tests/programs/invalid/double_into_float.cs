// refuse: 2 float
float ratio = 0.5;
