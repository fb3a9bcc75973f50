use expect_test::expect;

use super::*;
use crate::reading::{Occasion, choose};

#[test]
fn lists() {
    let inputs = [
        "- shop\n  - tools\n    - saw\n  - paint\n",
        "# Plan\n```\nshop\n\t1. old oak\n\t\t2.1 saw\n\n\t10) 7\n\t* saw\n\t-\n```",
        "a\n    b\n  c\n   d",
        "a\n\tb\n        c",
        "a\nb",
    ];
    check(
        &inputs,
        Reading::OUTLINE,
        expect![[r##"
        "- shop\n  - tools\n    - saw\n  - paint\n"
          shop - tools / tools - saw / shop - paint
        "# Plan\n```\nshop\n\t1. old oak\n\t\t2.1 saw\n\n\t10) 7\n\t* saw\n\t-\n```"
          shop - "old oak" / "old oak" - saw / shop - 7 / shop - saw_2 / shop - node1
          made up names, such as `node1` or `a_2`, for 2 unnamed or repeated nodes
        "a\n    b\n  c\n   d"
          a - b / a - c / c - d
        "a\n\tb\n        c"
          error at 3:9-10: tabs and spaces are mixed, so this line's depth is unclear: indent every line in the same way
        "a\nb"
          a: / b:
    "##]],
    );
}

#[test]
fn drawings() {
    let inputs = [
        ".\n├── src\n│   └── a.rs\n└── tests\n    └── a.rs\n\n2 directories, 2 files\n",
        ".\n|-- src\n|   `-- +a\n`-- #b\n\n1 directory",
        "C:.\r\n│   a.txt\r\n│\r\n└───src\r\n        b.txt",
        "app\n+- lib\n|  \\- x\n\\- y",
        "app\n├─┬ lib\n│ └── x\n└── y",
        ".\n├── a\n└── b\n\n  12K used in 1 directory, 2 files",
        "app\n└── a\n    [build-dependencies]\n    └── cc\n[dev-dependencies]\n└── b",
        "init─┬─a───b\n     └─c",
        "- a\n  <!-- - old -->\n  <!--\n  - older\n  -->\n  - b",
    ];
    check(
        &inputs,
        Reading::OUTLINE,
        expect![[r##"
            ".\n├── src\n│\u{a0}\u{a0} └── a.rs\n└── tests\n    └── a.rs\n\n2 directories, 2 files\n"
              "." - src / src - a.rs / "." - tests / tests - a.rs_2
              line 7 is taken as a closing count, and ignored
              made up names, such as `node1` or `a_2`, for 1 unnamed or repeated node
            ".\n|-- src\n|   `-- +a\n`-- #b\n\n1 directory"
              "." - src / src - "+a" / "." - "#b"
              line 6 is taken as a closing count, and ignored
            "C:.\r\n│   a.txt\r\n│\r\n└───src\r\n        b.txt"
              "C:." - a.txt / "C:." - src / src - b.txt
            "app\n+- lib\n|  \\- x\n\\- y"
              app - lib / lib - x / app - y
            "app\n├─┬ lib\n│ └── x\n└── y"
              app - lib / lib - x / app - y
            ".\n├── a\n└── b\n\n  12K used in 1 directory, 2 files"
              "." - a / "." - b
              line 5 is taken as a closing count, and ignored
            "app\n└── a\n    [build-dependencies]\n    └── cc\n[dev-dependencies]\n└── b"
              app - a / a - cc / app - b
            "init─┬─a───b\n     └─c"
              error at 1:1-25: this line draws several vertices, but an outline has one on each line
            "- a\n  <!-- - old -->\n  <!--\n  - older\n  -->\n  - b"
              a - b
        "##]],
    );
}

#[test]
fn headings_are_vertices_where_one_has_two_hashes() {
    let inputs = [
        "---\ntitle: x\n---\n# Shop\n## Tools\n- saw\n  - blade\n## Paint\n",
        "# Shop\nWe sell these.\n### Saws ##\n## Paint\n```sh\n# install\n```\n| a | b |\n|---|---|",
        "## Shop\ntools\n  saw\n  axe\n- paint\n  in tins",
        "# Shop\n- saw\n  - blade",
        "shop\n  ## sold out\n  saw",
        "# Shop\n## Tools\nWe sell:\n  - saw for the\ngarden\n\n* * *\n\n  - axe",
        "# Project\n## Files\n```\n.\n├── a # one\n│     # more\n└── b\n```",
        "## Layout\n```\nsrc\n└── a\n```",
    ];
    check(
        &inputs,
        Reading::OUTLINE,
        expect![[r###"
            "---\ntitle: x\n---\n# Shop\n## Tools\n- saw\n  - blade\n## Paint\n"
              Shop - Tools / Tools - saw / saw - blade / Shop - Paint
              lines 1 to 3 are taken as front matter, and ignored
            "# Shop\nWe sell these.\n### Saws ##\n## Paint\n```sh\n# install\n```\n| a | b |\n|---|---|"
              Shop - Saws / Shop - Paint
              ignored 3 lines outside the headings and lists, from line 2
            "## Shop\ntools\n  saw\n  axe\n- paint\n  in tins"
              Shop - tools / tools - saw / tools - axe / Shop - paint
              ignored 1 line outside the headings and lists, from line 6
            "# Shop\n- saw\n  - blade"
              saw - blade
            "shop\n  ## sold out\n  saw"
              shop - saw
            "# Shop\n## Tools\nWe sell:\n  - saw for the\ngarden\n\n* * *\n\n  - axe"
              Shop - Tools / Tools - "saw for the" / Tools - axe
              ignored 2 lines outside the headings and lists, from line 3
            "# Project\n## Files\n```\n.\n├── a # one\n│     # more\n└── b\n```"
              "." - "a # one" / "." - b
              the headings are taken as titles of the block of code
            "## Layout\n```\nsrc\n└── a\n```"
              src - a
              the headings are taken as titles of the block of code
        "###]],
    );
}

#[test]
fn every_heading_is_a_vertex_in_a_markdown_file() {
    let inputs = [
        "# Shop\n- saw\n- axe",
        "Shop\n====\n\nTools\n-----\n- saw\n\n---\n",
        "- a\n  wrapped\n  - b",
    ];
    check(
        &inputs,
        MARKDOWN,
        expect![[r##"
            "# Shop\n- saw\n- axe"
              Shop - saw / Shop - axe
            "Shop\n====\n\nTools\n-----\n- saw\n\n---\n"
              Shop - Tools / Tools - saw
            "- a\n  wrapped\n  - b"
              a - b
              ignored 1 line outside the headings and lists, from line 2
        "##]],
    );
    let reading = |text| choose(text, Some("MD"), Occasion::Script);
    assert_eq!([reading(inputs[0]), reading("# Edges\na b\nb c")], [MARKDOWN, Reading::Tree]);
}

#[test]
fn drawings_with_odd_roots_and_names() {
    let inputs = [
        "├── a\n│   └── b\n└── c\n",
        "└── a\n    ├── b\n    └── c",
        "+\n├── *\n│   ├── a\n│   └── b\n└── -\n",
        "or\n├── ||\n├── +-\n└── 1. intro",
        "+\n  *\n    a\n  -",
        "Folder PATH listing for volume Data\r\nVolume serial number is 0000-0000\r\nC:.\r\n│   top.txt\r\n│\r\n├───docs\r\n│       a.md\r\n│\r\n└───src\r\n",
        "C:\\x>tree /f\nFolder PATH listing\nVolume serial number is 1\nC:\\X\n    a.txt\n\nNo subfolders exist \n",
    ];
    check(
        &inputs,
        Reading::OUTLINE,
        expect![[r#"
        "├── a\n│   └── b\n└── c\n"
          node1 - a / a - b / node1 - c
          the drawing has no line for its root, so one is made up
          made up names, such as `node1` or `a_2`, for 1 unnamed or repeated node
        "└── a\n    ├── b\n    └── c"
          a - b / a - c
        "+\n├── *\n│   ├── a\n│   └── b\n└── -\n"
          "+" - "*" / "*" - a / "*" - b / "+" - "-"
        "or\n├── ||\n├── +-\n└── 1. intro"
          or - "||" / or - "+-" / or - "1. intro"
        "+\n  *\n    a\n  -"
          "+" - "*" / "*" - a / "+" - "-"
        "Folder PATH listing for volume Data\r\nVolume serial number is 0000-0000\r\nC:.\r\n│   top.txt\r\n│\r\n├───docs\r\n│       a.md\r\n│\r\n└───src\r\n"
          "C:." - top.txt / "C:." - docs / docs - a.md / "C:." - src
          lines 1 to 2 are taken as a banner, and ignored
        "C:\\x>tree /f\nFolder PATH listing\nVolume serial number is 1\nC:\\X\n    a.txt\n\nNo subfolders exist \n"
          "C:\\X" - a.txt
          lines 1 to 3 are taken as a banner, and ignored
          line 7 is taken as a closing count, and ignored
    "#]],
    );
}
