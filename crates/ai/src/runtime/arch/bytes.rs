//! Works on sixteen bytes at once. The compiler does not reliably make one instruction of a loop over them.

/// Bit n of the result says whether byte n has any of `bits`.
#[cfg(target_arch = "x86_64")]
#[inline(always)]
pub(crate) fn bytes_with_any(bytes: [u8; 16], bits: u8) -> u32 {
    use std::arch::x86_64::*;

    // SAFETY: every x86-64 processor has SSE2.
    let without = unsafe {
        let kept = _mm_and_si128(bytemuck::cast(bytes), _mm_set1_epi8(bits as i8));
        _mm_movemask_epi8(_mm_cmpeq_epi8(kept, _mm_setzero_si128()))
    };
    without as u32 ^ 0xffff
}

#[cfg(target_arch = "x86_64")]
#[inline(always)]
pub(crate) fn or_bytes(one: [u8; 16], other: [u8; 16]) -> [u8; 16] {
    use std::arch::x86_64::_mm_or_si128;

    // SAFETY: every x86-64 processor has SSE2.
    bytemuck::cast(unsafe { _mm_or_si128(bytemuck::cast(one), bytemuck::cast(other)) })
}

#[cfg(target_feature = "simd128")]
#[inline(always)]
pub(crate) fn bytes_with_any(bytes: [u8; 16], bits: u8) -> u32 {
    use std::arch::wasm32::*;

    let kept = v128_and(bytemuck::cast(bytes), u8x16_splat(bits));
    u8x16_bitmask(u8x16_ne(kept, u8x16_splat(0))).into()
}

#[cfg(target_feature = "simd128")]
#[inline(always)]
pub(crate) fn or_bytes(one: [u8; 16], other: [u8; 16]) -> [u8; 16] {
    bytemuck::cast(std::arch::wasm32::v128_or(bytemuck::cast(one), bytemuck::cast(other)))
}

#[cfg(not(any(target_arch = "x86_64", target_feature = "simd128")))]
pub(crate) use self::portable::{bytes_with_any, or_bytes};

/// Other processors have no instruction that gathers a bit from each byte, but a multiplication does.
#[cfg(any(test, not(any(target_arch = "x86_64", target_feature = "simd128"))))]
mod portable {
    const IN_EACH_BYTE: u64 = 0x0101_0101_0101_0101;
    const LOW_SEVEN_BITS: u64 = 0x7f * IN_EACH_BYTE;
    /// Multiplying by this moves the top bit of byte n to bit 56 + n.
    const GATHER: u64 = 0x0002_0408_1020_4081;

    #[inline(always)]
    pub(crate) fn bytes_with_any(bytes: [u8; 16], bits: u8) -> u32 {
        let in_half = |half: [u8; 8]| {
            let kept = u64::from_le_bytes(half) & (u64::from(bits) * IN_EACH_BYTE);
            // Any low bit carries into the top bit of its own byte.
            let top_bits = (((kept & LOW_SEVEN_BITS) + LOW_SEVEN_BITS) | kept) & !LOW_SEVEN_BITS;
            (top_bits.wrapping_mul(GATHER) >> 56) as u32
        };
        let [low, high]: [[u8; 8]; 2] = bytemuck::cast(bytes);
        in_half(low) | in_half(high) << 8
    }

    #[inline(always)]
    pub(crate) fn or_bytes(one: [u8; 16], other: [u8; 16]) -> [u8; 16] {
        (u128::from_ne_bytes(one) | u128::from_ne_bytes(other)).to_ne_bytes()
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};
    use rand_xoshiro::Xoshiro256PlusPlus;

    use super::*;

    #[test]
    fn both_versions_agree_with_a_loop_over_the_bytes() {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
        for bits in 0..=u8::MAX {
            let bytes: [u8; 16] = rng.random();
            let matching = (0..16).filter(|&index| bytes[index] & bits != 0);
            let expected: u32 = matching.map(|index| 1 << index).sum();
            assert_eq!(bytes_with_any(bytes, bits), expected, "{bytes:?} {bits}");
            assert_eq!(portable::bytes_with_any(bytes, bits), expected, "{bytes:?} {bits}");

            let other: [u8; 16] = rng.random();
            let expected = std::array::from_fn(|index| bytes[index] | other[index]);
            assert_eq!(or_bytes(bytes, other), expected);
            assert_eq!(portable::or_bytes(bytes, other), expected);
        }
    }
}
