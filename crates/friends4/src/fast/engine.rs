//! Choosing the instructions at run time. Both engines are compiled from the same source.

use fearless_simd::{Level, dispatch};

use super::{Tally, column::fall_by_shifts, large, patch::Patch, small};

#[derive(Clone, Copy, Debug)]
pub(crate) enum Engine {
    /// Tiles fall by shifts, and not by `PEXT`. The `Level` says which vector instructions to use.
    Portable(Level),
    #[cfg(target_arch = "x86_64")]
    Pext(fearless_simd::Avx2),
}

impl Engine {
    #[inline]
    pub(crate) fn fastest() -> Self {
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = *x86::FAST_PEXT {
            return Self::Pext(avx2);
        }
        Self::Portable(Level::new())
    }

    pub(super) fn play_small(self, patch: &Patch, letter_a: u8) -> Tally {
        match self {
            Self::Portable(level) => {
                dispatch!(level, simd => small::play(simd, patch, letter_a, fall_by_shifts))
            }
            #[cfg(target_arch = "x86_64")]
            Self::Pext(avx2) => x86::play_small(avx2, patch, letter_a),
        }
    }

    pub(super) fn play_large(self, rows: &[&[u8]], letter_a: u8) -> Tally {
        match self {
            Self::Portable(level) => {
                dispatch!(level, simd => large::play(simd, rows, letter_a, fall_by_shifts))
            }
            #[cfg(target_arch = "x86_64")]
            Self::Pext(avx2) => x86::play_large(avx2, rows, letter_a),
        }
    }
}

#[cfg(target_arch = "x86_64")]
mod x86 {
    use std::{
        arch::x86_64::{__cpuid, _pext_u32},
        sync::LazyLock,
    };

    use fearless_simd::{Level, kernel};

    use super::{Patch, Tally, large, small};
    use crate::fast::column::Column;

    /// The proof that this CPU has AVX2 and BMI2, if its `PEXT` is worth using.
    pub(super) static FAST_PEXT: LazyLock<Option<fearless_simd::Avx2>> = LazyLock::new(|| {
        let is_slow = has_slow_pext(__cpuid(0).ebx.to_le_bytes(), __cpuid(1).eax);
        Level::new().as_avx2().filter(|_| !is_slow)
    });

    kernel!(
        pub(super) fn play_small(avx2: Avx2, patch: &Patch, letter_a: u8) -> Tally {
            small::play(avx2, patch, letter_a, |column, cleared| {
                fall(column, cleared)
            })
        }
    );

    kernel!(
        pub(super) fn play_large(avx2: Avx2, rows: &[&[u8]], letter_a: u8) -> Tally {
            large::play(avx2, rows, letter_a, |column, cleared| {
                fall(column, cleared)
            })
        }
    );

    #[inline]
    #[target_feature(enable = "bmi2")]
    fn fall(mut column: Column, cleared: u32) -> Column {
        for bits in &mut column {
            *bits = _pext_u32(*bits, !cleared);
        }
        column
    }

    /// AMD before Zen 3, and Hygon's copies of it, run `PEXT` in microcode, a bit at a time.
    fn has_slow_pext(vendor_prefix: [u8; 4], signature: u32) -> bool {
        const ZEN_3: u32 = 0x19;
        let family = (signature >> 8 & 0xF) + (signature >> 20 & 0xFF);
        matches!(&vendor_prefix, b"Auth" | b"Hygo") && family < ZEN_3
    }

    #[cfg(test)]
    #[rstest::rstest]
    #[case::excavator(b"Auth", 0x0066_0F01, true)]
    #[case::zen_2(b"Auth", 0x0083_0F10, true)]
    #[case::dhyana(b"Hygo", 0x0090_0F01, true)]
    #[case::zen_3(b"Auth", 0x00A0_0F11, false)]
    #[case::zen_5(b"Auth", 0x00B4_0F40, false)]
    #[case::skylake(b"Genu", 0x0005_0654, false)]
    fn slow_cpus_are_known(#[case] vendor: &[u8; 4], #[case] signature: u32, #[case] slow: bool) {
        assert_eq!(has_slow_pext(*vendor, signature), slow);
    }
}
