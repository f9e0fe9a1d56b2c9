// Barrier.cs: a point that no participant passes until all have reached it. It is used again, phase after phase.
//
// A thread waits for `phase` to change, and not for `arrived` to reach some value. By the time that it wakes, a faster
// thread may already have arrived for the next phase.
namespace System.Threading;

[Described("barrier", "{arrived} of {participants} arrived")]
public class Barrier : IDisposable
{
    const int MostParticipants = 32767;

    // `gate` guards every write. The properties read without it, as it is held while the action runs.
    [Gate] readonly object gate = new object();
    volatile int participants, arrived;
    long phase;
    [InternalState] readonly Action<Barrier> afterPhase;
    [InternalState] Exception failure; // What `afterPhase` threw in the latest phase. Every participant throws it, wrapped.
    [InternalState] volatile bool isDisposed;

    public Barrier(int participantCount, Action<Barrier> postPhaseAction = null)
    {
        if (participantCount < 0 || participantCount > MostParticipants) throw new ArgumentOutOfRangeException("participantCount");
        participants = participantCount;
        afterPhase = postPhaseAction;
    }

    public int ParticipantCount => participants;
    public int ParticipantsRemaining => participants - arrived;
    public long CurrentPhaseNumber => Volatile.Read(ref phase);

    void ThrowIfInAction() // A caller can hold `gate` only from inside `afterPhase`.
    {
        if (Monitor.IsEntered(gate)) throw new InvalidOperationException("The barrier's own action cannot call this.");
    }

    public void Dispose()
    {
        ThrowIfInAction();
        isDisposed = true;
    }

    // Phases

    public void SignalAndWait() => SignalAndWait(Timeout.Infinite, null);
    public void SignalAndWait(CancellationToken cancellationToken) => SignalAndWait(Timeout.Infinite, cancellationToken.Source);
    public bool SignalAndWait(int millisecondsTimeout) => SignalAndWait(millisecondsTimeout, null);
    public bool SignalAndWait(int millisecondsTimeout, CancellationToken cancellationToken) => SignalAndWait(millisecondsTimeout, cancellationToken.Source);
    public bool SignalAndWait(TimeSpan timeout, CancellationToken cancellationToken = default) => SignalAndWait(Timeout.Of(timeout), cancellationToken.Source);

    // A thread that times out or is cancelled takes its signal back. As in .NET, one that is interrupted does not.
    bool SignalAndWait(int milliseconds, CancellationTokenSource cancellation)
    {
        ObjectDisposedException.ThrowIf(isDisposed, this);
        cancellation?.ThrowIfCancelled();
        long deadline = Timeout.Deadline(milliseconds);
        ThrowIfInAction();
        lock (gate)
        {
            if (participants == 0) throw new InvalidOperationException("The barrier has no participants.");
            long mine = phase;
            if (++arrived == participants) EndPhase();
            try
            {
                while (phase == mine && Timeout.Wait(gate, deadline, cancellation)) { }
            }
            catch (OperationCanceledException)
            {
                arrived--;
                throw;
            }
            if (phase == mine) arrived--;
            else if (failure != null) throw new BarrierPostPhaseException(failure);
            return phase != mine;
        }
    }

    void EndPhase()
    {
        arrived = 0;
        failure = null;
        try { afterPhase?.Invoke(this); }
        catch (Exception e) { failure = e; }
        Volatile.Write(ref phase, phase + 1);
        Monitor.PulseAll(gate);
    }

    // Participants

    public long AddParticipant() => TryAdd(1) ?? throw new InvalidOperationException("The barrier has no room for another participant.");
    public long AddParticipants(int participantCount) => TryAdd(participantCount) ?? throw new ArgumentOutOfRangeException("participantCount");

    // Returns the first phase that the newcomers take part in; or null if that many cannot be added.
    long? TryAdd(int count)
    {
        ObjectDisposedException.ThrowIf(isDisposed, this);
        ThrowIfInAction();
        lock (gate)
        {
            if (count < 1 || count > MostParticipants - participants) return null;
            participants += count;
            return phase;
        }
    }

    public void RemoveParticipant() => RemoveParticipants(1);

    // If all the others have arrived, this ends the phase.
    public void RemoveParticipants(int participantCount)
    {
        ObjectDisposedException.ThrowIf(isDisposed, this);
        ThrowIfInAction();
        lock (gate)
        {
            if (participantCount < 1 || participantCount > participants) throw new ArgumentOutOfRangeException("participantCount");
            if (participantCount > participants - arrived) throw new InvalidOperationException("A participant that has arrived cannot be removed.");
            participants -= participantCount;
            if (arrived == 0 || arrived < participants) return;
            EndPhase();
            if (failure != null) throw new BarrierPostPhaseException(failure);
        }
    }
}

public class BarrierPostPhaseException : Exception
{
    public BarrierPostPhaseException(string message = null, Exception innerException = null)
        : base(message ?? "The action after the phase has failed.", innerException) { }

    public BarrierPostPhaseException(Exception innerException) : this(null, innerException) { }
}
