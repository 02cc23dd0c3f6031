//! Eight pixels side by side.
//!
//! Whatever takes a [`Simd`] token is `#[inline(always)]`: only then is it compiled for the instructions that
//! `dispatch!` chose. For the same reason such code uses loops rather than closures.

use fearless_simd::f32x8;
use fearless_simd::prelude::*;

pub(crate) const LANES: usize = 8;

/// One number for each of eight pixels.
pub(crate) type Lanes<S> = f32x8<S>;

/// 0, 1, 2 and so on.
#[inline(always)]
pub(crate) fn ramp<S: Simd>(simd: S) -> Lanes<S> {
    Lanes::simd_from(simd, [0.0, 1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0])
}

#[inline(always)]
pub(crate) fn saturate<S: Simd>(value: Lanes<S>) -> Lanes<S> {
    value.max(0.0).min(1.0)
}

/// Eight points.
#[derive(Clone, Copy)]
pub(crate) struct Points<S: Simd> {
    pub(crate) x: Lanes<S>,
    pub(crate) y: Lanes<S>,
}

impl<S: Simd> Points<S> {
    #[inline(always)]
    pub(crate) fn minus(self, other: render_api::Vec2) -> Self {
        Self { x: self.x - other.x, y: self.y - other.y }
    }

    #[inline(always)]
    pub(crate) fn plus_scaled(self, direction: render_api::Vec2, amount: Lanes<S>) -> Self {
        Self { x: amount.mul_add(direction.x, self.x), y: amount.mul_add(direction.y, self.y) }
    }

    #[inline(always)]
    pub(crate) fn dot(self, other: render_api::Vec2) -> Lanes<S> {
        self.x.mul_add(other.x, self.y * other.y)
    }

    #[inline(always)]
    pub(crate) fn length_squared(self) -> Lanes<S> {
        self.x.mul_add(self.x, self.y * self.y)
    }

    #[inline(always)]
    pub(crate) fn length(self) -> Lanes<S> {
        self.length_squared().sqrt()
    }

    /// Those of `self` where `mask` holds, and of `other` elsewhere.
    #[inline(always)]
    pub(crate) fn or_else(self, mask: fearless_simd::mask32x8<S>, other: Self) -> Self {
        Self { x: mask.select(self.x, other.x), y: mask.select(self.y, other.y) }
    }
}

/// Eight premultiplied pixels in memory, a channel at a time.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub(crate) struct Block(pub(crate) [[f32; LANES]; 4]);

/// Eight premultiplied pixels in registers.
#[derive(Clone, Copy)]
pub(crate) struct Colors<S: Simd> {
    pub(crate) r: Lanes<S>,
    pub(crate) g: Lanes<S>,
    pub(crate) b: Lanes<S>,
    pub(crate) a: Lanes<S>,
}

/// Applies one expression to every channel.
macro_rules! each_channel {
    ($($name:ident),+ => $value:expr) => {
        Colors {
            r: { $(let $name = $name.r;)+ $value },
            g: { $(let $name = $name.g;)+ $value },
            b: { $(let $name = $name.b;)+ $value },
            a: { $(let $name = $name.a;)+ $value },
        }
    };
}

impl<S: Simd> Colors<S> {
    #[inline(always)]
    pub(crate) fn splat(simd: S, color: render_api::Color) -> Self {
        each_channel!(color => Lanes::splat(simd, color))
    }

    #[inline(always)]
    pub(crate) fn load(simd: S, Block([r, g, b, a]): &Block) -> Self {
        Self {
            r: (*r).simd_into(simd),
            g: (*g).simd_into(simd),
            b: (*b).simd_into(simd),
            a: (*a).simd_into(simd),
        }
    }

    #[inline(always)]
    pub(crate) fn store(self, block: &mut Block) {
        block.0 = [*self.r, *self.g, *self.b, *self.a];
    }

    #[inline(always)]
    pub(crate) fn scaled(self, factor: Lanes<S>) -> Self {
        let color = self;
        each_channel!(color => color * factor)
    }

    #[inline(always)]
    pub(crate) fn tinted(self, tint: Self) -> Self {
        let color = self;
        each_channel!(color, tint => color * tint)
    }

    #[inline(always)]
    pub(crate) fn plus_scaled(self, other: Self, factor: Lanes<S>) -> Self {
        let color = self;
        each_channel!(color, other => other.mul_add(factor, color))
    }

    #[inline(always)]
    pub(crate) fn mix(self, other: Self, amount: Lanes<S>) -> Self {
        let color = self;
        each_channel!(color, other => (other - color).mul_add(amount, color))
    }

    /// Lays these pixels over those of a block.
    #[inline(always)]
    pub(crate) fn blend_onto(self, block: &mut Block) {
        self.plus_scaled(Self::load(self.a.simd, block), 1.0 - self.a).store(block);
    }
}
