// refuse: 3 overflow
const int Day = 24 * 60 * 60 * 1000;
long month = 30 * Day;
