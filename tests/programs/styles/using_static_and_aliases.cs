// Static imports and aliases of types and namespaces, in a program that passes a turn around.
using System;
using static System.Console;
using static System.Math;
using static System.Threading.Monitor;
using static System.Threading.Interlocked;
using static Game.Rules;
using static Game.Side;
using Threads = System.Threading;
using Worker = System.Threading.Thread;
using Log = System.Collections.Generic.List<string>;
using Player = Game.Side;

namespace Game
{
    enum Side { Ping, Pong }

    static class Rules
    {
        public const int Strokes = 3;
        public static Side Other(Side side) => side == Ping ? Pong : Ping;
    }
}

class Table
{
    static readonly Log log = new Log();
    static Player turn = Ping;
    static int hits;

    static void Play(Player me)
    {
        for (int stroke = 1; stroke <= Strokes; stroke++)
        {
            Enter(log);
            while (turn != me) Wait(log);
            log.Add($"{me} {Max(stroke, 2)} {Increment(ref hits)}");
            turn = Other(me);
            Pulse(log);
            Exit(log);
        }
    }

    static void Main()
    {
        Worker second = new Threads.Thread(() => Play(Player.Pong));
        second.Start();
        Play(Ping);
        second.Join(Threads.Timeout.Infinite);
        foreach (string line in log) WriteLine(line);
        Write(Sqrt(Abs(-hits * 6)));
        WriteLine();
        WriteLine("{0} {1}", IsEntered(log), typeof(Player).Name);
    }
}
