// refuse: 3 Action
Action work = () => { };
ThreadStart start = work;
