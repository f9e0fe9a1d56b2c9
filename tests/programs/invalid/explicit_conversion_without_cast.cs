// refuse: 2 Metres
Metres length = 2.0;
struct Metres { public static explicit operator Metres(double value) => default; }
