use expect_test::expect;

use super::*;

#[test]
fn json_trees() {
    let inputs = [
        "[[0,1],\n[\"1\",\"x y\",9]]",
        "[-1,0,0]",
        "[0,1,1]",
        "[2,-1,1]",
        "[1,null,2]",
        "[[0,1],\n[2]]",
        "[[0,1],\n\n",
        "[-1,-1]",
        "{\"a\":1}",
        "[[\"é\",1],[1 2]]",
        "[[0,1],[1,-2]]",
        "[-1,0,7]",
        "[-1,0,\n]",
        "[0]",
    ];
    check(
        &inputs,
        Reading::Json,
        expect![[r#"
            "[[0,1],\n[\"1\",\"x y\",9]]"
              0 - 1 / 1 - "x y"
              the edges' third items are ignored
            "[-1,0,0]"
              0 - 1 / 0 - 2
            "[0,1,1]"
              1 - 2 / 1 - 3
            "[2,-1,1]"
              2 - 0 / 1 - 2
              the parents are taken as indices from 0
            "[1,null,2]"
              error at 1:4-8: expected a parent's number, or -1 for the root, found `null`. To read the file as a level-order array, choose that reading
            "[[0,1],\n[2]]"
              error at 2:1-4: expected an edge such as `[0, 1]`, found `[2]`
            "[[0,1],\n\n"
              error at 3:1-1: EOF while parsing a value; JSON input is a list of edges, of parents or of records with an id and a parent, or an object with `children` or `trees`
            "[-1,-1]"
              error at 1:5-7: a list of all 2 parents marks one root, by 0, -1 or itself, but this one marks 2. To read the file as a level-order array, choose that reading
            "{\"a\":1}"
              error at 1:1-2: this value has neither `children` nor `trees`. JSON input is a list of edges, of parents or of records with an id and a parent, or an object with `children` or `trees`
            "[[\"é\",1],[1 2]]"
              error at 1:14-15: expected `,` or `]`; JSON input is a list of edges, of parents or of records with an id and a parent, or an object with `children` or `trees`
            "[[0,1],[1,-2]]"
              error at 1:11-13: expected a name, as a string or a whole number from 0, found `-2`
            "[-1,0,7]"
              error at 1:7-8: the parent of vertex 2 is 7, which is outside 0..2. To read the file as a level-order array, choose that reading
            "[-1,0,\n]"
              error at 2:1-2: JSON allows no comma before `]`: remove it
            "[0]"
              0:
        "#]],
    );
}

#[test]
fn nested_objects() {
    let inputs = [
        "{\"name\":\"a\",\"children\":[{\"children\":[{\"name\":\"c\",\"value\":3}],\"name\":\"b\"},{\"name\":\"c\"},\"d\",null,{}]}",
        "[{\"id\":1,\"children\":[{\"id\":2,\"children\":null}]},{\"id\":1}]",
        "{\"value\":-1.5,\"tags\":[1],\"Children\":[]}",
        "[{\"id\":1,\"children\":[2,3]},{\"id\":2,\"children\":[4]}]",
        "{\"name\":\"a\",\"children\":{\"b\":{}}}",
        "{\"name\":\"a\",\"children\":[[1]]}",
    ];
    check(
        &inputs,
        Reading::Json,
        expect![[r#"
            "{\"name\":\"a\",\"children\":[{\"children\":[{\"name\":\"c\",\"value\":3}],\"name\":\"b\"},{\"name\":\"c\"},\"d\",null,{}]}"
              a - b / b - c / a - c_2 / a - d / a - node1
              made up names, such as `node1` or `a_2`, for 2 unnamed or repeated nodes
            "[{\"id\":1,\"children\":[{\"id\":2,\"children\":null}]},{\"id\":1}]"
              @tree / 1 - 2 / @tree / 1:
            "{\"value\":-1.5,\"tags\":[1],\"Children\":[]}"
              "-1.5":
              lists and objects outside `children` are ignored
            "[{\"id\":1,\"children\":[2,3]},{\"id\":2,\"children\":[4]}]"
              error at 1:22-23: this child is the id of another record: give each record its `parent`, or nest the records
            "{\"name\":\"a\",\"children\":{\"b\":{}}}"
              error at 1:24-32: expected a list of children, found `{"b":{}}`
            "{\"name\":\"a\",\"children\":[[1]]}"
              error at 1:25-28: expected a string or a number, found `[1]`
        "#]],
    );
}

#[test]
fn records() {
    let inputs = [
        "[{\"id\":1,\"parent\":null},{\"id\":2,\"parent\":1},{\"parent\":\"1\",\"id\":\"x\"}]",
        "[{\"name\":\"a\"},{\"name\":\"b\",\"parentId\":\"a\"}]",
        "[{\"no\":1,\"parent\":null},{\"no\":2,\"parent\":1.0}]",
        "[{\"id\":7,\"name\":\"a\",\"parent\":\"\"},{\"id\":8,\"name\":\"b\",\"parent\":\"a\"}]",
        "[{\"id\":1,\"pid\":0},{\"id\":2,\"pid\":1}]",
        "[{\"id\":1,\"parent\":1,\"children\":[2]},{\"id\":2,\"parent\":1,\"children\":[]}]",
        "[{\"id\":1,\"parent\":null},{\"id\":1,\"parent\":1}]",
        "[{\"id\":1,\"parent\":null},{\"parent\":1}]",
        "[{\"id\":\"1\",\"parent\":null},{\"id\":\"2\",\"parent\":\"01\"}]",
        "[{\"source\":1,\"target\":2}]",
        "[[0,1,1],[1,0,0],[1,0,0]]",
    ];
    check(
        &inputs,
        Reading::Json,
        expect![[r#"
            "[{\"id\":1,\"parent\":null},{\"id\":2,\"parent\":1},{\"parent\":\"1\",\"id\":\"x\"}]"
              1 - 2 / 1 - x
              each record joins its `id` to its `parent`
            "[{\"name\":\"a\"},{\"name\":\"b\",\"parentId\":\"a\"}]"
              a - b
              each record joins its `name` to its `parentId`
            "[{\"no\":1,\"parent\":null},{\"no\":2,\"parent\":1.0}]"
              1 - 2
              each record joins its `no` to its `parent`
            "[{\"id\":7,\"name\":\"a\",\"parent\":\"\"},{\"id\":8,\"name\":\"b\",\"parent\":\"a\"}]"
              a - b
              each record joins its `name` to its `parent`
            "[{\"id\":1,\"pid\":0},{\"id\":2,\"pid\":1}]"
              0 - 1 / 1 - 2
              each record joins its `id` to its `pid`
              the parent `0` has no record, but is read as a vertex; if it marks the root, write `null`
            "[{\"id\":1,\"parent\":1,\"children\":[2]},{\"id\":2,\"parent\":1,\"children\":[]}]"
              1 - 2
              each record joins its `id` to its `parent`
            "[{\"id\":1,\"parent\":null},{\"id\":1,\"parent\":1}]"
              error at 1:31-32: an earlier record has the `id` `1` too
            "[{\"id\":1,\"parent\":null},{\"parent\":1}]"
              error at 1:25-37: expected a record with `id`, found `{"parent":1}`
            "[{\"id\":\"1\",\"parent\":null},{\"id\":\"2\",\"parent\":\"01\"}]"
              error at 1:46-50: `01` and `1` on line 1 would be read as one number: spell them alike if they are one vertex, or put a letter before each if not
            "[{\"source\":1,\"target\":2}]"
              error at 1:2-3: these objects have no `children`, and no id and parent. JSON input is a list of edges, of parents or of records with an id and a parent, or an object with `children` or `trees`
            "[[0,1,1],[1,0,0],[1,0,0]]"
              error at 1:2-9: this file is an adjacency matrix, which lastleaf does not read: write its edges instead, one a line
        "#]],
    );
}

#[test]
fn level_order_arrays() {
    let inputs = [
        "[3,9,20,null,null,15,7]",
        "root = [1,null,1,-2,null,null,null]",
        "[2.0,1,3]",
        "[1,null,null,2]",
        "[null,1]",
        "[1,[2]]",
        "{}",
    ];
    check(
        &inputs,
        Reading::LevelOrder,
        expect![[r#"
        "[3,9,20,null,null,15,7]"
          3 - 9 / 3 - 20 / 20 - 15 / 20 - 7
        "root = [1,null,1,-2,null,null,null]"
          1 - 1_2 / 1_2 - "-2"
          made up names, such as `node1` or `a_2`, for 1 unnamed or repeated node
        "[2.0,1,3]"
          2 - 1 / 2 - 3
        "[1,null,null,2]"
          error at 1:14-15: this entry has no parent: every place above it is taken or `null`
        "[null,1]"
          error at 1:7-8: this entry has no parent: every place above it is taken or `null`
        "[1,[2]]"
          error at 1:4-7: expected a string or a number, found `[2]`
        "{}"
          error at 1:1-3: expected a list such as `[1,null,2]`, found `{}`
    "#]],
    );
}
