//! The README shows the real example.

#[test]
fn the_readme_has_the_whole_of_puyo() {
    let example = include_str!("../../examples/puyo.rs");
    let program = &example[example.find("use ").unwrap()..example.find("#[cfg(test)]").unwrap()];
    assert!(include_str!("../../README.md").contains(program.trim_end()));
}
