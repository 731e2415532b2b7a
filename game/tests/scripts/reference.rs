//! The tables of fields in `docs/` are the scripts' own tooltips, defaults and ranges.
//! `UPDATE_DOCS=1` rewrites them.

use crate::stage::*;

const HEAD: &str = "| Field | Default | Range | Meaning |\n|---|---|---|---|\n";

fn row(ScriptField { path, value, is_numeric, range, tooltip }: ScriptField) -> String {
    assert!(!tooltip.is_empty(), "{path} has no tooltip");
    assert_eq!(range.is_some(), is_numeric, "{path} needs a range if, and only if, it is a number");
    let range = range.map(|(min, max)| format!("{min} to {max}")).unwrap_or_default();
    format!("| `{path}` | {value} | {range} | {tooltip} |\n")
}

#[test]
fn each_reference_page_lists_its_script_as_it_is() {
    let pages: [(&str, &dyn Reflect); 6] = [
        ("arena", &Arena::default()),
        ("beam", &Beam::default()),
        ("bullet-pool", &BulletPool::default()),
        ("hitbox", &Hitbox::default()),
        ("lightning", &Lightning::default()),
        ("weapon", &Weapon::default()),
    ];
    for (page, script) in pages {
        let file = format!("docs/{page}.md");
        let text = read(&file);
        let (before, rest) = text.split_once(HEAD).expect("the page has a table of fields");
        let mut expected = format!("{before}{HEAD}");
        expected.extend(fields(script).into_iter().map(row));
        expected.extend(rest.split_inclusive('\n').skip_while(|line| line.starts_with('|')));
        match std::env::var_os("UPDATE_DOCS") {
            Some(_) => std::fs::write(project().join(&file), expected).unwrap(),
            None => {
                assert!(text == expected, "{file} is out of date; run this test with UPDATE_DOCS=1")
            }
        }
    }
}
