// SearchTree.cs: the balanced binary search tree inside SortedSet and SortedDictionary.
//
// It is an AVL tree: the heights of each node's two subtrees differ by at most one, which rotations restore
// after each change. So finding, adding and removing a key all take O(log n) steps.
//
// It takes no lock. Rotations by two threads can link nodes into a cycle, so every descent counts its steps.
namespace System.Collections.Generic;

internal sealed class TreeNode<TKey, TValue>
{
    internal TKey key;
    internal TValue value;
    internal TreeNode<TKey, TValue> left, right;
    internal int height = 1;
}

internal sealed class SearchTree<TKey, TValue>
{
    const int MaxDepth = 64; // No balanced tree that fits in memory is this deep.

    TreeNode<TKey, TValue> root;
    internal int count;
    internal int version; // As in .NET, even an attempt to add or remove a key makes enumerators throw.
    readonly IComparer<TKey> comparer;
    readonly Comparison<TKey> compare;

    internal SearchTree(IComparer<TKey> comparer)
    {
        this.comparer = comparer;
        compare = Defaults<TKey>.OrderOf(comparer);
    }

    internal IComparer<TKey> Comparer => comparer ?? Comparer<TKey>.Default;

    static int Deeper(int depth) => depth < MaxDepth ? depth + 1 : throw CollectionErrors.Corrupted();

    internal TreeNode<TKey, TValue> Find(TKey key)
    {
        TreeNode<TKey, TValue> node = root;
        for (int depth = 0; node != null; depth = Deeper(depth))
        {
            int order = compare(key, node.key);
            if (order == 0) break;
            node = order < 0 ? node.left : node.right;
        }
        return node;
    }

    // The node with the largest or the smallest key, or null if the tree is empty.
    internal TreeNode<TKey, TValue> End(bool largest) => End(root, largest);

    static TreeNode<TKey, TValue> End(TreeNode<TKey, TValue> node, bool largest)
    {
        TreeNode<TKey, TValue> end = null;
        for (int depth = 0; node != null; depth = Deeper(depth))
        {
            end = node;
            node = largest ? node.right : node.left;
        }
        return end;
    }

    internal void Clear()
    {
        root = null;
        count = 0;
        version++;
    }

    // Returns false, and keeps the old value, if the key is there already.
    internal bool Add(TKey key, TValue value)
    {
        int before = count;
        version++;
        root = Add(root, key, value, 0);
        return count != before;
    }

    internal bool Remove(TKey key)
    {
        if (root == null) return false;
        int before = count;
        version++;
        root = Remove(root, key, 0);
        return count != before;
    }

    // Each method from here to RotateRight changes the subtree under `node`, and returns its new top node.

    TreeNode<TKey, TValue> Add(TreeNode<TKey, TValue> node, TKey key, TValue value, int depth)
    {
        if (node == null)
        {
            count++;
            return new TreeNode<TKey, TValue> { key = key, value = value };
        }
        int order = compare(key, node.key);
        if (order < 0) node.left = Add(node.left, key, value, Deeper(depth));
        else if (order > 0) node.right = Add(node.right, key, value, Deeper(depth));
        return Rebalance(node);
    }

    TreeNode<TKey, TValue> Remove(TreeNode<TKey, TValue> node, TKey key, int depth)
    {
        if (node == null) return null;
        int order = compare(key, node.key);
        if (order < 0) node.left = Remove(node.left, key, Deeper(depth));
        else if (order > 0) node.right = Remove(node.right, key, Deeper(depth));
        else
        {
            count--;
            if (node.right == null) return node.left;
            TreeNode<TKey, TValue> successor = End(node.right, false);
            successor.right = RemoveSmallest(node.right, depth);
            successor.left = node.left;
            node = successor;
        }
        return Rebalance(node);
    }

    static TreeNode<TKey, TValue> RemoveSmallest(TreeNode<TKey, TValue> node, int depth)
    {
        if (node.left == null) return node.right;
        node.left = RemoveSmallest(node.left, Deeper(depth));
        return Rebalance(node);
    }

    static TreeNode<TKey, TValue> Rebalance(TreeNode<TKey, TValue> node)
    {
        int left = Height(node.left), right = Height(node.right);
        if (left > right + 1)
        {
            if (Height(node.left.right) > Height(node.left.left)) node.left = RotateLeft(node.left);
            return RotateRight(node);
        }
        if (right > left + 1)
        {
            if (Height(node.right.left) > Height(node.right.right)) node.right = RotateRight(node.right);
            return RotateLeft(node);
        }
        node.height = 1 + (left > right ? left : right);
        return node;
    }

    static TreeNode<TKey, TValue> RotateLeft(TreeNode<TKey, TValue> node)
    {
        TreeNode<TKey, TValue> top = node.right;
        node.right = top.left;
        top.left = UpdateHeight(node);
        return UpdateHeight(top);
    }

    static TreeNode<TKey, TValue> RotateRight(TreeNode<TKey, TValue> node)
    {
        TreeNode<TKey, TValue> top = node.left;
        node.left = top.right;
        top.right = UpdateHeight(node);
        return UpdateHeight(top);
    }

    static int Height(TreeNode<TKey, TValue> node) => node == null ? 0 : node.height;

    static TreeNode<TKey, TValue> UpdateHeight(TreeNode<TKey, TValue> node)
    {
        int left = Height(node.left), right = Height(node.right);
        node.height = 1 + (left > right ? left : right);
        return node;
    }

    // Visits the nodes in the order of their keys. `pending` holds the ancestors that are still to be visited.
    internal sealed class Cursor
    {
        readonly SearchTree<TKey, TValue> tree;
        readonly int version;
        readonly bool isDescending;
        readonly Stack<TreeNode<TKey, TValue>> pending = new Stack<TreeNode<TKey, TValue>>();
        TreeNode<TKey, TValue> current;

        internal Cursor(SearchTree<TKey, TValue> tree, bool isDescending)
        {
            this.tree = tree;
            this.isDescending = isDescending;
            version = tree.version;
            Descend(tree.root);
        }

        internal TKey Key => current == null ? default(TKey) : current.key;
        internal TValue Value => current == null ? default(TValue) : current.value;

        internal void Reset()
        {
            if (version != tree.version) throw CollectionErrors.Modified();
            pending.Clear();
            Descend(tree.root);
        }

        internal bool MoveNext()
        {
            if (version != tree.version) throw CollectionErrors.Modified();
            if (!pending.TryPop(out current)) return false;
            Descend(isDescending ? current.left : current.right);
            return true;
        }

        void Descend(TreeNode<TKey, TValue> node)
        {
            for (int depth = pending.Count; node != null; depth = Deeper(depth))
            {
                pending.Push(node);
                node = isDescending ? node.right : node.left;
            }
        }
    }
}
