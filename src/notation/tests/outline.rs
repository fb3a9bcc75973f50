use expect_test::expect;

use super::*;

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
        Reading::Outline,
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
        Reading::Outline,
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
