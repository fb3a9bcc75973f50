// The usual contest solution: scanf, adjacency vectors, printf. Prints the table of `lastleaf solve`.
#include <algorithm>
#include <cstdio>
#include <vector>

int main() {
    int n;
    if (std::scanf("%d", &n) != 1) return 1;
    std::vector<std::vector<int>> neighbours(n + 1);
    for (int i = 1; i < n; ++i) {
        int a, b;
        if (std::scanf("%d %d", &a, &b) != 2) return 1;
        neighbours[a].push_back(b);
        neighbours[b].push_back(a);
    }

    std::vector<int> order{1}, parent(n + 1), size(n + 1, 1), largest(n + 1);
    for (std::size_t i = 0; i < order.size(); ++i) {
        int v = order[i];
        for (int u : neighbours[v]) {
            if (u == parent[v]) continue;
            parent[u] = v;
            order.push_back(u);
        }
    }
    for (int i = n - 1; i > 0; --i) {
        int v = order[i];
        size[parent[v]] += size[v];
        largest[parent[v]] = std::max(largest[parent[v]], size[v]);
    }

    for (int v = 1; v <= n; ++v) {
        int m = std::max(largest[v], n - size[v]);
        std::printf("%d\t%s\t%d\n", v, n % 2 == 0 && 2 * m <= n ? "Alice" : "Bob", m);
    }
}
