// refuse: 2 event
new Button().Clicked();
class Button { public event Action Clicked; }
