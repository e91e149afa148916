//! What can be known about a board, in plain types that belong to neither side.

use std::fmt::{self, Debug};

use itertools::{EitherOrBoth, Itertools};

/// A row and a column.
pub(crate) type Place = (usize, usize);

/// The name of an error, and its place.
pub(crate) type Fault = (&'static str, Place);

/// A hole, and the ids of the pieces over it.
pub(crate) type Cover = (Place, Vec<u32>);

/// The row in which a black block stopped and the piece that went with it, or why it found no room.
pub(crate) type Landing = Result<(usize, Option<u32>), &'static str>;

/// Each source knows only some of these. Two sources are compared on those that both know.
#[derive(Default)]
pub(crate) struct Facts {
    pub result: Option<Verdict>,
    pub at: Option<Place>,
    pub judge: Option<bool>,
    pub rounds: Option<Vec<usize>>,
    /// For each round, the places cleared and the rows after the fall.
    pub steps: Option<Vec<(Vec<Place>, Vec<String>)>>,
    /// For each round, the tiles that fell: from where, and to where.
    pub falls: Option<Vec<Vec<(Place, Place)>>>,
    /// For each round, the letters cleared.
    pub letters: Option<Vec<String>>,
    pub removed: Option<Vec<u32>>,
    pub pieces: Option<Vec<(u32, Vec<Place>)>>,
    /// The places of each piece's bounding box.
    pub boxes: Option<Vec<Vec<Place>>>,
    /// The covers of each stuck piece, or `None` if its own shape is to blame.
    pub stuck: Option<Vec<(u32, Option<Vec<Cover>>)>>,
    /// Whether the black blocks, dropped as told, remove the pieces as told.
    pub replay: Option<Result<(), String>>,
    /// What came of each of the board's random drops.
    pub landings: Option<Vec<Landing>>,
    /// The rows after those drops, with `*` for a black block.
    pub after_drops: Option<Vec<String>>,
}

#[derive(PartialEq)]
pub(crate) enum Verdict {
    Answer(usize),
    Error(String),
    Panic,
}

impl Debug for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Answer(answer) => write!(f, "{answer}"),
            Self::Error(code) => write!(f, "error {code:?}"),
            Self::Panic => f.write_str("a panic"),
        }
    }
}

impl Facts {
    pub fn of_result(result: Result<usize, Fault>) -> Self {
        let verdict = result.map_or_else(|(code, _)| Verdict::Error(code.into()), Verdict::Answer);
        Self {
            result: Some(verdict),
            at: result.err().map(|(_, at)| at),
            ..Self::default()
        }
    }

    /// A line for each fact on which `actual` contradicts these.
    pub fn contradictions(&self, actual: &Self) -> impl Iterator<Item = String> + use<> {
        macro_rules! compare {
            ($($differ:ident($field:ident)),*) => {
                [$(self.$field.as_ref().zip(actual.$field.as_ref())
                    .and_then(|(ours, theirs)| $differ(stringify!($field), ours, theirs))),*]
            };
        }
        let found = compare!(
            whole(result),
            whole(at),
            whole(judge),
            whole(rounds),
            whole(removed),
            whole(replay),
            first_item(steps),
            first_item(falls),
            first_item(letters),
            first_item(pieces),
            first_item(boxes),
            first_item(stuck),
            first_item(landings),
            first_item(after_drops)
        );
        found.into_iter().flatten()
    }
}

fn whole<T: Debug + PartialEq>(name: &str, expected: &T, actual: &T) -> Option<String> {
    (expected != actual).then(|| format!("{name}: expected {expected:?}, actual {actual:?}"))
}

fn first_item<T: Debug + PartialEq>(name: &str, expected: &[T], actual: &[T]) -> Option<String> {
    let mut pairs = expected
        .iter()
        .zip_longest(actual)
        .map(EitherOrBoth::left_and_right);
    let (index, (expected, actual)) = pairs.find_position(|(a, b)| a != b)?;
    whole(&format!("{name}[{index}]"), &expected, &actual)
}
