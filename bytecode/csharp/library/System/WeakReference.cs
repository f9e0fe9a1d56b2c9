// WeakReference.cs: references that do not keep their targets alive.
namespace System;

public class WeakReference
{
    object weak; // The runtime's weak reference.

    public WeakReference(object target, bool trackResurrection = false)
    {
        TrackResurrection = trackResurrection;
        Target = target;
    }

    // If true, the target stays set while it waits for its finalizer, which may make it reachable again.
    public bool TrackResurrection { get; }

    public object Target
    {
        get => Native.WeakTarget(weak);
        set => weak = Native.NewWeak(value, TrackResurrection);
    }

    public bool IsAlive => Target != null;
}

// This one has no IsAlive, as the target could go between that test and its use.
public sealed class WeakReference<T> where T : class
{
    readonly WeakReference untyped;

    public WeakReference(T target, bool trackResurrection = false) => untyped = new WeakReference(target, trackResurrection);

    public void SetTarget(T target) => untyped.Target = target;
    public bool TryGetTarget(out T target) => (target = (T)untyped.Target) != null;
}
