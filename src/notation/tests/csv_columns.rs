//! Which columns and rows of a table give the edges, and which tables are refused.

use expect_test::expect;

use super::*;

#[test]
fn tables() {
    let inputs = [
        "a,b\nb,c",
        "\u{feff}Staff 2026;;\r\n;;\r\nid;name;Parent ID\r\n1;Zoë;\r\n2;\"B; C\";1\r\n",
        "sep=|\nx|y|0,5\nx|z|1,5",
        ",source,target\n0,a,b\n1,b,c",
        "top\nann\ttop\nbo\ttop",
        "links\nlinks,rechts\nrechts,'=1+1",
        "Knoten,Vater\n1,NULL\n2,1",
        "id,parent\n1,0\n2,1",
        ",name,id,parent\n0,a,1,\n1,b,2,1.0\n2,c,3,2.0",
        "section,parent\n1.0,\n1.1,1.0\n1,1.0",
        "Chef,Team\na,b\nb,c",
        "node,left,right\n1,2,3\n2,4,5",
        "parent,child1,child2\na,b,c",
        "id,left,right,parent\n1,2,3,\n2,,,1\n3,,,1",
        ",left,right\n0,a,b\n1,b,c",
        "edge,left,right\ne1,a,b\ne2,b,c",
        "u,v\nv,w",
        ",2\n1,3",
        "1,\n",
        "a,\"b\nc\"",
        "1 2\n2 3",
    ];
    check(
        &inputs,
        CSV,
        expect![[r#"
            "a,b\nb,c"
              a - b / b - c
            "\u{feff}Staff 2026;;\r\n;;\r\nid;name;Parent ID\r\n1;Zoë;\r\n2;\"B; C\";1\r\n"
              2 - 1
              line 1 is taken as a title: `Staff 2026`
              line 3 is taken as a header: `id,name,Parent ID`
              the edges are in columns 1 and 3; ignored 1 other column
            "sep=|\nx|y|0,5\nx|z|1,5"
              x - y / x - z
              the edges are in columns 1 and 2; ignored 1 other column
            ",source,target\n0,a,b\n1,b,c"
              a - b / b - c
              line 1 is taken as a header: `,source,target`
              column 1 is taken as the rows' numbers
              the edges are in columns 2 and 3; ignored 1 other column
            "top\nann\ttop\nbo\ttop"
              ann - top / bo - top
            "links\nlinks,rechts\nrechts,'=1+1"
              links - rechts / rechts - "=1+1"
            "Knoten,Vater\n1,NULL\n2,1"
              2 - 1
              line 1 is taken as a header: `Knoten,Vater`
              `NULL` on line 2 is taken as an empty cell
            "id,parent\n1,0\n2,1"
              2 - 1
              line 1 is taken as a header: `id,parent`
              `0` on line 2 is taken as an empty cell
            ",name,id,parent\n0,a,1,\n1,b,2,1.0\n2,c,3,2.0"
              2 - 1 / 3 - 2
              line 1 is taken as a header: `,name,id,parent`
              column 1 is taken as the rows' numbers
              a parent such as `1.0` is read as `1`
              the edges are in columns 3 and 4; ignored 2 other columns
            "section,parent\n1.0,\n1.1,1.0\n1,1.0"
              1.1 - 1.0 / 1 - 1.0
              line 1 is taken as a header: `section,parent`
            "Chef,Team\na,b\nb,c"
              error at 1:1-10: cannot tell whether `Chef,Team` is a header or an edge: say whether the table has a header
            "node,left,right\n1,2,3\n2,4,5"
              error at 1:11-16: `left` and `right` both hold children, but a row is one edge: give each child a row
            "parent,child1,child2\na,b,c"
              error at 1:15-21: `child1` and `child2` both hold children, but a row is one edge: give each child a row
            "id,left,right,parent\n1,2,3,\n2,,,1\n3,,,1"
              2 - 1 / 3 - 1
              line 1 is taken as a header: `id,left,right,parent`
              the edges are in columns 1 and 4; ignored 2 other columns
            ",left,right\n0,a,b\n1,b,c"
              a - b / b - c
              line 1 is taken as a header: `,left,right`
              column 1 is taken as the rows' numbers
              the edges are in columns 2 and 3; ignored 1 other column
            "edge,left,right\ne1,a,b\ne2,b,c"
              error at 2:1-7: this file looks like a table with a column for each level, which lastleaf does not read: give each vertex a row with its parent, or, if two columns do hold the edges, head them `from` and `to`
            "u,v\nv,w"
              error at 1:1-4: cannot tell whether `u,v` is a header or an edge: say whether the table has a header
            ",2\n1,3"
              2: / 1 - 3
            "1,\n"
              1:
            "a,\"b\nc\""
              error at 1:3-3: a name cannot be empty or span lines, but found `b\u{a}c`
            "1 2\n2 3"
              error at 1:1-4: expected two columns, separated by a comma, a semicolon, a tab or `|`; a `.tree` file has names separated by spaces
        "#]],
    );
}

#[test]
fn the_index_of_a_data_frame() {
    let inputs = [
        ",a,b\n0,1,0\n1,2,1\n2,3,1\n",
        "\"\",\"a\",\"b\"\n\"1\",1,0\n\"2\",2,1\n\"3\",3,1\n",
        ",0,1\n0,x,y\n5,y,z",
        "Unnamed: 0,child,parent\n0,1,0\n1,2,1",
        "\"from\",\"to\"\n\"1\",\"a\",\"b\"\n\"2\",\"a\",\"c\"",
        ",1,x\n1,2,y\n2,3,z",
    ];
    check(
        &inputs,
        CSV,
        expect![[r#"
            ",a,b\n0,1,0\n1,2,1\n2,3,1\n"
              1 - 0 / 2 - 1 / 3 - 1
              line 1 is taken as a header: `,a,b`
              column 1 is taken as the rows' numbers
              the edges are in columns 2 and 3; ignored 1 other column
            "\"\",\"a\",\"b\"\n\"1\",1,0\n\"2\",2,1\n\"3\",3,1\n"
              1 - 0 / 2 - 1 / 3 - 1
              line 1 is taken as a header: `,a,b`
              column 1 is taken as the rows' numbers
              the edges are in columns 2 and 3; ignored 1 other column
            ",0,1\n0,x,y\n5,y,z"
              x - y / y - z
              line 1 is taken as a header: `,0,1`
              column 1 is taken as the rows' numbers
              the edges are in columns 2 and 3; ignored 1 other column
            "Unnamed: 0,child,parent\n0,1,0\n1,2,1"
              1 - 0 / 2 - 1
              line 1 is taken as a header: `Unnamed: 0,child,parent`
              column 1 is taken as the rows' numbers
              the parent `0` is read as a vertex; if it marks the root, empty its cell
              the edges are in columns 2 and 3; ignored 1 other column
            "\"from\",\"to\"\n\"1\",\"a\",\"b\"\n\"2\",\"a\",\"c\""
              a - b / a - c
              line 1 is taken as a header: `,from,to`
              column 1 is taken as the rows' numbers
              the edges are in columns 2 and 3; ignored 1 other column
            ",1,x\n1,2,y\n2,3,z"
              1 - 2 / 2 - 3
              the edges are in columns 1 and 2; ignored 1 other column
        "#]],
    );
}

#[test]
fn header_words_inside_longer_names() {
    let inputs = [
        "PART_ID,ASSEMBLY_ID\nbike,\nwheel,bike\nspoke,wheel\nframe,bike\n",
        "km,from_station,to_station\n3,a,b\n4,b,c",
        "label,partNo,parentPartNo\nx,a,\ny,b,a",
        "Parent Co,Acme\nAcme,Child Co",
        "node_1,node_2\nnode_3,node_4",
    ];
    check(
        &inputs,
        CSV,
        expect![[r#"
        "PART_ID,ASSEMBLY_ID\nbike,\nwheel,bike\nspoke,wheel\nframe,bike\n"
          wheel - bike / spoke - wheel / frame - bike
          line 1 is taken as a header: `PART_ID,ASSEMBLY_ID`
        "km,from_station,to_station\n3,a,b\n4,b,c"
          a - b / b - c
          line 1 is taken as a header: `km,from_station,to_station`
          the edges are in columns 2 and 3; ignored 1 other column
        "label,partNo,parentPartNo\nx,a,\ny,b,a"
          b - a
          line 1 is taken as a header: `label,partNo,parentPartNo`
          the edges are in columns 2 and 3; ignored 1 other column
        "Parent Co,Acme\nAcme,Child Co"
          "Parent Co" - Acme / Acme - "Child Co"
        "node_1,node_2\nnode_3,node_4"
          node_3 - node_4
          line 1 is taken as a header: `node_1,node_2`
    "#]],
    );
}

#[test]
fn matrices() {
    let inputs = [
        ";p;q;r\np;0;1;0\nq;1;0;0\nr;0;0;0\n",
        "0,1,1\n1,0,0\n1,0,0",
        "p,q,r\np,0,2.5,\nq,2.5,0,1\nr,,1,0",
        "0,1,1\n2,0,1\n3,1,0",
    ];
    check(
        &inputs,
        CSV,
        expect![[r#"
            ";p;q;r\np;0;1;0\nq;1;0;0\nr;0;0;0\n"
              error at 1:1-7: this file is an adjacency matrix, which lastleaf does not read: write its edges instead, one a line
            "0,1,1\n1,0,0\n1,0,0"
              error at 1:1-6: this file is an adjacency matrix, which lastleaf does not read: write its edges instead, one a line
            "p,q,r\np,0,2.5,\nq,2.5,0,1\nr,,1,0"
              error at 1:1-6: this file is an adjacency matrix, which lastleaf does not read: write its edges instead, one a line
            "0,1,1\n2,0,1\n3,1,0"
              0 - 1 / 2 - 0 / 3 - 1
              the edges are in columns 1 and 2; ignored 1 other column
        "#]],
    );
}

#[test]
fn paths_and_levels_are_refused_by_name() {
    let levels = [
        "animal,dog,beagle\nanimal,dog,pug\nanimal,cat,manx\n",
        "kingdom;genus;species\nanimal;dog;beagle\nanimal;cat;manx",
        "Region Name,Country Name,City Name,People\nEurope,France,Paris,2\nEurope,Spain,Madrid,3",
        "animal\nanimal,dog\nanimal,dog,pug",
        "animal,,\n,dog,\n,,pug",
        "pug,dog,animal\nbeagle,dog,animal",
        "L1,L2,L3\n1,1.1,1.1.1\n1,1.1,1.1.2\n1,1.2,1.2.1",
        "Parent Category,Category,Subcategory\nShop,Tools,Saw\nShop,Paint,Red",
        "1,10,100\n1,10,101\n1,11,110",
    ];
    let paths = [
        "id,value\nshop.tools.saw,12\nshop.tools.axe,12\nshop.paint,12\n",
        "size,path\n12,/shop/tools\n12,/shop/paint",
        "a,file,shop\\tools\nb,file,shop\\paint",
        "path\nshop\nshop > tools\nshop > paint",
        "account,currency\nAssets,USD\nAssets:Bank,USD\nAssets:Cash,USD",
        "shop/tools\nshop/paint",
    ];
    for (shape, texts) in [("a column for each level", &levels[..]), ("a list of paths", &paths)] {
        for text in texts {
            let report = Document::read(text, CSV).report().clone();
            let [found] = &report.shown[..] else { panic!("{text:?}: {report:?}") };
            assert!(found.problem.code() == "foreign-format" && found.message.contains(shape));
        }
    }
}

#[test]
fn edges_may_have_labels_and_paths_for_names() {
    let texts = [
        "a,b,red\nb,c,blue",
        "from,to,colour\nhub,a,red\nhub,b,blue",
        "1,2,red\n1,3,blue",
        "hub,a,0.5\nhub,b,0.7",
        "hub,a,2026/01/05\nhub,b,2026/01/06",
        "hub,St. Louis\nhub,St. Paul",
        "src/a.c,src/b.h\nsrc/a.c,src/c.h",
        "ids,labels,parents\nA,Aa,\nB,b,A\nC,c,A",
        "path,parent\nshop/a,home\nshop/b,home",
    ];
    for text in texts {
        let document = Document::read(text, CSV);
        assert_eq!(problems(text, CSV), [], "{text:?}");
        assert_eq!(document.tree(0).unwrap().size(), 3, "{text:?}");
    }
}

#[test]
fn a_table_of_parents_is_checked_row_by_row() {
    let found = |text| problems(text, CSV);
    let at = |code, culprit: &str| (code, culprit.to_owned());
    let misspelt = [at("unknown-parent", "anne"), at("disconnected", "cy")];
    assert_eq!(found("id,parent\nann,\nbo,ann\ncy,anne\n"), misspelt);
    assert_eq!(found("id,parent\nbo,ann\ncy,anne\n"), misspelt);
    assert_eq!(found("id,parent\nann,ann\ncy,anne\ndi,anne")[0], misspelt[0]);
    assert_eq!(found("id,parent\nann,\nbo,\ncy,ann\ncy,bo\n"), [at("second-parent", "bo")]);
    assert_eq!(found("parent,child\nmum,kid\ndad,kid"), [at("second-parent", "dad")]);
    assert_eq!(found("parent,child\nann,bo\nbo,\nann,cy"), []);
    let records = r#"[{"id":"ann"},{"id":"bo","parent":"ann"},{"id":"cy","parent":"anne"}]"#;
    assert_eq!(problems(records, Reading::Json)[0], at("unknown-parent", "\"anne\""));
}

#[test]
fn edges_that_mostly_repeat_are_reported_once() {
    let monthly: String = (0..150).map(|month| format!("a,b,{month}\nb,c,{month}\n")).collect();
    assert_eq!(problems(&monthly, CSV), [("syntax", "a,b".to_owned())]);
    assert_eq!(problems("a,b\na,b", CSV), [("duplicate-edge", "a,b".to_owned())]);
    check(
        &["a,b\nb,c\na,b\nb,c", "a,b\nb,a\nb,c\nc,b"],
        CSV,
        expect![[r#"
        "a,b\nb,c\na,b\nb,c"
          error at 3:1-4: 2 of the 4 edges repeat an earlier one, as this does, so the table is being read wrongly: head the two columns of the edges `from` and `to`, and give each edge one row
        "a,b\nb,a\nb,c\nc,b"
          a - b / b - c
          the edges are written in both directions, and each is read once
    "#]],
    );
}

#[test]
fn several_trees_survive_a_spreadsheet() {
    check(
        &[
            "source,target,tree\n1,2,1\n1,2,2\n1,3,1",
            "```csv\ntree,source,target,note\n1,a,b,x\n2,a,b,y\n```",
        ],
        CSV,
        expect![[r#"
            "source,target,tree\n1,2,1\n1,2,2\n1,3,1"
              @tree / 1 - 2 / 1 - 3 / @tree / 1 - 2
              line 1 is taken as a header: `source,target,tree`
            "```csv\ntree,source,target,note\n1,a,b,x\n2,a,b,y\n```"
              @tree / a - b / @tree / a - b
              line 2 is taken as a header: `tree,source,target,note`
              the edges are in columns 2 and 3; ignored 1 other column
        "#]],
    );
}
