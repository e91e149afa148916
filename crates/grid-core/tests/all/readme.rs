//! The README says what the code does.

use std::{fs, path::Path};

use itertools::Itertools;

const README: &str = include_str!("../../README.md");

#[test]
fn the_readme_has_the_whole_of_puyo() {
    let example = include_str!("../../examples/puyo.rs");
    let program = &example[example.find("use ").unwrap()..example.find("#[cfg(test)]").unwrap()];
    assert!(README.contains(program.trim_end()));
}

#[path = "../../examples/chain_svg.rs"]
#[expect(dead_code, reason = "its `main` is not called")]
mod chain_svg;

#[test]
fn the_picture_is_what_its_example_draws() {
    let stored = include_str!("../../chain.svg");
    assert!(
        stored == chain_svg::picture().unwrap(),
        "run `chain_svg` again"
    );
}

#[test]
fn the_table_of_operations_lists_the_sections_of_grids_page() {
    let table = README.lines().skip_while(|&line| line != "| to | use |");
    let rows = table.skip(2).take_while(|line| line.starts_with('|'));
    let source = source_in_order(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src/lib.rs"));
    assert_eq!(rows.collect_vec(), sections(&source));
}

/// The text of a module and of those inside it, in the order that rustdoc takes them.
fn source_in_order(file: &Path) -> String {
    let expand = |line: &str| {
        let declared = line
            .strip_suffix(';')
            .and_then(|line| line.split_once("mod "));
        let Some((_, name)) = declared.filter(|_| !line.starts_with("//")) else {
            return line.to_owned();
        };
        let folder = file.with_file_name(name);
        if folder.is_dir() {
            source_in_order(&folder.join("mod.rs"))
        } else {
            source_in_order(&folder.with_extension("rs"))
        }
    };
    fs::read_to_string(file)
        .unwrap()
        .lines()
        .map(expand)
        .join("\n")
}

/// A row of the table for each `impl` of `Grid` that has public methods.
fn sections(source: &str) -> Vec<String> {
    let row = |item: &str| {
        let head = item.lines().find(|line| line.starts_with("impl"))?;
        let names = item.lines().filter_map(|line| {
            let signature = line.strip_prefix("    pub ")?.split_once("fn ")?.1;
            Some(format!("`{}`", signature.split(['<', '(']).next()?))
        });
        let names = names.collect_vec().join(", ");
        (head.contains(" Grid<") && !names.is_empty()).then(|| {
            let title = item.lines().find_map(|line| line.strip_prefix("/// # "));
            let title = title.unwrap_or_else(|| panic!("{names} have no title"));
            format!("| {} | {names} |", title.to_lowercase())
        })
    };
    source.split("\n}\n").filter_map(row).collect()
}
