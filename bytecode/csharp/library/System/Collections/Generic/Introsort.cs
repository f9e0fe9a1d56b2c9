// Introsort.cs: the sort behind Array.Sort, List.Sort and OrderBy.
//
// Introsort (Musser, 1997) is quicksort with two fallbacks. A short range is finished by insertion sort, and a
// range that has been split too many times by heapsort, so the worst case is O(n log n). It is not stable.
// The thresholds and the choice of pivot decide where equal keys end up, and they give .NET's order.
namespace System.Collections.Generic;

// Sorts `keys`. If there are `items`, each moves along with the key at its index. Ranges include both ends.
internal sealed class Introsort<TKey, TItem>
{
    const int ShortRange = 16;

    readonly TKey[] keys;
    readonly TItem[] items;
    readonly Comparison<TKey> compare;
    readonly bool usesOwnOrder; // The keys are compared by their own CompareTo.

    Introsort(TKey[] keys, TItem[] items, Comparison<TKey> compare, bool usesOwnOrder)
    {
        this.keys = keys;
        this.items = items;
        this.compare = compare;
        this.usesOwnOrder = usesOwnOrder;
    }

    internal static void Sort(TKey[] keys, TItem[] items, int start, int count, IComparer<TKey> comparer)
    {
        if (comparer is DefaultComparer<TKey>) comparer = null;
        new Introsort<TKey, TItem>(keys, items, Defaults<TKey>.OrderOf(comparer), comparer == null).Run(start, count);
    }

    internal static void Sort(TKey[] keys, int count, Comparison<TKey> comparison)
    {
        Require.NotNull(comparison, "comparison");
        new Introsort<TKey, TItem>(keys, null, comparison, false).Run(0, count);
    }

    void Run(int start, int count)
    {
        int splitsLeft = 0;
        for (int rest = count; rest > 0; rest /= 2) splitsLeft += 2;
        try
        {
            SortRange(start, start + count - 1, splitsLeft);
        }
        catch (IndexOutOfRangeException)
        {
            throw new ArgumentException("Unable to sort because the comparer returns inconsistent results.");
        }
        catch (Exception e)
        {
            throw CollectionErrors.ComparerFailed(e);
        }
    }

    void SortRange(int low, int high, int splitsLeft)
    {
        while (high - low >= ShortRange && splitsLeft > 0)
        {
            int pivot = Partition(low, high);
            SortRange(pivot + 1, high, --splitsLeft);
            high = pivot - 1;
        }
        int count = high - low + 1;
        if (count > ShortRange) HeapSort(low, count);
        else if (count > 3) InsertionSort(low, high);
        else if (count == 3) OrderThree(low, low + 1, high);
        else if (count == 2) OrderTwo(low, high);
    }

    // Takes the median of the first, middle and last keys as the pivot. Moves smaller keys before it and
    // larger ones after it, and returns its index.
    int Partition(int low, int high)
    {
        TKey[] keys = this.keys;
        Comparison<TKey> compare = this.compare;
        int middle = low + (high - low) / 2, parked = high - 1;
        OrderThree(low, middle, high);
        TKey pivot = keys[middle];
        Swap(middle, parked);

        int left = low, right = parked;
        while (left < right)
        {
            if (usesOwnOrder)
            {
                while (left < parked && Defaults<TKey>.Compare(pivot, keys[++left]) > 0) { }
                while (right > low && Defaults<TKey>.Compare(pivot, keys[--right]) < 0) { }
            }
            else
            {
                // The pivot and the first key stop these scans, unless the comparer contradicts itself.
                while (compare(keys[++left], pivot) < 0)
                    if (left == high) throw new IndexOutOfRangeException();
                while (compare(pivot, keys[--right]) < 0)
                    if (right == low) throw new IndexOutOfRangeException();
            }
            if (left < right) Swap(left, right);
        }
        Swap(left, parked);
        return left;
    }

    void InsertionSort(int low, int high)
    {
        TKey[] keys = this.keys;
        Comparison<TKey> compare = this.compare;
        for (int next = low + 1; next <= high; next++)
        {
            TKey key = keys[next];
            int place = next;
            for (; place > low && compare(key, keys[place - 1]) < 0; place--) keys[place] = keys[place - 1];
            keys[place] = key;
            if (items == null) continue;
            TItem item = items[next];
            for (int i = next; i > place; i--) items[i] = items[i - 1];
            items[place] = item;
        }
    }

    void HeapSort(int low, int count)
    {
        for (int node = count / 2 - 1; node >= 0; node--) SiftDown(low, node, count);
        while (--count > 0)
        {
            Swap(low, low + count);
            SiftDown(low, 0, count);
        }
    }

    // Sinks a node of the max-heap that starts at `low`, until neither of its children is larger.
    void SiftDown(int low, int node, int count)
    {
        while (node < count / 2)
        {
            int child = 2 * node + 1;
            if (child + 1 < count && compare(keys[low + child], keys[low + child + 1]) < 0) child++;
            if (compare(keys[low + node], keys[low + child]) >= 0) return;
            Swap(low + node, low + child);
            node = child;
        }
    }

    void OrderThree(int first, int second, int third)
    {
        OrderTwo(first, second);
        OrderTwo(first, third);
        OrderTwo(second, third);
    }

    void OrderTwo(int first, int second)
    {
        if (compare(keys[first], keys[second]) > 0) Swap(first, second);
    }

    void Swap(int first, int second)
    {
        TKey key = keys[first];
        keys[first] = keys[second];
        keys[second] = key;
        if (items == null) return;
        TItem item = items[first];
        items[first] = items[second];
        items[second] = item;
    }
}
