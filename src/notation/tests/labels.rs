use expect_test::expect;

use super::*;
use crate::notation::labels::Side;

/// The vertices and the edges of one tree, each with its label, and then its root.
fn described(source: &Source, facts: &Facts) -> String {
    let cited = |label: Option<String>| label.map_or(String::new(), |label| format!(" «{label}»"));
    let (mut parts, mut seen) = (Vec::new(), Vec::new());
    for mention in &facts.mentions {
        if !seen.contains(&&mention.name) {
            seen.push(&mention.name);
            if let label @ Some(_) = source.vertex_label(mention.place, None) {
                parts.push(format!("{}{}", mention.name, cited(label)));
            }
        }
    }
    for edge in &facts.edges {
        let [a, b] = edge.ends.map(|end| &facts.mentions[end]);
        let side = match source.side(b.place) {
            Some(Side::Left) => " left",
            Some(Side::Right) => " right",
            None => "",
        };
        parts.push(format!("{}-{}{}{side}", a.name, b.name, cited(source.edge_label(b.place))));
    }
    let root = facts.mentions.first().and_then(|mention| source.root(mention.place));
    parts.push(root.map_or("no root".into(), |root| format!("root {root}")));
    parts.join(" / ")
}

fn record_of(source: &Source) -> &Record {
    let Source::Whole { record, .. } = source else { panic!("the text is not read whole") };
    record
}

/// Shows each input's trees, and the notes that are given only when labels are shown. A note that
/// is given only when they are dropped starts with `not:`.
pub fn check_labels(inputs: &[&str], reading: &Reading, expected: Expect) {
    let mut outcome = String::new();
    for input in inputs {
        let (source, error) = Source::new(input, parse(input, reading));
        assert!(error.is_none(), "{input:?}: {error:?}");
        let mut lines =
            vec![input.replace('\r', "␍").replace('\n', "⏎").replace('\u{feff}', "<BOM>")];
        lines.extend(record_of(&source).trees().map(|facts| described(&source, facts)));
        let [shown, dropped] = [LabelUse::Shown, LabelUse::Dropped].map(|it| source.notes(it));
        lines.extend(shown.iter().filter(|note| !dropped.contains(note)).cloned());
        let replaced = dropped.iter().filter(|note| !shown.contains(note));
        lines.extend(replaced.map(|note| format!("not: {note}")));
        outcome += &(lines.join("\n  ") + "\n");
    }
    expected.assert_eq(&outcome);
}

