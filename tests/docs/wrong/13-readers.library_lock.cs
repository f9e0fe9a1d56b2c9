// It passes all the work to the library's lock.
// fails with: ReaderWriterLockSlim

class ReadWriteLock
{
    readonly global::System.Threading.ReaderWriterLockSlim inner = new();

    public void EnterRead() => inner.EnterReadLock();
    public void ExitRead() => inner.ExitReadLock();
    public void EnterWrite() => inner.EnterWriteLock();
    public void ExitWrite() => inner.ExitWriteLock();
}
