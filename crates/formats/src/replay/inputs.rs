//! Inputs as bytes that compress well: five planes of one byte a tick, with steering as changes.

use sim_core::{Input, Steer};

pub(super) const PLANES: usize = 5;

const NONE: u8 = 0;
const TOWARD: u8 = 1;
const ALONG: u8 = 2;
const DASH: u8 = 4;
const CANCEL: u8 = 8;

pub(super) fn encode(inputs: &[Input]) -> Vec<u8> {
    let mut planes = vec![0; inputs.len() * PLANES];
    let mut last = [0_i16; 2];
    for (tick, input) in inputs.iter().enumerate() {
        let (kind, now) = match input.steer {
            Steer::Toward(point) => (TOWARD, point),
            Steer::Along(push) => (ALONG, push.map(i16::from)),
            _ => (NONE, last),
        };
        let [[x_low, x_high], [y_low, y_high]] =
            [0, 1].map(|axis| zigzag(now[axis].wrapping_sub(last[axis])).to_le_bytes());
        let tag = kind | (u8::from(input.dash) * DASH) | (u8::from(input.cancel) * CANCEL);
        for (plane, byte) in [tag, x_low, y_low, x_high, y_high].into_iter().enumerate() {
            planes[plane * inputs.len() + tick] = byte;
        }
        last = now;
    }
    planes
}

pub(super) fn decode(planes: &[u8]) -> Option<Vec<Input>> {
    let ticks = planes.len() / PLANES;
    let mut now = [0_i16; 2];
    let input = |tick| {
        let [tag, x_low, y_low, x_high, y_high] = std::array::from_fn(|plane| planes[plane * ticks + tick]);
        for (value, change) in now.iter_mut().zip([[x_low, x_high], [y_low, y_high]]) {
            *value = value.wrapping_add(unzigzag(u16::from_le_bytes(change)));
        }
        let steer = match tag & !(DASH | CANCEL) {
            NONE => Steer::None,
            TOWARD => Steer::Toward(now),
            ALONG => Steer::Along([now[0].try_into().ok()?, now[1].try_into().ok()?]),
            _ => return None,
        };
        let mut input = Input::new(steer, tag & DASH != 0);
        input.cancel = tag & CANCEL != 0;
        Some(input)
    };
    (0..ticks).map(input).collect()
}

/// Maps 0, -1, 1, -2… to 0, 1, 2, 3…, so that a small change of either sign has a high byte of zero.
fn zigzag(value: i16) -> u16 {
    ((value << 1) ^ (value >> 15)) as u16
}

fn unzigzag(value: u16) -> i16 {
    (value >> 1) as i16 ^ -((value & 1) as i16)
}
