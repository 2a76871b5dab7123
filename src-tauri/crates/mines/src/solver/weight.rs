use std::iter::Sum;
use std::ops::{Add, AddAssign, Mul};

/// A number of layouts: `value × BASE^scale`. A large board has 10^3000 of them, far beyond `f64`.
///
/// It never overflows and never rounds to zero, so "no layout has a mine here" is exact. It uses
/// only the arithmetic that IEEE 754 fixes to the bit, so it is the same on every device.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Weight {
    /// From 1 up to `BASE`, or zero with a scale of zero.
    value: f64,
    scale: i32,
}

/// 2^256, so that the product of two values fits and rescaling is exact.
const BASE: f64 = f64::from_bits((1023 + 256) << 52);

impl Weight {
    pub const ZERO: Self = Self { value: 0.0, scale: 0 };
    pub const ONE: Self = Self { value: 1.0, scale: 0 };

    #[inline]
    fn new(value: f64, scale: i32) -> Self {
        if value >= BASE {
            Self { value: value / BASE, scale: scale + 1 }
        } else if scale == 0 || value >= 1.0 {
            Self { value, scale }
        } else if value == 0.0 {
            Self::ZERO
        } else {
            Self { value: value * BASE, scale: scale - 1 }
        }
    }

    pub fn is_zero(self) -> bool {
        self.value == 0.0
    }

    /// `self ÷ other`, as near as an `f64` comes.
    pub fn over(self, other: Self) -> f64 {
        let rescale = if self.scale < other.scale { 1.0 / BASE } else { BASE };
        (0..self.scale.abs_diff(other.scale)).fold(self.value / other.value, |x, _| x * rescale)
    }

    /// The ways to choose 0, 1, 2 and so on of `cells`, which are zero past `cells`.
    pub fn binomials(cells: usize) -> impl Iterator<Item = Self> {
        (0..).scan(Self::ONE, move |ways, chosen| {
            let next = *ways * (cells.saturating_sub(chosen) as f64 / (chosen + 1) as f64);
            Some(std::mem::replace(ways, next))
        })
    }
}

impl Add for Weight {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        if self.scale == other.scale {
            return Self::new(self.value + other.value, self.scale);
        }
        let (small, large) = if self.scale < other.scale { (self, other) } else { (other, self) };
        let visible = if large.scale - small.scale == 1 { small.value / BASE } else { 0.0 };
        Self::new(large.value + visible, large.scale)
    }
}

impl AddAssign for Weight {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sum for Weight {
    fn sum<I: Iterator<Item = Self>>(weights: I) -> Self {
        weights.fold(Self::ZERO, Add::add)
    }
}

impl Mul for Weight {
    type Output = Self;

    #[inline]
    fn mul(self, other: Self) -> Self {
        Self::new(self.value * other.value, self.scale + other.scale)
    }
}

impl Mul<f64> for Weight {
    type Output = Self;

    #[inline]
    fn mul(self, factor: f64) -> Self {
        Self::new(self.value * factor, self.scale)
    }
}

/// The layouts in which a cell is a mine, and those in which it is safe.
#[derive(Clone, Copy, Debug)]
pub(super) struct Split {
    mine: Weight,
    safe: Weight,
}

impl Split {
    pub const NONE: Self = Self { mine: Weight::ZERO, safe: Weight::ZERO };

    /// Adds `layouts` in which the cell is any one of `cells` that hold `mines` between them.
    pub fn add(&mut self, layouts: Weight, mines: usize, cells: usize) {
        self.mine += layouts * mines as f64;
        self.safe += layouts * (cells - mines) as f64;
    }

    /// The chance of a mine. It is 0 or 1 only when that is certain, never by rounding.
    pub fn chance(self) -> f64 {
        if self.mine.is_zero() {
            0.0
        } else if self.safe.is_zero() {
            1.0
        } else {
            self.mine.over(self.mine + self.safe).clamp(f64::MIN_POSITIVE, 1.0 - f64::EPSILON)
        }
    }
}
