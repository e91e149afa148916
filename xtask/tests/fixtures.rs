//! The fixtures, as part of `cargo test`.

use std::path::Path;

use itertools::Itertools;
use rstest::rstest;

/// Folders are read when the test runs, so a new file counts without a rebuild.
#[rstest]
#[case::friends4("friends4")]
#[case::block_game("block-game")]
fn every_fixture_passes(#[case] game: &str) {
    let dir = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("../fixtures")
        .join(game);
    let failures = xtask::fixture::run(&dir, "")
        .into_iter()
        .filter_map(Result::err)
        .join("\n");
    assert!(failures.is_empty(), "{failures}");
}
