//! Sets of places, against `BTreeSet`.

use std::collections::BTreeSet;

use grid_core::{Places, Pos};
use itertools::Itertools;
use proptest::prelude::*;

use crate::random::{offsets, seeded};

/// Crowded around the edges of the words that a row is cut into.
fn lists() -> impl Strategy<Value = Vec<Pos>> {
    let col = prop_oneof![0..3_usize, 62..66_usize, 127..129_usize, Just(usize::MAX)];
    let pos = (0..12_usize, col).prop_map(Pos::from);
    // A set that is much smaller than another meets it in another way.
    prop_oneof![0..3_usize, 0..40_usize, Just(200)]
        .prop_flat_map(move |len| prop::collection::vec(pos.clone(), len))
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn places_are_an_ordered_set(a in lists(), b in lists(), by in offsets()) {
        let (set, other) = (Places::from_iter(&a), Places::from_iter(&b));
        let (a, b) = (BTreeSet::from_iter(a), BTreeSet::from_iter(b));
        prop_assert_eq!(
            (set.len(), set.is_empty(), set.first()),
            (a.len(), a.is_empty(), a.first().copied())
        );
        prop_assert!(set.iter().eq(a.iter().copied()));
        prop_assert_eq!(&set | &other, Places::from_iter(&a | &b));
        prop_assert_eq!(&set & &other, Places::from_iter(&a & &b));
        prop_assert_eq!(&set - &other, Places::from_iter(&a - &b));
        prop_assert_eq!(set.cmp(&other), a.cmp(&b));
        let [mut both, mut only, mut either] = [(); 3].map(|()| set.clone());
        both &= &other;
        only -= &other;
        either |= &other;
        prop_assert_eq!([both, only, either], [&a & &b, &a - &b, &a | &b].map(Places::from_iter));
        let [mut both, mut only] = [(); 2].map(|()| set.clone());
        both &= other.clone();
        only -= other.clone();
        prop_assert_eq!([both, only], [&a & &b, &a - &b].map(Places::from_iter));
        let shifted: Option<Vec<Pos>> = a.iter().map(|pos| pos.step(by)).collect();
        prop_assert_eq!(set.shifted(by).map(Vec::from_iter), shifted);
    }

    #[test]
    fn places_change_like_a_set(added in lists(), removed in lists(), more in lists()) {
        let (mut set, mut expected) = (Places::new(), BTreeSet::new());
        for pos in added {
            prop_assert_eq!(set.insert(pos), expected.insert(pos));
        }
        for pos in removed {
            prop_assert_eq!(set.contains(pos), expected.contains(&pos));
            prop_assert_eq!(set.remove(pos), expected.remove(&pos));
        }
        prop_assert_eq!(&set, &Places::from_iter(&expected));
        set.extend(&more);
        expected.extend(more);
        prop_assert!(set.into_iter().eq(expected));
    }

    #[test]
    fn places_are_walked_from_both_ends(list in lists(), ends in any::<[bool; 41]>()) {
        let mut walk = Places::from_iter(&list).into_iter();
        let mut expected = BTreeSet::from_iter(list).into_iter();
        for from_front in ends {
            prop_assert_eq!(walk.len(), expected.len());
            let mut rest = Vec::new();
            walk.clone().for_each(|pos| rest.push(pos));
            prop_assert_eq!(rest, walk.clone().collect_vec());
            if from_front {
                prop_assert_eq!(walk.next(), expected.next());
            } else {
                prop_assert_eq!(walk.next_back(), expected.next_back());
            }
        }
    }
}
