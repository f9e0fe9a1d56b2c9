// refuse: 2 GetAwaiter
await 5;
