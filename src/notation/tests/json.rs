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
              a - b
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
              1 - 2
              each record joins its `id` to its `pid`
              the parent `0` is taken to mark the root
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

#[test]
fn what_python_prints() {
    check(
        &["[8, 4, 9, None, None, 6, 7]\n"],
        Reading::LevelOrder,
        expect![[r#"
        "[8, 4, 9, None, None, 6, 7]\n"
          8 - 4 / 8 - 9 / 9 - 6 / 9 - 7
    "#]],
    );
    let inputs = [
        "[(0, 1), (1, 2)]",
        "{'name': 'None (x)', 'open': True, 'children': [{'name': \"it's\"}, None]}",
    ];
    check(
        &inputs,
        Reading::Json,
        expect![[r#"
        "[(0, 1), (1, 2)]"
          0 - 1 / 1 - 2
        "{'name': 'None (x)', 'open': True, 'children': [{'name': \"it's\"}, None]}"
          "None (x)" - it's
    "#]],
    );
}

#[test]
fn arguments_as_leetcode_prints_them() {
    let inputs = [
        "n = 4, edges = [[0,1],[1,2],[1,3]]\n",
        "3\n[[0,1],[1,2]]\n[5,6,7]\n\"abc\"",
        "Input: queries = [[0,2]], parent = [-1,0,1]\nOutput: [2]\nExplanation: it's far.",
        "n = 1, edges = []",
        "n = 4, edges = [[0,1],[1,2]]",
        "3\n[[0,1],[1,2]]\n[[0,2]]",
        "n = 2, edges = [[0,1]",
    ];
    check(
        &inputs,
        Reading::Json,
        expect![[r#"
        "n = 4, edges = [[0,1],[1,2],[1,3]]\n"
          0 - 1 / 1 - 2 / 1 - 3
          only one argument holds the tree; ignored `n`
        "3\n[[0,1],[1,2]]\n[5,6,7]\n\"abc\""
          0 - 1 / 1 - 2
          only one argument holds the tree; ignored `3`, `[5,6,7]` and `"abc"`
        "Input: queries = [[0,2]], parent = [-1,0,1]\nOutput: [2]\nExplanation: it's far."
          0 - 1 / 1 - 2
          only one argument holds the tree; ignored `queries`
          lines 2 to 3 are taken as the example's output, and ignored
        "n = 1, edges = []"
          0:
          only one argument holds the tree; ignored `n`
        "n = 4, edges = [[0,1],[1,2]]"
          error at 1:5-6: `n` is 4, but the tree has 3 vertices
        "3\n[[0,1],[1,2]]\n[[0,2]]"
          error at 3:1-8: the tree could be in `[[0,1],[1,2]]` or in `[[0,2]]`: keep one of them, or write `edges =` or `root =` before just one
        "n = 2, edges = [[0,1]"
          error at 1:22-22: EOF while parsing a list; JSON input is a list of edges, of parents or of records with an id and a parent, or an object with `children` or `trees`
    "#]],
    );
    check(
        &["root = [3,5,1], p = 5, q = 1", "p = [1,2], q = [1,null,2]"],
        Reading::LevelOrder,
        expect![[r#"
            "root = [3,5,1], p = 5, q = 1"
              3 - 5 / 3 - 1
              only one argument holds the tree; ignored `p` and `q`
            "p = [1,2], q = [1,null,2]"
              error at 1:16-26: the tree could be in `p` or in `q`: keep one of them, or write `edges =` or `root =` before just one
        "#]],
    );
}

#[test]
fn wrappers_and_keys_as_names() {
    let inputs = [
        r#"{"version":1,"tree":{"id":"a","children":{"b":{"id":"b"}}}}"#,
        r#"{"data":{"rows":[{"id":1},{"id":2,"parent":1}]}}"#,
        r#"{"shop":{"children":[{"tools":{"children":["saw","axe"]}},"paint"]}}"#,
        r#"[{"a":{"children":[{"b":{"data":{"x":1}}}],"data":null}}]"#,
        r#"{"name":"a","children":{"size":3,"name":"b"}}"#,
        r#"{"name":"a","children":[{"b":["c"]},{"name":"d","children":null,"_children":["e"]}]}"#,
        r#"{"name":"a","children":{"b":1}}"#,
        r#"{"1":{"children":["2"]},"2":{"children":["3"]}}"#,
    ];
    check(
        &inputs,
        Reading::Json,
        expect![[r#"
            "{\"version\":1,\"tree\":{\"id\":\"a\",\"children\":{\"b\":{\"id\":\"b\"}}}}"
              a - b
              the tree is under `tree`; anything around it is ignored
            "{\"data\":{\"rows\":[{\"id\":1},{\"id\":2,\"parent\":1}]}}"
              1 - 2
              the tree is under `rows`; anything around it is ignored
              each record joins its `id` to its `parent`
            "{\"shop\":{\"children\":[{\"tools\":{\"children\":[\"saw\",\"axe\"]}},\"paint\"]}}"
              shop - tools / tools - saw / tools - axe / shop - paint
              the tree is under `shop`; anything around it is ignored
            "[{\"a\":{\"children\":[{\"b\":{\"data\":{\"x\":1}}}],\"data\":null}}]"
              a - b
              lists and objects outside `children` are ignored
            "{\"name\":\"a\",\"children\":{\"size\":3,\"name\":\"b\"}}"
              a - b
            "{\"name\":\"a\",\"children\":[{\"b\":[\"c\"]},{\"name\":\"d\",\"children\":null,\"_children\":[\"e\"]}]}"
              a - b / b - c / a - d / d - e
            "{\"name\":\"a\",\"children\":{\"b\":1}}"
              error at 1:24-31: expected a list of children, or an object of them, found `{"b":1}`
            "{\"1\":{\"children\":[\"2\"]},\"2\":{\"children\":[\"3\"]}}"
              error at 1:25-28: `1` and `2` both hold a tree: keep one of them
        "#]],
    );
}

#[test]
fn the_order_of_keys_does_not_matter() {
    let inputs = [
        r#"{"text":"l1\nl2","name":"a","children":[{"name":"b"}]}"#,
        r#"{"children":[{"name":"b"}],"name":"a","text":"l1\nl2"}"#,
        r#"{"text":"l1\nl2","children":["b"]}"#,
    ];
    check(
        &inputs,
        Reading::Json,
        expect![[r#"
        "{\"text\":\"l1\\nl2\",\"name\":\"a\",\"children\":[{\"name\":\"b\"}]}"
          a - b
        "{\"children\":[{\"name\":\"b\"}],\"name\":\"a\",\"text\":\"l1\\nl2\"}"
          a - b
        "{\"text\":\"l1\\nl2\",\"children\":[\"b\"]}"
          "l1 l2" - b
    "#]],
    );
}

#[test]
fn a_key_that_may_be_a_child_is_not_dropped() {
    let inputs = [
        r#"{"name":"r","children":{"a":{"b":{"c":{}}},"d":{}}}"#,
        r#"{"name":"r","children":[{"a":{"b":null,"c":null}}]}"#,
        r#"{"name":"r","children":{"a":{"children":{"b":{}}}}}"#,
        r#"{"name":"r","children":{"a":{"name":"a","tags":[]}}}"#,
        r#"{"name":"r","children":{"a":{"size":1,"tags":[]},"b":{"children":null}}}"#,
    ];
    check(
        &inputs,
        Reading::Json,
        expect![[r#"
        "{\"name\":\"r\",\"children\":{\"a\":{\"b\":{\"c\":{}}},\"d\":{}}}"
          error at 1:31-32: cannot tell whether `b` is a child or an attribute: put it under `children`, or give the object around it a `name`
        "{\"name\":\"r\",\"children\":[{\"a\":{\"b\":null,\"c\":null}}]}"
          error at 1:32-33: cannot tell whether `b` is a child or an attribute: put it under `children`, or give the object around it a `name`
        "{\"name\":\"r\",\"children\":{\"a\":{\"children\":{\"b\":{}}}}}"
          r - a / a - b
        "{\"name\":\"r\",\"children\":{\"a\":{\"name\":\"a\",\"tags\":[]}}}"
          r - a
          lists and objects outside `children` are ignored
        "{\"name\":\"r\",\"children\":{\"a\":{\"size\":1,\"tags\":[]},\"b\":{\"children\":null}}}"
          r - a / r - b
          lists and objects outside `children` are ignored
    "#]],
    );
}