#[test]
fn a_table_of_vertices() {
    let inputs = [
        "\u{feff}Staff;;\r\nID;Full Name;Manager ID\r\n2;\"Zoë \"\"Z\"\"; Ng\";1\r\n1;'=山田;\r\n3;\"two\r\nlines\";2\r\n4;NULL;2\r\n5;5;2",
        "id,parent,weight\n2,1,-1\n1,,0\n3,1,",
        "emp_id,manager_id,dept_name,manager_name,emp_name,Job Title,cost centre\n1,,IT,,Ann,CEO,7\n2,1,IT,Ann,Bo,CTO,7",
        "id,ReportsTo,ReportsToName,Title,LastName\n1,,,CEO,Ng\n2,1,Ng,CTO,Li",
        "name,dept_name,title,boss\nBo,IT,CTO,Ann\nAnn,IT,CEO,Ann",
        "id,label,name,parent,Distance (km)\n1,,Ann,,\n2,,Bo,1,2.5",
        "name,parent,value\nflare,,\nvis,flare,30",
        "id,parent,Nachname\n1,,Weiß\n2,1,Groß",
        "id,parent,toll\n1,,\n2,1,4",
        "id,pid,name\n2,1,Bo\n1,NULL,Ann",
        "2,1,Bo\n1,,Ann",
    ];
    check_labels(
        &inputs,
        &CSV,
        expect![[r#"
            <BOM>Staff;;␍⏎ID;Full Name;Manager ID␍⏎2;"Zoë ""Z""; Ng";1␍⏎1;'=山田;␍⏎3;"two␍⏎lines";2␍⏎4;NULL;2␍⏎5;5;2
              2 «Zoë "Z"; Ng» / 1 «=山田» / 3 «two lines» / 2-1 / 3-2 / 4-2 / 5-2 / root 1
              the edges are in columns 1 and 3; `Full Name` labels the vertices
              not: the edges are in columns 1 and 3; ignored 1 other column
            id,parent,weight⏎2,1,-1⏎1,,0⏎3,1,
              2-1 «-1» / 3-1 / root 1
              the edges are in columns 1 and 2; `weight` labels the edges
              not: the edges are in columns 1 and 2; ignored 1 other column
            emp_id,manager_id,dept_name,manager_name,emp_name,Job Title,cost centre⏎1,,IT,,Ann,CEO,7⏎2,1,IT,Ann,Bo,CTO,7
              1 «Ann» / 2 «Bo» / 2-1 / root 1
              the edges are in columns 1 and 2; `emp_name` labels the vertices; ignored 4 other columns
              not: the edges are in columns 1 and 2; ignored 5 other columns
            id,ReportsTo,ReportsToName,Title,LastName⏎1,,,CEO,Ng⏎2,1,Ng,CTO,Li
              1 «Ng» / 2 «Li» / 2-1 / root 1
              the edges are in columns 1 and 2; `LastName` labels the vertices; ignored 2 other columns
              not: the edges are in columns 1 and 2; ignored 3 other columns
            name,dept_name,title,boss⏎Bo,IT,CTO,Ann⏎Ann,IT,CEO,Ann
              Bo «CTO» / Ann «CEO» / Bo-Ann / root Ann
              the edges are in columns 1 and 4; `title` labels the vertices; ignored 1 other column
              not: the edges are in columns 1 and 4; ignored 2 other columns
            id,label,name,parent,Distance (km)⏎1,,Ann,,⏎2,,Bo,1,2.5
              1 «Ann» / 2 «Bo» / 2-1 «2.5» / root 1
              the edges are in columns 1 and 4; `name` labels the vertices; `Distance (km)` labels the edges
              not: the edges are in columns 1 and 4; ignored 3 other columns
            name,parent,value⏎flare,,⏎vis,flare,30
              vis «30» / vis-flare / root flare
              the edges are in columns 1 and 2; `value` labels the vertices
              not: the edges are in columns 1 and 2; ignored 1 other column
            id,parent,Nachname⏎1,,Weiß⏎2,1,Groß
              1 «Weiß» / 2 «Groß» / 2-1 / root 1
              the edges are in columns 1 and 2; `Nachname` labels the vertices
              not: the edges are in columns 1 and 2; ignored 1 other column
            id,parent,toll⏎1,,⏎2,1,4
              2-1 «4» / root 1
              the edges are in columns 1 and 2; `toll` labels the edges
              not: the edges are in columns 1 and 2; ignored 1 other column
            id,pid,name⏎2,1,Bo⏎1,NULL,Ann
              2 «Bo» / 1 «Ann» / 2-1 / root 1
              the edges are in columns 1 and 2; `name` labels the vertices
              not: the edges are in columns 1 and 2; ignored 1 other column
            2,1,Bo⏎1,,Ann
              2 «Bo» / 1 «Ann» / 2-1 / root 1
              the edges are in columns 1 and 2; column 3 labels the vertices
              not: the edges are in columns 1 and 2; ignored 1 other column
        "#]],
    );
}

#[test]
fn a_table_of_edges() {
    let inputs = [
        "a,b,3\nb,c,'-4\nc,d,\"big\" dog\nd,e",
        "from,to,toll\nb,c,1\na,b,2",
        "Source,Target,Type,Id,Label,Weight\na,b,Directed,0,,1.5",
        "from,to,kind,label\na,b,x,road",
        "from,to,from_name,to_name\n1,2,Ann,Bo",
        ",source,target,toll\n0,a,b,5\n1,b,c,6",
        "source,target,tree,w\na,b,1,5\na,b,2,6\nb,c,1,7",
        "parent,child,value\nb,c,1\na,b,2",
        "parent,child,child_name\na,b,Bo",
        "employee,boss,boss_name\n2,1,Ann",
        "a,b,1\nb,a,2\nb,c,3\nc,b,4",
    ];
    check_labels(
        &inputs,
        &CSV,
        expect![[r#"
            a,b,3⏎b,c,'-4⏎c,d,"big" dog⏎d,e
              a-b «3» / b-c «-4» / c-d «big dog» / d-e / no root
              the edges are in columns 1 and 2; column 3 labels the edges
              not: the edges are in columns 1 and 2; ignored 1 other column
            from,to,toll⏎b,c,1⏎a,b,2
              b-c «1» / a-b «2» / root a
              the edges are in columns 1 and 2; `toll` labels the edges
              not: the edges are in columns 1 and 2; ignored 1 other column
            Source,Target,Type,Id,Label,Weight⏎a,b,Directed,0,,1.5
              a-b «1.5» / root a
              the edges are in columns 1 and 2; `Weight` labels the edges; ignored 2 other columns
              not: the edges are in columns 1 and 2; ignored 4 other columns
            from,to,kind,label⏎a,b,x,road
              a-b «road» / root a
              the edges are in columns 1 and 2; `label` labels the edges; ignored 1 other column
              not: the edges are in columns 1 and 2; ignored 2 other columns
            from,to,from_name,to_name⏎1,2,Ann,Bo
              1-2 / root 1
            ,source,target,toll⏎0,a,b,5⏎1,b,c,6
              a-b «5» / b-c «6» / root a
              the edges are in columns 2 and 3; `toll` labels the edges
              not: the edges are in columns 2 and 3; ignored 2 other columns
            source,target,tree,w⏎a,b,1,5⏎a,b,2,6⏎b,c,1,7
              a-b «5» / b-c «7» / root a
              a-b «6» / root a
              the edges are in columns 1 and 2; `w` labels the edges
              not: the edges are in columns 1 and 2; ignored 1 other column
            parent,child,value⏎b,c,1⏎a,b,2
              b-c «1» / a-b «2» / root a
              the edges are in columns 1 and 2; `value` labels the edges
              not: the edges are in columns 1 and 2; ignored 1 other column
            parent,child,child_name⏎a,b,Bo
              b «Bo» / a-b / root a
              the edges are in columns 1 and 2; `child_name` labels the vertices
              not: the edges are in columns 1 and 2; ignored 1 other column
            employee,boss,boss_name⏎2,1,Ann
              2-1 / root 1
            a,b,1⏎b,a,2⏎b,c,3⏎c,b,4
              a-b «1» / b-c «3» / no root
              the edges are in columns 1 and 2; column 3 labels the edges
              not: the edges are in columns 1 and 2; ignored 1 other column
        "#]],
    );
}

#[test]
fn the_root_of_a_table() {
    let inputs = [
        "employee,boss\nCy,Bo\nBo,Ann\nDi,Ann",
        "id,parent\nc,typo\nb,a\na,",
        "id,parent\nb,\nb,a\nc,b",
        "id,parent\n1,2\n2,1",
        "from,to\nb,\na,b",
        "b,\na,b\nb,c",
        "a,b\n,a\nb,c",
    ];
    check_labels(
        &inputs,
        &CSV,
        expect![[r#"
            employee,boss⏎Cy,Bo⏎Bo,Ann⏎Di,Ann
              Cy-Bo / Bo-Ann / Di-Ann / root Ann
            id,parent⏎c,typo⏎b,a⏎a,
              c-typo / b-a / root a
            id,parent⏎b,⏎b,a⏎c,b
              b-a / c-b / root a
            id,parent⏎1,2⏎2,1
              1-2 / 2-1 / no root
            from,to⏎b,⏎a,b
              a-b / root a
            b,⏎a,b⏎b,c
              a-b / b-c / no root
            a,b⏎,a⏎b,c
              a-b / b-c / root a
        "#]],
    );
}

#[test]
fn json_lists() {
    let inputs = [
        "\u{feff}[[0,1,-2.5e3],\r\n[1,2,\"caf\\u00e9\\n\\\"x\\\"\"],[2,3,null],[3,4,\"\"],[4,5,\"\\ud800\"]]",
        "[(0, 1, 'é'), (1, 2, None), (2, 3, {'toll': 3}), (3, 4, {})]",
        r#"[[0,1,{"color":"red","weight":3}],[1,2,[4]]]"#,
        r#"{"trees":[{"edges":[[1,2,5]]},{"edges":[[1,2,6]]}]}"#,
        "[1,2,-1]",
    ];
    check_labels(
        &inputs,
        &Reading::Json,
        expect![[r#"
            <BOM>[[0,1,-2.5e3],␍⏎[1,2,"caf\u00e9\n\"x\""],[2,3,null],[3,4,""],[4,5,"\ud800"]]
              0-1 «-2.5e3» / 1-2 «café "x"» / 2-3 / 3-4 / 4-5 «\ud800» / no root
              not: the edges' third items are ignored
            [(0, 1, 'é'), (1, 2, None), (2, 3, {'toll': 3}), (3, 4, {})]
              0-1 «é» / 1-2 / 2-3 «3» / 3-4 / no root
              not: the edges' third items are ignored
            [[0,1,{"color":"red","weight":3}],[1,2,[4]]]
              0-1 «3» / 1-2 / no root
              of an edge's third item, only one number or string is read
              not: the edges' third items are ignored
            {"trees":[{"edges":[[1,2,5]]},{"edges":[[1,2,6]]}]}
              1-2 «5» / no root
              1-2 «6» / no root
              not: the edges' third items are ignored
            [1,2,-1]
              1-0 / 2-1 / root 2
        "#]],
    );
    let arrays = ["[3,9,20,null,null,15,7]", "root = [1,null,1,2]", "[]"];
    check_labels(
        &arrays,
        &Reading::LevelOrder,
        expect![[r#"
        [3,9,20,null,null,15,7]
          3-9 left / 3-20 right / 20-15 left / 20-7 right / root 3
        root = [1,null,1,2]
          1-1_2 right / 1_2-2 left / root 1
        []
          no root
    "#]],
    );
}

#[test]
fn json_records() {
    let inputs = [
        r#"[{"id":2,"title":"CTO","name":"Zoë","parent":1,"weight":4},{"id":1,"name":null,"title":"CEO","weight":9}]"#,
        r#"[{"id":2,"parent":1,"parentName":"Ann","hasName":true,"className":"x","val":0}]"#,
        r#"[{"name":"b","parent":"a","size":3},{"name":"a","parent":"a"}]"#,
        r#"[{"parent":"b","child":"c","toll":1},{"parent":"a","child":"b","toll":2}]"#,
        r#"[{"parent":"b","child":"c","label":"Cy"},{"parent":"a","child":"b","label":"Bo"}]"#,
    ];
    check_labels(
        &inputs,
        &Reading::Json,
        expect![[r#"
            [{"id":2,"title":"CTO","name":"Zoë","parent":1,"weight":4},{"id":1,"name":null,"title":"CEO","weight":9}]
              1 «CEO» / 2 «Zoë» / 1-2 «4» / root 1
              `name` or `title` labels the vertices; `weight` labels the edges
            [{"id":2,"parent":1,"parentName":"Ann","hasName":true,"className":"x","val":0}]
              2 «0» / 1-2 / root 1
              `val` labels the vertices
            [{"name":"b","parent":"a","size":3},{"name":"a","parent":"a"}]
              b «3» / a-b / root a
              `size` labels the vertices
            [{"parent":"b","child":"c","toll":1},{"parent":"a","child":"b","toll":2}]
              b-c «1» / a-b «2» / root a
              `toll` labels the edges
            [{"parent":"b","child":"c","label":"Cy"},{"parent":"a","child":"b","label":"Bo"}]
              b «Bo» / c «Cy» / b-c / a-b / root a
              `label` labels the vertices
        "#]],
    );
}

#[test]
fn nested_json() {
    let inputs = [
        r#"{"name":"flare","id":7,"children":[{"name":"a","value":39},{"size":5,"name":"a","branch_length":0.5}]}"#,
        r#"[{"id":1,"label":"+","children":[{"id":2,"label":"é"}]},{"id":2,"length":3,"children":[{"id":1}]}]"#,
        "{'id': 1, 'text': 'top', 'children': [None, {'val': 2, 'children': [3, None]}]}",
        r#"{"val":1,"children":[null,2,null]}"#,
        r#"{"val":1,"children":{"right":{"val":2}}}"#,
    ];
    check_labels(
        &inputs,
        &Reading::Json,
        expect![[r#"
            {"name":"flare","id":7,"children":[{"name":"a","value":39},{"size":5,"name":"a","branch_length":0.5}]}
              a «39» / a_2 «5» / flare-a / flare-a_2 «0.5» / root flare
              `value` or `size` labels the vertices; `branch_length` labels the edges
            [{"id":1,"label":"+","children":[{"id":2,"label":"é"}]},{"id":2,"length":3,"children":[{"id":1}]}]
              1 «+» / 2 «é» / 1-2 / root 1
              2-1 / root 2
              `label` labels the vertices
            {'id': 1, 'text': 'top', 'children': [None, {'val': 2, 'children': [3, None]}]}
              1 «top» / 1-2 right / 2-3 left / root 1
              `text` labels the vertices
            {"val":1,"children":[null,2,null]}
              1-2 / root 1
            {"val":1,"children":{"right":{"val":2}}}
              1-2 right / root 1
        "#]],
    );
}

#[test]
fn a_row_ends_with_its_bracket() {
    let row_ends = |text: &str| {
        let (source, _) = Source::new(text, parse(text, &Reading::Json));
        let mentions = record_of(&source).trees().flat_map(|facts| &facts.mentions);
        Vec::from_iter(
            mentions.map(|it| record_of(&source).row_around(it.place).map(|row| row.end)),
        )
    };
    assert_eq!(row_ends("[[0,1,5],[1,2]]"), [Some(8), Some(8), Some(14), Some(14)]);
    assert_eq!(row_ends(r#"[{"id":1},{"id":2,"parent":1,"w":3}]"#), [None, Some(35), Some(35)]);
    assert_eq!(row_ends(r#"{"id":1,"children":[{"id":2}]}"#), [None, None]);
    assert_eq!(row_ends("[-1,0]"), [None, None, None]);
}

#[test]
fn newick_and_outlines() {
    let inputs = [
        "\u{feff}((中:1e-2,b: [&x] 2[&&NHX:S=1])95:-1,\r\nc:0.1\r\n25,d:3 #1)top:9;\r\n(a:NaN,b:NA,c:,a:4);",
        "((a:1,b:2):0.9:5,c:3::0.5);",
    ];
    check_labels(
        &inputs,
        &Reading::Newick,
        expect![[r#"
            <BOM>((中:1e-2,b: [&x] 2[&&NHX:S=1])95:-1,␍⏎c:0.1␍⏎25,d:3 #1)top:9;␍⏎(a:NaN,b:NA,c:,a:4);
              top-95 «-1» / 95-中 «1e-2» / 95-b «2» / top-c «0.125» / top-d «3» / root top
              node1-a / node1-b / node1-c / node1-a_2 «4» / root node1
              not: branch lengths are ignored
            ((a:1,b:2):0.9:5,c:3::0.5);
              node1-node2 / node2-a «1» / node2-b «2» / node1-c / root node1
              a branch with several numbers gets no weight, since any may be its length
              not: branch lengths are ignored
        "#]],
    );
    check_labels(
        &["é\r\n  b\r\n  c", "├── a\n└── b", ""],
        &Reading::OUTLINE,
        expect![[r#"
            é␍⏎  b␍⏎  c
              é-b / é-c / root é
            ├── a⏎└── b
              node1-a / node1-b / root node1

              no root
        "#]],
    );
}
