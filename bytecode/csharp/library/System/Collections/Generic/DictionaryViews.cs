// DictionaryViews.cs: a Dictionary seen as a collection of its pairs, of its keys or of its values.
//
// A view copies nothing, so it shows the dictionary's later changes too.
namespace System.Collections.Generic;

// What the keys and the values of any dictionary have in common: they can be read but not changed.
public abstract class DictionaryView<T> : ICollection<T>, IReadOnlyCollection<T>
{
    internal DictionaryView() { }
    internal abstract IEnumerator<T> Enumerate();

    public abstract int Count { get; }
    public abstract bool Contains(T item);
    public void CopyTo(T[] array, int index) => Elements<T>.CopyEach(this, Count, array, index);

    bool ICollection<T>.IsReadOnly => true;
    void ICollection<T>.Add(T item) => throw CollectionErrors.ReadOnly();
    void ICollection<T>.Clear() => throw CollectionErrors.ReadOnly();
    bool ICollection<T>.Remove(T item) => throw CollectionErrors.ReadOnly();
    IEnumerator<T> IEnumerable<T>.GetEnumerator() => Count == 0 ? Elements<T>.None() : Enumerate();
    IEnumerator IEnumerable.GetEnumerator() => ((IEnumerable<T>)this).GetEnumerator();
}

public partial class Dictionary<TKey, TValue>
{
    public KeyCollection Keys => new KeyCollection(this);
    public ValueCollection Values => new ValueCollection(this);
    ICollection<TKey> IDictionary<TKey, TValue>.Keys => Keys;
    ICollection<TValue> IDictionary<TKey, TValue>.Values => Values;
    IEnumerable<TKey> IReadOnlyDictionary<TKey, TValue>.Keys => Keys;
    IEnumerable<TValue> IReadOnlyDictionary<TKey, TValue>.Values => Values;

    bool ICollection<KeyValuePair<TKey, TValue>>.IsReadOnly => false;
    void ICollection<KeyValuePair<TKey, TValue>>.Add(KeyValuePair<TKey, TValue> item) => Add(item.Key, item.Value);

    bool ICollection<KeyValuePair<TKey, TValue>>.Contains(KeyValuePair<TKey, TValue> item) =>
        CollectionExtensions.HasPair(this, item);

    bool ICollection<KeyValuePair<TKey, TValue>>.Remove(KeyValuePair<TKey, TValue> item) =>
        CollectionExtensions.HasPair(this, item) && Remove(item.Key);

    void ICollection<KeyValuePair<TKey, TValue>>.CopyTo(KeyValuePair<TKey, TValue>[] array, int arrayIndex) =>
        Elements<KeyValuePair<TKey, TValue>>.CopyEach(this, Count, array, arrayIndex);

    public Enumerator GetEnumerator() => new Enumerator(this);
    IEnumerator IEnumerable.GetEnumerator() => ((IEnumerable<KeyValuePair<TKey, TValue>>)this).GetEnumerator();

    IEnumerator<KeyValuePair<TKey, TValue>> IEnumerable<KeyValuePair<TKey, TValue>>.GetEnumerator() =>
        Count == 0 ? Elements<KeyValuePair<TKey, TValue>>.None() : GetEnumerator();

    // An enumerator's place among the entries.
    internal struct Cursor
    {
        internal readonly Dictionary<TKey, TValue> table;
        readonly int version;
        int start;

        internal Cursor(Dictionary<TKey, TValue> table)
        {
            this.table = table;
            version = table.version;
        }

        internal void Reset() => start = version == table.version ? 0 : throw CollectionErrors.Modified();

        // The next entry in use, or -1.
        internal int Advance()
        {
            if (version != table.version) throw CollectionErrors.Modified();
            int entry = table.NextEntry(start);
            if (entry >= 0) start = entry + 1;
            return entry;
        }
    }

    public struct Enumerator : IEnumerator<KeyValuePair<TKey, TValue>>
    {
        Cursor cursor;
        TKey key;
        TValue value;

        internal Enumerator(Dictionary<TKey, TValue> table) => cursor = new Cursor(table);
        public KeyValuePair<TKey, TValue> Current => new KeyValuePair<TKey, TValue>(key, value);
        object IEnumerator.Current => Current;
        public void Dispose() { }
        void IEnumerator.Reset() => cursor.Reset();

        public bool MoveNext()
        {
            int entry = cursor.Advance();
            key = entry >= 0 ? cursor.table.keys[entry] : default(TKey);
            value = entry >= 0 ? cursor.table.values[entry] : default(TValue);
            return entry >= 0;
        }
    }

    public sealed class KeyCollection : DictionaryView<TKey>
    {
        readonly Dictionary<TKey, TValue> dictionary;

        internal KeyCollection(Dictionary<TKey, TValue> dictionary) => this.dictionary = dictionary;
        public override int Count => dictionary.Count;
        public override bool Contains(TKey item) => dictionary.ContainsKey(item);
        public Enumerator GetEnumerator() => new Enumerator(dictionary);
        internal override IEnumerator<TKey> Enumerate() => GetEnumerator();

        public struct Enumerator : IEnumerator<TKey>
        {
            Cursor cursor;
            TKey current;

            internal Enumerator(Dictionary<TKey, TValue> table) => cursor = new Cursor(table);
            public TKey Current => current;
            object IEnumerator.Current => current;
            public void Dispose() { }
            void IEnumerator.Reset() => cursor.Reset();

            public bool MoveNext()
            {
                int entry = cursor.Advance();
                current = entry >= 0 ? cursor.table.keys[entry] : default(TKey);
                return entry >= 0;
            }
        }
    }

    public sealed class ValueCollection : DictionaryView<TValue>
    {
        readonly Dictionary<TKey, TValue> dictionary;

        internal ValueCollection(Dictionary<TKey, TValue> dictionary) => this.dictionary = dictionary;
        public override int Count => dictionary.Count;
        public override bool Contains(TValue item) => dictionary.ContainsValue(item);
        public Enumerator GetEnumerator() => new Enumerator(dictionary);
        internal override IEnumerator<TValue> Enumerate() => GetEnumerator();

        public struct Enumerator : IEnumerator<TValue>
        {
            Cursor cursor;
            TValue current;

            internal Enumerator(Dictionary<TKey, TValue> table) => cursor = new Cursor(table);
            public TValue Current => current;
            object IEnumerator.Current => current;
            public void Dispose() { }
            void IEnumerator.Reset() => cursor.Reset();

            public bool MoveNext()
            {
                int entry = cursor.Advance();
                current = entry >= 0 ? cursor.table.values[entry] : default(TValue);
                return entry >= 0;
            }
        }
    }
}
