use expect_test::expect;

use super::Layout;

#[test]
fn a_layout_is_written_in_one_way_that_reads_back_the_same() {
    let layouts = [
        "TESTS(1..10^4) , N(2..=2*10^5) K(1..N) Q,Values (-1e9..1E9),edges0( 1..k  u )",
        "n k, values(distinct -2^63..2^63-1), values k(distinct v), edges(-10^9..1e9+7)",
        "n m(n-1) r(v) _(0), values n - 1(0..n+1), parents1 ROOT=-1",
        "n q, string([a-z0-9-]), string q([BR] | [()]), parent-lines0 n root=self(1..9)",
        "n q, left-right none=-1, queries n(R | \"b\"), lines q(Add v 1..9|?  v | \"a|b\" -1)",
        "n q, EDGES0 Numbering=Top-Down ends=downward(1..9), queries q(u!=v | 1 v<u 1..9 u<=v)",
        "n, parent-lines n(1..9) numbering=any root=0, lines n(u \"<\" v | <= v)",
    ];
    let mut written = String::new();
    for text in layouts {
        let layout: Layout = text.parse().unwrap();
        assert_eq!(layout.to_string().parse::<Layout>().unwrap(), layout);
        written += &format!("{layout}\n");
    }
    expect![[r#"
        tests(1..10000), n(2..200000) k(1..n) q, values(-1000000000..1000000000), edges0(1..k u)
        n k, values(distinct -9223372036854775808..9223372036854775807), values k(distinct v), edges(-1000000000..1000000007)
        n m(n-1..n-1) r(v) _(0..0), values n-1(0..n+1), parents1 root=-1
        n q, string([0-9a-z-]), string q([BR] | [()]), parent-lines0 n root=self(1..9)
        n q, left-right none=-1, lines n("R" | "b"), queries q(Add v 1..9 | ? v | "a|b" -1)
        n q, edges0(1..9) ends=downward numbering=top-down, queries q(u!=v | 1 v<u 1..9 u<=v)
        n, parent-lines n root=0(1..9) numbering=any, lines n(u "<" v | "<=" v)
    "#]]
    .assert_eq(&written);
}

#[test]
fn a_mistake_is_pointed_at() {
    let layouts = [
        "edges",
        "n, edges, skip q",
        "n, values",
        "n, edges, parents",
        "n n, edges",
        "n, edges, rest, skip",
        "n, egdes",
        "n q values(1..9), edges",
        "n, values(1..9) edges(1..9)",
        "n, values(1..9, edges",
        "n, values 1..9), edges",
        "n, values(9..1), edges",
        "n, values(1-9), edges",
        "n, values(1..1e19), edges",
        "n, values(1..k), edges",
        "n, values(a..z), edges",
        "n, values(RB), edges",
        "n, values(1..9 1..9), edges",
        "n, string(RB), edges",
        "n, string([#.]), edges",
        "n, edges([1-20])",
        "n, edges(W)",
        "n, edges(u v 1..9)",
        "n q, edges, queries q(distinct u v)",
        "n q, edges, queries q(k(1..n) v)",
        "N Q, edges, queries Q(U V)",
        "n, edges()",
        "n, parents(1..9)",
        "n, parents0 root=0",
        "n q, edges, queries q",
        "n q, edges, skip q(u v)",
        "n q, edges, queries q(1 v x | 2 v)",
        "n q, edges, queries q(u, v)",
        "n q, edges, queries q(\"é b\" v)",
        "n, edges ends=up",
        "n, parents ends=ascending",
        "n, edges ends=ascending ends=downward",
        "n, edges, numbering=top-down",
        "n, edges(u<v)",
        "n q, edges, queries q(l<=r)",
        "n q, edges, queries q(u≠v)",
        "n q, edges, queries q(1 u != v)",
        "n q, edges, queries q(1..n >= 1..n)",
        "n s(u!=v), edges",
        "q, queries q(u<v), n, edges",
    ];
    let mistakes = layouts.map(|text| text.parse::<Layout>().unwrap_err().pointed_at());
    expect![[r#"
        `edges` needs a header before it that names `n`, as `n` does
          edges
          ^^^^^
        `skip q` needs a header before it that names `q`, as `n q` does
          n, edges, skip q
                    ^^^^^^
        a layout needs exactly one of `edges`, `parents`, `parent-lines`, `children` and `left-right`, as in `n, edges`
          n, values
          ^^^^^^^^^
        a layout needs exactly one of `edges`, `parents`, `parent-lines`, `children` and `left-right`, as in `n, edges`
          n, edges, parents
                    ^^^^^^^
        `n` names two numbers; use another, or `_`
          n n, edges
            ^
        nothing can follow `rest`, so put it last
          n, edges, rest, skip
                          ^^^^
        `egdes` is no part of a layout; the parts are `tests` (first), a header such as `n q`, `edges`, `parents`, `parent-lines`, `parent-lines n`, `children`, `left-right`, `values(1..9)`, `string([RB])`, `queries q(u v)`, `lines n(1..9)`, `skip`, `skip q` and `rest`, with commas between them; with no comma before it, `edges` takes `ends=ascending` or `ends=downward`, and `edges` or a list takes `numbering=top-down` or `numbering=any`
          n, egdes
             ^^^^^
        `values(1..9)` is no number of a header; write one letter for each, as in `n k(1..n)`, and a comma before the next part
          n q values(1..9), edges
              ^^^^^^^^^^^^
        `values(1..9) edges(1..9)` is no part of a layout; the parts are `tests` (first), a header such as `n q`, `edges`, `parents`, `parent-lines`, `parent-lines n`, `children`, `left-right`, `values(1..9)`, `string([RB])`, `queries q(u v)`, `lines n(1..9)`, `skip`, `skip q` and `rest`, with commas between them; with no comma before it, `edges` takes `ends=ascending` or `ends=downward`, and `edges` or a list takes `numbering=top-down` or `numbering=any`
          n, values(1..9) edges(1..9)
             ^^^^^^^^^^^^^^^^^^^^^^^^
        this `(` needs a `)` to close it
          n, values(1..9, edges
                   ^
        this `)` has no `(`, as in `values(1..9)`
          n, values 1..9), edges
                        ^
        the smaller bound comes first, as in `1..9`
          n, values(9..1), edges
                    ^^^^
        `1-9` is no field; write a range such as `1..9` for a number, `v` for a vertex, `[a-z]` for a letter, or `"1-9"` for this very word
          n, values(1-9), edges
                    ^^^
        `1..1e19` is no range; write two integers of 64 bits or earlier letters, as in `1..9`, `-1e9..1e9` or `0..n-1`
          n, values(1..1e19), edges
                    ^^^^^^^
        `1..k` needs a header before it that names `k`, as `n k` does
          n, values(1..k), edges
                    ^^^^
        `a..z` needs a header before it that names `a`, as `n a` does; for letters, write `[a-z]`
          n, values(a..z), edges
                    ^^^^
        every value would be this word; write a range, as in `values(1..9)`, or `string([RB])` for a word such as RBBR
          n, values(RB), edges
             ^^^^^^^^^^
        a value is one field; for several on a line, write `lines n(1..9 1..9)`
          n, values(1..9 1..9), edges
             ^^^^^^^^^^^^^^^^^
        a string needs its letters in brackets, as in `string([RB])`
          n, string(RB), edges
             ^^^^^^^^^^
        `[#.]` is no choice of letters; write `[RB]` or `[a-z]`, in ASCII and with no space, `#`, `/`, `,` or `;`, or `1..100` for a number
          n, string([#.]), edges
                    ^^^^
        `[1-20]` is no choice of letters; write `[RB]` or `[a-z]`, in ASCII and with no space, `#`, `/`, `,` or `;`, or `1..100` for a number
          n, edges([1-20])
                   ^^^^^^
        `W` is no field; write a range such as `1..9` for a number, `v` for a vertex, `[a-z]` for a letter, or `"W"` for this very word
          n, edges(W)
                   ^
        an edge has its two ends already; give only the columns after them, as in `edges(1..9)`, and write `edges ends=ascending` for `u<v`
          n, edges(u v 1..9)
             ^^^^^^^^^^^^^^^
        `distinct` goes only before one range, as in `values(distinct 1..n)`
          n q, edges, queries q(distinct u v)
                      ^^^^^^^^^^^^^^^^^^^^^^^
        parentheses do not nest, so close the last one first, as in `values(1..9), edges(1..9)`
          n q, edges, queries q(k(1..n) v)
                                 ^
        `V` is no field; write a range such as `1..9` for a number, `v` for a vertex, `[a-z]` for a letter, or `"V"` for this very word
          N Q, edges, queries Q(U V)
                                  ^
        expected a range such as `1..9`, `v` for a vertex, or a word
          n, edges()
                   ^
        `parents` has no columns; for a line of weights, add `values n-1(1..9)`
          n, parents(1..9)
             ^^^^^^^^^^^^^
        `parents` and `parent-lines n` take `root=0`, `root=-1` or `root=self`, and `left-right` takes `none=0` or `none=-1`; 0 marks nothing where it is a vertex
          n, parents0 root=0
             ^^^^^^^^^^^^^^^
        `queries q` needs a count and its fields, as in `queries q(u v)`
          n q, edges, queries q
                      ^^^^^^^^^
        `skip q` describes no lines; write `queries q(u v)` or `lines n-1(1..9)`
          n q, edges, skip q(u v)
                      ^^^^^^^^^^^
        `x` is no field; write a range such as `1..9` for a number, `v` for a vertex, `[a-z]` for a letter, or `"x"` for this very word
          n q, edges, queries q(1 v x | 2 v)
                                    ^
        spaces separate a line's fields, as in `queries q(v 1..9)`
          n q, edges, queries q(u, v)
                                ^^
        `"é b"` cannot be a word of an input; write one such as `add`, which has no space, `,` or `;` and starts no comment
          n q, edges, queries q("é b" v)
                                ^^^^^
        `edges` cannot take `ends=up`; `edges` takes `ends=ascending` or `ends=downward`, and `edges` or a list takes `numbering=top-down` or `numbering=any`
          n, edges ends=up
             ^^^^^^^^^^^^^
        `parents` cannot take `ends=ascending`; `edges` takes `ends=ascending` or `ends=downward`, and `edges` or a list takes `numbering=top-down` or `numbering=any`
          n, parents ends=ascending
             ^^^^^^^^^^^^^^^^^^^^^^
        `ends=` is given twice; keep one
          n, edges ends=ascending ends=downward
             ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        `numbering=top-down` is no part of a layout; the parts are `tests` (first), a header such as `n q`, `edges`, `parents`, `parent-lines`, `parent-lines n`, `children`, `left-right`, `values(1..9)`, `string([RB])`, `queries q(u v)`, `lines n(1..9)`, `skip`, `skip q` and `rest`, with commas between them; with no comma before it, `edges` takes `ends=ascending` or `ends=downward`, and `edges` or a list takes `numbering=top-down` or `numbering=any`
          n, edges, numbering=top-down
                    ^^^^^^^^^^^^^^^^^^
        an edge has its two ends already; give only the columns after them, as in `edges(1..9)`, and write `edges ends=ascending` for `u<v`
          n, edges(u<v)
             ^^^^^^^^^^
        `l<=r` is no field; two vertices of a line may be written `u!=v`, `u<v` or `u<=v`, with no spaces, and any other rule needs a validator
          n q, edges, queries q(l<=r)
                                ^^^^
        `u≠v` is no field; two vertices of a line may be written `u!=v`, `u<v` or `u<=v`, with no spaces, and any other rule needs a validator
          n q, edges, queries q(u≠v)
                                ^^^
        `!=` would be a word of every line, so write `"!="` if that is meant; two vertices of a line may be written `u!=v`, `u<v` or `u<=v`, with no spaces, and any other rule needs a validator
          n q, edges, queries q(1 u != v)
                                ^^^^^^^^
        `>=` would be a word of every line, so write `">="` if that is meant; two vertices of a line may be written `u!=v`, `u<v` or `u<=v`, with no spaces, and any other rule needs a validator
          n q, edges, queries q(1..n >= 1..n)
                                ^^^^^^^^^^^^
        a header's number takes a range, as in `k(1..n)`, or `v` for a vertex, and any other rule needs a validator
          n s(u!=v), edges
              ^^^^
        `u<v` needs a header before it that names `n`, as `n` does
          q, queries q(u<v), n, edges
                       ^^^"#]].assert_eq(&mistakes.join("\n").replace("\n\n", "\n"));
}
