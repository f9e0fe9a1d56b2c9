// SortedDictionary.cs: a dictionary that keeps its keys in order, in a SearchTree. It takes no lock.
namespace System.Collections.Generic;

public class SortedDictionary<TKey, TValue> : IDictionary<TKey, TValue>, IReadOnlyDictionary<TKey, TValue>
{
    readonly SearchTree<TKey, TValue> tree;

    public SortedDictionary() => tree = new SearchTree<TKey, TValue>(null);
    public SortedDictionary(IComparer<TKey> comparer) => tree = new SearchTree<TKey, TValue>(comparer);

    public SortedDictionary(IDictionary<TKey, TValue> dictionary, IComparer<TKey> comparer = null) : this(comparer)
    {
        Require.NotNull(dictionary, "dictionary");
        foreach (KeyValuePair<TKey, TValue> pair in dictionary) Add(pair.Key, pair.Value);
    }

    public int Count => tree.count;
    public IComparer<TKey> Comparer => tree.Comparer;
    public bool ContainsKey(TKey key) => tree.Find(Checked(key)) != null;
    public bool ContainsValue(TValue value) => Enumerable.Any(Values, each => Defaults<TValue>.AreEqual(each, value));
    public bool Remove(TKey key) => tree.Remove(Checked(key));
    public void Clear() => tree.Clear();

    static TKey Checked(TKey key) => key != null ? key : throw new ArgumentNullException("key");

    public TValue this[TKey key]
    {
        get => TryGetValue(key, out TValue value) ? value : throw CollectionErrors.MissingKey(key);
        set
        {
            TreeNode<TKey, TValue> node = tree.Find(Checked(key));
            if (node == null) tree.Add(key, value);
            else node.value = value;
            tree.version++;
        }
    }

    public void Add(TKey key, TValue value)
    {
        if (!tree.Add(Checked(key), value))
            throw CollectionErrors.DuplicateKey(new KeyValuePair<TKey, TValue>(key, value));
    }

    public bool TryGetValue(TKey key, out TValue value)
    {
        TreeNode<TKey, TValue> node = tree.Find(Checked(key));
        value = node == null ? default(TValue) : node.value;
        return node != null;
    }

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

    SearchTree<TKey, TValue>.Cursor NewCursor() => new SearchTree<TKey, TValue>.Cursor(tree, false);
    public Enumerator GetEnumerator() => new Enumerator(NewCursor());
    IEnumerator<KeyValuePair<TKey, TValue>> IEnumerable<KeyValuePair<TKey, TValue>>.GetEnumerator() => GetEnumerator();
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    public struct Enumerator : IEnumerator<KeyValuePair<TKey, TValue>>
    {
        readonly SearchTree<TKey, TValue>.Cursor cursor;

        internal Enumerator(SearchTree<TKey, TValue>.Cursor cursor) => this.cursor = cursor;
        public KeyValuePair<TKey, TValue> Current => new KeyValuePair<TKey, TValue>(cursor.Key, cursor.Value);
        object IEnumerator.Current => Current;
        public bool MoveNext() => cursor.MoveNext();
        public void Dispose() { }
        void IEnumerator.Reset() => cursor.Reset();
    }

    public sealed class KeyCollection : DictionaryView<TKey>
    {
        readonly SortedDictionary<TKey, TValue> dictionary;

        internal KeyCollection(SortedDictionary<TKey, TValue> dictionary) => this.dictionary = dictionary;
        public override int Count => dictionary.Count;
        public override bool Contains(TKey item) => dictionary.ContainsKey(item);
        public IEnumerator<TKey> GetEnumerator() => Enumerate();
        internal override IEnumerator<TKey> Enumerate() => Walk(dictionary.NewCursor());

        static IEnumerator<TKey> Walk(SearchTree<TKey, TValue>.Cursor cursor)
        {
            while (cursor.MoveNext()) yield return cursor.Key;
        }
    }

    public sealed class ValueCollection : DictionaryView<TValue>
    {
        readonly SortedDictionary<TKey, TValue> dictionary;

        internal ValueCollection(SortedDictionary<TKey, TValue> dictionary) => this.dictionary = dictionary;
        public override int Count => dictionary.Count;
        public override bool Contains(TValue item) => dictionary.ContainsValue(item);
        public IEnumerator<TValue> GetEnumerator() => Enumerate();
        internal override IEnumerator<TValue> Enumerate() => Walk(dictionary.NewCursor());

        static IEnumerator<TValue> Walk(SearchTree<TKey, TValue>.Cursor cursor)
        {
            while (cursor.MoveNext()) yield return cursor.Value;
        }
    }
}
