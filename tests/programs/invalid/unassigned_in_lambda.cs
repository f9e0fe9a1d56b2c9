// refuse: 4 countdown
Action<int> countdown = n =>
{
    if (n > 0) countdown(n - 1);
};
countdown(3);
