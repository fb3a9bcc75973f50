use expect_test::expect;

use super::labels::check_labels;
use super::*;

#[test]
fn dot_attributes() {
    let inputs = [
        "digraph { b -> c -> d [label=x]; a -> {b e} [weight=2]; c [label=old] c, d [label=new] }",
        "digraph { a -> b -> {c -> d [label=in]} [label=out]; {e f} [label=no] }",
        "graph { a -- b [weight=1, label=x][label=y]; b -- c [label=\"\", weight=2]; a [weight=3] }",
        "graph { label=top; graph [label=top]; a; subgraph s { label=inner; b } a -- b }",
        "digraph { a; node [label=n]; edge [label=e]; a -> b; { node [label=m]; edge [label=\"\"]; b -> c } c -> d [label=own]; d -> e; e [label=\"\\N\"] }",
        "strict graph { a -- b [label=x]; b -- c; edge [label=late]; b -- a [weight=1]; c -- b [weight=2] }",
        "digraph { node [label=n]; a -> b [label=1] } digraph { b [label=B]; b -> a }",
        "digraph { a -> c; b -> c }",
    ];
    check_labels(
        &inputs,
        &Reading::Dot,
        expect![[r#"
            digraph { b -> c -> d [label=x]; a -> {b e} [weight=2]; c [label=old] c, d [label=new] }
              c «new» / d «new» / b-c «x» / c-d «x» / a-b «2» / a-e «2» / root a
              not: attributes are ignored, so the vertices are named by their ids
            digraph { a -> b -> {c -> d [label=in]} [label=out]; {e f} [label=no] }
              a-b «out» / c-d «in» / b-c «out» / b-d «out» / no root
              of the attributes, only a node's `label` and an edge's `label` or `weight` are read
              not: attributes are ignored, so the vertices are named by their ids
            graph { a -- b [weight=1, label=x][label=y]; b -- c [label="", weight=2]; a [weight=3] }
              a-b «y» / b-c «2» / no root
              of the attributes, only a node's `label` and an edge's `label` or `weight` are read
              not: attributes are ignored, so the vertices are named by their ids
            graph { label=top; graph [label=top]; a; subgraph s { label=inner; b } a -- b }
              a-b / no root
              of the attributes, only a node's `label` and an edge's `label` or `weight` are read
              not: attributes are ignored, so the vertices are named by their ids
            digraph { a; node [label=n]; edge [label=e]; a -> b; { node [label=m]; edge [label=""]; b -> c } c -> d [label=own]; d -> e; e [label="\N"] }
              b «n» / c «m» / d «n» / a-b «e» / b-c / c-d «own» / d-e «e» / root a
              not: attributes are ignored, so the vertices are named by their ids
            strict graph { a -- b [label=x]; b -- c; edge [label=late]; b -- a [weight=1]; c -- b [weight=2] }
              a-b «x» / b-c «2» / no root
              not: attributes are ignored, so the vertices are named by their ids
            digraph { node [label=n]; a -> b [label=1] } digraph { b [label=B]; b -> a }
              a «n» / b «n» / a-b «1» / root a
              b «B» / b-a / root b
              not: attributes are ignored, so the vertices are named by their ids
            digraph { a -> c; b -> c }
              a-c / b-c / root c
        "#]],
    );
}

#[test]
fn the_text_of_a_dot_label() {
    let inputs = [
        "\u{feff}graph {\r\na [label=\"say \\\"é\\\"\\nlo\\\r\nng\\l\"]\r\nb [label=\"x\" /* and */ + \"y\"] }",
        r#"graph { a [label="\N"] b [label=b] c [label="\N: 5"] d [label="C:\dir\\n \{"] }"#,
        r#"graph { a -- b [label="\T to \H"] }"#,
        "graph { a [label=<<b>x</b><sub>1</sub> &le; 2<BR/>&lt;i&gt; &#233;&#x41; &x; &>] }",
    ];
    check_labels(
        &inputs,
        &Reading::Dot,
        expect![[r#"
            <BOM>graph {␍⏎a [label="say \"é\"\nlo\␍⏎ng\l"]␍⏎b [label="x" /* and */ + "y"] }
              a «say "é" long» / b «xy» / no root
              not: attributes are ignored, so the vertices are named by their ids
            graph { a [label="\N"] b [label=b] c [label="\N: 5"] d [label="C:\dir\\n \{"] }
              c «c: 5» / d «C:\dir\n {» / no root
              not: attributes are ignored, so the vertices are named by their ids
            graph { a -- b [label="\T to \H"] }
              a-b «a to b» / no root
              not: attributes are ignored, so the vertices are named by their ids
            graph { a [label=<<b>x</b><sub>1</sub> &le; 2<BR/>&lt;i&gt; &#233;&#x41; &x; &>] }
              a «x1 ≤ 2 <i> éA &x; &» / no root
              not: attributes are ignored, so the vertices are named by their ids
        "#]],
    );
}

#[test]
fn records_and_entities_show_what_graphviz_shows() {
    let inputs = [
        r#"graph { node [shape=record]; a [label="<l>|<m> 8|<r>"] }"#,
        r#"graph { a [label="{x\|y|{<p> \N|\<z\>}}"] b [label="<l>|8"] a [shape=Mrecord] }"#,
        r#"graph { node [shape=record]; a [label="1|2", shape=box] b [label=<1|<b>2</b>>] }"#,
        r#"graph { a [label="&alpha;&nbsp;&amp;beta; &nope;"] "&Omega;" -- "R&D" [label="&ge;1"] }"#,
    ];
    check_labels(
        &inputs,
        &Reading::Dot,
        expect![[r#"
        graph { node [shape=record]; a [label="<l>|<m> 8|<r>"] }
          a «8» / no root
          of the attributes, only a node's `label` and an edge's `label` or `weight` are read
          not: attributes are ignored, so the vertices are named by their ids
        graph { a [label="{x\|y|{<p> \N|\<z\>}}"] b [label="<l>|8"] a [shape=Mrecord] }
          a «x|y a <z>» / b «<l>|8» / no root
          of the attributes, only a node's `label` and an edge's `label` or `weight` are read
          not: attributes are ignored, so the vertices are named by their ids
        graph { node [shape=record]; a [label="1|2", shape=box] b [label=<1|<b>2</b>>] }
          a «1|2» / b «1|2» / no root
          of the attributes, only a node's `label` and an edge's `label` or `weight` are read
          not: attributes are ignored, so the vertices are named by their ids
        graph { a [label="&alpha;&nbsp;&amp;beta; &nope;"] "&Omega;" -- "R&D" [label="&ge;1"] }
          a «α &beta; &nope;» / &Omega; «Ω» / &Omega;-R&D «≥1» / no root
          not: attributes are ignored, so the vertices are named by their ids
    "#]],
    );
}
