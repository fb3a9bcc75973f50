use expect_test::expect;

use super::*;

#[test]
fn newick_trees() {
    let inputs = [
        "3 1\n((a:1e-2,a)95[x [y]],'it''s',node1);",
        "(a,b);\n(,)",
        "wrap\nped;",
        "(a,\n(b,c);",
        "(a:x,b);",
        "(a,b));",
        "('a",
    ];
    check(
        &inputs,
        Reading::Newick,
        expect![[r#"
            "3 1\n((a:1e-2,a)95[x [y]],'it''s',node1);"
              node2 - 95 / 95 - a / 95 - a_2 / node2 - it's / node2 - node1
              line 1 is taken as a count line, and ignored
              branch lengths are ignored
              comments are ignored
              made up names, such as `node1` or `a_2`, for 2 unnamed or repeated nodes
            "(a,b);\n(,)"
              @tree / node1 - a / node1 - b / @tree / node1 - node2 / node1 - node3
              made up names, such as `node1` or `a_2`, for 4 unnamed or repeated nodes
            "wrap\nped;"
              wrapped:
              words with only a space or a line break between them are read as one
            "(a,\n(b,c);"
              error at 2:6-7: expected `,` or `)`, found `;`
            "(a:x,b);"
              error at 1:4-5: expected a branch length, found `x`
            "(a,b));"
              error at 1:6-7: expected `;` after the tree, found `);`
            "('a"
              error at 1:2-3: this label has no closing `'`
        "#]],
    );
}

#[test]
fn labels_as_other_programs_write_them() {
    let inputs = [
        "((1,2)1,(3,4)1,5);",
        "(a,b)c;;\n;",
        "(a,(\"b,x\",c)d)e;",
        "(Ann's_oak:1,Bo's:2,5\"_nail);",
        "(a 'b,c');",
        "(a,\"b);",
    ];
    check(
        &inputs,
        Reading::Newick,
        expect![[r#"
        "((1,2)1,(3,4)1,5);"
          node1 - 1_2 / 1_2 - 1 / 1_2 - 2 / node1 - 1_3 / 1_3 - 3 / 1_3 - 4 / node1 - 5
          made up names, such as `node1` or `a_2`, for 3 unnamed or repeated nodes
        "(a,b)c;;\n;"
          c - a / c - b
        "(a,(\"b,x\",c)d)e;"
          e - a / e - d / d - "b,x" / d - c
        "(Ann's_oak:1,Bo's:2,5\"_nail);"
          node1 - Ann's_oak / node1 - Bo's / node1 - "5\"_nail"
          branch lengths are ignored
          made up names, such as `node1` or `a_2`, for 1 unnamed or repeated node
        "(a 'b,c');"
          error at 1:4-5: expected `,` or `)`, found `'b,c');`
        "(a,\"b);"
          error at 1:4-5: this label has no closing `"`
    "#]],
    );
}

#[test]
fn a_branch_length_may_be_no_number() {
    check(
        &["(A:NaN,B:0.1);", "(a:inf,b:NA,c:-nan)d:None;"],
        Reading::Newick,
        expect![[r#"
        "(A:NaN,B:0.1);"
          node1 - A / node1 - B
          branch lengths are ignored
          made up names, such as `node1` or `a_2`, for 1 unnamed or repeated node
        "(a:inf,b:NA,c:-nan)d:None;"
          d - a / d - b / d - c
          branch lengths are ignored
    "#]],
    );
}

#[test]
fn a_tuple_of_edges_is_not_taken_for_a_tree() {
    let inputs = [
        "((0, 1), (1, 2))",
        "(('a', 'b', 5),\n ('b', 'c', 7),\n)\n",
        "((0, 1), (1, 2));",
        "((a,b),(c,d))",
        "((a,b),a)",
    ];
    check(
        &inputs,
        Reading::Newick,
        expect![[r#"
        "((0, 1), (1, 2))"
          error at 1:11-12: this name repeats, so the text may be a tuple of edges and not a Newick tree: change the outer parentheses to `[` and `]` for edges, or add a `;` for Newick
        "(('a', 'b', 5),\n ('b', 'c', 7),\n)\n"
          error at 2:3-6: this name repeats, so the text may be a tuple of edges and not a Newick tree: change the outer parentheses to `[` and `]` for edges, or add a `;` for Newick
        "((0, 1), (1, 2));"
          node1 - node2 / node2 - 0 / node2 - 1 / node1 - node3 / node3 - 1_2 / node3 - 2
          made up names, such as `node1` or `a_2`, for 4 unnamed or repeated nodes
        "((a,b),(c,d))"
          node1 - node2 / node2 - a / node2 - b / node1 - node3 / node3 - c / node3 - d
          made up names, such as `node1` or `a_2`, for 3 unnamed or repeated nodes
        "((a,b),a)"
          node1 - node2 / node2 - a / node2 - b / node1 - a_2
          made up names, such as `node1` or `a_2`, for 3 unnamed or repeated nodes
    "#]],
    );
}
