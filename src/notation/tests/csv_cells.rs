//! How a CSV text is split into cells, and which name a cell holds.

use expect_test::expect;

use super::*;

#[test]
fn quotes_that_are_not_closed() {
    let inputs = [
        "a,b,\"x\nb,c,y\nc,d,z\n",
        "a,b,\"x\nb,c,\"y\"\nc,d,z",
        "a,b\nb,\"c",
        "a,b,\"x\n\"\"y\"\"\"\nb,c,\"big\" dog",
    ];
    check(
        &inputs,
        CSV,
        expect![[r#"
        "a,b,\"x\nb,c,y\nc,d,z\n"
          error at 1:5-6: this cell has no closing quote: close it, or remove it
        "a,b,\"x\nb,c,\"y\"\nc,d,z"
          error at 1:5-6: this cell has no closing quote: close it, or remove it
        "a,b\nb,\"c"
          error at 2:3-4: this cell has no closing quote: close it, or remove it
        "a,b,\"x\n\"\"y\"\"\"\nb,c,\"big\" dog"
          a - b / b - c
          the edges are in columns 1 and 2; ignored 1 other column
    "#]],
    );
}

#[test]
fn separators_that_tie() {
    let inputs = [
        "sp|P1|A,sp|P2|B\nsp|P2|B,sp|P3|C\n",
        "a,b,x;y\nb,c,p;q\nc,d,r;s\n",
        "a;b;0,5\nb;c;1,5",
        "Doe, J;Roe, A\nRoe, A;Poe, E",
        "a,1\tb,2\nb,2\tc,3",
    ];
    check(
        &inputs,
        CSV,
        expect![[r#"
        "sp|P1|A,sp|P2|B\nsp|P2|B,sp|P3|C\n"
          "sp|P1|A" - "sp|P2|B" / "sp|P2|B" - "sp|P3|C"
          `,` is taken as the separator, though `|` would do too; a first line such as `sep=;` settles it
        "a,b,x;y\nb,c,p;q\nc,d,r;s\n"
          a - b / b - c / c - d
          `,` is taken as the separator, though `;` would do too; a first line such as `sep=;` settles it
          the edges are in columns 1 and 2; ignored 1 other column
        "a;b;0,5\nb;c;1,5"
          a - b / b - c
          `;` is taken as the separator, though `,` would do too; a first line such as `sep=;` settles it
          the edges are in columns 1 and 2; ignored 1 other column
        "Doe, J;Roe, A\nRoe, A;Poe, E"
          "Doe, J" - "Roe, A" / "Roe, A" - "Poe, E"
          `;` is taken as the separator, though `,` would do too; a first line such as `sep=;` settles it
        "a,1\tb,2\nb,2\tc,3"
          "a,1" - "b,2" / "b,2" - "c,3"
          a tab is taken as the separator, though `,` would do too; a first line such as `sep=;` settles it
    "#]],
    );
}

#[test]
fn leading_zeros() {
    let inputs =
        ["code,parent code\n0,\n01,0\n011,01\n1,0\n11,1\n", "id,parent\n001,\n002,001\n010,002"];
    check(
        &inputs,
        CSV,
        expect![[r#"
        "code,parent code\n0,\n01,0\n011,01\n1,0\n11,1\n"
          error at 5:1-2: `1` and `01` on line 3 would be read as one number: spell them alike if they are one vertex, or put a letter before each if not
        "id,parent\n001,\n002,001\n010,002"
          2 - 1 / 10 - 2
          line 1 is taken as a header: `id,parent`
    "#]],
    );
}

#[test]
fn missing_values_and_names_that_look_like_them() {
    let inputs = [
        "id,parent\nworld,\nEU,world\nNA,world\nAS,world\n",
        "id,parent\nNA,NULL\nUS,NA",
        "id,parent\nann,NA\nbo,ann",
        "id,parent\nann,NULL\nbo,NULL",
        "child,parent\nUS,NA\nCA,NA",
        "from,to\nNa,Cl\nCl,K\n",
        "from,to\nworld,EU\nEU,NA",
        "world,EU\nworld,None",
        "ann,-\nbo,ann",
        "\"from\",\"to\"\nNA,\"a\"\n\"a\",\"b\"",
        "parent,child\na,b\na,c\nb,NULL\nc,NULL",
    ];
    check(
        &inputs,
        CSV,
        expect![[r#"
            "id,parent\nworld,\nEU,world\nNA,world\nAS,world\n"
              EU - world / NA - world / AS - world
              line 1 is taken as a header: `id,parent`
              `NA` on line 4 is taken as a name, not as an empty cell
            "id,parent\nNA,NULL\nUS,NA"
              US - NA
              line 1 is taken as a header: `id,parent`
              `NA` on line 2 is taken as a name, not as an empty cell
              `NULL` on line 2 is taken as an empty cell
            "id,parent\nann,NA\nbo,ann"
              bo - ann
              line 1 is taken as a header: `id,parent`
              `NA` on line 2 is taken as an empty cell
            "id,parent\nann,NULL\nbo,NULL"
              ann: / bo:
              line 1 is taken as a header: `id,parent`
              `NULL` on line 2 is taken as an empty cell
            "child,parent\nUS,NA\nCA,NA"
              US - NA / CA - NA
              line 1 is taken as a header: `child,parent`
              `NA` on line 2 is taken as a name, not as an empty cell
            "from,to\nNa,Cl\nCl,K\n"
              Na - Cl / Cl - K
              line 1 is taken as a header: `from,to`
            "from,to\nworld,EU\nEU,NA"
              world - EU / EU - NA
              line 1 is taken as a header: `from,to`
              `NA` on line 3 is taken as a name, not as an empty cell
            "world,EU\nworld,None"
              world - EU / world - None
              `None` on line 2 is taken as a name, not as an empty cell
            "ann,-\nbo,ann"
              bo - ann
              `-` on line 1 is taken as an empty cell
            "\"from\",\"to\"\nNA,\"a\"\n\"a\",\"b\""
              a - b
              line 1 is taken as a header: `from,to`
              `NA` on line 2 is taken as an empty cell
            "parent,child\na,b\na,c\nb,NULL\nc,NULL"
              a - b / a - c
              line 1 is taken as a header: `parent,child`
              `NULL` on line 4 is taken as an empty cell
        "#]],
    );
}

#[test]
fn spaces_may_stand_before_a_quote() {
    let inputs = [
        "from,to\na, \"b, c\"\na,d\n",
        "\r\n  \"a; b\";\t\"c; d\"\r\n \"a; b\" ;e",
        "a\t\t\"1\"\na\t \"b\tc\"\n\"b\tc\"\td",
    ];
    check(
        &inputs,
        CSV,
        expect![[r#"
            "from,to\na, \"b, c\"\na,d\n"
              a - "b, c" / a - d
              line 1 is taken as a header: `from,to`
            "\r\n  \"a; b\";\t\"c; d\"\r\n \"a; b\" ;e"
              "a; b" - "c; d" / "a; b" - e
            "a\t\t\"1\"\na\t \"b\tc\"\n\"b\tc\"\td"
              a - "b	c" / "b	c" - d
              the edges are in columns 1 and 2; ignored 1 other column
        "#]],
    );
}

#[test]
fn a_row_that_looks_like_a_comment_gets_a_note() {
    let inputs = ["a,b\nb,c\n# d,c", "a,b\n\"# d\",b\n#1,b", "# from,to\na,b"];
    check(
        &inputs,
        CSV,
        expect![[r##"
        "a,b\nb,c\n# d,c"
          a - b / b - c / "# d" - c
          line 3 is taken as a row, since CSV has no comments: `# d,c`
        "a,b\n\"# d\",b\n#1,b"
          a - b / "# d" - b / "#1" - b
        "# from,to\na,b"
          a - b
          line 1 is taken as a header: `# from,to`
    "##]],
    );
}
