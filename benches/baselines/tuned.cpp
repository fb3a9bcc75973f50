// One read, leaf peeling by degrees and XORs, one write. It validates nothing, and standard input
// must be a file. Prints the table of `lastleaf solve`.
#include <algorithm>
#include <charconv>
#include <cstdio>
#include <cstring>
#include <memory>
#include <vector>

struct Vertex {
    int degree = 0, neighbours = 0, size = 1, largest = 0;
};

int main() {
    std::fseek(stdin, 0, SEEK_END);
    std::size_t bytes = std::ftell(stdin);
    std::rewind(stdin);
    std::unique_ptr<char[]> input(new char[bytes + 1]);
    input[std::fread(input.get(), 1, bytes, stdin)] = 0;
    const char* in = input.get();
    auto number = [&in] {
        int value = 0;
        while (*in < '0') ++in;
        while (*in >= '0') value = value * 10 + (*in++ - '0');
        return value;
    };

    int n = number();
    std::vector<Vertex> tree(n + 1);
    for (int i = 1; i < n; ++i) {
        int a = number(), b = number();
        ++tree[a].degree, tree[a].neighbours ^= b;
        ++tree[b].degree, tree[b].neighbours ^= a;
    }
    for (int start = 1; start <= n; ++start) {
        for (int v = start; v <= start && tree[v].degree == 1; v = tree[v].neighbours) {
            Vertex& parent = tree[tree[v].neighbours];
            tree[v].degree = 0;
            --parent.degree, parent.neighbours ^= v;
            parent.size += tree[v].size;
            parent.largest = std::max(parent.largest, tree[v].size);
        }
    }

    std::unique_ptr<char[]> output(new char[std::size_t(n) * 32]);
    char* out = output.get();
    for (int v = 1; v <= n; ++v) {
        int m = std::max(tree[v].largest, n - tree[v].size);
        bool alice = n % 2 == 0 && 2 * m <= n;
        out = std::to_chars(out, out + 10, v).ptr;
        std::memcpy(out, alice ? "\tAlice\t" : "\tBob\t\0", 7);
        out += alice ? 7 : 5;
        out = std::to_chars(out, out + 10, m).ptr;
        *out++ = '\n';
    }
    std::fwrite(output.get(), 1, out - output.get(), stdout);
}
