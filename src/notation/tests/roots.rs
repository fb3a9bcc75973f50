use expect_test::expect;

use super::labels::check_labels;
use super::*;

#[test]
fn arrows_lead_from_the_root_or_to_it() {
    let graphs = [
        "digraph { x -> m; y -> m; m -> top; z -> top }",
        "digraph { b -> c; a -> b }",
        "digraph { a -> b; c -> b; c -> d }",
    ];
    check_labels(
        &graphs,
        &Reading::Dot,
        expect![[r#"
        digraph { x -> m; y -> m; m -> top; z -> top }
          x-m / y-m / m-top / z-top / root top
        digraph { b -> c; a -> b }
          b-c / a-b / root a
        digraph { a -> b; c -> b; c -> d }
          a-b / c-b / c-d / no root
    "#]],
    );
}

#[test]
fn the_order_of_named_columns_changes_nothing() {
    let tables = [
        "from,to\nr,a\nr,b",
        "to,from\na,r\nb,r",
        "Target ID;km;Source ID\r\n1;7;2\r\n3;8;2",
        "to_station,from_station\nr,a\nr,b",
        "v,u\na,r\nb,r",
        "source,target,tree\n2,1,1\n2,3,1\na,r,2\nb,r,2",
    ];
    check_labels(
        &tables,
        &CSV,
        expect![[r#"
        from,to⏎r,a⏎r,b
          r-a / r-b / root r
        to,from⏎a,r⏎b,r
          r-a / r-b / root r
        Target ID;km;Source ID␍⏎1;7;2␍⏎3;8;2
          2-1 «7» / 2-3 «8» / root 2
          the edges are in columns 1 and 3; `km` labels the edges
          not: the edges are in columns 1 and 3; ignored 1 other column
        to_station,from_station⏎r,a⏎r,b
          a-r / b-r / root r
        v,u⏎a,r⏎b,r
          r-a / r-b / no root
        source,target,tree⏎2,1,1⏎2,3,1⏎a,r,2⏎b,r,2
          2-1 / 2-3 / root 2
          a-r / b-r / root r
    "#]],
    );
}

#[test]
fn a_lone_parent_0_marks_the_root() {
    let tables = [
        "id,title,parent\n10,a,0\n20,b,10\n30,c,20",
        "id,parent\n10,0.0\n20,10.0",
        "id,parent\n10,0\n20,0",
        "id,parent\n10,0\n0,",
        "parent,child\n0,1\n1,2",
    ];
    check(
        &tables,
        CSV,
        expect![[r#"
        "id,title,parent\n10,a,0\n20,b,10\n30,c,20"
          20 - 10 / 30 - 20
          line 1 is taken as a header: `id,title,parent`
          `0` on line 2 is taken as an empty cell
          the edges are in columns 1 and 3; ignored 1 other column
        "id,parent\n10,0.0\n20,10.0"
          20 - 10
          line 1 is taken as a header: `id,parent`
          a parent such as `0.0` is read as `0`
          `0.0` on line 2 is taken as an empty cell
        "id,parent\n10,0\n20,0"
          10 - 0 / 20 - 0
          line 1 is taken as a header: `id,parent`
          the parent `0` is read as a vertex; if it marks the root, empty its cell
        "id,parent\n10,0\n0,"
          10 - 0
          line 1 is taken as a header: `id,parent`
        "parent,child\n0,1\n1,2"
          0 - 1 / 1 - 2
          line 1 is taken as a header: `parent,child`
          the parent `0` is read as a vertex; if it marks the root, empty its cell
    "#]],
    );
    let records = [
        r#"[{"id":10,"parent":0},{"id":20,"parent":10}]"#,
        r#"[{"id":10,"parent":0},{"id":20,"parent":0}]"#,
        r#"[{"id":10,"parent":0},{"id":0,"parent":null}]"#,
        r#"[{"parent":0,"child":1},{"parent":1,"child":2}]"#,
    ];
    check(
        &records,
        Reading::Json,
        expect![[r#"
        "[{\"id\":10,\"parent\":0},{\"id\":20,\"parent\":10}]"
          10 - 20
          each record joins its `id` to its `parent`
          the parent `0` is taken to mark the root
        "[{\"id\":10,\"parent\":0},{\"id\":20,\"parent\":0}]"
          0 - 10 / 0 - 20
          each record joins its `id` to its `parent`
          the parent `0` has no record, but is read as a vertex; if it marks the root, write `null`
        "[{\"id\":10,\"parent\":0},{\"id\":0,\"parent\":null}]"
          0 - 10
          each record joins its `id` to its `parent`
        "[{\"parent\":0,\"child\":1},{\"parent\":1,\"child\":2}]"
          0 - 1 / 1 - 2
          each record joins its `child` to its `parent`
          the parent `0` has no record, but is read as a vertex; if it marks the root, write `null`
    "#]],
    );
}
