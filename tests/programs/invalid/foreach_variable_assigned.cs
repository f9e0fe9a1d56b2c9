// refuse: 4 score
int[] scores = { 1, 2 };
foreach (int score in scores)
    score = 0;
